"""``legal_clues`` gives what a loop over ``check_clue`` would."""

import pickle
from functools import cache

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from max_letters import MaxLetters

import codenames_rules as cr
from codenames_rules.clues import vocabulary as module
from tests.clues.test_words import Lenient
from tests.helpers import setup_error

# For each language, texts that serve as cards, clues and listed words, and conflict in many ways.
TEXTS = {
    "en": "mouse mice horse horseshoe unhorsed ice_cream ice-cream creamy x-ray ray CIA gov Paris"
    " New_York pack_rat café cafe bike bicycle knight night zorb zorbs M µ 1960s U.S.A. c++",
    "de": "Maus Mäuse MÄUSEN graue_Mäuse Mäuse-Falle Fuß FÜSSE gehen ging Häuser Haus Rotes_Meer"
    " Meer BMW Berlin Baer Bär U-Bahn Bahn die_Haustür",
    "fr": "étoile l’étoile etoiles ETOILE œil yeux cheval chevaux grand-mère mère pomme_de_terre"
    " pommes été suis ECOLE écoles de",
    "el": "μήλο ΜΗΛΟ μήλα κόκκινο_μήλο πότε ποτέ ΠΟΤΕ «μήλο»",
    "he": 'בית הבית בַּיִת בתים צה"ל צה״ל צה בית_ספר בית־ספר ספרים',
    "zh": "火 火车 汽车 桌子 子弹 苹果 蘋果 我的提示是水果",
    "tr": "IŞIK ışık İZ iz ılık_su su",
}
ODD = ["", " ", "?", "a\x00", "x" * 61, " maus ", "🐙", "🐙_🐱", "'s", "3.14", "a.b_c"]


def texts(language):
    return [text.replace("_", " ") for text in TEXTS[language].split()]


@cache
def vocabulary(language):
    words = [*texts(language), *ODD]
    return cr.Vocabulary([*words, *map(str.upper, words), *words[:3]], language)


def by_loop(view, words):
    return tuple(word for word in words if view.check_clue(word).status != "invalid")


@attrs.frozen
class OnlyBanned(cr.BannedWords):
    id = "only-banned/1"

    def check(self, clue):
        return [] if clue.word in self.words else [cr.Finding("unlisted", "not on the list")]


@st.composite
def views(draw, language):
    some = st.lists(st.sampled_from([*texts(language), "?", "🐙", "a.b c"]), max_size=3)
    rules = [
        cr.NoRepeatedClue(),
        cr.BannedWords(draw(some)),
        cr.WordForms("de"),
        cr.WordForms("fr"),
    ]
    own = draw(
        st.sampled_from(
            [(), (), (), (), (Lenient(language),), (MaxLetters(5),), (OnlyBanned(draw(some)),)]
        )
    )
    flags = ("proper_nouns", "abbreviations", "multiword_names", "open_compounds", "sound_alikes")
    house_rules = cr.HouseRules(
        **{flag: draw(st.booleans()) for flag in flags},
        max_words=draw(st.integers(1, 3)),
        known_words=draw(some),
        known_names=draw(some),
        extra=(*(rule for rule in rules if draw(st.booleans())), *own),
        enforcement="off",
    )
    deck = cr.Deck([*draw(some), *draw(some), *map(str, range(100, 125))], language)
    variant = draw(st.sampled_from([cr.Classic(), cr.Classic(), cr.Pictures()]))
    deck = cr.Deck(deck.words[: variant.grid.rows * variant.grid.columns], language)
    game = cr.new_game(variant, deck=deck, house_rules=house_rules, seed=draw(st.integers(0, 99)))
    for word in draw(some):
        if not game.outcome:
            game = game.play(cr.Clue(word, 1))
            game = game.play(draw(st.sampled_from(game.view(game.to_act[0]).legal_actions()[:20])))
            if game.table.clue and not game.outcome:
                game = game.play(cr.Timeout())
    return game.view()


@pytest.mark.parametrize("language", TEXTS)
@settings(max_examples=max(1, settings().max_examples // 3))
@given(data=st.data())
def test_it_equals_the_loop_for_any_house_rules_and_covers(language, data):
    view, words = data.draw(views(language)), vocabulary(language)
    assert view.legal_clues(words) == by_loop(view, words)


def game_with(cards, language, *extra):
    deck = cr.Deck([*cards, *map(str, range(100, 125 - len(cards)))], language)
    rules = cr.HouseRules(extra=extra)
    return cr.new_game(deck=deck, house_rules=rules, seed=1)


@pytest.mark.parametrize(
    ("cards", "language", "extra"),
    [
        (["MOUSE", "ICE CREAM", "ZORB"], "en", ()),
        (["MOUSE", "HORSE"], "en", (Lenient("en"),)),
        (["MOUSE"], "en", (cr.BannedWords(["night", "a.b c"]), cr.WordForms("de"))),
        (["MOUSE"], "en", (MaxLetters(5),)),
        (["MAUS", "ROTES MEER"], "de", ()),
        (["IŞIK", "ILIK SU"], "tr", (cr.NoRepeatedClue(), cr.BannedWords(["iz"]))),
        (["MAUS", "GEHEN", "FUSS"], "de", (cr.BannedWords(["Berlin"]), cr.WordForms("de"))),
        (["ŒIL", "ECOLE", "POMME DE TERRE", "CHEVAUX"], "fr", (cr.WordForms("fr"),)),
    ],
)
def test_it_equals_the_loop_under_each_kind_of_rule(cards, language, extra):
    view, words = game_with(cards, language, *extra).view(), vocabulary(language)
    assert view.legal_clues(words) == by_loop(view, words)


def test_earlier_clues_count_and_pictures_do_not():
    words = cr.Vocabulary(["mice", "night", "ray", "M"])
    game = game_with(["MOUSE"], "en", cr.NoRepeatedClue()).play(cr.Clue("Night", 1))
    assert game.view().legal_clues(words) == ("ray", "M")
    board = cr.generate_board(cr.Pictures(), include=["MOUSE"], seed=1)
    assert cr.new_game(cr.Pictures(), board=board).view().legal_clues(words) == words.words


def test_a_board_in_another_language_is_judged_in_its_own():
    board = cr.generate_board(deck=cr.builtin_deck("de"), include=["MAUS"], seed=1)
    words = cr.Vocabulary(["Mäuse", "CIA", "blau-rot"])
    assert cr.new_game(board=board).view().legal_clues(words) == ("CIA", "blau-rot")


def test_only_the_words_that_share_something_with_a_card_are_judged(monkeypatch):
    judged, judge = [], module.judge
    monkeypatch.setattr(module, "judge", lambda *args: judged.append(args[0].word) or judge(*args))
    view = game_with(["MOUSE"], "en", cr.NoRepeatedClue(), cr.BannedWords(["rat"])).view()
    assert view.legal_clues(cr.Vocabulary(["cheddar", "mice", "mousé", "CIA", "New York"])) == (
        "cheddar",
        "mousé",
    )
    assert judged == ["mousé"]


def test_a_vocabulary_is_a_value_that_keeps_its_words_as_they_are():
    words = cr.Vocabulary(iter(["b ", "a", "a"]), "de-AT")
    assert (list(words), len(words), words.language) == (["b ", "a", "a"], 3, "de-AT")
    assert repr(words) == "<Vocabulary of 3 words, language='de-AT'>"
    assert {pickle.loads(pickle.dumps(words))} == {words}
    assert (cr.Vocabulary([]).language, cr.Vocabulary(cr.builtin_deck("pl")).language) == (
        "en",
        "pl",
    )


def test_bad_arguments_are_refused():
    assert setup_error(cr.Vocabulary, "ocean")[0] == "wrong_type"
    assert setup_error(cr.Vocabulary, ["ocean", 1])[0] == "wrong_type"
    assert setup_error(cr.Vocabulary, ["ocean"], "English")[0] == "bad_language"
    assert setup_error(cr.new_game(seed=1).view().legal_clues, ["ocean"])[0] == "wrong_type"
