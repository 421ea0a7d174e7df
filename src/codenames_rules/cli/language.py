"""The command that checks a language's folder, and lists what is still untranslated."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ..errors import SetupError
from ..languages import cards, grammar, sentences, table_in
from ..languages.folders import DataFile, built_in, check_name, files_of
from ..render.lettering import plain
from .arguments import UsageError
from .terminal import write

_READERS: Mapping[str, Callable[[DataFile, str], Mapping[str, Any]]] = {
    cards.DECK: cards.cards_in,
    cards.FAMILIES: cards.families_in,
    grammar.FILE: lambda file, _: grammar.grammar_in(file),
    sentences.FILE: lambda file, _: sentences.sentences_in(file),
    "moves.toml": lambda file, _: table_in(file),
    "headers.toml": lambda file, _: table_in(file),
}
_TRANSLATED = (sentences.FILE, "moves.toml", "headers.toml")


def language(options: Namespace) -> int:
    folder = Path(options.folder).resolve()
    if not folder.is_dir():
        raise UsageError(f"{options.folder!r} is not a folder")
    check_name(folder)
    found = (path.name for path in folder.iterdir() if not path.name.startswith("."))
    faults = [f"{name}: no language has such a file" for name in found if name not in _READERS]
    notes: list[str] = []
    for name in _READERS:
        try:
            notes += _describe(folder / name, folder.name)
        except SetupError as error:
            faults.append(error.message)
    write(["\n".join([*notes, *(f"error: {plain(fault)}" for fault in faults)])], "text")
    return int(bool(faults))


def _describe(path: Path, tag: str) -> Iterator[str]:
    name, read = path.name, _READERS[path.name]
    if not path.is_file():
        yield f"{name}: not there"
        return
    own = read(DataFile(path), tag)
    yield f"{name}: {len(own)} {'cards' if path.suffix == '.txt' else 'keys'}"
    if name in _TRANSLATED and tag != "en":
        shipped = {
            key for file in files_of(tag, name) if file.is_built_in for key in read(file, tag)
        }
        for key, english in read(built_in("en", name), "en").items():
            if key not in own and key not in shipped and _needs_translating(key, english):
                yield f"  untranslated: {key}"
            elif own.get(key) == english and _needs_translating(key, english):
                yield f"  same as English: {key}"


def _needs_translating(key: str, english: object) -> bool:
    letters = sum(map(str.isalpha, sentences.PLACEHOLDER.sub("", str(english))))
    return letters > 1 and not key.startswith("language.")
