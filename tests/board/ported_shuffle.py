"""The shuffle as docs/shuffle.md tells it, written from that page and sharing no code with it.

It favours the page's own wording over speed. A card is a tuple of one identity for each side, and
a plan or key is a pair of the starting team (or None) and a list of cards.
"""

import hashlib
import itertools
import struct

DUET_CARDS = [
    (3, "agent", "agent"),
    (5, "agent", "bystander"),
    (1, "agent", "assassin"),
    (5, "bystander", "agent"),
    (7, "bystander", "bystander"),
    (1, "bystander", "assassin"),
    (1, "assassin", "agent"),
    (1, "assassin", "bystander"),
    (1, "assassin", "assassin"),
]
DUET_PLANS = [(None, [(a, b) for count, a, b in DUET_CARDS for _ in range(count)])]


def stream(seed, label, count):
    lines = "\n".join(["codenames-rules/1", label, str(seed)])
    return struct.unpack(f">{count}Q", hashlib.shake_256(lines.encode("utf-8")).digest(8 * count))


def shuffle(items, seed, label):
    items = list(items)
    size = len(items)
    n = stream(seed, label, size)
    for i in range(size):
        j = i + n[i] % (size - i)
        items[i], items[j] = items[j], items[i]
    return items


def team_plans(teams=("red", "blue"), agents=(9, 8), bystanders=7, assassins=1):
    plans = []
    for start, first in enumerate(teams):
        cards = []
        for turn, count in enumerate(agents):
            cards += [(teams[(start + turn) % len(teams)],)] * count
        plans.append((first, cards + [("bystander",)] * bystanders + [("assassin",)] * assassins))
    return plans


def rows_of(cells, columns):
    return [list(cells[start : start + columns]) for start in range(0, len(cells), columns)]


def largest_cluster(side, columns):
    groups = [{divmod(cell, columns)} for cell in range(len(side))]
    rows = rows_of(side, columns)
    for row, column in itertools.product(range(len(rows)), range(columns)):
        for other in [(row - 1, column), (row, column - 1)]:
            if min(other) >= 0 and rows[other[0]][other[1]] == rows[row][column]:
                joined = [group for group in groups if group & {other, (row, column)}]
                groups = [group for group in groups if group not in joined]
                groups.append(set().union(*joined))
    return max(
        (len(group) for group in groups if is_limited(rows[min(group)[0]][min(group)[1]])),
        default=0,
    )


def longest_run(side, columns):
    rows = rows_of(side, columns)
    return max(
        (
            len(list(run))
            for line in [*rows, *zip(*rows, strict=True)]
            for identity, run in itertools.groupby(line)
            if is_limited(identity)
        ),
        default=0,
    )


def is_limited(identity):
    return identity not in ("bystander", "assassin")


def meets(cards, columns, max_cluster=None, max_run=None):
    return all(
        (max_cluster is None or largest_cluster(side, columns) <= max_cluster)
        and (max_run is None or longest_run(side, columns) <= max_run)
        for side in zip(*cards, strict=True)
    )


def rotations(cards, columns):
    rows = rows_of(cards, columns)
    turned = [cards, cards[::-1]]
    if len(rows) == columns:
        quarter = [card for line in zip(*rows[::-1], strict=True) for card in line]
        turned += [quarter, quarter[::-1]]
    return turned


def _shuffled_plan(plan, seed, k, columns, limits, earlier=()):
    first, cards = plan
    attempts = (shuffle(cards, seed, f"key {k} {attempt}") for attempt in itertools.count())
    return next(
        (first, shuffled)
        for shuffled in attempts
        if meets(shuffled, columns, **limits)
        and not any((first, turned) in earlier for turned in rotations(shuffled, columns))
    )


def _kept(plans, first):
    return [plan for plan in plans if first is None or plan[0] == first]


def key(plans, seed, k=0, columns=5, first=None, **limits):
    plans = _kept(plans, first)
    plan = plans[stream(seed, f"first {k}", 1)[0] % len(plans)]
    return _shuffled_plan(plan, seed, k, columns, limits)


def box(plans, seed, count, columns=5, first=None, **limits):
    plans = _kept(plans, first)
    p = stream(seed, "first 0", 1)[0] % len(plans)
    keys = []
    for k in range(count):
        keys.append(_shuffled_plan(plans[(p + k) % len(plans)], seed, k, columns, limits, keys))
    return keys


def words(deck, seed, k=0, c=25):
    b = len(deck) // c
    return shuffle(deck, seed, f"words {k // b}")[(k % b) * c :][:c]


def fixed_words(fixed, others, key, seed, k=0):
    """``fixed`` maps words to cards. ``others`` are the included, then the drawn ones."""
    board = [None] * len(key[1])
    order = shuffle(range(len(board)), seed, f"fixed {k}")
    for word, card in fixed.items():
        board[next(cell for cell in order if key[1][cell] == card and not board[cell])] = word
    for word in shuffle(others, seed, f"include {k}"):
        board[board.index(None)] = word
    return board


def rematch_words(deck, seed, last):
    order = shuffle(deck, seed, "words 0")
    order = [word for word in order if word not in last] + [word for word in order if word in last]
    return shuffle(order[: len(last)], seed, "rematch")


def unrelated_words(deck, pairs, seed, k=0, c=25):
    """None if the deck is refused."""

    def relatives(word, among):
        return [other for other in among if (word, other) in pairs or (other, word) in pairs]

    def filled(board, candidates):
        for word in candidates:
            if len(board) < c and word not in board and not relatives(word, board):
                board = [*board, word]
        return board

    reserve = [word for word in deck if not relatives(word, deck)]
    left = [word for word in deck if word not in reserve]
    while left:
        reserve.append(min(left, key=lambda word: len(relatives(word, left))))
        left = [word for word in left if word != reserve[-1] and not relatives(word, reserve)]
    if len(reserve) < c:
        return None
    b = len(deck) // c
    order, dealt = shuffle(deck, seed, f"words {k // b}"), []
    for _ in range(k % b + 1):
        board = filled([], [word for word in order if word not in dealt])
        dealt += board
    board = filled(board, order)
    return board if len(board) == c else shuffle(reserve[:c], seed, f"reserve {k}")
