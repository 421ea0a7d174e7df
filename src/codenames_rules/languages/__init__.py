"""A language is data: its vocabulary here, its deck, and its catalogue. Each loads on first use."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

_PACKAGE = "codenames_rules"


@cache
def languages_in(folder: str, suffix: str) -> tuple[str, ...]:
    """The languages that have a data file in this folder of the package, English first."""
    names = (file.name for file in files(_PACKAGE).joinpath(folder).iterdir())
    found = (name.removesuffix(suffix) for name in names if name.endswith(suffix))
    return tuple(sorted(found, key=lambda language: (language != "en", language)))


def read_data(path: str) -> str:
    return files(_PACKAGE).joinpath(path).read_text(encoding="utf-8")


def vocabulary_of(language: str) -> Mapping[str, Any]:
    """The contents of a base language's file, or nothing if it has none."""
    return _read_vocabulary(language) if language in languages_in("languages", ".toml") else {}


@cache
def _read_vocabulary(language: str) -> Mapping[str, Any]:
    return tomllib.loads(read_data(f"languages/{language}.toml"))
