"""Random deals."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from .._budget import budget, checkpoint
from .._cards import JOKER, Cards, CardsLike, card_set, parse
from .._errors import DealError, LimitError, located, whole_number
from .._hands.players import Players
from .._kernel import MOST_PLAYERS
from .._kernel.batches import Ids, checked_seed, random_rows
from .._readers import read_dead
from .._rules.game import Game, GameLike, rules_of
from .._text import counted, figure, spanned
from . import costs
from .methods.choosing import Choosing, how_to_choose
from .methods.sampling import MOST_SAMPLES, logged, spans
from .players import Holding, Seating, read_seating
from .solving import no_deal

MOST_CARDS = 10**11  # in one array, at a byte each


def deal(
    n: int,
    cards: int | None = None,
    *,
    players: int = 1,
    hands: Players[Holding] | None = None,
    board: CardsLike = "",
    dead: CardsLike = "",
    game: GameLike = "high",
    seed: int | None = None,
) -> NDArray[np.uint8]:
    """`n` random deals as rows of card ids: each player's cards in turn, then any board.

    With `hands` or a `board`, they have the chances that `equity` gives them, and the game `high`
    stands for `holdem`. Otherwise they are uniform, with `cards` for each of the `players`.
    """
    width, batches = deal_in_batches(n, cards, players, hands, board, dead, game, seed)
    try:
        rows = np.empty((whole_number("n", n, 0, MOST_CARDS // width), width), np.uint8)
    except MemoryError:
        raise LimitError(f"{n:,} deals do not fit in memory", place=("n",)) from None
    first = 0
    for batch in batches:
        rows[first : first + len(batch)] = batch
        first += len(batch)
    return rows


def deal_in_batches(
    n: int,
    cards: int | None,
    players: int,
    hands: Players[Holding] | None,
    board: CardsLike,
    dead: CardsLike,
    game: GameLike,
    seed: int | None,
) -> tuple[int, Iterator[Ids]]:
    """The number of cards in a deal, and the rows of `deal` a batch at a time."""
    n, seed = whole_number("n", n, 0), checked_seed(seed)
    with located("board", "board"):
        board = parse(board)
    is_a_spot = hands is not None or bool(board)
    game = for_a_spot(game) if is_a_spot else game
    rules = rules_of(game)
    each = rules.held[0] if cards is None else whole_number("cards", cards, 1)
    if each not in rules.held and rules.is_dealt:
        raise DealError(
            f"{rules.a_player} holds {spanned(rules.held)} cards, not {figure(each)}",
            place=("cards",),
        )
    if is_a_spot:
        seating = _seating(hands, players, board, dead, game)
        return seating.spot.players * each + rules.board_size, _from_a_spot(seating, n, seed)
    dead = read_dead(rules, dead)
    width = whole_number("players", players, 1) * each + rules.board_size
    left = len(rules.deck) - len(dead)
    if width > left:
        raise DealError(
            f"a deal for {counted(players, 'player')} takes {figure(width)} cards, "
            f"but the deck has {left}",
            place=("players" if players > 1 else "cards",),
        )
    deck = rules.deck.bits - card_set(dead)
    return width, random_rows(n, width, deck, seed)


def for_a_spot(game: GameLike) -> GameLike:
    """A game that only ranks hands stands for hold'em, with the same options."""
    if rules_of(game).is_dealt:
        return game
    return replace(game, name="holdem") if isinstance(game, Game) else "holdem"


def _seating(
    hands: Players[Holding] | None, players: int, board: Cards, dead: CardsLike, game: GameLike
) -> Seating:
    if hands is None:
        hands = ["random"] * whole_number("players", players, 1, MOST_PLAYERS)
    seating = read_seating(hands, board, dead, game, fewest=1)
    if players not in (1, seating.spot.players):
        message = f"`players` is {figure(players)}, but `hands` has {seating.spot.players}"
        raise DealError(message, place=("players",))
    return seating


def _from_a_spot(seating: Seating, n: int, seed: int) -> Iterator[Ids]:
    """Blocks of deals. A spot with no deal is refused at once, and not on the first block."""
    spot = seating.spot
    if not (choosing := how_to_choose(spot, may_tilt=False)):
        raise no_deal(seating)
    seconds = choosing.seconds + costs.sample(spot.rules, spot.players, len(choosing.choosers))
    if choosing.in_turn and n * seconds / choosing.mean_weight > budget.get().seconds:
        raise LimitError(
            f"the ranges clash so often that {n:,} deals would take too long; ask for fewer",
            place=("n",),
        )
    return _kept_by_weight(seating, choosing, n, seed, int(costs.CALL / seconds))


def _kept_by_weight(
    seating: Seating, choosing: Choosing, n: int, seed: int, at_once: int
) -> Iterator[Ids]:
    """A sample weighs at most 1, so to keep it with that chance leaves deals of equal weight."""
    for span in spans(MOST_SAMPLES, at_once):
        if not n:
            return
        checkpoint()
        _, deals, weights = logged(seating.spot, choosing, seed, span)
        if choosing.in_turn:
            deals = deals[np.random.default_rng([seed, span[0]]).random(len(deals)) < weights]
        deals = deals[:n]
        n -= len(deals)
        if len(deals):
            yield _as_written(deals, seating)


def _as_written(deals: Ids, seating: Seating) -> Ids:
    """The kernel gives the cards that are known, and those from a range, lowest first."""
    held = seating.spot.rules.held[0]
    for seat, known in enumerate((*seating.known, seating.board)):
        cards = deals[:, seat * held :]
        cards[:, : len(known)] = [card.id for card in known]
        if combos := seating.spot.choices.get(seat):
            cards[:, : combos.size] = cards[:, combos.size - 1 :: -1].copy()
    return np.minimum(deals, JOKER.id, out=deals)
