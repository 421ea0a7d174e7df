import pytest

import codenames_rules as cr
from tests.clues.judging import findings, pairs, status, verdict


@pytest.mark.parametrize(
    ("word", "card", "code", "message"),
    [
        ("Break", "BREAK", "same_word", "'Break' is the card BREAK"),
        ("broken", "BREAK", "word_form", "'broken' is a form of BREAK"),
        ("breakdown", "BREAK", "compound_of_card", "'breakdown' is a compound built on BREAK"),
        ("horse", "HORSESHOE", "part_of_card", "'horse' is a part of HORSESHOE"),
        (
            "unhorsed",
            "HORSESHOE",
            "part_of_card",
            "'unhorsed' is built on 'horse', a part of HORSESHOE",
        ),
        (
            "business",
            "BUSY",
            "possible_relative",
            "'business' may be related to BUSY, through 'busy'",
        ),
        (
            "knight",
            "NIGHT",
            "sound_alike",
            "'knight' sounds like NIGHT; a clue must point at meaning",
        ),
    ],
)
def test_a_finding_gives_its_card_and_its_reason(word, card, code, message):
    (finding,) = verdict(word, "TREE", card).findings
    assert (finding.code, finding.card, finding.message) == (code, card, message)


def test_the_path_runs_from_the_clue_to_the_card():
    (finding,) = verdict("unhorsed", "HORSEMANSHIP").findings
    assert finding.params["root"] == "horse"
    assert finding.params["path"] == ("unhorse", "horse", "horseman")


def test_every_conflict_is_reported_with_the_gravest_first():
    findings = verdict("knights", "NIGHTS", "KNIGHTHOOD", "TREE", "KNIGHT").findings
    assert [(f.card, f.status) for f in findings] == [
        ("KNIGHT", "invalid"),
        ("KNIGHTHOOD", "invalid"),
        ("NIGHTS", "doubtful"),
    ]


@pytest.mark.parametrize(
    ("word", "card"),
    pairs("nursery/NURSE nurseries/NURSING grindstone/GROUND setup/MAKEUP Liverpool/POOL"),
)
def test_a_distant_relative_is_left_to_people(word, card):
    assert findings(word, card) == ["doubtful possible_relative"]


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        deadlines/DEATH death/DEADLINE lawmakers/LAWYER airborne/BEAR renewal/NEW_YORK
        renew/NEW_YORK died/DICE rising/ROSE angle/TRIANGLE medicare/MEDICINE liner/AIRLINER
        watchdog/WATCHER intergovernmental/GOVERNOR subway/SUB coöperate/COOPERATE iwatch/WATCH
        """
    ),
)
def test_a_chain_whose_meaning_may_have_drifted_is_not_refused(word, card):
    assert status(word, card) == "doubtful"
    assert "doubtful possible_relative" in findings(word, card)


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        subway/SUBMARINE marine/SUB antiwar/ANTIDOTE undermine/UNDERTAKER understandable/UNDERDOG
        microwave/MICROSCOPE
        """
    ),
)
def test_a_shared_prefix_relates_nothing(word, card):
    assert status(word, card) == "valid"


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        mistake/UNDERTAKER month/MOON espionage/SPY plywood/HOLLYWOOD deadline/DICE gents/SNOWMAN
        news/NEW_YORK
        """
    ),
)
def test_a_distant_chain_is_not_even_doubted(word, card):
    assert status(word, card) == "valid"


@pytest.mark.parametrize(
    ("clipping", "whole", "root"),
    [("bike", "bicycle", "cycle"), ("bikers", "bicycle", "cycle"), ("donut", "doughnut", "nut")],
)
def test_a_clipping_is_its_whole_word_but_not_surely_what_that_is_built_on(clipping, whole, root):
    assert status(clipping, whole) == status(whole, clipping) == "invalid"
    assert status(clipping, root) == status(root, clipping) == "doubtful"


@pytest.mark.parametrize(
    ("word", "card"),
    pairs("organise/ORGAN organisation/ORGAN maximise/MAXIM realise/REAL modernised/MODERN"),
)
def test_a_british_spelling_is_judged_as_the_american_one(word, card):
    assert status(word, card) == status(word.replace("is", "iz"), card)


@pytest.mark.parametrize(("word", "card"), pairs("holder/HOUSEHOLDER heartbreaker/BREAKER"))
def test_the_end_of_a_compound_is_its_part_however_the_lexicon_cuts_it(word, card):
    assert status(word, card) == "invalid"


@pytest.mark.parametrize(
    "word",
    """
    ebooks cybersecurity ecotourists megapenguin penguinless respawning naïve coöperate touche
    TikTok Zuckerberg ChatGPT
    """.split(),  # noqa: SIM905
)
def test_a_new_word_made_of_known_ones_and_a_household_name_are_known(word):
    assert status(word) == "valid"


def test_a_sure_trail_outweighs_a_loose_one_to_the_same_ancestor():
    assert "invalid part_of_card" in findings("nurse", "NURSERY NURSING")
    assert "invalid part_of_card" in findings("nurse", "NURSING NURSERY")


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        dragonslayer/DRAGON dragonslayers/SLAY nonpenguin/PENGUIN penguinish/PENGUIN
        zorbs/ZORB zorbing/ZORB zorb/ZORBS cat2/CAT big.dog/DOGS packrats/RAT sciencefiction/SCIENCE
        """
    ),
)
def test_an_unknown_word_is_taken_apart_by_the_same_rules(word, card):
    assert status(word, card) == "invalid"


@pytest.mark.parametrize(
    ("word", "card"),
    pairs("dragon/DRAGONZORD zorbish/ZORB penguinology/PENGUIN elkish/ELK elkhat/HAT zorber/ZORB"),
)
def test_a_weak_guess_at_an_unknown_word_is_only_a_doubt(word, card):
    assert status(word, card) == "doubtful"
    assert "doubtful possible_relative" in findings(word, card)


@pytest.mark.parametrize(("word", "card"), pairs("zorbss/ZORB rezzq/ZZQ zorbship/SHIP xers/X"))
def test_an_unknown_word_is_not_cut_where_english_would_not_join_it(word, card):
    assert set(findings(word, card)) - {"doubtful look_alike"} == {"doubtful unknown_word"}


@pytest.mark.parametrize(
    ("word", "card"),
    pairs(
        """
        pika/PIKACHU Pikachu/PIKA pika/PIKACHU_PLUSH hog/HOGWARTS lax/SNORLAX ten/TENTACOOL
        spider/SPID spider/IDER
        """
    ),
)
def test_an_end_of_a_word_that_the_lexicon_cannot_take_apart_is_doubtful(word, card):
    (finding,) = verdict(word, "TREE", card).findings
    assert (finding.status, finding.code, finding.card) == ("doubtful", "look_alike", card)
    assert cr.related_cards([word, card]) == ()

    view = cr.new_game(board=cr.generate_board(include=[card], seed=1)).view()
    assert view.check_clue(word).status == "doubtful"
    assert view.legal_clues(cr.Vocabulary([word])) == (word,)


def test_a_listed_word_is_no_easier_to_take_apart():
    assert findings("zorbcat", "CAT", known_words=["zorbcat"]) == ["doubtful look_alike"]


@pytest.mark.parametrize(("word", "card"), pairs("pi/PIKACHU nor/SNORLAX ice/SNORLAX_POLICE"))
def test_two_letters_the_middle_or_the_end_of_a_known_word_is_there_by_chance(word, card):
    assert findings(word, card) == []


@pytest.mark.parametrize("word", ["zorb", "dragonslayer", "R2D2", "火山", "🐱", "∞", "cat" * 20])
def test_an_unknown_word_is_doubtful(word):
    assert findings(word, "TREE") == ["doubtful unknown_word"]


@pytest.mark.parametrize("word", ["queen's", "Tokyo's", "Gandalfs", "1980's", "21st"])
def test_the_possessive_or_plural_of_a_known_word_is_known(word):
    assert status(word) == "valid"


@pytest.mark.parametrize(
    ("word", "card"), pairs("火/火 🐱/🐱 007/007 ＣＡＴ/cat c.a.t/CAT ice-cream/ICE_CREAM")
)
def test_any_script_can_be_a_card_in_an_english_game(word, card):
    assert "invalid same_word" in findings(word, "TREE", card)
    assert status("ocean", card) == "valid"


def test_a_hyphen_does_not_hide_a_card():
    assert findings("re-sign", "SIGN") == ["invalid holds_card"]


def test_without_cards_the_other_checks_still_apply():
    assert [status(word) for word in ("ocean", "zorb", "CIA")] == ["valid", "doubtful", "invalid"]


@pytest.mark.parametrize("language", ["en-GB", "EN_us"])
def test_every_region_has_the_lexicon(language):
    assert status("mice", "MOUSE", language=language) == "invalid"


def test_no_word_of_the_built_in_deck_is_a_form_or_a_part_of_another():
    for word in cr.builtin_deck():
        findings = cr.check_clue(word, cr.builtin_deck()).findings
        assert [f.card for f in findings if f.status == "invalid"] == [word]
        assert all(f.card for f in findings), f"{word} is not a plain word"
