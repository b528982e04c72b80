"""Reading the arguments of `equity` into a spot."""

import re
from typing import NamedTuple, TypeAlias

from .._cards import JOKER, Cards, CardsLike, card_set, parse, spelled
from .._errors import DealError, LimitError, located
from .._hands.players import Players, seated
from .._kernel import MOST_PLAYERS
from .._notation import CARD
from .._ranges.formula import Pattern, flattened
from .._ranges.language.reader import read_range
from .._ranges.range import Range
from .._ranges.sets import Combos, ways_to_hold
from .._ranges.weighing import MOST_OPEN_TERMS, patterns_of
from .._ranges.writing import written
from .._readers import (
    board_pile,
    check_distinct,
    check_players,
    check_size,
    dead_pile,
    hand_piles,
    read_board,
    read_cards,
    read_dead,
)
from .._rules.game import GameLike, check_has_one_draw, rules_of
from .._rules.rules import ANY_BOARDS, Rules
from .._text import printable
from .live import live_choices
from .patterns import Patterns
from .spot import Spot

Holding: TypeAlias = Range | CardsLike

_MEANT_AS_A_CARD = re.compile(rf"(?:{CARD.pattern})\w?|\w\w", CARD.flags)
_A_FEW_CARDS = re.compile(f"(?:(?:{CARD.pattern}) ?){{2,7}}", CARD.flags)


class Seating(NamedTuple):
    """A spot, with each player's name and their holding as it was read. It `has_a_draw` if a card
    is still to be drawn in a draw game. The `known` cards and the `board` are in the order in which
    they were written."""

    names: tuple[str, ...]
    holdings: tuple[str | Range, ...]
    spot: Spot
    has_a_draw: bool
    known: tuple[Cards, ...]
    board: Cards

    @property
    def gone(self) -> int:
        """The cards that no range can have."""
        return self.spot.rules.deck.bits & ~self.spot.deck


class Held(NamedTuple):
    """A player's `known` cards, or else their `choices`; and how that is `shown`."""

    shown: str | Range
    known: Cards = ()
    choices: Range | list[tuple[Pattern, float]] | None = None


def read_seating(
    hands: Players[Holding],
    board: CardsLike,
    dead: CardsLike,
    game: GameLike,
    *,
    by_combo: bool = False,
    exact: bool = False,
    fewest: int = 2,
) -> Seating:
    """`by_combo` keeps the first player's stars apart from the cards that are dealt after them.
    With `exact`, every range is listed that can be."""
    rules = dealt_rules(game)
    if isinstance(hands, Range):
        raise TypeError("hands must have an item for each player, and a Range is one player")
    names, holdings = seated(hands)
    _check_player_count(len(names), fewest)
    board = read_board(rules, board, ANY_BOARDS)
    dead = read_dead(rules, dead)
    check_players(rules, len(names), len(dead))
    read = []
    for seat, holding in enumerate(holdings):
        with located(printable(names[seat]), "hands", seat):
            keep_stars = by_combo and seat == 0 and not rules.board_size
            read.append(read_holding(holding, board, game, keep_stars))
    has_a_draw = rules.has_a_draw and any(_fewest_written(held) < rules.held[0] for held in read)
    if has_a_draw:
        check_has_one_draw(game)
    known = [held.known for held in read]
    check_distinct(rules, [*hand_piles(names, known), board_pile(board), dead_pile(dead)])
    deck, sets = rules.deck.bits, []
    for cards in (*known, board, dead):
        sets.append(next(ways_to_hold(cards, deck)) if rules.deck.jokers else card_set(cards))
        deck ^= sets[-1]
    choices, patterns = {}, {}
    for seat, held in enumerate(read):
        if held.choices is not None:
            with located(printable(names[seat]), "hands", seat):
                live = _live_choices(held.choices, deck, exact)
            if isinstance(live, Patterns):
                patterns[seat] = live
            else:
                choices[seat] = live
    return Seating(
        names,
        tuple(held.shown for held in read),
        Spot(rules, tuple(sets[:-2]), choices, sets[-2], deck, patterns),
        has_a_draw,
        tuple(known),
        board,
    )


def _fewest_written(held: Held) -> int:
    if not isinstance(held.choices, list):
        return len(held.known)
    return min(pattern.size - pattern.stars for pattern, _ in held.choices)


def dealt_rules(game: GameLike) -> Rules:
    if not (rules := rules_of(game)).is_dealt:
        raise DealError(
            f"{rules.name} only ranks hands; name a game that is dealt, such as holdem",
            place=("game",),
        )
    return rules


def _check_player_count(players: int, fewest: int) -> None:
    if players < fewest:
        needed = "equity needs at least two players" if fewest > 1 else "there is no player"
        raise DealError(f"{needed}; an unknown hand is 'random'", place=("hands",))
    if players > MOST_PLAYERS:
        raise LimitError(
            f"equity takes at most {MOST_PLAYERS} players, not {players:,}", place=("hands",)
        )


def read_holding(holding: Holding, board: Cards, game: GameLike, keep_stars: bool = False) -> Held:
    try:
        return _read_holding(holding, board, game, keep_stars)
    except DealError:
        # In "Qs Qx" and "Qs Qdd", the slip is the word that is no card. "Qs" is not to blame.
        words = holding.split() if isinstance(holding, str) else []
        if any(map(CARD.fullmatch, words)) and all(map(_MEANT_AS_A_CARD.fullmatch, words)):
            parse(" ".join(words))
        raise


def _read_holding(holding: Holding, board: Cards, game: GameLike, keep_stars: bool) -> Held:
    rules = rules_of(game)
    if holding is None:
        raise DealError("a folded hand needs `bets`; otherwise leave it out")
    if isinstance(holding, Range):
        holding = Range._on(board, holding, game)
        return Held(holding, choices=holding)
    if not isinstance(holding, str):
        cards = read_cards(rules, holding)
        check_size(len(cards), holding := spelled(cards), rules)
    if _A_FEW_CARDS.fullmatch(holding) and len(cards := parse(holding)) == rules.held[0]:
        return Held(spelled(cards), read_cards(rules, cards))  # the commonest case, made quick
    if holding == "random" and not keep_stars:
        return Held(holding)
    formula, condition = read_range(holding, rules)
    if condition:
        narrowed = Range._meeting(board, formula, condition, game)
        return Held(narrowed, choices=narrowed)
    terms = sum(1 for _ in flattened(formula))
    if not terms:
        raise DealError("there are no cards; an unknown hand is 'random'")
    is_big = rules.held[0] > 4 and terms <= MOST_OPEN_TERMS
    plain = patterns_of(formula) if terms == 1 or is_big or not rules.board_size else None
    if plain and len(plain) == 1 and plain[0][1]:
        pattern = plain[0][0]
        if not pattern.ranks and not _needs_listing(pattern, rules, keep_stars):
            stars = " *" * pattern.stars
            return Held(
                spelled(pattern.cards) + stars if pattern.cards else "random", pattern.cards
            )
    if not rules.board_size:
        return Held(written(formula), choices=plain)
    whole = Range._of(game, formula=formula)
    return Held(
        whole, choices=plain if plain and is_big and any(p.stars for p, _ in plain) else whole
    )


def _needs_listing(pattern: Pattern, rules: Rules, keep_stars: bool) -> bool:
    """With two jokers, `joker *` fits the pair of them once, but dealing finds it twice."""
    return bool(pattern.stars) and (
        keep_stars or (rules.deck.jokers > 1 and JOKER in pattern.cards)
    )


def _live_choices(
    choices: Range | list[tuple[Pattern, float]], deck: int, exact: bool
) -> Combos | Patterns:
    if isinstance(choices, Range):
        live = live_choices(choices._universe, choices._node, deck, exact)
        if isinstance(live, Patterns) or len(live.cards):
            return live
    else:
        patterns = Patterns.of(choices, deck)
        if any(term.stars or term.size != patterns.terms[0].size for term in patterns.terms):
            if len(patterns.cores.cards):
                return patterns
        elif listed := patterns.by_size():
            return listed[0]
    if isinstance(choices, Range) and not len(choices):
        raise DealError(choices._why_empty)
    if isinstance(choices, list) and not any(weight for _, weight in choices):
        raise DealError("the range is empty")
    raise DealError(
        "every combo of the range has a card that is on the board, dead or in another hand"
    )
