"""Rows of one holding each, exactly, against any opponents. Each is a spot of its own, except that
Omaha hands on one board may meet one opponent together."""

from collections.abc import Iterator
from functools import cache
from math import inf
from typing import NamedTuple

import numpy as np

from ..._arrays.results import parts
from ..._budget import budget
from ..._cards import ids_of
from ..._errors import LimitError
from ..._kernel.showdowns import WEIGHT, first_share
from ..._kernel.threads import Runner
from ..._ranges.sets import CardSets, Combos, Weights
from ..._rules.rules import BOARD_SIZE
from ..._text import counted
from .. import costs
from ..methods import duel
from ..plan import cheapest_plan
from ..spot import Spot
from .pool import Pool, between, edges, pooled
from .rows import BAD, SpotRows

_POOLED = 2**18  # rows that may share work
_TO_SAMPLE = "give a number of `samples` for each row"


class _Task(NamedTuple):
    """Some spots of a pool."""

    spots: slice
    seconds: float
    are_together: bool = False


class Spots:
    def __init__(self, rows: SpotRows, spot: Spot) -> None:
        self._rows, self._spot = rows, spot
        self._is_duel = spot.players == 2 and spot.rules.play.from_board and not spot.patterns
        self._theirs = spot.choices.get(1, duel.ANY_HOLDING)
        self._row_seconds = cache(self._most_seconds)

    def fill(self, out: Weights, runner: Runner) -> None:
        rows = self._rows
        rows.check(runner, lambda shown, count: count * self._row_seconds(shown), _TO_SAMPLE)
        out[:] = np.nan
        if not self._spot.choice_count:
            return
        chunks = list(parts(len(rows), _POOLED))
        for number, chunk in enumerate(chunks):
            sets, shown = rows.read(chunk)
            sizes = np.flatnonzero(np.bincount(shown)[:BAD]).tolist()
            for at, size in enumerate(sizes):
                pool = pooled(sets[:, 0], sets[:, 1], np.flatnonzero(shown == size))
                part = runner.for_part(number, len(chunks)).for_part(at, len(sizes))
                out[chunk][pool.rows] = self._play(pool, size, part).repeat(np.diff(pool.starts))

    def _most_seconds(self, shown: int) -> float:
        """For one row, whose cards are those that the ranges have least."""
        spot, held = self._spot, self._spot.rules.held[0]
        if self._is_duel and shown == BOARD_SIZE:
            return costs.duel(spot.rules, 1, len(self._theirs.cards))
        few = spot.thinned().choices.values()
        use = {id: sum((each.cards >> id & 1).mean() for each in few) for id in ids_of(spot.deck)}
        cards = [1 << id for id in sorted(use, key=use.__getitem__)]
        row = spot.given(0, sum(cards[:held])).after(sum(cards[held:][:shown]))
        seconds = cheapest_plan(row, budget.get().seconds).seconds if row.choice_count else 0
        if seconds > budget.get().seconds:
            raise LimitError(
                f"an exact share against {counted(spot.players - 1, 'such opponent')}, with "
                f"{counted(shown, 'card')} on the board, is too much work; {_TO_SAMPLE}",
                place=("against",),
            )
        return costs.COMBO + seconds

    def _play(self, pool: Pool, shown: int, runner: Runner) -> Weights:
        found, tasks = np.empty(len(pool.hands)), list(self._tasks(pool, shown))

        def work(task: _Task, runner: Runner) -> None:
            hands, boards = pool.hands[task.spots], pool.boards[task.spots]
            if task.are_together:
                spot = self._on_one_board(hands, int(boards[0]))
                found[task.spots] = duel.by_combo(spot, runner)
            elif self._is_duel and shown == BOARD_SIZE:
                sums = duel.play(self._spot.rules, self._spot.deck, self._theirs, hands, boards)
                found[task.spots] = duel.as_shares(sums)
            else:
                each = zip(hands.tolist(), boards.tolist(), strict=True)
                found[task.spots] = [self._alone(hand, board, runner) for hand, board in each]

        # Short tasks take a thread each. A long one takes them all, and can be stopped.
        long = [task for task in tasks if task.seconds > 10 * costs.CALL]
        short = [task for task in tasks if task.seconds <= 10 * costs.CALL]
        runner.for_part(0, 1 + len(long)).run(lambda task: work(task, Runner(1)), short)
        for number, task in enumerate(long, 1):
            work(task, runner.for_part(number, 1 + len(long)))
        return found

    def _tasks(self, pool: Pool, shown: int) -> Iterator[_Task]:
        a_row, start = self._row_seconds(shown), 0
        at_once = int(costs.CALL / a_row) + 1
        for task in self._shared_boards(pool, shown) if self._is_duel else ():
            for spots in parts(task.spots.start, at_once, start):
                yield _Task(spots, a_row)
            yield task
            start = task.spots.stop
        for spots in parts(len(pool.hands), at_once, start):
            yield _Task(spots, a_row)

    def _shared_boards(self, pool: Pool, shown: int) -> Iterator[_Task]:
        """A task for each board whose hands are quicker to play together."""
        for spots in between(edges(pool.boards)):
            count = spots.stop - spots.start
            if count * self._row_seconds(shown) <= costs.CALL or count == 1:
                continue
            spot = self._on_one_board(pool.hands[spots], int(pool.boards[spots.start]))
            seconds = duel.quickest_way(spot, 1, (0,)).seconds if spot.choice_count else inf
            if seconds < count * self._row_seconds(shown) / (2 if shown == BOARD_SIZE else 1):
                yield _Task(spots, seconds, are_together=True)

    def _on_one_board(self, hands: CardSets, board: int) -> Spot:
        return self._spot.after(board).holding(0, Combos(hands, np.ones(len(hands))))

    def _alone(self, hand: int, board: int, runner: Runner) -> float:
        spot = self._spot.given(0, hand).after(board)
        if not spot.choice_count:
            return np.nan
        totals = cheapest_plan(spot, inf).method(spot, runner)
        return first_share(totals) if totals[WEIGHT, 0] else np.nan
