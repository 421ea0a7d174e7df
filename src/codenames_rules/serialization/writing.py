"""Values as plain data, by their class at run time."""

import json
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any

from cattrs import BaseConverter
from cattrs.gen import make_dict_unstructure_fn_from_attrs

from ..base.class_cache import cached_on_class
from ..base.extension import Extension, check_class, is_built_in
from ..board.deck import Deck, picture_ids
from ..engine.actions import Clue, Guess, Move
from ..engine.game import Game, setup_of
from ..engine.tagged import Tagged
from ..engine.view import View
from ..errors import CodenamesError
from ..room.room import Room, parts_of
from .annotations import SCALARS, fields_of, unsupported
from .catalog import check_not_built_in, tag_entry
from .save_format import FORMAT, Save, SavedDeck, SavedRoom

_are_scalars = frozenset(SCALARS).issuperset


def write(value: Any) -> Any:
    cls = type(value)
    if cls in SCALARS:
        return value
    if writer := _WRITERS.get(cls):
        return writer(value)
    if hasattr(cls, "__attrs_attrs__"):
        writer = _record_writer(cls)
        if is_built_in(cls):  # which is never freed
            _WRITERS[cls] = writer
        return writer(value)
    for base in (Enum, str, int, tuple, frozenset, CodenamesError, Mapping):
        if isinstance(value, base):
            return _WRITERS[base](value)
    raise unsupported(cls)


@cached_on_class
def _record_writer(cls: type) -> Callable[[Any], dict[str, Any]]:
    if Extension in cls.__mro__:
        check_class(cls)
        check_not_built_in(cls)
    tag = tag_entry(cls)
    if issubclass(cls, Tagged) and not tag:
        raise unsupported(cls)
    # Nothing checks a field against its annotation, so each is written as what it holds.
    fields = [field.evolve(type=Any) for field in fields_of(cls)]
    write_fields: Callable[[Any], dict[str, Any]] = make_dict_unstructure_fn_from_attrs(
        fields,
        cls,
        _converter(),
        _cattrs_omit_if_default=True,
        _cattrs_include_init_false=True,
        _cattrs_use_linecache=False,
    )
    return (lambda value: tag | write_fields(value)) if tag else write_fields


@cache
def _converter() -> BaseConverter:
    converter = BaseConverter()
    converter.register_unstructure_hook_func(lambda cls: cls is Any, write)
    return converter


def _write_deck(deck: Deck) -> Any:
    given = picture_ids(deck)
    ids = () if given == deck.words else given
    return write(SavedDeck(deck.words, deck.language, deck.case_sensitive, ids=ids))


def _write_game(game: Game) -> dict[str, Any]:
    setup = setup_of(game)
    deck, _, digest = (setup.deck_id or "").partition("#")
    save = Save(
        FORMAT,
        setup.variant,
        setup.house_rules,
        setup.board,
        deck or None,
        (),
        game.revision,
        secret=setup.secret,
        dealt=setup.dealt,
        covered=setup.covered,
        team=setup.team,
        deck_digest=digest,
    )
    data: dict[str, Any] = write(save)
    data["moves"] = [_write_move(move, move._seat_implied) for move in game.moves]
    return data


def _write_move(move: Move, seat_implied: bool = False) -> dict[str, Any]:
    action = move.action
    data: dict[str, Any]
    # Most moves are these two, which are then read as directly.
    if type(action) is Guess and type(action.card) is int:
        data = {"type": "guess", "card": action.card}
    elif type(action) is Clue and type(action.number) is int and not action.targets:
        data = {"type": "clue", "word": write(action.word), "number": action.number}
    else:
        data = write(action)
    if not seat_implied:
        data["by"] = write(move.seat)
    if move.penalized:
        data["penalized"] = True
    return data


def _write_tuple(items: tuple[Any, ...]) -> list[Any]:
    return list(items if _are_scalars(map(type, items)) else map(write, items))


def _write_set(items: frozenset[Any]) -> list[Any]:
    def order(item: Any) -> tuple[float, str]:
        return item if type(item) in (int, float) else 0, json.dumps(item, sort_keys=True)

    return sorted(map(write, items), key=order)


def _write_mapping(entries: Mapping[Any, Any]) -> dict[Any, Any]:
    return {write(name): write(value) for name, value in entries.items()}


def _write_error(error: CodenamesError) -> dict[str, Any]:
    names = ("code", "message", "params", "path", "verdict")
    return {name: write(getattr(error, name)) for name in names if hasattr(error, name)}


_WRITERS: dict[type, Callable[[Any], Any]] = {
    Deck: _write_deck,
    Game: _write_game,
    Move: _write_move,
    Room: lambda room: write(SavedRoom(FORMAT, *parts_of(room))),
    View: lambda view: {"format": FORMAT, **_record_writer(View)(view)},
    CodenamesError: _write_error,
    Enum: lambda member: write(member.value),
    str: str.__str__,
    int: int,
    tuple: _write_tuple,
    frozenset: _write_set,
    Mapping: _write_mapping,
}
