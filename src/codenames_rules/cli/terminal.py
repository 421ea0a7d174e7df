"""Standard input, output and error."""

import os
import sys
from collections.abc import Iterable, Iterator
from io import TextIOWrapper
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import Self, TextIO

from ..render.lettering import plain

PROGRAM = "codenames-rules"

_TICK_SECONDS = 0.5


def write(texts: Iterable[str], format: str) -> None:
    """Print each text. JSON and SVG are UTF-8 anywhere; text escapes what a terminal lacks."""
    if isinstance(sys.stdout, TextIOWrapper):
        encoding = sys.stdout.encoding if format == "text" else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    gap = ""
    for text in texts:
        print(gap + text)
        gap = "\n" if format == "text" else ""
    # A closed pipe must show itself now, while it can still be handled.
    print(end="", flush=True)


def drop_output() -> None:
    """Send what is still buffered nowhere, or Python would fail again on it as it exits."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def complain(message: str) -> None:
    print(f"{PROGRAM}: error: {plain(message)}", file=sys.stderr)


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


class Progress:
    """A line on standard error, if that is a terminal, for a job that outlasts a tick.

    A thread keeps it fresh, since a box of keys is one long call.
    """

    def __init__(self, total: int, things: str) -> None:
        self.total = total
        self._things = things
        self._done = 0
        self._over = Event()
        self._ticker = Thread(target=self._tick, daemon=True)

    def __enter__(self) -> Self:
        if _is_terminal(sys.stderr):
            self._ticker.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stop()

    def track(self, texts: Iterable[str]) -> Iterator[str]:
        """Count the texts. Once they appear on the terminal, they are progress enough."""
        on_terminal = _is_terminal(sys.stdout)
        for text in texts:
            if on_terminal:
                self._stop()
            yield text
            self._done += 1

    def _stop(self) -> None:
        self._over.set()
        if self._ticker.is_alive():
            self._ticker.join()

    def _tick(self) -> None:
        began, line = monotonic(), ""
        while not self._over.wait(_TICK_SECONDS):
            line = f"{self._done:,} of {self.total:,} {self._things}, {monotonic() - began:.0f} s"
            print("\r" + line, end="", file=sys.stderr, flush=True)
        if line:
            print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)
