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
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

import codenames_rules as cr

from . import api, rooms
from .store import Store

MAX_REQUEST_BYTES = 256 * 1024  # room for a pasted list of some 25,000 words


def create_app(store: Store) -> FastAPI:
    # FastAPI's own documentation pages would load scripts from other sites.
    app = FastAPI(title="Web room", lifespan=run_clock, docs_url=None, redoc_url=None)
    app.state.store = store
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_REQUEST_BYTES)
    app.include_router(api.router)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))

    @app.exception_handler(cr.CodenamesError)
    def refuse(request: Request, error: cr.CodenamesError) -> JSONResponse:
        status = 409 if isinstance(error, cr.IllegalActionError) else 422
        return JSONResponse(cr.to_dict(error), status)

    @app.exception_handler(HTTPException)
    def refuse_request(request: Request, error: HTTPException) -> JSONResponse:
        return JSONResponse({"message": error.detail}, error.status_code, error.headers)

    @app.exception_handler(RequestValidationError)
    def refuse_body(request: Request, error: RequestValidationError) -> JSONResponse:
        # The default answer repeats the input, and fails on any that is not JSON, such as NaN.
        fault = error.errors()[0]
        return JSONResponse({"message": f"{fault['loc'][-1]!r}: {fault['msg']}"}, 422)

    return app


@asynccontextmanager
async def run_clock(app: FastAPI) -> AsyncIterator[None]:
    async def tick() -> None:
        while True:
            try:
                await asyncio.to_thread(rooms.call_time, app.state.store)
            except Exception:  # a busy or full disk must not stop the clock for good
                logging.getLogger(__name__).exception("could not call time")
            await asyncio.sleep(api.POLL_SECONDS)

    clock = asyncio.create_task(tick())
    yield
    clock.cancel()
