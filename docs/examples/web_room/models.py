"""What requests and replies hold. ``Wire`` marks the library's own values."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

import codenames_rules as cr
from codenames_rules.pydantic import Wire

MAX_REQUEST_BYTES = 256 * 1024  # room for a pasted list of some 25,000 words


# Strict, or pydantic would turn "3" and true into numbers. Given a length to check, it also
# refuses a string with a lone surrogate, which no reply could repeat.
class Body(BaseModel, strict=True, extra="forbid", str_max_length=MAX_REQUEST_BYTES):
    pass


class NewRoom(Body):
    variant: str = "classic"
    enforcement: Literal["refuse", "penalize", "off"] = "refuse"
    neutral_host: bool = False
    words: str = ""
    language: str = "en"
    word_forms: bool = False
    separator: str | None = None
    header: bool | None = None
    column: int | str | None = None


class TypedClue(Body):
    text: str


class Change(Body):
    revision: int


class Play(Change):
    action: Annotated[cr.Action, Wire()]


class Timer(Change):
    seconds: Annotated[int, Field(ge=1, le=3600)] | None


class Choices(BaseModel):
    """What the lobby offers."""

    variants: list[str]
    variants_for_two: list[str]
    languages: list[str]
    word_form_languages: list[str]


class Invitation(BaseModel):
    seat: Annotated[cr.Seat | None, Wire()]
    name: str
    token: str


class Snapshot(BaseModel):
    """All that a page is ever told about a game: its own seat's view, and the same in words."""

    view: Annotated[cr.View, Wire()]
    seat_name: str
    banner: str
    notice: str
    log: list[str]
    seconds_left: float | None  # not the deadline itself, since a phone's clock may be wrong
    paused: bool
    invitations: list[Invitation]


class CheckedClue(BaseModel):
    clue: Annotated[cr.Clue, Wire()]
    status: str
    reasons: list[str]


class Refusal(BaseModel):
    """An error. ``message`` is for developers, and ``text`` for players."""

    code: str
    params: dict[str, Any]
    message: str
    text: str
