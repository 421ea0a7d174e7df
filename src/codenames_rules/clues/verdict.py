"""What a check says of a clue."""

from collections.abc import Iterable, Mapping
from types import NoneType
from typing import Literal, NoReturn, TypeAlias

from attrs import field, frozen

from ..errors import Param, expect, expect_choice, fill, to_params
from ..frozen_dict import FrozenDict

Status: TypeAlias = Literal["valid", "doubtful", "invalid"]


def _to_params(params: Mapping[str, object]) -> Mapping[str, Param]:
    expect(params, (dict, Mapping), "params", "a mapping")
    return to_params(params)


@frozen
class Finding:
    """One thing that is, or may be, wrong with a clue.

    Its arguments are the attributes below.

    :raises SetupError: ``wrong_type`` for an argument of another type, ``bad_choice`` for another
        status.
    """

    code: str
    """A stable name for what is wrong, such as ``"word_form"``."""
    message: str
    """The reason, in English. It is used as it is given."""
    status: Literal["doubtful", "invalid"] = field(default="invalid", kw_only=True)
    """``"invalid"`` when it is certain, ``"doubtful"`` when people must judge."""
    card: str | None = field(default=None, kw_only=True)
    """The text of the card that the clue conflicts with, if any."""
    params: Mapping[str, Param] = field(default=FrozenDict(), converter=_to_params, kw_only=True)
    """The facts in the message, for saying it in another language."""

    def __attrs_post_init__(self) -> None:
        expect(self.code, str, "code", "a string")
        expect(self.message, str, "message", "a string")
        expect(self.card, (str, NoneType), "card", "a card's text")
        expect_choice(self.status, ("doubtful", "invalid"), "status")


def to_findings(findings: Iterable[Finding], name: str) -> list[Finding]:
    expect(findings, (list, Iterable), name, "a list of findings")
    collected = list(findings)
    for finding in collected:
        expect(finding, Finding, f"each of {name}", "a Finding")
    return collected


def _gravest_first(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    # A full order, so that a verdict does not depend on the order of the cards.
    return tuple(
        sorted(
            set(to_findings(findings, "findings")),
            key=lambda f: (f.status != "invalid", f.card is None, f.card or "", f.code, f.message),
        )
    )


@frozen
class Verdict:
    """Every finding about a clue, the gravest first.

    Test its ``status``. A verdict has three values, so ``if verdict:`` raises :exc:`TypeError`.

    :param findings: The findings, in any order. Repeats are dropped.
    :raises SetupError: ``wrong_type`` if one of them is no :class:`Finding`.
    """

    findings: tuple[Finding, ...] = field(default=(), converter=_gravest_first)
    status: Status = field(init=False)
    """``"valid"`` with no findings, or else the status of the gravest."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "status", self.findings[0].status if self.findings else "valid")

    def __bool__(self) -> NoReturn:
        raise TypeError(
            'a verdict is neither true nor false; test its status, as in status != "invalid"'
        )


VALID = Verdict()


def invalid(code: str, message: str, /, **params: object) -> Finding:
    """A certain finding. ``message`` is filled in from ``params``, and ``card`` is the card."""
    return _finding("invalid", code, message, params)


def doubtful(code: str, message: str, /, **params: object) -> Finding:
    """A finding that people must judge. The arguments are those of :func:`invalid`."""
    return _finding("doubtful", code, message, params)


def _finding(
    status: Literal["doubtful", "invalid"], code: str, message: str, params: dict[str, object]
) -> Finding:
    card = params.get("card")
    return Finding(
        code,
        fill(message, to_params(params)),
        status=status,
        card=card if isinstance(card, str) else None,
        params=params,
    )
