"""``to_svg``."""

import pickle
import re
from itertools import repeat
from pathlib import Path
from xml.etree import ElementTree

import pytest
import spymaster_picture
from hypothesis import given

import codenames_rules as cr
from tests.render.pictured import (
    KEY,
    WORDS,
    any_text,
    card_text,
    crowd,
    duet_game,
    small_game,
    treasure_game,
    with_note,
)

SVG = "{http://www.w3.org/2000/svg}"


def drawn(subject, **options):
    return ElementTree.fromstring(cr.to_svg(subject, **options).encode())


def labelled(root, pattern):
    groups = root.iter(SVG + "g")
    return [group for group in groups if re.match(pattern, group.get("aria-label", "\n"))]


def labels(root, pattern="."):
    return [group.get("aria-label") for group in labelled(root, pattern)]


def texts(root):
    return [text.text for text in root.iter(SVG + "text")]


def card_with(word):
    root = drawn(cr.Board([word], cr.Key(["red"])))
    return list(root.iter(SVG + "text"))


def symbol_and_colour(group):
    symbol = group.find(f"{SVG}g/*")
    return symbol.get("d") or symbol.text, group.find(SVG + "rect").get("fill")


def places(element, transforms=()):
    """Each element with a function from its own coordinates to the document's."""
    transforms = (*transforms, *re.findall(r"(\w+)\((.*?)\)", element.get("transform", "")))

    def locate(x, y):
        for name, text in reversed(transforms):
            a = [float(number) for number in text.split()]
            if name == "translate":
                x, y = x + a[0], y + a[1]
            elif name == "scale":
                x, y = x * a[0], y * a[0]
            else:
                assert (name, a[0]) == ("rotate", 180)
                x, y = 2 * a[1] - x, 2 * a[2] - y
        return round(x, 1), round(y, 1)

    yield element, locate
    for child in element:
        yield from places(child, transforms)


def boxes(root):
    """Each rectangle, as (element, left, top, right, bottom) in the document."""
    for element, locate in places(root):
        if element.tag == SVG + "rect":
            x, y, width, height = (float(element.get(n, 0)) for n in ("x", "y", "width", "height"))
            (x0, y0), (x1, y1) = locate(x, y), locate(x + width, y + height)
            yield element, min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def test_the_readmes_picture_is_what_the_code_draws():
    path = Path(__file__).parents[2] / "docs" / "images" / "spymaster.svg"
    assert path.read_text(encoding="utf-8") == spymaster_picture.draw() + "\n"


def test_a_picture_is_a_string_that_shows_itself_in_a_notebook():
    picture = cr.to_svg(KEY)
    assert isinstance(picture, str)
    assert type(picture._repr_svg_()) is str
    assert pickle.loads(pickle.dumps(picture))._repr_svg_() == picture == cr.to_svg(KEY)


def test_a_view_labels_its_state_of_play_and_each_card():
    root = drawn(small_game(cr.Clue("tree", 1), cr.Guess(0)).view(cr.Seat("blue", "spymaster")))
    assert root.get("aria-label") == root.find(SVG + "title").text == "Blue spymaster's view"
    assert labels(root) == [
        *["Turn: red", 'Clue: "tree" 1', "Guesses left: 1", "Agents left: red 1, blue 2"],
        *["Waiting for: red operative", "Cards", "ash: covered as red", "birch: red"],
        *["cedar: blue", "elm: blue", "fir: bystander", "ice cream: assassin"],
    ]
    assert texts(root)[-10:] == [*WORDS, "red", "blue", "bystander", "assassin"]


def test_a_board_hides_its_key_unless_asked():
    board, other = cr.Board(WORDS, KEY), cr.Board(WORDS, cr.Key(KEY.identities[::-1], "blue"))
    assert cr.to_svg(board) == cr.to_svg(other)
    assert labels(drawn(board)) == ["Cards", *WORDS]
    assert "ice cream: assassin" in labels(drawn(board, show_key=True))
    assert "Red starts" in texts(drawn(board, show_key=True))


def test_a_duet_board_with_its_key_shows_both_sides():
    root = drawn(duet_game().board, show_key=True)
    assert labels(root, "Side|w2:") == ["Side a", "w2: bystander", "Side b", "w2: agent"]


def test_duet_shows_marks_and_what_lies_under_a_cover():
    root = drawn(duet_game().play(cr.Guess(3)).play(cr.Guess(1)).view(cr.Seat("b", "player")))
    marked, covered = labelled(root, "w[13]:")
    assert marked.get("aria-label") == "w1: assassin, B guessed it and met a bystander"
    assert texts(marked) == ["w1", "B"]
    assert covered.get("aria-label") == "w3: assassin, covered as agent"
    assert len({path.get("d") for path in covered.iter(SVG + "path")}) == 2
    assert texts(root)[-1] == "B guessed it and met a bystander"


@pytest.mark.parametrize("first", ["red", "blue"])
def test_a_key_shows_its_starting_team_on_its_edge(first):
    (card,) = labelled(drawn(cr.Key(KEY.identities, first)), f"Key, {first} starts")
    assert symbol_and_colour(card) == symbol_and_colour(labelled(card, f"Row.*: {first}")[0])
    assert texts(card) == [f"{first.title()} starts"]
    assert labels(card)[-1] == "Row 2, column 3: assassin"


@pytest.mark.parametrize("teams", [crowd().teams, ["red", "grey", "gold", "a", "b", "agent"]])
def test_identities_differ_by_symbol_and_by_colour(teams):
    key = cr.Key([*teams, "bystander", "assassin"])
    symbols, colours = zip(*map(symbol_and_colour, labelled(drawn(key), "Row")), strict=True)
    assert len(set(symbols)) == len(set(colours)) == len(teams) + 2


def test_a_symbol_stays_the_same_from_view_to_view():
    game = treasure_game()
    covered = [
        labelled(drawn(game.view(seat)), "ash")[0] for seat in (None, game.variant.seats()[1])
    ]
    in_key = labelled(drawn(game.board.key), "Row 1, column 1: gold")
    assert len(set(map(symbol_and_colour, covered + in_key))) == 1


EVERY_KIND = {
    "view": lambda: duet_game().play(cr.Guess(1)).view(cr.Seat("b", "player")),
    "largest view": lambda: cr.new_game(crowd(), seed=1).view(cr.Seat("team 0", "spymaster")),
    "third party": lambda: with_note("long " * 500),
    "one card": lambda: cr.Board(["https://example.org/1.png"], cr.Key(["red"])),
    "tall key": lambda: cr.Key(["w" * 35] * 20, "w" * 35, grid=cr.Grid(1, 20)),
    "400 identities": lambda: cr.Key([f"n{number}" for number in range(400)]),
    "their sheet": lambda: [cr.Key([f"n{number}" for number in range(400)])],
    "revealed": lambda: duet_game().play(cr.Guess(0)).view(reveal=True),
    "deck": lambda: cr.Deck([*WORDS, "W" * 500, "אור"]),
    "mixed sheets": lambda: [KEY, duet_game().board.key] * 4,
}


@pytest.mark.parametrize("make", EVERY_KIND.values(), ids=EVERY_KIND)
def test_a_picture_stays_in_its_frame_and_refers_to_nothing(make):
    root = drawn(make())
    _, _, width, height = map(float, root.get("viewBox").split())
    for _, left, top, right, bottom in boxes(root):
        assert 0 <= left < right <= width + 0.1
        assert 0 <= top < bottom <= height + 0.1
    for element in root.iter():
        assert element.tag.removeprefix(SVG) in {
            "svg",
            "g",
            "title",
            "rect",
            "path",
            "circle",
            "text",
            "style",
        }
        assert not any(re.search("^id$|class|href|style|^on", name) for name in element.attrib)


@given(card_text, any_text)
def test_any_text_gives_well_formed_xml(word, note):
    assert texts(drawn(cr.Board([word, *WORDS[1:]], KEY)))[-5:] == list(WORDS[1:])
    assert labels(drawn(with_note(note)), "Digs") == ["Digs left: 1"]


def test_markup_in_words_names_and_clues_stays_text():
    markup = '"><b x="&amp;">'
    variant = cr.Classic(
        teams=(markup, "blue"), agents=(1, 1), bystanders=0, assassins=0, grid=cr.Grid(2, 1)
    )
    key = cr.Key([markup, "blue"], markup)
    game = small_game(cr.Clue("<b>", 1), variant=variant, key=key, words=[markup, "]]>"])
    root = drawn(game.view(cr.Seat(markup, "spymaster")))
    assert {f"{markup}: {markup}", "]]>: blue", 'Clue: "<b>" 1'} <= set(labels(root))
    for picture in (root, drawn(key), drawn([key])):
        assert markup in texts(picture)
        assert not list(picture.iter(SVG + "b"))


@pytest.mark.parametrize(
    ("word", "lines"),
    [
        ("CAT", ["CAT"]),
        ("SKYSCRAPERS", ["SKYSCRAPERS"]),
        ("THE THREE MUSKETEERS", ["THE THREE", "MUSKETEERS"]),
        ("LORD OF THE FLYING RINGS", ["LORD OF THE", "FLYING RINGS"]),
        ("寿限無寿限無五劫の擦り切れ", ["寿限無寿限無五劫", "の擦り切れ"]),
        ("👩\u200d👧" * 12, ["👩\u200d👧" * 7, "👩\u200d👧" * 5]),
    ],
)
def test_long_text_shrinks_then_wraps_between_words_then_between_letters(word, lines):
    assert [line.text for line in card_with(word)] == lines


@pytest.mark.parametrize("letter", "Wiш東ع🦊")
def test_a_line_that_could_overflow_is_held_to_the_cards_width(letter):
    for size in range(1, 70, 3):
        lines = card_with(letter * size)
        assert sum(float(line.get("font-size")) * 1.2 for line in lines) <= 52
        for line in lines:
            ems = {"W": 0.95, "i": 0.28, "ш": 0.83, "東": 1, "ع": 0.6, "🦊": 1.25}[letter]
            natural = len(line.text) * ems * float(line.get("font-size"))
            assert float(line.get("textLength", natural)) <= 134


def test_a_long_url_keeps_its_start_and_end_and_is_whole_in_its_label():
    url = "https://example.org/" + "folder/" * 200 + "017.png"
    lines = [line.text for line in card_with(url)]
    assert lines[0].startswith("https://example.org/")
    assert re.fullmatch("….*/017.png", lines[-1])
    assert labels(drawn(cr.Board([url], cr.Key(["red"]))), "http") == [url]


def test_cards_carry_their_direction_and_language():
    assert [card_with(word)[0].get("direction") for word in ("1 שלום!", "a ב", "12")] == [
        "rtl",
        None,
        None,
    ]
    assert 'xml:lang="zh-TW"' in cr.to_svg(cr.Board(["骨"], cr.Key(["red"]), "zh_TW"))


@pytest.mark.parametrize(
    ("variant", "height", "per_sheet"),
    [(cr.Classic(), 63, [12, 12, 12, 4]), (cr.Duet(), 126, [6] * 6 + [4])],
    ids=["classic", "duet"],
)
def test_a_box_prints_at_63_mm_and_no_card_crosses_a_page(variant, height, per_sheet):
    root = drawn(iter(cr.generate_keys(variant, seed=1)))
    assert root.find(SVG + "style").text == "@page{size:210mm 279.4mm;margin:0}"
    assert (root.get("width"), root.get("height")) == ("210mm", f"{279.4 * len(per_sheet):.1f}mm")
    assert root.get("viewBox") == f"0 0 210 {279.4 * len(per_sheet):.1f}"
    cuts = {box[1:] for box in boxes(root) if box[0].get("fill") == "none"}
    assert {(round(x1 - x0), round(y1 - y0)) for x0, y0, x1, y1 in cuts} == {(63, height)}
    for page, count in enumerate(per_sheet):
        top, bottom = page * 279.4 + 8, (page + 1) * 279.4 - 8
        assert (
            sum(top < y0 and y1 < bottom and 10 < x0 < x1 < 200 for x0, y0, x1, y1 in cuts) == count
        )


def test_a_folded_duet_key_is_right_for_players_who_face_each_other():
    key = cr.generate_key(cr.Duet(), seed=1)
    root = drawn([key])
    corner = {rect: (top, left) for rect, left, top, _, _ in boxes(root)}

    def as_printed(side):
        cells = labelled(labelled(root, f"Key, Side {side}")[0], "Row")
        cells.sort(key=lambda cell: corner[cell.find(SVG + "rect")])
        tops = [corner[cell.find(SVG + "rect")][0] for cell in cells]
        return tuple(cell.get("aria-label").split()[-1] for cell in cells), min(tops), max(tops)

    (front, front_top, _), (back, _, back_bottom) = as_printed("a"), as_printed("b")
    assert back_bottom < 9 + 63 < front_top
    assert front == key.identities
    # Folding turns the upper half round for its reader, as sitting opposite turns the table.
    assert back == key.back


def test_a_deck_prints_each_word_twice_on_its_card_once_for_each_side_of_the_table():
    deck = cr.Deck([f"<w{number}>" for number in range(19)], "de")
    root = drawn(deck, wording=cr.wording("de"))
    assert [len(labelled(sheet, "<w")) for sheet in labelled(root, "Bogen")] == [18, 1]
    cuts = [box[1:] for box in boxes(root) if box[0].get("fill") == "none"]
    assert {(round(x1 - x0), round(y1 - y0)) for x0, y0, x1, y1 in cuts} == {(63, 42)}
    assert len(set(cuts)) == 19
    assert cuts[17][3] < 279.4 - 8 < 279.4 + 8 < cuts[18][1]
    lines = [(text, locate) for text, locate in places(root) if text.tag == SVG + "text"]
    assert [text.text for text, _ in lines] == [word for word in deck for _ in range(2)]
    for (text, near), (_, far), (left, top, right, bottom) in zip(
        lines[::2], lines[1::2], cuts, strict=True
    ):
        x, y = float(text.get("x")), float(text.get("y"))
        assert top < far(x, y)[1] < (top + bottom) / 2 < near(x, y)[1] < bottom
        assert left < far(x + 9, y)[0] < far(x, y)[0] == near(x, y)[0] < near(x + 9, y)[0] < right


def test_a_revealed_view_draws_covers_the_outcome_and_both_sides():
    root = drawn(duet_game().play(cr.Guess(3)).play(cr.Guess(0)).view(reveal=True))
    assert "Both players lose: player B touched the assassin." in texts(root)
    assert labels(root, "Side|w[23]:") == [
        *["Side a", "w2: bystander", "w3: covered as agent"],
        *["Side b", "w2: agent", "w3: assassin, covered as agent"],
    ]


def test_a_picture_takes_a_wording_and_coordinates():
    view = small_game(cr.Clue("Baum", 1), cr.Guess(0)).view(cr.Seat("red", "spymaster"))
    root = drawn(view, wording=cr.wording("de") | {"drawing.cards": "<\0>"}, coordinates=True)
    assert texts(root)[:2] == ["Ansicht: Geheimdienstchef Rot", "Ermittler Rot rät."]
    assert labels(root, "<|A1|C2") == [
        "<\ufffd>",
        "A1 ash: abgedeckt als Rot",
        "C2 ice cream: Attentäter",
    ]
    assert texts(labelled(root, "C2")[0]) == ["ice cream", "C2"]


def test_the_coordinates_on_a_printed_key_follow_its_cells():
    key = cr.Key(["agent", "bystander"], back=["assassin", "agent"])
    cells = labelled(drawn([key], coordinates=True), "Row")
    assert [(*texts(cell), cell.get("aria-label").split()[-1]) for cell in cells] == [
        *[("A1", "agent"), ("B1", "bystander")],
        *[("B1", "agent"), ("A1", "assassin")],
    ]


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        ([], "from 1 to 1200, not 0"),
        (repeat(KEY), "from 1 to 1200"),
        ([cr.Key(map(str, range(400)))] * 126, "identities to print must be from 1 to 50000"),
        (cr.Deck([]), "words to print must be from 1 to 10000, not 0"),
        (cr.Deck(map(str, range(10_001))), "words to print must be from 1 to 10000"),
        (cr.Deck(f"{n:w<2000}" for n in range(101)), "characters to print"),
        ({KEY}, "list of keys, not set"),
        ("key", "list of keys, not str"),
        ([KEY, cr.Board(WORDS, KEY)], "must be a Key, not Board"),
        (small_game(), "list of keys, not Game"),
    ],
)
def test_what_cannot_be_drawn_is_refused(subject, message):
    with pytest.raises(cr.SetupError, match=message):
        cr.to_svg(subject)
