"""The language of a deck or a board that is given none. The lists here are model-written."""

import pickle

import pytest

import codenames_rules as cr
from codenames_rules.base.spelling import without_marks
from codenames_rules.board import language
from codenames_rules.board.builtin import builtin_ids
from tests.helpers import setup_error

KEY = cr.generate_key(seed=1)
GERMAN = cr.builtin_deck("de").words
FOREIGN = {
    "vi": "mèo chó nhà cửa sông núi biển trăng lửa nước gió mưa",
    "ka": "კატა ძაღლი სახლი კარი მდინარე მთა ზღვა მთვარე ცეცხლი წყალი ქარი წვიმა",
    "is": "köttur hundur hús hurð fljót fjall sjór máni eldur vatn ský sól",
}
ENGLISH = {
    "science": "enzyme protein osmosis isotope genome habitat neutron friction erosion nucleus",
    "loans": "taxi hotel radio safari piano robot laser radar tennis golf pilot motor film opera",
    "accents": "café naïve piñata otter lantern meadow pebble thimble walnut saddle kettle quilt",
    "some German": "Maus Hund Baum enzyme protein osmosis isotope genome habitat neutron friction",
    "short": "кот дом лес",
    "emoji": "🍎 🍌 🍇 🐭 🐶 🌳 🚗 🏠 🌙 🔥 💧 ⚽",
}


def language_of(words):
    return cr.Deck(words).language


@pytest.mark.parametrize("id", builtin_ids())
def test_the_cards_of_a_built_in_deck_get_its_language(id):
    deck = cr.builtin_deck(id)
    assert cr.Deck(deck.words) == deck
    for board in cr.generate_boards(deck=deck, count=30, seed=1):
        assert cr.Board(board.words, board.key) == board
    own = [word + "x" for word in deck.words[100:250]]
    assert language_of([*(f" {word.title()}" for word in deck.words[:100]), *own]) == deck.language


def test_cards_are_known_without_their_accents():
    assert language_of(without_marks(word.lower()) for word in cr.builtin_deck("cs")) == "cs"


def test_a_german_list_is_judged_as_german():
    board = cr.Board(["MAUS", *(word for word in GERMAN[:24] if word != "MAUS")], KEY)
    view = cr.new_game(board=board).view()
    assert [view.check_clue(clue).status for clue in ("Mäuse", "Amt")] == ["invalid", "valid"]


@pytest.mark.parametrize("words", FOREIGN.values(), ids=FOREIGN)
def test_other_words_with_many_letters_that_english_lacks_are_undetermined(words):
    assert language_of(words.split()) == "und"


def test_a_neighbour_of_a_built_in_language_is_undetermined():
    russian = cr.builtin_deck("ru").words
    assert language_of([*russian[:15], *(word + "Љ" for word in russian[15:40])]) == "und"
    shared = set(cr.builtin_deck("es")) & set(cr.builtin_deck("pt")) - set(cr.builtin_deck())
    assert language_of(shared) == "und"


@pytest.mark.parametrize("words", ENGLISH.values(), ids=ENGLISH)
def test_a_short_list_or_one_in_doubt_stays_english(words):
    assert language_of(words.split()) == "en"


def test_a_plainly_english_list_reads_no_other_deck(monkeypatch):
    monkeypatch.delattr(language, "_cards_by_language")
    assert language_of([*cr.builtin_deck().words[:10], *ENGLISH["science"].split()]) == "en"


def test_an_applications_deck_counts_and_a_broken_one_does_no_harm(tmp_path, monkeypatch):
    words = FOREIGN["is"].split()
    assert language_of(words) == "und"
    for tag, text in ("is", "\n".join(words).encode()), ("fo", b"\xff"):
        (folder := tmp_path / "codenames_languages" / tag).mkdir(parents=True)
        (folder / "deck.txt").write_bytes(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert language_of(words) == "is"


def test_a_language_that_was_given_or_stored_stays():
    for value in cr.Deck(GERMAN, "en"), cr.Board(GERMAN[:25], KEY, "en"):
        assert value.language == "en"
        assert cr.loads(cr.dumps(value), type(value)) == pickle.loads(pickle.dumps(value)) == value
    assert cr.Deck(GERMAN, "en").without(["MAUS"]).language == "en"


def test_a_part_of_a_deck_keeps_its_language():
    assert cr.Deck(GERMAN).sample(2).language == cr.Deck(cr.Deck(["a"], "de")).language == "de"
    assert cr.Board(cr.Deck(map(str, range(25)), "fi"), KEY).language == "fi"


def test_decks_that_were_given_no_language_combine():
    german, extra, unknown = cr.Deck(GERMAN), cr.Deck(["Quokka"]), cr.Deck(FOREIGN["is"].split())
    for one, other, expected in [
        (german, extra, "de"),
        (german.without(["MAUS"]).sample(3), extra, "de"),
        (cr.Deck(GERMAN[:8]), cr.Deck(GERMAN[8:16]), "de"),
        (cr.builtin_deck("de"), extra, "de"),
        (cr.Deck(["hús"], "is"), unknown, "is"),
        (cr.builtin_deck(), german, "en"),
    ]:
        assert (one + other).language == (other + one).language == expected
    assert setup_error(cr.builtin_deck("fr").__add__, german)[0] == "mixed_languages"


def test_a_board_that_is_mostly_included_words_takes_their_language():
    for include in GERMAN[:25], GERMAN[:20], cr.Deck(GERMAN[:25]), dict.fromkeys(GERMAN[:25]):
        board = cr.generate_board(include=include, seed=1)
        english = cr.generate_board(deck=cr.builtin_deck(), include=include, seed=1)
        assert (board.language, english.language) == ("de", "en")
        assert (board.words, board.key) == (english.words, english.key)
        assert setup_error(cr.new_game(board=board).rematch)[0] == "deck_needed"
    assert cr.generate_board(include=GERMAN[:12]).language == "en"


def test_related_cards_go_by_the_same_language():
    cards = [*GERMAN[:40], "MAUS", "MÄUSE"]
    assert cr.related_cards(cards) == cr.related_cards(cards, "de") != cr.related_cards(cards, "en")


def test_a_word_list_gets_its_language():
    assert cr.parse_deck("\n".join(GERMAN)) == cr.builtin_deck("de")
