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
    warn: bool = False  # if the list looks wrong, say so and open no room


class Name(Body):
    name: str


class TypedClue(Body):
    text: str


class Change(Body):
    revision: int


class Play(Change):
    action: Annotated[cr.Action, Wire()]


class Candidate(Change):
    card: int


class Timer(Change):
    seconds: Annotated[int, Field(ge=1, le=3600)] | None


class Choices(BaseModel):
    """What the lobby offers."""

    variants: list[str]
    variants_for_two: list[str]
    languages: list[str]
    word_form_languages: list[str]


class Opened(BaseModel):
    """The host's token, or else the language that the word list seems to be in."""

    token: str | None = None
    likely_language: str | None = None


class Invitation(BaseModel):
    name: str
    token: str


class Snapshot(BaseModel):
    """All that a page is ever told about a game."""

    scene: Annotated[cr.Scene, Wire()]
    version: int
    seat_name: str
    needs_name: bool  # until the visitor gives one, the scene is a spectator's
    own_candidates: list[int]
    may_reveal: bool
    notice: str
    seconds_left: float | None  # not the deadline itself, since a phone's clock may be wrong
    paused: bool
    invitations: list[Invitation]


class CheckedClue(BaseModel):
    clue: Annotated[cr.Clue, Wire()]
    status: str
    reason: str


class Refusal(BaseModel):
    """An error. ``message`` is for developers, and ``text`` for players."""

    code: str
    params: dict[str, Any]
    message: str
    text: str
