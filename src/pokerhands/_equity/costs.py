"""What the work of each method costs, in seconds on one core of a server.

These are fixed figures, so that the same question gets the same method on every machine.
"""

from math import comb
from typing import Any

import numpy as np

from .._rules.play import Play
from .._rules.rules import Rules

QUICK = 2
"""An exact answer is given unasked if it takes no longer."""

CALL = 0.01
"""A kernel call is long enough to hide Python's cost, and short enough for progress and Ctrl-C."""

SEARCH = 0.2
"""The look for a deal among ranges that may have none."""

SHARDED_TURN = 0.5e-6
"""For one of a wide range to draw in turn, with an allowance for the deals' uneven weights."""

WATCHED_DEAL = 100e-9
"""To look at a sampled deal in NumPy."""

BINNED_DEAL = 3e-9
"""To add a deal to the sums of its category or share."""

DUEL = 150e-6
"""To set up a spot of two Omaha players."""

BOARD_LISTED = 60e-9
"""To list a finished board, and find those that are alike."""

COMBO = 300e-6
"""To set up a spot for one of the first player's combos."""

_HAND = dict.fromkeys(Play, 0.8e-9) | {Play.ALL_DIFFERENT: 6e-9}
_WILD_HAND = 10e-9


def hand(rules: Rules) -> float:
    seconds = _WILD_HAND if rules.deck.wild else _HAND[rules.play]
    pairs = comb(rules.held[0], 2) if rules.play.from_board else 1
    return seconds * pairs * (2 if rules.low else 1)


def deal(rules: Rules, players: int) -> float:
    return 2e-9 + players * (0.9e-9 + hand(rules))


def listing(tried: float, kept: float) -> float:
    """The seconds to list matchups."""
    return 2e-9 * tried + 60e-9 * kept


def preflop(rules: Rules, players: int) -> float:
    """The seconds to play one matchup before the flop."""
    return 45e-6 * players * (2 if rules.low else 1)


def cell(players: int) -> float:
    """The seconds to play one choice of the players' types."""
    return {2: 2.5e-6, 3: 8e-6, 4: 12e-6}[players]


def typed_deals(deals: float) -> float:
    return 12e-9 * deals


def types(players: int, cells: int, deals: int) -> float:
    return 500e-6 + cells * cell(players) + typed_deals(deals)


def swept_board(rules: Rules, ours: Any, theirs: int) -> Any:
    """For one finished board, and a number of our holdings or an array of such numbers."""
    swept = 900e-9 + (2e-9 + hand(rules)) * (ours + theirs)
    return swept if rules.deck.wild else np.minimum(swept, 50e-9 + 120e-9 * ours)


def sweep(rules: Rules, boards: int, ours: int, theirs: int, symmetries: int) -> float:
    return 100e-6 + boards * (8e-9 + float(swept_board(rules, ours, theirs)) / symmetries)


def every_flop(rules: Rules, boards: int, combos: int) -> float:
    """The seconds for so many finished boards, each of which adds to ten flops."""
    return 0.1 + boards * (float(swept_board(rules, combos, combos)) + 5e-9 * combos)


def duel(rules: Rules, ours: int, theirs: int, is_even: bool = True) -> float:
    """For one finished board. With none of `theirs`, it is against any holding."""
    held = rules.held[0]
    if not theirs:
        return 2e-6 + ours * {4: 3e-6, 5: 11e-6, 6: 30e-6}[held] * (2 if rules.low else 1)
    scoring = 5e-6 + (ours + theirs) * comb(held, 2) * (0.8e-9 if rules.low else 0.5e-9)
    fewest_swept = 96 if rules.low else 24  # as in omaha.c
    if held > 5 or not is_even or ours < fewest_swept:
        return scoring + ours * theirs * 2e-9
    passes = 20 if rules.low else 1
    return scoring + (1 << held) * 1e-9 * (6 * ours + passes * theirs) + passes * 30e-6


def square(rules: Rules, boards: int, combos: int, symmetries: int) -> float:
    return 0.03 + boards * (8e-9 + combos * (hand(rules) + 0.04e-9 * combos) / symmetries)


def writing(numbers: Any) -> Any:
    """The seconds to write so many numbers of a result."""
    return 1e-9 * numbers


def known(rules: Rules, players: int, boards: int) -> float:
    """For one row of known hands with so many ways to finish the board."""
    if boards == 1:
        return 10 * deal(rules, players)
    return 2e-6 + boards * deal(rules, players)


def sample(rules: Rules, players: int, choosers: int) -> float:
    """Apart from the choices."""
    return 2 * deal(rules, players) + 5e-9 * choosers


def choosing_together(choosers: int, no_clash: float) -> float:
    return 3e-9 * choosers / no_clash


def choosing_unlisted(tries: float, no_clash: float) -> float:
    return (60e-9 + 15e-9 * tries) / no_clash


def choosing_in_turn(choices: float, patterns: int) -> float:
    """The seconds for one player to draw, who looks through so many choices."""
    return 30e-9 + 0.15e-9 * choices + (60e-9 + 1e-9 * patterns if patterns else 0)
