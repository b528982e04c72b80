"""The application, and the server that runs it."""

import re
import socket
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse

from .._errors import PokerError
from .._kernel import __version__
from .._text import quoted
from . import api, counting_view, ranges_view, table_view
from .guard import Guard, is_loopback, refusal
from .work import Workers

_ROUTERS = (api.router, table_view.router, ranges_view.router, counting_view.router)
_STATIC = Path(__file__).with_name("static")
# Not the system's table, in which Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        document["components"]["schemas"] |= api.components
        return document


def create_app(*, local: bool = True) -> FastAPI:
    app = _App(
        title="pokerhands",
        version=__version__,
        docs_url=None,  # these two pages load from the internet
        redoc_url=None,
        redirect_slashes=False,
        routes=[route for router in _ROUTERS for route in router.routes],
    )
    app.state.workers = Workers()
    app.add_middleware(Guard, local=local)
    for error in (PokerError, ValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    for file in _STATIC.iterdir():
        app.add_route("/" + file.name.removesuffix("index.html"), _serving(file))
    return app


def _serving(file: Path) -> Callable[[Request], Response]:
    return lambda _: FileResponse(file, media_type=_TYPES[file.suffix])


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, ValidationError):
        return refusal(HTTPException(422, _first_fault(error)))
    return refusal(error if isinstance(error, HTTPException) else HTTPException(422, str(error)))


def _first_fault(error: ValidationError) -> str:
    """An argument fails once for each type it may have. The deepest faults are the nearest."""
    faults = error.errors()
    argument = faults[0]["loc"][:1]
    faults = [fault for fault in faults if fault["loc"][:1] == argument]
    depth = max(len(fault["loc"]) for fault in faults)
    nearest = [fault for fault in faults if len(fault["loc"]) == depth]
    nearest = [fault for fault in nearest if not fault["type"].endswith("_type")] or nearest
    if not argument:
        return "the body must be a JSON object of arguments"
    inside = nearest[0]["loc"][2::2]  # between these come the names of the types tried
    place = ".".join(map(str, [*argument, *inside]))
    causes = dict.fromkeys(fault["msg"][0].lower() + fault["msg"][1:] for fault in nearest)
    cause = re.sub(r" after validation| or instance of \w+", "", ", or ".join(causes))
    if argument[0] in ("bets", "chip") and isinstance(nearest[0]["input"], float):
        cause = f'send a decimal amount as text, as in "{nearest[0]["input"]}"'
    return f"{quoted(place)}: {cause}"


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        app: Any = self.config.app
        app.state.workers.closing = True
        super().handle_exit(sig, frame)


def serve(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    _Server(config).run([listener])


def listen(host: str, port: int) -> tuple[socket.socket, bool]:
    """A socket that takes connections from now on, and whether only this machine can reach it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener, is_loopback(listener.getsockname()[0])
