"""The wordings that ship with the library, one JSON file for each language."""

import json
from functools import cache
from importlib.resources import files

from ..errors import expect_choice
from ..frozen_dict import FrozenDict
from ..spelling import base_language, check_language

LANGUAGES = ("en", "de", "es", "fr")


def wording(language: str = "en") -> FrozenDict[str, str]:
    """Get the library's lines in one language. The translations are model-written.

    >>> mine = cr.wording("de") | {"team.red": "Fuchs"}
    >>> cr.describe(cr.Seat("red", "operative"), wording=mine)
    'Ermittler Fuchs'

    :param language: ``"en"``, ``"de"``, ``"es"`` or ``"fr"``, or a tag such as ``"de-AT"``.
    :returns: A read-only mapping from key to template. ``|`` gives a changed copy.
    :raises SetupError: ``bad_language`` if it is not a language tag, and ``bad_choice`` for any
        other language.
    """
    base = base_language(check_language(language))
    expect_choice(base, LANGUAGES, "language")
    return _read(base)


@cache
def _read(language: str) -> FrozenDict[str, str]:
    file = files(__package__) / "wording" / f"{language}.json"
    return FrozenDict(json.loads(file.read_bytes()))
