"""Lets whoever runs long work stop it from outside."""

from collections.abc import Callable
from contextvars import ContextVar

stop_check: ContextVar[Callable[[], None]] = ContextVar("stop_check", default=lambda: None)


def checkpoint() -> None:
    """Raises whatever the check raises, once the work is no longer wanted."""
    stop_check.get()()
