"""``include`` as a mapping from word to identity."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from codenames_rules.base.limits import MAX_CARD_CHARS
from codenames_rules.languages.folders import languages_with
from tests.board import ported_shuffle as port
from tests.board.test_shuffle import DECK, as_ported, each_variant
from tests.helpers import setup_error


def identities(board):
    key = board.key
    cards = zip(key.identities, key.back, strict=True) if key.back else key.identities
    return dict(zip(board.words, cards, strict=True))


def many(identity, count):
    return {f"{identity} {number}": identity for number in range(count)}


@each_variant
@given(seed=st.integers(), fixed=st.integers(1, 25), start=st.integers(0, 40))
def test_boards_match_the_port(variant, plans, columns, seed, fixed, start):
    cards = port.shuffle(plans[-1][1], seed, "test")[1:][:fixed]
    cards = {f"x{number}": card for number, card in enumerate(cards)}
    include = {"free": None} | {word: c if len(c) > 1 else c[0] for word, c in cards.items()}
    wanted = list(cards.values())
    fitting = [p for p in plans if all(wanted.count(c) <= p[1].count(c) for c in wanted)]
    key = port.key(fitting, seed, start, columns, max_cluster=5)
    drawn = len(key[1]) - len(include)
    others = ["free", *(port.words(DECK, seed, start, drawn) if drawn else ())]
    options = {"deck": cr.Deck(DECK), "seed": seed, "start": start, "max_cluster": 5}
    board = next(cr.generate_boards(variant, include=include, **options))
    assert as_ported(board.key) == key
    assert list(board.words) == port.fixed_words(cards, others, key, seed, start)


@each_variant
def test_a_whole_board_can_be_given_by_colour(variant, plans, columns):
    for seed in range(6):
        dealt = cr.generate_board(variant, seed=seed)
        board = cr.generate_board(variant, deck=cr.Deck([]), include=identities(dealt))
        assert identities(board) == identities(dealt)
        assert cr.new_game(variant, board=board).words == board.words


def test_the_counts_decide_who_starts_where_they_can():
    def starters(include, **options):
        boards = cr.generate_boards(include=include, count=30, seed=1, **options)
        return {board.key.first for board in boards}

    assert starters(many("blue", 9)) == {"blue"}
    assert starters(many("blue", 8) | many("red", 8)) == {"red", "blue"}
    assert starters(many("blue", 8), first="red") == {"red"}


def test_a_mapping_that_fixes_nothing_deals_as_a_list_does():
    assert cr.generate_board(include={}, seed=1) == cr.generate_board(seed=1)
    as_list = cr.generate_board(include=["a", "b"], seed=1)
    assert cr.generate_board(include={"a": None, "b": None}, seed=1) == as_list


def test_words_are_read_as_a_deck_reads_them():
    include = {" ice  cream": None, "ICE CREAM": "assassin", "apple": "red", "Apple ": "red"}
    for board in cr.generate_boards(include=include, count=40, seed=1):
        assert identities(board).items() >= {("ice cream", "assassin"), ("apple", "red")}
        assert "APPLE" not in board.words
    pictures = {"a  b": "red", "A  b": "blue"}
    board = cr.generate_board(cr.Pictures(), include=pictures)
    assert identities(board).items() >= pictures.items()


def test_a_pair_may_be_a_list_as_it_is_in_json():
    board = cr.generate_board(cr.Duet(), include={"otter": ["agent", "assassin"]})
    assert identities(board)["otter"] == ("agent", "assassin")


def test_a_fixed_word_keeps_its_relatives_away():
    deck = cr.Deck(["SNOWMAN", *DECK[:24]])
    for board in cr.generate_boards(
        deck=deck, include={"SNOW": "red"}, count=9, avoid_related=True
    ):
        assert "SNOWMAN" not in board.words
        assert identities(board)["SNOW"] == "red"


@pytest.mark.parametrize("deal", [cr.generate_board, cr.generate_boards])
@pytest.mark.parametrize(
    ("include", "options", "code", "cause"),
    [
        (many("assassin", 2), {}, "too_many_of_identity", "2 words 'assassin', .* 1 assassin"),
        (many("red", 10), {}, "too_many_of_identity", "10 words 'red', .* 9 red"),
        (many("red", 9) | many("blue", 9), {}, "too_many_of_identity", "9 words 'blue', .* 8 blue"),
        (many("red", 9), {"first": "blue"}, "too_many_of_identity", "first='blue', 9 blue, 8 red"),
        (many("blue", 9), {"variant": cr.TwoPlayer()}, "too_many_of_identity", "9 words 'blue'"),
        ({"a": "neutral"}, {}, "bad_identity", "'a' 'neutral', .* 'bystander', 'assassin'"),
        ({"red": ["a", "b"]}, {}, "bad_identity", "one of 'red', 'blue'"),
        ({"a": "agent"}, {"variant": cr.Duet()}, "bad_identity", r"one of \('agent', 'agent'\)"),
        ({"a": "red", "A": "blue"}, {}, "repeated_word", "'a' two identities"),
        ({"a": "red", " ": "blue"}, {}, "blank_card", "card 1 is blank"),
        ({"a": 1}, {}, "wrong_type", "each identity in include"),
        ({1: "red"}, {}, "wrong_type", "each of include"),
        (dict.fromkeys(DECK[:26]), {}, "too_many_included", "26 different words"),
    ],
)
def test_an_impossible_mapping_is_refused_at_once(deal, include, options, code, cause):
    assert setup_error(deal, include=include, **options)[0] == code
    with pytest.raises(cr.SetupError, match=cause):
        deal(include=include, **options)


@pytest.mark.parametrize(
    ("include", "is_in_case"),
    [
        ({"bomb": "assassin"}, str.islower),
        ({"Bomb": "assassin", "42": "red"}, str.istitle),
        ({"BOMB": "assassin"}, str.isupper),
        ({"NASA": "red", "bomb": "assassin", "iPhone": "blue"}, str.islower),
    ],
)
@pytest.mark.parametrize("spell", [str.upper, str.lower, str.title])
def test_letter_case_does_not_show_the_fixed_words(include, is_in_case, spell):
    deck = cr.Deck(spell(f"{word} cart") for word in cr.builtin_deck() if word.isalpha())
    for board in cr.generate_boards(deck=deck, include=include, count=3, seed=1):
        assert identities(board).items() >= include.items()
        assert all(is_in_case(word) and word in deck for word in board.words if word not in include)


@pytest.mark.parametrize("language", languages_with("deck.txt"))
@pytest.mark.parametrize("word", ["qqq", "Qqq"])
def test_a_card_in_another_case_is_the_same_card(language, word):
    deck = cr.builtin_deck(language)
    options = {"deck": deck, "seed": 1, "count": len(deck) // 24}
    boards = cr.generate_boards(include={word: "assassin"}, **options)
    capitals = cr.generate_boards(include={"QQQ": "assassin"}, **options)
    for board, other in zip(boards, capitals, strict=True):
        assert not cr.Deck(other.words, language).without(board.words).words
        game = cr.new_game(board=board)
        assert cr.loads(cr.dumps(game), cr.Game).rematch().board.language == language


def test_turkish_capitals_keep_their_dots():
    deck = cr.Deck([f"ılık diş {number}" for number in range(24)], "tr")
    assert "ILIK DİŞ 0" in cr.generate_board(deck=deck, include={"ADA": "red"}).words
    assert "Ilık Diş 0" in cr.generate_board(deck=deck, include={"Ada": "red"}).words


def test_cards_keep_their_case_where_it_shows_nothing_or_matters():
    deck = cr.Deck(["Paris", *(f"w{number}" for number in range(23))])
    assert "Paris" in cr.generate_board(deck=deck, include={"bomb": "assassin"}).words
    assert "Paris" in cr.generate_board(deck=deck, include={"42": "assassin"}).words
    assert "Paris" in cr.generate_board(deck=deck, include={"BOMB": None}).words
    board = cr.generate_board(cr.Pictures(), deck=deck, include={"A.PNG": "assassin"})
    assert set(board.words) <= {"A.PNG", *deck}


def test_a_card_that_capitals_make_too_long_is_refused():
    deck = cr.Deck(["ß" * MAX_CARD_CHARS, *(f"w{number}" for number in range(23))])
    code, _ = setup_error(cr.generate_board, deck=deck, include={"BOMB": "assassin"})
    assert code == "card_too_long"


@pytest.mark.parametrize(("language", "word"), [("el", "βόμβα"), ("he", "פְּצָצָה"), ("ru", "бо́мба")])
def test_a_word_that_its_marks_would_give_away_is_refused(language, word):
    deck = cr.builtin_deck(language)
    error = setup_error(cr.generate_boards, deck=deck, include={word: "assassin"})
    assert error == ("word_stands_out", {"word": word})
    marked = cr.Deck([f"{word} {number}" for number in range(24)], language)
    assert word in cr.generate_board(deck=marked, include={word: "assassin"}).words
    most = dict(zip(marked, ["red", "blue"] * 7, strict=False))
    assert set(cr.generate_board(deck=deck, include=most).words) > set(most)
