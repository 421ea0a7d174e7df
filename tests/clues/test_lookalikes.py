import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from codenames_rules.clues.lookalikes import looks_related

pytestmark = pytest.mark.usefixtures("without_families")


def pairs(table):
    return [
        (language, *(side.replace("_", " ") for side in pair.split("/")))
        for language, text in table.items()
        for pair in text.split()
    ]


def flagged(word, cards, language):
    return {card for card in cards if looks_related(word, card, language)}


RELATED = {
    "de": "Äpfel/APFEL Hündchen/HUND Haustür/TÜR Eier/EI gespielt/SPIELEN Trank/TRINKEN"
    " Fußball/SCHNEEBALL Handschuh/HANDTUCH Autobahnbrücke/BAHN Füße/FUSS Baeren/BÄR",
    "nl": "voetbal/BAL ziekenhuis/STADHUIS",
    "es": "perrito/PERRO sacacorchos/CORCHO duermo/DORMIR luces/LUCERO año/ANO",
    "fr": "pommier/POMME_DE_TERRE l'eau/EAU x/RAYON_X",
    "tr": "kitabı/KİTAP evler/EV ışıklı/IŞIK kas/KAŞ",
    "pl": "konia/KOŃ",
    "el": "θάλασσα/ΘΑΛΑΣΣΑ δρόμοι/ΔΡΟΜΟΣ",
    "ru": "книги/КНИГА ёлка/ЕЛКА самолёт/ЛЁТ",
    "fa": "کتاب\u200cها/کتاب گلدان/گل كتاب/کتاب",
    "he": "מלכים/מלך",
    "hi": "लड़कियाँ/लड़की",
    "th": "แม่น้ำ/น้ำ รถไฟ/ไฟ",
    "ja": "食べる/食べ物 ねこじた/ねこ",
    "ko": "눈사람/눈",
    "zh": "火车/火 火车/汽车",
    "vi": "máy/MÁY_BAY hoà/HÒA",
    "und": "👍🏽/👍 👨\u200d🚀/🚀",
}
UNRELATED = {
    "de": "Freiheit/KRANKHEIT Zeitung/ACHTUNG Schwein/SCHWARZ unterwegs/UNTERHOSE Hund/MUND"
    " Freundschaft/MANNSCHAFT Bein/EI mice/MAUS 1984/1985 Preis/REIFEN",
    "es": "canción/ESTACIÓN",
    "fr": "dent/POMME_DE_TERRE l'air/L'EAU rapidement/LENTEMENT",
    "ru": "кот/КИТ",
    "th": "ข้าว/ขาว",
    "ja": "かき/かぎ",
    "ko": "산/사과",
    "zh": "水/火 桌子/儿子",
    "vi": "chanh/CHÂN",
    "und": "🇩🇪/🇪🇸 👍🏽/👋🏽 ?/!",
}


@pytest.mark.parametrize(("language", "a", "b"), pairs(RELATED))
def test_a_likely_form_or_part_is_flagged_either_way_round(language, a, b):
    assert flagged(a, [b], language) == {b}
    assert flagged(b, [a], language) == {a}


@pytest.mark.parametrize(("language", "a", "b"), pairs(UNRELATED))
def test_shared_grammar_or_a_few_shared_letters_are_not(language, a, b):
    assert not flagged(a, [b], language)
    assert not flagged(b, [a], language)


# Each row has a pair that is just inside a rule's threshold, and one that is just outside it.
EDGES = {
    "a shared word has three letters": ("fr", "eau_de_vie/EAU_FORTE or_pur/OR_BLANC"),
    "an apostrophe parts words": ("fr", "d'or/OR dor/OR"),
    "a start of two letters needs two more": ("de", "Ei/EIER ab/ABT"),
    "a start of three letters needs no more": ("de", "sch/SCHULE a/ABEND"),
    "an end needs two letters before it": ("de", "Eis/KREIS Eis/REIS"),
    "a word inside may lose two letters": ("und", "bcdfghkl/XXBCDFGHXX bcdfghkl/XXBCDFGXXX"),
    "a stem of six bears any ending": ("und", "bcdfghkkkkk/BCDFGHMMMMM bcdfgkkkkk/BCDFGMMMMM"),
    "a stem of three bears one letter": ("es", "casa/CASO casco/CASPA"),
    "sch is one letter": ("de", "Fische/FISCHT Asche/ASCHT"),
    "sch counts towards a stem": ("und", "bcdfgschkkkkk/BCDFGSCHMMMMM bcdfschkkkkk/BCDFSCHMMMMM"),
    "a Korean syllable is three letters": ("ko", "도서관/도서실 학교/학생"),
    "a kana is two letters": ("ja", "たべる/たべた たべもの/たべすぎ"),
    "only the first vowel changes": ("es", "pelota/PALOTE pelota/PALETA"),
    "a changed vowel bears two more letters": ("de", "Wald/WILDER Wald/WILDNIS"),
    "a compound's other part has three letters": ("de", "Hausbau/HAUSTÜR Abfall/UNFALL"),
}


@pytest.mark.parametrize("rule", EDGES)
def test_each_rule_stops_at_its_threshold(rule):
    language, text = EDGES[rule]
    found = [bool(flagged(a, [b], language)) for _, a, b in pairs({language: text})]
    assert found == [True, False]


def test_the_very_same_word_is_invalid_and_no_look_alike():
    verdict = cr.check_clue("Straße", ["STRASSE"], language="de")
    assert [finding.code for finding in verdict.findings] == ["same_word"]


def test_the_finding_names_the_clue_and_the_card():
    (finding,) = cr.check_clue("Äpfelchen", ["BIRNE", "APFEL"], language="de-AT").findings
    assert (finding.code, finding.status) == ("look_alike", "doubtful")
    assert finding.message == "'Äpfelchen' may be a form or a part of APFEL"


@pytest.mark.parametrize(("language", "a", "b"), pairs(RELATED) + pairs(UNRELATED))
def test_case_and_unicode_form_do_not_count(language, a, b):
    retyped = unicodedata.normalize("NFD", a if language == "tr" else a.swapcase())
    assert flagged(retyped, [b], language) == flagged(a, [b], language)


TEXTS = st.text(max_size=12) | st.text("abeäé -'\u0301\u200c火", max_size=9)


@given(TEXTS, st.lists(TEXTS, max_size=5), st.sampled_from(sorted(RELATED)))
def test_each_card_is_judged_by_itself(word, cards, language):
    alone = {card for card in cards if flagged(word, [card], language)}
    assert flagged(word, cards, language) == flagged(word, cards[::-1], language) == alone


def test_only_the_start_of_an_endless_card_is_read():
    assert not flagged("Hund", ["a" + "\u0301\u0323" * 500_000 + " Hund"], "de")
