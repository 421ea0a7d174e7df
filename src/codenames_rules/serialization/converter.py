"""The converters, complete with the hooks for what is not spelled as its fields."""

from functools import cache, partial
from typing import Any

from attrs import astuple, evolve

from ..base.class_cache import cached_on_class
from ..board.deck import Deck
from ..engine.actions import Move
from ..engine.game import Game
from ..engine.variant import Variant
from ..engine.view import View
from ..errors import DecodeError, SetupError, inconsistent
from ..room.room import Room
from ..room.room import restore as restore_room
from .annotations import class_of
from .catalog import Catalog, check_admitted, class_finder, variants_for
from .json_text import too_deep
from .paths import TooDeep, as_decode_error, at, check_at, missing_field
from .reading import Hook, StrictConverter
from .save_format import Save, SavedDeck, SavedMove, SavedRoom
from .saves import check_format, check_length, restore, saved_move_hook
from .views import check_view


def read(data: object, annotation: Any, catalog: Catalog) -> Any:
    try:
        return _converter_for(catalog.owner, catalog).structure(data, annotation)
    except (RecursionError, TooDeep):
        raise too_deep() from None


@cached_on_class
def _converter_for(_owner: type, catalog: Catalog) -> StrictConverter:
    converter = StrictConverter(catalog)
    read_move = saved_move_hook(converter, catalog)
    converter.register_structure_hook_func(lambda cls: cls is SavedMove, read_move)
    converter.register_structure_hook_func(lambda cls: cls is Move, partial(_read_move, converter))
    converter.register_structure_hook_factory(
        lambda annotation: class_of(annotation) in (Game, View),
        partial(_game_or_view_hook, catalog),
    )
    converter.register_structure_hook_factory(
        lambda annotation: class_of(annotation) is Room, partial(_room_hook, catalog)
    )
    converter.register_structure_hook_func(lambda cls: cls is Deck, partial(_read_deck, converter))
    return converter


def _read_move(converter: StrictConverter, data: Any, _: Any) -> Move:
    """A move outside a save, which has no game to imply its seat."""
    saved = converter.structure(data, SavedMove)
    if saved.by is None:
        raise missing_field("by")
    return Move(saved.by, saved.action, saved.penalized)


def _read_deck(converter: StrictConverter, data: Any, _: Any) -> Deck:
    saved = converter.structure(data, SavedDeck)
    try:
        deck = Deck(saved.ids or saved.words, saved.language, case_sensitive=saved.case_sensitive)
    except SetupError as error:
        raise as_decode_error(error) from None
    if saved.ids and deck.words != saved.words:
        raise inconsistent("ids")
    return deck


def _game_or_view_hook(catalog: Catalog, annotation: Any) -> Hook:
    """Read a game or a view with only its own variant's table, actions, events and state."""
    find_variant = class_finder(Variant, catalog)
    admitted = variants_for(annotation, catalog)
    is_game = class_of(annotation) is Game

    @cache
    def converter_of(variant: type[Variant]) -> StrictConverter:
        return _converter_for(catalog.owner, evolve(catalog, variants=(variant,)))

    def read_whole(data: Any, _: Any) -> Any:
        check_format(data)
        if "variant" not in data:
            raise missing_field("variant")
        try:
            variant = find_variant(data["variant"])
            check_admitted(variant, admitted)
        except DecodeError as error:
            raise at(error, "variant") from None
        if is_game:
            check_length(data)
            return restore(converter_of(variant).record_reader(Save)(data))
        fields = {name: value for name, value in data.items() if name != "format"}
        return check_view(converter_of(variant).record_reader(View)(fields))

    return read_whole


def _room_hook(catalog: Catalog, annotation: Any, converter: StrictConverter) -> Hook:
    admitted = variants_for(annotation, catalog)

    def read_room(data: Any, _: Any) -> Room:
        check_format(data)
        saved = converter.structure(data, SavedRoom)
        check_at(("game", "variant"), check_admitted, type(saved.game.variant), admitted)
        return restore_room(*astuple(saved, recurse=False)[1:])

    return read_room
