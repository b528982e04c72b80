"""Exact equity: the methods, and the choice among them by a count of their work.

The costs are fixed figures from one core of a desktop processor, so that the same question gets
the same method on every machine.
"""

from collections.abc import Callable, Iterator
from math import prod
from typing import NamedTuple

from .._kernel import _native
from .matchups import Matchups, matchups
from .runs import CALL_SECONDS, Runner, Totals, no_totals
from .sampling import chances_of_no_clash
from .spot import Spot
from .sweep import sweep, sweep_seconds
from .symmetry import Symmetry


class Plan(NamedTuple):
    seconds: float
    method: Callable[[Spot, Runner], Totals]


def cheapest_plan(spot: Spot) -> Plan:
    holdings = prod(map(spot.holdings, range(spot.players)))
    if holdings == 1 and spot.rules.has_board and not spot.board:
        return Plan(_seconds_to_classify(spot), classify)
    symmetries = len(Symmetry(spot)) if holdings > 1 else 1
    listing, count = _listing(spot)
    listing /= symmetries
    deals = max(1, count / symmetries) * spot.completions
    plans = [Plan(listing + deals * _seconds_a_deal(spot), walk)]
    if spot.rules.has_board and not spot.board:
        whole_hands = max(1, count / symmetries * (holdings // spot.choice_count))
        plans.append(Plan(listing + whole_hands * _seconds_to_classify(spot), classify))
    if seconds := sweep_seconds(spot, symmetries):
        plans.append(Plan(seconds, sweep))
    return min(plans, key=lambda plan: plan.seconds)


def _listing(spot: Spot) -> tuple[float, float]:
    """The seconds to list the matchups, and about how many there are."""
    sizes = sorted(map(spot.holdings, spot.choices))
    chances = chances_of_no_clash(spot) if len(sizes) > 2 else [1.0] * len(sizes)
    seconds, rows, every_choice = 0.0, 1.0, 1
    for size, chance in zip(sizes, chances, strict=True):
        every_choice *= size
        tried, rows = rows * size, every_choice * chance
        seconds += 2e-9 * tried + 60e-9 * rows
    return seconds, rows


def _seconds_a_deal(spot: Spot) -> float:
    return 2e-9 + 1.7e-9 * spot.players


def _seconds_to_classify(spot: Spot) -> float:
    return 45e-6 * spot.players


class _Task(NamedTuple):
    """Some matchups, with some of the ways to complete them."""

    matchups: Matchups
    first: int
    deals: int


def walk(spot: Spot, runner: Runner) -> Totals:
    """Plays every deal."""

    def work(task: _Task) -> Totals:
        totals, (cards, weights, _) = no_totals(), task.matchups
        _native.walk(spot.native, cards, weights, task.first, task.deals, totals)
        return totals

    deals_at_once = int(CALL_SECONDS / _seconds_a_deal(spot))
    return _add_up(work, _tasks(spot, spot.completions, deals_at_once), spot, runner)


def classify(spot: Spot, runner: Runner) -> Totals:
    """Plays each matchup on classes of boards."""
    spot = spot.listed()

    def work(task: _Task) -> Totals:
        totals, (cards, weights, _) = no_totals(), task.matchups
        _native.classify(spot.native, cards, weights, totals)
        return totals

    at_once = int(CALL_SECONDS / 2 / _seconds_to_classify(spot))
    return _add_up(work, _tasks(spot, 1, at_once), spot, runner)


def _tasks(spot: Spot, completions: int, at_once: int) -> Iterator[_Task]:
    step = max(1, at_once // completions)
    for cards, weights, done in matchups(spot, Symmetry(spot) if spot.choices else None):
        for row in range(0, len(cards), step):
            rows = slice(row, row + step)
            for first in range(0, completions, at_once):
                yield _Task(Matchups(cards[rows], weights[rows], done[rows]), first, at_once)


def _add_up(
    work: Callable[[_Task], Totals], tasks: Iterator[_Task], spot: Spot, runner: Runner
) -> Totals:
    total = no_totals()
    with runner.map(work, tasks) as results:
        for task, totals in results:
            total += totals
            if runner.progress:
                within = task.first / spot.completions / spot.choice_count
                runner.report(task.matchups.done[0] + within)
    return total
