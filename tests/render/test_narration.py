"""``narrate``, and ``describe`` for events, outcomes and views."""

import re
from itertools import pairwise

import pytest
from attrs import evolve, frozen
from countdown import Countdown
from peek import Peek, Peeking

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BAD_CLUE,
    BLUE,
    BLUE_SPYMASTER,
    CLASSIC_KEY,
    CLUE,
    OPEN_CLUE,
    RED,
    RED_OPERATIVE,
    RED_SPYMASTER,
    A,
    classic,
    duet,
    game_on,
    play,
    three_teams,
)
from tests.random_games import VARIANTS, positions
from tests.render.pictured import treasure_game

GERMAN = cr.wording("de")


@frozen
class Replacing(cr.Classic):
    """A guessed bystander makes way for a new word."""

    id = "replacing/1"

    def step(self, game, move):
        step = super().step(game, move)
        if isinstance(move.action, cr.Guess) and step.events[0].identity == "bystander":
            new = cr.CardReplaced(move.card, f"NEW{game.revision}")
            return evolve(step, events=(*step.events, new))
        return step


def test_a_game_is_told_with_one_line_for_each_thing_that_happened():
    game = play(classic(), cr.Propose("ocean", 2), cr.Ruling(True), 0, 9, OPEN_CLUE)
    game = play(game, cr.Challenge(), cr.Ruling(False), cr.Cover(1), CLUE, ASSASSIN)
    assert cr.narrate(game.view(BLUE_SPYMASTER)) == [
        'Red spymaster proposed a clue: "ocean" 2.',
        "Blue spymaster allowed the clue.",
        'Red spymaster gave a clue: "ocean" 2.',
        "Red operative guessed ANVIL (red).",
        "Red operative guessed JUNGLE (blue).",
        "The turn is over: that was an opposing agent.",
        'Blue spymaster gave a clue: "ocean" unlimited.',
        "Red spymaster challenged the clue.",
        "The host rejected the clue.",
        "The clue is invalid, and draws a penalty.",
        "The turn is over: that is the penalty.",
        "BREAK was covered (red).",
        'Red spymaster gave a clue: "ocean" 2.',
        "Red operative guessed ZIPPER (assassin).",
        "The blue team wins: red operative touched the assassin.",
    ]
    assert cr.narrate(game.view(RED_OPERATIVE))[0] == "Red spymaster proposed a clue."


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_new_lines_of_each_move_add_up_to_the_log_with_no_english_left(variant):
    english = r"[{}_]|\b(red|blue|green|spymaster|operative|player|host|the|unlimited|None)\b"
    for seed, language in enumerate(("de", "es", "fr", "it", "nl", "pl", "pt", "cs", "ru")):
        wording = cr.wording(language)
        views = [game.view(variant.seats()[seed % 2]) for game in positions(variant, seed)]
        news = [cr.narrate(b, since=a, wording=wording) for a, b in pairwise(views)]
        log = cr.narrate(views[-1], wording=wording)
        assert all(news)
        assert [line for lines in news for line in lines] == log
        assert cr.narrate(views[-1], since=views[-1]) == []
        banners = [cr.describe(view, wording=wording) for view in views]
        assert not re.findall(english, " ".join(log + banners))


def test_nothing_said_depends_on_a_hidden_card():
    hidden = CLASSIC_KEY.identities
    other = cr.Key([*hidden[:2], *hidden[:1:-1]], "red")
    games = [game_on(cr.Classic(), key, enforcement="penalize") for key in (CLASSIC_KEY, other)]
    for move in (
        CLUE,
        0,
        1,
        cr.Stop(),
        BAD_CLUE,
        cr.Propose("sea", 1),
        (RED_SPYMASTER, cr.Resign()),
    ):
        games = [play(game, move) for game in games]
        for seat in (None, RED_OPERATIVE, RED_SPYMASTER):
            one, two = ((cr.narrate(g.view(seat)), cr.describe(g.view(seat))) for g in games)
            assert one == two


def test_the_work_grows_in_step_with_the_log():
    class Counted(tuple):
        reads = 0

        def __getitem__(self, index):
            found = super().__getitem__(index)
            Counted.reads += len(found) if isinstance(index, slice) else 1
            return found

        def __iter__(self):
            Counted.reads += len(self)
            return super().__iter__()

    def reads(turns):
        view = play(classic(enforcement="penalize"), *[BAD_CLUE] * turns).view()
        Counted.reads = 0
        assert len(cr.narrate(evolve(view, events=Counted(view.events)))) == 3 * turns
        return Counted.reads

    assert reads(200) < 11 * reads(20)


def test_an_undo_is_told_and_then_whatever_came_after_it():
    before = play(classic(), CLUE, 0)
    assert cr.narrate(before.undo().view(), since=before.view()) == ["A move was undone."]
    assert cr.narrate(before.undo().undo().view(), since=before.view()) == ["A move was undone."]
    assert cr.narrate(play(before.undo(), 1).view(), since=before.view()) == [
        "A move was undone.",
        "Red operative guessed BREAK (red).",
    ]


def test_a_rematch_is_told_from_its_start():
    for before in (classic(), play(classic(), CLUE), play(classic(), CLUE, 0)):
        again = play(before.rematch(deck=cr.builtin_deck(), seed=1), cr.Clue("quixotic", 1)).view()
        assert cr.narrate(again, since=before.view()) == [
            "A new game has begun.",
            *cr.narrate(again),
        ]
    same_cards = before.rematch(board=before.board).view()
    assert cr.narrate(same_cards, since=before.view()) == ["A new game has begun."]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda game: cr.narrate(game.view(), since=game.view(cr.HOST)), "different_seats"),
        (lambda game: cr.narrate(game.view(), since=3), "wrong_type"),
        (cr.narrate, "wrong_type"),
        (cr.describe, "wrong_type"),
        (lambda game: cr.describe(cr.HOST, game), "wrong_type"),
    ],
)
def test_wrong_arguments_are_refused(call, code):
    with pytest.raises(cr.SetupError) as caught:
        call(classic())
    assert caught.value.code == code


def test_each_penalty_is_told_with_its_own_reason():
    first = play(classic(enforcement="penalize"), cr.Clue("anvils", 1), CLUE, cr.Timeout())
    view = play(first, cr.Clue("lunar squid", 1)).view()
    told = [
        'The clue is invalid, and draws a penalty. "anvils" is a form of the card ANVIL.',
        'The clue is invalid, and draws a penalty. "lunar squid" has too many words for a clue.',
    ]
    assert [line for line in cr.narrate(view) if "invalid" in line] == told
    assert cr.narrate(view, since=first.view())[1] == told[1]
    assert [cr.describe(e, view) for e in view.events if isinstance(e, cr.CluePenalized)] == told


def test_a_penalty_is_told_without_a_reason_if_the_clue_cannot_be_judged_here():
    @frozen
    class Unavailable(cr.ClueRule):
        id = "unavailable/1"

        def check(self, clue):
            raise cr.SetupError("missing", "install it")

    view = play(classic(enforcement="penalize"), cr.Clue("anvils", 1)).view()
    view = evolve(view, house_rules=cr.HouseRules(extra=(Unavailable(),)))
    assert cr.narrate(view)[1] == "The clue is invalid, and draws a penalty."


def test_a_line_names_the_word_that_lay_there_at_the_time():
    before = play(classic(Replacing()), CLUE, 17)
    view = play(before, CLUE, 17).view()
    assert [line for line in cr.narrate(view) if "NEW" in line or "RADISH" in line] == [
        "Red operative guessed RADISH (bystander).",
        "RADISH was replaced by NEW1.",
        "Blue operative guessed NEW1 (bystander).",
        "NEW1 was replaced by NEW3.",
    ]
    assert cr.narrate(view, since=before.view()) == cr.narrate(view)[4:]
    assert "RADISH" in cr.describe(cr.CardGuessed(RED_OPERATIVE, 17, "bystander"), view)


def test_an_event_that_is_not_in_a_view_is_still_described():
    guess = cr.CardGuessed(RED_OPERATIVE, 7, "blue")
    assert cr.describe(guess) == "Red operative guessed no. 7 (blue)."
    assert cr.describe(guess, classic().view()) == "Red operative guessed HORSESHOE (blue)."


def test_a_variants_own_event_is_told_from_the_wording_or_from_its_fields():
    @frozen
    class BellRang(cr.Event):
        pass

    view = play(classic(Peeking()), CLUE, Peek(9)).view(RED_OPERATIVE)
    assert cr.narrate(view)[-1] == "Peeked: seat red operative, card JUNGLE, identity blue."
    mine = GERMAN | {"peeked": "{seat} späht unter {card}: {identity}."}
    assert cr.narrate(view, wording=mine)[-1] == "Ermittler Rot späht unter JUNGLE: Blau."
    assert cr.describe(BellRang()) == "Bell rang."


def test_a_field_of_a_variants_own_event_is_named_by_its_value():
    @frozen
    class Voted(cr.Event):
        for_team: str
        mood: str
        result: str

    mine = GERMAN | {"mood.glad": "froh", "field.mood": "Laune"}
    assert cr.describe(Voted("red", "glad", "none"), wording=mine) == (
        "Voted: for team Rot, Laune froh, result none."
    )


@frozen
class Deadly(cr.Classic):
    id = "deadly/1"

    def guess_result(self, game, identity):
        return "go_on" if identity == game.table.team else "lose"


RIVAL_WON = play(classic(cr.TwoPlayer()), *(m for c in BLUE for m in (cr.Timeout(), cr.Cover(c))))
ENDINGS = {
    "The red team wins: all their agents have been found.": play(classic(), OPEN_CLUE, *RED),
    "The red team wins: all their agents have been found (score: 8).": play(
        classic(cr.TwoPlayer()), OPEN_CLUE, *RED
    ),
    "The red team wins: blue spymaster resigned.": play(classic(), (BLUE_SPYMASTER, cr.Resign())),
    "The blue team wins: the last turn has been played.": play(
        classic(cr.Classic(max_turns=1)), cr.Timeout()
    ),
    "Both players lose: player B touched the assassin.": play(duet(), (A, CLUE), 24),
    "Both players lose: player A missed in sudden death.": play(duet(1), (A, CLUE), 15, (A, 16)),
    "The red team loses: red operative touched the assassin.": play(
        classic(cr.TwoPlayer()), CLUE, ASSASSIN
    ),
    "The red team loses: all the rival's agents are covered.": RIVAL_WON,
    "The red team loses: the last turn has been played.": play(
        classic(cr.TwoPlayer(max_turns=1)), cr.Timeout()
    ),
    "The red team loses: out of clues.": play(
        game_on(Countdown(1), Countdown().key_plans()[0]), CLUE, 8
    ),
    "Nobody wins: the last turn has been played.": play(
        classic(cr.Classic(max_turns=1)), CLUE, 0, cr.Stop()
    ),
    "The blue team wins: red operative touched a bystander.": play(classic(Deadly()), CLUE, 17),
    "The blue team wins: red operative guessed JUNGLE (blue).": play(classic(Deadly()), CLUE, 9),
    "A and B win together: all their agents have been found (score: 23).": play(
        duet(), (A, CLUE), *range(9), CLUE, *range(9, 15)
    ),
}


@pytest.mark.parametrize(("line", "game"), ENDINGS.items())
def test_an_outcome_says_who_won_and_how(line, game):
    view = game.view()
    assert cr.describe(view.outcome, view) == cr.describe(view) == cr.narrate(view)[-1] == line


@pytest.mark.parametrize(
    ("game", "lines", "said"),
    [
        (play(duet(), (A, CLUE), 24), {"result.none": "Pech"}, "Pech, denn Spieler B"),
        (RIVAL_WON, {"result.one": "Hoch {team}"}, "Hoch Blau, denn alle gesuchten"),
        (RIVAL_WON, {"ending.all_agents": "fertig"}, "Team Blau gewinnt, denn fertig"),
        (RIVAL_WON, {"team.red": "Fuchs"}, "Team Fuchs verliert"),
        (RIVAL_WON, {"result.one": "Hoch {team}", "result.lost": "Pech"}, "Pech, denn alle Ag"),
        (play(classic(Deadly()), CLUE, 17), {"ending.other": "<{reason}>"}, "denn <bystander>"),
        (play(classic(Deadly()), CLUE, 9), {"ending.blue": "oje"}, "denn oje"),
    ],
)
def test_our_line_for_a_special_ending_gives_way_to_a_users_own(game, lines, said):
    assert said in cr.describe(game.view(), wording=GERMAN | lines)


def test_a_verdict_is_told_by_its_findings():
    view = classic().view()
    assert cr.describe(view.check_clue("ocean"), wording=GERMAN) == "Der Hinweis ist gültig."
    assert cr.describe(view.check_clue("anvils camels")).count(".") == 3
    assert cr.describe(view.check_clue("knight")).startswith('"knight" sounds like the card NIGHT')


def test_an_outcome_without_its_game_blames_nobody():
    outcome, line = (
        cr.Outcome(["blue"], "assassin"),
        "The blue team wins: someone touched the assassin.",
    )
    assert cr.describe(outcome) == cr.describe(outcome, play(classic(), CLUE, 0).view()) == line
    assert cr.describe(cr.Outcome([], "out_of_clues")) == "Nobody wins: out of clues."


BANNERS = {
    "Red spymaster is to give a clue.": classic(),
    "Player A or player B is to give a clue.": duet(),
    "Player B is guessing.": play(duet(), (A, CLUE)),
    "The shared operative is guessing for the red team.": play(classic(cr.ThreePlayer()), CLUE),
    "A clue has been proposed, and blue spymaster must allow or reject it.": play(
        classic(), cr.Propose("sea", 1)
    ),
    "The clue has been challenged, and the host must allow or reject it.": play(
        classic(), CLUE, cr.Challenge()
    ),
    "Blue spymaster is to give a clue. After the invalid clue, the blue team may first cover one "
    "of its own agents; giving a clue loses that chance.": play(
        classic(enforcement="penalize"), BAD_CLUE
    ),
    "Red spymaster must cover one of the rival's agents.": play(classic(cr.TwoPlayer()), CLUE, 17),
    "The red team is out of the game. Blue spymaster is to give a clue.": play(
        three_teams(), CLUE, 24
    ),
    "Sudden death: no more clues, and any miss loses. It is for player A or player B to guess.": (
        play(duet(1), (A, CLUE), 15)
    ),
    "Crew digger is to move.": treasure_game(),
}


@pytest.mark.parametrize(("banner", "game"), BANNERS.items())
def test_a_view_is_described_by_what_matters_now(banner, game):
    assert cr.describe(game.view()) == banner
    assert banner in cr.to_text(game.view()).replace("\n", " ")


def test_a_game_that_waits_for_nobody_says_so():
    assert cr.describe(evolve(classic().view(), to_act=())) == "Nobody can move."
