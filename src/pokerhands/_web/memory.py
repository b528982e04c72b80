"""Keeps the server's memory bounded by measuring it, since no count made in advance covers every
request. At a checkpoint, a request goes on, waits for others to end, or is refused.

The oldest request at work, and light ones, go on until the last of the limits in `limits.py`. So a
loop that takes much memory needs a checkpoint, and a cache whose keys a user chooses needs a bound.
"""

import ctypes
import gc
import platform

import psutil
from starlette.exceptions import HTTPException

from .limits import MEGABYTES_TO_REFUSE, MEGABYTES_TO_WAIT, MOST_MEGABYTES

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8  # from glibc's malloc.h


def megabytes_in_use() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)


def has_room(goes_first: bool, is_alone: bool) -> bool:
    """Whether a request may go on now, or must wait. Raises if it must give up its memory."""
    used = megabytes_in_use()
    if used > MOST_MEGABYTES and is_alone:
        raise HTTPException(
            422,
            f"this needs more than the server's {MOST_MEGABYTES:,} MB of memory; "
            "use the pokerhands command",
        )
    if used > (MOST_MEGABYTES if goes_first else MEGABYTES_TO_REFUSE):
        raise short_of_memory()
    return goes_first or used <= MEGABYTES_TO_WAIT


def short_of_memory() -> HTTPException:
    return HTTPException(429, "the server is short of memory; try again soon", {"Retry-After": "5"})


def give_back_memory() -> None:
    """Python collects cycles by the count of objects, so a few large arrays can wait for long. And
    glibc keeps what is freed in the middle of its heap, which would count as in use."""
    if megabytes_in_use() > MEGABYTES_TO_WAIT:
        gc.collect()
        if _GLIBC:
            _GLIBC.malloc_trim(0)


def share_one_heap() -> None:
    """Otherwise glibc gives each thread a heap, and what one has freed is of no use to another."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
