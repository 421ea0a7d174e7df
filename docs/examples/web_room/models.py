"""What requests and replies hold. ``Wire`` marks the library's own values."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

import codenames_rules as cr
from codenames_rules.pydantic import Wire

from .rooms import Seats

MAX_REQUEST_BYTES = 256 * 1024  # room for a pasted list of some 25,000 words


# Strict, or pydantic would turn "3" and true into numbers. Given a length to check, it also
# refuses a string with a lone surrogate, which no reply could repeat.
class Body(BaseModel, strict=True, extra="forbid", str_max_length=MAX_REQUEST_BYTES):
    pass


class WordList(Body):
    """The arguments of ``parse_deck``. The last three answer its questions."""

    words: str
    language: str = "en"
    separator: str | None = None
    header: bool | None = None
    column: int | str | None = None


class NewRoom(Body):
    variant: str = "classic"
    spoken_clues: bool = False
    enforcement: Literal["refuse", "penalize", "off"] = "refuse"
    neutral_host: bool = False
    cards: list[str] | None = None  # by default, the language's own deck
    language: str = "en"
    word_forms: bool = False


class Name(Body):
    name: str


class Sit(Body):
    seat: Annotated[cr.Seat, Wire()] | None


class TypedClue(Body):
    text: str


class Change(Body):
    revision: int


class Play(Change):
    action: Annotated[cr.Action, Wire()]


class Candidate(Change):
    card: int


class Rematch(Change):
    seats: Seats = "rotate"


class Timer(Change):
    seconds: Annotated[int, Field(ge=1, le=3600)] | None


class Choices(BaseModel):
    """What the lobby offers."""

    variants: list[str]
    variants_for_two: list[str]
    languages: list[str]
    word_form_languages: list[str]


class Wording(BaseModel):
    lines: dict[str, str]
    direction: str


class Cards(BaseModel):
    cards: list[str]
    language: str


class Hosting(BaseModel):
    """What only the host is told."""

    actions: list[Annotated[cr.Scene.Control, Wire()]]
    clue: str  # the one that waits for the host's ruling
    may_reveal: bool
    links: dict[str, str]


class Snapshot(BaseModel):
    """All that a page is ever told about a game."""

    scene: Annotated[cr.Scene, Wire()]
    version: int
    rules: str
    name: str | None  # None until the visitor has joined
    may_join: bool
    spectators: list[str]
    wins: list[tuple[str, int]]
    own_candidates: list[int]
    notice: str
    seconds_left: float | None  # not the deadline itself, since a phone's clock may be wrong
    paused: bool
    hosting: Hosting | None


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
