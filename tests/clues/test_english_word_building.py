"""How English words and phrases are taken apart, at the edge of each rule."""

import pytest

from codenames_rules.clues.english import affixes
from codenames_rules.clues.english.lexicon import Entry, Lexicon, Link
from codenames_rules.clues.english.unknown import guess_entry
from tests.clues.judging import findings, pairs, status, verdict
from tools.lexicon.build import to_line

COMMON = ("bird", "cat", "dog", "horse", "kind")
KINDS = dict.fromkeys(COMMON, "wc") | {"ice cream": "w", "oslo": "n", "ufo": "a"}
LEXICON = Lexicon("".join(to_line(word, Entry(KINDS[word], ())) for word in sorted(KINDS)))


def test_a_table_of_suffixes_gives_each_its_classes_and_the_ending_that_it_replaces():
    assert affixes._suffixes(nv="s ies:y", a="er") == (
        ("s", "nv", ""),
        ("ies", "nv", "y"),
        ("er", "a", ""),
    )


@pytest.mark.parametrize(
    ("word", "suffix", "stems"),
    [
        ("oxes", "es", ["ox"]),
        ("cakes", "es", []),
        ("firemen", "men:man", ["fireman"]),
        ("men", "men:man", []),
        ("happiness", "ness", ["happy", "happi"]),
        ("hoping", "ing", ["hope"]),
        ("hopping", "ing", ["hopp", "hoppe", "hop"]),
        ("stopping", "ing", ["stopp", "stoppe", "stop"]),
        ("panicked", "ed", ["panick", "panicke", "panic"]),
        ("walked", "ed", ["walk", "walke"]),
    ],
)
def test_taking_off_a_suffix_undoes_each_change_of_spelling_that_it_may_make(word, suffix, stems):
    text, _, replaces = suffix.partition(":")
    found = affixes.strip_suffixes(word, (affixes.Suffix(text, "nv", replaces),))
    assert [stem for stem, _ in found] == stems


def test_a_prefix_leaves_a_stem_of_three_letters_or_more():
    found = [list(affixes.strip_prefixes(word, ("re", "un"))) for word in ("untie", "undo")]
    assert found == [[("tie", "un")], []]


@pytest.mark.parametrize(
    ("word", "cuts"),
    [
        ("uphill", ["up hill", "uph ill"]),
        ("pickup", ["pic kup", "pick up"]),
        ("contest", ["cont est"]),
        ("hardship", ["har dship", "hards hip"]),
    ],
)
def test_a_half_is_no_affix_and_has_three_letters_unless_it_is_by_or_up(word, cuts):
    assert [" ".join(pair) for pair in affixes.halves(word)] == cuts


@pytest.mark.parametrize(
    ("word", "kinds", "links"),
    [
        ("1960", "w", ""),
        ("1960s", "w", "=1960"),
        ("oslo's", "n", "=oslo"),
        ("oslos", "n", "=oslo"),
        ("oslox", "", ""),
        ("ufos", "", "=ufo"),  # too short to be sure of its kind
        ("oxs", "", ""),
        ("cat2", "", "+cat"),
        ("unkind", "w", "<kind"),
        ("icecream", "", "+ice +cream"),
        ("catbird", "", "+cat +bird"),
        ("catdog", "", "?cat ?dog"),
        ("horsezq", "", ""),
        ("horsezqx", "", "?horse"),
        ("birdzqx", "", ""),
        ("z" * 29 + "s", "", "=" + "z" * 29),
        ("z" * 30 + "s", "", ""),
    ],
)
def test_an_unknown_word_is_linked_as_surely_as_its_shape_allows(word, kinds, links):
    expected = tuple(Link(link[0], link[1:]) for link in links.split())
    assert guess_entry(word, LEXICON) == Entry(kinds, expected)


def test_guesses_build_on_each_other_four_deep_and_no_deeper():
    assert [status("zorb" + "'s" * depth, "ZORB") for depth in (4, 5)] == ["invalid", "doubtful"]


@pytest.mark.parametrize("word", ["the Paris", "big New York", "bats squids"])
def test_a_known_name_or_word_inside_a_phrase_does_not_make_the_phrase_known(word):
    assert findings(word, multiword_names=True) == ["doubtful unknown_phrase"]


@pytest.mark.parametrize("word", ["U.S. Army", "Abu Ali al Husain ibn Abdallah ibn Sina"])
def test_a_name_may_have_dots_or_eight_words(word):
    assert findings(word, multiword_names=True) == []


@pytest.mark.parametrize(
    ("word", "found"),
    [("A", ["doubtful initial_letter"]), ("Z", ["doubtful initial_letter"]), ("7", [])],
)
def test_any_letter_but_no_digit_may_point_at_the_start_of_two_cards(word, found):
    assert findings(word, f"{word}OO", f"{word}IP") == found


def test_a_sign_is_no_letter():
    assert findings("€") == ["doubtful unknown_word"]


@pytest.mark.parametrize(
    ("spelling", "word", "written"),
    [
        ("tried", "try", "3y"),
        ("cats", "cat", "1"),
        ("mice", "mouse", "mouse"),
        ("ab" + "c" * 9, "ab", "9"),
        ("ab" + "c" * 10, "ab", "ab"),
    ],
)
def test_a_link_is_written_as_a_cut_of_up_to_nine_letters_that_leaves_two(spelling, word, written):
    assert to_line(spelling, Entry("w", (Link("=", word),))) == f"{spelling}\tw\t={written}\n"


def test_every_entry_is_found_wherever_the_blocks_are_cut():
    entries = {f"w{number:03}": Entry("w", (Link("+", "part"),)) for number in range(200)}
    lexicon = Lexicon("".join(to_line(*item) for item in entries.items()))
    assert {spelling: lexicon.get(spelling) for spelling in entries} == entries


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        daily/BIRTHDAY handwriting/WRITES trying/TRY-ON beat-up/UPSIDE sit_ups/UPSET
        """
    ),
)
def test_a_part_counts_through_a_changed_ending_a_hyphen_or_a_plural(word, card):
    assert any(f.card and f.status == "invalid" for f in verdict(word, card).findings)


@pytest.mark.parametrize(
    ("word", "card"),
    pairs("southeastern/NORTHEAST taxpayers/PAYDAY exposition/EXPOSURE"),
)
def test_two_words_that_are_each_built_on_a_root_are_only_doubtful(word, card):
    found = [(f.status, f.code) for f in verdict(word, card).findings if f.card]
    assert found == [("doubtful", "possible_relative")]


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        bonfire/FIREFLY crackpot/TEAPOT interviewer/VIEWERSHIP electronic/ELECTRIFY
        circular/CIRCULATE icy/ICELAND Silverstone/GEMSTONE
        """
    ),
)
def test_a_loose_root_raises_a_doubt_where_both_words_show_it(word, card):
    assert findings(word, card) == ["doubtful possible_relative"]


@pytest.mark.parametrize(
    ("word", "card"),
    pairs("birthplace/BEARISH woman/SNOWMAN gemstone/SILVERSTONE import/TRANSPORT"),
)
def test_a_loose_root_that_is_hidden_or_worn_out_raises_none(word, card):
    assert findings(word, card) == []


@pytest.mark.parametrize(
    ("word", "card"), pairs("like/CATLIKE penguinlike/LIKE fold/TENFOLD topmost/MOST")
)
def test_a_suffix_that_keeps_the_meaning_of_its_word_raises_a_doubt(word, card):
    assert findings(word, card) == ["doubtful possible_relative"]


@pytest.mark.parametrize("word", ["awe-some", "non-stop", "x-rays'"])
def test_a_hyphen_inside_one_word_leaves_it_plain(word):
    assert findings(word) == []


def test_a_prefix_alone_is_no_word_of_its_own():
    assert findings("anti-war-film") == ["invalid several_words"]
    assert findings("re-cord", "CORD") == ["invalid holds_card"]
    assert findings("re-cord", "CORDS") == []


def test_a_hyphenated_word_sounds_like_what_its_solid_spelling_does():
    assert findings("k-night", "NIGHT")[0] == "invalid holds_card"
    assert findings("fl-our", "FLOWER") == ["doubtful sound_alike"]


def test_a_word_is_cut_into_halves_of_two_letters_or_more():
    assert list(affixes.halves("setup")) == [("set", "up")]
    assert list(affixes.halves("upset")) == [("up", "set")]


@pytest.mark.parametrize(("word", "kinds"), [("birded", "w"), ("birder", ""), ("doged", "")])
def test_only_a_sure_inflection_of_a_long_enough_word_is_known(word, kinds):
    assert guess_entry(word, LEXICON).kinds == kinds


def test_the_shortest_way_between_two_words_names_their_tie():
    assert findings("cybernearby", "NEARBY") == ["invalid word_form"]


def test_only_the_first_words_of_a_very_long_card_have_their_forms_looked_for():
    longest_clue = "zq " * 17 + "zqzq MICE"
    assert (status("mouse", longest_clue), status("mouse", f"z{longest_clue}")) == (
        "invalid",
        "valid",
    )
