"""Serve rooms of Codenames."""

import argparse
from pathlib import Path

import uvicorn

from .app import create_app
from .store import Store

parser = argparse.ArgumentParser(prog="web_room", description=__doc__)
parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s, this computer only")
parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
parser.add_argument("--database", type=Path, default="rooms.sqlite3", help="default: %(default)s")
options = parser.parse_args()

uvicorn.run(
    create_app(Store(options.database)),
    host=options.host,
    port=options.port,
    ws_max_size=1024,  # a page sends nothing over its socket but its token
)
