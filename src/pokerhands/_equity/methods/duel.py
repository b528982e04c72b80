"""Two Omaha players, board by board. omaha.c has the three ways in which a hand meets the other's
holdings."""

from functools import partial
from math import comb, inf
from typing import NamedTuple

import numpy as np

from ..._arrays.results import parts
from ..._kernel import showdowns
from ..._kernel.showdowns import (
    DUEL_SUMS,
    HIGH,
    LOW,
    POT,
    THEIR_LOW,
    TIES,
    WEIGHT,
    WINS,
    Totals,
    kernel_spot,
    no_totals,
)
from ..._kernel.threads import Runner
from ..._notation import SUITS
from ..._ranges.holdings import Indices
from ..._ranges.sets import CLUBS, CardSets, Combos, Weights, subsets
from ..._rules.rules import Rules
from .. import costs
from ..patterns import MOST_LISTED
from ..spot import Spot
from .sweep import unit_of
from .symmetry import Symmetry

ANY_HOLDING = Combos(np.zeros(0, np.uint64), np.zeros(0))
_MOST_ROWS = 2**18  # in one call
_BOARD_SORTS = (1, 26, 330, 3_000, 22_000, 130_000)  # about, by the cards to come


class Way(NamedTuple):
    """Our hands are those of the `seat`. The other's holdings are `listed`, or else may be any."""

    seconds: float
    seat: int = 0
    listed: bool = False


def quickest_way(spot: Spot, symmetries: int, seats: tuple[int, ...] = (0, 1)) -> Way:
    """The quickest way to play a duel. Its seconds are infinite where there is none."""
    if spot.players != 2 or not spot.rules.play.from_board or spot.out or spot.patterns:
        return Way(inf)
    boards, ways = comb(spot.deck.bit_count(), spot.board_blanks), [Way(inf)]
    listing = costs.BOARD_LISTED * boards * symmetries + costs.DUEL
    for seat in seats:
        ours, theirs = spot.holdings(seat), spot.holdings(1 - seat)
        if ours > MOST_LISTED:
            continue
        if spot.blanks(1 - seat) == spot.rules.held[0]:
            sorts = _BOARD_SORTS[spot.board_blanks] if ours == 1 else boards
            played = min(sorts, boards / symmetries)
            ways.append(Way(listing + played * costs.duel(spot.rules, ours, 0), seat))
        if theirs <= MOST_LISTED:
            weights = spot.choices[1 - seat].weights if 1 - seat in spot.choices else np.ones(1)
            a_board = costs.duel(spot.rules, ours, theirs, is_even(weights))
            setting_up = costs.listing(0, ours + theirs) + listing
            ways.append(Way(setting_up + boards / symmetries * a_board, seat, listed=True))
    return min(ways)


def is_even(weights: Weights) -> bool:
    """Whether the kernel can hold them as whole numbers, which its sweep needs."""
    return bool(weights.min() >= 2 * showdowns.LIGHTEST_SWEPT * weights.max())


def duel(spot: Spot, runner: Runner) -> Totals:
    symmetry = Symmetry(spot)
    way = quickest_way(spot, len(symmetry))
    ours = spot.whole_combos(way.seat)
    sums = (_over_boards(spot, way, ours.cards, symmetry, runner) * ours.weights[:, None]).sum(0)
    totals, seats = no_totals(), [way.seat, 1 - way.seat]
    their_high = POT * sums[WEIGHT] - sums[HIGH] - sums[LOW] - sums[THEIR_LOW]
    totals[WEIGHT, seats] = sums[WEIGHT]
    totals[WINS, seats] = sums[WINS], max(0, sums[WEIGHT] - sums[WINS] - sums[TIES])
    totals[TIES, seats] = sums[TIES]
    totals[HIGH, seats] = sums[HIGH], max(0, their_high)
    totals[LOW, seats] = sums[LOW], sums[THEIR_LOW]
    return totals


def by_combo(spot: Spot, runner: Runner) -> Weights:
    """The share of each of the first player's holdings."""
    symmetry, ours = Symmetry(spot), spot.whole_combos(0).cards
    found = _over_boards(spot, quickest_way(spot, len(symmetry), (0,)), ours, symmetry, runner)
    return as_shares(symmetry.summed(ours, found))


def as_shares(sums: Weights) -> Weights:
    """NaN where no opponent was met."""
    with np.errstate(invalid="ignore"):
        return np.minimum(1, (sums[:, HIGH] + sums[:, LOW]) / sums[:, WEIGHT] / POT)


def play(rules: Rules, deck: int, theirs: Combos, hands: CardSets, boards: CardSets) -> Weights:
    """A row of sums for each hand on its finished board. Equal boards should be together."""
    unit = unit_of(theirs) if len(theirs.cards) else 1
    sums, empty = np.zeros((len(hands), DUEL_SUMS)), kernel_spot(rules, (0, 0), 0, deck)
    showdowns.duel(empty, theirs.cards, theirs.weights / unit, hands, boards, sums)
    return sums if unit == 1 else sums * unit


def _over_boards(
    spot: Spot, way: Way, ours: CardSets, symmetry: Symmetry, runner: Runner
) -> Weights:
    theirs = spot.whole_combos(1 - way.seat) if way.listed else ANY_HOLDING
    deck = spot.deck | spot.board | sum(spot.known)
    every = subsets(spot.deck, spot.board_blanks) | np.uint64(spot.board)
    if len(ours) == 1 and not way.listed:
        boards, ways = _one_of_each_sort(every[every & ours == 0])
    else:
        boards, ways = np.unique(symmetry.lowest(every), return_counts=True)
    cost = partial(costs.duel, spot.rules, len(ours), len(theirs.cards))
    a_board = cost(way.listed and is_even(theirs.weights))
    at_once = max(1, min(int(costs.CALL / a_board), _MOST_ROWS // len(ours)))
    # The sweep needs all of a board's hands at once. The other ways can be stopped between hands.
    is_swept = a_board < cost(is_even=False)
    hands_at_once = len(ours) if is_swept else max(1, int(len(ours) * 5 * costs.CALL / a_board))
    tasks = [(b, h) for b in parts(len(boards), at_once) for h in parts(len(ours), hands_at_once)]

    def work(task: tuple[slice, slice]) -> Weights:
        some, hands = boards[task[0]], ours[task[1]]
        sums = play(spot.rules, deck, theirs, np.tile(hands, len(some)), some.repeat(len(hands)))
        by_board = sums.reshape(len(some), len(hands), DUEL_SUMS)
        return np.asarray((by_board * ways[task[0], None, None]).sum(axis=0))

    total = np.zeros((len(ours), DUEL_SUMS))
    with runner.map(work, tasks) as results:
        for (some, hands), found in results:
            total[hands] += found
            runner.report(some.start / len(boards))
    return total


def _one_of_each_sort(boards: CardSets) -> tuple[CardSets, Indices]:
    """And how many there are of it. Against any holding, boards are alike if their ranks are, and
    their cards that may flush. A key has four bits a rank: its count, and whether one may flush."""
    keys = np.zeros_like(boards)
    for suit in range(len(SUITS)):
        cards = boards >> np.uint64(suit) & np.uint64(CLUBS)
        may_flush = np.bitwise_count(cards) >= 3
        keys += 2 * cards + may_flush * (cards | np.uint64(suit << 60))
    order = keys.argsort()
    firsts = np.flatnonzero(np.diff(keys[order], prepend=~keys[order[:1]]))
    return boards[order[firsts]], np.diff(firsts, append=len(boards))
