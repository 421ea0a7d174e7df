"""``to_text``."""

import unicodedata

import pytest
from attrs import asdict, evolve, frozen, make_class
from hypothesis import given

import codenames_rules as cr
from tests.helpers import classic, setup_error
from tests.random_games import VARIANTS, positions
from tests.render.pictured import (
    KEY,
    SMALL,
    WORDS,
    any_text,
    card_text,
    crowd,
    duet_game,
    small_game,
    treasure_game,
    with_note,
)

SPYMASTER = cr.Seat("red", "spymaster")


def lines_of(subject, **options):
    return cr.to_text(subject, **options).splitlines()


def test_a_spymasters_view_in_full():
    game = small_game(cr.Clue("tree", 1), cr.Guess(0), cr.Guess(4), cr.Clue("wood", cr.UNLIMITED))
    assert lines_of(game.view(SPYMASTER)) == [
        "Red spymaster's view (classic/1)",
        "+---------+-----------+-------------+",
        "| [R] ash | R   birch | B cedar     |",
        "| B   elm | [.] fir   | X ice cream |",
        "+---------+-----------+-------------+",
        "Legend: R = red, B = blue, . = bystander, X = assassin, [ ] = covered",
        "",
        "Blue operative is guessing.",
        "Turn: blue",
        'Clue: "wood" unlimited',
        "Guesses left: unlimited",
        "Agents left: red 1, blue 2",
        "Waiting for: blue operative",
        "You may: challenge, resign",
        "",
        "So far:",
        '- Red spymaster gave a clue: "tree" 1.',
        "- Red operative guessed ash (red).",
        "- Red operative guessed fir (bystander).",
        "- The turn is over: the guess missed.",
        '- Blue spymaster gave a clue: "wood" unlimited.',
    ]


def test_a_board_shows_only_its_words_unless_asked():
    board = cr.Board(WORDS, KEY)
    assert lines_of(board) == [
        "+-----+-------+-----------+",
        "| ash | birch | cedar     |",
        "| elm | fir   | ice cream |",
        "+-----+-------+-----------+",
    ]
    assert lines_of(board, show_key=True)[2] == "| B elm | . fir   | X ice cream |"
    assert lines_of(board, show_key=True)[-1] == "Starts: red"


def test_a_two_sided_key_shows_both_sides_in_reading_order():
    key = cr.Key(["agent", "bystander"], back=["assassin", "agent"])
    assert lines_of(key) == [
        *["Side a", "+---+---+", "| A | . |", "+---+---+", ""],
        *["Side b", "+---+---+", "| X | A |", "+---+---+"],
        "Legend: A = agent, . = bystander, X = assassin",
    ]


@pytest.mark.parametrize("draw", [cr.to_text, cr.to_svg])
@pytest.mark.parametrize("seat", [None, cr.HOST, cr.Seat("red", "operative")], ids=str)
def test_a_view_without_the_key_is_the_same_whatever_is_hidden(draw, seat):
    other = cr.Key(["red", "assassin", "bystander", "red", "blue", "blue"], "red")
    views = [
        small_game(cr.Clue("tree", 1), cr.Guess(0), key=key).view(seat) for key in (KEY, other)
    ]
    assert draw(views[0]) == draw(views[1])
    assert "assassin" not in draw(views[0])


@pytest.mark.parametrize("draw", [cr.to_text, cr.to_svg])
def test_show_key_is_followed_or_refused(draw):
    playing = small_game(cr.Clue("tree", 1, targets=[0]))
    over = playing.play(cr.Guess(5))
    for game, view in (playing, playing.view(SPYMASTER)), (over, over.view(reveal=True)):
        assert draw(view, show_key=True) == draw(view)
        assert draw(view, show_key=False) == draw(game.view())
    guessing = playing.view(playing.to_act[0])
    assert draw(guessing, show_key=False) == draw(guessing)
    assert setup_error(draw, over.view(), show_key=True)[0] == "no_key_to_show"
    assert setup_error(draw, KEY, show_key=False)[0] == "only_a_key"


def test_a_revealed_view_in_german_with_coordinates_and_no_log():
    view = small_game(cr.Clue("Baum", 1), cr.Guess(5)).view(reveal=True)
    assert lines_of(view, wording=cr.wording("de"), coordinates=True, log=False) == [
        "Ansicht: Publikum (classic/1)",
        "+----------+------------+------------------+",
        "| A1 R ash | B1 R birch | C1 B   cedar     |",
        "| A2 B elm | B2 . fir   | C2 [X] ice cream |",
        "+----------+------------+------------------+",
        "Legende: R = Rot, B = Blau, . = unbeteiligter Zuschauer, X = Attentäter, [ ] = abgedeckt",
        "",
        "Team Blau gewinnt, denn Ermittler Rot hat den Attentäter berührt.",
        "Agenten übrig: Rot 2, Blau 2",
        "Ausgeschieden: Rot",
    ]


def test_a_revealed_duet_shows_both_sides_on_one_grid():
    lines = lines_of(duet_game().play(cr.Guess(3)).play(cr.Guess(0)).view(reveal=True))
    assert lines[2].split()[1::3] == ["X/X[X]", "./X", "./A", "A/X[A]", "A/."]
    assert lines[8].startswith("Legend: Side a/Side b, A = agent")


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pl", "ru"])
@pytest.mark.parametrize("name", ["classic", "duet_mission", "three_teams"])
def test_without_its_log_a_view_of_long_words_fits_a_chat_message(name, language):
    options = {"wording": cr.wording(language), "coordinates": True, "log": False}
    for game in positions(VARIANTS[name], 1):
        view = game.view(game.variant.seats()[0], reveal=bool(game.outcome))
        assert len(cr.to_text(evolve(view, words=("W" * 20,) * 25), **options)) <= 2000


def test_duet_shows_marks_tokens_and_a_cover_that_differs_from_ones_own_side():
    game = duet_game(mistakes=4).play(cr.Guess(3))
    assert "Guesses left: unlimited" in lines_of(game.view())
    lines = lines_of(game.play(cr.Guess(1)).view(cr.Seat("b", "player")))
    assert lines[0] == "Player B's view (duet/1)"
    assert lines[2] == "| X w0  | X(b) w1  | A w2  | X[A] w3  | . w4  |"
    assert lines[8].endswith("[ ] = covered, (b) = B guessed it and met a bystander")
    assert lines[11:15] == ["Turn: B", "Agents left: 14", "Tokens left: 8", "Mistakes left: 3"]


def test_options_add_their_own_lines():
    game = classic(cr.Classic(max_turns=3)).play(cr.Timeout())
    assert "Turns played: 1" in lines_of(game.view())
    lines = lines_of(duet_game(clues_in_a_row=2).play(cr.Guess(1)).view(), log=False)
    assert lines[-1] == "Waiting for: player A, player B"


def test_a_table_of_any_class_is_read_by_the_names_of_its_fields():
    view = duet_game().play(cr.Guess(1)).play(cr.Clue("two", 1)).view()
    fields = asdict(view.table, recurse=False)
    own = make_class("Own", list(fields), frozen=True)
    for draw in (cr.to_text, cr.to_svg):
        assert draw(evolve(view, table=own(**fields))) == draw(view)


@pytest.mark.parametrize("marks", [3, (1,) * 6, ((1,),) * 6])
def test_a_usual_name_with_another_meaning_is_shown_as_it_is(marks):
    odd = make_class("Odd", ["phase", "marks", "eliminated", "clue", "guesses_made"], frozen=True)
    view = evolve(small_game().view(), table=odd("bidding", marks, 2, "tree", 1))
    lines = lines_of(view)
    assert lines[6] == "Red spymaster is to move."
    assert lines[7].startswith("Marks: ")
    assert lines[8:11] == ["Eliminated: 2", "Clue: tree", "Phase: bidding"]


def test_only_those_who_hear_a_proposal_read_it():
    game = small_game(cr.Propose("secret", 1))
    assert 'Proposed clue: "secret" 1' in lines_of(game.view(cr.Seat("blue", "spymaster")))
    assert "Proposed clue: not heard" in lines_of(game.view(cr.Seat("red", "operative")))


def test_a_challenge_and_its_penalty_are_told():
    game = small_game(cr.Clue("ashes", 1), cr.Challenge())
    assert 'Challenged clue: "ashes" 1' in lines_of(game.view())
    lines = lines_of(game.play(cr.Ruling(False)).view())
    assert "Covers left: 1" in lines
    assert lines[-2].endswith('a penalty. "ashes" is a form of the card ash.')


def test_a_team_that_is_out_is_named():
    game = cr.new_game(crowd(3, 3), seed=1).play(cr.Resign(), by=cr.Seat("team 1", "spymaster"))
    assert "Out of the game: team 1" in lines_of(game.view())


def test_a_third_partys_identities_table_and_state_are_shown():
    game = treasure_game()
    assert lines_of(game.view(cr.Seat("crew", "mapmaker")))[2:] == [
        "| [GO] ash | [GE] birch | S cedar     |",
        "| S    elm | S    fir   | X ice cream |",
        "+----------+------------+-------------+",
        "Legend: GE = gem, GO = gold, S = sand, X = x, [ ] = covered",
        "",
        "Crew digger is to move.",
        "Digs left: 1",
        "Found: gem, gold",
        "Coins: 5",
        "Waiting for: crew digger",
        "",
        "So far:",
        "- ash was covered (gold).",
        "- birch was covered (gem).",
    ]
    assert "Coins" not in cr.to_text(game.view())


@pytest.mark.parametrize(
    ("note", "said"),
    [
        (True, "yes"),
        (0, "0"),
        ((1, None, (), (2, False)), "1, none, none, (2, no)"),
        (cr.FrozenDict(red=("a", "b"), blue=()), "red (a, b), blue none"),
        (cr.Grid(1, 2), "columns 1, rows 2"),
        ("two\nlines\x1b", "two lines\ufffd"),
    ],
)
def test_any_value_on_a_table_is_put_into_words(note, said):
    assert f"Note: {said}" in lines_of(with_note(note))


def test_a_table_may_be_a_plain_value_or_extend_a_built_in_one():
    @frozen
    class Timed(cr.ClassicTable):
        rounds_left: int = 4

    view = small_game().view()
    assert "Table: 7" in lines_of(evolve(view, table=7))
    assert lines_of(evolve(view, table=Timed("red", "clue", {"red": 2})))[-4:-1] == [
        "Turn: red",
        "Agents left: red 2",
        "Rounds left: 4",
    ]


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        (["blue", "black", "brown"], "BLU BLA BR"),
        (["xenon", "x", "assassin"], "XE 1 X"),
        (["agent", "amber", "bystander", "."], "A AM . 1"),
        (["čaj", "синий"], "Č С"),
        (["赤", "青", "red", "redder"], "赤 青 1 2"),
        (["אדום", "כחול"], "1 2"),
    ],
)
def test_identities_never_share_a_tag(names, tags):
    key = cr.Key(names, grid=cr.Grid(len(names), 1))
    assert lines_of(key)[1].replace("|", "").split() == tags.split()


def test_the_largest_game_lines_up():
    view = cr.new_game(crowd(), seed=1).view(cr.Seat("team 0", "spymaster"))
    grid = lines_of(view)[1:23]
    assert len({len(line) for line in grid}) == 1
    assert [line.count("|") for line in grid] == [0, *[21] * 20, 0]


@pytest.mark.parametrize(
    ("word", "columns"),
    [
        ("東京", 4),
        ("ＡＢ", 4),
        ("ｶﾀ", 2),
        ("cafe\u0301", 4),
        ("q\u0323\u0307", 1),
        ("\u0301a", 1),
        ("soft\xadly", 6),
        ("\u1112\u1161\u11ab", 2),
        ("\u1112\u119e\ud7cb", 2),
        ("ง่าย", 3),
        ("हिन्दी", 5),
        ("🦊", 2),
        ("👍🏽", 2),
        ("👩\u200d👩\u200d👧", 2),
        ("❤\ufe0f", 2),
        ("❤", 1),
        ("1\ufe0f\u20e3", 2),
        ("🇯🇵🇫🇷a", 5),
        ("שָׁלוֹם", 4),
        ("می\u200cخواهم", 7),
    ],
)
def test_columns_line_up_in_any_script(word, columns):
    board = cr.Board([word, "x" * 10], cr.Key(["red", "blue"], grid=cr.Grid(1, 2)))
    top, row, *_ = lines_of(board)
    padding = len(row) - len(row.removesuffix("|").rstrip(" ")) - len(" |")
    assert (top, padding) == ("+------------+", 10 - columns)


def test_right_to_left_words_are_fenced_so_that_cells_keep_their_order():
    board = cr.Board(["אור", "ים\u202e"], cr.Key(["red", "blue"]))
    assert lines_of(board)[1] == "| \u200eאור\u200e | \u200eים\u200e |"


@given(card_text, any_text)
def test_no_control_character_gets_through(word, note):
    board = cr.Board([word, *WORDS[1:]], KEY)
    assert len(lines_of(board)) == 4
    text = cr.to_text(board) + cr.to_text(with_note(note))
    assert not {unicodedata.category(char) for char in text.replace("\n", "")} & {
        "Cc",
        "Cs",
        "Zl",
        "Zp",
    }
    assert not set(text) & set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067")
    assert text.count("\u2068") == text.count("\u2069") <= 1


def test_a_compact_view_in_full():
    game = small_game(cr.Clue("tree", 1), cr.Guess(0))
    assert lines_of(game.view(SPYMASTER), compact=True, coordinates=True, log=False)[:8] == [
        "Red spymaster's view",
        "A1 [🔺] ash · B1 🔺 birch · C1 🔵 cedar",
        "A2 🔵 elm · B2 ⬜ fir · C2 💀 ice cream",
        "🔺 = red, 🔵 = blue, ⬜ = bystander",
        "💀 = assassin, [ ] = covered",
        "",
        "Red operative is guessing.",
        "Turn: red",
    ]


@pytest.mark.parametrize("word", ["W" * 19, "W" * 90, "東京" * 30, "ab cd " * 20 + "e"])
def test_compact_cards_are_whole_in_lines_that_fit_a_phone(word):
    view = evolve(duet_game().play(cr.Guess(1)).view(cr.Seat("a", "player")), words=(word,) * 25)
    board = cr.to_text(view, compact=True, coordinates=True).split("\n\n")[0]
    columns = (
        sum(1 + (unicodedata.east_asian_width(c) == "W") for c in line)
        for line in board.splitlines()
    )
    assert max(columns) <= 40
    assert "".join(board.split()).count(word.replace(" ", "")) == 25


def test_every_identity_has_a_compact_symbol_of_its_own():
    scene = cr.scene(cr.new_game(crowd(), seed=1).view(cr.Seat("team 0", "spymaster")))
    assert len({entry.symbol for entry in scene.legend}) == len(scene.identities) > 20


def test_a_whole_game_is_refused_as_it_has_no_one_viewer():
    with pytest.raises(cr.SetupError, match="must be a View, Key or Board, such as game"):
        cr.to_text(cr.new_game(SMALL))
