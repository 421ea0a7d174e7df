"""The checks that turn a requested action into a move.

No refusal here may depend on a card that the acting seat cannot see.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol

from attrs import evolve, fields

from ..base.limits import MAX_CARD_CHARS, MAX_MOVES, MAX_REVISION, MAX_TARGETS
from ..base.quick import quick
from ..base.spelling import fold, fold_each, tidy
from ..board.board import Board
from ..clues.builtin_checks import quick_check
from ..clues.check import judge_word
from ..clues.rule import ClueContext
from ..clues.verdict import Verdict
from ..clues.well_formed import is_plain, number_finding, text_finding
from ..errors import IllegalActionError, SetupError, kind_of, to_int
from ..frozen_dict import FrozenDict
from .actions import ACTIONS, Action, CardAction, Clue, Guess, Move, Propose, Stop
from .events import Outcome
from .history import History, all_clues, count_moves, count_targets
from .judging import InvalidClueError, agents_left, cards_in_play
from .offers import Offer, Offers
from .seat import HOST, Seat, seat_params
from .setup import Setup
from .variant import Variant, own_types, seats_of

_new_move = quick(Move)

_CLUES = (Clue, Propose)
_CHECKED_ALREADY = frozenset({Clue, Guess, Propose, Stop})
_PLAIN_TYPES = {"bool": bool, "int": int, "str": str, bool: bool, int: int, str: str}
_FROZEN_TWINS: dict[type, type] = {list: tuple, set: frozenset, dict: FrozenDict}


class Position(Protocol):
    """What the referee needs to know of a game."""

    @property
    def variant(self) -> Variant: ...
    @property
    def board(self) -> Board: ...
    @property
    def table(self) -> object: ...
    @property
    def words(self) -> tuple[str, ...]: ...
    @property
    def covered(self) -> tuple[str | None, ...]: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def revision(self) -> int: ...


def make_move(
    game: Position,
    setup: Setup,
    offers: Offers,
    history: History,
    action: Action,
    seat: Seat | None,
    penalized: bool | None,
) -> Move:
    """Check an action by ``seat``, or by the only seat that may take it.

    A clue's word is judged only if ``penalized`` is None. A replay passes what was decided then.
    """
    kind = type(action)
    matching = offers.by_kind.get(kind)
    if not matching:
        raise _why_nobody_may(game, offers, history, action)
    implied = len(matching) == 1
    offer = matching[0] if implied and seat is None else _choose_offer(game, action, seat, matching)
    if isinstance(action, CardAction):
        cell, covered = action.card, game.covered
        is_free = type(cell) is int and 0 <= cell < len(covered) and covered[cell] is None
        if not (is_free and offer.cards is None):
            action = _with_cell(game, action, offer)
        elif kind is Guess and implied:
            if (move := offers.guesses.get(cell)) is None:
                move = offers.guesses[cell] = _new_move(offer.seat, action, False, implied)
            return move
    elif isinstance(action, _CLUES):
        rules = setup.house_rules
        is_counted = rules.extra or not rules.high_numbers
        left = _agents_left(game, setup, offer.seat) if is_counted else None
        if left is not None or not is_plain(action.word, action.number, len(game.words)):
            action = _well_formed(setup, action, left)
        if isinstance(action, Clue):
            if penalized is None:
                penalized = _judge(game, setup, history, action, left)
            if action.targets:
                action = evolve(action, targets=_pick_targets(game, history, action.targets))
    if kind not in _CHECKED_ALREADY:
        _check_fields(game, action)
    return _new_move(offer.seat, action, penalized or False, implied)


def check_seat(variant: Variant, seat: object) -> None:
    seats = seats_of(variant)
    if not (isinstance(seat, Seat) and (seat in seats or seat == HOST)):
        raise IllegalActionError(
            "unknown_seat",
            "that is no seat in this game; use HOST or a Seat for one of: {seats}",
            **seat_params(seats),
        )


def check_revision(game: Position, revision: object) -> None:
    if type(revision) is not int:
        raise IllegalActionError(
            "bad_revision",
            "revision must be the whole number from a view, not {got}",
            got=type(revision).__name__,
        )
    if revision != game.revision:
        raise IllegalActionError(
            "stale_revision",
            "the request is for revision {revision}, and the game is at {current}; get a new view",
            revision=revision,
            current=game.revision,
        )


def check_may_change(game: Position) -> None:
    if game.revision >= MAX_REVISION:
        raise last_revision()


def last_revision() -> IllegalActionError:
    return IllegalActionError(
        "last_revision",
        "the game is at the highest revision that a save can hold, {limit}; start a new game",
        limit=MAX_REVISION,
    )


def _choose_offer(
    game: Position, action: Action, seat: Seat | None, offers: Sequence[Offer]
) -> Offer:
    for offer in offers:
        if offer.seat is seat or offer.seat == seat:
            return offer
    if seat is None and isinstance(action, CardAction):
        cell = _find_cell(game, action.card)
        offers = [offer for offer in offers if _is_offered(game, cell, offer)] or offers[:1]
        if len(offers) == 1:
            return offers[0]  # if nobody may pick the card, its own check says why
    seats = [offer.seat for offer in offers]
    if seat is None:
        raise IllegalActionError(
            "ambiguous_seat",
            "several seats may play {action!r}; pass by= to say which of: {seats}",
            action=action.type,
            **seat_params(seats),
        )
    raise IllegalActionError(
        "wrong_seat",
        "the {seat} may not play {action!r} now; that is for: {seats}",
        seat=str(seat),
        team=seat.team,
        role=seat.role,
        action=action.type,
        **seat_params(seats),
    )


def _why_nobody_may(
    game: Position, offers: Offers, history: History, action: object
) -> IllegalActionError:
    if not isinstance(action, Action):
        return IllegalActionError(
            "not_an_action",
            "expected an action such as Guess(7), not {got}",
            got=kind_of(action),
        )
    if game.outcome:
        return IllegalActionError("game_over", "the game is over; undo, or start a rematch")
    if game.revision >= MAX_REVISION:
        return last_revision()
    if count_moves(history) >= MAX_MOVES:
        return IllegalActionError(
            "too_many_moves", "a game may have at most {limit} moves", limit=MAX_MOVES
        )
    awaited = (offer.action.type for offer in offers if not offer.action.interrupts)
    return IllegalActionError(
        "action_not_allowed",
        "nobody may play {action!r} now; the game waits for {awaited!r} from: {seats}",
        action=action.type,
        awaited=list(dict.fromkeys(awaited)),
        **seat_params(offers.to_act),
    )


def _agents_left(game: Position, setup: Setup, giver: Seat) -> int | None:
    return agents_left(game.table, giver, setup.variant.side(setup.board.key, giver), game.covered)


def _well_formed(setup: Setup, clue: Clue | Propose, left: int | None) -> Clue | Propose:
    bad_word = text_finding(clue.word)
    bad_number = number_finding(clue.number, len(setup.board.words), setup.house_rules, left)
    if bad_word or bad_number:
        raise InvalidClueError(Verdict(filter(None, (bad_word, bad_number))))
    word = tidy(clue.word)
    return clue if word == clue.word else evolve(clue, word=word)


def _judge(game: Position, setup: Setup, history: History, clue: Clue, left: int | None) -> bool:
    """Whether the clue is to be penalized. Raises if it is to be refused."""
    rules = setup.house_rules
    if rules.enforcement == "off":
        return False
    words, language, pictures = game.words, setup.board.language, setup.variant.pictures
    # The whole board stays the same all game, so its words are studied once.
    if not rules.extra and quick_check(language)(clue.word, () if pictures else words):
        return False
    cards = cards_in_play(pictures, words, game.covered)
    earlier = all_clues(history) if rules.extra else ()  # only extra rules look back
    verdict = judge_word(ClueContext(clue.word, clue.number, cards, language, earlier, left), rules)
    if verdict.status == "invalid" and rules.enforcement == "refuse":
        raise InvalidClueError(verdict)
    return verdict.status == "invalid"


def _check_fields(game: Position, action: Action) -> None:
    """Refuse an action that could be played but would not load from a save."""
    kind = type(action)
    if kind not in ACTIONS and kind not in own_types(type(game.variant)):
        raise undeclared(game.variant, kind)
    for field in fields(kind):
        got = type(getattr(action, field.name))
        expected = _PLAIN_TYPES.get(field.type) or _FROZEN_TWINS.get(got)
        if expected and got is not expected:
            raise IllegalActionError(
                "bad_action",
                "{field} must be of type {expected}, not {got}",
                field=field.name,
                expected=expected.__name__,
                got=got.__name__,
            )


def undeclared(variant: Variant, kind: type) -> SetupError:
    return SetupError(
        "undeclared_type",
        "{variant} uses {name}, so it must list that class in its `types`",
        variant=variant.id,
        name=kind.__name__,
    )


def _with_cell(game: Position, action: CardAction, offer: Offer) -> CardAction:
    """The action with its card named by the cell, if that card may be picked."""
    cell = _find_cell(game, action.card)
    if _is_offered(game, cell, offer):
        return action if type(action.card) is int else evolve(action, card=cell)
    _check_uncovered(game, cell)
    raise IllegalActionError(
        "card_not_allowed",
        "that card is not on offer for {action!r}; pick one that the prompt lists",
        card=cell,
        action=action.type,
    )


def _pick_targets(game: Position, history: History, cards: Iterable[object]) -> tuple[int, ...]:
    cells = find_cells(game, cards)
    for cell in cells:
        _check_uncovered(game, cell)
    if count_targets(history) + len(cells) > MAX_TARGETS:
        raise IllegalActionError(
            "too_many_targets", "a game's clues may have {limit} targets in all", limit=MAX_TARGETS
        )
    return cells


def _check_uncovered(game: Position, cell: int) -> None:
    if game.covered[cell] is not None:
        word = game.words[cell]
        raise IllegalActionError(
            "card_covered", "{word} is already covered; pick another card", card=cell, word=word
        )


def _is_offered(game: Position, cell: int, offer: Offer) -> bool:
    return game.covered[cell] is None if offer.cards is None else cell in offer.cards


def find_cells(game: Position, cards: Iterable[object]) -> tuple[int, ...]:
    """The cells of some cards, each once."""
    return tuple(dict.fromkeys(_find_cell(game, card) for card in cards))


def _find_cell(game: Position, card: object) -> int:
    words, language = game.words, game.board.language
    if isinstance(card, str):
        if card in words:
            return words.index(card)
        if not game.variant.pictures and len(card) <= 2 * MAX_CARD_CHARS:
            spellings = fold_each(words, language)
            if (spelling := fold(card, language)) in spellings:
                return spellings.index(spelling)
            from ..clues.listed_cards import cards_spelled  # on first use, like the files it reads

            if len(cells := cards_spelled(card, words, language)) == 1:
                return cells[0]
    elif (
        isinstance(cell := to_int(card), int)
        and not isinstance(cell, bool)
        and 0 <= cell < len(words)
    ):
        return int(cell)
    raise IllegalActionError(
        "unknown_card",
        "{card!r} is no card on this board; give a card's text, or an int from 0 to {last}",
        card=card,
        last=len(words) - 1,
    )
