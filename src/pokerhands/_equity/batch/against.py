"""Rows of two cards each against one range. Those that share a board, up to suits, share their
work."""

from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._arrays.results import parts
from ..._kernel.threads import Runner
from ..._ranges.sets import CardSets, Combos
from ..._rules.rules import BOARD_SIZE, SHOWN_BOARDS
from .. import costs
from ..methods import sweep
from ..methods.symmetry import Symmetry
from ..methods.types import Types, has_types
from ..spot import Spot
from .every_flop import EveryFlop, every_flop_seconds
from .pool import Pool, between, edges, pooled
from .rows import BAD, Deals, SpotRows

_POOLED = 3 * 2**19  # rows that may share work; the hands with a flop fit
_WRITTEN_AT_ONCE = 2**20


class Against:
    """Fills `out` with shares or, if it has two dimensions, with histograms."""

    def __init__(self, rows: SpotRows, spot: Spot, out: NDArray[Any]) -> None:
        self._rows = rows
        self._rules = rows.rules
        self._theirs = spot.combos(1)
        self._out = out
        self._bins = out.shape[1] if out.ndim == 2 else 0
        self._symmetry = Symmetry(self._spot(0, {}))
        self._every_flop: EveryFlop | None = None

    def _spot(self, board: int, ours: dict[int, Combos]) -> Spot:
        deck = self._rows.deck & ~board
        return Spot(self._rules, (0, 0), {**ours, 1: self._theirs.among(deck)}, board, deck)

    def fill(self, runner: Runner) -> None:
        counts = self._rows.check(runner, self._most_seconds, "work in parts")
        if not self._bins:
            self._out[:] = np.nan
        if not len(self._theirs.cards):
            return
        # One board is too little work to be worth sorting for.
        if not any(counts[:BOARD_SIZE]):
            runner.run(self._play_rivers, list(parts(len(self._rows), self._rivers_at_once)))
            return
        chunks = list(parts(len(self._rows), _POOLED))
        for number, chunk in enumerate(chunks):
            self._play_chunk(chunk, runner.for_part(number, len(chunks)))

    def _boards(self, shown: int) -> int:
        return comb(self._rows.deck.bit_count() - shown, BOARD_SIZE - shown)

    def _seconds(self, shown: int, hands: Any) -> Any:
        """The seconds of work for so many hands that share a board."""
        each = costs.swept_board(self._rules, hands, len(self._theirs.cards))
        return self._boards(shown) * each + costs.writing(hands * (self._bins + 3))

    def _most_seconds(self, shown: int, count: int) -> float:
        cards = self._rows.deck.bit_count()
        boards = -(-comb(cards, shown) // len(self._symmetry)) * 2 * -(-len(self._rows) // _POOLED)
        return float(
            min(count * self._seconds(shown, 1), boards * self._seconds(shown, comb(cards, 2)))
        )

    @property
    def _rivers_at_once(self) -> int:
        return min(2**15, int(costs.CALL / self._seconds(BOARD_SIZE, 1)) + 1)

    def _play(self, hands: CardSets, boards: CardSets) -> NDArray[Any]:
        found = sweep.play(self._rules, self._rows.deck, self._theirs, hands, boards, self._bins)
        return found if self._bins else sweep.as_shares(found)

    def _play_rivers(self, part: slice) -> None:
        sets, shown = self._rows.read(part)
        hands, boards = sets.T
        boards[shown == BAD] = ~np.uint64(0)  # the kernel passes over a board that cannot be dealt
        self._out[part] = self._play(hands, boards)

    def _play_chunk(self, chunk: slice, runner: Runner) -> None:
        hands, boards = sets = np.empty((2, chunk.stop - chunk.start), np.uint64)
        shown = np.empty(len(hands), np.uint8)

        def read(part: slice) -> None:
            rows = slice(part.start - chunk.start, part.stop - chunk.start)
            deals: Deals = self._rows.read(part)
            sets[:, rows], shown[rows] = deals.sets.T, deals.shown
            self._symmetry.sort_suits(boards[rows], hands[rows])

        runner.quietly().run(read, self._rows.parts(chunk))
        sizes = np.flatnonzero(np.bincount(shown)[:BAD]).tolist()
        for number, size in enumerate(sizes):
            pool = pooled(hands, boards, np.flatnonzero(shown == size))
            pool.rows[:] += chunk.start
            play = self._play_together if size in SHOWN_BOARDS else self._play_board_by_board
            if size == SHOWN_BOARDS[0] and self._wants_every_flop(pool, chunk):
                play = self._read_from_every_flop
            play(pool, size, runner.for_part(number, len(sizes)))

    def _wants_every_flop(self, pool: Pool, chunk: slice) -> bool:
        """Later chunks are taken to be like this one."""
        if self._bins or self._every_flop:
            return not self._bins
        by_flop = self._seconds(SHOWN_BOARDS[0], np.diff(edges(pool.boards))).sum()
        chunks = (len(self._rows) - chunk.start) / (chunk.stop - chunk.start)
        return bool(by_flop * chunks > every_flop_seconds(self._spot(0, {}), self._symmetry))

    def _read_from_every_flop(self, pool: Pool, _: int, runner: Runner) -> None:
        found = self._every_flop = self._every_flop or EveryFlop(self._spot(0, {}), runner)
        for spots in parts(len(pool.hands), 2**16):
            self._write(pool, spots, found.shares(pool.hands[spots], pool.boards[spots]))

    def _play_together(self, pool: Pool, shown: int, runner: Runner) -> None:
        def work(spots: slice) -> None:
            self._write(pool, spots, self._play(pool.hands[spots], pool.boards[spots]))

        starts = edges(pool.boards)
        calls = (self._seconds(shown, np.diff(starts)).cumsum() // costs.CALL).astype(np.intp)
        runner.run(work, list(between(starts[edges(calls)])))

    def _play_board_by_board(self, pool: Pool, _: int, runner: Runner) -> None:
        """Each has so many ways to go on that its suits' symmetry is worth using."""
        groups = list(between(edges(pool.boards)))
        for number, spots in enumerate(groups):
            board, hands = int(pool.boards[spots.start]), pool.hands[spots]
            if not len((open_spot := self._spot(board, {})).choices[1].cards):
                continue
            is_typed = has_types(self._rules, board, 2) and not self._bins
            alike = [hands] if is_typed else Symmetry(open_spot).images(hands)
            ours = np.unique(np.concatenate(list(alike)))
            spot = self._spot(board, {0: Combos(ours, np.ones(len(ours)))})
            part = runner.for_part(number, len(groups))
            found = Types(spot).shares(part) if is_typed else sweep.by_combo(spot, part, self._bins)
            self._write(pool, spots, found[ours.searchsorted(hands)])

    def _write(self, pool: Pool, spots: slice, found: NDArray[Any]) -> None:
        starts = pool.starts[spots.start : spots.stop + 1]
        rows = pool.rows[starts[0] : starts[-1]]
        which = np.arange(len(found)).repeat(np.diff(starts))
        for some in parts(len(rows), _WRITTEN_AT_ONCE // (self._bins + 1)):
            self._out[rows[some]] = found[which[some]]
