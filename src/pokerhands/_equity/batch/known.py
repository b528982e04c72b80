"""Rows in which every player's cards are known."""

from functools import cached_property
from math import comb, inf

import numpy as np

from ..._arrays.results import parts
from ..._kernel.showdowns import kernel_spot, known_rows
from ..._kernel.threads import Runner
from ..._ranges.sets import Weights, subsets
from .. import costs
from ..methods.types import has_types
from ..spot import Spot
from .rows import BAD, SpotRows
from .square import live_square, square_seconds


class Known:
    """Many pairs of hands on the shared board, or on none, are read from the square of all."""

    def __init__(self, rows: SpotRows) -> None:
        self._rows, board = rows, rows.shared_board
        self._shared = Spot(rows.rules, (0, 0), {}, board, rows.deck & ~board)

    def fill(self, out: Weights, runner: Runner) -> None:
        rows, shared = self._rows, self._shared.board.bit_count()
        counts = rows.check(runner, self._seconds, "work in parts")
        spot, square = kernel_spot(rows.rules, (0,) * rows.players, 0, rows.deck), None
        each_row = {size: self._row_seconds(size) for size, count in enumerate(counts) if count}
        if self._seconds(shared, counts[shared]) < counts[shared] * self._row_seconds(shared):
            square = live_square(self._shared, runner.for_part(0, 2))
            combos = subsets(self._shared.deck, 2)
            runner, each_row[shared] = runner.for_part(1, 2), costs.known(rows.rules, 2, 1)

        def work(part: slice) -> None:
            sets, shown = rows.read(part)
            for size in np.flatnonzero(np.bincount(shown)).tolist():
                picked = slice(None) if shown.min() == shown.max() else shown == size
                shares = np.full((len(shown[picked]), rows.players), np.nan)
                if size == shared and square is not None:
                    seats = combos.searchsorted(sets[picked, :2])
                    shares = square[seats, seats[:, ::-1]]
                elif size != BAD:
                    known_rows(spot, np.ascontiguousarray(sets[picked]), shares)
                out[part][picked] = shares

        # A part is sized for its mean row, but so that a run of the slowest can still be stopped.
        mean = sum(each * counts[size] for size, each in each_row.items()) / max(1, sum(counts))
        at_once = costs.CALL / max(mean, max(each_row.values(), default=0) / 50, costs.CALL / 2**14)
        runner.run(work, list(parts(len(rows), int(at_once) + 1)))

    def _seconds(self, shown: int, count: int) -> float:
        one_by_one = count * self._row_seconds(shown)
        may_pay = shown == self._shared.board.bit_count() and one_by_one > 10 * costs.CALL
        return (
            min(one_by_one, self._square_seconds + count * costs.known(self._rows.rules, 2, 1))
            if may_pay
            else one_by_one
        )

    @cached_property
    def _square_seconds(self) -> float:
        has_square = self._rows.players == 2 and self._rows.rules.holds_two
        return square_seconds(self._shared) if has_square else inf

    def _row_seconds(self, shown: int) -> float:
        rules, players = self._rows.rules, self._rows.players
        if not shown and has_types(rules, 0, players):
            return 5 * costs.cell(players)
        if not shown and rules.board_size and not rules.deck.wild:
            return costs.preflop(rules, players)
        left = self._rows.deck.bit_count() - players * rules.held[0] - shown
        return costs.known(rules, players, comb(left, rules.board_size - shown))
