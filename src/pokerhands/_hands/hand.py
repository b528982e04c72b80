"""One player's best hand."""

from dataclasses import dataclass
from functools import total_ordering

from .._cards import Cards, CardsLike, spelled
from .._rules.category import Category
from .._rules.game import GameLike, rules_of
from .._rules.ranking import Ranking, Value
from .words import describe


@total_ordering
@dataclass(frozen=True, eq=False, repr=False)
class Hand:
    """The best hand in some cards. Greater is stronger, and `==` is a tie.

    `place` is the category's position in the game's order, from 1. `cards` are the ones that play,
    most significant first. `low` is the qualifying low hand in a split game.
    """

    category: Category
    place: int
    cards: Cards
    strength: int
    description: str
    low: "Hand | None"
    _value: Value
    _scale: Ranking
    _call: str

    def __str__(self) -> str:
        return f"{self.description} ({spelled(self.cards)})"

    def __repr__(self) -> str:
        return self._call

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self.strength == other.strength and self._scale == other._scale

    def __hash__(self) -> int:
        return hash(self.strength)

    def __lt__(self, other: "Hand") -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if self._scale != other._scale:
            raise TypeError(f"{self!r} and {other!r} are ranked by different rules")
        return self.strength < other.strength


def rank(cards: CardsLike, board: CardsLike = "", *, game: GameLike = "high") -> Hand:
    """The best hand that the cards and the board make."""
    rules = rules_of(game)
    board = rules.read_board(board)
    return best_hand(rules.read_hand(cards, board), board, game)


def best_hand(held: Cards, board: Cards, game: GameLike) -> Hand:
    """`rank`, for cards that have been checked."""
    rules = rules_of(game)
    ranking = rules.high
    value, cards = ranking.best(rules.choices(held, board))
    return Hand(
        category=value[0],
        place=ranking.places[value[0]],
        cards=cards,
        strength=ranking.strengths[value],
        description=describe(value),
        low=None,
        _value=value,
        _scale=ranking.scale,
        _call=_call_of(held, board, game),
    )


def _call_of(held: Cards, board: Cards, game: GameLike) -> str:
    arguments = [repr(spelled(held))]
    if board:
        arguments.append(repr(spelled(board)))
    if rules_of(game) is not rules_of("high"):
        arguments.append(f"game={game!r}")
    return f"rank({', '.join(arguments)})"
