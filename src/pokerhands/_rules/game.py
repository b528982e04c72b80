"""The games. A game is data: how cards are dealt, and how hands are ranked."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cache, cached_property
from itertools import combinations
from typing import TypeAlias

from .._cards import DECK, Card, Cards, CardsLike, parse
from .._errors import DealError, ParseError, located
from .._text import counted, listed, quoted, spanned, suggestion
from .category import Category
from .ranking import HAND_SIZE, STANDARD, Ranking

BOARD_SIZE = 5
SHOWN_BOARDS = range(3, BOARD_SIZE + 1)


@dataclass(frozen=True)
class Rules:
    """One game with its options applied.

    A player is dealt any number in `held`. Without `has_board`, a board is still allowed where
    `shares_cards`, and counts towards `held`.
    """

    name: str
    held: range
    has_board: bool = False
    shares_cards: bool = False
    high: Ranking = STANDARD
    deck: Cards = DECK

    @property
    def board_size(self) -> int:
        return BOARD_SIZE if self.has_board else 0

    @property
    def holds_two(self) -> bool:
        """Whether holdings can be written as ranges, such as AKs."""
        return self.held[0] == 2

    @property
    def hand_size(self) -> int:
        """How many cards a player has to choose from at the end, by default."""
        return self.held[0] + self.board_size

    @cached_property
    def _in_deck(self) -> frozenset[Card]:
        return frozenset(self.deck)

    def choices(self, held: Cards, board: Cards) -> Iterator[Cards]:
        """Each way to play five cards. The order of the input makes no difference."""
        return combinations(sorted(held + board, reverse=True), HAND_SIZE)

    def allows(self, held: int, board: int) -> bool:
        """Whether so many held cards and board cards make a hand."""
        if self.has_board:
            return held in self.held and board in SHOWN_BOARDS
        return held + board in self.held and (self.shares_cards or not board)

    def read_board(self, text: CardsLike) -> Cards:
        """A board on which hands can be shown."""
        with located("board"):
            board = self.read(text)
            if self.has_board and len(board) not in SHOWN_BOARDS:
                raise DealError(
                    f"{self.name} needs {spanned(SHOWN_BOARDS)} board cards, not {len(board)}"
                )
            return board

    def read_hand(self, text: CardsLike, board: Cards = ()) -> Cards:
        """One player's cards, which must make a hand with the board."""
        held = self.read(text)
        if not self.allows(len(held), len(board)):
            found = counted(len(held), "card")
            if board and not self.has_board:
                found += f" and {len(board)} on the board"
            holder = f"a {self.name} player holds" if self.has_board else "a hand has"
            raise DealError(f"{holder} {spanned(self.held)} cards, but got {found}")
        self.check_distinct([("the hand", held), ("the board", board)])
        return held

    def read(self, text: CardsLike) -> Cards:
        """Cards that can all come from this game's deck."""
        cards = parse(text)
        seen = set()
        for card in cards:
            if card not in self._in_deck:
                raise DealError(f"{card} is not in the deck of {self.name}")
            if card in seen:
                raise DealError(f"{card} appears twice")
            seen.add(card)
        return cards

    def check_distinct(self, places: Iterable[tuple[str, Cards]]) -> None:
        """Refuses a card that is in two of the named places."""
        found: dict[Card, str] = {}
        for place, cards in places:
            for card in cards:
                if card in found:
                    raise DealError(f"{card} appears twice: in {found[card]} and in {place}")
                found[card] = place


GAMES = {
    rules.name: rules
    for rules in (
        Rules("high", held=range(5, 8), shares_cards=True),
        Rules("holdem", held=range(2, 3), has_board=True),
    )
}


@dataclass(frozen=True, repr=False)
class Game:
    """A game with options: `Game("holdem", wheel=False)`.

    `wheel` lets the ace play low in a straight, and `royal` names a royal flush apart from other
    straight flushes.
    """

    name: str = "high"
    _: KW_ONLY
    wheel: bool = True
    royal: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", _official_name(self.name))
        for option in ("wheel", "royal"):
            if getattr(self, option) not in (True, False):
                raise TypeError(f"{option} must be True or False, not {getattr(self, option)!r}")

    def _options(self) -> dict[str, object]:
        options = {field.name: field.default for field in fields(self)[1:]}
        return {
            name: getattr(self, name) for name in options if getattr(self, name) != options[name]
        }

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self._options().items())
        return f"Game({self.name!r}{options})"


GameLike: TypeAlias = str | Game


def _official_name(name: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a game is a name or a Game, not {type(name).__name__}")
    plain = re.sub(r"['’]", "", name.strip().lower())
    if plain in GAMES:
        return plain
    hint = suggestion(plain, GAMES) or f"; the games are {listed(GAMES)}"
    raise ParseError(f"unknown game {quoted(name)}{hint}")


def rules_of(game: GameLike) -> Rules:
    if isinstance(game, Game):
        return _with_options(game)
    return GAMES[game if isinstance(game, str) and game in GAMES else _official_name(game)]


@cache
def _with_options(game: Game) -> Rules:
    rules = GAMES[game.name]
    high = replace(rules.high, wheel=game.wheel)
    if not game.royal:
        high = high.without(Category.ROYAL_FLUSH)
    return rules if high == rules.high else replace(rules, high=high)
