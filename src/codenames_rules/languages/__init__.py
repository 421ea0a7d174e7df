"""A language is one folder of data. Each of its files loads on first use."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

_ROOT = files("codenames_rules.languages")


@cache
def languages_with(name: str) -> tuple[str, ...]:
    """The languages whose folder has a file of this name, English first."""
    found = (folder.name for folder in _ROOT.iterdir() if folder.joinpath(name).is_file())
    return tuple(sorted(found, key=lambda language: (language != "en", language)))


def read_text(language: str, name: str) -> str:
    return _ROOT.joinpath(language, name).read_text(encoding="utf-8")


def read_table(language: str, name: str) -> Mapping[str, Any]:
    """The contents of one of a base language's TOML files, or nothing if it has none."""
    return _read_table(language, name) if language in languages_with(name) else {}


@cache
def _read_table(language: str, name: str) -> Mapping[str, Any]:
    return tomllib.loads(read_text(language, name))
