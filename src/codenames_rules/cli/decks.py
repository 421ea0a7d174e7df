"""The deck that the flags describe, from word lists and folders of pictures."""

import os
import re
import sys
from argparse import Namespace
from base64 import b64encode
from collections.abc import Iterable
from functools import reduce
from operator import add
from pathlib import Path

from ..base.limits import MAX_DECK_BYTES
from ..base.spelling import base_language, check_language
from ..board.builtin import builtin_deck, builtin_ids
from ..board.deck import Deck
from ..board.word_list.reader import parse_deck
from ..errors import CodenamesError, expect_between
from .arguments import UsageError, given

_LIST_FLAGS = ("language", "encoding", "separator", "header", "column")
_IMAGE_TYPES = {
    ".avif": "avif", ".bmp": "bmp", ".gif": "gif", ".jpeg": "jpeg", ".jpg": "jpeg",
    ".png": "png", ".svg": "svg+xml", ".webp": "webp",
}  # fmt: skip


class Decks:
    """Reads ``--deck`` and ``--include-from``, and remembers the file of each picture."""

    def __init__(self, options: Namespace, pictures: bool = False) -> None:
        self._options = options
        self._pictures = pictures
        self._files: dict[str, Path] = {}

    def deck(self, has_other_list: bool = False) -> Deck:
        options = self._options
        decks = map(self._read, options.deck or ())
        deck = reduce(add, decks) if options.deck else self._builtin(has_other_list)
        return deck.without(options.without) if options.without else deck

    def included(self) -> list[str]:
        options = self._options
        if options.include_from is None:
            if options.include_count is not None:
                raise UsageError("--include-count draws from a list; give one with --include-from")
            return list(options.include)
        pack = self._read(options.include_from).without(options.without or ())
        if options.include_count is not None:
            count = expect_between(options.include_count, 0, len(pack), "--include-count")
            pack = pack.sample(count, seed=options.seed)
        return [*options.include, *pack]

    def images(self, cards: Iterable[str]) -> dict[str, str]:
        """The pictures of these cards, as addresses that hold them whole."""
        return {card: _embedded(self._files[card]) for card in self._files.keys() & set(cards)}

    def _builtin(self, has_other_list: bool) -> Deck:
        flags = given(self._options, *_LIST_FLAGS)
        language = base_language(check_language(flags.pop("language", "en")))
        if flags and not has_other_list:
            raise UsageError(f"--{min(flags)} describes a word list; give one with --deck")
        if f"{language}/1" not in builtin_ids():
            raise UsageError(f"there is no built-in deck in {language!r}; give one with --deck")
        return builtin_deck(language)

    def _read(self, file: str) -> Deck:
        if file in builtin_ids() and not Path(file).exists():
            return builtin_deck(file)
        if is_folder(file):
            return self._read_folder(file)
        name = "standard input" if file == "-" else file
        data, flags = read_file(file, MAX_DECK_BYTES), given(self._options, *_LIST_FLAGS)
        try:
            return parse_deck(data, case_sensitive=self._pictures, **flags)
        except CodenamesError as error:
            raise UsageError(f"{name}: {_naming_flags(str(error))}") from None

    def _read_folder(self, folder: str) -> Deck:
        if not self._pictures:
            raise UsageError(f"cannot read {folder!r} (a folder is for --variant pictures)")
        try:
            files = sorted(Path(folder).iterdir(), key=lambda file: file.name)
        except OSError as error:
            raise UsageError(f"cannot read {folder!r} ({error.strerror})") from None
        cards = []
        for file in files:
            if file.suffix.lower() in _IMAGE_TYPES and file.name[0] != "." and file.is_file():
                card = file.name.strip()
                # Two folders may each have a 1.png.
                card = card if self._files.get(card, file) == file else file.as_posix().strip()
                self._files[card] = file
                cards.append(card)
        if not cards:
            raise UsageError(f"{folder!r} holds no file that ends in {', '.join(_IMAGE_TYPES)}")
        return Deck(cards, **given(self._options, "language"), case_sensitive=True)


def is_folder(file: str) -> bool:
    return file != "-" and os.path.isdir(file)  # noqa: PTH112 (Path.is_dir raises for some names)


def read_file(file: str, limit: int) -> bytes:
    """A file, or standard input for ``-``. One byte past the limit is enough to refuse the rest."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        with Path(file).open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise UsageError(f"cannot read {file!r} ({error.strerror})") from None


def _embedded(file: Path) -> str:
    data = read_file(str(file), MAX_DECK_BYTES)
    expect_between(len(data), 1, MAX_DECK_BYTES, f"the size of {file.name} in bytes")
    return f"data:image/{_IMAGE_TYPES[file.suffix.lower()]};base64,{b64encode(data).decode()}"


def _naming_flags(message: str) -> str:
    """The message with a flag for each argument of parse_deck in the advice that ends it."""
    cause, lead, advice = message.rpartition(", or pass ")
    if not lead:
        return message
    advice = advice.replace("header=True", "--header").replace("header=False", "--no-header")
    advice = re.sub(r"\b(separator|column|encoding)=", r"--\1", re.sub(r"=(?=\S)", "= ", advice))
    return cause + lead + advice
