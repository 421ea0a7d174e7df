"""What a grammar switches on: attached words, other spellings, characters and unspaced text.

Each test borrows a built-in grammar, so that it decides which cards are listed.
"""

import pytest

import codenames_rules as cr
from tests.clues.judging import findings, pairs
from tests.helpers import refusal


def by_language(**texts):
    return pytest.mark.parametrize(("like", "rows"), [(k, pairs(v)) for k, v in texts.items()])


def judged(rows, tag, **rules):
    return {"".join(findings(word, card, language=tag, **rules)) for word, card in rows}


def game_with(tag, *cards, **rules):
    deck = cr.Deck([*cards, *map(str, range(100, 125 - len(cards)))], tag)
    game = cr.new_game(deck=deck, house_rules=cr.HouseRules(**rules), seed=1)
    return game.play(cr.Clue("x", 1))


ATTACHED = by_language(
    he="הבית/בית וכשבבית/בית מלכים/מלך והמלכות/מלך עוגתי/עוגה עוגות/עוגה הַסֵּפֶר/ספר",
    ar="الكتاب/كتاب وبالكتاب/كتاب للبيت/بيت كتابهم/كتاب مدرستي/مدرسة سيارات/سيارة",
    ko="사과를/사과 사과들에게는/사과 집에서/집",
    tr="evlerimizden/ev kitabı/kitap renge/renk köpeğin/köpek kapıya/kapı ev'de/ev",
    hu="almát/ALMA házakban/HÁZ kefével/KEFE busszal/BUSZ könyveinkből/KÖNYV",
    ja="お寿司/寿司 ねこたち/ネコ",
    sv="hundarnas/HUND",
    el="δρόμους/ΔΡΟΜΟΣ",
    uk="книгою/КНИГА",
)


@ATTACHED
def test_an_attached_word_or_ending_is_invalid_beside_a_listed_card(add_language, like, rows):
    tag = add_language({"deck.txt": "\n".join({card for _, card in rows})}, like=like)
    assert judged(rows, tag) == {"invalid word_form"}


@ATTACHED
def test_it_is_doubtful_beside_a_users_own_card_either_way_round(add_language, like, rows):
    tag = add_language({}, like=like)
    assert judged(rows + [row[::-1] for row in rows], tag) == {"doubtful look_alike"}


@by_language(tr="kare/kar evlar/ev", hu="házben/HÁZ", he="בהובית/בית", ko="사과를들/사과")
def test_affixes_keep_their_order_and_harmony(add_language, like, rows):
    tag = add_language({"deck.txt": "\n".join({card for _, card in rows})}, like=like)
    assert "invalid word_form" not in judged(rows, tag)


def test_a_family_overrules_the_grammar(add_language):
    files = {"deck.txt": "לב: לבבות\nשלב", "families.txt": "לב\n  unrelated: כלב"}
    tag = add_language(files, like="he")
    assert judged(pairs("הלב/לב והלבבות/לב"), tag) == {"invalid word_form"}
    assert judged(pairs("כלב/לב"), tag) == {""}
    assert judged(pairs("שלב/לב וכלב/לב"), tag) == {"doubtful look_alike"}


@by_language(
    el="μήλο/ΜΗΛΟ ΔΡΟΜΟΣ/δρόμος δρομοσ/δρόμος μαϊμού/ΜΑΪΜΟΥ",
    ja="りんご/リンゴ ﾈｺ/ねこ らーめん/ラーメン",
    ar="كِتَاب/كتاب كتاب/كِتاب اسد/أسد كـتاب/كتاب کتاب/كتاب",
    he="בַּיִת/בית ג'ירפה/ג׳ירפה",
    uk="кни́га/КНИГА",
    ru="елка/ЁЛКА",
)
def test_another_spelling_is_the_card(add_language, like, rows):
    tag = add_language({}, like=like)
    assert judged(rows, tag) == {"invalid same_word"}
    for word, card in rows:
        game = game_with(tag, card)
        assert game.play(cr.Guess(word)) == game.play(cr.Guess(card))
        assert game.view().legal_clues(cr.Vocabulary([word, "y"], tag)) == ("y",)
        assert cr.related_cards([word, card], tag) == ((word, card),)
        assert findings(word, language=tag, extra=[cr.BannedWords([card])]) == [
            "invalid banned_word"
        ]


def test_a_phrase_or_punctuation_does_not_hide_another_spelling():
    assert judged(pairs("κόκκινο_ρόδι/ΡΟΔΙ"), "el", max_words=2) == {"invalid holds_card"}
    assert judged(pairs("«ρόδι»/ΡΟΔΙ"), "el") == {"invalid same_word"}


def test_other_marks_make_another_word(add_language):
    tag = add_language({}, like="el")
    assert judged(pairs("πότε/ποτέ"), tag) == {"doubtful look_alike"}
    game = game_with(tag, "πότε", "ποτέ")
    assert game.play(cr.Guess("Πότε")) == game.play(cr.Guess(game.words.index("πότε")))
    assert refusal(game, cr.Guess("ΠΟΤΕ"))[0] == "unknown_card"
    tag = add_language({"families.txt": "НЕБО\n  unrelated: нёбо"}, like="ru")
    assert judged(pairs("нёбо/НЕБО"), tag) == {""}


def test_turkish_has_two_letters_i_which_only_a_cards_own_spellings_join(add_language):
    tag = add_language({"deck.txt": "IŞIK = isik\nKİTAP = kıtap\nSINIR"}, "gag", like="tr")
    assert judged(pairs("ışık/IŞIK isik/IŞIK KITAP/KİTAP İz/iz"), tag) == {"invalid same_word"}
    assert judged(pairs("sinir/SINIR"), tag) == {"doubtful look_alike"}


def test_a_listed_card_has_its_own_spellings(add_language):
    tag = add_language({"deck.txt": "猫 = ねこ\n花 = はな\n鼻 = はな\n龙 = 龍"}, like="ja")
    assert judged(pairs("ねこ/猫 ネコ/猫 猫/ネコ 龍/龙 はな/花"), tag) == {"invalid same_word"}
    assert judged(pairs("鼻/花 ねこ/はな"), tag) == {""}
    game = game_with(tag, "猫", "花", "鼻")
    assert game.play(cr.Guess("ネコ")) == game.play(cr.Guess("猫"))
    assert refusal(game, cr.Guess("はな"))[0] == "unknown_card"


def test_each_character_of_a_chinese_card_is_a_part(add_language):
    files = {"deck.txt": "恐龙 = 恐龍\n沙发", "families.txt": "沙发\n  unrelated: 头发"}
    tag = add_language(files, like="zh")
    assert judged(pairs("火车/火 红苹果/苹果"), tag) == {"invalid compound_of_card"}
    assert judged(pairs("火/火车 汽车/火车 龍舟/恐龙 桌布/桌子"), tag) == {"invalid part_of_card"}
    assert judged(pairs("椅子/桌子 子弹/桌子 头发/沙发"), tag) == {""}
    assert cr.related_cards(["火车", "桌子", "汽车", "椅子"], tag) == (("火车", "汽车"),)
    words = cr.Vocabulary(["汽车", "椅子"], tag)
    assert game_with(tag, "火车", "桌子").view().legal_clues(words) == ("椅子",)


def test_in_japanese_a_shared_character_is_only_doubtful(add_language):
    assert judged(pairs("火山/花火"), add_language({}, like="ja")) == {"doubtful look_alike"}


def test_a_long_clue_without_spaces_may_be_a_sentence(add_language):
    zh, ja = add_language({"deck.txt": "阿尔卑斯山"}, like="zh"), add_language({}, like="ja")
    assert findings("我的提示是水果", language=zh) == ["doubtful unknown_phrase"]
    assert findings("赤くて丸い果物", language=ja) == ["doubtful unknown_phrase"]
    assert judged(pairs("澳大利亚/1 阿尔卑斯山/1 bluetooth/1"), zh) == {""}
    assert findings("ショッピングセンター", language=ja) == []
    assert findings("又红又圆的水果", language=zh, max_words=2) == []
    assert findings("布宜诺斯艾利斯", language=zh, known_names=["布宜诺斯艾利斯"]) == []


@pytest.mark.parametrize("word", ['צה"ל', "צה״ל", "צה”ל", "צה''ל"])
def test_hebrews_abbreviation_marks_do_not_part_a_word(word):
    assert findings(word, language="he") == []
    assert "invalid holds_card" not in findings(word, "צה", language="he")
    assert findings(word, "צה״ל", language="he") == ["invalid same_word"]
