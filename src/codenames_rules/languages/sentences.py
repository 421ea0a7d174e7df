"""Reading ``sentences.json``, whose keys and placeholders must be those of English."""

import json
import re
from collections.abc import Mapping
from functools import cache

from ..base.spelling import is_tag
from .folders import DataFile, built_in

FILE = "sentences.json"
# "{count}", or with a form for each kind of number, "{count|# card|# cards}".
PLACEHOLDER = re.compile(r"\{(\w+)(?:\|[^{}]*)?\}")


def sentences_in(file: DataFile) -> dict[str, str]:
    try:
        pairs = json.loads(file.text(), object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise file.error(error.lineno, error.msg) from None
    if not isinstance(pairs, tuple):
        raise file.error(1, "the file must be one JSON object")
    sentences: dict[str, str] = {}
    for key, template in pairs:
        if problem := f"{key!r} is there twice" if key in sentences else _problem(key, template):
            raise file.error_at(key, problem)
        sentences[key] = template
    return sentences


@cache
def english_sentences() -> Mapping[str, str]:
    return dict(json.loads(built_in("en", FILE).text()))


def _problem(key: str, template: object) -> str | None:
    english = english_sentences()
    general, _, team = key.rpartition(".")
    is_for_team = f"team.{team}" in english and "{team}" in english.get(general, "")
    if key not in english and not is_for_team:
        return f"unknown key {key!r}"
    if not isinstance(template, str):
        return f"{key!r} must be a string"
    if key == "language.tag" and not is_tag(template):
        return f"{key!r} must be a language tag"
    expected = set(PLACEHOLDER.findall(english[key if key in english else general]))
    used = set(PLACEHOLDER.findall(template))
    if unknown := used - expected:
        return f"{key!r} has no placeholder {{{min(unknown)}}}"
    if missing := expected - used - {"team"}:  # a line may name the team in its own words
        return f"{key!r} lacks the placeholder {{{min(missing)}}}"
    return None
