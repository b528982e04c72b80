"""Every deal, sorted by a key."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

import numpy as np

from ..._cards import Cards, ids_of
from ..._kernel import showdowns
from ..._kernel.showdowns import HIGH, LOW, POT, TIES, WEIGHT, WINS, Totals
from ..._kernel.threads import Runner
from ..._ranges.sets import Combos, Weights, ids_of_each
from .. import costs
from ..methods import sweep
from ..methods.exact import walk_into_bins
from ..methods.symmetry import Symmetry
from ..plan import cheapest_plan, walk_seconds
from ..spot import Spot
from .keys import By, Numbers, card_numbers, category_numbers, flop_numbers, label_numbers

_KERNEL_KEYS = {
    "category": showdowns.FIRST_STRENGTH,
    "winner": showdowns.BEST_STRENGTH,
    "share": showdowns.FIRST_SHARE,
}


class Sorted(NamedTuple):
    """For each of the key's `numbers`, which may repeat, a row of `sums`: the weight of its deals,
    and each player's takings from them. `totals` are those of all deals."""

    totals: Totals
    numbers: Numbers
    sums: Weights


class SortingPlan(NamedTuple):
    seconds: float
    run: Callable[[Runner], Sorted]


def sorting_plan(by: By, spot: Spot, board: Cards, most_seconds: float) -> SortingPlan:
    """A plan that takes over `most_seconds` is not for use."""
    if by == "flop":
        return _swept(spot, 3)
    if (at_least := cheapest_plan(spot, most_seconds).seconds) > most_seconds:
        return SortingPlan(at_least, partial(_one_after_another, []))
    listings = list(spot.without_patterns())
    plans = [_for_listed(by, each, board) for each in listings]
    if len(plans) == 1:
        return plans[0]
    # The cards not written are dealt afterwards, and add no weight to a shorter holding.
    scaled = [(plan, 1 / each.completions) for plan, each in zip(plans, listings, strict=True)]
    return SortingPlan(sum(plan.seconds for plan in plans), partial(_one_after_another, scaled))


def _for_listed(by: By, spot: Spot, board: Cards) -> SortingPlan:
    if by == "card":
        swept = _swept(spot, 1)
        if swept.seconds < inf:
            return swept
        cards = ids_of(spot.deck)
        return _spot_by_spot(card_numbers(np.array(cards)), [spot.after(1 << c) for c in cards])
    if by == "label":
        return _by_label(spot, board)
    if by == "share" and spot.players == 2 and not spot.rules.low:
        return _by_share_of_two(spot)

    def run(runner: Runner) -> Sorted:
        totals, bins = walk_into_bins(spot, _KERNEL_KEYS[by], runner)
        occurring = np.flatnonzero(bins[:, 0])
        numbers = occurring if by == "share" else category_numbers(spot.rules, occurring)
        return Sorted(totals, numbers, bins[occurring])

    a_deal = costs.deal(spot.rules, spot.players)
    return SortingPlan(walk_seconds(spot) * (1 + costs.BINNED_DEAL / a_deal), run)


def _swept(spot: Spot, size: int) -> SortingPlan:
    def run(runner: Runner) -> Sorted:
        cards, found = sweep.by_part_of_board(spot, size, runner)
        weight, wins, ties = found.T
        takings = wins + ties / 2
        sums = np.column_stack([weight, POT * takings, POT * np.maximum(0, weight - takings)])
        numbers = card_numbers(ids_of_each(cards, 1)[:, 0]) if size == 1 else flop_numbers(cards)
        return Sorted(sweep.as_totals(found.sum(axis=0), 0), numbers, sums)

    return SortingPlan(sweep.sweep_seconds(spot, len(Symmetry(spot))), run)


def _by_label(spot: Spot, board: Cards) -> SortingPlan:
    held = ids_of_each(spot.whole_combos(0).cards, spot.rules.held[0])
    labels, (cards, weights) = label_numbers(spot.rules, held, board), spot.combos(0)
    numbers = np.unique(labels)
    if len(numbers) == 1:
        return _spot_by_spot(numbers, [spot])
    parts = (Combos(cards[labels == number], weights[labels == number]) for number in numbers)
    return _spot_by_spot(numbers, [spot.holding(0, combos) for combos in parts])


def _by_share_of_two(spot: Spot) -> SortingPlan:
    """Plan a breakdown by share. Two players win, tie or lose, and every method counts those."""
    plan = cheapest_plan(spot, inf)

    def run(runner: Runner) -> Sorted:
        totals = plan.method(spot, runner)
        numbers = np.array([POT, POT // 2, 0])
        weights = np.array([totals[WINS, 0], totals[TIES, 0], totals[WINS, 1]])
        rows = np.column_stack([np.ones(3), numbers, POT - numbers])
        return Sorted(totals, numbers, weights[:, None] * rows)

    return SortingPlan(plan.seconds, run)


def _spot_by_spot(numbers: Numbers, spots: Sequence[Spot]) -> SortingPlan:
    """Each number has a spot of its own."""

    def plan_for(number: int, spot: Spot) -> SortingPlan:
        plan = cheapest_plan(spot, inf)

        def run(runner: Runner) -> Sorted:
            totals = plan.method(spot, runner)
            takings = (totals[HIGH] + totals[LOW])[: spot.players]
            return Sorted(totals, np.array([number]), np.array([[totals[WEIGHT, 0], *takings]]))

        return SortingPlan(plan.seconds + costs.COMBO, run)

    pairs = zip(numbers.tolist(), spots, strict=True)
    plans = [(plan_for(number, spot), 1.0) for number, spot in pairs if spot.choice_count]
    return SortingPlan(sum(plan.seconds for plan, _ in plans), partial(_one_after_another, plans))


def _one_after_another(plans: Sequence[tuple[SortingPlan, float]], runner: Runner) -> Sorted:
    """Each plan comes with a factor for its weights."""
    totals, numbers, sums = showdowns.no_totals(), [], []
    for at, (plan, factor) in enumerate(plans):
        found = plan.run(runner.for_part(at, len(plans)))
        totals += factor * found.totals
        numbers += found.numbers.tolist()
        sums += list(factor * found.sums)
    return Sorted(totals, np.array(numbers), np.array(sums))
