"""The order of starting hands behind `15%`: by all-in equity against one random hand."""

from collections import defaultdict
from functools import cache
from itertools import chain

from .._cards import cards_of
from .._rules.game import rules_of
from .._rules.rules import Rules
from .holdem_order import HOLDEM_ORDER
from .starting_hands import Combo, grid


@cache
def best_first(rules: Rules) -> list[tuple[Combo, ...]]:
    """The combos of each starting hand. Standard hold'em's order is stored, to save a second."""
    holdem = rules_of("holdem")
    if rules.wild or rules.high.scale != holdem.high.scale:
        return computed_order(rules)
    hands = {str(hand): hand for hand in chain(*grid(rules.high.ranks))}
    return [hands[name].combos for name in HOLDEM_ORDER.split()]


def computed_order(rules: Rules) -> list[tuple[Combo, ...]]:
    from .._kernel.threads import thread_count  # reading a range needs no NumPy until here
    from .runs import Runner
    from .spot import Spot
    from .sweep import shares_by_combo

    spot = Spot.unknown(rules, players=2)
    hands = defaultdict(list)
    equities = {}
    for cards, equity in shares_by_combo(spot, Runner(thread_count(None))).items():
        high, low = cards_of(cards)
        hand = high.rank, low.rank, high.suit == low.suit
        hands[hand].append((high.id, low.id))
        equities[hand] = equity
    return [tuple(hands[hand]) for hand in sorted(hands, key=equities.__getitem__, reverse=True)]
