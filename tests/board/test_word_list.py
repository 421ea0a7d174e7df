"""A word list gives the right cards, or a refusal whose advice gives them."""

import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from codenames_rules.languages import languages_with, read_table
from tests.board.reading import LINES, REST, TOP, WORDS, cases, each, halves, refusal, words


@pytest.mark.parametrize("case", cases("word_lists.json"))
def test_a_list_of_the_table_gives_its_cards_or_its_refusal(case):
    """A row with both may be read some day, and must then give those cards."""
    data = case["text"] if "text" in case else case["bytes"].encode("latin-1")
    if "refused" in case:
        assert refusal(data, **case.get("options", {})).code == case["refused"]
    else:
        assert words(data, **case.get("options", {})) == tuple(case["cards"])


@pytest.mark.parametrize("case", cases("lists.json"), ids=lambda case: case["name"])
def test_a_list_as_people_save_it_gives_its_cards_or_is_refused(case):
    with suppress(cr.DecodeError if case["may_refuse"] else ()):
        assert words(case["text"], language=case.get("language")) == tuple(case["cards"])


@pytest.mark.parametrize(
    "text",
    [
        f"Garden pack\n\nWord\n{LINES}",
        f"Word\n{TOP}\nWord\n{REST}",
        f"word\n{TOP}\n\nword\n{REST}",
        f"{TOP}\n\f{REST}",
        f"{LINES}\no'clock",
        f"Garden pack\nWord\n{TOP}\nGarden pack\nWord\n{REST}",
        "Wild,\nWord,Level\n{},\nTame,\nWord,Level\n{}".format(*halves("{w},x")),
        "Exported,2024-05-01\nBy,Sam\n\nword,count\n" + each("{w},2"),
        "Word,Level\n{}WORD,LEVEL\n{}".format(*halves("{w},1")),
        "Word,Count\n" + each("{w},2") + "Yhteensä,16",
        "Count;Word\n" + each("0,5;{w}") + ";\n4;Total",
        "Word,Count\n{}Subtotal,8\n{}Subtotal,8".format(*halves("{w},2")),
        "Word,Count\n{}Subtotal,8\n{}Subtotal,8\nTotal,16".format(*halves("{w},2")),
        "Word,Count\n" + each("{w},500") + 'All,"4,000"',
        "Word;Price\n" + each("{w};500 €") + "Total;4.000 €",
        "|Word|Votes|\n|-|-|\n" + each("|{w}|2|") + "|**Total**|**16**|",
        f"{TOP}\n---\n{REST}",
        each("{w}\n-----"),
        f"Animals\nWords:\n{LINES}",
        "word,count\nTotal,16\n" + each("{w},2"),
        "word,count\n" + each("{w},20") + "overall,160",
        "word,count\n" + each("{w},2", WORDS[:-1]) + "café,None",
        "word\n{}\nword\n{}".format(TOP, REST.replace("\nwalnut", "\nword\nwalnut")),
        "word,count\n" + each("{w},1.5E+03") + "Total,12000",
        "Word,Share\n" + each("{w},12.5%") + "Total,100%",
        "Word,Count\n{}Total,8\n{}".format(*halves("{w},2")),
        "Word,Used\n" + each("{w},0", WORDS[:-3]) + "pebble,1\nwalnut,1\ncafé,2",
        "Word,Level\n" + each("{w},1", WORDS[:-2]) + "walnut,n/a\ncafé,6",
        "Group\tWord\tLevel\nwild{}tame{}".format(*halves("\t{w}\t1")),
        each("[x] {w}", WORDS[:1]) + each("[ ] {w}", WORDS[1:]),
        each("☑ {w}", WORDS[:1]) + each("☐ {w}", WORDS[1:]),
        each("#ff000{n},{w}"),
        "Tag,Word\n" + each("#my tag,{w}"),
        "# by me, Sam\nNr;Word\n# animals\n{}# {}".format(*halves("{n};{w}")),
        "Term\tDefinition\n" + each("{w}\ta thing, number {n}"),
        "Word\tNotes\n{}{}".format(each("{w}\t", WORDS[:4]), each("{w}\told, rare", WORDS[4:])),
        "Word,2023,2024\n" + each("{w},1,0"),
        ",Thing\n" + each("{n},{w}"),
        "o\t" + "\no\t".join(WORDS),
        "id,word\n" + each("{n},{w}", WORDS[:-1]) + '"café"',
        "Sure, here are your words:\n\n**Nature**\n{}\nTools\n{}\nTell me if you need more!".format(
            *halves("{n}. *{w}*")
        ),
        "| Thing |\n|:-:|\n" + each("| **{w}** |"),
    ],
)
def test_a_layout_that_settles_the_cards_is_read(text):
    assert words(text) == WORDS


@pytest.mark.parametrize("place", [0, 4, 8])
@pytest.mark.parametrize(
    "card",
    [
        *("Paris", "New York", "NASA", "Rio de Janeiro", "The Lord of the Rings", "piece of cake"),
        *("Area 51", "R2-D2", "007", "1984", "AC/DC", "C#", "Yahoo!", "Mission: Impossible"),
        *("N64", "P2P", "PG-13", "50p", "Easy Rider", "medium rare", "medium"),
    ],
)
def test_one_phrase_or_name_is_an_ordinary_card(card, place):
    cards = (*WORDS[:place], card, *WORDS[place:])
    for text in "\n".join(cards), ", ".join(cards), "word,level\n" + each("{w},1", cards):
        assert words(text) == cards


@pytest.mark.parametrize("language", ["en", *languages_with("deck.txt")])
def test_a_built_in_deck_is_an_ordinary_list(language):
    cards = cr.builtin_deck(language).words
    assert words("\n".join(cards)) == words("\n".join(cards), language=language) == cards


@pytest.mark.parametrize("first", [0, 1])
def test_a_running_number_is_no_total(first):
    cards = (*WORDS[: 3 - first], "sum", *WORDS[3 - first :])
    assert words("id,word\n" + "".join(f"{n},{w}\n" for n, w in enumerate(cards, first))) == cards


def test_a_last_card_whose_count_follows_from_the_others_is_not_dropped():
    counts = zip((*WORDS, "hen"), (1, 1, 2, 4, 8, 16, 32, 64, 128), strict=True)
    error = refusal("word,count\n" + "".join(f"{word},{n}\n" for word, n in counts))
    assert (error.code, error.params["entry"]) == ("odd_entry", "hen")


@pytest.mark.parametrize("mark", ["*", " ✓"])
def test_marks_after_some_cards_are_refused(mark):
    error = refusal(f"{LINES}\nhen{mark}\ncow{mark}")
    assert (error.code, error.params["entry"]) == ("not_a_word_list", f"hen{mark}")


def test_quoted_cells_keep_their_rows_where_separators_overlap():
    text = 'hen - - "a b"\n"ice cream" - c\ncow - d'
    assert words(text, separator=" - ", column=0) == ("hen", "ice cream", "cow")


def test_lines_are_counted_through_a_quoted_cell():
    error = refusal('word,note\nhen,"two\nlines\n"\ncow,x\n"pig,y')
    assert (error.code, error.params["line_number"]) == ("unclosed_quote", 6)


def test_a_known_subject_below_the_only_blank_line_may_be_a_heading():
    assert refusal(f"{TOP}\n\nweather\n{REST}".title()).params["entry"] == "Weather"


def test_beside_one_likely_heading_the_heads_of_the_other_groups_are_named():
    text = f"Word\nFrom Sam\n{TOP.title()}\n\nHard ones\n{REST.title()}"
    params = refusal(text).params
    assert (params["entry"], params["line_numbers"]) == ("Hard ones", ("8", "2"))


@pytest.mark.parametrize("first", ["otter,hen,cow", "Otter,Hen,Cow"])
def test_header_never_drops_a_row_of_cards_with_the_title_above_it(first):
    text = f"Garden pack\n{first}\nowl,elk,ant\npig,bee,fox\nrat,cat,yak"
    options = {"column": "all", "header": True if first.islower() else None}
    assert refusal(text, **options).params["entry"] == "Garden pack"


@pytest.mark.parametrize(
    "text",
    [
        "Garden pack\n" + each("{n},{w}"),
        *(f"Garden pack:\n{top}{LINES}" for top in ("", "word\n")),
    ],
)
def test_header_drops_no_card_below_a_title_that_goes_anyway(text):
    assert words(text, header=True) == WORDS


@pytest.mark.parametrize("between", ["", "Wild:\n"])
def test_a_few_known_words_make_no_header_of_a_long_row(between):
    text = f"hen,card,cow,table,owl,elk\n{between}ant,pig,bee,fox,rat,yak"
    assert refusal(text, column="all").code == "unclear_header"


@pytest.mark.parametrize("first", ["card", "word"])
def test_a_first_card_with_its_count_is_never_dropped_as_a_header(first):
    text = each("{w},2", (first, *WORDS))
    assert refusal(text).code == "unclear_header"
    assert words(text, header=False) == (first, *WORDS)


def test_a_joiner_is_part_of_a_persian_card():
    assert words("کتاب\u200cخانه\nسیب") == ("کتاب\u200cخانه", "سیب")


def test_one_entry_in_emphasis_is_refused():
    assert refusal(f"{TOP}\n_tame_\n{REST}").code == "not_a_word_list"


def test_names_among_many_words_are_cards_though_some_are_like_headings():
    names = ("Aachen", "Andes", "Christmas", "Lima", "Oslo", "Peru", "Tonga")
    cards = tuple(sorted((*names, *map(str.lower, cr.builtin_deck().words[:60])), key=str.lower))
    assert words("\n".join(cards)) == cards


def test_the_card_word_may_stand_in_a_sorted_list_under_that_header():
    assert words("word\napple\nwolf\nword\nworm") == ("apple", "wolf", "word", "worm")


@pytest.mark.parametrize(
    "title",
    [
        *("Unit 4 vocabulary", "Party words", "Gadgets", "KITCHENWARE", "Road trip", "Kitchen"),
        *(
            "Set A",
            *("0", "Unnamed: 0", "x", "V1", "card_name", "Last updated 3 May"),
            "by Sam",
            "Round 2",
            "Reunion 2024",
            "Here they are!",
            "Lernwörter",
            "suchbegriff",
            "聚会词库",
            "stuff to play\n",
        ),
    ],
)
def test_a_first_line_that_may_be_a_title_is_a_question_for_header(title):
    text, line = f"\n{title}\n{LINES}", title.strip()
    error = refusal(text)
    assert (error.code, error.params) == ("unclear_header", {"line": line, "line_number": 2})
    assert words(text, header=True) == WORDS
    assert words(text, header=False) == (line, *WORDS)


@pytest.mark.parametrize(
    ("text", "strays", "options"),
    [
        *((f"{LINES}\n{end}", [end], {}) for end in ("Total", "8 words", "8", "Have fun!")),
        (f"{LINES}\n\nthanks all", ["thanks all"], {}),
        (f"{TOP}\n1\n{REST}\n2", ["1", "2"], {}),
        *((f"{LINES}\n{end}", [end], {}) for end in ("n=8", "EOF", "pg 1", "p. 1")),
        (f"easy\n{TOP}\nmedium\n{REST}", ["easy", "medium"], {}),
        (f"easy\n{TOP}\nhard\n{REST}", ["hard"], {"header": True}),
        (f"{TOP}\nour club 17\n{REST}\n18 our club", ["our club 17", "18 our club"], {}),
        (f"{TOP}\nlist.odt\n{REST}\nlist.odt", ["list.odt"] * 2, {}),
        (f"a club\n{TOP}\na club\n{REST}\na club", ["a club"] * 3, {}),
        (f"N-Z\n{TOP}\nK–M\n{REST}", ["N-Z", "K–M"], {}),
        ("word,level\nfill in,pick one\n" + each("{w},x"), ["fill in"], {}),
        (f"{TOP}\n7/9\n{REST}\n8/9", ["7/9", "8/9"], {}),
        (f"{TOP}\nSivu 1\n{REST}\nSivu 2", ["Sivu 1", "Sivu 2"], {}),
        (f"{TOP}\nour club\n\f{REST}\nour club\n\f", ["our club"] * 2, {}),
        (f"{TOP}\n\nAround the house\n{REST}", ["Around the house"], {}),
        (f"{TOP}\nTOOLS\n{REST}", ["TOOLS"], {}),
        (f"{TOP}\ntame\n====\n{REST}", ["tame"], {}),
        (f"wild\n---\n{TOP}\ntame\n---\n{REST}", ["wild", "tame"], {}),
        (f"{TOP}\niv\n\f{REST}\nv", ["iv", "v"], {}),
        (f"Wild\n{TOP}\n\nTame\n{REST}", ["Wild", "Tame"], {}),
        (f"O\notter\n{LINES[6:-12]}\nW\nwalnut\ncafé", ["O", "W"], {}),
        (f"NATURE\n{TOP}\nTOWN\n{REST}", ["TOWN"], {"header": True}),
        (f"🐾 wild\n{TOP}\n🐾 tame\n{REST}", ["🐾 tame"], {"header": True}),
        (f"Quiz Night\nwith sam\n\n{LINES}", ["with sam"], {"header": True}),
        (f"word\n{TOP}\nword\n{REST}", ["word"], {}),
        ("- wild\n{}- tame\n{}".format(*halves("  - {w}")), ["wild", "tame"], {}),
        ("{}wild\n{}".format(*halves("- {w}")), ["wild"], {}),
        ("word,kind,n\nwild,,\n{}tame,,\n{}".format(*halves("{w},x,1")), ["wild", "tame"], {}),
        ("word,count\n" + each("{w},2") + "Total,17", ["Total"], {}),
        ("word,count\n" + each("{w},2") + "overall,16", ["overall"], {}),
        ("word,count\nTotal,17\n" + each("{w},2"), ["Total"], {}),
        ("word,count\n" + each("{w},2") + "total,16\nmean,2\nmax,2", ["mean", "max"], {}),
        ("word,count\n" + each("{w},{n}") + "mean,4.5", ["mean"], {}),
        ("word,count\nstring,integer\n" + each("{w},2"), ["string"], {}),
        ("id,word\n,wild\n{},tame\n{}".format(*halves("{n},{w}")), ["wild", "tame"], {}),
        ("word,kind\n{},\ntame,\n{}".format(*halves("{w},x")), ["tame"], {}),
        (f"I\n{TOP}\nII\n{REST}", ["I", "II"], {}),
        (f"from sam\n{LINES}\nfrom jo", ["from sam", "from jo"], {}),
        (f"第一组\n{TOP}\n第二组\n{REST}", ["第一组", "第二组"], {}),
        (f"{TOP}\np. 4\n{REST}\np. 5", ["p. 4", "p. 5"], {}),
        (f"our club\nsam lee\nin june\n\n{LINES}", ["our club", "sam lee", "in june"], {}),
        (f"{LINES}\n\nhave fun\nlove sam", ["have fun", "love sam"], {}),
        ("word,count\n{}Total,7\n{}".format(*halves("{w},2")), ["Total"], {}),
        ("word,count\n{}wild total,8\n{}".format(*halves("{w},2")), ["wild total"], {}),
        ("word,n\nwild,\n{},\ntame,\n{}".format(*halves("{w},1")), ["wild", "tame"], {}),
        (f"{TOP}\nSubtotal\n{REST}", ["Subtotal"], {}),
        (f"animals\n{TOP}\nplaces\n{REST}", ["places"], {"header": True}),
        (f"Quiz night\nslovo\n{LINES}", ["slovo"], {"header": True}),
        (
            f"Wild\n{TOP}\n\nTame\nmeadow\npebble\n\nother\nwalnut\ncafé",
            ["Wild", "Tame", "other"],
            {},
        ),
        ("id,word\n" + each("{n},{w}") + "apple", ["apple"], {}),
        ("wild\n" + each("{w},{n}"), ["wild"], {}),
        (f"{LINES}\nThanks!", ["Thanks!"], {}),
        (f"Word\nOutdoors\n{TOP}\n\nFrom Sam\n{REST}", ["Outdoors", "From Sam"], {}),
        (f"Word\nOutdoors\n{LINES}\nKitchen\n{LINES}", ["Outdoors", "Kitchen"], {}),
        (
            f"Wild\n{LINES}\nTame\n{LINES}\nOutdoors\n{LINES}",
            ["Tame", "Outdoors"],
            {"header": True},
        ),
        (f"Quiz\nPlease add your own!\n{LINES}", ["Please add your own!"], {"header": True}),
        ("word,n\nwild,\n{}tame,\n{}".format(*halves("{w},1")), ["wild", "tame"], {}),
    ],
)
def test_an_odd_entry_is_quoted_with_its_lines_and_either_edit_settles_it(text, strays, options):
    error, lines = refusal(text, **options), text.split("\n")
    assert (error.code, error.params["entry"]) == ("odd_entry", strays[0])
    odd = dict(zip(map(int, error.params["line_numbers"]), strays, strict=True))
    assert error.params["line_number"] == min(odd)
    rest = (line for number, line in enumerate(lines, 1) if number not in odd)
    assert words("\n".join(rest), **options) == WORDS
    for number, stray in odd.items():
        lines[number - 1] = lines[number - 1].replace(stray, f'"{stray}"')
    assert set(words("\n".join(lines), **options)) == {*WORDS, *strays}


@pytest.mark.parametrize(
    ("template", "entry"),
    [
        ("Friday, 3 May\n{}", "3 May"),
        ("{}\n\nThanks, Sam", "Thanks"),
        ("Here, take these\n\n{}\n\nHave fun, Sam", "take these"),
    ],
)
def test_a_title_or_a_sign_off_with_a_comma_is_not_dealt(template, entry):
    error = refusal(template.format(", ".join(WORDS)))
    assert (error.code, error.params["entry"]) == ("odd_entry", entry)


@pytest.mark.parametrize("rule", ["---", "------"])
def test_a_rule_that_ends_a_group_underlines_no_card(rule):
    cards = ("hen", "cow", "violin", "elk", "owl", "pig", "otter", "meadow")
    assert words("{}\n{}\n{}\n{r}\n{}\n{}\n{}\n{r}\n{}\n{}".format(*cards, r=rule)) == cards


def test_a_good_card_is_no_heading_below_a_known_subject():
    assert words(f"Halloween\n{TOP}\npack\n{REST}", header=True) == (*WORDS[:4], "pack", *WORDS[4:])


@pytest.mark.parametrize(
    "cards",
    [
        ("on ice", "cold feet", "big fish", "red tape", "hot air", "on edge", "old hat", "sly fox"),
        ("icon", "idea", "ii", "iii", "inch", "iv", "ivy"),
    ],
)
def test_cards_that_are_alike_are_no_series_of_headings(cards):
    assert words("\n".join(cards)) == cards


def test_a_name_is_a_card_below_a_header_whatever_the_case_of_the_title():
    assert words(f"GARDEN\n\nword\n{TOP}\nNASA\n{REST}") == (*WORDS[:4], "NASA", *WORDS[4:])


def test_a_short_last_line_of_a_list_that_wraps_holds_cards():
    assert words(", ".join(WORDS) + "\nhot dog, hen") == (*WORDS, "hot dog", "hen")


def test_the_first_card_below_a_title_and_a_blank_line_is_not_in_doubt():
    text = f"Party words\n\n{LINES.title()}"
    assert refusal(text).code == "unclear_header"
    assert words(text, header=True) == tuple(map(str.title, WORDS))


def test_header_drops_no_card_below_a_comment_that_may_be_the_title():
    assert refusal(f"# Garden\n{LINES}", header=True).params["entry"] == "otter"
    assert words(f'# Garden\n"otter"\n{LINES[6:]}', header=True) == WORDS
    assert words(f"# Garden\nThings\n{LINES}", header=True) == WORDS


@pytest.mark.parametrize("quotes", ['""', '"""'])
def test_more_quotes_keep_a_card_where_every_cell_has_them(quotes):
    text = each('"{w}"')
    assert refusal(text + '"Total"').code == "odd_entry"
    assert words(f"{text}{quotes}Total{quotes}") == (*WORDS, "Total")


@pytest.mark.parametrize("separator", [" - ", " / ", " = ", ":", " → "])
def test_cards_with_notes_are_read_once_the_separator_is_given(separator):
    cards = (*WORDS, "x-ray")
    text = each("{n}. **{w}**" + separator + "note{n}", cards)
    assert refusal(text).code == "not_a_word_list"
    assert words(text, separator=separator, column=0) == cards


@pytest.mark.parametrize("separator", [" ", " - ", "/", "•"])
def test_the_separator_that_a_refusal_names_gives_the_cards(separator):
    cards = tuple(filter(str.isalpha, WORDS))
    error = refusal(separator.join(cards))
    assert (error.code, error.params["separator"]) == ("unclear_separator", separator)
    assert words(separator.join(cards), separator=separator) == cards


def test_columns_with_no_known_header_are_named_with_their_positions():
    text = each("{n},{w},x{n},y{n}")
    error = refusal(text)
    assert error.params == {"columns": ("otter", "x1", "y1"), "positions": ("1", "2", "3")}
    assert words(text, column=1) == WORDS


@pytest.mark.parametrize(("first", "column"), [("Deutsch,Anders", 0), ("Anders,My picks", 1)])
def test_the_first_cell_of_a_chosen_column_may_be_its_header(first, column):
    cards = tuple(map(str.upper, WORDS))
    text = f"{first}\n" + each("x{w},{w}" if column else "{w},x{w}", cards)
    assert refusal(text, column=column).params["line"] == first.split(",")[column]
    assert words(text, column=column, header=True) == cards
    assert words(text, column=column, header=False) == (first.split(",")[column], *cards)


@pytest.mark.parametrize("title", ["draft\n", "draft\n====="])
def test_a_title_is_a_question_even_if_each_line_is_a_card(title):
    text = f"{title}\n{LINES}\nPage 1"
    assert refusal(text, separator="\n").code == "unclear_header"
    assert words(text, separator="\n", header=True) == (*WORDS, "Page 1")


def test_a_first_row_that_stands_out_may_be_a_header():
    text = "Wild,Tame\n" + "".join(
        f"{a},{b}\n" for a, b in zip(WORDS[::2], WORDS[1::2], strict=True)
    )
    assert refusal(text, column="all").code == "unclear_header"
    assert words(text, column="all", header=True) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "a = ['hen', 'cow']\nb = ['pie', 'bun']",
        "import random\n\ndef pick(words, n):\n    return random.sample(words, n)",
        'words.add("hen");\nwords.add("cow");',
        "INSERT INTO words (id, word) VALUES\n(1, 'hen'),\n(2, 'cow');",
        "enum Word {\n  Hen,\n  Cow\n}",
        'WORDS = """\nhen\ncow\n"""',
    ],
)
def test_source_code_is_refused_as_that(text):
    error = refusal(text)
    assert (error.code, "source code" in error.message) == ("not_a_word_list", True)
    assert error.params["entry"] == text.split("\n")[error.params["line_number"] - 1]


@pytest.mark.parametrize("language", languages_with("headers.toml"))
def test_each_language_has_its_headers_and_totals(language):
    table = read_table(language, "headers.toml")
    for header in table["headers"]:
        if header not in table.get("homographs", ()):
            assert words(f"{header}\n{LINES}", language=language) == WORDS
        text = f"{table['notes'][0]};{header};n\n{each('x;{w};2')};{table['totals'][0]};16"
        assert words(text.upper(), language=language) == tuple(map(str.upper, WORDS))


@pytest.mark.parametrize("first", ["wort", "mot"])
def test_another_languages_header_may_be_a_card_among_english_ones(first):
    cards = (first, "hops", "malt", "yeast")
    assert refusal("\n".join(cards)).code == "unclear_header"
    assert words("\n".join(cards), header=False) == cards


@pytest.mark.parametrize(
    ("text", "language"),
    [("Wort Hund Katze Maus", None), ("mot hérisson blaireau", None), ("mot chat pain", "fr")],
)
def test_another_languages_header_is_dropped_above_its_cards(text, language):
    assert words(text.replace(" ", "\n"), language=language) == tuple(text.split()[1:])


def test_a_header_in_capitals_is_dropped_if_it_begins_every_group():
    assert words(f"word\n{TOP}\n\nword\n{REST}".upper()) == tuple(map(str.upper, WORDS))


@pytest.mark.parametrize("periods", ["2023,2024", "2024-01,2024-02", "1/5/24,2/5/24"])
def test_years_or_dates_may_head_the_counts(periods):
    text = f"produce,{periods}\n" + each("{w},{n},7")
    assert refusal(text).code == "unclear_header"
    assert words(text, header=True) == WORDS


def test_a_card_with_an_empty_cell_is_no_title_of_a_repeated_header():
    text = "Garden pack,\nWord,Level\n{}hen,\nWord,Level\n{}".format(*halves("{w},x"))
    assert words(text) == (*WORDS[:4], "hen", *WORDS[4:])


def test_a_line_above_the_first_heading_may_be_a_title():
    text = f"draft\nWild:\n{TOP}\nTame:\n{REST}"
    assert refusal(text).params == {"line": "draft", "line_number": 1}
    assert (words(text, header=True), words(text, header=False)) == (WORDS, ("draft", *WORDS))


def test_emphasis_around_nothing_is_refused():
    assert refusal("* *").code == "not_a_word_list"


@given(
    st.lists(st.text("ab ,;#\"'", max_size=6).map("x{}".format), min_size=2, max_size=6),
    st.sampled_from(",;\t"),
)
def test_whatever_the_csv_module_quotes_comes_back(cards, delimiter):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([("id", "word"), *enumerate(cards)])
    assert words(file.getvalue()) == cr.Deck(cards).words


def test_numbers_that_alone_tell_the_cards_apart_are_no_markers():
    assert words("1.jpg\n2.jpg\n3.jpg") == ("1.jpg", "2.jpg", "3.jpg")


def test_circled_numbers_need_no_space_before_their_cards():
    assert cr.parse_deck("①犬\n②猫\n③鳥").words == ("犬", "猫", "鳥")


def test_notes_are_refused_in_a_script_whose_words_end_in_marks():
    text = "राजा (king)\nसेब\nतारा (star)\nपुल\nरेल\nबाघ"
    assert refusal(text).params["entry"] == "राजा (king)"
