"""The routes. A request names its seat only by the secret token of its link."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

import codenames_rules as cr

from . import rooms
from .store import Link, Store

VARIANTS: dict[str, cr.Variant] = {
    "Classic": cr.Classic(),
    "Duet": cr.Duet(),
    "Two players": cr.TwoPlayer(),
    "Three players": cr.ThreePlayer(),
    "Three teams": cr.Classic(
        teams=("red", "blue", "green"), agents=(7, 6, 5), bystanders=5, assassins=2
    ),
}
POLL_SECONDS = 0.1

router = APIRouter(prefix="/api")


def get_store(connection: HTTPConnection) -> Store:
    store: Store = connection.app.state.store
    return store


Rooms = Annotated[Store, Depends(get_store)]
Bearer = Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]


def get_link(store: Rooms, bearer: Bearer) -> Link:
    if link := store.link(bearer.credentials):
        return link
    raise HTTPException(401, "this link leads to no seat")


Visitor = Annotated[Link, Depends(get_link)]


def get_host(link: Visitor) -> Link:
    if link.seat != cr.HOST:
        raise HTTPException(403, "only the host may do that")
    return link


Host = Annotated[Link, Depends(get_host)]


class Body(BaseModel, strict=True, extra="forbid"):
    """Strict, or pydantic would turn ``"3"`` and ``true`` into numbers."""


class NewRoom(Body):
    variant: str = "Classic"
    enforcement: Literal["refuse", "penalize", "off"] = "refuse"
    words: str = ""
    language: str = "en"


class TypedClue(Body):
    text: str


class Change(Body):
    revision: int


class Play(Change):
    action: dict[str, Any]


class Timer(Change):
    seconds: Annotated[int, Field(ge=1, le=3600)] | None


@router.get("/variants")
def variants() -> list[str]:
    return list(VARIANTS)


@router.post("/rooms")
def open_room(body: NewRoom, store: Rooms) -> dict[str, str]:
    if body.variant not in VARIANTS:
        raise HTTPException(422, f"the variant must be one of: {', '.join(VARIANTS)}")
    pasted = body.words.strip()
    deck = cr.parse_deck(pasted, language=body.language) if pasted else cr.builtin_deck()
    house_rules = cr.HouseRules(enforcement=body.enforcement)
    # No seed: the words on show would give a short one away, and the key with it.
    game = cr.new_game(VARIANTS[body.variant], deck=deck, house_rules=house_rules)
    return {"token": store.open_room(game, deck).token}


@router.post("/check")
def check(body: TypedClue, link: Visitor, store: Rooms) -> dict[str, Any]:
    view = store.game(link.room).view(link.seat)
    clue = cr.parse_clue(body.text, language=view.language)
    verdict = view.check_clue(clue.word, clue.number)
    return {"clue": cr.to_dict(clue), "verdict": cr.to_dict(verdict)}


@router.post("/play", status_code=204)
def play(body: Play, link: Visitor, store: Rooms) -> None:
    if link.seat is None:
        raise HTTPException(403, "a spectator may only watch")
    rooms.play(store, link.room, cr.from_dict(body.action, cr.Action), link.seat, body.revision)


@router.post("/undo", status_code=204)
def undo(body: Change, host: Host, store: Rooms) -> None:
    rooms.undo(store, host.room, body.revision)


@router.post("/rematch", status_code=204)
def rematch(body: Change, host: Host, store: Rooms) -> None:
    rooms.rematch(store, host.room, body.revision)


@router.post("/timer", status_code=204)
def timer(body: Timer, host: Host, store: Rooms) -> None:
    rooms.set_timer(store, host.room, body.seconds, body.revision)


@router.websocket("/live")
async def live(socket: WebSocket, store: Rooms) -> None:
    """Take a token, then push that seat's view now and after every change."""
    await socket.accept()
    link = await asyncio.to_thread(store.link, (await socket.receive()).get("text") or "")
    with suppress(WebSocketDisconnect):
        if link is None:
            return await socket.close(4401, "this link leads to no seat")
        shown = None
        while True:
            # Watching the database also catches the changes that other servers make.
            status = await asyncio.to_thread(store.status, link.room)
            if status != shown:
                await socket.send_json(await asyncio.to_thread(rooms.snapshot, store, link))
                shown = status
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.receive(), POLL_SECONDS)
                return None  # the page has nothing more to say but goodbye
