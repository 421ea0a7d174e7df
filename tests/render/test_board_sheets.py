"""Sheets of boards, and pictures in place of cards."""

import re
from itertools import repeat

import pytest

import codenames_rules as cr
from tests.render.pictured import KEY, WORDS, crowd, small_game
from tests.render.test_svg import SVG, drawn, labelled, labels, texts

BOARD = cr.Board(WORDS, KEY)
IMAGES = {word: f"https://example.org/{number}.png?a&b" for number, word in enumerate(WORDS[1:])}


def addresses(root):
    return [image.get("href") for image in root.iter(SVG + "image")]


def identities(key):
    return tuple(label.partition(": ")[2] for label in labels(key, "Row"))


def test_each_board_has_a_page_and_then_its_key_has_its_number():
    boards = list(cr.generate_boards(count=13, seed="4b"))
    sheets = labelled(drawn(iter(boards)), "Sheet")
    assert [len(labelled(sheet, "Key: ")) for sheet in sheets] == [0] * 13 + [12, 1]
    for number, (board, sheet) in enumerate(zip(boards, sheets, strict=False), 1):
        assert texts(sheet)[0] == f"Board {number}"
        assert labels(labelled(sheet, "Board")[0])[1:] == list(board.words)
        (key,) = labelled(sheets[13 + number // 13], f"Key: Board {number}$")
        assert (texts(key)[0], identities(key)) == (f"Board {number}", board.key.identities)


def test_a_boards_page_tells_nothing_of_its_key():
    other = cr.Board(WORDS, cr.Key(KEY.identities[::-1], "blue"))
    one, two = (cr.to_svg([board], show_key=True).split("Sheet 2")[0] for board in (BOARD, other))
    assert one == two


def test_the_sides_of_duets_keys_are_on_pages_apart():
    boards = list(cr.generate_boards(cr.Duet(), count=2, seed=1))
    *_, fronts, backs = labelled(drawn(boards), "Sheet")
    assert labels(backs, "Key: ") == ["Key: Board 1, Side b", "Key: Board 2, Side b"]
    assert [identities(key) for key in labelled(fronts, "Key: ")] == [
        board.key.identities for board in boards
    ]
    assert identities(labelled(backs, "Key: ")[1]) == boards[1].key.back


@pytest.mark.parametrize("variant", [cr.Classic(), cr.Pictures(), crowd(side=10)])
def test_a_board_fills_its_page_within_the_margins(variant):
    (board,) = labelled(drawn([cr.generate_board(variant, seed=1)]), "Board 1")
    grid = board[-1]
    left, top, scale = map(float, re.findall(r"[\d.]+", grid.get("transform")))
    x, y = map(float, re.findall(r"[\d.]+", grid[-1].get("transform")))
    face = next(grid[-1].iter(SVG + "rect"))
    right = left + scale * (x + float(face.get("width")))
    bottom = top + scale * (y + float(face.get("height")))
    assert (left, right, bottom) == pytest.approx((10, 269.4, 199.55), abs=1)


def test_sheets_speak_the_wording_and_label_cells():
    root = drawn([BOARD], wording={"drawing.board": "<Feld>"}, coordinates=True)
    assert texts(root).count("<Feld> 1") == texts(root).count("B2") == 2


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        (repeat(BOARD), "boards to print must be from 1 to 1200"),
        ([cr.generate_board(crowd(), seed=1)] * 76, "cards to print must be from 1 to 30000"),
        ([cr.Board([word * 200 for word in WORDS], KEY)] * 80, "characters to print"),
        ([BOARD, KEY], "must be a Board, not Key"),
    ],
)
def test_too_much_or_a_mixture_is_refused(subject, message):
    with pytest.raises(cr.SetupError, match=message):
        cr.to_svg(subject)


PLAYED = small_game(cr.Clue("tree", 2), cr.Guess(1))
SUBJECTS = [BOARD, [BOARD], cr.Deck(WORDS), PLAYED.view(), PLAYED.view(cr.Seat("red", "spymaster"))]


@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_picture_takes_the_place_of_its_card_only_if_it_is_passed(subject):
    root = drawn(subject, images=IMAGES | {"not dealt": "x.png"}, coordinates=True)
    assert addresses(root) == list(IMAGES.values())
    assert set(texts(root)) & set(WORDS) == {WORDS[0]}
    assert labels(root, ".*cedar")
    assert "href" not in cr.to_svg(subject)


def test_an_address_stays_text_and_a_card_is_found_by_its_exact_id():
    board = cr.Board(["a  b", "A  b"], cr.Key(["red", "blue"]))
    address = '"/><script>alert(1)</script>'
    assert addresses(drawn(board, images={"a  b": address})) == [address]


def test_sheets_hold_an_embedded_picture_once():
    address = "data:image/png;base64," + "A" * 4000
    root = drawn([BOARD] * 3, images={"ash": address})
    assert addresses(root) == [address]
    uses = [use.get("href") for use in root.iter(SVG + "use")]
    assert uses == ["#" + root.find(SVG + "symbol").get("id")] * 3


@pytest.mark.parametrize("images", [["ash"], "ash", {"ash": None}, {"ash": b"\x89PNG"}])
def test_images_that_are_not_addresses_by_card_are_refused(images):
    with pytest.raises(cr.SetupError, match="images"):
        cr.to_svg(BOARD, images=images)


def test_boards_are_printed_without_their_keys_if_so_asked():
    board = cr.generate_board(seed=1)
    twin = cr.Board(board.words, cr.generate_key(seed=2))
    assert cr.to_svg([board], show_key=False) == cr.to_svg([twin], show_key=False)
    assert cr.to_svg([board], show_key=True) == cr.to_svg([board]) != cr.to_svg([twin])
    with pytest.raises(cr.SetupError, match="show_key=False"):
        cr.to_svg([board.key], show_key=False)
