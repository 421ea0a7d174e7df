"""Loading a saved game. Its moves are replayed, so it cannot be impossible."""

from typing import Any

from attrs import evolve
from cattrs import BaseConverter

from ..base.limits import MAX_MOVES, MAX_REVISION
from ..board.builtin import is_deck_id
from ..board.fingerprints import check_dealt
from ..engine.actions import Action, Clue, Move
from ..engine.game import Game, admit, advance, start, start_at
from ..engine.referee import check_seat
from ..engine.seat import Seat
from ..engine.setup import Setup, check_key, check_saved_words, check_secret
from ..errors import CodenamesError, DecodeError, expect_between
from .paths import (
    as_decode_error,
    at,
    check_at,
    check_object,
    inconsistent,
    missing_field,
    wrong_json_type,
)
from .reading import Hook, read_at
from .save_format import FORMAT, Save, SavedMove

# The field of a move that each refusal is about.
_FIELD_OF = {
    **dict.fromkeys(["unknown_card", "card_covered", "card_not_allowed"], "card"),
    **dict.fromkeys(["unknown_seat", "wrong_seat", "ambiguous_seat"], "by"),
    **dict.fromkeys(["clue_empty", "clue_too_long", "clue_unprintable"], "word"),
    **dict.fromkeys(
        ["number_negative", "number_too_large", "zero_clue", "unlimited_clue", "high_number"],
        "number",
    ),
}


def saved_move_hook(converter: BaseConverter) -> Hook:
    read_action = converter.get_structure_hook(Action)

    def read(data: Any, _: Any) -> SavedMove:
        if "by" not in check_object(data) and "penalized" not in data:
            return SavedMove(read_action(data, Action))
        by = read_at(data, "by", Seat, converter) if "by" in data else None
        penalized = "penalized" in data and read_at(data, "penalized", bool, converter)
        action = {name: value for name, value in data.items() if name not in ("by", "penalized")}
        return SavedMove(read_action(action, Action), by, penalized)

    return read


def to_move(saved: SavedMove) -> Move:
    """A move outside a save, which has no game to imply its seat."""
    if saved.by is None:
        raise missing_field("by")
    return Move(saved.by, saved.action, saved.penalized)


def check_format(data: Any) -> None:
    """Look at the version before anything else, as a later format may have other fields."""
    if "format" not in check_object(data):
        raise missing_field("format")
    if type(version := data["format"]) is not int:
        raise at(wrong_json_type(version, ["integer"]), "format")
    if version != FORMAT:
        error = DecodeError(
            "unknown_format",
            "this release reads format {known}, not {format}; later formats need a later release",
            format=version,
            known=FORMAT,
        )
        raise at(error, "format")


def check_length(data: dict[str, Any]) -> None:
    """Refuse too many moves before reading any of them."""
    if isinstance(moves := data.get("moves"), list | tuple) and len(moves) > MAX_MOVES:
        error = DecodeError(
            "too_many_moves", "a game may have at most {limit} moves", limit=MAX_MOVES
        )
        raise at(error, "moves")


def restore(save: Save) -> Game:
    variant, board = save.variant, save.board
    check_at(("board", "key"), check_key, variant, board)
    check_at(("board", "words"), check_saved_words, variant, board.words, board.language)
    check_at(
        ("revision",), expect_between, save.revision, len(save.moves), MAX_REVISION, "revision"
    )
    check_at(("secret",), check_secret, variant, save.secret)
    check_at(("dealt",), check_dealt, save.dealt)
    deck_id = f"{save.deck}#{save.deck_digest}" if save.deck_digest else save.deck
    if deck_id is not None and not is_deck_id(deck_id):
        raise inconsistent("deck")
    setup = Setup(variant, board, save.house_rules, deck_id, secret=save.secret, dealt=save.dealt)
    if save.covered or save.team is not None:
        check_at(("covered",), start_at, setup, save.covered, None)
        check_at(("team",), start_at, setup, save.covered, save.team)
        setup = evolve(setup, covered=tuple(sorted(set(save.covered))), team=save.team)
    game = start(setup, save.revision - len(save.moves))
    for number, move in enumerate(save.moves):
        try:
            game = _replay_move(game, move)
        except DecodeError as error:
            raise at(error, "moves", number) from None
    return game


def _replay_move(game: Game, move: SavedMove) -> Game:
    """Check and play the move, but do not judge its word: a better lexicon must not change it."""
    if move.penalized and not (
        isinstance(move.action, Clue) and game.house_rules.enforcement == "penalize"
    ):
        raise inconsistent("penalized")
    try:
        if move.by is not None:
            check_seat(game.variant, move.by)
        return advance(game, admit(game, move.action, move.by, move.penalized))
    except CodenamesError as error:
        field = _FIELD_OF.get(error.code)
        if field == "card" and isinstance(move.action, Clue):
            field = "targets"
        raise at(as_decode_error(error), *([field] if field else [])) from None
