"""What each command does. Each returns its exit status."""

import json
from argparse import Namespace
from collections.abc import Iterable
from functools import reduce
from operator import add
from typing import Any

from attrs import fields_dict

from ..board.board import Board
from ..board.deck import Deck, builtin_deck
from ..board.grid import Grid
from ..board.key import Key
from ..clues.check import check_clue
from ..clues.house_rules import HouseRules
from ..clues.related import related_cards
from ..clues.word_forms import WordForms
from ..engine.game import Game
from ..engine.seat import HOST, Seat
from ..engine.variant import Variant
from ..engine.view import View
from ..errors import CodenamesError, expect_between
from ..generators import generate_boards, generate_keys
from ..limits import MAX_DECK_BYTES, MAX_JSON_BYTES, MAX_SHEET_KEYS
from ..parsing.word_list.reader import parse_deck
from ..render.lettering import plain
from ..render.svg import to_svg
from ..render.text import to_text
from ..serialization.wire import dumps, loads
from .arguments import SWITCHES, VARIANTS, UsageError
from .terminal import Progress, read_input, write

_LIST_FLAGS = ("language", "encoding", "separator", "header", "column")
_VARIANT_FLAGS = (
    "teams", "agents", "bystanders", "assassins", "grid",
    "extra_guesses", "must_guess", "max_turns", "clues_in_a_row",
)  # fmt: skip
# These errors end by naming an argument of parse_deck, in place of which a flag is named here.
_REMEDIES = {
    "bad_json_list": "--separator if it is plain text",
    "no_such_column": "another --column",
    "not_a_word_list": r"--separator '\n' to skip this check",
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
        deck=_deck(options, variant.pictures, has_other_list=bool(options.include_from)),
        include=_included(options, variant.pictures),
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


def cards(options: Namespace) -> int:
    write([to_svg(_deck(options))], "svg")
    return 0


def related(options: Namespace) -> int:
    pairs = related_cards(_deck(options))
    if options.format == "jsonl":
        lines = [json.dumps(pair, ensure_ascii=False, separators=(",", ":")) for pair in pairs]
    else:
        lines = ["\t".join(map(plain, pair)) for pair in pairs]
    write(["\n".join(lines)] if lines else [], options.format)
    return 0


def check(options: Namespace) -> int:
    rules = HouseRules(
        known_words=options.known_word,
        known_names=options.known_name,
        extra=(WordForms(options.language),) if options.word_forms else (),
        **_given(options, *SWITCHES, "max_words"),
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
        games = game.positions()
    elif options.after is not None:
        expect_between(options.after, 0, len(game.moves), "--after")
        games = [game.positions()[options.after]]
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
    settings = _given(options, *_VARIANT_FLAGS)
    if unfit := settings.keys() - fields_dict(VARIANTS[options.variant]):
        flag = min(unfit).replace("_", "-")
        raise UsageError(f"{options.variant} has no such option; leave out --{flag}")
    if options.grid:
        settings["grid"] = Grid(*options.grid)
    return VARIANTS[options.variant](**settings)


def _deck(options: Namespace, pictures: bool = False, has_other_list: bool = False) -> Deck:
    settings = _given(options, *_LIST_FLAGS)
    if settings and not (options.deck or has_other_list):
        raise UsageError(f"--{min(settings)} describes a word list; give one with --deck")
    decks = [_read_deck(file, options, pictures) for file in options.deck or ()]
    deck = reduce(add, decks) if decks else builtin_deck()
    return deck.without(options.without) if options.without else deck


def _included(options: Namespace, pictures: bool) -> list[str]:
    if options.include_from is None:
        if options.include_count is not None:
            raise UsageError("--include-count draws from a list; give one with --include-from")
        return list(options.include)
    pack = _read_deck(options.include_from, options, pictures).without(options.without or ())
    if options.include_count is not None:
        count = expect_between(options.include_count, 0, len(pack), "--include-count")
        pack = pack.sample(count, seed=options.seed)
    return [*options.include, *pack]


def _read_deck(file: str, options: Namespace, pictures: bool) -> Deck:
    try:
        data = _read(file, MAX_DECK_BYTES)
        return parse_deck(data, case_sensitive=pictures, **_given(options, *_LIST_FLAGS))
    except CodenamesError as error:
        message = str(error)
        advice = message.rpartition(", or pass ")[0]
        if advice and error.code in _REMEDIES:
            message = f"{advice}, or pass {_REMEDIES[error.code]}"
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
