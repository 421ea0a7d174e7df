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
        *("```thinking{}```", "<|channel|>analysis<|message|>{}<|end|>"),
        *("<blockquote>{}</blockquote>", """You sent '{{"guess": "SHARK"}}'."""),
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


@pytest.mark.parametrize(
    "text", ["I guess we pass", "Guess: I'll pass now", '{"guess": "I pass"}', "guess we pass"]
)
def test_a_player_who_passes_touches_no_card(text):
    assert views.refusal(text, views.GUESSER).code == "card_or_command"
    assert cr.parse_action(text, views.NO_PASS) == cr.Stop()


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Avoid these:\n- Card: SHARK\nI go with WHALE.", None),
        ("The risk\nWord: SHARK\nGuess: WHALE", None),
        ("Guess: SHARK\nNo, wait.\nCorrection: WHALE", None),
        ("Word: wool\nThat is soft.\nGuess: WHALE", "guess 0"),
        ("It swims.\nAction: guess\nCard: WHALE", "guess 0"),
        ("Sure!\nWord: WHALE\nReason: it swims", "guess 0"),
    ],
)
def test_beside_prose_a_line_that_only_names_a_card_is_no_guess(text, move):
    assert answer(cr.parse_action, text, views.GUESSER, strict=False) == move


def test_a_move_that_was_played_may_be_recalled():
    game = views.clued(views.deal())
    own = game.board.key.identities.index(game.to_act[0].team)
    game, card = game.play(cr.Guess(own)), game.board.words[own]
    read = partial(answer, cr.parse_action, strict=False)
    assert read(f"Last guess: {card}\nGuess: E5", views.on_turn(game)) == "guess 24"
    assert read("Last guess: E4\nGuess: E5", views.on_turn(game)) is None
    view = views.on_turn(game.play(cr.Stop()))
    assert read("Their clue: XYZZY 3\nClue: ocean 2", view) == "clue ocean 2"
    assert read("Better clue: sea 3\nClue: ocean 2", view) is None


@pytest.mark.parametrize(
    "targets", [" WHALE (a mammal), SHARK (a fish)", "\n- WHALE: it dives\n- SHARK - it bites"]
)
def test_remarks_on_targets_are_passed_over_on_request(targets):
    text = f"Clue: ocean 2\nTargets:{targets}"
    assert cr.parse_action(text, views.SPYMASTER, strict=False).targets == (0, 7)
    assert answer(cr.parse_action, text, views.SPYMASTER) is None


@pytest.mark.parametrize("targets", ["WHALE (B1)", "(WHAEL, SHARK)", "WHAEL (a mammal)"])
def test_targets_in_doubt_are_never_passed_over(targets):
    text = f"Clue: ocean 2\nTargets: {targets}"
    assert answer(cr.parse_action, text, views.SPYMASTER, strict=False) is None


@pytest.mark.parametrize("text", ['["WHALE', '["WHALE"', '["WHALE",'])
def test_a_list_that_breaks_off_is_no_guess(text):
    assert views.refusal(text, views.GUESSER).code == "unfinished_json"


@pytest.mark.parametrize(
    ("text", "view", "way_out"),
    [
        ("It swims.\nWHALE", views.GUESSER, "'Guess: WORD'"),
        ("<think>Guess: WHALE", views.GUESSER, "thinking"),
        ("yep", views.JUDGE, "'allow' or 'reject'"),
    ],
)
def test_a_refusal_says_what_to_type(text, view, way_out):
    assert way_out in views.refusal(text, view, strict=False).message
