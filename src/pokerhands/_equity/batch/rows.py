"""The rows of `shares` and `histograms`, as sets of cards."""

from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from ..._arrays.inputs import as_rows, check_same_order, one_or_many, repeated
from ..._arrays.results import parts
from ..._arrays.rows import Batch, IdRows, Rows
from ..._cards import JOKER, Cards, CardsLike, card_set
from ..._errors import DealError, LimitError, PokerError, located
from ..._hands.players import default_names
from ..._kernel import MOST_PLAYERS
from ..._kernel.threads import Runner
from ..._ranges.sets import CardSets
from ..._readers import (
    Pile,
    board_pile,
    check_distinct,
    check_players,
    dead_pile,
    hand_piles,
    read_board,
    read_cards,
    read_dead,
)
from ..._rules.rules import ANY_BOARDS, BOARD_SIZE, Rules
from ..._text import counted

MOST_SECONDS = 86_400
BAD = BOARD_SIZE + 1

_AT_ONCE = 2**15
_FIRST_JOKER = np.uint64(1 << JOKER.id)
_BITS = np.array([1 << id if id <= JOKER.id else 1 << 63 for id in range(256)], np.uint64)


class Deals(NamedTuple):
    """A row of `sets` has each player's cards, and then the board. `shown` is how many cards each
    board has, or BAD."""

    sets: CardSets
    shown: NDArray[np.uint8]


class SpotRows:
    """Each row is `alone`, one holding that a board may follow, or else whole players in turn."""

    def __init__(
        self, hands: Any, board: Any, dead: CardsLike, rules: Rules, alone: bool, strict: bool
    ) -> None:
        self.rules, self._strict, self._hands = rules, strict, as_rows(hands, "hands", ragged=True)
        self._dead = read_dead(rules, dead)
        self.deck = rules.deck.bits & ~card_set(self._dead)
        self.shared_board = 0
        self.board: Cards = ()  # the same, in its order
        with located("board", "board"):
            check_same_order(hands, board)
        self._boards = self._read_boards(board)
        self._has_board = alone and not self._boards
        self.players = 1 if alone else self._count_players()
        blamed = "dead" if self._dead else "hands"
        check_players(rules, max(2, self.players), len(self._dead), blamed)

    def __len__(self) -> int:
        return len(self._hands)

    def _read_boards(self, board: Any) -> Rows | None:
        with located("board", "board"):
            boards = () if board is None else one_or_many(board, len(self), ragged=True)
        if not isinstance(boards, tuple):
            is_short_column = 1 < len(self) <= BOARD_SIZE and getattr(board, "ndim", 1) == 1
            if (
                is_short_column
                and not isinstance(board, list | tuple)
                and (boards.batch(slice(None), BOARD_SIZE).sizes() == 1).all()
            ):
                raise DealError(
                    "board: a column of single cards may be one board, or a card for each row; "
                    "give one board as text, or else a list with a list of cards for each row",
                    place=("board",),
                )
            return boards
        shared = self.board = read_board(self.rules, boards, ANY_BOARDS)
        check_distinct(self.rules, [board_pile(shared), dead_pile(self._dead)])
        self.shared_board = card_set(shared + self._dead) & self.deck
        return repeated(shared, len(self)) if shared else None

    def _count_players(self) -> int:
        """The number of players in the first row that has whole players."""
        held = self.rules.held[0]
        whole = np.arange(2, min(MOST_PLAYERS, len(self.rules.deck) // held) + 1) * held
        if isinstance(self._hands, IdRows) and not len(self):  # it still has a width
            width = self._hands.batch(slice(0), 0).ids.shape[1]
            return width // held if width in whole else 2
        for part in parts(min(len(self), 1) if self._strict else len(self), _AT_ONCE):
            sizes = self._hands.batch(part, whole[-1]).sizes()
            if len(found := sizes[np.isin(sizes, whole)]):
                return int(found[0]) // held
        return 2

    def read(self, part: slice) -> Deals:
        held, board_size = self.rules.held[0], self.rules.board_size
        width, count = self.players * held, part.stop - part.start
        hands = self._hands.batch(part, width + board_size * self._has_board)
        if self._boards:
            boards, is_bad = self._boards.batch(part, board_size), hands.sizes() != width
        else:
            shown = hands.sizes() - np.uint8(width)  # too few wrap round to a great many
            boards = Batch(hands.ids[:, width:], None if hands.counts is None else shown)
            is_bad = shown > board_size * self._has_board
        is_bad |= boards.sizes() > board_size
        sets = np.zeros((self.players + 1, count), np.uint64)
        used = np.full(count, ~np.uint64(self.deck))
        clashes = np.zeros(count, np.uint64)

        def deal(pile: int, cards: CardSets) -> None:
            if self.rules.deck.jokers:
                cards = cards + (cards & used & _FIRST_JOKER)  # the second has the next bit
            np.bitwise_or(clashes, cards & used, out=clashes)
            np.bitwise_or(used, cards, out=used)
            sets[pile] |= cards

        for at, ids in enumerate(boards.ids.T[:board_size]):
            cards = _BITS.take(ids)
            deal(-1, cards if boards.counts is None else cards * (at < boards.counts))
        for at, ids in enumerate(hands.ids.T[:width]):
            deal(at // held, _BITS.take(ids))
        return Deals(sets.T, np.where(is_bad | (clashes != 0), np.uint8(BAD), boards.sizes()))

    def check(self, runner: Runner, seconds: Callable[[int, int], float], advice: str) -> list[int]:
        """Looks at every row before the work starts. `seconds` is the work for so many rows with a
        size of board. Returns the number of rows with each size."""
        counts = np.zeros(BAD + 1, np.int64)
        with runner.map(self.read, self.parts()) as results:
            for part, deals in results:
                counts += np.bincount(deals.shown, minlength=len(counts))
                if counts[BAD] and self._strict:
                    self._refuse(part.start + int(deals.shown.argmax()))
                work = sum(seconds(size, n) for size, n in enumerate(counts[:BAD].tolist()) if n)
                if work > MOST_SECONDS:
                    raise LimitError(
                        f"the first {part.stop:,} rows would take over a day on one core, which is "
                        f"the limit for one call; {advice}",
                        place=("hands",),
                    )
        return [int(count) for count in counts[:BAD]]

    def parts(self, within: slice | None = None) -> list[slice]:
        within = within or slice(0, len(self))
        return list(parts(within.stop, _AT_ONCE, within.start))

    def _refuse(self, row: int) -> NoReturn:
        try:
            with located(f"row {row}"):
                self._explain(row)
        except PokerError as error:
            error.place = ("board" if self._boards and error.place == ("board",) else "hands", row)
            raise
        raise AssertionError(f"row {row} was refused, but the rules accept it")

    def _explain(self, row: int) -> None:
        rules, held = self.rules, self.rules.held[0]
        cards = read_cards(rules, self._hands.cards(row))
        board: Cards = ()
        if self._boards:
            with located("board", "board"):
                board = self._boards.cards(row)
        elif self._has_board:
            cards, board = cards[:held], cards[held:]
        if len(cards) != self.players * held:
            raise DealError(self._wrong_size(len(cards)))
        board = read_board(rules, board, ANY_BOARDS)
        hands = [cards[at : at + held] for at in range(0, len(cards), held)]
        piles = (
            hand_piles(default_names(len(hands)), hands) if hands[1:] else [Pile(cards, "the hand")]
        )
        check_distinct(rules, [dead_pile(self._dead), board_pile(board), *piles])

    def _wrong_size(self, size: int) -> str:
        rules, found = self.rules, counted(size, "card")
        holds = f"{rules.a_player} holds {rules.held[0]} cards"
        if self.players == 1:
            return f"{holds}, but got {found}"
        players, spare = divmod(size, rules.held[0])
        if spare or players < 2:
            hint = "; for one hand against a range, give `against`" if rules.board_size else ""
            return f"{holds}, so {found} cannot be two or more whole players{hint}"
        if players > MOST_PLAYERS:
            return f"a row has at most {MOST_PLAYERS} players, not {players}"
        return f"expected {self.players} players as in row 0, but got {players}"
