"""How the players who have a choice of holdings draw theirs in a sampled deal."""

from collections.abc import Sequence
from math import comb, prod
from typing import NamedTuple, TypeAlias

import numpy as np

from ..._budget import checkpoint
from ..._kernel import showdowns
from ..._kernel.showdowns import BLOCK, WEIGHT, Chances, Choices, no_totals
from ..._ranges.sets import Combos, Weights
from .. import costs
from ..spot import Spot
from .guide import Guide, Holdings, Steps
from .shards import sharded_steps
from .tilt import tilts

_RAREST_BY_RETRYING = 1e-4
_TRIAL_DEALS = 8
_FEW_STEPS, _MOST_STEPS = 2**15, 2**21
# The tilt is trusted only if no holding is far rarer than another, and if the deals that the guide
# expects would take no more than so many samples each to meet.
_WIDEST_CHANCES = 1e4
_MOST_SAMPLES_A_DEAL = 100

Choosers: TypeAlias = tuple[tuple[int, Choices, Chances], ...]
"""Each has a seat, and the chances of an unlisted range or else none."""

_ALL_KEPT = np.zeros(0, np.float32)


class Choosing(NamedTuple):
    """sample.c explains drawing together and `in_turn`. Unless it `is_tilted`, no deal can weigh
    more than 1. `seconds` is the cost of one, and `mean_weight` is from a short trial."""

    choosers: Choosers
    seconds: float = 0
    in_turn: bool = False
    is_tilted: bool = False
    mean_weight: float = 1


def how_to_choose(spot: Spot, may_tilt: bool = True) -> Choosing | None:
    """None if no deal can be found."""
    players = _holdings(spot)
    if not all(len(holdings.cards) for holdings in players.values()):
        return None
    if not spot.patterns:
        choosing = _together(spot, players)
    elif all(each.unlisted for each in spot.patterns.values()):
        choosing = _together_with_unlisted(spot, players)
    else:
        choosing = None
    return choosing or _in_turn(spot, players, may_tilt)


def has_deal(spot: Spot) -> bool:
    """Whether one can be found. Most often a few of the choices show that."""
    few = spot.thinned()
    return bool(how_to_choose(few) or (few is not spot and how_to_choose(spot)))


def choosers_of(spot: Spot) -> Choosers:
    """A chooser for each player, to draw together however often they clash."""
    return tuple(_chooser(spot, *player) for player in _holdings(spot).items())


def _together(spot: Spot, players: dict[int, Holdings]) -> Choosing | None:
    """Unless they clash too often."""
    if len(players) < 2:
        return Choosing(choosers_of(spot))
    few = spot.thinned()
    choosers = choosers_of(few)
    no_clash = _mean_weight(few, choosers, _seconds_in_turn(few, _holdings(few)))
    if no_clash <= _RAREST_BY_RETRYING:
        return None
    seconds = costs.choosing_together(len(players), no_clash)
    if seconds >= min(_seconds_in_turn(spot, players), costs.SHARDED_TURN * len(players)):
        return None
    return Choosing(choosers if few is spot else choosers_of(spot), seconds)


def _together_with_unlisted(spot: Spot, players: dict[int, Holdings]) -> Choosing | None:
    """Unless they clash too often. Each draws from all holdings until one is kept. In turn, each
    draws once from their terms, and the deal is wasted unless all are kept."""
    held, deck = spot.rules.held[0], spot.deck.bit_count()
    no_clash = prod(comb(deck - held * n, held) / comb(deck, held) for n in range(len(players)))
    tries, deals_in_turn = 0.0, 1.0
    for patterns in spot.patterns.values():
        assert patterns.unlisted
        tries += comb(len(spot.rules.deck), held) / patterns.unlisted.total
        deals_in_turn *= patterns.count / patterns.unlisted.total
    seconds = costs.choosing_unlisted(tries, no_clash)
    if seconds > _seconds_in_turn(spot, players) * deals_in_turn:
        return None
    choosers, totals = choosers_of(spot), no_totals()
    showdowns.sample(spot.native, choosers, False, 0, 0, _TRIAL_DEALS, totals)
    return Choosing(choosers, seconds) if totals[WEIGHT, 0] == _TRIAL_DEALS else None


def _in_turn(spot: Spot, players: dict[int, Holdings], may_tilt: bool) -> Choosing | None:
    holdings = list(players.values())
    guide, factors = _steering(holdings, spot.deck.bit_count(), may_tilt)
    if not guide.has_deals:
        return None
    steps = sharded_steps(holdings, factors, guide)
    choosers = tuple(
        _chooser(spot, *player, steps[turn], factors[turn] if factors else 1)
        for turn, player in enumerate(players.items())
    )
    group_sizes = [
        (np.bincount(groups)[groups] * chances).cumsum()[-1]
        for (groups, _, _), chances in zip(steps, guide.chances, strict=True)
    ]
    seconds = _seconds_in_turn(spot, players, group_sizes)
    mean_weight = _mean_weight(spot, choosers, seconds, costs.SEARCH)
    if not mean_weight:
        return None
    return Choosing(
        choosers, seconds, in_turn=True, is_tilted=bool(factors), mean_weight=mean_weight
    )


def _holdings(spot: Spot) -> dict[int, Holdings]:
    """By seat, in the order of drawing."""
    players = {s: Holdings(*each, np.zeros(1, np.uint64)) for s, each in spot.choices.items()}
    players |= {seat: Holdings(*each.cores[:3]) for seat, each in spot.patterns.items()}
    return dict(sorted(players.items(), key=lambda item: len(item[1].cards)))


def _seconds_in_turn(
    spot: Spot, players: dict[int, Holdings], group_sizes: Sequence[float] = ()
) -> float:
    """Without `group_sizes`, each player looks through all their holdings."""
    terms = [len(spot.patterns[seat].terms) if seat in spot.patterns else 0 for seat in players]
    sizes = group_sizes or [len(holdings.cards) for holdings in players.values()]
    return float(sum(map(costs.choosing_in_turn, sizes, terms)))


def _steering(
    players: Sequence[Holdings], deck_size: int, may_tilt: bool
) -> tuple[Guide, list[Weights] | None]:
    """A guide and any tilt. A crowd of even ranges clashes on more cards than a guide can follow,
    and a tilt serves it better."""
    guide = Guide(players, deck_size)
    unguided = guide.chances
    guide.refine(_FEW_STEPS)
    is_even = all(each.max() <= _WIDEST_CHANCES * each.min() for each in unguided)
    if may_tilt and is_even and not guide.is_enough:
        factors = tilts([Combos(p.cards, c) for p, c in zip(players, unguided, strict=True)])
        tilted = [p._replace(weights=p.weights * f) for p, f in zip(players, factors, strict=True)]
        plain = Guide(tilted, deck_size)
        pairs = zip(guide.chances, plain.chances, strict=True)
        mismatch = prod((wanted**2 / drawn).cumsum()[-1] for wanted, drawn in pairs)
        if mismatch < _MOST_SAMPLES_A_DEAL:
            return plain, factors
    guide.refine(_MOST_STEPS)
    return guide, None


def _chooser(
    spot: Spot, seat: int, holdings: Holdings, steps: Steps | None = None, tilt: Weights | float = 1
) -> tuple[int, Choices, Chances]:
    checkpoint()
    groups, *guide = steps or Steps.one_group(len(holdings.cards))
    order, ends = groups.argsort(kind="stable"), np.bincount(groups).cumsum()
    listed = holdings.cards, holdings.weights * tilt, np.ones(len(order)) / tilt
    arrays = [*(each[order] for each in listed), ends, *guide]
    if patterns := spot.patterns.get(seat):
        arrays += [patterns.cores.pools[order], patterns.cores.terms[order], patterns.rows]
    chances = patterns.unlisted.chances if patterns and patterns.unlisted else _ALL_KEPT
    return seat, showdowns.make_choices(*arrays), chances


def _mean_weight(spot: Spot, choosers: Choosers, seconds_each: float, seconds: float = 0) -> float:
    """Of deals drawn in turn, for one kernel call, and then for `seconds` until one is found. With
    no steering, this is the chance that the players' choices do not clash."""
    totals, count = no_totals(), min(BLOCK, int(costs.CALL / seconds_each) + 1)
    for call in range(int(seconds / seconds_each / count) + 1):
        checkpoint()
        showdowns.sample(spot.native, choosers, True, 0, call * BLOCK, count, totals)
        if totals[WEIGHT, 0]:
            return float(totals[WEIGHT, 0] / (call + 1) / count)
    return 0


def chances_of_no_clash(spot: Spot) -> list[float]:
    """Estimates, for the narrowest range, the two narrowest and so on, with every combo as likely
    as another."""
    choosers: Choosers = ()
    chances, players = [1.0], _holdings(spot)
    seconds_each = _seconds_in_turn(spot, players)
    for seat, holdings in players.items():
        choosers += (_chooser(spot, seat, holdings._replace(weights=np.ones(len(holdings.cards)))),)
        # Finding no deal shows only that they are rare.
        chances.append(_mean_weight(spot, choosers, seconds_each) or chances[-1] / BLOCK)
    return chances[1:]
