"""Rows of one holding each, sampled against any opponents. A row's deals depend only on the seed
and its cards."""

import numpy as np

from ..._arrays.results import parts
from ..._errors import DealError
from ..._kernel.showdowns import BLOCK, WEIGHT, first_share, sample_rows
from ..._kernel.threads import Runner
from ..._ranges.sets import Weights
from ..._text import counted
from .. import costs
from ..methods.choosing import choosers_of, how_to_choose
from ..methods.sampling import Goal, sample
from ..spot import Spot
from .rows import BAD, SpotRows

_MOST_IN_ONE_CALL = 2**20  # samples of a row


class Sampled:
    """The kernel takes many rows at once. It passes over one whose opponents seldom fit together,
    which is then sampled alone, as `equity` would."""

    def __init__(self, rows: SpotRows, spot: Spot, samples: int, seed: int) -> None:
        self._rows = rows
        self._spot = spot
        self._samples = samples
        self._seed = seed
        choosing = how_to_choose(spot, may_tilt=False)
        self._choosers = choosers_of(spot) if choosing else None
        a_deal = costs.sample(spot.rules, spot.players, len(self._choosers or ()))
        self._seconds = max(samples, BLOCK) * (a_deal + (choosing.seconds if choosing else 0))

    def fill(self, out: Weights, runner: Runner) -> None:
        rows = self._rows
        rows.check(runner, lambda _, count: count * self._seconds, "work in parts")
        out[:] = np.nan
        if (choosers := self._choosers) is None:
            return

        def work(part: slice) -> list[tuple[int, int, int]]:
            sets, shown = rows.read(part)
            sets[shown == BAD] = 0
            if self._samples <= _MOST_IN_ONE_CALL:
                given = np.ascontiguousarray(sets)
                sample_rows(
                    self._spot.native, choosers, self._seed, self._samples, given, out[part]
                )
            left = np.flatnonzero(np.isnan(out[part]) & (shown != BAD)).tolist()
            return [(part.start + row, int(sets[row, 0]), int(sets[row, 1])) for row in left]

        at_once = min(2**14, int(costs.CALL / self._seconds) + 1)
        with runner.map(work, parts(len(rows), at_once)) as results:
            for part, left in results:
                for row, hand, board in left:
                    out[row] = self._alone(row, hand, board, runner.for_part(row, len(rows)))
                if not left:
                    runner.report(part.stop / len(rows))

    def _alone(self, row: int, hand: int, board: int, runner: Runner) -> float:
        spot = self._spot.given(0, hand).after(board)
        if not (choosing := how_to_choose(spot)):
            return np.nan
        (seed,) = np.random.SeedSequence([self._seed, hand, board]).generate_state(1, np.uint64)
        totals = sample(spot, choosing, Goal(self._samples, 0, int(seed)), runner).totals
        if not totals[WEIGHT, 0]:
            tries = counted(self._samples, "sample")
            message = f"row {row}: the opponents clashed in each of {tries}; take more"
            raise DealError(message, place=("samples",))
        return first_share(totals)
