"""What each command does. Each returns its exit status."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate, islice
from operator import add
from typing import Any

from attrs import evolve

from ..board.board import Board
from ..board.deck import Deck, builtin_deck
from ..board.grid import Grid
from ..board.key import Key
from ..clues.check import check_clue
from ..clues.house_rules import HouseRules
from ..engine.game import Game, advance
from ..engine.seat import HOST, Seat
from ..engine.variant import Variant
from ..engine.view import View
from ..errors import CodenamesError, expect_between
from ..generators import generate_boards, generate_keys, new_game
from ..limits import MAX_DECK_BYTES, MAX_JSON_BYTES, MAX_SHEET_KEYS
from ..parsing.word_list.reader import parse_deck
from ..render.lettering import plain
from ..render.svg import to_svg
from ..render.text import to_text
from ..serialization.wire import dumps, loads
from .arguments import SWITCHES, VARIANTS, UsageError
from .terminal import Progress, read_input, write

_LIST_FLAGS = ("language", "encoding", "separator", "header", "column")
# These errors end by naming an argument of parse_deck, in place of which a flag is named here.
_REMEDIES = {
    "bad_json_list": "--separator if it is plain text",
    "several_columns": "--column with its name, its position from 0, or 'all'",
    "unclear_header": "--header to drop it or --no-header to keep it",
    "unclear_separator": r"--separator with what stands between cards, or '\n' for one card a line",
    "unknown_encoding": "--encoding with a name such as cp1252, cp1251 or shift_jis",
    "wrong_encoding": "the right --encoding",
}


def deal(options: Namespace) -> int:
    if options.hide_key and options.format == "jsonl":
        raise UsageError("a board's JSON always holds its key; use --hide-key with text or svg")
    variant = _variant(options)
    boards = generate_boards(
        variant,
        count=options.count,
        start=options.start,
        deck=_deck(options, variant),
        **_given(options, "seed", "first", "max_cluster", "max_run"),
    )
    with Progress(options.count, "boards") as progress:
        _show(boards, progress, options.format, show_key=not options.hide_key)
    return 0


def key(options: Namespace) -> int:
    count = 1 if options.count is None else options.count
    settings = _given(options, "seed", "first", "max_cluster", "max_run")
    as_sheets = options.format == "svg" and options.count is not None
    if as_sheets:
        expect_between(count, 1, MAX_SHEET_KEYS, "the number of keys to print")
    with Progress(count, "keys") as progress:
        keys = generate_keys(_variant(options), count=count, **settings)
        if as_sheets:
            write(progress.track([to_svg(keys)]), "svg")
        else:
            _show(keys, progress, options.format)
    return 0


def check(options: Namespace) -> int:
    rules = HouseRules(
        known_words=options.known_word, known_names=options.known_name, **_given(options, *SWITCHES)
    )
    verdict = check_clue(
        options.clue,
        options.cards,
        number=options.number,
        house_rules=rules,
        language=options.language,
    )
    reasons = (f"- {plain(finding.message)} ({finding.code})" for finding in verdict.findings)
    text = dumps(verdict) if options.format == "jsonl" else "\n".join([verdict.status, *reasons])
    write([text], options.format)
    return 1 if verdict.status == "invalid" else 0


def replay(options: Namespace) -> int:
    game = loads(_read(options.file, MAX_JSON_BYTES), Game)
    seat = None if options.seat is None else _seat(options.seat, game.variant)
    games: Iterable[Game] = [game]
    if options.every_move:
        games = _positions(game)
    elif options.after is not None:
        expect_between(options.after, 0, len(game.moves), "--after")
        games = islice(_positions(game), options.after, options.after + 1)
    with Progress(len(game.moves) + 1 if options.every_move else 1, "positions") as progress:
        _show((position.view(seat) for position in games), progress, options.format)
    return 0


def _show(
    values: Iterable[View | Key | Board], progress: Progress, format: str, show_key: bool = False
) -> None:
    if format == "svg" and progress.total != 1:
        raise UsageError(f"an SVG holds one picture, not {progress.total}; use text or jsonl")
    draw = to_svg if format == "svg" else to_text
    texts = (dumps(v) if format == "jsonl" else draw(v, show_key=show_key) for v in values)
    write(progress.track(texts), format)


def _given(options: Namespace, *names: str) -> dict[str, Any]:
    """The flags that were given, as keyword arguments, so that the defaults stay the library's."""
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def _variant(options: Namespace) -> Variant:
    settings = _given(options, "teams", "agents", "bystanders", "assassins", "grid")
    if settings and options.variant == "duet":
        raise UsageError(f"Duet's key is always made up alike; leave out --{min(settings)}")
    if options.grid:
        settings["grid"] = Grid(*options.grid)
    return VARIANTS[options.variant](**settings)


def _deck(options: Namespace, variant: Variant) -> Deck:
    settings = _given(options, *_LIST_FLAGS)
    if settings and not options.deck:
        raise UsageError(f"--{min(settings)} describes a word list; give one with --deck")
    decks = [
        _read_deck(file, case_sensitive=variant.pictures, **settings) for file in options.deck or ()
    ]
    deck = reduce(add, decks) if decks else builtin_deck()
    return deck.without(options.without) if options.without else deck


def _read_deck(file: str, **settings: Any) -> Deck:
    try:
        return parse_deck(_read(file, MAX_DECK_BYTES), **settings)
    except CodenamesError as error:
        message = str(error)
        if flag := _REMEDIES.get(error.code):
            message = f"{message.rpartition(', or pass ')[0]}, or pass {flag}"
        raise UsageError(f"{'standard input' if file == '-' else file}: {message}") from None


def _read(file: str, limit: int) -> bytes:
    """One byte past the limit is enough for the library to refuse the rest."""
    try:
        return read_input(file, limit + 1)
    except OSError as error:
        raise UsageError(f"cannot read {file!r} ({error.strerror})") from None


def _seat(name: str, variant: Variant) -> Seat:
    seats = {f"{seat.team}:{seat.role}": seat for seat in variant.seats()} | {"host": HOST}
    if name not in seats:
        raise UsageError(f"--seat must be one of {', '.join(seats)}, not {name!r}")
    return seats[name]


def _positions(game: Game) -> Iterator[Game]:
    """Every position, in one pass. Like loading, this does not judge the clues again."""
    opening = new_game(game.variant, board=game.board, house_rules=game.house_rules)
    opening = evolve(opening, revision=game.revision - len(game.moves))
    return accumulate(game.moves, advance, initial=opening)
