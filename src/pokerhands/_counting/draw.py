"""What is being counted: hands of some size from some deck, with cards fixed or removed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .._cards import RANKS, SUITS, CardsLike, card_set
from .._errors import DealError, located, whole_number
from .._rules.game import GameLike, rules_of
from .._rules.ranking import HAND_SIZE, Ranking
from .._rules.rules import BOARD_SIZE, Rules
from .._text import counted
from .working import Formula, choose

MOST_SUITS = 8


@dataclass(frozen=True)
class Draw:
    """Every hand of `size` cards is `given` and some of the `live` cards.

    A set of cards has a bit at `rank * suits + suit` for each, which with four suits is its id.
    """

    rules: Rules
    ranking: Ranking
    suits: int
    size: int
    given: int = 0
    live: int = 0

    @property
    def to_draw(self) -> int:
        return self.size - self.given.bit_count()

    @property
    def total(self) -> Formula:
        return choose(self.live.bit_count(), self.to_draw)

    @property
    def deck(self) -> int:
        return (1 << len(RANKS) * self.suits) - (1 << self.ranking.lowest * self.suits)

    @property
    def dead(self) -> int:
        return self.deck & ~self.given & ~self.live

    @property
    def has_real_cards(self) -> bool:
        return self.suits == len(SUITS)

    def of_rank(self, rank: int) -> int:
        return (1 << self.suits) - 1 << rank * self.suits

    def of_suit(self, suit: int) -> int:
        return sum(1 << rank * self.suits + suit for rank in range(len(RANKS)))

    def require_real_cards(self, purpose: str) -> None:
        if not self.has_real_cards:
            raise DealError(f"{purpose} needs the usual four suits, but suits is {self.suits}")


def members(cards: int) -> Iterator[int]:
    """The numbers of the cards in a set, highest first."""
    while cards:
        yield cards.bit_length() - 1
        cards ^= 1 << cards.bit_length() - 1


def read_draw(
    cards: int | None,
    given: CardsLike,
    board: CardsLike,
    dead: CardsLike,
    game: GameLike,
    ranks: int | None,
    suits: int | None,
) -> Draw:
    """The arguments of `count` and `frequencies`, checked."""
    rules = rules_of(game)
    ranking = rules.high
    if ranks is not None:
        lowest = len(RANKS) - whole_number("ranks", ranks, HAND_SIZE, len(RANKS))
        ranking = replace(ranking, lowest=lowest)
    suits = len(SUITS) if suits is None else whole_number("suits", suits, 1, MOST_SUITS)
    if suits >= HAND_SIZE:
        ranking = ranking.with_five_of_a_kind()
    size = rules.hand_size if cards is None else whole_number("cards", cards, 1)
    draw = Draw(rules, ranking, suits, size)

    named = {}
    for place, text in {"given": given, "board": board, "dead": dead}.items():
        with located(place):
            named[place] = rules.read(text)
            for card in named[place]:
                draw.require_real_cards(f"the card {card}")
                if not draw.deck >> card.id & 1:
                    raise DealError(f"{card} is not in a deck of the top {ranks} ranks")
    rules.check_distinct(named.items())
    if len(named["board"]) > BOARD_SIZE:
        raise DealError(f"board: a board has at most {BOARD_SIZE} cards, not {len(named['board'])}")
    fixed = card_set(named["given"] + named["board"])
    draw = replace(draw, given=fixed, live=draw.deck & ~fixed & ~card_set(named["dead"]))

    if draw.to_draw < 0:
        raise DealError(
            f"{fixed.bit_count()} cards are given, but the hand has only {size}; "
            "`cards` is its whole size"
        )
    if draw.to_draw > draw.live.bit_count():
        left = counted((draw.live | fixed).bit_count(), "card")
        raise DealError(f"a hand of {size:,} cards cannot be dealt from a deck of {left}")
    return draw
