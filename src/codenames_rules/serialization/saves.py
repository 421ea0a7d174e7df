"""Loading a saved game. Its moves are replayed, so it cannot be impossible."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from cattrs import BaseConverter

from ..base.limits import MAX_CELLS, MAX_MOVES, MAX_REVISION
from ..base.quick import quick
from ..board.builtin import is_deck_id
from ..board.fingerprints import check_dealt
from ..engine.actions import Action, Clue, Guess, Stop
from ..engine.game import Game, admit, advance, at_revision, start, start_at
from ..engine.referee import check_seat
from ..engine.seat import Seat
from ..engine.setup import Setup, check_key, check_saved_words, check_secret
from ..errors import CodenamesError, DecodeError, expect_between, inconsistent
from .catalog import Catalog, tag_of
from .paths import as_decode_error, at, check_at, check_object, missing_field, wrong_json_type
from .reading import Hook, read_at
from .save_format import FORMAT, Save, SavedMove

_new_clue = quick(Clue)
_STOP = SavedMove(Stop())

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


def saved_move_hook(converter: BaseConverter, catalog: Catalog) -> Hook:
    read_action = converter.get_structure_hook(Action)
    kinds = catalog.family(Action)
    has_namesakes = len({tag_of(kind) for kind in kinds}) < len(kinds)

    def read(data: Any, _: Any) -> SavedMove:
        if type(data) is dict and not has_namesakes and (usual := _usual_move(data)):
            return usual
        if "by" not in check_object(data) and "penalized" not in data:
            return SavedMove(read_action(data, Action))
        by = read_at(data, "by", Seat, converter) if "by" in data else None
        penalized = "penalized" in data and read_at(data, "penalized", bool, converter)
        action = {name: value for name, value in data.items() if name not in ("by", "penalized")}
        return SavedMove(read_action(action, Action), by, penalized)

    return read


def _usual_move(data: dict[str, Any]) -> SavedMove | None:
    """A plain guess, clue or stop, as most moves are, without the search for its class's hooks."""
    kind, size = data.get("type"), len(data)
    if kind == "guess" and size == 2 and type(card := data.get("card")) is int:
        return _guess(card) if 0 <= card < MAX_CELLS else None
    if kind == "clue" and size == 3 and type(word := data.get("word")) is str:
        number = data.get("number")
        return SavedMove(_new_clue(word, number)) if type(number) is int else None
    return _STOP if kind == "stop" and size == 1 else None


@cache
def _guess(cell: int) -> SavedMove:
    return SavedMove(Guess(cell))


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
    variant, board, moves = save.variant, save.board, len(save.moves)
    check_at(("board", "key"), check_key, variant, board)
    check_at(("board", "words"), check_saved_words, variant, board.words, board.language)
    check_at(("revision",), expect_between, save.revision, moves, MAX_REVISION, "revision")
    if variant.uses_chance or save.secret is not None:
        check_at(("secret",), check_secret, variant, save.secret)
    if save.dealt:
        check_at(("dealt",), check_dealt, save.dealt)
    deck_id = f"{save.deck}#{save.deck_digest}" if save.deck_digest else save.deck
    if deck_id is not None and not is_deck_id(deck_id):
        raise inconsistent("deck")
    setup = Setup(variant, board, save.house_rules, deck_id, secret=save.secret, dealt=save.dealt)
    if not save.covered and save.team is None:
        return _replay(start(setup, save.revision - moves), save.moves)
    check_at(("covered",), start_at, setup, save.covered, None)
    game = check_at(("team",), start_at, setup, save.covered, save.team)
    return _replay(at_revision(game, save.revision - moves), save.moves)


def _replay(game: Game, moves: Sequence[SavedMove]) -> Game:
    """Check and play each move, but judge no word: a better lexicon must not change the game."""
    penalizes = game.house_rules.enforcement == "penalize"
    for number, move in enumerate(moves):
        if move.penalized and not (penalizes and isinstance(move.action, Clue)):
            raise at(inconsistent("penalized"), "moves", number)
        try:
            if move.by is not None:
                check_seat(game.variant, move.by)
            game = advance(game, admit(game, move.action, move.by, move.penalized))
        except CodenamesError as error:
            field = _FIELD_OF.get(error.code)
            if field == "card" and isinstance(move.action, Clue):
                field = "targets"
            raise at(as_decode_error(error), "moves", number, *filter(None, [field])) from None
    return game
