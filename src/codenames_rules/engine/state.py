"""A variant's own memory, beside its table."""

from typing import TypeVar

from attrs import frozen

from ..base.extension import is_built_in
from .seat import Seat
from .tagged import Tagged, expect_kind


@frozen
class State(Tagged):
    """The base of a variant's own state. Give every field a default: that is how a game starts.

    A game holds one value of each subclass, so a twist can keep state without changing the table
    that it inherits. Read it with ``game.state(MyState)``, and replace it through :class:`Step`.
    """

    def visible_to(self, seat: Seat | None) -> bool:
        """Say who sees the state.

        :param seat: A seat, the host, or ``None`` for a spectator.
        :returns: Whether that view holds the state. By default no view does.
        """
        return False


S = TypeVar("S", bound=State)


def find_state(states: tuple[State, ...], kind: type[S]) -> S:
    for state in states:
        if type(state) is kind:
            return state
    expect_kind(kind, State)
    return kind()


def replace_states(old: tuple[State, ...], new: tuple[State, ...]) -> tuple[State, ...]:
    # Sorted, so that the order in which they were set tells a view nothing.
    latest = {type(state): state for state in (*old, *new)}
    return tuple(sorted(latest.values(), key=lambda state: (state.type, is_built_in(state))))
