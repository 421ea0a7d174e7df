"""Whatever is passed, a call works or raises a CodenamesError."""

from decimal import Decimal

import pytest

import codenames_rules as cr

KEY = cr.Key(["red", "blue"], "red")
DECK = cr.Deck(["ash", "elm"])


class Incomparable:
    """Like an array, which cannot say whether it equals a string."""

    def __eq__(self, other):
        raise ValueError("ambiguous")


JUNK = [
    None, True, False, 0, -1, 10**5000, 2.0, float("nan"), 1j, Decimal(2), "", "2", "Red", "\ud800",
    "\0", "x" * 5000, b"red", bytearray(b"ab"), (), [], {}, set(), [None, None], [1, 2], [[], []],
    [b"a", b"b"], {"a": 1, "b": 2}, {1, "a"}, range(2), object(), int, len, cr.Classic, cr.Duet(),
    KEY, DECK, cr.Grid(1, 1), Incomparable(), [Incomparable()] * 2,
]  # fmt: skip


def first_board(**arguments):
    return next(cr.generate_boards(**arguments), None)


LIMITS = {"variant": cr.Classic(), "seed": 1, "first": "red", "max_cluster": 9, "max_run": 5}
CALLS = [
    (cr.Grid, {"columns": 2, "rows": 1}),
    (cr.Key, {"identities": ["a", "b"], "first": "a", "back": ["a", "b"], "grid": cr.Grid(2, 1)}),
    (KEY.rotated, {"times": 1}),
    (cr.Board, {"words": ["a", "b"], "key": KEY, "language": "en"}),
    (cr.Deck, {"words": ["a"], "language": "en", "case_sensitive": False}),
    (DECK.without, {"words": ["ash"]}),
    (DECK.__add__, {"other": DECK}),
    (cr.builtin_deck, {"id": "en/1"}),
    (cr.generate_key, LIMITS),
    (cr.generate_keys, LIMITS | {"count": 2}),
    (cr.generate_board, LIMITS | {"deck": None}),
    (lambda identity: cr.generate_board(include={"a": identity}), {"identity": "red"}),
    (first_board, LIMITS | {"deck": None, "count": 2, "start": 0}),
    (cr.to_text, {"subject": KEY, "show_key": True}),
    (cr.to_svg, {"subject": KEY, "show_key": True}),
]


@pytest.mark.parametrize(
    ("function", "arguments", "name"),
    [
        pytest.param(function, arguments, name, id=f"{function.__name__}-{name}")
        for function, arguments in CALLS
        for name in arguments
    ],
)
def test_junk_is_refused_with_a_short_printable_message(function, arguments, name):
    function(**arguments)
    messages = []
    for junk in JUNK:
        try:
            function(**arguments | {name: junk})
        except cr.CodenamesError as error:
            messages.append(str(error))
    assert len(messages) >= len(JUNK) - 8
    assert all(len(message) < 300 and message.isprintable() for message in messages)
