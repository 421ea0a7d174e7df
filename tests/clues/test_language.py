from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest
from snowball_language import Snowball

import codenames_rules as cr

pytestmark = pytest.mark.usefixtures("without_families")

GERMAN = cr.HouseRules(extra=(Snowball("de", "german"),))


@attrs.frozen
class Always(cr.Language):
    id = "always/1"
    tag = "en"

    status: object

    def compare(self, word, card_word):
        return self.status


def found(word, cards, rules=GERMAN, language="de"):
    verdict = cr.check_clue(word, cards, house_rules=rules, language=language)
    return [(finding.status, finding.code, finding.card) for finding in verdict.findings]


def test_a_language_gives_each_card_its_status():
    assert found("Häuser", ["BAUM", "RATHAUS", "HAUS"]) == [
        ("invalid", "related_word", "HAUS"),
        ("doubtful", "look_alike", "RATHAUS"),
    ]


def test_the_gravest_of_a_cards_words_decides():
    assert found("Häuser", ["RATHAUS UND HAUS"]) == [
        ("invalid", "related_word", "RATHAUS UND HAUS")
    ]


def test_the_same_word_is_reported_once():
    assert found("haus", ["HAUS"]) == [("invalid", "same_word", "HAUS")]


def test_the_cards_after_the_same_word_are_still_compared():
    assert found("haus", ["HAUS", "HÄUSER"])[1] == ("invalid", "related_word", "HÄUSER")


def test_a_language_speaks_for_every_region_and_no_other_language():
    assert found("Häuser", ["HAUS"], language="de-CH")[0][0] == "invalid"
    assert found("Häuser", ["HAUS"], language="nl") == [("doubtful", "look_alike", "HAUS")]


def test_a_language_replaces_the_look_alike_check():
    assert found("Kreis", ["EIS"], cr.HouseRules()) == [("doubtful", "look_alike", "EIS")]
    assert found("Kreis", ["EIS"]) == []


@attrs.frozen
class Listener(cr.Language):
    id = "listener/1"
    tag = "de"
    heard: list = attrs.field(factory=list, eq=False)

    def compare(self, word, card_word):
        self.heard.append((word, card_word))
        return "valid"


@attrs.frozen
class Careful(Listener):
    id = "careful/1"
    compares_as_typed = True
    falls_back_on_spelling = True


def test_a_language_gets_folded_words_unless_it_asks_for_them_as_typed():
    plain, careful = Listener(), Careful()
    found("Fu\u0308ße!", ["Große ZEHE"], cr.HouseRules(extra=(plain, careful)))
    assert plain.heard == [("füsse", "grosse"), ("füsse", "zehe")]
    assert careful.heard == [("Füße", "Große"), ("Füße", "ZEHE")]


def test_a_language_may_fall_back_on_the_spelling_checks():
    rules = cr.HouseRules(extra=(Careful(),))
    assert found("Haustür", ["HAUS", "BAUM"], rules) == [("doubtful", "look_alike", "HAUS")]


def test_a_language_may_replace_english():
    assert found("broken", ["BREAK"], cr.HouseRules(extra=(Always("valid"),)), "en") == []


def test_a_comparison_that_is_no_status_is_refused():
    with pytest.raises(cr.SetupError, match="the result of compare must be one of"):
        found("tree", ["OCEAN"], cr.HouseRules(extra=(Always(True),)), "en")


def test_a_tag_that_could_never_match_is_refused():
    with pytest.raises(cr.SetupError, match="not a language tag"):
        found("Haus", ["BAUM"], cr.HouseRules(extra=(Snowball("de DE", "german"),)))


def test_the_snowball_example_is_safe_across_threads():
    words = ["Häuser", "Bäume", "Katzen", "Wolken"] * 50
    cards = ["HAUS", "BAUM", "KATZE"]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda word: found(word, cards), words))
    assert together == [found(word, cards) for word in words]


def test_a_language_survives_a_save():
    game = cr.new_game(seed=1, house_rules=GERMAN)
    assert cr.loads(cr.dumps(game), cr.Game, extensions=[Snowball]) == game
