"""The wordings of the languages' folders."""

from collections.abc import Mapping

from ..base.spelling import base_language, check_language
from ..errors import expect_choice
from ..frozen_dict import FrozenDict
from ..languages.folders import files_of, languages_with
from ..languages.sentences import FILE, english_sentences, sentences_in

_wordings: dict[str, FrozenDict[str, str]] = {}
_shipped: dict[str, Mapping[str, str]] = {}


def wording(language: str = "en") -> FrozenDict[str, str]:
    """Get the library's lines in one language. The translations are model-written.

    >>> mine = cr.wording("de") | {"team.red": "Fuchs"}
    >>> cr.describe(cr.Seat("red", "operative"), wording=mine)
    'Ermittler Fuchs'

    :param language: The tag of one of the :doc:`languages <languages>`, such as ``"de-AT"``.
    :returns: A read-only mapping from key to template, in which English fills any gaps. ``|`` gives
        a changed copy.
    :raises SetupError: ``bad_language`` if it is not a language tag, ``bad_choice`` for a language
        with no sentences and no deck, and ``bad_language_file``.
    """
    base = base_language(check_language(language))
    if base not in _wordings:
        known = dict.fromkeys((*languages_with(FILE), *languages_with("deck.txt")))
        expect_choice(base, tuple(known), "language")
        lines = dict(english_sentences())
        for file in files_of(base, FILE):
            lines["language.tag"] = base
            lines |= _read_shipped(base) if file.is_built_in else sentences_in(file)
        _wordings[base] = FrozenDict(lines)
    return _wordings[base]


def are_shipped(lines: Mapping[str, str]) -> bool:
    """Whether one built-in catalogue has all these lines, so that none of them is a user's own."""

    def has_all(language: str) -> bool:
        return lines.items() <= _read_shipped(language).items()

    # Those in use come first, so that a wording with no changes loads no other.
    return any(map(has_all, [*_shipped])) or any(map(has_all, languages_with(FILE)))


def _read_shipped(language: str) -> Mapping[str, str]:
    if language not in _shipped:
        files = [file for file in files_of(language, FILE) if file.is_built_in]
        _shipped[language] = sentences_in(files[0]) if files else {}
    return _shipped[language]
