"""The English and the params of each built-in finding, which frontends show and translate."""

import attrs
import pytest

import codenames_rules as cr
from tests.clues.judging import verdict


@attrs.frozen
class Strict(cr.Language):
    id = "strict/1"
    tag = "de"

    def compare(self, word, card_word):
        return {"haus": "invalid", "rathaus": "doubtful"}.get(card_word, "valid")


GERMAN = {"language": "de"}
NO_NAMES = {"proper_nouns": False}


@pytest.mark.parametrize(
    ("word", "number", "message"),
    [
        (7, 1, "a clue must be text, not int"),
        ("x" * 61, 1, "the clue has 61 characters, and may have at most 60"),
        ("a\0", 1, "the clue holds a control character; use plain text"),
        ("", 1, "the clue is empty; give one word"),
        ("ocean", cr.UNLIMITED, "this table allows no unlimited clues; give a number"),
        ("ocean", 0, "this table allows no zero clues; give 1 or more"),
        ("ocean", True, "the number must be a whole number, not true or false"),
        ("ocean", "2", "the number must be a whole number or unlimited, not str"),
        ("ocean", -1, "the number cannot be below 0"),
        ("ocean", 401, "the number may be at most 400"),
    ],
)
def test_a_malformed_clue_is_told_what_would_be_right(word, number, message):
    rules = cr.HouseRules(zero_clues=False, unlimited_clues=False)
    (finding,) = cr.check_clue(word, number=number, house_rules=rules).findings
    assert finding.message == message


@pytest.mark.parametrize(
    ("word", "cards", "options", "rest"),
    [
        ("zorb", [], {}, "is not a word that the English lexicon knows"),
        ("Tokyo", [], NO_NAMES, "is a name, and this table allows only plain words"),
        (
            "Köln",
            [],
            {"known_names": ["Köln"], **GERMAN, **NO_NAMES},
            "is a name, and this table allows only plain words",
        ),
        ("Italian", [], NO_NAMES, "is mostly a name, and this table allows none"),
        ("CIA", [], {}, "is an abbreviation; this table wants a whole word"),
        ("gov", [], {}, "is mostly an abbreviation, and this table allows none"),
        ("?", [], {}, "is not a word; give one"),
        ("Baer", ["BÄR"], {"known_words": ["Baer"]}, "may be a form or a part of BÄR"),
        ("lunar squid", [], {}, "is several words; give one"),
        ("Rotes Meer", [], GERMAN, "is several words; give one"),
        (
            "lunar squid",
            [],
            {"open_compounds": True},
            "is not a known name or compound, and an invented one is not allowed",
        ),
        ("pack rat", ["RAT"], {"open_compounds": True}, "holds the card RAT"),
        (
            "A",
            ["ANT", "APE"],
            {},
            "may point at the first letter of ANT, APE; a clue must point at meaning",
        ),
        (
            "Häuser",
            ["HAUS"],
            {"extra": [Strict()], **GERMAN},
            "is a form or a part of HAUS; give an unrelated word",
        ),
        (
            "Häuser",
            ["RATHAUS"],
            {"extra": [Strict()], **GERMAN},
            "may be a form or a part of RATHAUS",
        ),
    ],
)
def test_a_finding_about_a_word_quotes_it_and_gives_the_reason(word, cards, options, rest):
    (finding,) = verdict(word, *cards, **options).findings
    assert (finding.message, finding.params["word"]) == (f"{word!r} {rest}", word)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (cr.BannedWords(["ocean"]), "this table has banned 'Ocean'; give another word"),
        (cr.NoRepeatedClue(), "'Ocean' has been a clue in this game already; give a new word"),
    ],
)
def test_a_ready_made_rule_quotes_the_word(rule, message):
    (finding,) = rule.check(cr.ClueContext("Ocean", 1, (), "en", ("ocean",)))
    assert finding.message == message


@pytest.mark.parametrize(
    ("word", "card", "root", "path"),
    [
        ("broken", "BREAK", "break", ("break",)),
        ("breakdowns", "BREAK", "break", ("breakdown", "break")),
        ("horse", "HORSESHOES", "horse", ("horse", "horseshoe")),
        ("cream", "ICE CREAMS", "cream", ("cream", "creams")),
        ("grandfather", "GRANDPARENTS", "grand", ("grand", "grandparent")),
        ("nurseries", "NURSE", "nurse", ("nursery", "nurse")),
        ("horsemanship", "HORSEMEN", "horseman", ("horseman",)),
    ],
)
def test_a_relative_comes_with_the_nearest_root_and_the_path_through_it(word, card, root, path):
    (finding,) = verdict(word, card).findings
    assert finding.params == {"word": word, "card": card, "root": root, "path": path}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["a\0"], r"'a\x00' holds a control character"),
        (
            ["x" * 60_000] * 2,
            "the words and extra rules of a table may take at most 100000 characters",
        ),
    ],
    ids=["unprintable", "too long"],
)
def test_a_bad_list_of_words_is_told_why(words, message):
    with pytest.raises(cr.SetupError) as caught:
        cr.HouseRules(known_words=words)
    assert str(caught.value) == message
