"""The English of the errors from the engine and the variants."""

import pytest

import codenames_rules as cr
from tests.helpers import ASSASSIN, CLUE, WORDS, B, classic, duet, play


def guessing():
    return play(classic(), CLUE, 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: play(guessing(), 0), "ANVIL is already covered; pick another card"),
        (
            lambda: play(guessing(), cr.Guess("x")),
            "'x' is no card on this board; give a card's text, or an int from 0 to 24",
        ),
        (
            lambda: play(classic(), CLUE, cr.Challenge(), cr.Ruling(False), cr.Cover(0)),
            "that card is not on offer for 'cover'; pick one that the prompt lists",
        ),
        (
            lambda: guessing().play(cr.Stop(), by=cr.HOST),
            "the host may not play 'stop' now; that is for: red operative",
        ),
        (
            lambda: duet().play(CLUE, by=None),
            "that is no seat in this game; use HOST or a Seat for one of: a player, b player",
        ),
        (
            lambda: duet().play(CLUE),
            "several seats may play 'clue'; pass by= to say which of: a player, b player",
        ),
        (
            lambda: guessing().play(cr.Stop(), revision=1),
            "the request is for revision 1, and the game is at 2; get a new view",
        ),
        (
            lambda: classic().play(CLUE, revision="0"),
            "revision must be the whole number from a view, not str",
        ),
        (
            lambda: guessing().play(CLUE),
            "nobody may play 'clue' now; the game waits for 'guess', 'stop' from: red operative",
        ),
        (lambda: guessing().play(7), "expected an action such as Guess(7), not int"),
        (
            lambda: play(duet(), (B, CLUE), cr.Challenge(), cr.Ruling(1)),
            "valid must be of type bool, not int",
        ),
        (lambda: play(guessing(), ASSASSIN, 1), "the game is over; undo, or start a rematch"),
        (lambda: classic().undo(), "no move has been made yet"),
        (
            lambda: cr.new_game(board=cr.Board(WORDS, classic().board.key, "de")).rematch(),
            "this game does not hold its deck; pass it as deck=",
        ),
        (
            lambda: cr.new_game(board=classic().board, seed=1),
            "a seed deals a board; pass seed or board, not both",
        ),
        (
            lambda: cr.new_game(deck=cr.Deck(WORDS[:3])),
            "the deck has 3 different words, and the grid needs 25",
        ),
        (
            lambda: cr.new_game(board=cr.Board(WORDS[:1], cr.Key(["red"], "red"))),
            "the key does not fit classic/1, which takes keys like [5x5, first='red', 9 red, "
            "8 blue, 7 bystander, 1 assassin], not [1x1, first='red', 1 red]",
        ),
        (
            lambda: cr.Classic(teams=("red", "red")),
            "teams need different names, and none of "
            "'agent', 'bystander', 'assassin', 'host', 'shared'",
        ),
        (
            lambda: cr.Classic(agents=(6, 6, 5)),
            "agents must have one count for each of the 2 teams, not 3",
        ),
        (
            lambda: cr.Classic(assassins=2),
            "agents, bystanders and assassins add up to 26, and the grid has 25 cells",
        ),
        (lambda: cr.parse_clue(""), "give a word and then a number, such as 'tree 2'"),
        (
            lambda: cr.parse_clue(" 2"),
            "'2' is a number with no word before it; write it like 'tree 2'",
        ),
        (
            lambda: cr.parse_clue(" tree"),
            "'tree' does not end in a whole number or 'unlimited'; write it like 'tree 2'",
        ),
        (
            lambda: cr.parse_clue("tree 2".ljust(201)),
            "a typed clue may have at most 200 characters; give one word and a number",
        ),
        (
            lambda: cr.parse_clue("tree 2", numbers=["two"]),
            "numbers must be a mapping from words to numbers, not list",
        ),
        (
            lambda: cr.parse_clue("tree 2", numbers={2: 2}),
            "each key of numbers must be a string, not int",
        ),
        (
            lambda: cr.parse_clue("tree 2", numbers={"two": "2"}),
            "each value of numbers must be an int or UNLIMITED, not str",
        ),
    ],
)
def test_a_message_says_what_was_wrong_and_what_would_be_right(call, message):
    with pytest.raises(cr.CodenamesError) as caught:
        call()
    assert str(caught.value) == message
