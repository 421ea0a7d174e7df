from collections.abc import Iterator

import attrs

import codenames_rules as cr


@attrs.frozen
class SameInitial(cr.ClueRule):
    id = "same-initial/1"

    def check(self, clue: cr.ClueContext) -> Iterator[cr.Finding]:
        letter = clue.word[0].upper()
        for card in clue.cards:
            if card.upper().startswith(letter):
                message = f"{card} starts with {letter} too"
                yield cr.Finding(
                    "same_initial", message, status="doubtful", card=card, params={"letter": letter}
                )
