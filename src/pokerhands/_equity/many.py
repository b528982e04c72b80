"""The equity of many spots, in order, on threads or on any executor.

Spots travel in batches that are sized to take a fifth of a second, and at most twice `threads`
batches are in flight.
"""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from functools import partial
from inspect import signature
from itertools import islice
from threading import Event
from typing import Any, TypeAlias

from .._budget import budget
from .._errors import PokerError
from .._kernel.batches import checked_seed
from .._kernel.threads import thread_count
from .._rules.game import GameLike, rules_of
from .._text import listed
from .equity import equity
from .options import Options
from .result import Equity

Arguments: TypeAlias = Mapping[str, Any]
Answer: TypeAlias = Equity | PokerError | TypeError

_EXECUTOR_THREADS = 64
_LARGEST_BATCH = 256
_BATCH_SECONDS = 0.2  # hides a scheduler's cost, and a lost worker loses little
_WAIT_SECONDS = 0.1
_KEYS = [name for name in signature(equity).parameters if name != "progress"]


class _Abandoned(Exception):
    """Nobody is waiting for the answer any more."""


def equities(
    spots: Iterable[Arguments],
    *,
    executor: Executor | None = None,
    game: GameLike = "holdem",
    exact: bool | None = None,
    samples: int | None = None,
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> Iterator[Equity]:
    """The `equity` of each spot, in order. A spot is a mapping of that function's arguments, and
    the options here are their defaults.

    Spots run on every core, or on the `executor`. `threads` is how many can run at once.
    """
    if isinstance(spots, str | Mapping):
        raise TypeError(f"spots must have a mapping for each spot, not be a {type(spots).__name__}")
    rules_of(game)
    defaults = {"game": game, **vars(Options(exact, samples, error, seed))}
    threads = spots_at_once(threads, local=executor is None)
    return _up_to_an_error(solve_all(spots, defaults, executor, threads))


def _up_to_an_error(answers: Generator[Answer, None, None]) -> Iterator[Equity]:
    with closing(answers):
        for number, answer in enumerate(answers):
            if isinstance(answer, TypeError):
                raise TypeError(f"spot {number}: {answer}")
            if isinstance(answer, PokerError):
                raise type(answer)(f"spot {number}: {answer}", place=("spots", number))
            yield answer


def spots_at_once(threads: int | None, *, local: bool) -> int:
    """The `threads` argument, checked. How many another executor has cannot be known."""
    return thread_count(_EXECUTOR_THREADS if threads is None and not local else threads)


def solve_all(
    spots: Iterable[Arguments],
    defaults: Arguments,
    executor: Executor | None,
    threads: int,
    past_errors: bool = False,
    while_waiting: Callable[[], None] = lambda: None,
) -> Generator[Answer, None, None]:
    """A bad spot's answer is its error, which the caller must stop at unless it asked to go
    `past_errors`. Batches grow while spots prove quick."""
    waiting = (_complete(spot, defaults) for spot in spots)
    running: deque[Future[tuple[list[Answer], float]]] = deque()
    size = 1
    with ExitStack() as stack:
        if executor is None:
            abandoned = Event()
            stop = partial(budget.set, budget.get()._replace(check=partial(_stop_if, abandoned)))
            executor = stack.enter_context(ThreadPoolExecutor(threads, initializer=stop))
            stack.callback(abandoned.set)
        stack.callback(lambda: [future.cancel() for future in running])
        while True:
            while len(running) < 2 * threads and (batch := list(islice(waiting, size))):
                running.append(executor.submit(_solve, batch, past_errors))
            if not running:
                return
            while not (running[0].done() or wait([running[0]], _WAIT_SECONDS).done):
                while_waiting()
            answers, seconds = running.popleft().result()
            yield from answers
            fitting = int(_BATCH_SECONDS * len(answers) / max(seconds, 1e-6))
            size = max(1, min(fitting, 2 * len(answers), _LARGEST_BATCH))


def _complete(spot: Arguments, defaults: Arguments) -> Arguments:
    arguments = {"threads": 1, **defaults}
    if isinstance(spot, Mapping):  # its lists may change before its turn comes
        arguments |= {k: v.copy() if isinstance(v, list | dict) else v for k, v in spot.items()}
    if arguments["seed"] is None:  # picked here, so that Dask never merges two unseeded spots
        arguments["seed"] = checked_seed(None)
    return arguments


def _check_keys(arguments: Arguments) -> None:
    if unknown := arguments.keys() - _KEYS:
        raise TypeError(f"unknown key {unknown.pop()!r}; the keys are {listed(_KEYS)}")
    if "hands" not in arguments:
        raise TypeError("expected a mapping with the key 'hands'")


def _solve(batch: list[Arguments], past_errors: bool) -> tuple[list[Answer], float]:
    """The answers, and the seconds that they took."""
    start, answers = time.perf_counter(), list[Answer]()
    for arguments in batch:
        try:
            _check_keys(arguments)
            answers.append(equity(**arguments))
        except (PokerError, TypeError) as error:
            answers.append(error.with_traceback(None))
            if not past_errors:
                break
    return answers, time.perf_counter() - start


def _stop_if(abandoned: Event) -> None:
    if abandoned.is_set():
        raise _Abandoned
