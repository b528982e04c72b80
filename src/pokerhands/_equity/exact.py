"""Exact equity: the methods, and the choice among them by a count of their work."""

from collections.abc import Callable, Iterator
from math import comb, inf, prod
from typing import NamedTuple

from .._kernel import _native
from .matchups import Matchups, matchups
from .runs import CALL_SECONDS, Runner, Totals, no_totals, seconds_a_deal
from .sampling import chances_of_no_clash
from .spot import Spot
from .sweep import sweep, sweep_seconds
from .symmetry import Symmetry

MOST_LISTED = 2_000_000  # holdings of one player
_MOST_SIZE_CHOICES = 64
_MOST_SYMMETRIES = 24


class Plan(NamedTuple):
    """`seconds` is infinite where there are too many holdings to list."""

    seconds: float
    method: Callable[[Spot, Runner], Totals]


def cheapest_plan(spot: Spot, most_seconds: float) -> Plan:
    """A plan that takes over `most_seconds` is not for use, and may take longer than it says."""
    if spot.patterns:
        return _plan_for_patterns(spot, most_seconds)
    sizes = list(map(spot.holdings, range(spot.players)))
    holdings = prod(sizes)
    if holdings == 1 and _can_classify(spot):
        return Plan(_seconds_to_classify(spot), classify)
    symmetries = len(Symmetry(spot)) if holdings > 1 else 1
    listing, count = _listing(spot)
    listing /= symmetries
    deals = max(1, count / symmetries) * spot.completions
    plans = [Plan(listing + deals * seconds_a_deal(spot.rules, spot.players), walk)]
    if _can_classify(spot) and max(sizes) <= MOST_LISTED:
        whole_hands = max(1, count / symmetries * (holdings // spot.choice_count))
        plans.append(Plan(listing + whole_hands * _seconds_to_classify(spot), classify))
    if seconds := sweep_seconds(spot, symmetries):
        plans.append(Plan(seconds, sweep))
    return min(plans, key=lambda plan: plan.seconds)


def _plan_for_patterns(spot: Spot, most_seconds: float) -> Plan:
    patterns = spot.patterns.values()
    counts = [each.count for each in patterns]
    size_choices = prod(len({term.size for term in each.terms}) for each in patterns)
    if max(counts) > MOST_LISTED or size_choices > _MOST_SIZE_CHOICES:
        return Plan(inf, walk)
    boards = comb(spot.deck.bit_count() - spot.rules.held[0] * len(counts), spot.board_blanks)
    a_matchup = min(_seconds_to_classify(spot), boards * seconds_a_deal(spot.rules, spot.players))
    at_least = prod(counts) * spot.choice_count / _MOST_SYMMETRIES * a_matchup
    if at_least > most_seconds:
        return Plan(at_least, walk)
    plans = [(part, cheapest_plan(part, most_seconds)) for part in spot.without_patterns()]

    def each_in_turn(_: Spot, runner: Runner) -> Totals:
        total = no_totals()
        for number, (part, plan) in enumerate(plans):
            # The cards not written are dealt afterwards, and add no weight to a shorter holding.
            total += plan.method(part, runner.for_part(number, len(plans))) / part.completions
        return total

    return Plan(sum(plan.seconds for _, plan in plans), each_in_turn)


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


def _can_classify(spot: Spot) -> bool:
    return spot.rules.has_board and not spot.board and not spot.rules.wild


def _seconds_to_classify(spot: Spot) -> float:
    return 45e-6 * spot.players * (2 if spot.rules.low else 1)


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

    deals_at_once = int(CALL_SECONDS / seconds_a_deal(spot.rules, spot.players))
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
