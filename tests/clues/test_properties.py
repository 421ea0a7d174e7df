"""What holds for every clue, in English and in other languages."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from codenames_rules.base.limits import MAX_CARD_CHARS, MAX_CELLS

# Few words, and related ones, so that most examples have findings.
WORDS = """
    break broken breakdown horse unhorsed horseshoe night knight moon map m nurse nursery ice cream
    new york pack rat cia us paris italian zorb zorbs café cafe straße haus häuser haustür
    θάλασσα книга книги 火 火山 🐱 007 o'clock u.s.a
""".split()  # noqa: SIM905
words = st.sampled_from(WORDS)
phrases = st.builds(
    str.join, st.sampled_from([" ", "-", ""]), st.lists(words, min_size=2, max_size=3)
)
texts = words | words | phrases
boards = st.lists(texts, max_size=8)
anything = texts | st.text(st.characters(), max_size=70) | st.text("aeinrst'.-& 1", max_size=60)

OPTIONS = ("proper_nouns", "abbreviations", "multiword_names", "open_compounds", "sound_alikes")
options = st.fixed_dictionaries(dict.fromkeys(OPTIONS, st.booleans()))

pytestmark = pytest.mark.parametrize("language", ["en", "de", "ja"])


def judge(word, cards, options, language):
    return cr.check_clue(word, cards, house_rules=cr.HouseRules(**options), language=language)


def outline(verdict):
    return sorted((finding.status, finding.code) for finding in verdict.findings)


def gravity(verdict):
    return ["valid", "doubtful", "invalid"].index(verdict.status)


@given(texts, boards, options, st.sampled_from([str.upper, str.title, str.swapcase]))
def test_letter_case_changes_nothing(language, word, cards, options, recase):
    cards = set(map(str.casefold, cards))
    if language != "en":  # where capitals are a sign of a name or an abbreviation
        options = options | {"proper_nouns": True, "abbreviations": True}
    expected = outline(judge(word, cards, options, language))
    assert outline(judge(recase(word), cards, options, language)) == expected
    assert outline(judge(word, map(recase, cards), options, language)) == expected


@given(texts, boards, options, st.sampled_from(["NFD", "NFKC", "NFKD"]))
def test_unicode_form_changes_nothing(language, word, cards, options, form):
    expected = outline(judge(word, cards, options, language))
    recoded = [unicodedata.normalize(form, card) for card in cards]
    assert outline(judge(unicodedata.normalize(form, word), cards, options, language)) == expected
    assert outline(judge(word, recoded, options, language)) == expected


@given(anything, boards, options, st.data())
def test_the_order_of_the_cards_changes_nothing(language, word, cards, options, data):
    shuffled = data.draw(st.permutations(cards))
    assert judge(word, shuffled, options, language) == judge(word, cards, options, language)


@given(anything, boards, anything, options)
def test_covering_a_card_never_makes_a_verdict_worse(language, word, cards, covered, options):
    before = judge(word, [covered, *cards], options, language)
    assert gravity(judge(word, cards, options, language)) <= gravity(before)


@given(anything, boards, options)
def test_relaxing_a_house_rule_never_makes_a_verdict_worse(language, word, cards, options):
    before = gravity(judge(word, cards, options, language))
    for option in OPTIONS:
        assert gravity(judge(word, cards, options | {option: True}, language)) <= before


@given(anything, st.lists(anything, max_size=4), options)
def test_any_text_gets_a_verdict_and_is_invalid_beside_itself(language, word, cards, options):
    assert judge(word, [*cards, word], options, language).status == "invalid"


@pytest.mark.parametrize("piece", ["es", "unzorbing ", "ﷺ", "a\u0301\u0323", "a.", "re-"])
def test_a_board_of_overlong_cards_gets_a_verdict(language, piece):
    cards = [piece * MAX_CARD_CHARS * 10, *(f"{piece * 9}{n}" for n in range(MAX_CELLS - 1))]
    assert cr.check_clue("ocean", cards, language=language).status == "valid"
