"""The first player's equity with each holding."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from math import isnan
from typing import Any, NamedTuple

import numpy as np

from .._cards import CardsLike, cards_of, parse
from .._errors import LimitError, PokerError
from .._hands.players import Players
from .._kernel.showdowns import WEIGHT, Totals, first_share, no_totals
from .._kernel.threads import Progress, Runner, thread_count
from .._ranges.sets import CardSets, Weights
from .._rules.game import GameLike
from . import costs
from .methods import duel, sweep
from .methods.choosing import has_deal, how_to_choose
from .methods.sampling import Goal, sample
from .methods.symmetry import Symmetry
from .methods.types import Types, has_types
from .options import Options
from .plan import cheapest_plan
from .players import Holding, Seating, read_seating
from .solving import no_deal
from .spot import Spot

MOST_COMBOS = 20_000


class ByCombo(NamedTuple):
    """`goal` is that of each combo's sampling, or None where the shares are exact."""

    shares: dict[str, float]
    goal: Goal | None
    seating: Seating

    def chances(self) -> dict[str, float]:
        """How often the first of two players has each combo, up to a factor. A combo that blocks
        much of the other's range is dealt less often than its weight says."""
        ours, theirs = map(self.seating.spot.whole_combos, (0, 1))
        room = (ours.cards[:, None] & theirs.cards == 0) @ theirs.weights
        chances = dict.fromkeys(self.shares, 0.0)
        for cards, chance in zip(ours.cards.tolist(), (ours.weights * room).tolist(), strict=True):
            if chance:
                chances[_name(cards)] += chance
        return chances


def combo_equities(
    hands: Players[Holding],
    board: CardsLike = "",
    *,
    dead: CardsLike = "",
    game: GameLike = "holdem",
    exact: bool | None = None,
    samples: int | None = None,
    error: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Mapping[str, float]:
    """The first player's equity with each combo that can be dealt.

    The options are those of `equity`; `samples` and `error` hold for each combo.
    """
    options = Options(exact, samples, error, seed)
    return by_combo(hands, board, dead, game, options, threads, progress).shares


class _ByHolding(dict[str, float]):
    """Finds a combo however its cards are written. It pickles as a plain dict."""

    def __missing__(self, combo: str) -> float:
        if (name := _name_of_text(combo)) not in self.keys():
            raise KeyError(combo)
        return self[name]

    def __contains__(self, combo: object) -> bool:
        return _name_of_text(combo) in self.keys()

    def get(self, combo: str, default: Any = None) -> Any:
        return super().get(_name_of_text(combo), default)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def _name_of_text(combo: Any) -> str:
    try:
        return "".join(map(str, sorted(parse(combo), reverse=True)))
    except (PokerError, TypeError):
        return "no combo"


def by_combo(
    hands: Players[Holding],
    board: CardsLike,
    dead: CardsLike,
    game: GameLike,
    options: Options,
    threads: int | None,
    progress: Progress | None = None,
) -> ByCombo:
    """`combo_equities` with its error and seed, for the command and the page."""
    runner = Runner(thread_count(threads), progress)
    seating = read_seating(hands, board, dead, game, by_combo=True, exact=bool(options.exact))
    spot = seating.spot
    if not has_deal(spot):
        raise no_deal(seating)
    cards, symmetry = _first_holdings(spot), Symmetry(spot)
    lowest_alike = dict(zip(cards.tolist(), symmetry.lowest(cards).tolist(), strict=True))
    distinct = sorted(set(lowest_alike.values()))
    goal: Goal | None = options.goal()
    at_once, seconds = _all_at_once(spot, len(symmetry))
    if options.may_enumerate:
        one_by_one = _seconds_one_by_one(spot, distinct, min(seconds, options.most_seconds))
        if options.enumerates(min(seconds, one_by_one)):
            goal = None
    if goal is None and seconds <= one_by_one:
        each = zip(cards.tolist(), at_once(runner).tolist(), strict=True)
        shares = {combo: share for combo, share in each if not isnan(share)}
    else:
        found = dict(_one_by_one(spot, distinct, goal, runner))
        shares = {cards: found[alike] for cards, alike in lowest_alike.items() if alike in found}
    if not shares:
        raise no_deal(seating)
    runner.report(1)
    by_name = _ByHolding((_name(cards), shares[cards]) for cards in sorted(shares, reverse=True))
    return ByCombo(by_name, goal, seating)


def _all_at_once(spot: Spot, symmetries: int) -> tuple[Callable[[Runner], Weights], float]:
    """A method that gives the share of every combo, and its seconds, which may be infinite."""
    if has_types(spot.rules, spot.board, spot.players):
        typed = Types(spot)
        return typed.shares, typed.seconds
    if spot.rules.play.from_board:
        return partial(duel.by_combo, spot), duel.quickest_way(spot, symmetries, (0,)).seconds
    return partial(sweep.by_combo, spot), sweep.sweep_seconds(spot, symmetries, by_combo=True)


def _first_holdings(spot: Spot) -> CardSets:
    """As they were written: without the cards that a stud or draw player is still to be dealt."""
    patterns = spot.patterns.get(0)
    if not (patterns or 0 in spot.choices or spot.rules.board_size):
        return np.array(spot.known[:1], np.uint64)
    count = patterns.count if patterns else spot.holdings(0)
    if patterns and patterns.unlisted:
        count = patterns.unlisted.holdings
    if count > MOST_COMBOS:
        raise LimitError(
            f"the first player may have at most {MOST_COMBOS:,} combos, not {count:,}",
            place=("hands", 0),
        )
    if patterns:
        return np.concatenate([combos.cards for combos in patterns.by_size()])
    return spot.whole_combos(0).cards


def _seconds_one_by_one(spot: Spot, holdings: list[int], to_beat: float) -> float:
    """The count stops once it passes `to_beat`."""
    seconds = costs.COMBO * len(holdings)
    for cards in holdings:
        if seconds > to_beat:
            break
        given = spot.given(0, cards)
        if given.choice_count:
            seconds += cheapest_plan(given, to_beat).seconds
    return seconds


def _one_by_one(
    spot: Spot, holdings: list[int], goal: Goal | None, runner: Runner
) -> Iterator[tuple[int, float]]:
    for part, cards in enumerate(holdings):
        totals = _totals(spot.given(0, cards), goal, runner.for_part(part, len(holdings)))
        if totals[WEIGHT, 0]:
            yield cards, first_share(totals)


def _totals(spot: Spot, goal: Goal | None, runner: Runner) -> Totals:
    if not spot.choice_count:
        return no_totals()
    if goal is None:
        return cheapest_plan(spot, np.inf).method(spot, runner)
    choosing = how_to_choose(spot)
    return sample(spot, choosing, goal, runner).totals if choosing else no_totals()


@lru_cache(2048)
def _name(cards: int) -> str:
    return "".join(map(str, cards_of(cards)))
