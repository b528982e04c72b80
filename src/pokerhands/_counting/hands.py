"""Actual hands: listing those that have an event, and dealing some to see how often it comes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations
from math import comb

import numpy as np

from .._cards import DECK, JOKER, Cards, ids_of
from .._kernel.batches import Ids
from .._stopping import checkpoint
from .draw import Draw
from .events import Event
from .judging import judge

_BATCH = 4096


def outcomes(draw: Draw, event: Event, ways_in: Callable[[Draw, Event], int]) -> Iterator[Cards]:
    """Tries hands in order, a batch at a time. After a batch with no luck, it counts a branch
    before it enters it, so that a rare event does not wait for every other hand."""
    cards = DECK + (JOKER,) * draw.rules.jokers
    lucky = True

    def is_worth_trying(branch: Draw) -> bool:
        return lucky or ways_in(branch, event) > 0

    for hands in _batches(draw, is_worth_trying):
        (wanted,) = judge(draw, [event], hands)
        lucky = bool(wanted.any())
        parts = np.hsplit(hands[wanted], [draw.size - draw.board_size])
        for hand in np.hstack([np.sort(part)[:, ::-1] for part in parts]).tolist():
            yield tuple(cards[number] for number in hand)


def count_by_trying(draw: Draw, event: Event) -> int:
    batches = _batches(draw, lambda _: True)
    return sum(int(np.count_nonzero(judge(draw, [event], hands))) for hands in batches)


def simulate(
    draw: Draw, events: Sequence[Event], samples: int, seed: int, progress: Callable[[float], None]
) -> list[int]:
    """How often each event happens in so many random hands."""
    generator = np.random.default_rng(seed)
    live = np.fromiter(ids_of(draw.live), np.uint8)
    observed = np.zeros(len(events), np.int64)
    for done in range(0, samples, _BATCH):
        decks = np.broadcast_to(live, (min(_BATCH, samples - done), len(live)))
        hands = _with_given(draw, generator.permuted(decks, axis=1)[:, : draw.to_draw])
        observed += np.count_nonzero(judge(draw, events, hands), axis=1)
        progress(done / samples)
    return list(map(int, observed))


def _batches(draw: Draw, is_worth_trying: Callable[[Draw], bool]) -> Iterator[Ids]:
    """Every hand, but for the branches that are not worth trying."""
    if draw.to_hold and draw.to_board:
        # A card passed over for one part may come in the other, so the smaller is fixed first.
        board_first = draw.to_board < draw.to_hold
        for part in combinations(ids_of(draw.live), min(draw.to_board, draw.to_hold)):
            cards = sum(1 << card for card in part)
            yield from _batches(_dealt(draw, cards, board_first), is_worth_trying)
        return
    while (total := comb(draw.live.bit_count(), draw.to_draw)) > _BATCH:
        if not is_worth_trying(draw):
            return
        top = 1 << draw.live.bit_length() - 1
        yield from _batches(_dealt(draw, top, draw.to_board > 0), is_worth_trying)
        draw = replace(draw, live=draw.live ^ top)
    checkpoint()
    drawn = chain.from_iterable(combinations(ids_of(draw.live), draw.to_draw))
    yield _with_given(draw, np.fromiter(drawn, np.uint8).reshape(total, draw.to_draw))


def _dealt(draw: Draw, cards: int, to_board: bool) -> Draw:
    board = draw.board | cards if to_board else draw.board
    return replace(draw, given=draw.given | cards, live=draw.live ^ cards, board=board)


def _with_given(draw: Draw, drawn: Ids) -> Ids:
    """The drawn cards go in the middle, so the first are held and the last are on the board."""
    held, board = (
        np.tile(np.fromiter(ids_of(cards), np.uint8), (len(drawn), 1))
        for cards in (draw.held, draw.board)
    )
    return np.hstack([held, drawn, board])
