"""A language is one folder of data. Each of its files is read and checked on first use.

A folder ``codenames_languages/<tag>`` on ``sys.path`` outranks the built-in one, key by key.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from .folders import DataFile, built_in, files_of, languages_with

__all__ = ["languages_with", "read_table"]


@lru_cache(maxsize=256)
def read_table(language: str, name: str) -> Mapping[str, Any]:
    """A base language's ``moves.toml`` or ``headers.toml``. Its keys are among English's."""
    files = files_of(language, name)
    return {key: value for file in files for key, value in table_in(file).items()}


def table_in(file: DataFile) -> Mapping[str, Any]:
    return file.table(like=_english_table(file.path.name))


@lru_cache
def _english_table(name: str) -> Mapping[str, Any]:
    return built_in("en", name).toml()
