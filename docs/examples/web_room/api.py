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


def get_player(link: Visitor) -> Link:
    if link.seat is None:
        raise HTTPException(403, "a spectator may only watch")
    return link


def get_host(link: Visitor) -> Link:
    if link.seat != cr.HOST:
        raise HTTPException(403, "only the host may do that")
    return link


Player = Annotated[Link, Depends(get_player)]
Host = Annotated[Link, Depends(get_host)]


@router.get("/wording")
def get_wording(language: Language = "en") -> Mapping[str, str]:
    return WORDINGS[language]


Wording = Annotated[Mapping[str, str], Depends(get_wording)]


@router.get("/choices")
def choices() -> models.Choices:
    return lobby.CHOICES


@router.post("/rooms")
def open_room(form: models.NewRoom, store: Rooms) -> models.Opened:
    deck = lobby.deck_for(form)
    game = lobby.game_for(form, deck)
    if form.warn and (language := lobby.likely_language(deck)):
        return models.Opened(likely_language=language)
    return models.Opened(token=store.open_room(game, deck).token)


@router.get("/room")
def snapshot(link: Visitor, store: Rooms, wording: Wording) -> models.Snapshot:
    timed = store.room(link.room)
    room, view = timed.room, timed.room.view(link.by)
    others = store.links(link.room) if link.seat == cr.HOST else []
    return models.Snapshot(
        scene=cr.scene(view, wording=wording, room=room),
        version=room.version,
        seat_name=cr.describe(link.seat, wording=wording),
        needs_name=view.seat != link.seat,
        own_candidates=[cell for cell, people in room.candidates.items() if link.by in people],
        may_reveal=bool(view.seat and view.outcome and not view.revealed),
        notice=" ".join(wording[key] for key in (timed.notice or "").split()),
        seconds_left=timed.seconds_left,
        paused=timed.paused is not None,
        invitations=[
            models.Invitation(name=cr.describe(other.seat, wording=wording), token=other.token)
            for other in others
            if other.seat != cr.HOST
        ],
    )


@router.post("/join", status_code=204)
def join(body: models.Name, link: Player, store: Rooms) -> None:
    with store.change(link.room) as timed:
        timed.room = timed.room.join(link.token, link.seat, name=body.name)


@router.post("/leave", status_code=204)
def leave(link: Player, store: Rooms) -> None:
    with store.change(link.room) as timed:
        timed.room = timed.room.leave(link.token)


@router.post("/check")
def check(
    body: models.TypedClue, link: Visitor, store: Rooms, language: Language = "en"
) -> models.CheckedClue:
    view = store.room(link.room).room.view(link.by)
    try:
        clue = cr.parse_clue(body.text, language=view.language)
    except cr.DecodeError:  # the number may be a word in the player's language
        clue = cr.parse_clue(body.text, language=language)
    verdict = view.check_clue(clue.word, clue.number)
    reason = cr.describe(verdict, wording=WORDINGS[language])
    return models.CheckedClue(clue=clue, status=verdict.status, reason=reason)


@router.post("/play", status_code=204)
def play(body: models.Play, link: Player, store: Rooms) -> None:
    with store.change(link.room) as timed:
        timed.play(body.action, link.by, body.revision)


@router.post("/candidate", status_code=204)
def toggle_candidate(body: models.Candidate, link: Player, store: Rooms) -> None:
    with store.change(link.room) as timed:
        timed.room = timed.room.toggle_candidate(body.card, by=link.token, revision=body.revision)


@router.post("/reveal", status_code=204)
def reveal(link: Player, store: Rooms) -> None:
    with store.change(link.room) as timed:
        timed.room = timed.room.reveal()


@router.post("/undo", status_code=204)
def undo(body: models.Change, host: Host, store: Rooms) -> None:
    with store.change(host.room) as timed:
        timed.undo(body.revision)


@router.post("/rematch", status_code=204)
def rematch(body: models.Change, host: Host, store: Rooms) -> None:
    deck = store.deck(host.room)
    with store.change(host.room) as timed:
        timed.rematch(deck, body.revision)


@router.post("/timer", status_code=204)
def timer(body: models.Timer, host: Host, store: Rooms) -> None:
    with store.change(host.room) as timed:
        timed.turn_timer(body.seconds, body.revision)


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
