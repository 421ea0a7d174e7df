"""Reading only once what nearly every save repeats: its variant and its house rules."""

import marshal
from collections.abc import Callable
from typing import Any, TypeVar

V = TypeVar("V")

MAX_RECALLED = 64  # values for each reader
MAX_RECALLED_BYTES = 1_000  # of the data of each


def recalling(read: Callable[[Any], V]) -> Callable[[Any], V]:
    """The reader, with a bounded memory of data that has passed all of its checks."""
    known: dict[bytes, V] = {}

    def recall(data: Any) -> V:
        try:
            # Unlike ==, this tells 1 from True and 1.0, and refuses subclasses. It is never loaded.
            spelling = marshal.dumps(data)
        except ValueError:
            return read(data)
        if (value := known.get(spelling)) is None:
            value = read(data)
            if len(spelling) <= MAX_RECALLED_BYTES:
                if len(known) >= MAX_RECALLED:
                    known.clear()
                known[spelling] = value
        return value

    return recall
