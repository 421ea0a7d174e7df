"""A listed card knows its family. The lists here are the tests' own."""

from itertools import combinations

import pytest

import codenames_rules as cr
from tests.clues.judging import findings, pairs, verdict

FILES = {
    "grammar.toml": """
        function_words = "der im"
        germanic = true
        [endings]
        "-" = "e en er s"
        "en" = "e t te"
    """,
    "deck.txt": """
        SCHNEE: Schnees
        HAUS: Hauses Häuser
        HANDSCHUH: Handschuhe
        EIS: Eises
        BANK: Bänke Banken
        HÄNDE: Händen
        HANDEL:
        TOR
    """,
    "families.txt": """
SCHNEE
  derived: schneien
  compounds: Schneemann Schnee-Eule
  compounds: Schneegestöber
HAUS
  derived: häuslich hausen
  compounds: Rathaus
  unrelated: Haube
HANDSCHUH
  part Hand: Handtuch
  part Schuh:
EIS
  derived: eisig
  unrelated: Kreis Eisen
  doubtful: Eisbein eisiger
WALD
  derived: bewalden
""",
}
VERDICTS = {
    "invalid word_form": "schneien/SCHNEE schneit/SCHNEE HÄUSLICHE/haus Tore/TOR bewalde/WALD"
    " Schnee/SCHNEIEN Haus/HÄUSER hause/HAUS",
    "invalid compound_of_card": "Schneemann/SCHNEE Schneemanns/SCHNEE Schneeeule/SCHNEE"
    " Rathäuser/HAUS Schneemann-Bau/SCHNEE Handschuh/SCHUH",
    "invalid part_of_card": "Hand/HANDSCHUH Schuhe/HANDSCHUH Handtuch/HANDSCHUH Haus/RATHAUS"
    " Weißes/WEISSES_HAUS Rathaus/WEISSES_HAUS Haus/HÄUSER-BAU Schnee/SCHNEEMANN-BAU",
    "doubtful look_alike": "Schneepflug/SCHNEE Banker/BANK Eisbein/EIS eisiger/EIS Eisbeine/EIS"
    " hauslich/HAUS Eis/EISBEIN Uhus/UHU Uhu/UHUS Haus/HÄUSLICHE weiße/WEISS_ROT der/DER_WEG",
    "": "Kreis/EIS Kreise/EIS Eisen/EIS Eis/KREIS Haube/HAUS Mond/SCHNEE",
}
ROWS = [(word, card, found) for found, text in VERDICTS.items() for word, card in pairs(text)]


@pytest.fixture
def tag(add_language):
    return add_language(FILES)


def test_each_kind_of_relative_has_the_code_that_english_uses(tag):
    assert [(w, c, "".join(findings(w, c, language=tag))) for w, c, _ in ROWS] == ROWS


def test_a_part_is_named_in_its_finding(tag):
    (finding,) = verdict("Handtuch", "HANDSCHUH", language=tag).findings
    assert finding.message == "'Handtuch' is built on 'Hand', a part of HANDSCHUH"
    assert finding.params["path"] == ("Hand",)


def test_an_ending_never_refuses_another_card(add_language):
    tag = add_language(FILES | {"deck.txt": "HANDSCHUH:\nHANDE:"})
    assert findings("Hande", "HANDSCHUH", language=tag) == ["doubtful look_alike"]


def test_legal_clues_agree_with_the_verdicts(tag):
    words = [text for word, card, _ in ROWS for text in (word, card)]
    vocabulary = cr.Vocabulary(words, tag)
    for card in dict.fromkeys(card for _, card, _ in ROWS):
        view = cr.new_game(deck=cr.Deck([card, *map(str, range(24))], tag), seed=1).view()
        legal = tuple(word for word in words if view.check_clue(word).status != "invalid")
        assert view.legal_clues(vocabulary) == legal


def test_related_cards_agree_with_the_verdicts(tag):
    cards = ["EIS", "KREIS", "EISIG", "REIS", "SCHNEE", "SCHNEIT", "HANDTUCH", "HANDSCHUH", "HAUS"]

    def is_barred(word, card):
        return verdict(word, card, language=tag).status == "invalid"

    barred = [(a, b) for a, b in combinations(cards, 2) if is_barred(a, b) or is_barred(b, a)]
    assert list(cr.related_cards(cards, tag)) == barred
    assert barred == [("EIS", "EISIG"), ("SCHNEE", "SCHNEIT"), ("HANDTUCH", "HANDSCHUH")]
    deck = cr.Deck([*cards, *map(str, range(20))], tag)
    for board in cr.generate_boards(count=20, deck=deck, avoid_related=True, seed=1):
        assert not any({a, b} <= set(board.words) for a, b in barred)


def test_word_forms_keeps_the_family(add_language):
    files = {"families.txt": "HUNDO\n  compounds: hundejo\n  unrelated: hundra"}
    tag = add_language(files | {"grammar.toml": 'infinitives = "i"'}, "gv")
    rules = {"language": tag, "extra": [cr.WordForms(tag)]}
    assert findings("hundejo", "HUNDO", **rules) == ["invalid related_word"]
    assert findings("hundra", "HUNDO", **rules) == []


def test_a_shorter_look_alike_does_not_hide_a_cards_own_attached_forms(add_language):
    tag = add_language(
        {
            "grammar.toml": 'suffixes = ["m", "i"]',
            "deck.txt": "KALEM\nKAL",
            "families.txt": "KALEM\n  unrelated: kale\nKAL\n  unrelated: kalm",
        }
    )
    statuses = [
        cr.check_clue(word, [card], language=tag).status
        for word, card in [("kalemi", "KALEM"), ("kalei", "KALEM"), ("kalmi", "KAL")]
    ]
    assert statuses == ["invalid", "valid", "doubtful"]
