"""WordForms, on model-written pairs."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

import pytest
from simplemma.strategies.dictionaries import StreamDictionaryFactory

import codenames_rules as cr
from codenames_rules.clues import word_forms
from tests.clues.judging import findings, pairs
from tests.helpers import setup_error
from tools.measure_pairs import judge_pairs

pytestmark = pytest.mark.usefixtures("without_families")


def by_language(**texts):
    rows = [(language, *pair) for language, text in texts.items() for pair in pairs(text)]
    return pytest.mark.parametrize(("language", "word", "card"), rows)


def judged(language, word, card):
    return findings(word, card, language=language, extra=[cr.WordForms(language)])


@by_language(
    de="Mäuse/MAUS MAUS/mäuse ging/GEHEN Häusern/HÄUSER Füße/FUSS Fuß/FÜSSE",
    es="luces/LUZ voy/IR pescado/PESCAR",
    fr="yeux/ŒIL chevaux/CHEVAL écoles/ECOLE etoiles/ÉTOILE"
    " chênes/CHENE l’eau/EAUX pommes/POMME_DE_TERRE",
    it="uomini/UOMO invitata/INVITARE",
    pt="cães/CÃO",
    nl="kinderen/KIND auto's/AUTO",
    cs="psi/PES",
    ru="люди/ЧЕЛОВЕК ёлки/ЕЛКА",
)
def test_a_form_of_a_card_is_invalid(language, word, card):
    assert judged(language, word, card) == ["invalid related_word"]


@by_language(
    de="Haustür/HAUS Mäuschen/MAUS Eigelb/EI Roete/RÖTE schwimmen/SCHWAMM"
    " Buße/BUS Häuser/RATHAUS Inder/INDIEN Rathaus/HÄUSER",
    es="perrera/PERRO ano/AÑO",
)
def test_a_derived_word_a_compound_or_a_mere_likeness_is_doubtful(language, word, card):
    assert judged(language, word, card) == ["doubtful look_alike"]


@by_language(
    es="estamos/ESTADO estar/ESTADO comemos/COMIDA",
    fr="suis/ÉTÉ être/ÉTÉ",
    it="sono/STATO prendere/PRESA",
    nl="valt/VAL stuurde/STUUR",
    ru="пить/ПИЛА печет/ПЕЧЬ",
)
def test_a_noun_read_as_a_verb_is_only_doubtful(language, word, card):
    assert judged(language, word, card) == ["doubtful look_alike"]


@by_language(es="estados/ESTADO mujer/MUJERES", fr="papier/PAPIERS", de="Garten/GÄRTEN")
def test_a_noun_that_looks_like_a_verb_keeps_its_own_forms(language, word, card):
    assert judged(language, word, card) == ["invalid related_word"]


@by_language(
    de="Futter/MORGENSTERN Trank/TRINKER Kreis/EIS", es="calle/CUELLO", nl="verliezen/VERF"
)
def test_a_likeness_that_the_dictionary_gives_no_ground_for_is_valid(language, word, card):
    assert judged(language, word, card) == []


@by_language(de="Katze/HUND zorb/MAUS U-Bahn/U-HAFT", fr="le/LA_TOUR l'air/L'EAU")
def test_another_word_or_a_shared_function_word_is_valid(language, word, card):
    assert judged(language, word, card) == []


@pytest.mark.parametrize(("tag", "board"), [("de-CH", "de"), ("deu", "de-AT"), ("DE", "ger")])
def test_any_tag_for_the_language_will_do(tag, board):
    assert findings("Mäuse", "MAUS", language=board, extra=[cr.WordForms(tag)]) == [
        "invalid related_word"
    ]


def test_it_does_nothing_unless_it_is_asked_for_on_that_board():
    assert findings("ging", "GEHEN", language="de") == []
    assert findings("mice", "MOUSE", extra=[cr.WordForms("de")]) == ["invalid word_form"]


@pytest.mark.parametrize(
    ("tag", "code"), [("en", "bad_choice"), ("German", "bad_language"), (None, "wrong_type")]
)
def test_a_language_that_it_does_not_know_is_refused_at_once(tag, code):
    assert setup_error(cr.WordForms, tag)[0] == code


def forget_dictionaries():
    word_forms._read_dictionary.cache_clear()
    word_forms._look_up.cache_clear()


def test_judging_without_simplemma_says_what_to_install(monkeypatch):
    forget_dictionaries()
    monkeypatch.setitem(sys.modules, "simplemma.strategies.dictionaries", None)
    with pytest.raises(cr.SetupError, match="pip install --upgrade simplemma") as caught:
        judged("fr", "yeux", "ŒIL")
    assert caught.value.code == "missing_extra"


def test_a_save_loads_without_simplemma_or_extensions():
    deck = cr.Deck([f"MOT{number}" for number in range(25)], "fr")
    game = cr.new_game(deck=deck, house_rules=cr.HouseRules(extra=(cr.WordForms("fr"),)))
    program = """
import sys
sys.modules["simplemma"] = None
import codenames_rules as cr
assert cr.loads(sys.stdin.read(), cr.Game).house_rules.extra == (cr.WordForms("fr"),)
"""
    save = cr.dumps(game.play(cr.Clue("cheval", 1)))
    subprocess.run([sys.executable, "-c", program], input=save, text=True, check=True)


def test_threads_that_start_together_read_a_dictionary_once(monkeypatch):
    forget_dictionaries()
    reads, read, start = [], StreamDictionaryFactory.get_dictionary, threading.Barrier(4)
    monkeypatch.setattr(
        StreamDictionaryFactory, "get_dictionary", lambda *args: reads.append(1) or read(*args)
    )

    def check(_):
        start.wait()
        return judged("fr", "chevaux", "CHEVAL")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(check, range(4))) == [["invalid related_word"]] * 4
    assert reads == [1]


@pytest.mark.slow
def test_linguists_pairs_are_judged_as_published(outside_data):
    paths = (outside_data / "forms").glob("*.tsv")
    results = [result for path in paths for result in judge_pairs(path, word_forms=True)]

    def share(status, kinds):
        return mean(each.status == status for each in results if each.kind.startswith(kinds))

    assert share("invalid", "inflection") >= 0.93
    assert share("valid", ("inflection", "derivation", "compound")) <= 0.04
    assert share("invalid", "lookalike") <= 0.01


@by_language(
    de="Tür/GARTENTÜR Tor/TORWEG Eis/EISKALT Rad/LENKRAD bekannt/UNBEKANNT Zug/ZUGTÜR",
    es="sol/GIRASOL alto/ASALTO",
)
def test_a_short_word_is_a_part_where_the_rest_is_a_word_too(language, word, card):
    assert judged(language, word, card) == ["doubtful look_alike"]
    assert cr.WordForms(language).compare(word, card) == "doubtful"


@by_language(
    de="Amt/INSGESAMT App/KNAPP ach/SPRACH ach/MEHRFACH halte/HALLO sparen/SPASS",
    es="venir/VENTANA",
    fr="propriété/ÉTÉ",
)
def test_a_few_letters_that_are_shared_by_chance_raise_no_doubt(language, word, card):
    assert judged(language, word, card) == []


@by_language(fr="caché/CACHE arrêt/ARRÊTER")
def test_a_word_of_its_own_is_no_form_of_its_neighbour(language, word, card):
    assert judged(language, word, card) == ["doubtful look_alike"]


def test_another_language_is_told_the_choices():
    code, params = setup_error(cr.WordForms, "ko")
    assert (code, params["value"]) == ("bad_choice", "ko")
    assert "de" in params["choices"] and "en" not in params["choices"]
