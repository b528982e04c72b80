"""Sampled deals, sorted by a key, with the errors of each part."""

import numpy as np

from ..._cards import Cards
from ..._kernel.batches import Ids, score
from ..._kernel.showdowns import POT, kernel_spot, known_rows
from ..._ranges.sets import Weights
from ..methods.choosing import Choosing
from ..methods.sampling import heaviest_deal
from ..spot import Spot
from .keys import By, Numbers, card_numbers, category_numbers, label_numbers
from .result import Part

_UNSEEN_DEALS = 2  # with these counted in, the errors hold for a part that was seen only once


class Sorter:
    """Watches the sampling. With w for a deal's weight and s for a player's share, it keeps for
    each number the sums of w and w², and then for each player those of w s, w² s and w² s²."""

    def __init__(self, by: By, spot: Spot, board: Cards, choosing: Choosing) -> None:
        self._by = by
        self._spot = spot
        self._board = board
        self._choosing = choosing
        self._rules, self._players = spot.rules, spot.players
        self._empty_spot = kernel_spot(spot.rules, (0,) * spot.players, 0, spot.rules.deck.bits)
        self._size = POT + 1 if by == "share" else 256
        self._sums = np.zeros((2 + 3 * spot.players, self._size))

    def look(self, deals: Ids, weights: Weights) -> Weights:
        shares = self._shares(deals)
        numbers, squares = self._numbers(deals, shares).astype(np.intp), weights**2
        rows = [weights, squares]
        for share in shares.T:
            rows += [weights * share, squares * share, squares * share**2]
        return np.array([np.bincount(numbers, row, self._size) for row in rows])

    def add(self, seen: Weights) -> None:
        self._sums += seen

    def error(self) -> float:
        """Of the chances. A rare part's shares may stay less certain than that."""
        return float(self._chances()[1].max())

    def _shares(self, deals: Ids) -> Weights:
        held, sets = self._rules.held[0], np.zeros((self._players + 1, len(deals)), np.uint64)
        for at, ids in enumerate(deals.T):
            sets[min(at // held, self._players)] |= np.uint64(1) << ids
        shares = np.empty((len(deals), self._players))
        known_rows(self._empty_spot, np.ascontiguousarray(sets.T), shares)
        return shares

    def _numbers(self, deals: Ids, shares: Weights) -> Numbers:
        cuts = self._rules.held[0] * np.arange(1, self._players + 1)
        *hands, boards = np.hsplit(card_numbers(deals).astype(np.uint8), cuts)
        match self._by:
            case "card":
                return boards[:, len(self._board)]
            case "label":
                return label_numbers(self._rules, hands[0], self._board)
            case "share":
                return np.rint(shares[:, 0] * POT).astype(np.intp)
        shown = hands if self._by == "winner" else hands[:1]
        strengths = np.max([score(self._rules, hand, boards) for hand in shown], axis=0)
        return category_numbers(self._rules, strengths)

    @property
    def _unseen_weight(self) -> float:
        return _UNSEEN_DEALS * heaviest_deal(self._choosing, *self._sums[:2].sum(axis=1))

    def _chances(self) -> tuple[Weights, Weights]:
        weights, squares = self._sums[:2]
        chances = weights / weights.sum()
        spread = squares * (1 - chances) ** 2 + (squares.sum() - squares) * chances**2
        return chances, _errors(spread, self._unseen_weight, weights.sum())

    def parts(self) -> dict[int, Part]:
        found, (chances, chance_errors) = {}, self._chances()
        for number in np.flatnonzero(chances).tolist():
            weight, square = self._sums[:2, number]
            takings, by_square, squared = self._sums[2:, number].reshape(-1, 3).T
            shares = np.minimum(1, takings / weight)
            spread = squared - 2 * shares * by_square + shares**2 * square
            errors = _errors(spread, self._unseen_weight, weight)
            found[number] = Part(
                float(chances[number]),
                tuple(shares.tolist()),
                float(chance_errors[number]),
                tuple(errors.tolist()),
            )
        return found


def _errors(spread: Weights, unseen_weight: float, weight: float) -> Weights:
    """Of weighted means, from the sums of their squared and weighted deviations."""
    return np.asarray(np.minimum(1, np.sqrt(np.maximum(spread, 0) + unseen_weight**2) / weight))
