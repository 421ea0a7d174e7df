"""The published rules for clues, one by one."""

import pytest

import codenames_rules as cr
from tests.clues.judging import findings, pairs, status, verdict


@pytest.mark.parametrize(
    "word",
    [
        "lunar squid",
        "pack rat",
        "New York",
        "mother-in-law",
        "a_b",
        "red-ox",
        "car-pet",
        "big-pig",
        "up-down",
        "Hong-Kong",
        "Los-Angeles",
        "x-ray vision",
    ],
)
def test_c1_a_clue_is_one_word(word):
    assert findings(word) == ["invalid several_words"]


@pytest.mark.parametrize(
    "word", ["o'clock", "o’clock", "café", "007", "X", "don't", "3.14", "1980s", "e-mail", "ocean!"]
)
def test_c1_apostrophes_accents_digits_and_a_prefix_with_a_hyphen_leave_one_word(word):
    assert status(word) == "valid"


@pytest.mark.parametrize(
    "word",
    """
    x-ray x-rays t-shirt yo-yo yo-yos sci-fi Wi-Fi K-pop u-turn hocus-pocus tic-tac-toe ping-pong
    flip-flops riff-raff hurly-burly
    snow-man see-saw Spider-Man ex-wife anti-penguin COVID-19 jack-o'-lantern
    """.split(),  # noqa: SIM905
)
def test_c1_a_hyphen_may_be_the_spelling_of_one_word(word):
    assert status(word) == "valid"


@pytest.mark.parametrize("word", ["z-ocean", "ocean-zorb", "anti-zorb", "ocean-ocean"])
def test_c1_an_invented_spelling_with_a_hyphen_is_left_to_people(word):
    assert findings(word) == ["doubtful unknown_word"]


@pytest.mark.parametrize(
    ("word", "card", "expected"),
    [
        ("x-ray", "RAYS", "invalid"),
        ("xrays", "X-RAY", "invalid"),
        ("shirts", "T-SHIRT", "invalid"),
        ("t-shirt", "T-REX", "valid"),
        ("ex-wife", "EX-CON", "valid"),
    ],
)
def test_c1_the_parts_of_a_hyphenated_word_are_its_words_not_its_letters(word, card, expected):
    assert status(word, card) == expected


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        submarine/SUB iPhone/PHONE Xbox/BOX PayPal/PAY ebooks/BOOK cybersecurity/SECURITY
        café/CAFE cafe/CAFÉ cafés/CAFE piñata/PINATA naïve/NAIVE
        break/BREAK broken/BREAK breakage/BREAK breakdown/BREAK break/BROKEN unbreakable/BREAKER
        theatre/THEATER colourful/COLOR plough/PLOW mice/MOUSE swum/SWIM crosses/CROSS hoping/HOPE
        strength/STRONG height/HIGH theft/THIEF decision/DECIDE Mexican/MEXICO king's/KING
        lab/LABORATORY 1960s/1960 ground/GRIND
        """
    ),
)
def test_c2_no_form_of_an_uncovered_word(word, card):
    assert status(word, "TREE", card) == "invalid"


def test_c2_the_ban_lapses_when_the_card_is_covered():
    game = cr.new_game(seed=1)
    cell = game.board.key.identities.index("bystander")
    clue = game.board.words[cell]
    assert game.view().check_clue(clue, number=1).status == "invalid"
    game = game.play(cr.Clue("zeitgeist", 1)).play(cr.Guess(cell))
    assert game.view().check_clue(clue, number=1).status == "valid"


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        horse/HORSESHOE shoe/HORSESHOE unhorsed/HORSESHOE snowshoe/HORSESHOE shod/HORSESHOE
        ice/ICE_CREAM creamy/ICE_CREAM iceberg/ICE-CREAM ray/X-RAY devils/DEVIL'S_FOOD up/BREAKUP
        rings/LORD_OF_THE_RINGS ship/SPACESHIP
        """
    ),
)
def test_c3_no_part_of_an_uncovered_compound_nor_a_form_or_compound_of_one(word, card):
    assert findings(word, card) == ["invalid part_of_card"]


@pytest.mark.parametrize("word", ["of", "the"])
def test_c3_only_the_content_words_of_a_card_are_its_parts(word):
    assert status(word, "LORD OF THE RINGS") == "valid"


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        land/ENGLAND island/ENGLAND sparrow/ROW ear/EARTHQUAKE hideous/HIDE farm/ARM gutter/GUT
        hardship/SHIP knighthood/HOOD boredom/BEAR chainsaw/SEE hoping/HOP corner/CORN
        hardship/KINGSHIP apelike/WARLIKE lunar/MOON unhappy/UNKIND
        """
    ),
)
def test_c4_shared_letters_and_dead_etymology_do_not_count(word, card):
    assert status(word, card) == "valid"


@pytest.mark.parametrize(("word", "card"), pairs("bats/BAT batting/BAT sealant/SEAL saw/SEE"))
def test_c5_one_spelling_is_one_word_whatever_its_senses(word, card):
    assert findings(word, card) == ["invalid word_form"]


@pytest.mark.parametrize(("word", "card"), pairs("knight/NIGHT knighthood/NIGHT"))
def test_c5_different_spellings_are_different_words(word, card):
    assert status(word, card, sound_alikes=True) == "valid"


@pytest.mark.parametrize(
    ("word", "card"), pairs("résumé/RESUME rosé/ROSE expose/EXPOSÉ Bär/BAR we'll/WELL c\u0430t/CAT")
)
def test_c5_words_that_differ_only_by_marks_are_doubtful(word, card):
    assert [f.status for f in verdict(word, card, sound_alikes=True).findings if f.card] == [
        "doubtful"
    ]


def test_c6_loan_words_are_english_and_other_foreign_words_are_doubted():
    assert status("strudel") == "valid"
    assert findings("Apfel") == ["doubtful unknown_word"]


def test_c7_a_clue_that_may_point_at_letters_or_sound_is_left_to_people():
    (finding,) = verdict("M", "MOON", "TREE", "MAP", "MILK").findings
    assert (finding.status, finding.code) == ("doubtful", "initial_letter")
    assert finding.params["cards"] == ("MAP", "MILK", "MOON")
    assert findings("knight", "NIGHT") == ["doubtful sound_alike"]


def test_c8_letters_and_numbers_are_fine_for_their_meaning():
    assert status("X", "RAY", "XYLOPHONE", proper_nouns=False) == "valid"
    assert status("eight", "BALL", "OCTOPUS") == "valid"
    assert status("8", "BALL", "OCTOPUS") == "valid"


@pytest.mark.parametrize(
    ("word", "card"),
    [
        ("big mice", "MOUSE"),
        ("stolen car", "STEAL"),
        ("unbreakable toy", "BREAKER"),
        ("foot", "COLD FEET"),
    ],
)
def test_a_form_is_refused_inside_a_phrase_as_it_is_alone(word, card):
    assert cr.check_clue(word, [card], house_rules=cr.HouseRules(max_words=2)).status == "invalid"


def test_a_doubtful_word_is_still_doubtful_inside_a_phrase():
    rules = cr.HouseRules(max_words=2)
    assert cr.check_clue("big business", ["BUSY"], house_rules=rules).status == "doubtful"
