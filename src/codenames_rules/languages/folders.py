"""Finding the folders of languages, and reading a file so that an error can name its line."""

import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from attrs import frozen

from ..base.spelling import base_language, is_tag
from ..errors import SetupError

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

OUTSIDE_FOLDER = "codenames_languages"


@frozen
class DataFile:
    path: "Traversable"
    is_built_in: bool = False

    def error(self, line: int, problem: str) -> SetupError:
        file = str(self.path)
        return SetupError(
            "bad_language_file",
            "{file}, line {line}: {problem}",
            file=file if len(file) <= 80 else f"…{file[-79:]}",  # a param keeps 80 characters
            line=line,
            problem=problem,
        )

    def error_at(self, key: str, problem: str) -> SetupError:
        """An error at the last line that sets a key of JSON or TOML."""
        sets_key = re.compile(rf"""(^|[{{,\[])\s*["']?{re.escape(key)}["']?\s*[:=\].]""")
        lines = [number for number, line in self.lines() if sets_key.search(line)]
        return self.error(max(lines, default=1), problem)

    def text(self) -> str:
        try:
            return self.path.read_bytes().decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise self.error(line, "save the file as UTF-8") from None

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line that is not blank or a comment, with its number."""
        for number, line in enumerate(self.text().splitlines(), 1):
            if line.strip()[:1] not in ("", "#"):
                yield number, line.rstrip()

    def toml(self) -> dict[str, Any]:
        import tomllib

        try:
            return tomllib.loads(text := self.text())
        except tomllib.TOMLDecodeError as error:
            problem, _, place = str(error).rpartition(" (at ")
            line = re.search(r"\d+", place)
            raise self.error(int(line[0]) if line else len(text.splitlines()), problem) from None

    def table(self, like: Mapping[str, Any]) -> dict[str, Any]:
        """A TOML file with only keys that ``like`` has, and values of the same shape."""
        table = self.toml()
        for key, value in table.items():
            if key not in like:
                raise self.error_at(key, f"unknown key {key!r}")
            if not _has_shape(value, like[key]):
                raise self.error_at(key, f"{key!r} must look like {like[key]!r}")
        return table


def _has_shape(value: Any, example: Any) -> bool:
    """An empty list or table stands for one of any strings."""
    if type(value) is not type(example):
        return False
    if isinstance(value, dict):
        shapes = example or dict.fromkeys(value, "")
        return all(_has_shape(item, shapes.get(key)) for key, item in value.items())
    return not isinstance(value, list) or all(_has_shape(v, [*example, ""][0]) for v in value)


def built_in(language: str, name: str) -> DataFile:
    return DataFile(_built_in_folders()[language] / name, True)


def files_of(language: str, name: str) -> list[DataFile]:
    """A base language's files of this name. Each outranks those before it.

    The tag is only compared with the names of folders, so it may come from anyone.
    """
    files = [built_in(language, name)] if language in _built_in_folders() else []
    for folder in _outside_folders(*sys.path):
        if base_language(folder.name) == language:
            check_name(folder)
            files.append(DataFile(folder / name))
    return [file for file in files if file.path.is_file()]


def languages_with(name: str) -> tuple[str, ...]:
    """The languages that have a file of this name, English first."""
    return _languages_with(name, *sys.path)


@lru_cache(maxsize=16)
def _languages_with(name: str, *search_path: str) -> tuple[str, ...]:
    folders = [*_built_in_folders().values(), *_outside_folders(*search_path)]
    found = {base_language(folder.name) for folder in folders if (folder / name).is_file()}
    return tuple(sorted(found, key=lambda language: (language != "en", language)))


def check_name(folder: "Traversable") -> None:
    usual = base_language(folder.name)
    if folder.name != usual or not is_tag(usual):
        raise SetupError(
            "bad_language_folder",
            "name the folder {folder!r} by its language's shortest tag, such as {tag!r}",
            folder=folder.name,
            tag=usual if is_tag(usual) else "pt",
        )


@cache
def _built_in_folders() -> Mapping[str, "Traversable"]:
    from importlib.resources import files

    return {folder.name: folder for folder in _folders_in(files(__package__))}


@lru_cache(maxsize=1)
def _outside_folders(*search_path: str) -> list["Traversable"]:
    import zipfile
    from pathlib import Path

    found = []
    for entry in map(str, reversed(search_path)):
        with suppress(OSError):  # an import passes over what it cannot read, too
            root = zipfile.Path(entry) if zipfile.is_zipfile(entry) else Path(entry).absolute()
            found += _folders_in(root / OUTSIDE_FOLDER)
    return found


def _folders_in(root: "Traversable") -> list["Traversable"]:
    entries = root.iterdir() if root.is_dir() else ()
    return [entry for entry in entries if is_tag(entry.name) and entry.is_dir()]
