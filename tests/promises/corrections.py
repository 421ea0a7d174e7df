"""The kinds of case in which a release's answer was wrong, and we differ from it on purpose.

Keep this list short. Read the cases of a kind, with `--corrected`, before you add or widen it.
"""

from tests.promises.cases import Refusal

TAKEN_BY_1_1 = {
    "extra_guesses", "must_guess", "max_turns", "clues_in_a_row", "after_step", "counts_as",
    "side_in_game", "uses_chance", "own metaclass",
}  # fmt: skip


def correction_for(release, case, old, new):
    """The kind of correction that explains the difference, or None."""
    refused = isinstance(new, Refusal)
    kinds = {
        "1.1 took the name (see Upgrading)": release == "1.0" and case.traits & TAKEN_BY_1_1,
        "quotes, labels or markup were read as part of a clue": (
            release == "1.0" and "wrapped" in case.traits
        ),
        "a lead-in or a full stop was read as part of a clue": (
            "lead-in or full stop" in case.traits
            and (old["word"].startswith("OK ") if refused else new["word"] in old["word"])
        ),
        "the label of its number was read as the clue OK": (
            "Clue: OK\\nNumber" in repr(case.given) and not refused and new["word"] == "OK"
        ),
        "source code was dealt as cards": release == "1.0" and "source code" in case.traits,
        "a quotation, an unfinished thought or a retraction was played": (
            refused and "not an answer" in case.traits
        ),
        "a named action was read as the card PASS": (
            "PASS" in case.traits and new == {"type": "stop"}
        ),
    }
    return next((kind for kind, applies in kinds.items() if applies), None)
