"""The server that runs the application."""

import asyncio
import errno
import socket
from types import FrameType
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.h11_impl import H11Protocol

from .._errors import PokerError
from .guard import is_loopback
from .memory import share_one_heap

PATIENCE = 5  # seconds; a connection that asks nothing is closed within twice as many


class _Connection(H11Protocol):
    """Uvicorn waits for ever for a first request, and for the rest of any request's headers."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch(self.cycle)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def _watch(self, idle_after: object) -> None:
        self._timer = self.loop.call_later(PATIENCE, self._close_if_idle, idle_after)

    def _close_if_idle(self, idle_after: object) -> None:
        if self.cycle is idle_after:
            self.transport.close()
        else:
            self._watch(self.cycle if self.cycle.response_complete else None)


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        app: Any = self.config.app
        app.state.workers.closing = True
        super().handle_exit(sig, frame)


def serve(app: FastAPI, listener: socket.socket) -> None:
    share_one_heap()
    config = uvicorn.Config(
        app,
        http=_Connection,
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
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise PokerError(f"port {port} is in use; choose another `port`") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener, is_loopback(listener.getsockname()[0])
