import pytest

import codenames_rules as cr

RETYPED = ["ocean", "OCEAN", " Ocean! ", "ｏｃｅａｎ", "oc\u200bean", "o.c.e.a.n", "oce-an"]


def codes(word, rule, **options):
    verdict = cr.check_clue(word, house_rules=cr.HouseRules(extra=(rule,)), **options)
    return {finding.code for finding in verdict.findings if finding.status == "invalid"}


@pytest.mark.parametrize("word", RETYPED)
def test_a_clue_cannot_be_repeated_however_it_is_typed(word):
    assert "repeated_clue" in codes(word, cr.NoRepeatedClue(), earlier_clues=["tree", "Ocean"])


def test_a_new_clue_is_no_repeat():
    assert not codes("ocean", cr.NoRepeatedClue(), earlier_clues=["tree", "oceans"])


def test_a_repeat_is_found_anywhere_in_a_long_game():
    earlier = [f"Word{number}" for number in range(150)]
    repeated = [
        number
        for number in range(160)
        if codes(f"word{number}", cr.NoRepeatedClue(), earlier_clues=earlier)
    ]
    assert repeated == list(range(150))


def test_a_repeat_follows_the_boards_casing():
    earlier = {"earlier_clues": ["ILIK"], "language": "tr"}
    assert codes("ılık", cr.NoRepeatedClue(), **earlier) == {"repeated_clue"}
    assert not codes("ilik", cr.NoRepeatedClue(), **earlier)
    earlier["earlier_clues"] += ["su"] * 100
    assert codes("ılık", cr.NoRepeatedClue(), **earlier) == {"repeated_clue"}


def test_a_game_refuses_the_other_teams_clue():
    rules = cr.HouseRules(extra=(cr.NoRepeatedClue(),))
    game = cr.new_game(seed=1, house_rules=rules).play(cr.Clue("zeal", 1)).play(cr.Timeout())
    with pytest.raises(cr.InvalidClueError, match="has been a clue"):
        game.play(cr.Clue("Zeal", 2))


@pytest.mark.parametrize("word", [*RETYPED, "Indian Ocean", "icecream", "ice cream van", "?"])
def test_a_banned_word_is_refused_however_it_is_typed(word):
    assert "banned_word" in codes(word, cr.BannedWords(["Ocean", "ice cream", "?"]))


@pytest.mark.parametrize("word", ["pirate", "rats", "ice"])
def test_only_whole_words_are_banned(word):
    assert not codes(word, cr.BannedWords(["rat", "ice cream"]))


def test_a_ban_follows_the_boards_casing():
    assert codes("ılık", cr.BannedWords(["ILIK"]), language="tr") == {"banned_word"}
    assert not codes("ilik", cr.BannedWords(["ILIK"]), language="tr")


def test_ban_lists_with_the_same_words_are_equal():
    assert cr.BannedWords(["b", "a ", "", "b"]) == cr.BannedWords({"a", "b"})


def test_a_lone_string_is_no_ban_list():
    with pytest.raises(cr.SetupError, match="a list of strings"):
        cr.BannedWords("ocean")


def test_both_rules_load_without_being_named_as_extensions():
    rules = cr.HouseRules(extra=(cr.NoRepeatedClue(), cr.BannedWords(["ocean"])))
    assert cr.loads(cr.dumps(rules), cr.HouseRules) == rules
