"""The routes. A request names its sender only by a token: a link and the browser's secret."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

import codenames_rules as cr

from . import lobby, models
from .store import Store, Visitor
from .wording import wording_for

POLL_SECONDS = 0.1
HEARTBEAT_SECONDS = 2
TOKEN = "`LINK.SECRET`, or `SECRET` to open a room. Each client makes up a secret and keeps it."

router = APIRouter(prefix="/api", responses={"4XX": {"model": models.Refusal}})


def get_store(connection: HTTPConnection) -> Store:
    store: Store = connection.app.state.store
    return store


Rooms = Annotated[Store, Depends(get_store)]
Bearer = Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer(description=TOKEN))]


def get_visitor(store: Rooms, bearer: Bearer) -> Visitor:
    if visitor := store.visitor(bearer.credentials):
        return visitor
    raise HTTPException(401, "this link leads to no room", {"WWW-Authenticate": "Bearer"})


Anyone = Annotated[Visitor, Depends(get_visitor)]


def get_player(visitor: Anyone) -> Visitor:
    if visitor.role == "spectator":
        raise HTTPException(403, "this link is only for watching")
    return visitor


def get_host(visitor: Anyone) -> Visitor:
    if visitor.role != "host":
        raise HTTPException(403, "only the host may do that")
    return visitor


Player = Annotated[Visitor, Depends(get_player)]
Host = Annotated[Visitor, Depends(get_host)]
Wording = Annotated[Mapping[str, str], Depends(wording_for)]


@router.get("/wording")
def get_wording(wording: Wording) -> models.Wording:
    direction = cr.scene(cr.new_game().view(), wording=wording).direction
    return models.Wording(lines=dict(wording), direction=direction)


@router.get("/choices")
def choices() -> models.Choices:
    return lobby.CHOICES


@router.post("/cards")
def read_cards(form: models.WordList) -> models.Cards:
    return lobby.read_cards(form)


@router.post("/rooms")
def open_room(form: models.NewRoom, store: Rooms, bearer: Bearer) -> str:
    """Open a room whose host is this browser, and return its link."""
    deck, secret = lobby.deck_for(form), bearer.credentials.rpartition(".")[2]
    return store.open_room(lobby.game_for(form, deck), deck, host=secret)


@router.get("/room")
def snapshot(me: Anyone, store: Rooms, wording: Wording) -> models.Snapshot:
    timed = store.room(me.room)
    room, view, hosting = timed.room, timed.room.view(me.person), None
    if me.role == "host":
        # The host may also play, so hears a proposed clue only to rule on it.
        duties = cr.scene(room.view(cr.HOST), wording=wording)
        hosting = models.Hosting(
            actions=list(duties.actions),
            clue=duties.clue if duties.awaited else "",
            may_reveal=bool(view.outcome and not view.revealed),
            links=store.links(me.room),
        )
    return models.Snapshot(
        scene=cr.scene(view, wording=wording, room=room),
        version=room.version,
        rules=cr.rules_text(view, wording=wording),
        name=room.name_of(me.person) if me.person in room.people() else None,
        may_join=me.role != "spectator",
        spectators=[room.name_of(person) for person in room.people(None)],
        wins=[(room.name_of(person), wins) for person, wins in room.wins.items()],
        own_candidates=[cell for cell, people in room.candidates.items() if me.person in people],
        notice=" ".join(wording[key] for key in (timed.notice or "").split()),
        seconds_left=timed.seconds_left,
        paused=timed.paused is not None,
        hosting=hosting,
    )


@router.post("/join", status_code=204)
def join(body: models.Name, me: Player, store: Rooms) -> None:
    with store.change(me.room) as timed:
        timed.join(me.person, body.name, me.first_seat)


@router.post("/sit", status_code=204)
def sit(body: models.Sit, me: Player, store: Rooms) -> None:
    with store.change(me.room) as timed:
        if body.seat == cr.HOST or me.person not in timed.room.people():
            raise cr.IllegalActionError("unknown_seat", "join first, and take a player's seat")
        timed.room = timed.room.join(me.person, body.seat)


@router.post("/leave", status_code=204)
def leave(me: Player, store: Rooms) -> None:
    with store.change(me.room) as timed:
        timed.room = timed.room.leave(me.person)


def read_clue(text: str, *languages: str) -> cr.Clue:
    """The number may be a word in any of the languages. In this field, "nice one" is no talk."""
    for typed, language in product((text, f"Clue: {text}"), languages):
        with suppress(cr.DecodeError):
            return cr.parse_clue(typed, language=language)
    return cr.parse_clue(text)  # for its error


@router.post("/check")
def check(body: models.TypedClue, me: Anyone, store: Rooms, wording: Wording) -> models.CheckedClue:
    view = store.room(me.room).room.view(me.person)
    clue = read_clue(body.text, view.language, wording["language.tag"])
    verdict = view.check_clue(clue.word, clue.number)
    reason = cr.describe(verdict, wording=wording)
    return models.CheckedClue(clue=clue, status=verdict.status, reason=reason)


@router.post("/play", status_code=204)
def play(body: models.Play, me: Player, store: Rooms) -> None:
    with store.change(me.room) as timed:
        timed.play(body.action, me.person, body.revision)


@router.post("/candidate", status_code=204)
def toggle_candidate(body: models.Candidate, me: Player, store: Rooms) -> None:
    with store.change(me.room) as timed:
        timed.room = timed.room.toggle_candidate(body.card, by=me.person, revision=body.revision)


@router.post("/referee", status_code=204)
def play_as_host(body: models.Play, host: Host, store: Rooms) -> None:
    with store.change(host.room) as timed:
        timed.play(body.action, cr.HOST, body.revision)


@router.post("/remove", status_code=204)
def remove(body: models.Name, host: Host, store: Rooms) -> None:
    """Pages know people only by name, since an id is a secret."""
    with store.change(host.room) as timed:
        for person in timed.room.people():
            if timed.room.name_of(person) == body.name:
                timed.room = timed.room.leave(person)


@router.post("/reveal", status_code=204)
def reveal(host: Host, store: Rooms) -> None:
    with store.change(host.room) as timed:
        timed.room = timed.room.reveal()


@router.post("/undo", status_code=204)
def undo(body: models.Change, host: Host, store: Rooms) -> None:
    with store.change(host.room) as timed:
        timed.undo(body.revision)


@router.post("/rematch", status_code=204)
def rematch(body: models.Rematch, host: Host, store: Rooms) -> None:
    deck = store.deck(host.room)
    with store.change(host.room) as timed:
        timed.rematch(deck, body.seats, body.revision)
    store.forget_first_seats(host.room)


@router.post("/timer", status_code=204)
def timer(body: models.Timer, host: Host, store: Rooms) -> None:
    with store.change(host.room) as timed:
        timed.turn_timer(body.seconds, body.revision)


@router.websocket("/live")
async def live(socket: WebSocket, store: Rooms, wording: Wording) -> None:
    """Take a token, then push a snapshot after every change, and ``null`` as a heartbeat."""
    await socket.accept()
    me = await asyncio.to_thread(store.visitor, (await socket.receive()).get("text") or "")
    with suppress(WebSocketDisconnect):
        if me is None:
            return await socket.close(4401, "this link leads to no room")
        shown, last_beat = None, time.monotonic()
        while True:
            # Watching the database also catches the changes that other servers make.
            version = await asyncio.to_thread(store.version, me.room)
            if version != shown:
                news = await asyncio.to_thread(snapshot, me, store, wording)
                await socket.send_text(news.model_dump_json())
                shown = version
            elif time.monotonic() > last_beat + HEARTBEAT_SECONDS:
                await socket.send_json(None)
                last_beat = time.monotonic()
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.receive(), POLL_SECONDS)
                return None  # the page has nothing more to say but goodbye
