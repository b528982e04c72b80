"""What is being counted: hands of some size from some deck, with cards fixed or removed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TypeAlias

from .._cards import JOKER, card_set, rank_of
from .._errors import DealError
from .._formula import Formula, choose, number, product
from .._notation import RANKS, SUITS
from .._rules.game import Game
from .._rules.ranking import HAND_SIZE, Ranking
from .._rules.rules import Rules
from .events import Event, after, kinds_in, lowest

LARGEST_KERNEL_HAND = 7
_BITS_PER_UNIT = 2000

Packet: TypeAlias = Sequence[int]
"""Positions that are dealt together."""


@dataclass(frozen=True)
class Space:
    """Every hand of `size` cards is `given` and some of the `live` cards.

    A set of cards has a bit at `rank * suits + suit` for each, which with four suits is its id.
    Jokers take the bits above the aces.

    Where it matters which cards are on the board, as in Omaha, `board_size` of the hand's cards
    are, and `board` is those of them that are given.

    Cards that are `ordered`, or dealt to several `players`, have positions. An event's sets of
    cards then have a row of bits for each position, with one player's positions after another's.

    Several `copies` of a deck are one deck with so many times the suits, in which an event names
    every fourth suit together.

    `titles` are what the working calls runs of positions, such as `("North", range(13))`.

    A working may deal only some `groups` of the positions, and leave out the rest.
    """

    game: Game = field(compare=False)  # as the user named it; `rules` has what it means
    rules: Rules
    ranking: Ranking
    suits: int
    size: int
    given: int = 0
    live: int = 0
    board_size: int = 0
    board: int = 0
    players: int = 1
    ordered: bool = False
    replace: bool = False
    copies: int = 1
    titles: tuple[tuple[str, range], ...] = ()
    groups: tuple[tuple[int, ...], ...] = ()

    @property
    def has_positions(self) -> bool:
        return self.ordered or self.players > 1 or bool(self.groups)

    @property
    def manner(self) -> str:
        """What gives the cards positions, for messages."""
        if self.players > 1:
            return "`players`"
        return "`replace`" if self.replace else "an event about the order of the cards"

    @property
    def outcomes(self) -> str:
        """What they are called."""
        if self.players > 1 or self.board_size or (self.groups[1:] and not self.ordered):
            return "deals"
        return "sequences" if self.ordered else "hands"

    @property
    def positions(self) -> range:
        return range(self.size * self.players)

    @property
    def dealt(self) -> Sequence[int]:
        """The positions that get a card."""
        if self.groups:
            return sorted(at for group in self.groups for at in group)
        return self.positions

    @property
    def seats(self) -> list[range]:
        return [self.positions[first : first + self.size] for first in self.positions[:: self.size]]

    @cached_property
    def row(self) -> int:
        """How many bits a position has."""
        return self.deck.bit_length()

    @property
    def bulk(self) -> int:
        """How many times as slow a term is to work with, for having so many positions."""
        rows = len(self.positions) if self.has_positions else 1
        return 1 + self.row * rows // _BITS_PER_UNIT

    def at(self, cards: int, positions: Iterable[int]) -> int:
        return cards * _first_bits(self.row, tuple(positions)) if self.has_positions else cards

    def exchanged(self, one: int, other: int, cards: int) -> int:
        """`cards`, with two sets changing roles. In each position it has all or none of each."""
        has_one, has_other = (cards // lowest(each) & self._firsts for each in (one, other))
        return cards ^ (has_one ^ has_other) * (one | other)

    @cached_property
    def _firsts(self) -> int:
        """The first bit of each position's row."""
        return self.at(1, self.positions)

    def kinds_at(self, event: Event, positions: Iterable[int]) -> list[int]:
        """The sets of cards that the event asks about in those positions."""
        if not self.has_positions:
            return kinds_in(event)
        deck, shifts = self.deck, [self.row * at for at in positions]
        found = {cards >> shift & deck for cards in kinds_in(event) for shift in shifts}
        return sorted(found - {0}, reverse=True)

    def packets(self, event: Event) -> list[Packet]:
        """The groups of positions that are dealt together: each player's, or those in order that
        the event cannot tell apart. Any that it does not ask about come last."""
        groups = self._alike_positions(event) if self.ordered else self.groups or self.seats
        return sorted(groups, key=lambda packet: not self.kinds_at(event, packet[:1]))

    def _alike_positions(self, event: Event) -> Sequence[tuple[int, ...]]:
        alike: dict[tuple[int, ...], list[int]] = {}
        kinds, deck, row = kinds_in(event), self.deck, self.row
        for at in self.dealt:
            alike.setdefault(tuple(kind >> row * at & deck for kind in kinds), []).append(at)
        return list(map(tuple, alike.values()))

    def without_spare_cards(self, event: Event) -> "Space":
        """Deals only to the positions that the event asks about. Its chance stays the same."""
        if not self.has_positions:
            return self
        packets = self.packets(event)
        asked = [tuple(packet) for packet in packets if self.kinds_at(event, packet[:1])]
        return self if len(asked) in (0, len(packets)) else replace(self, groups=tuple(asked))

    def as_hands(self, event: Event) -> "Space":
        """For cards that are not put back. The positions that the event cannot tell apart make one
        hand, in no order, such as two partners' cards. The chance stays the same."""
        asked = tuple(
            each for each in self._alike_positions(event) if self.kinds_at(event, each[:1])
        )
        if not self.ordered and len(asked) == self.players:
            return self
        return replace(self, ordered=False, groups=asked)

    def room(self, packet: Packet) -> int:
        return len(packet) - self.given.bit_count()

    def unknown_part(self, event: Event) -> Event:
        """What the event asks of the live cards."""
        return after(event, ~self.at(self.live, self.positions), self.given)

    def ways_to_deal(self, cards: int, count: int) -> Formula:
        """The ways to deal `count` of so many cards to one packet."""
        if self.replace:
            return number(cards) ** count
        if self.ordered:
            return product(number(max(cards - dealt, 0)) for dealt in range(count))
        return choose(cards, count)

    @property
    def to_draw(self) -> int:
        return self.size - self.given.bit_count()

    @property
    def to_board(self) -> int:
        return self.board_size - self.board.bit_count()

    @property
    def to_hold(self) -> int:
        return self.to_draw - self.to_board

    @property
    def held(self) -> int:
        return self.given & ~self.board

    @property
    def total(self) -> Formula:
        live = self.live.bit_count()
        if self.ordered:
            return self.ways_to_deal(live, len(self.dealt))
        if self.has_positions:
            return ways_to_share(live, self.groups or self.seats)
        if self.to_hold and self.to_board:
            return choose(live, self.to_hold) * choose(live - self.to_hold, self.to_board)
        return choose(live, self.to_draw)

    @property
    def splits(self) -> Formula:
        """The ways to share the drawn cards between the player and the board."""
        return choose(self.to_draw, self.to_hold)

    @cached_property
    def deck(self) -> int:
        naturals = (1 << len(RANKS) * self.suits) - (1 << self.ranking.lowest * self.suits)
        return naturals | self.jokers

    @property
    def jokers(self) -> int:
        return (1 << self.rules.deck.jokers) - 1 << len(RANKS) * self.suits

    @cached_property
    def wild(self) -> int:
        """The deck's wild cards. With more or fewer suits, a wild rank has a card of each."""
        cards = self.rules.deck.wild
        if self.has_real_cards:
            return card_set(cards)
        ranks = {rank_of(card) for card in cards if card is not JOKER}
        return self.jokers | sum(map(self.of_rank, ranks))

    @property
    def resized_rules(self) -> Rules:
        deck = replace(self.rules.deck, lowest=self.ranking.lowest)
        return replace(self.rules, high=self.ranking, deck=deck)

    @property
    def dead(self) -> int:
        return self.deck & ~self.given & ~self.live

    @property
    def has_real_cards(self) -> bool:
        return self.suits == len(SUITS)

    @property
    def fits_kernel(self) -> bool:
        """Whether the hand plays its best five, from cards that the kernel's lookups cover."""
        small = self.size <= LARGEST_KERNEL_HAND
        return small and self.has_real_cards and self.rules.play.size == HAND_SIZE

    @property
    def kernel_can_score(self) -> bool:
        is_whole_badugi = self.size == self.rules.play.size and self.has_real_cards
        return self.fits_kernel or is_whole_badugi or self.board_size > 0

    def of_rank(self, rank: int) -> int:
        return (1 << self.suits) - 1 << rank * self.suits

    def of_suit(self, suit: int) -> int:
        return sum(1 << rank * self.suits + suit for rank in range(len(RANKS)))

    def of_named_suit(self, suit: int) -> int:
        """The cards of that suit, in every copy of the deck."""
        return sum(map(self.of_suit, range(suit, self.suits, len(SUITS))))

    @cached_property
    def all_suits(self) -> list[int]:
        return [self.of_suit(suit) & self.deck for suit in range(self.suits)]

    @cached_property
    def named_suits(self) -> list[int]:
        """The suits as a reader knows them: with copies of a deck, there are still four."""
        if self.copies == 1:
            return self.all_suits
        return [self.of_named_suit(suit) & self.deck for suit in range(len(SUITS))]

    @cached_property
    def all_ranks(self) -> list[int]:
        return list(map(self.of_rank, self.ranking.ranks))

    def is_whole_suits(self, cards: int) -> bool:
        """Whether the cards are all the live ones of some suits."""
        return cards == sum(suit for suit in self.all_suits if suit & cards) & self.live

    def suit_looks(self, kinds: Iterable[int] = ()) -> list[tuple[int, ...]]:
        """What is known of each suit. Suits that look the same are interchangeable."""
        facts = [self.given, self.board, self.live, *kinds]
        return [
            tuple((cards & self.of_suit(suit)) >> suit for cards in facts)
            for suit in range(self.suits)
        ]

    def require_real_cards(self, purpose: str) -> None:
        if not self.has_real_cards:
            raise DealError(
                f"{purpose} needs the usual four suits, but suits is {self.suits}", place=("suits",)
            )


def ways_to_share(cards: int, packets: Iterable[Packet]) -> Formula:
    """To deal each packet a hand from so many cards."""
    ways = []
    for packet in packets:
        ways.append(choose(cards, len(packet)))
        cards -= len(packet)
    return product(ways)


@lru_cache(256)
def _first_bits(row: int, positions: tuple[int, ...]) -> int:
    return sum(1 << row * at for at in positions)
