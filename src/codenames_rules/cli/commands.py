"""A function for each command, under its name. Each returns its exit status."""

import json
from argparse import Namespace
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

from attrs import fields_dict

from ..base.limits import MAX_JSON_BYTES, MAX_SHEET_KEYS
from ..board.board import Board
from ..board.builtin import builtin_deck
from ..board.grid import Grid
from ..board.key import Key
from ..board.language import guess_language
from ..clues.check import check_clue
from ..clues.house_rules import HouseRules
from ..clues.related import related_cards
from ..clues.word_forms import WordForms
from ..engine.game import Game
from ..engine.seat import HOST, Seat
from ..engine.variant import Variant
from ..engine.view import View
from ..errors import SetupError, expect_between
from ..generators import BOX_KEYS, generate_boards, generate_keys
from ..render.lettering import plain
from ..render.phrasebook import Phrasebook
from ..render.svg import to_svg
from ..render.svg.cards import Images
from ..render.svg.sheets import draw_board_sheets
from ..render.text import to_text
from ..render.wordings import wording
from ..serialization.wire import dumps, json_schema, loads
from .arguments import SWITCHES, VARIANTS, UsageError, given
from .decks import Decks, is_folder, read_file
from .terminal import Progress, write

_KEY_FLAGS = ("seed", "first", "max_cluster", "max_run")
_VARIANT_FLAGS = ("teams", "agents", "bystanders", "assassins", "grid")


def deal(options: Namespace) -> int:
    if options.hide_key and options.format == "jsonl":
        raise UsageError("a board's JSON always holds its key; use --hide-key with text or svg")
    variant = _variant(options)
    if options.format == "svg":
        expect_between(options.count, 1, MAX_SHEET_KEYS, "the number of boards to print")
    decks = Decks(options, variant.pictures)
    deck = decks.deck(has_other_list=bool(options.include_from))
    is_default = not (options.deck or options.language) and deck == builtin_deck()
    boards = generate_boards(
        variant,
        deck=None if is_default else deck,  # so that included words may decide the language
        include=decks.included(),
        **given(options, "count", "start", "avoid_related", *_KEY_FLAGS),
    )
    with Progress(options.count, "boards") as progress:
        if options.format == "svg":
            write(progress.track([_draw_boards(list(boards), decks, options)]), "svg")
        else:
            settings = {"show_key": not options.hide_key, "wording": _wording(options)}
            _show(boards, progress, options.format, **settings)
    return 0


def _draw_boards(boards: list[Board], decks: Decks, options: Namespace) -> str:
    show_key, lines = not options.hide_key, _wording(options)
    images = decks.images(word for board in boards for word in board.words)
    if len(boards) == 1:
        return to_svg(boards[0], show_key=show_key, wording=lines, images=images)
    shared, phrasebook = Images(images, shared=True), Phrasebook(lines)
    return draw_board_sheets(boards, False, shared, phrasebook, keys=show_key, start=options.start)


def key(options: Namespace) -> int:
    count = (BOX_KEYS if options.box else 1) if options.count is None else options.count
    variant, settings = _variant(options), given(options, "start", *_KEY_FLAGS)
    as_sheets = options.format == "svg" and (options.box or options.count is not None)
    if as_sheets:
        expect_between(count, 1, MAX_SHEET_KEYS, "the number of keys to print")
    with Progress(count, "keys") as progress:
        if options.box:
            keys: Iterable[Key] = generate_keys(variant, count=count, **settings)
        else:
            keys = (board.key for board in generate_boards(variant, count=count, **settings))
        if as_sheets:
            write(progress.track([to_svg(keys)]), "svg")
        else:
            _show(keys, progress, options.format)
    return 0


def cards(options: Namespace) -> int:
    decks = Decks(options, pictures=any(map(is_folder, options.deck or ())))
    deck = decks.deck()
    write([to_svg(deck, wording=_wording(options), images=decks.images(deck))], "svg")
    return 0


def related(options: Namespace) -> int:
    pairs = related_cards(Decks(options).deck())
    if options.format == "jsonl":
        lines = [json.dumps(pair, ensure_ascii=False, separators=(",", ":")) for pair in pairs]
    else:
        lines = ["\t".join(map(plain, pair)) for pair in pairs]
    write(["\n".join(lines)] if lines else [], options.format)
    return 0


def check(options: Namespace) -> int:
    language = options.language
    if language is None:
        language = guess_language(options.cards) or "en"
    rules = HouseRules(
        known_words=options.known_word,
        known_names=options.known_name,
        extra=(WordForms(language),) if options.word_forms else (),
        **given(options, *SWITCHES, "max_words"),
    )
    verdict = check_clue(
        options.clue,
        options.cards,
        number=options.number,
        house_rules=rules,
        language=language,
    )
    reasons = (f"- {plain(finding.message)} ({finding.code})" for finding in verdict.findings)
    text = dumps(verdict) if options.format == "jsonl" else "\n".join([verdict.status, *reasons])
    write([text], options.format)
    return 1 if verdict.status == "invalid" else 0


def replay(options: Namespace) -> int:
    game = loads(read_file(options.file, MAX_JSON_BYTES), Game)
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


def schema(options: Namespace) -> int:
    schemas = _schemas()
    if options.name is None:
        write(["\n".join(schemas)], "text")
        return 0
    for name, found in schemas.items():
        if name.casefold() == options.name.casefold():
            write([json.dumps(found, ensure_ascii=False, indent=2)], "json")
            return 0
    raise UsageError(f"there is no schema {options.name!r}; 'schema' alone lists them")


def _schemas() -> dict[str, dict[str, Any]]:
    """The schema of each public name that has one."""
    library, schemas = import_module("..", __package__), {}
    for name in library.__all__:
        with suppress(SetupError):
            schemas[name] = json_schema(getattr(library, name))
    return schemas


def _wording(options: Namespace) -> Mapping[str, str] | None:
    with suppress(SetupError):  # a deck may be in a language that has no catalogue
        return wording(options.language or "en")
    return None


def _show(
    values: Iterable[View | Key | Board], progress: Progress, format: str, **settings: Any
) -> None:
    if format == "svg" and progress.total != 1:
        raise UsageError(f"an SVG holds one picture, not {progress.total}; use text or jsonl")
    draw = to_svg if format == "svg" else to_text
    texts = (dumps(v) if format == "jsonl" else draw(v, **settings) for v in values)
    write(progress.track(texts), format)


def _variant(options: Namespace) -> Variant:
    settings = given(options, *_VARIANT_FLAGS)
    if unfit := settings.keys() - fields_dict(VARIANTS[options.variant]):
        raise UsageError(f"{options.variant} has no such option; leave out --{min(unfit)}")
    if options.grid:
        settings["grid"] = Grid(*options.grid)
    return VARIANTS[options.variant](**settings)


def _seat(name: str, variant: Variant) -> Seat:
    seats = {f"{seat.team}:{seat.role}": seat for seat in variant.seats()} | {"host": HOST}
    if name not in seats:
        raise UsageError(f"--seat must be one of {', '.join(seats)}, not {name!r}")
    return seats[name]
