"""What play does with a clue, under each house rule about enforcement."""

import pickle

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import (
    BAD_CLUE,
    CLUE,
    RED_SPYMASTER,
    WORDS,
    A,
    classic,
    duet,
    play,
    prompts,
    refusal,
    setup_error,
)


@attrs.frozen
class Tattler(cr.ClueRule):
    """Refuses the clue "tell", with all that it was shown."""

    id = "tattler/1"

    def check(self, clue):
        if clue.word == "tell":
            yield cr.Finding("told", "I saw {word}", params=attrs.asdict(clue))


def test_refuse_raises_with_the_verdict_and_its_gravest_finding():
    error = classic().check(BAD_CLUE)
    assert type(error) is cr.InvalidClueError
    assert error.verdict == cr.check_clue("zipper", WORDS)
    assert (error.code, error.params) == ("same_word", {"word": "zipper", "card": "ZIPPER"})
    assert str(error) == error.verdict.findings[0].message == "'zipper' is the card ZIPPER"


@pytest.mark.parametrize(
    "word", ["ZIPPER", " Zipper!", "ｚｉｐｐｅｒ", "zip\u200bper", "two words"]
)
def test_an_invalid_clue_is_refused_however_it_is_typed(word):
    assert classic().check(cr.Clue(word, 1)).verdict.status == "invalid"


def test_penalize_applies_the_penalty_at_once():
    game = play(classic(enforcement="penalize"), BAD_CLUE)
    assert game.moves == (cr.Move(RED_SPYMASTER, BAD_CLUE, penalized=True),)
    assert game.events == (
        cr.ClueGiven(RED_SPYMASTER, "zipper", 2),
        cr.CluePenalized("red"),
        cr.TurnEnded("red", "invalid_clue"),
    )
    assert game.table == cr.ClassicTable("blue", "clue", {"red": 9, "blue": 8}, covers_left=1)
    assert play(game, CLUE).undo().table == game.table


def test_off_leaves_words_to_challenges():
    game = play(classic(enforcement="off"), BAD_CLUE)
    assert game.moves == (cr.Move(RED_SPYMASTER, BAD_CLUE, penalized=False),)
    assert (game.table.clue, game.table.may_challenge) == (BAD_CLUE, True)


@pytest.mark.parametrize("enforcement", ["refuse", "penalize", "off"])
@pytest.mark.parametrize(("word", "status"), [("ocean", "valid"), ("knight", "doubtful")])
def test_a_valid_or_doubtful_clue_is_played(enforcement, word, status):
    game = classic(enforcement=enforcement)
    assert game.view().check_clue(word).status == status
    assert play(game, cr.Clue(word, 1)).events == (cr.ClueGiven(RED_SPYMASTER, word, 1),)


def test_a_clue_is_kept_as_typed_but_for_its_padding():
    game = play(classic(enforcement="off"), cr.Clue("\tNew \n York ", "unlimited"))
    assert game.moves[0].action == game.table.clue == cr.Clue("New York", cr.UNLIMITED)


def test_the_ban_on_a_word_lapses_when_its_card_is_covered():
    assert play(classic(), CLUE, 17).check(cr.Clue("radish", 1)) is None


@pytest.mark.parametrize(("game", "seat"), [(classic, RED_SPYMASTER), (duet, A)])
def test_without_disputes_nobody_proposes_or_challenges(game, seat):
    game = game(disputes=False)
    assert prompts(game)[seat] == {"clue", "resign"}
    assert refusal(game, cr.Propose("ocean", 2), by=seat)[0] == "action_not_allowed"
    game = game.play(CLUE, by=seat)
    assert not game.table.may_challenge
    assert refusal(game, cr.Challenge())[0] == "action_not_allowed"


def test_an_extra_rule_sees_the_same_public_facts_in_play_and_in_a_view():
    game = play(classic(extra=[Tattler()]), CLUE, 17, cr.Propose("unheard", 1), cr.Ruling(False))
    error = game.check(cr.Clue(" tell ", 3))
    assert error.params == {
        "word": "tell",
        "number": 3,
        "cards": WORDS[:17] + WORDS[18:],
        "language": "en",
        "earlier_clues": ("ocean",),
        "agents_left": 8,
    }
    assert game.view().check_clue(" tell ", 3) == error.verdict


def test_braces_in_a_findings_message_stay_as_they_are():
    assert str(classic(extra=[Tattler()]).check(cr.Clue("tell", 1))) == "I saw {word}"


def test_an_invalid_clue_error_keeps_its_verdict_through_pickle():
    error = classic().check(BAD_CLUE)
    twin = pickle.loads(pickle.dumps(error))
    assert (type(twin), vars(twin), twin.args) == (cr.InvalidClueError, vars(error), error.args)


def test_an_invalid_clue_error_needs_a_verdict_with_a_finding():
    assert setup_error(cr.InvalidClueError, cr.Verdict()) == (
        "bad_choice",
        {"name": "the verdict's status", "choices": ("doubtful", "invalid"), "value": "valid"},
    )
    assert setup_error(cr.InvalidClueError, "no") == (
        "wrong_type",
        {"name": "verdict", "expected": "a Verdict", "got": "str"},
    )
