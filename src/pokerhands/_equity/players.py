"""Reading the arguments of `equity` into a spot."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

import numpy as np

from .._cards import CARD, Card, Cards, CardsLike, card_set, parse, spelled
from .._errors import DealError, LimitError, located
from .._hands.players import Players, seated
from .._kernel._native import MOST_PLAYERS
from .._rules.game import GameLike, rules_of
from .._rules.rules import Rules
from .._text import counted, printable
from .notation import is_shorthand, weights_of
from .ranges import Range, check_two_cards
from .spot import Combos, Spot
from .starting_hands import Combo
from .terms import check_size, read_pattern, split_terms

Holding: TypeAlias = Range | CardsLike

_A_FEW_CARDS = re.compile(f"(?:(?:{CARD.pattern}) ?){{2,7}}", CARD.flags)


class Table(NamedTuple):
    """A spot, with each player's name and their holding as they gave it."""

    names: tuple[str, ...]
    holdings: tuple[str, ...]
    spot: Spot


def read_table(hands: Players[Holding], board: CardsLike, dead: CardsLike, game: GameLike) -> Table:
    rules = rules_of(game)
    if len(rules.held) > 1:
        raise DealError(f"{rules.name} only ranks hands; name a game that is dealt, such as holdem")
    if isinstance(hands, Range):
        raise TypeError("hands must have an item for each player, and a Range is one player")
    names, holdings = seated(hands)
    _check_player_count(len(names))
    with located("board"):
        board = rules.read(board)
        if len(board) > rules.board_size:
            raise DealError(f"{rules.name} has {rules.board_size} board cards, not {len(board)}")
    with located("dead cards"):
        dead = rules.read(dead)
    places = list(map(printable, names))
    known, ranges, texts = [], {}, []
    for seat, holding in enumerate(holdings):
        with located(places[seat]):
            if not isinstance(holding, str | Range):
                holding = _as_text(holding, rules)
            cards, weights = _read_holding(holding, rules)
        known.append(cards)
        texts.append(holding)
        if weights is not None:
            ranges[seat] = weights
    hands_named = zip((f"{place}'s hand" for place in places), known, strict=True)
    rules.check_distinct([*hands_named, ("the board", board), ("the dead cards", dead)])
    sets = tuple(map(card_set, known))
    deck = card_set(rules.deck) - sum(sets) - card_set(board + dead)
    _check_enough_cards(rules, len(names), len(dead))
    choices = {}
    for seat, weights in ranges.items():
        with located(places[seat]):
            choices[seat] = _live_combos(weights, deck)
    return Table(names, tuple(map(str, texts)), Spot(rules, sets, choices, card_set(board), deck))


def _check_player_count(players: int) -> None:
    if players < 2:
        raise DealError("equity needs at least two players; an unknown hand is 'random'")
    if players > MOST_PLAYERS:
        raise LimitError(f"equity takes at most {MOST_PLAYERS} players, not {players:,}")


def _check_enough_cards(rules: Rules, players: int, dead: int) -> None:
    needed, left = players * rules.held[0] + rules.board_size, len(rules.deck) - dead
    if needed > left:
        besides = f" besides {counted(dead, 'dead card')}" if dead else ""
        raise DealError(
            f"{players} players of {rules.name} need {needed} cards, "
            f"but the deck has {left}{besides}"
        )


def _as_text(cards: Iterable[Card | str], rules: Rules) -> str:
    cards = rules.read(cards)
    check_size(len(cards), spelled(cards), rules)
    return spelled(cards)


def _read_holding(holding: str | Range, rules: Rules) -> tuple[Cards, Mapping[Combo, float] | None]:
    """The cards that a player is known to hold, or else their range."""
    if isinstance(holding, Range):
        check_two_cards(rules)
        rules.read(map(Card, {id for combo in holding._weights for id in combo}))
        return (), holding._weights
    if _A_FEW_CARDS.fullmatch(holding) and len(cards := parse(holding)) == rules.held[0]:
        return rules.read(cards), None  # the commonest case, for which the grammar is slow
    terms = split_terms(holding, at_spaces=True)
    if not terms:
        raise DealError("there are no cards; an unknown hand is 'random'")
    if len(terms) == 1 and terms[0].weight and not is_shorthand(terms[0].text):
        pattern = read_pattern(terms[0].text, rules)
        if pattern and not pattern.ranks:
            return pattern.cards, None
    return (), weights_of(terms, rules)


def _live_combos(weights: Mapping[Combo, float], deck: int) -> Combos:
    if not weights:
        raise DealError("the range is empty")
    cards = np.array([1 << high | 1 << low for high, low in weights], np.uint64)
    order = cards.argsort()
    values = np.fromiter(weights.values(), np.float64)
    combos = Combos(cards[order], values[order]).among(deck)
    if not len(combos.cards):
        raise DealError(
            "every combo of the range has a card that is on the board, dead or in another hand"
        )
    return combos
