import csv
import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr

WORDS = ("apple", "ice cream", "café", "o'clock", "007", "c#", "new york", "tree")
LINES = "\n".join(WORDS)


def each(template, first=1):
    return "".join(template.format(n=n, w=w) + "\n" for n, w in enumerate(WORDS, first))


def words(text, **options):
    return cr.parse_deck(text, on_warning=lambda doubt: None, **options).words


def refusal(text, **options):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_deck(text, **options)
    return caught.value


SAME_DECK = [
    *(mark.join(WORDS) for mark in ["\n", "\r\n", "\r", "\u2028", "\n\n", ",", ", ", " ; "]),
    *(mark.join(WORDS) for mark in ["\t", "、", "،", "|"]),
    *(each(line) for line in ["  {w}\t", "\t{w}", "{w},", "{w};;", ",{w}", "{w}  # remark"]),
    *(each(line) for line in ['"{w}"', ' "{w}" ,', "'{w}'", "“{w}”", "«{w}»", "„{w}“"]),
    *(each(line) for line in ["{n},{w}", "{n};{w}", "{n}\t{w}", "{w},{n}", "{n},\t{w}"]),
    *(each(line) for line in ["{n}. {w}", "{n}) {w}", "{n} {w}", "{n} - {w}", "- {w}", "• {w}"]),
    *(f"{header}\n{LINES}" for header in ["word", "Words", "WORD", "codename", "Name", "Wort"]),
    *(f"{title}\nword\n{LINES}" for title in ["My deck", "Animals\n", "Codenames", "my deck\n"]),
    *(f"{title}\n{LINES}" for title in ["Animals:", "My Codenames list", "my words\n"]),
    *(f"{header}\n" + each("{n},{w}") for header in ["id,word", "#,Tier", "My deck", "Nr,Tier"]),
    *(
        each(line)
        for line in ["→ {w}", "+{w}", "\uf0b7\t{w}", "- [x] {w}", "[{n}] {w}", "{n}、 {w}"]
    ),
    *(each(line) for line in ["{n}.{w}", "a) {w}", "1. {w}", "- '{w}'", "`{w}`", "{n}: **{w}**"]),
    *(f"{header}\n" + each("{w},things,{n}x") for header in ["word,b,c", "Word,Of,What"]),
    "kind_of,word,origin\n" + each("a{n},{w},b{n}"),
    "foo,word,bar\n" + each("a{n},{w},b{n}"),
    json.dumps({"tags": ["easy"], "words": WORDS}),
    f"~~~\n{LINES}\n***",
    "Report, 2024\nid,word,x\n" + each("{n},{w},things"),
    "# Pack\n\n| Animal |\n|:-:|\n" + each("| {w} |"),
    "name: garden\nwords:\n" + each("  - {w}"),
    "Garden pack\n\n" + each("{n}. {w}"),
    each("- {w}").replace("- tree", "tree"),
    json.dumps({"pack": {"cards": WORDS, "retired": []}}),
    json.dumps({"words": WORDS, "about": {"tags": ["easy"]}}),
    json.dumps([{"topic": "a", "words": WORDS[:3]}, {"topic": "b", "words": WORDS[3:]}]),
    "apple, ice cream, café,\no'clock, 007, c#,\nnew york, tree",
    "word\napple,ice cream,café,o'clock\n007,c#,new york,tree",
    "apple, ice cream, café\no'clock; 007; c#\nnew york\ttree",
    '# a "comment, with; marks\n' + LINES + "\n  #another",
    "\ufeff" + LINES + "\n\x1a",
    "My list\n" + each("{n}. {w}"),
    ",0\n" + each("{n},{w}", first=0),
    "sep=;\nid;word\n" + each("{n};{w}"),
    "My deck, second edition\nid;word\n" + each("{n};{w}"),
    "My deck,,\n,,\nid,word,category\n" + each("{n},{w},things"),
    "word;weight\n" + each("{w};0,{n}"),
    "word,note\n" + each('{w},"two\nlines"'),
    "| id | word |\n|---|---|\n" + each("| {n} | {w} |"),
    f"```text\n{LINES}\n```",
    json.dumps(WORDS),
    f"```json\n// exported\n# today\n{json.dumps(WORDS)}\n```\n",
    json.dumps({"title": "Mine", "words": WORDS}, indent=2),
    json.dumps([{"id": 1, "word": word, "kind": "noun"} for word in WORDS]),
]


@pytest.mark.parametrize("text", SAME_DECK)
def test_every_layout_gives_the_same_deck(text):
    assert words(text) == WORDS


@pytest.mark.parametrize(
    "cards",
    [
        ("apple", "word", "tree"),
        ("ICE CREAM", "APPLE", "WORD", "TREE"),
        ("apple",),
        ("7 up", "1984", "3.14"),
        ("apple", "1. FC Köln", "tree"),
        ("1", "2", "3"),
        ("'tis", "rock 'n' roll", "dogs'"),
        ('"Weird Al" Yankovic', '12" single'),
        ("Area #51", "F#"),
        ("New York", "apple", "tree"),
        ("last words", "apple", "tree"),
        ("Paris", "London", "Rome", "word", "apple", "tree"),
        ("Paris", "London", "1. FC Köln", "2. Weltkrieg", "otter"),
        ("7 up", "50 cent", "3 musketeers"),
        ("Star Wars: A New Hope", "Mercury (planet)", "E=mc2", "-ism", "import duty", "cat"),
        ("The Lord of the Rings", "Jaws", "Up"),
    ],
)
def test_cards_that_look_like_layout_stay(cards):
    assert words("\n".join(cards)) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("ice cream, new york", ("ice cream", "new york")),
        ("word, apple, 007", ("word", "apple", "007")),
        ("007, apple\n42, pear, fig", ("007", "apple", "42", "pear", "fig")),
        ("a,b,c,d\ne,f,g,h\ni,j,k,l\nm,n,o,p", tuple("abcdefghijklmnop")),
        ("a,b,c,d\nword,e,name,f\ng,h,i,j", (*"abcd", "word", "e", "name", *"fghij")),
        ("a, word, c\nd, e, f, g", ("a", "word", *"cdefg")),
        ("'tis, dogs', cat\na", ("'tis", "dogs'", "cat", "a")),
        ('"Monsters, Inc."\n"#1"\n"a ""b"""', ("Monsters, Inc.", "#1", 'a "b"')),
        ("'Monsters, Inc.', 'o'clock'", ("Monsters, Inc.", "o'clock")),
    ],
)
def test_separators_part_cards_unless_quoted(text, cards):
    assert words(text) == cards


URLS = ("https://example.org/w_9,h_9/A.png", "https://example.org/w_9,h_9/a.png")
NESTED = '{"en": {"pets": ["cat"], "food": ["pie"]}, "de": {"Tiere": ["Katze"]}}'
AMBIGUOUS = [
    ("WORD\nAPPLE\nTREE", {"header": False}, ("WORD", "APPLE", "TREE")),
    ("WORD\nAPPLE\nTREE", {"header": True}, ("APPLE", "TREE")),
    ("name\napple\ntree", {"header": False}, ("name", "apple", "tree")),
    ("ice cream\nword\ntree", {"header": False}, ("ice cream", "word", "tree")),
    ("Farm Animals\n\ncow\npig", {"header": True}, ("cow", "pig")),
    ("a,b,word,d\ne,f,g,h", {"header": False}, ("a", "b", "word", *"defgh")),
    ("Animals\nWORD\nCAT\nDOG", {"header": True}, ("CAT", "DOG")),
    ("Paris\nWORD\nCAT\nDOG", {"header": False}, ("Paris", "WORD", "CAT", "DOG")),
    ("cat,Katze\ndog,Hund", {"column": 1}, ("Katze", "Hund")),
    ("cat,Katze\ndog,Hund", {"column": "all"}, ("cat", "Katze", "dog", "Hund")),
    ("1,cat,Katze\n2,dog,Hund", {"column": "all"}, ("cat", "Katze", "dog", "Hund")),
    ("English,German\ncat,Katze\ndog,", {"column": "german"}, ("Katze",)),
    ("English,German\ncat,Katze\ndog,Hund", {"column": 0}, ("cat", "dog")),
    ("word1,word2\ncat,dog\ncow,pig", {"column": "word2"}, ("dog", "pig")),
    ("pet,food\ncat,fish\ndog,bone", {"column": 0, "header": True}, ("cat", "dog")),
    ("a,b,c,x\nd,e,f,x\ng,h,i,y\nj,k,l,y", {"column": 0}, tuple("adgj")),
    ("a\nb\nc\nd\nParis, Texas", {"separator": "\n"}, (*"abcd", "Paris, Texas")),
    ("a\nb\nc\nd\ne, f", {"separator": ","}, tuple("abcdef")),
    ("a;b;c;d;e;Paris, Texas", {"separator": ";"}, (*"abcde", "Paris, Texas")),
    ("a b c d e f", {"separator": " "}, tuple("abcdef")),
    ("\n".join(URLS), {"separator": "\n", "case_sensitive": True}, URLS),
    ("[a]\n[b]", {"separator": "\n"}, ("[a]", "[b]")),
    ('{"en": ["cat"], "de": ["Katze"]}', {"column": "de"}, ("Katze",)),
    ('{"en": ["cat"], "de": ["Katze"]}', {"column": 0}, ("cat",)),
    ('{"en": ["cat"], "de": ["Katze"]}', {"column": "all"}, ("cat", "Katze")),
    ('[{"en": "cat", "de": "Katze"}]', {"column": "de"}, ("Katze",)),
    ('{"cards": [{"en": "cat", "de": "Katze"}]}', {"column": "de"}, ("Katze",)),
    *((NESTED, {"column": column}, ("cat",)) for column in ("pets", "en.pets", 0)),
    (NESTED, {"column": "en"}, ("cat", "pie")),
    ("Animals\n- cat\n- dog\n- cow", {"header": True}, ("cat", "dog", "cow")),
    ("Paris\n- cat\n- dog\n- cow", {"header": False}, ("Paris", "cat", "dog", "cow")),
    ("id,theme\n1,space\n2,sea", {"column": "theme"}, ("space", "sea")),
    ("- cat\n- dog\n- hen\nYahoo!", {"separator": "\n"}, ("cat", "dog", "hen", "Yahoo!")),
    ("a b c\nd e f\ng h i\nj k l", {"separator": " "}, tuple("abcdefghijkl")),
]


@pytest.mark.parametrize(("text", "options", "cards"), AMBIGUOUS)
def test_an_ambiguous_list_names_the_argument_that_settles_it(text, options, cards):
    assert f"{next(iter(options))}=" in refusal(text).message
    assert words(text, **options) == cards


@pytest.mark.parametrize(
    ("text", "options", "code"),
    [
        ("", {}, "no_words"),
        ("# only a comment\n,,\n\u200b", {}, "no_words"),
        ("word", {"header": True}, "no_words"),
        ("id,word\n", {}, "no_words"),
        ('words = ["a", "b"]\nmore = ["c"]', {}, "bad_json_list"),
        *(
            (text, {}, "not_a_word_list")
            for text in (
                *("export default `cat\ndog`", "<li>cat</li>\n<li>dog</li>", "%w(\ncat\n)"),
                *("Language: English\ncat\ndog", "cat - a pet\ndog - a pet\npie - food"),
                *("cat 12\ndog 7\npie 3", "**Pets**\ncat\ndog", "-cat\ndog\npie\n=cow\nhen"),
                *("Pets\n1. cat\n2. dog\nFood\n3. pie", "('cat'),\n('dog'),"),
                *('add("cat");\nadd("dog");', "\\item cat\n\\item dog", "caf\\u00e9\ncat"),
                *("cat:Katze\ndog:Hund\nhen:Huhn", "动物：猫、狗、鸟", "cat, dog, and hen"),
                *("words:\n- cat\n- dog\nauthors:\n- sam", "1. cat\n2. dog\n3. pie\nEnjoy!"),
            )
        ),
        ("cat\ndog\npie\nTell me if you need more!", {}, "unclear_separator"),
        pytest.param(f'a,"{"x," * 70_000}"', {}, "bad_entry", id="long cell"),
        pytest.param('{"a":' * 300 + '["b"]' + "}" * 300, {}, "no_words", id="deep list"),
        ("[]", {}, "no_words"),
        ('{"a": 1}', {}, "no_words"),
        ('apple\n"pear\nfig', {}, "unclosed_quote"),
        ('"apple\npear\n12"', {}, "bad_entry"),
        ("x" * 2001, {}, "bad_entry"),
        ('["a\\u0000"]', {}, "bad_entry"),
        ("id,word\n1,Paris, Texas\n2,Rome", {}, "unclear_separator"),
        ("id,category\n1,pets\n2,food", {}, "no_such_column"),
        ('{"tags": ["easy"], "words": "cat dog"}', {}, "no_such_column"),
        ("a,b\nc,d", {"column": 2}, "no_such_column"),
        ("a,b\nc,d", {"column": "e"}, "no_such_column"),
        ("a,a\nc,d", {"column": "a"}, "several_columns"),
        ('{"a": ["b"]}', {"column": 1}, "no_such_column"),
        ('["a", "b"', {}, "bad_json_list"),
        ('{"a": ["b"], "a": ["c"]}', {}, "bad_json_list"),
        pytest.param("[" * 200_000, {}, "bad_json_list", id="deep"),
        ('["a", null]', {}, "entry_not_text"),
        pytest.param(f"[{'9' * 5000}]", {}, "entry_not_text", id="huge number"),
        ('[{"word": "a"}, "b"]', {}, "entry_not_text"),
    ],
)
def test_an_unreadable_list_is_refused_with_its_cause(text, options, code):
    assert refusal(text, **options).code == code


@pytest.mark.parametrize(
    ("piece", "times", "unit"),
    [
        *(("x", 32 * 2**20 + 1, "bytes"), (",", 4_000_001, "cells"), ("x,", 1_000_001, "words")),
        *(("x\n", 1_000_001, "words"), ("[[]],", 600_000, "words")),
    ],
)
def test_a_list_past_a_limit_is_refused(piece, times, unit):
    assert refusal(piece * times).params["unit"] == unit


@pytest.mark.parametrize(
    "options",
    [
        *({"separator": bad} for bad in ["", "a", '"', 1]),
        *({"column": bad} for bad in [-1, True, 1.0]),
        *({"encoding": bad} for bad in ["utf-9", "base64", "punycode", "a\0", "\ud800", 8]),
        {"header": "yes"},
        {"on_warning": []},
        {"language": "not a tag"},
    ],
)
def test_a_bad_argument_is_refused(options):
    with pytest.raises(cr.SetupError):
        cr.parse_deck(b"apple", **options)


def test_repeats_go_by_the_languages_casing():
    deck = cr.parse_deck("YILDIZ\nYıldız\nkas\nKAŞ\nk\xadas", language="tr")
    assert (deck.words, deck.repeats) == (("YILDIZ", "kas", "KAŞ"), ("Yıldız", "kas"))


def test_a_file_is_read_by_its_content_with_the_same_arguments(tmp_path):
    path = tmp_path / "words.json"
    path.write_bytes("a/b\nкот/Кот\nпёс/кот".encode("cp1251"))
    options = {"encoding": "cp1251", "separator": "/", "header": True, "column": 1}
    deck = cr.read_deck(path, language="ru", case_sensitive=True, **options)
    assert (deck.words, deck.language) == (("Кот", "кот"), "ru")


@pytest.mark.parametrize("name", ["missing.txt", ".", "nul\0"])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(cr.DecodeError, match="cannot read"):
        cr.read_deck(str(tmp_path / name))


@pytest.mark.parametrize("path", [0, None, b"apple"])
def test_what_is_no_path_is_refused(path):
    with pytest.raises(cr.SetupError, match="must be a path"):
        cr.read_deck(path)


@given(
    st.lists(st.text("ab ,;#\"'", max_size=6).map("x{}".format), min_size=2, max_size=6),
    st.sampled_from(",;\t"),
)
def test_whatever_the_csv_module_quotes_comes_back(cards, delimiter):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([("id", "word"), *enumerate(cards)])
    assert words(file.getvalue()) == cr.Deck(cards).words


@pytest.mark.parametrize(
    ("name", "language", "entries", "different"),
    [
        ("en_array.json", "en", 980, 978),
        ("fa.txt", "fa", 469, 464),
        ("ja_crlf.txt", "ja", 250, 249),
    ],
)
def test_real_lists_give_their_true_counts(outside_data, name, language, entries, different):
    deck = cr.read_deck(outside_data / "wordlists" / name, language=language)
    assert (len(deck.words), len(deck.repeats)) == (different, entries - different)


@pytest.mark.parametrize("card", ["word{}", "WORD{}", "Wort {}", "card_{}", "id{}", "{} words"])
@pytest.mark.parametrize("layout", ["{}\n", "{},", "word\n{}\n"])
def test_numbered_cards_are_not_taken_for_a_header(card, layout):
    cards = tuple(map(card.format, range(10, 35)))
    head, _, tail = layout.partition("{}")
    assert words(head + tail.join(cards)) == cards


def test_numbered_names_head_a_table_only_if_the_cards_are_not_numbered_too():
    assert words("word1,word2\nant,bee\ncat,dog", column=1) == ("bee", "dog")
    assert words("word1,word2\nword3,word4", column=1) == ("word2", "word4")


def test_the_headings_of_sections_are_no_cards():
    assert words("Animals:\n- cat\n- dog\n\nFood:\n- pie\n- (:") == ("cat", "dog", "pie", "(:")


@pytest.mark.parametrize("cards", [("1.jpg", "2.jpg", "3.png"), ("1.a1.jpg", "2.b2.jpg")])
def test_numbered_file_names_stay_whole(cards):
    assert words("\n".join(cards), case_sensitive=True) == cards


def test_a_row_that_starts_the_numbering_is_a_card():
    assert words("1,CARD\n2,APPLE\n3,BANK") == ("CARD", "APPLE", "BANK")


def test_a_million_commas_need_not_be_a_million_words():
    assert words("cat,\n# " + "," * 2_000_000 + "\ndog,") == ("cat", "dog")


def test_the_paths_of_pictures_keep_the_start_that_they_share():
    paths = ("./cat.png", "./dog.png", "./pie.png")
    assert words("\n".join(paths), case_sensitive=True) == paths


def test_a_spreadsheet_is_to_be_saved_as_csv():
    message = refusal(b"PK\x03\x04\x14\0\x06\0xl/workbook.xml").message
    assert "CSV" in message
    assert "encoding=" not in message


def test_the_card_word_may_follow_the_header():
    assert words("word\nword\napple") == ("word", "apple")
    assert words("Codename\nWord\nApple") == ("Word", "Apple")


def test_a_list_may_wrap_at_three_words_a_line():
    assert words("a,b,c\nd,e,f\ng,h,i\nj,k,l") == tuple("abcdefghijkl")


LISTS = json.loads(Path(__file__).with_name("lists.json").read_text("utf-8"))


@pytest.mark.parametrize("case", LISTS, ids=lambda case: case["name"])
def test_a_list_gives_its_cards_or_is_refused(case):
    with suppress(cr.DecodeError if case["may_refuse"] else ()):
        assert words(case["text"]) == tuple(case["cards"])
