"""The application: its routes, its files and its refusals."""

import re
from collections.abc import Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse

from .._errors import PokerError
from .._kernel import __version__
from .._text import quoted
from . import api, counting_view, draw_view, exercise_view, games, ranges_view, table_view
from .guard import Guard, refusal
from .work import Workers

_ROUTERS = (
    api.router,
    games.router,
    table_view.router,
    ranges_view.router,
    exercise_view.router,
    counting_view.router,
    draw_view.router,
)
_STATIC = Path(__file__).with_name("static")
# Not the system's table, in which Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(local_name: str | None = "localhost") -> FastAPI:
    """`local_name` is None for a server that is open to a network."""
    app = FastAPI(
        title="pokerhands",
        version=__version__,
        docs_url=None,  # these two pages load from the internet
        redoc_url=None,
        redirect_slashes=False,
    )
    for router in _ROUTERS:
        app.include_router(router)
    app.state.workers = Workers()
    app.add_middleware(Guard, local_name=local_name)
    for error in (PokerError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    for file in _STATIC.iterdir():
        app.add_route("/" + file.name.removesuffix("index.html"), _serving(file))
    return app


def _serving(file: Path) -> Callable[[Request], Response]:
    return lambda _: FileResponse(file, media_type=_TYPES[file.suffix])


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusal(HTTPException(422, _first_fault(error)))
    return refusal(error if isinstance(error, HTTPException) else HTTPException(422, str(error)))


def _first_fault(error: RequestValidationError) -> str:
    """An argument fails once for each type it may have. The deepest faults are the nearest."""
    faults = [fault | {"loc": fault["loc"][1:]} for fault in error.errors()]  # without "body"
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
    cause = re.sub(
        r" after validation| or (instance of \w+|object to extract fields from)",
        "",
        ", or ".join(causes),
    )
    if argument[0] in ("bets", "chip", "pot", "call") and isinstance(nearest[0]["input"], float):
        cause = f'send a decimal amount as text, as in "{nearest[0]["input"]}"'
    return f"{quoted(place)}: {cause}"
