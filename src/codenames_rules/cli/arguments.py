"""The commands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from typing import Any, NoReturn

from .. import __version__
from ..clues.house_rules import DEFAULT_HOUSE_RULES
from ..clues.number import UNLIMITED, Unlimited
from ..variants.classic import Classic
from ..variants.duet import Duet
from ..variants.pictures import Pictures
from ..variants.three_player import ThreePlayer
from ..variants.two_player import TwoPlayer
from .terminal import PROGRAM, write

VARIANTS: dict[str, type[Classic | Duet]] = {
    "classic": Classic,
    "two-player": TwoPlayer,
    "three-player": ThreePlayer,
    "pictures": Pictures,
    "duet": Duet,
}
SWITCHES = {
    "proper_nouns": "one-word names",
    "abbreviations": "abbreviations and acronyms",
    "multiword_names": "names of several words",
    "open_compounds": "compounds with a space or hyphen",
    "sound_alikes": "clues that sound like a card",
    "zero_clues": "the number 0",
    "unlimited_clues": "the number 'unlimited'",
}


class UsageError(Exception):
    """The command line makes no sense."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see '{self.prog} --help'")

    def print_help(self, file: object = None) -> None:
        write([self.format_help().rstrip()], "text")


def parse(argv: Sequence[str]) -> Namespace:
    # Abbreviations are off, since a later flag could make one ambiguous.
    parser = _Parser(PROGRAM, description="Deal, judge and replay Codenames.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, add_flags, summary in [
        ("deal", _deal_flags, "print boards with their keys"),
        ("key", _key_flags, "print the keys that deal gives, or a box of keys"),
        ("cards", _deck_flags, "print a deck's word cards, as SVG sheets"),
        ("related", _related_flags, "list the cards of a deck that would bar each other's clues"),
        ("check", _check_flags, "judge a clue, and exit with 1 if it is invalid"),
        ("replay", _replay_flags, "check a saved game, and print a view of it"),
        ("language", _language_flags, "check a language's folder, and list what is untranslated"),
        ("schema", _schema_flags, "print a JSON Schema, or list those that there are"),
    ]:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(command=name)
        add_flags(command)
    if not argv or argv[0] not in commands.choices:
        return parser.parse_args(argv)
    command = commands.choices[argv[0]]
    if any(argument.startswith("--") and argument.partition("=")[2] == "--" for argument in argv):
        command.error("'--' cannot be the value of a flag")  # some Pythons would pass on a list
    # Flags may stand between a clue and its cards. Some Pythons lose a "--" when they allow that.
    return (command.parse_args if "--" in argv else command.parse_intermixed_args)(argv[1:])


def given(options: Namespace, *names: str) -> dict[str, Any]:
    """The flags that were given, as keyword arguments, so that the defaults stay the library's."""
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def _deal_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    summary = "how many boards (default: 1); as SVG, numbered sheets and then their keys"
    add("--count", type=int, default=1, metavar="N", help=summary)
    add("--start", type=int, default=0, metavar="N", help="skip N boards of the seed's series")
    add("--hide-key", action="store_true", help="show only the words, in text or SVG")
    add("--avoid-related", action="store_true", help="keep related cards off one board")
    _generator_flags(parser)
    _deck_flags(parser)
    add = parser.add_argument_group("words on every board").add_argument
    add("--include", action="append", default=[], metavar="WORD", help="may be repeated")
    add("--include-from", metavar="FILE", help="the words of this list")
    add("--include-count", type=int, metavar="N", help="only N of that list, drawn by the seed")


def _language_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="such as codenames_languages/eo")


def _related_flags(parser: ArgumentParser) -> None:
    _format_flag(parser, "text", "jsonl")
    _deck_flags(parser)


def _deck_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("deck").add_argument
    summary = "a word list (- for standard input), de/1, or a folder of pictures; may be repeated"
    add("--deck", action="append", metavar="FILE", help=summary)
    add("--without", action="append", metavar="WORD", help="leave a word out; may be repeated")
    add("--language", metavar="TAG", help="of the lists, the captions and the built-in deck")
    add("--encoding", metavar="NAME", help="their encoding, if it is not UTF-8")
    summary = r"what separates the cards on a line; \t is a tab, \n means one card a line"
    add("--separator", type=_separator, metavar="CHARS", help=summary)
    add("--header", action=BooleanOptionalAction, help="whether they have a header")
    add("--column", type=_column, help="the column of words: a name, a position from 0, or 'all'")


def _key_flags(parser: ArgumentParser) -> None:
    summary = "how many keys (default: 1, or 40 in a box); as SVG, sheets to print"
    parser.add_argument("--count", type=int, metavar="N", help=summary)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--start", type=int, metavar="N", help="skip N keys of the seed's series")
    add("--box", action="store_true", help="teams start in turn, and no key is another's rotation")
    _generator_flags(parser)


def _generator_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", help="any text; the same seed gives the same result")
    _format_flag(parser, "text", "jsonl", "svg")
    add = parser.add_argument_group("limits").add_argument
    add("--first", metavar="TEAM", help="the team that starts")
    add("--max-cluster", type=int, metavar="N", help="the most agents of a team joined together")
    add("--max-run", type=int, metavar="N", help="the most agents of a team in a line")
    add = parser.add_argument_group("variant").add_argument
    add("--variant", choices=VARIANTS, default="classic", help="default: classic")
    add("--teams", type=_names, metavar="NAME,...", help="the teams in turn order")
    add("--agents", type=_counts, metavar="N,...", help="their agents, from the starting team on")
    add("--bystanders", type=int, metavar="N")
    add("--assassins", type=int, metavar="N")
    add("--grid", type=_grid, metavar="COLUMNSxROWS", help="such as 5x4; the counts must fill it")


def _check_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("clue", metavar="CLUE", help="the clue's word")
    add("cards", nargs="*", default=[], metavar="CARD", help="the uncovered cards")
    add("--number", type=_number, metavar="N", help="the clue's number, or 'unlimited'")
    add("--language", metavar="TAG", help="the game's (default: en, or plainly the cards')")
    _format_flag(parser, "text", "jsonl")
    add = parser.add_argument_group("house rules").add_argument
    for name, subject in SWITCHES.items():
        usual = "allowed" if getattr(DEFAULT_HOUSE_RULES, name) else "not allowed"
        flag = "--" + name.replace("_", "-")
        add(flag, action=BooleanOptionalAction, help=f"allow {subject} (default: {usual})")
    add("--max-words", type=int, metavar="N", help="allow any phrase of so many words")
    add("--word-forms", action="store_true", help="refuse a card's forms in the game's language")
    for name in ("word", "name"):
        summary = f"count this as a real {name}; may be repeated"
        add(f"--known-{name}", action="append", default=[], metavar="TEXT", help=summary)


def _replay_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", default="-", metavar="FILE", help="a save (default: standard input)")
    summary = "whose view, such as red:spymaster (default: a spectator's)"
    add("--seat", metavar="TEAM:ROLE", help=summary)
    _format_flag(parser, "text", "jsonl", "svg")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--after", type=int, metavar="N", help="the position after N moves, not the last one")
    add("--every-move", action="store_true", help="every position, from the start")


def _schema_flags(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="a class, such as View")


def _format_flag(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=formats, default="text", help="default: text")


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _counts(text: str) -> list[int]:
    try:
        return list(map(int, text.split(",")))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a list of numbers such as 9,8") from None


def _grid(text: str) -> tuple[int, int]:
    try:
        columns, rows = map(int, text.lower().split("x"))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a size such as 5x4") from None
    return columns, rows


def _number(text: str) -> int | Unlimited:
    try:
        return UNLIMITED if text == UNLIMITED else int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number or 'unlimited'") from None


def _column(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def _separator(text: str) -> str:
    return text.replace(r"\t", "\t").replace(r"\n", "\n")
