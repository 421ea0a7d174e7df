"""The one place where two spellings are compared."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache, lru_cache
from itertools import groupby, islice

from ..errors import SetupError, expect
from .limits import MAX_DECK_WORDS, MAX_NAME_CHARS

_LANGUAGE_TAG = re.compile(r"([A-Za-z]{2,3}|[xX](?=-))([-_][A-Za-z0-9]{1,8})*")

# The patterns for other scripts are slow to compile, and plain English never needs them.
# With only the cache inside `re`, folding such a text takes a quarter longer.
_compiled: Callable[[str], re.Pattern[str]] = cache(re.compile)

# Controls other than white space, and lone surrogates, which UTF-8 cannot hold.
_UNWRITABLE = "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]"
# Soft hyphens, zero-width spaces, direction marks and the like.
_INVISIBLE = (
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ufeff\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a]"
)
# These show as a space, though Unicode does not call them one.
_BLANKS = "[\u2800\u3164\uffa0]"
# These choose a glyph, not a word. Tag characters count only in a flag.
_GLYPH_HINTS = (
    "[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\U000110bd\U000110cd\U00013430-\U0001343f"
    "\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
    "|(?<![\U0001f3f4\U000e0000-\U000e007f])[\U000e0000-\U000e007f]+"
)
# Joiners are spelling inside Arabic-script and Indic words and emoji, and noise elsewhere.
_JOINERS = "\u200c\u200d"
_JOINING = "\u0600-\u0dff\u1000-\u109f\u1780-\u18af\u2190-\u2bff\U0001f000-\U0001faff"
_IDLE_JOINERS = f"(?<![{_JOINING}])[{_JOINERS}]+|[{_JOINERS}]+(?![{_JOINING}])"
# NFKC would turn the spacing accents into spaces, and add the letters TM to a word.
_BEFORE_NFKC = str.maketrans(dict.fromkeys("‘’ʼ`´′", "'") | dict.fromkeys("‐‑‒–—―−", "-"))
_TRADE_MARKS = r"(?<=\S)[™℠®©]+|[™℠®©]+(?=\S)"
_INSIDE_WORDS = frozenset("'.&·׳״")
_DOT_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d]{3})\.(?=[^\W\d]{4})")  # not U.S.A. or node.js
_LETTER_AND_SIGN = re.compile(r"[a-z](#|\+\+?)")  # C# and C++ are not C
_MAX_MARKS = 30  # on one letter, as in Unicode's stream-safe text

# Marks that people leave out: accents, Hebrew and Arabic vowel points, the nukta, and joiners.
_OPTIONAL_MARKS = "[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u093c\u200c\u200d]"
# What people type for a letter that their keyboard lacks.
_PLAIN_LETTERS = str.maketrans("ıłøđðħךםןףץيىكة", "iloddhכמנפצییکه") | str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th"}
)
_DIGRAPHS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "đ": "dj"})
_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
# Cyrillic and Greek letters that pass for Latin ones: as capitals, and as small letters.
_LATIN_TWINS = (
    str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx"),
    str.maketrans("агеикопрстухьіјѕαειορυνκ", "areukonpcmyxbijsaeiopuvk"),
)


def is_tag(text: str) -> bool:
    return len(text) <= MAX_NAME_CHARS and bool(_LANGUAGE_TAG.fullmatch(text))


def check_language(tag: str) -> str:
    """Return the tag if it is shaped like ``en`` or ``pt-BR``."""
    expect(tag, str, "language", "a language tag")
    if not is_tag(tag):
        raise SetupError(
            "bad_language",
            "{language!r} is not a language tag such as 'en' or 'pt-BR'",
            language=tag,
        )
    return tag


@lru_cache(maxsize=64)
def base_language(tag: str) -> str:
    """``en`` for ``en-GB``, ``eng`` or ``us``."""
    base = re.split("[-_]", tag)[0].lower()
    usual = (name for name, tags in _tag_lists().items() if len(name) == 2 and base in tags)
    return next(usual, base)


@lru_cache(maxsize=64)
def is_language(trait: str, tag: str) -> bool:
    """Whether ``tags.txt`` lists the language under a trait, such as ``dotless_i``."""
    return base_language(tag) in _tag_lists()[trait]


@cache
def _tag_lists() -> Mapping[str, list[str]]:
    from pkgutil import get_data

    lines = (get_data(__name__, "tags.txt") or b"").decode().splitlines()
    entries = (line.partition(":") for line in lines if line[:1].isalpha())
    return {name: tags.split() for name, _, tags in entries}


def to_texts(values: Iterable[str], name: str) -> tuple[str, ...]:
    """Collect strings into a tuple. A set is sorted, as its order differs between processes."""
    if type(values) is tuple and len(values) <= MAX_DECK_WORDS and set(map(type, values)) <= {str}:
        return values
    expect(values, Iterable, name, "a list of strings")
    if isinstance(values, str | bytes | Mapping):
        expect(values, list, name, "a list of strings")
    texts = tuple(islice(values, MAX_DECK_WORDS + 1))
    if len(texts) > MAX_DECK_WORDS:
        raise SetupError(
            "too_many_words",
            "{name} may hold at most {limit} entries",
            name=name,
            limit=MAX_DECK_WORDS,
        )
    if set(map(type, texts)) != {str}:
        for text in texts:
            expect(text, str, f"each of {name}", "a string")
        texts = tuple(map(str.__str__, texts))
    return tuple(sorted(texts)) if isinstance(values, Set) else texts


def is_writable(text: str) -> bool:
    """Whether the text is free of control characters and broken Unicode."""
    return text.isprintable() or not _compiled(_UNWRITABLE).search(text)


def is_old_unicode(text: str) -> bool:
    """Whether every Python knows these characters, and so agrees on their case and form.

    A check that loading repeats must not depend on any others. Unicode 3.2 is the one version
    that every Python carries.
    """
    return text.isascii() or all(unicodedata.ucd_3_2_0.category(char) != "Cn" for char in text)


def tidy(text: str) -> str:
    """The text as it should be shown: composed, singly spaced, without invisible clutter."""
    return " ".join((text if text.isascii() else composed(text)).split())


def composed(text: str) -> str:
    """The text with each accent joined to its letter, and without invisible clutter."""
    return unicodedata.normalize("NFC", without_clutter(text))


def without_clutter(text: str) -> str:
    text = _compiled(_BLANKS).sub(" ", _compiled(_INVISIBLE).sub("", text))
    if len(text) <= 10 * _MAX_MARKS:
        return text
    # Normalizing takes time that grows with the square of a pile of marks.
    runs = groupby(text, key=lambda char: unicodedata.category(char)[0] in "MC")
    return "".join("".join(islice(run, _MAX_MARKS if marks else None)) for marks, run in runs)


def fold(text: str, language: str) -> str:
    """A form for comparing, equal for two texts exactly when they are one spelling.

    Letter case, Unicode form, width and invisible characters do not count. Accents do.
    """
    if text.isascii() and not ("I" in text and is_language("dotless_i", language)):
        return " ".join(text.lower().replace("`", "'").split())
    text = unicodedata.normalize("NFC", _compiled(_GLYPH_HINTS).sub("", without_clutter(text)))
    text = _compiled(_TRADE_MARKS).sub("!", text)
    text = unicodedata.normalize("NFKC", text.translate(_BEFORE_NFKC))
    text = _fold_case(_compiled(_IDLE_JOINERS).sub("", text), language)
    return " ".join(unicodedata.normalize("NFC", text.translate(_BEFORE_NFKC)).split())


def fold_each(texts: Sequence[str], language: str) -> list[str]:
    """The fold of each text, at one stroke if they are all plain ASCII words."""
    letters = "".join(texts)
    if letters.isascii() and letters.isalnum() and not is_language("dotless_i", language):
        return " ".join(texts).lower().split(" ")
    return [fold(text, language) for text in texts]


def _fold_case(text: str, language: str) -> str:
    text = unicodedata.normalize("NFD", text)
    if is_language("dotless_i", language):
        text = re.sub("I(?![\u0300-\u036f])", "ı", text).casefold()
    else:
        text = text.casefold().replace("ı", "i")
    return re.sub("i\u0307+", "i", text)


def split_words(folded: str) -> tuple[str, ...]:
    """The words of a folded text: ``o'clock`` is one, ``ice-cream!`` two, and ``?`` itself."""
    if folded.isalnum() or _LETTER_AND_SIGN.fullmatch(folded):
        return (folded,)
    folded = _DOT_BETWEEN_WORDS.sub(" ", folded)
    kinds = _word_kinds(folded)
    runs = groupby(zip(kinds, folded, strict=True), key=lambda pair: pair[0])
    words = tuple("".join(char for _, char in run) for kind, run in runs if kind)
    return words or tuple(folded.split())


def _word_kinds(folded: str) -> list[str]:
    """For each character: "letter", "picture" (emoji and the like), or "" between words."""
    kinds = [""]
    for char, following in zip(folded, folded[1:] + " ", strict=False):
        category = unicodedata.category(char)
        if category[0] in "LN":
            kinds.append("letter")
        elif category in ("So", "Cn", "Co"):
            kinds.append("picture")
        elif category[0] == "M" or category == "Cf" or "\U0001f3fb" <= char <= "\U0001f3ff":
            kinds.append(kinds[-1])
        elif kinds[-1] == "letter" and following.isalnum():
            inside = char in _INSIDE_WORDS or (char in ",:" and following.isdigit())
            kinds.append("letter" if inside else "")
        else:
            kinds.append("")
    return kinds[1:]


def squash(folded: str) -> str:
    """The words run together, so that ``ice-cream``, ``ice.cream`` and ``icecream`` are equal."""
    if folded.isalnum():
        return folded
    return re.sub(r"(?<!\d)\.|\.(?!\d)", "", "".join(split_words(folded))) or folded


def without_marks(folded: str) -> str:
    """The text in plain letters: ``cafe`` for ``café``, and ``coeur`` for ``cœur``."""
    if folded.isascii():
        return folded
    unmarked = _compiled(_OPTIONAL_MARKS).sub("", unicodedata.normalize("NFD", folded))
    return unicodedata.normalize("NFC", unmarked).translate(_PLAIN_LETTERS)


def loose_forms(text: str, language: str) -> frozenset[str]:
    """The ways in which a text may be typed: at most four, folded and with no separators.

    Two texts may be one word when their sets meet, as for ``Loewe`` and ``LÖWE``. They may also
    be two words, as ``año`` and ``ano`` are, so an equal :func:`fold` is the better match.
    """
    spelling = squash(fold(text, language))
    spelling = re.sub("['&·]", "", spelling) or spelling
    if spelling.isascii():
        return frozenset({spelling})
    spelling = spelling.translate(_HIRAGANA)
    plain = without_marks(spelling) or spelling
    with_digraphs = without_marks(spelling.translate(_DIGRAPHS)) or spelling
    return frozenset({plain, with_digraphs, *(plain.translate(twins) for twins in _LATIN_TWINS)})
