"""The choice among the exact methods, by a count of their work."""

from collections.abc import Callable
from math import comb, inf, prod
from typing import NamedTuple

from .._kernel.showdowns import Totals, no_totals
from .._kernel.threads import Runner
from . import costs
from .methods.choosing import chances_of_no_clash
from .methods.duel import duel, quickest_way
from .methods.exact import preflop, walk
from .methods.sweep import sweep, sweep_seconds
from .methods.symmetry import Symmetry
from .methods.types import Types, has_types
from .patterns import MOST_LISTED
from .spot import Spot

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
    if holdings == 1 and _is_preflop(spot):
        return Plan(costs.preflop(spot.rules, spot.players), preflop)
    typed = (
        Types(spot) if has_types(spot.rules, spot.board, spot.players) and not spot.out else None
    )
    if typed and spot.players == 2:
        return Plan(typed.seconds, typed.totals)
    symmetries = len(Symmetry(spot)) if holdings > 1 else 1
    listing, count = _listing(spot)
    plans = [Plan(_walk_seconds(spot, listing, count, symmetries), walk)]
    listing /= symmetries
    if _is_preflop(spot) and max(sizes) <= MOST_LISTED:
        whole_hands = max(1, count / symmetries * (holdings // spot.choice_count))
        plans.append(Plan(listing + whole_hands * costs.preflop(spot.rules, spot.players), preflop))
    plans.append(Plan(sweep_seconds(spot, symmetries), sweep))
    plans.append(Plan(quickest_way(spot, symmetries).seconds, duel))
    if typed:
        plans.append(Plan(typed.seconds, typed.totals))
    return min(plans, key=lambda plan: plan.seconds)


def walk_seconds(spot: Spot) -> float:
    """The seconds to walk every deal of a spot with no patterns."""
    return _walk_seconds(spot, *_listing(spot), len(Symmetry(spot)) if spot.choices else 1)


def _walk_seconds(spot: Spot, listing: float, matchups: float, symmetries: int) -> float:
    deals = max(1, matchups / symmetries) * spot.completions
    return listing / symmetries + deals * costs.deal(spot.rules, spot.players)


def can_be_listed(spot: Spot) -> bool:
    patterns = spot.patterns.values()
    size_choices = prod(len({term.size for term in each.terms}) for each in patterns)
    are_few = all(not each.unlisted and each.count <= MOST_LISTED for each in patterns)
    return are_few and size_choices <= _MOST_SIZE_CHOICES


def _plan_for_patterns(spot: Spot, most_seconds: float) -> Plan:
    if not can_be_listed(spot):
        return Plan(inf, walk)
    counts = [each.count for each in spot.patterns.values()]
    boards = comb(spot.deck.bit_count() - spot.rules.held[0] * len(counts), spot.board_blanks)
    a_matchup = min(
        costs.preflop(spot.rules, spot.players), boards * costs.deal(spot.rules, spot.players)
    )
    at_least = prod(counts) * spot.choice_count / _MOST_SYMMETRIES * a_matchup
    if spot.players == 2 and spot.rules.play.from_board:
        a_duel = costs.duel(spot.rules, 1, max(counts)) * boards / _MOST_SYMMETRIES
        at_least = min(at_least, a_duel)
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
    chances = chances_of_no_clash(spot.thinned()) if len(sizes) > 2 else [1.0] * len(sizes)
    seconds, rows, every_choice = 0.0, 1.0, 1
    for size, chance in zip(sizes, chances, strict=True):
        every_choice *= size
        tried, rows = rows * size, every_choice * chance
        seconds += costs.listing(tried, rows)
    return seconds, rows


def _is_preflop(spot: Spot) -> bool:
    return bool(spot.rules.board_size) and not spot.board and not spot.rules.deck.wild
