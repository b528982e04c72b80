"""A hand that was played: what each player won, and what they should have."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain

from ..._cards import Cards, spelled
from ..._equity.equity import equity
from ..._errors import ParseError
from ..._hands.last_cards import board_piles
from ..._hands.pots import cut_pots
from ..._hands.showdown import showdown
from ..._pickles import Stored
from ..._readers import Pile, check_distinct
from ..._rules.rules import BOARD_SIZE
from ..._text import aligned, printable
from .ledger import ZERO, Ledger

_Pots = list[tuple[Decimal, tuple[int, ...]]]

_CENT = Decimal("0.01")
_RAKE_SLACK = Decimal("0.02")  # of the pot


@dataclass(frozen=True)
class Played(Stored):
    """One hand of a history, with a value for each player who was dealt in.

    `expected` is what each would have `won` on average, had an all-in hand's board been dealt again
    and again. `agrees` is whether `settle` pays the same players as the record. `currency` is a
    code such as "USD", or "chips" in a tournament or on PokerNow, or "play money".
    """

    id: str
    game: str
    currency: str
    names: tuple[str, ...]
    hero: int | None
    hands: tuple[Cards | None, ...]
    boards: tuple[Cards, ...]
    bets: tuple[Decimal, ...]
    won: tuple[Decimal, ...]
    rake: Decimal
    expected: tuple[float, ...]
    agrees: bool | None
    _where: str = field(default="", repr=False, compare=False)
    _account: str = field(default="", repr=False, compare=False)
    # The board at an all-in, and by seat, each live player's share of the main pot.
    _all_in: tuple[Cards, dict[int, float]] | None = field(default=None, repr=False, compare=False)

    def __str__(self) -> str:
        rows = [
            (printable(name), spelled(cards or ()), f"{bet:,}", f"{won:,}", f"{expected:,.2f}")
            for name, cards, bet, won, expected in zip(
                self.names, self.hands, self.bets, self.won, self.expected, strict=True
            )
        ]
        boards = "".join(f", board {spelled(board)}" for board in self.boards)
        lines = [
            printable(f"Hand #{self.id}: {self.game}, in {self.currency}{boards}"),
            aligned([("", "Holds", "Put in", "Won", "Expected"), *rows], "<<>>>"),
        ]
        if self.agrees is False:
            lines.append("The cards pay otherwise than the record.")
        return "\n".join(lines)


def played(ledger: Ledger, where: str) -> Played:
    players, boards = ledger.players, tuple(ledger.boards.values())
    if ledger.rules.hand_size >= 7:  # in a draw, discards may be dealt again
        hands = [Pile(p.cards, f"{printable(p.name)}'s hand") for p in players if p.cards]
        check_distinct(ledger.rules, [*board_piles(boards), *hands])
    won = tuple(player.collected + player.cashed_out for player in players)
    expected, agrees, all_in = tuple(map(float, won)), None, None
    if table := _showdown(ledger, boards):
        agrees = _agrees(ledger, table.payouts(boards or [()], are_finished=True)[0])
        last = ledger.last_boards or ((),)
        if len(last[0]) < ledger.rules.board_size and ledger.total:
            payouts, shares = table.payouts(last)
            after_rake = float((ledger.total - ledger.rake) / ledger.total)
            expected = tuple(payouts.get(seat, 0) * after_rake for seat in range(len(players)))
            all_in = last[0], shares
    return Played(
        id=ledger.id,
        game=ledger.game,
        currency=ledger.currency,
        names=tuple(player.name for player in players),
        hero=players.index(ledger.hero) if ledger.hero else None,
        hands=tuple(player.cards for player in players),
        boards=boards,
        bets=ledger.bets,
        won=won,
        rake=ledger.rake,
        expected=expected,
        agrees=agrees,
        _where=where,
        _account=ledger.account,
        _all_in=all_in,
    )


def _showdown(ledger: Ledger, boards: Sequence[Cards]) -> "_Table | None":
    """The live hands and their pots, if there are two or more and all are wholly seen."""
    rules, players = ledger.rules, ledger.players
    live = {seat: each.cards or () for seat, each in enumerate(players) if not each.has_folded}
    held = rules.held[0]
    if boards and not rules.board_size:  # stud's shared card
        held -= 1
    if len(live) < 2 or any(len(cards) != held for cards in live.values()):
        return None
    if rules.board_size and {*map(len, boards)} != {BOARD_SIZE}:
        raise ParseError("the hand is cut short: it has a showdown, but no whole board")
    staked = [player.staked for player in players]
    return _Table(ledger.game, live, _pots(staked, list(live), ledger.total))


def _agrees(ledger: Ledger, due: dict[int, float]) -> bool:
    """Sites take the rake and dead money from pots in ways of their own, and have odd chips."""
    paid = [player.collected + player.not_awarded for player in ledger.players]
    dead_money = ledger.total - sum(player.staked for player in ledger.players)
    has_cents = any(amount % 1 for amount in (*paid, *ledger.bets))
    chip = 1 if ledger.currency in ("chips", "play money") and not has_cents else _CENT
    slack = float(ledger.rake + ledger.total * _RAKE_SLACK + dead_money + len(due) * chip)
    return all(
        bool(amount) == bool(due.get(seat)) and abs(float(amount) - due.get(seat, 0)) <= slack
        for seat, amount in enumerate(paid)
    )


def _pots(staked: Sequence[Decimal], live: list[int], total: Decimal) -> _Pots:
    """Whatever is in no live player's pot is dead money in the main one."""
    (_, players), *sides = cut_pots(staked, live) or [(ZERO, tuple(live))]
    return [(total - sum(size for size, _ in sides), players), *sides]


@dataclass
class _Table:
    game: str
    hands: dict[int, Cards]
    pots: _Pots

    def payouts(
        self, boards: Sequence[Cards], are_finished: bool = False
    ) -> tuple[dict[int, float], dict[int, float]]:
        """Each seat's payout and share of the main pot. The boards divide every pot equally."""
        payouts, main = dict.fromkeys(self.hands, 0.0), dict.fromkeys(self.hands, 0.0)
        for board in boards:
            others = () if are_finished else tuple({*chain(*boards)} - {*board})
            for number, (size, players) in enumerate(self.pots):
                for seat, share in self._shares(players, board, others).items():
                    payouts[seat] += float(size) * share / len(boards)
                    if number == 0:
                        main[seat] += share / len(boards)
        return payouts, main

    def _shares(self, players: Sequence[int], board: Cards, dead: Cards = ()) -> dict[int, float]:
        """`equity` finds the winners faster than `settle`, but knows no shared card in stud."""
        if len(players) == 1:
            return {players[0]: 1}
        if len(board) == 1:
            hands = [self.hands[seat] + board for seat in players]
            shares = showdown(hands, game=self.game, separate_decks=True).shares
            return dict(zip(players, map(float, shares), strict=True))
        dead += tuple(chain(*(cards for seat, cards in self.hands.items() if seat not in players)))
        texts = [spelled(self.hands[seat]) for seat in players]
        found = equity(texts, spelled(board), dead=spelled(dead), game=self.game, exact=True)
        return dict(zip(players, found.shares, strict=True))
