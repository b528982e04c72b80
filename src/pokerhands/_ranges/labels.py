"""What holdings make of boards, and what they draw to, in players' words.

Each array has a row for each board and a column for each holding. A set of ranks is its bits.
"""

from collections.abc import Iterator
from operator import or_
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._arrays.results import parts
from .._budget import checkpoint
from .._cards import ACE, Cards
from .._errors import DealError
from .._kernel.batches import Ids, Strengths, score, score_low
from .._kernel.lookups import places_by_strength
from .._notation import RANKS, SUITS
from .._rules.category import Category
from .._rules.ranking import HAND_SIZE
from .._rules.rules import BOARD_SIZE, Rules
from .holdings import Flags, Universe, universe_of

_BY_CATEGORY = (
    *(Category.STRAIGHT_FLUSH, Category.FOUR_OF_A_KIND, Category.FULL_HOUSE),
    *(Category.FLUSH, Category.STRAIGHT),
)
MADE = (
    *map(str, _BY_CATEGORY),
    *("set", "trips", "two pair", "overpair", "top pair", "second pair", "pocket pair"),
    *("weak pair", "ace high", "no pair"),
)
DRAWS = ("flush draw", "nut flush draw", "backdoor flush draw", "open-ended", "gutshot", "wrap")
LOWS = ("low", "nut low", "low draw")
LABELS = (*MADE, *DRAWS, "nuts", *LOWS)
STRAIGHT_DRAW = "straight draw"  # open-ended or gutshot
AT_ONCE = 2**15  # holdings

_BITS = {name: 1 << bit for bit, name in enumerate(LABELS[len(MADE) :])}
_FIRST_MADE_BIT = len(_BITS)
_BITS[STRAIGHT_DRAW] = _BITS["open-ended"] | _BITS["gutshot"]
CODES = np.arange(len(MADE) + 1 << _FIRST_MADE_BIT, dtype=np.uint16)

Codes: TypeAlias = NDArray[np.uint16]
"""A bit for each label that is not `MADE`, and above them the number of the made one, from 1. A
holding that shares a card with the board has 0."""

RankSets: TypeAlias = NDArray[np.integer[Any]]

_EVERY_RANK = np.uint16(2 ** len(RANKS) - 1)
_LOW_RANKS = np.uint16(sum(1 << RANKS.index(rank) for rank in "A2345678"))
_HIGHEST = np.array([0, *(1 << n.bit_length() - 1 for n in range(1, 2 ** len(RANKS)))], np.uint16)


class _Cards:
    """Facts about rows of cards, which lie along one axis."""

    def __init__(self, ids: Ids, shape: tuple[int, int]) -> None:
        bits = (np.uint16(1) << (ids >> 2).astype(np.uint16)).T
        self.ranks, self.repeated = np.zeros((2, *shape), np.uint16)
        for bit in bits:
            self.repeated |= self.ranks & bit.reshape(shape)
            self.ranks |= bit.reshape(shape)
        self.suits: list[RankSets] = [
            np.bitwise_or.reduce(bits * (suit == ids.T & 3)).reshape(shape)
            for suit in range(len(SUITS))
        ]


class Boards(NamedTuple):
    """Rows of cards, with the best high and the best low that any holding can make of each."""

    ids: Ids
    nuts: Strengths
    nut_lows: Strengths

    @classmethod
    def of(cls, rules: Rules, ids: Ids) -> "Boards":
        pairs = every_pair(rules)
        firsts, alike = _alike_boards(ids)
        held, boards = np.tile(pairs, (len(firsts), 1)), ids[firsts].repeat(len(pairs), axis=0)
        highs, lows = score(rules, held, boards), score_low(rules, held, boards)
        nuts = highs.reshape(len(firsts), -1).max(axis=1)[alike]
        if lows is None:
            return cls(ids, nuts, np.zeros_like(nuts))
        return cls(ids, nuts, lows.reshape(len(firsts), -1).max(axis=1)[alike])

    def at(self, rows: slice) -> "Boards":
        return Boards(self.ids[rows], self.nuts[rows], self.nut_lows[rows])


def _alike_boards(ids: Ids) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """One of each sort of board, and the sort of each. Suits matter only if they could flush."""
    if len(ids) == 1:
        return np.zeros(1, np.intp), np.zeros(1, np.intp)
    ranks, suits = np.divmod(ids, len(SUITS))
    could_flush = (suits[:, :, None] == suits[:, None, :]).sum(axis=2) >= 3
    keys = np.sort(2 * ranks + could_flush) @ (2 * len(RANKS)) ** np.arange(ids.shape[1])
    return np.unique(keys, return_index=True, return_inverse=True)[1:]


def every_pair(rules: Rules) -> Ids:
    """A row for each two cards of the deck. No hand plays more held cards than that."""
    (every,) = Universe(2, universe_of(rules).lowest, 0).blocks()
    return every.ids.T


def check_has_labels(rules: Rules) -> None:
    universe_of(rules)  # refuses a game with no board
    if rules.deck.wild:
        raise DealError("a game with wild cards has no labels, such as top pair", place=("game",))


def has_label(codes: Codes, name: str) -> Flags:
    if name in MADE:
        return np.asarray(made_numbers(codes) == MADE.index(name) + 1)
    return np.asarray(codes & _BITS[name] != 0)


def made_numbers(codes: Codes) -> Codes:
    return codes >> np.uint16(_FIRST_MADE_BIT)


class Labelled(NamedTuple):
    codes: Codes
    strengths: Strengths


def label(rules: Rules, held: Ids, boards: Boards) -> Labelled:
    shape, shown = (len(boards.ids), len(held)), boards.ids.shape[1]
    hand, board = _Cards(held, (1, len(held))), _Cards(boards.ids, (len(boards.ids), 1))
    rows = np.tile(held, (len(boards.ids), 1)), boards.ids.repeat(len(held), axis=0)
    strengths = score(rules, *rows).reshape(shape)
    found = {"nuts": strengths == boards.nuts[:, None]}
    if shown < BOARD_SIZE:
        found |= _draws(rules, hand, board, shown, strengths)
    if (lows := score_low(rules, *rows)) is not None:
        lows = lows.reshape(shape)
        found |= {"low": lows > 0, "nut low": (lows > 0) & (lows == boards.nut_lows[:, None])}
        if shown < BOARD_SIZE:
            found["low draw"] = (lows == 0) & (strengths > 0) & _is_near_a_low(hand, board)
    codes = _made(rules, hand, board, strengths).astype(np.uint16) << np.uint16(_FIRST_MADE_BIT)
    for name, fits in found.items():
        codes |= fits * np.uint16(_BITS[name])
    return Labelled(codes, strengths)


def codes_on(rules: Rules, held: Ids, board: Cards) -> Codes:
    """The code of each of any number of holdings, on one board."""
    boards = Boards.of(rules, np.array([[card.id for card in board]], np.uint8))
    codes = np.empty(len(held), np.uint16)
    for some in parts(len(held), AT_ONCE):
        checkpoint()
        codes[some] = label(rules, held[some], boards).codes[0]
    return codes


def _made(rules: Rules, hand: _Cards, board: _Cards, strengths: Strengths) -> NDArray[np.uint8]:
    places, order = places_by_strength(rules.high), rules.high.places
    by_place = np.full(len(order) + 1, len(MADE), np.uint8)
    by_place[order.get(Category.ROYAL_FLUSH, 0)] = 1
    by_place[[0, *map(order.__getitem__, _BY_CATEGORY)]] = range(len(_BY_CATEGORY) + 1)
    made = by_place[np.frombuffer(places, np.uint8)].take(strengths)
    for number, fits in enumerate(_by_two_cards(hand, board), len(_BY_CATEGORY) + 1):
        np.minimum(made, ~fits * np.uint8(len(MADE) - number) + np.uint8(number), out=made)
    return made


def _draws(
    rules: Rules, hand: _Cards, board: _Cards, shown: int, strengths: Strengths
) -> dict[str, Flags]:
    places, order = places_by_strength(rules.high), rules.high.places
    no_flush, no_straight = (
        (strengths > 0) & (strengths < places.index(order[category]))
        for category in (Category.FLUSH, Category.STRAIGHT)
    )
    draws = [fits & no_flush for fits in _flush_draws(rules, hand, board, shown)]
    outs = np.bitwise_count(_straight_outs(rules, hand, board) * no_straight)
    draws += [outs > 1, outs == 1, (outs > 2) & bool(rules.play.from_board)]
    return dict(zip(DRAWS, draws, strict=True))


def _is_near_a_low(hand: _Cards, board: _Cards) -> Flags:
    """A low has two held ranks and three others from the board, of which one may still come."""
    held, shared = hand.ranks & _LOW_RANKS, board.ranks & _LOW_RANKS
    return _has_several(held) & _has_several(shared) & (np.bitwise_count(held | shared) >= 4)


def _by_two_cards(hand: _Cards, board: _Cards) -> Iterator[Flags]:
    top, matched = _HIGHEST[board.ranks], hand.ranks & board.ranks
    yield hand.repeated & board.ranks != 0
    yield hand.ranks & board.repeated != 0
    yield _has_several(matched)
    yield hand.repeated > board.ranks
    yield hand.ranks & top != 0
    yield hand.ranks & _HIGHEST[board.ranks ^ top] != 0
    yield hand.repeated != 0
    yield matched != 0
    yield hand.ranks >= 1 << ACE


def _flush_draws(rules: Rules, hand: _Cards, board: _Cards, shown: int) -> list[Flags]:
    least, most = (2, 2) if rules.play.from_board else (1, HAND_SIZE)
    draws: list[Any] = [False] * 3
    for ours, shared in zip(hand.suits, board.suits, strict=True):
        held = np.bitwise_count(ours)
        cards = np.where(held >= least, np.minimum(held, most) + np.bitwise_count(shared), 0)
        has_nuts = ours & _HIGHEST[_EVERY_RANK & ~shared] != 0
        found = cards == 4, (cards == 4) & has_nuts, (cards == 3) & (shown + 2 == BOARD_SIZE)
        draws = [*map(or_, draws, found)]
    return draws


def _straight_outs(rules: Rules, hand: _Cards, board: _Cards) -> RankSets:
    """The ranks that would make a straight. In hold'em it must beat any that the board then makes
    alone. In Omaha the board never plays alone, so any with exactly two held cards counts."""
    outs = np.zeros((len(board.ranks), hand.ranks.size), np.uint16)
    for_the_board = np.zeros_like(board.ranks)
    for ranks in rules.high.straights:
        needed = sum(1 << rank for rank in ranks) & ~board.ranks
        missing = needed & ~hand.ranks
        if rules.play.from_board:
            # With every rank there already, any third one on the board will do.
            ours = np.bitwise_count(hand.ranks & sum(1 << rank for rank in ranks)) >= 2
            found = missing * ~_has_several(missing) | needed * (missing == 0)
            outs |= found * (ours & (np.bitwise_count(needed) <= 3))
        else:
            for_the_board |= needed * ~_has_several(needed)
            outs |= missing * ~_has_several(missing) & ~for_the_board
    return outs


def _has_several(ranks: RankSets) -> Flags:
    return np.asarray(ranks & (ranks - np.uint16(1)) != 0)
