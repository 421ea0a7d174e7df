"""What a check says of a clue."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from attrs import field, frozen

from ..errors import Param, expect_choice, fill, to_params
from ..frozen_dict import FrozenDict

Status: TypeAlias = Literal["valid", "doubtful", "invalid"]


@frozen
class Finding:
    """One thing that is, or may be, wrong with a clue."""

    code: str
    """A stable name for the fault, such as ``"word_form"``."""
    message: str
    """The reason, in English."""
    status: Literal["doubtful", "invalid"] = field(default="invalid", kw_only=True)
    """``"invalid"`` when the fault is certain, ``"doubtful"`` when people must judge."""
    card: str | None = field(default=None, kw_only=True)
    """The text of the card that the clue conflicts with, if any."""
    params: Mapping[str, Param] = field(default=FrozenDict(), converter=to_params, kw_only=True)
    """The facts in the message, for saying it in another language."""

    def __attrs_post_init__(self) -> None:
        expect_choice(self.status, ("doubtful", "invalid"), "status")


def _gravest_first(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    # A full order, so that a verdict does not depend on the order of the cards.
    return tuple(
        sorted(
            set(findings),
            key=lambda f: (f.status != "invalid", f.card is None, f.card or "", f.code, f.message),
        )
    )


@frozen
class Verdict:
    """Every finding about a clue, the gravest first."""

    findings: tuple[Finding, ...] = field(default=(), converter=_gravest_first)
    status: Status = field(init=False)
    """``"valid"`` with no findings, or else the status of the gravest."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "status", self.findings[0].status if self.findings else "valid")


VALID = Verdict()


def invalid(code: str, message: str, /, **params: object) -> Finding:
    """A certain fault. ``message`` is filled in from ``params``, and ``card`` is the card."""
    return _finding("invalid", code, message, params)


def doubtful(code: str, message: str, /, **params: object) -> Finding:
    """A fault that people must judge. The arguments are those of :func:`invalid`."""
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
