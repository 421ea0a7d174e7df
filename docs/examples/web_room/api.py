"""The routes. A request names its seat only by the secret token of its link."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

import codenames_rules as cr

from . import lobby, models
from .store import Link, Store
from .wording import WORDINGS, Language

POLL_SECONDS = 0.1
HEARTBEAT_SECONDS = 2

router = APIRouter(prefix="/api", responses={"4XX": {"model": models.Refusal}})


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


@router.get("/wording")
def get_wording(language: Language = "en") -> Mapping[str, str]:
    return WORDINGS[language]


Wording = Annotated[Mapping[str, str], Depends(get_wording)]


@router.get("/choices")
def choices() -> models.Choices:
    return lobby.CHOICES


@router.post("/rooms")
def open_room(form: models.NewRoom, store: Rooms) -> dict[str, str]:
    deck = lobby.deck_for(form)
    return {"token": store.open_room(lobby.game_for(form, deck), deck).token}


@router.get("/room")
def snapshot(link: Visitor, store: Rooms, wording: Wording) -> models.Snapshot:
    room = store.room(link.room)
    view = room.game.view(link.seat, reveal=room.game.outcome is not None)
    others = store.links(link.room) if link.seat == cr.HOST else []
    return models.Snapshot(
        view=view,
        seat_name=cr.describe(link.seat, wording=wording),
        banner=cr.describe(view, wording=wording),
        notice=wording[room.notice] if room.notice else "",
        log=cr.narrate(view, wording=wording),
        seconds_left=room.seconds_left,
        paused=room.paused is not None,
        invitations=[
            models.Invitation(
                seat=other.seat, name=cr.describe(other.seat, wording=wording), token=other.token
            )
            for other in others
            if other != link
        ],
    )


@router.post("/check")
def check(
    body: models.TypedClue, link: Visitor, store: Rooms, language: Language = "en"
) -> models.CheckedClue:
    view = store.room(link.room).game.view(link.seat)
    try:
        clue = cr.parse_clue(body.text, language=view.language)
    except cr.DecodeError:  # the number may be a word in the player's language
        clue = cr.parse_clue(body.text, language=language)
    verdict = view.check_clue(clue.word, clue.number)
    reasons = [cr.describe(finding, wording=WORDINGS[language]) for finding in verdict.findings]
    return models.CheckedClue(clue=clue, status=verdict.status, reasons=reasons)


@router.post("/play", status_code=204)
def play(body: models.Play, link: Visitor, store: Rooms) -> None:
    if link.seat is None:
        raise HTTPException(403, "a spectator may only watch")
    with store.change(link.room) as room:
        room.play(body.action, link.seat, body.revision)


@router.post("/undo", status_code=204)
def undo(body: models.Change, host: Host, store: Rooms) -> None:
    with store.change(host.room) as room:
        room.undo(body.revision)


@router.post("/rematch", status_code=204)
def rematch(body: models.Change, host: Host, store: Rooms) -> None:
    deck = store.deck(host.room)
    with store.change(host.room) as room:
        room.rematch(deck, body.revision)


@router.post("/timer", status_code=204)
def timer(body: models.Timer, host: Host, store: Rooms) -> None:
    with store.change(host.room) as room:
        room.turn_timer(body.seconds, body.revision)


@router.websocket("/live")
async def live(socket: WebSocket, store: Rooms, wording: Wording) -> None:
    """Take a token, then push a snapshot after every change, and ``null`` as a heartbeat."""
    await socket.accept()
    link = await asyncio.to_thread(store.link, (await socket.receive()).get("text") or "")
    with suppress(WebSocketDisconnect):
        if link is None:
            return await socket.close(4401, "this link leads to no seat")
        shown, last_beat = None, time.monotonic()
        while True:
            # Watching the database also catches the changes that other servers make.
            version = await asyncio.to_thread(store.version, link.room)
            if version != shown:
                news = await asyncio.to_thread(snapshot, link, store, wording)
                await socket.send_text(news.model_dump_json())
                shown = version
            elif time.monotonic() > last_beat + HEARTBEAT_SECONDS:
                await socket.send_json(None)
                last_beat = time.monotonic()
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.receive(), POLL_SECONDS)
                return None  # the page has nothing more to say but goodbye
