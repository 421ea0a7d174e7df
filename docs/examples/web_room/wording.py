"""The player's language: the library's catalogue, with this page's own labels added."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import codenames_rules as cr

Language = Literal["en", "de", "es", "fr", "it", "pt", "nl", "pl", "cs", "ru"]

LABELS = tomllib.loads(Path(__file__).with_name("labels.toml").read_text(encoding="utf-8"))
WORDINGS: dict[str, Mapping[str, str]] = {
    language: cr.wording(language) | labels for language, labels in LABELS.items()
}
