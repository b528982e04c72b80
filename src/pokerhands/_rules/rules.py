"""How a game deals its cards, and which of them may play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product

from .._cards import DECK, JOKER, Card, Cards, CardsLike, parse, rank_of
from .._errors import DealError, located
from .._text import counted, spanned
from .ranking import HAND_SIZE, STANDARD, Ranking

BOARD_SIZE = 5
ANY_BOARDS = range(BOARD_SIZE + 1)
SHOWN_BOARDS = range(3, BOARD_SIZE + 1)


@dataclass(frozen=True)
class Rules:
    """One game with its options applied.

    A player is dealt any number in `held`. Without `has_board`, a board is still allowed where
    `shares_cards`, and counts towards `held`. `high` is the ranking that decides the pot, in
    lowball too; with a `low`, half of the pot goes to the best eight-or-better by that ranking.
    """

    name: str
    held: range
    summary: str
    has_board: bool = False
    shares_cards: bool = False
    two_and_three: bool = False
    high: Ranking = STANDARD
    low: Ranking | None = None
    jokers: int = 0
    wild_rank: int | None = None

    def __hash__(self) -> int:
        return hash(self.name)  # tables are looked up by their rules on every call

    @cached_property
    def deck(self) -> Cards:
        return DECK[4 * self.high.lowest :] + (JOKER,) * self.jokers

    @cached_property
    def wild(self) -> Cards:
        return tuple(card for card in self.deck if card is JOKER or rank_of(card) == self.wild_rank)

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

    def choices(self, held: Cards, board: Cards) -> Iterator[Cards]:
        """The natural cards of each way to play. The order of the input makes no difference."""
        cards = sorted(held + board, reverse=True)
        if self.two_and_three:
            twos = combinations([card for card in cards if card in held], 2)
            threes = combinations([card for card in cards if card in board], 3)
            return (two + three for two, three in product(twos, threes))
        if self.high.is_badugi:
            subsets = (part for size in range(len(cards)) for part in combinations(cards, size + 1))
            return filter(_is_badugi, subsets)
        fives = combinations(cards, HAND_SIZE)
        return (
            (tuple(c for c in five if c not in self.wild) for five in fives) if self.wild else fives
        )

    def allows(self, held: int, board: int) -> bool:
        """Whether so many held cards and board cards make a hand."""
        if self.has_board:
            return held in self.held and board in SHOWN_BOARDS
        return held + board in self.held and (self.shares_cards or not board)

    def read_board(self, text: CardsLike, sizes: range = SHOWN_BOARDS) -> Cards:
        """By default, a board on which hands can be shown."""
        with located("board"):
            board = self.read(text)
            if self.has_board and len(board) not in sizes:
                raise DealError(f"{self.name} needs {spanned(sizes)} board cards, not {len(board)}")
            if board and not (self.has_board or self.shares_cards):
                raise DealError(f"{self.name} has no board")
            return board

    def read_hand(self, text: CardsLike, board: Cards = ()) -> Cards:
        """One player's cards, which must make a hand with the board."""
        held = self.read(text)
        if not self.allows(len(held), len(board)):
            found = counted(len(held), "card")
            if board and not self.has_board:
                found += f" and {len(board)} on the board"
            holder = "a hand has" if self.shares_cards else f"{self.a_player} holds"
            raise DealError(f"{holder} {spanned(self.held)} cards, but got {found}")
        self.check_distinct([("the hand", held), ("the board", board)])
        return held

    @property
    def a_player(self) -> str:
        return f"{'an' if self.name.startswith('o') else 'a'} {self.name} player"

    def read(self, text: CardsLike) -> Cards:
        """Cards that can all come from this game's deck."""
        cards = parse(text)
        seen = set()
        for card in cards:
            if card not in self._in_deck:
                hint = (
                    "; add one with the option jokers" if card is JOKER and self.may_be_wild else ""
                )
                raise DealError(f"{card} is not in the deck of {self.name}{hint}")
            if card in seen and card is not JOKER:
                raise DealError(f"{card} appears twice")
            seen.add(card)
        self._check_jokers(cards.count(JOKER), "")
        return cards

    @cached_property
    def _in_deck(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @property
    def may_be_wild(self) -> bool:
        plain = self.high.lowest == 0 and not self.high.lowball
        return plain and not self.two_and_three and not self.low

    def check_distinct(self, places: Iterable[tuple[str, Cards]]) -> None:
        """Refuses a card that is in more of the named places than the deck allows."""
        found: dict[Card, str] = {}
        jokers = 0
        for place, cards in places:
            for card in cards:
                if card is JOKER:
                    jokers += 1
                    self._check_jokers(jokers, f" with the one in {place}")
                elif card in found:
                    raise DealError(f"{card} appears twice: in {found[card]} and in {place}")
                found[card] = place

    def _check_jokers(self, count: int, where: str) -> None:
        if count > self.jokers:
            raise DealError(f"there are {count} jokers{where}, but the deck has {self.jokers}")

    def check_players(self, players: int, dead: int = 0) -> None:
        """Refuses more players than the deck can deal to."""
        needed, left = players * self.held[0] + self.board_size, len(self.deck) - dead
        if needed > left:
            besides = f" besides {counted(dead, 'dead card')}" if dead else ""
            raise DealError(
                f"too many players: {players} of {self.name} need {needed} cards, "
                f"but the deck has {left}{besides}"
            )


def _is_badugi(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == len({card.suit for card in cards}) == len(cards)
