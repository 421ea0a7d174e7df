"""The application: the routes, the page, the clock, and errors as JSON."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import codenames_rules as cr

from . import api
from .models import MAX_REQUEST_BYTES, Refusal
from .store import Store
from .wording import wording_for


def create_app(store: Store) -> FastAPI:
    # FastAPI's own documentation pages would load scripts from other sites.
    app = FastAPI(title="Web room", lifespan=run_clock, docs_url=None, redoc_url=None)
    app.state.store = store
    app.add_middleware(limit_body)
    app.include_router(api.router)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))

    @app.exception_handler(cr.CodenamesError)
    def refuse_input(request: Request, error: cr.CodenamesError) -> JSONResponse:
        return refuse(request, error, 409 if isinstance(error, cr.IllegalActionError) else 422)

    @app.exception_handler(HTTPException)
    def refuse_request(request: Request, error: HTTPException) -> JSONResponse:
        code = "list_too_large" if error.status_code == 413 else "bad_request"
        reply = refuse(request, cr.SetupError(code, error.detail), error.status_code)
        reply.headers.update(error.headers or {})
        return reply

    @app.exception_handler(RequestValidationError)
    def refuse_body(request: Request, error: RequestValidationError) -> JSONResponse:
        # The default answer repeats the input, and fails on any that is not JSON, such as NaN.
        first = error.errors()[0]
        message = f"{first['loc'][-1]!r}: {first['msg']}"
        return refuse(request, cr.DecodeError(first["type"], message), 422)

    return app


def refuse(request: Request, error: cr.CodenamesError, status: int) -> JSONResponse:
    text = cr.describe(error, wording=wording_for(request.query_params.get("language", "en")))
    refusal = Refusal(code=error.code, params=dict(error.params), message=error.message, text=text)
    return JSONResponse(refusal.model_dump(), status)


def limit_body(app: ASGIApp) -> ASGIApp:
    """Starlette's own limit answers in plain text, where every other refusal is JSON."""

    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > MAX_REQUEST_BYTES:
                raise HTTPException(413, f"a request may have {MAX_REQUEST_BYTES} bytes")
            return message

        await app(scope, counted, send)

    return limited


def call_time(store: Store) -> None:
    for room_id in store.overdue():
        with store.change(room_id) as timed:
            timed.call_time()  # looks again, since the host may just have stopped the timer


@asynccontextmanager
async def run_clock(app: FastAPI) -> AsyncIterator[None]:
    async def tick() -> None:
        while True:
            try:
                await asyncio.to_thread(call_time, app.state.store)
            except Exception:  # a busy or full disk must not stop the clock for good
                logging.getLogger(__name__).exception("could not call time")
            await asyncio.sleep(api.POLL_SECONDS)

    clock = asyncio.create_task(tick())
    yield
    clock.cancel()
