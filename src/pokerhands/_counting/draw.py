"""What is being counted: hands of some size from some deck, with cards fixed or removed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from .._cards import RANK_PLURALS, RANKS, SUITS, Cards, CardsLike, card_set
from .._errors import DealError, LimitError, located, whole_number
from .._rules.game import GameLike, rules_of
from .._rules.ranking import HAND_SIZE, Ranking
from .._rules.rules import ANY_BOARDS, BOARD_SIZE, Rules
from .._text import counted
from .working import Formula, choose

MOST_SUITS = 8
LARGEST_KERNEL_HAND = 7


@dataclass(frozen=True)
class Draw:
    """Every hand of `size` cards is `given` and some of the `live` cards.

    A set of cards has a bit at `rank * suits + suit` for each, which with four suits is its id.
    Jokers take the bits above the aces.

    Where it matters which cards are on the board, as in Omaha, `board_size` of the hand's cards
    are, and `board` is those of them that are given.
    """

    rules: Rules
    ranking: Ranking
    suits: int
    size: int
    given: int = 0
    live: int = 0
    board_size: int = 0
    board: int = 0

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
        if self.to_hold and self.to_board:
            return choose(live, self.to_hold) * choose(live - self.to_hold, self.to_board)
        return choose(live, self.to_draw)

    @property
    def splits(self) -> Formula:
        """The ways to share the drawn cards between the player and the board."""
        return choose(self.to_draw, self.to_hold)

    @property
    def deck(self) -> int:
        naturals = (1 << len(RANKS) * self.suits) - (1 << self.ranking.lowest * self.suits)
        return naturals | self.jokers

    @property
    def jokers(self) -> int:
        return (1 << self.rules.jokers) - 1 << len(RANKS) * self.suits

    @property
    def wild(self) -> int:
        rank = self.rules.wild_rank
        return self.jokers | (0 if rank is None else self.of_rank(rank))

    @property
    def resized_rules(self) -> Rules:
        return replace(self.rules, high=self.ranking)

    @property
    def dead(self) -> int:
        return self.deck & ~self.given & ~self.live

    @property
    def has_real_cards(self) -> bool:
        return self.suits == len(SUITS)

    @property
    def fits_kernel(self) -> bool:
        """Whether the hand plays its best five, from cards that the kernel's tables cover."""
        small = self.size <= LARGEST_KERNEL_HAND
        return small and self.has_real_cards and not self.ranking.is_badugi

    def of_rank(self, rank: int) -> int:
        return (1 << self.suits) - 1 << rank * self.suits

    def of_suit(self, suit: int) -> int:
        return sum(1 << rank * self.suits + suit for rank in range(len(RANKS)))

    def suit_looks(self, kinds: Iterable[int] = ()) -> list[tuple[int, ...]]:
        """What is known of each suit. Suits that look the same are interchangeable."""
        facts = [self.given, self.board, self.live, *kinds]
        return [
            tuple((cards & self.of_suit(suit)) >> suit for cards in facts)
            for suit in range(self.suits)
        ]

    def require_real_cards(self, purpose: str) -> None:
        if not self.has_real_cards:
            raise DealError(f"{purpose} needs the usual four suits, but suits is {self.suits}")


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
    draw = _before_dealing(rules_of(game), cards, ranks, suits)
    held, shared, removed = _read_places(draw, {"given": given, "board": board, "dead": dead})
    fixed = card_set(held + shared)
    draw = replace(draw, given=fixed, live=draw.deck & ~card_set(held + shared + removed))
    if draw.rules.two_and_three:
        draw = _with_board(draw, shared)
    if draw.to_draw < 0:
        raise DealError(
            f"{fixed.bit_count()} cards are given, but the hand has only {draw.size}; "
            "`cards` is its whole size"
        )
    if draw.to_draw > draw.live.bit_count():
        left = counted((draw.live | fixed).bit_count(), "card")
        raise DealError(f"a hand of {draw.size:,} cards cannot be dealt from a deck of {left}")
    return draw


def _before_dealing(rules: Rules, cards: int | None, ranks: int | None, suits: int | None) -> Draw:
    ranking = rules.high
    if ranks is not None:
        ranks = whole_number("ranks", ranks, HAND_SIZE, len(RANKS))
        if ranks > len(ranking.ranks):
            raise LimitError(f"{rules.name} has {len(ranking.ranks)} ranks, but ranks is {ranks}")
        ranking = replace(ranking, lowest=len(RANKS) - ranks)
    if rules.wild_rank is not None and rules.wild_rank not in ranking.ranks:
        wild = RANK_PLURALS[rules.wild_rank]
        raise DealError(f"{wild} are wild, but a deck of the top {ranks} ranks has none")
    suits = len(SUITS) if suits is None else whole_number("suits", suits, 1, MOST_SUITS)
    if suits >= HAND_SIZE and not ranking.is_badugi:
        ranking = ranking.with_five_of_a_kind()
    size = rules.hand_size if cards is None else whole_number("cards", cards, 1)
    return Draw(rules, ranking, suits, size)


def _read_places(draw: Draw, places: dict[str, CardsLike]) -> list[Cards]:
    rules, named = draw.rules, {}
    for place, text in places.items():
        with located(place):
            named[place] = rules.read(text)
            for card in named[place]:
                draw.require_real_cards(f"the card {card}")
                if not draw.deck >> card.id & 1:
                    ranks = len(draw.ranking.ranks)
                    raise DealError(f"{card} is not in a deck of the top {ranks} ranks")
    rules.check_distinct(named.items())
    if len(named["board"]) > BOARD_SIZE:
        raise DealError(f"board: a board has at most {BOARD_SIZE} cards, not {len(named['board'])}")
    rules.read_board(named["board"], ANY_BOARDS)
    return list(named.values())


def _with_board(draw: Draw, board: Cards) -> Draw:
    """The player's cards come first, and the rest of the hand is the board."""
    rules = draw.rules
    holds = f"{rules.a_player} holds {rules.held[0]} cards"
    if draw.size > rules.hand_size:
        raise DealError(f"{holds} and the board has up to {BOARD_SIZE}, but cards is {draw.size}")
    draw = replace(draw, board=card_set(board), board_size=max(draw.size - rules.held[0], 0))
    if draw.held.bit_count() > rules.held[0]:
        raise DealError(f"given: {holds}, not {draw.held.bit_count()}; the rest go in `board`")
    if draw.to_board < 0:
        raise DealError(
            f"board: {holds}, so a hand of {draw.size} has {draw.board_size} on the board, "
            f"not {len(board)}; `cards` is its whole size"
        )
    return draw
