"""Tables of typed texts. Each has one right move or none, and the labels are model-written."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from attrs import astuple

import codenames_rules as cr
from tests.parsing import views

# Under "<reader> <view>: <outcome>", rows of a text, its move, and its language if not English.
TEXTS = json.loads(Path(__file__).with_name("texts.json").read_text("utf-8"))
TYPED = json.loads(Path(__file__).with_name("typed.json").read_text("utf-8"))


def answer(read, *args, **options):
    """The move as the tables write it, or None if the text is refused."""
    with suppress(cr.DecodeError):
        move = read(*args, **options)
        parts = ("cards", *move) if isinstance(move, tuple) else (move.type, *astuple(move)[:2])
        return " ".join(map(str, parts))


@pytest.mark.parametrize(("heading", "row"), [(each, row) for each in TEXTS for row in TEXTS[each]])
def test_a_text_gives_its_move_or_is_refused(heading, row):
    (reader, _, view), outcome = heading.split(": ")[0].partition(" "), heading.split(": ")[1]
    text, move, language = [*row, *(None, "en")[len(row) - 1 :]]
    args = [getattr(views, view)] if view else []
    read = partial(answer, getattr(cr, reader), text, *args, language=language)
    answers = read(), read() if reader == "parse_cards" else read(strict=False)
    if outcome == "right, or refused":
        assert set(answers) <= {move, None}
    else:
        assert answers == (None if outcome == "read among other text" else move, move)


@pytest.mark.parametrize(("text", "word", "number"), TYPED["clues"])
def test_typed_clues(text, word, number):
    expected = word and f"clue {word} {number}"
    assert answer(cr.parse_clue, text) == answer(cr.parse_action, text, views.SPYMASTER) == expected


@pytest.mark.parametrize(("text", "meant"), TYPED["guesses"])
def test_typed_guesses(text, meant):
    expected = f"guess {meant}" if isinstance(meant, int) else meant
    assert answer(cr.parse_action, text, views.GUESSER) == expected


@pytest.mark.parametrize(("text", "cell"), TYPED["replies"])
def test_replies_are_read_only_on_request(text, cell):
    expected = None if cell is None else f"guess {cell}"
    assert answer(cr.parse_action, text, views.GUESSER) is None
    assert answer(cr.parse_action, text, views.GUESSER, strict=False) == expected


@pytest.mark.parametrize("mark", ["\u200f", "\u2060", "\xad", "\u200b"])
def test_what_does_not_show_changes_no_reading(mark):
    for rows, view in (TYPED["clues"], views.SPYMASTER), (TYPED["guesses"], views.GUESSER):
        for text, *_ in rows:
            pasted = mark + text.replace(" ", f"{mark}\xa0") + mark
            assert answer(cr.parse_action, pasted, view) == answer(cr.parse_action, text, view)


@pytest.mark.parametrize(
    "around",
    [
        *("[THINK]{}[/THINK]", "◁think▷{}◁/think▷", "<seed:think>{}</seed:think>"),
        *("<|begin_of_thought|>{}<|end_of_thought|>", "<inner_monologue>{}</inner_monologue>"),
        *("<reasoning_content>{}</reasoning_content>", "You wrote ‘{}’"),
    ],
)
def test_nothing_in_a_thinking_tag_or_a_quotation_counts(around):
    text = around.format("\nGuess: SHARK\n")
    read = partial(answer, cr.parse_action, view=views.GUESSER, strict=False)
    assert (read(f"{text}\nI need time."), read(f"{text}\nGuess: WHALE")) == (None, "guess 0")


def test_the_count_of_a_clue_is_no_part_of_its_word():
    assert answer(cr.parse_action, "Clue #3: ocean 2", views.SPYMASTER) is None


def test_a_phone_may_curl_both_quotes_one_way():
    assert cr.parse_clue("’trick or treat’, 2") == cr.Clue("trick or treat", 2)


def test_where_a_clue_is_expected_one_word_and_a_number_word_are_read():
    assert cr.parse_clue("ocean two") == cr.Clue("ocean", 2)
    for text in "nice one", "see you two":
        with pytest.raises(cr.DecodeError, match="only talk"):
            cr.parse_clue(text)


@pytest.mark.parametrize(
    ("text", "kind"),
    [("“水果”2", cr.Clue), ("提议水果 2", cr.Propose), ("我可以说水果2", cr.Propose)],
)
def test_without_spaces_a_quote_or_a_verb_sets_the_word_apart(text, kind):
    game = cr.new_game(deck=cr.builtin_deck("zh"))
    assert cr.parse_action(text, game.view(game.to_act[0])) == kind("水果", 2)


@pytest.mark.parametrize(
    ("text", "strict"),
    [("wool 2 Targets: LAMB, C2", True), ("Clue: wool\nTargets: LAMB,\nC2", False)],
)
def test_targets_may_follow_the_number_or_run_over_a_line(text, strict):
    game = cr.new_game(seed=1)
    clue = cr.parse_action(text, game.view(game.to_act[0]), strict=strict)
    assert clue == cr.Clue("wool", 2, targets=[1, 7])
