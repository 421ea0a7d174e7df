"""Who may do what in a position."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from attrs import evolve, field, frozen

from ..frozen_dict import FrozenDict
from .actions import Action, CardAction, Challenge, Move, Propose
from .seat import Seat
from .tagged import expect_kind


@frozen
class Offer:
    """One seat may take one kind of action now.

    :param seat: Who may act.
    :param action: The class of the action, such as :class:`Guess`.
    :param cards: For a :class:`CardAction`, the cells that it may pick. ``None`` means any
        uncovered card.
    :raises SetupError: ``wrong_type`` if ``action`` is not a subclass of :class:`Action`.
    """

    seat: Seat
    action: type[Action]
    cards: tuple[int, ...] | None = field(default=None, repr=False)  # as for a cover, a secret

    def __attrs_post_init__(self) -> None:
        expect_kind(self.action, Action)


class Offers(tuple[Offer, ...]):
    """Offers, with what follows from them worked out once."""

    def __init__(self, offers: Iterable[Offer] = ()) -> None:
        self.by_kind: dict[type[Action], tuple[Offer, ...]] = {}
        self.guesses: dict[int | str, Move] = {}  # by cell, shared by all games with these offers
        for offer in self:
            earlier = self.by_kind.get(offer.action, ())
            self.by_kind[offer.action] = earlier + (offer,)  # noqa: RUF005 (+ copies less)

    @cached_property
    def to_act(self) -> tuple[Seat, ...]:
        awaited = (
            offer.seat for offer in self if _is_usable(offer) and not offer.action.interrupts
        )
        return tuple(dict.fromkeys(awaited))

    @cached_property
    def without_disputes(self) -> "Offers":
        return Offers(offer for offer in self if offer.action not in (Propose, Challenge))

    @cached_property
    def _by_seat(self) -> dict[Seat | None, list[Offer]]:
        by_seat: dict[Seat | None, list[Offer]] = {}
        for offer in filter(_is_usable, self):
            by_seat.setdefault(offer.seat, []).append(offer)
        return by_seat

    def without_cards(self) -> "Offers":
        """The offers once every card is covered."""
        return Offers(evolve(offer, cards=offer.cards or ()) for offer in self)

    def prompt(
        self, seat: Seat | None, covered: tuple[str | None, ...]
    ) -> Mapping[str, tuple[int, ...]]:
        offers = self._by_seat.get(seat, ())
        return FrozenDict({offer.action.type: _cells(offer, covered) for offer in offers})


NO_OFFERS = Offers()


def _is_usable(offer: Offer) -> bool:
    return offer.cards is None or bool(offer.cards) or not issubclass(offer.action, CardAction)


def _cells(offer: Offer, covered: tuple[str | None, ...]) -> tuple[int, ...]:
    if not issubclass(offer.action, CardAction):
        return ()
    if offer.cards is None:
        return tuple([cell for cell, cover in enumerate(covered) if not cover])
    return tuple(sorted(offer.cards))
