"""The wordings that ship with the library, one JSON file for each language."""

import json
from collections.abc import Mapping

from ..base.spelling import base_language, check_language
from ..errors import expect_choice
from ..frozen_dict import FrozenDict
from ..languages import languages_with, read_text

_FILE = "sentences.json"
_loaded: dict[str, FrozenDict[str, str]] = {}


def wording(language: str = "en") -> FrozenDict[str, str]:
    """Get the library's lines in one language. The translations are model-written.

    >>> mine = cr.wording("de") | {"team.red": "Fuchs"}
    >>> cr.describe(cr.Seat("red", "operative"), wording=mine)
    'Ermittler Fuchs'

    :param language: ``"en"``, ``"cs"``, ``"de"``, ``"es"``, ``"fr"``, ``"it"``, ``"nl"``, ``"pl"``,
        ``"pt"`` or ``"ru"``, or a tag such as ``"de-AT"``.
    :returns: A read-only mapping from key to template. ``|`` gives a changed copy.
    :raises SetupError: ``bad_language`` if it is not a language tag, and ``bad_choice`` for any
        other language.
    """
    base = base_language(check_language(language))
    expect_choice(base, languages_with(_FILE), "language")
    return _read(base)


def are_shipped(lines: Mapping[str, str]) -> bool:
    """Whether one catalogue has all these lines, so that none of them is a user's own."""
    # Those in use come first, so that a wording with no changes loads no other.
    languages = (*_loaded, *languages_with(_FILE))
    return any(lines.items() <= _read(language).items() for language in languages)


def _read(language: str) -> FrozenDict[str, str]:
    if language not in _loaded:
        _loaded[language] = FrozenDict(json.loads(read_text(language, _FILE)))
    return _loaded[language]
