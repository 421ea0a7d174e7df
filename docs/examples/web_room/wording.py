"""The player's language: the library's sentences, with this page's own labels added."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import codenames_rules as cr

LABELS = tomllib.loads(Path(__file__).with_name("labels.toml").read_text(encoding="utf-8"))


def _languages() -> tuple[str, ...]:
    """The library names its languages, an application's own too, when it refuses another."""
    try:
        cr.wording("und")
    except cr.SetupError as error:
        if isinstance(choices := error.params.get("choices"), tuple):
            return choices
        raise
    return ("en",)


LANGUAGES = _languages()


@cache
def _wording(language: str) -> Mapping[str, str]:
    return {**cr.wording(language), **LABELS["en"], **LABELS.get(language, {})}


def wording_for(language: str = "en") -> Mapping[str, str]:
    return _wording(language if language in LANGUAGES else "en")
