"""One player's luck over many hands."""

import heapq
from array import array
from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from difflib import get_close_matches
from itertools import count

from ..._cards import spelled
from ..._errors import DealError
from ..._text import aligned, counted, listed, printable, quoted
from .played import Played

_SWINGS_SHOWN = 5
_DISAGREEMENTS_SHOWN = 20
_NAMES_KEPT = 1000


@dataclass
class Account:
    """The hands in one currency. `course` has the two totals after each, if it is kept."""

    hands: int = 0
    won: Decimal = Decimal(0)
    expected: float = 0
    swings: list[tuple[float, int, tuple[str, ...]]] = field(default_factory=list)
    course: "array[float]" = field(default_factory=lambda: array("d"))


class Summary:
    """The totals of the `player` of that name, or else of each hand's hero."""

    def __init__(self, player: str | None, keeps_course: bool) -> None:
        self._player, self._keeps_course = player, keeps_course
        self.accounts: defaultdict[str, Account] = defaultdict(Account)
        self._names, self._others = dict[str, None](), dict[str, None]()
        self._disagreements: list[str] = []
        self._hands = self._disagreeing = 0
        self._turns = count()

    @property
    def name(self) -> str:
        first, *others = map(printable, self._names)
        return (
            listed([first, *others])
            if len(others) < 3
            else f"{first} and {len(others):,} other names"
        )

    def seat_in(self, hand: Played) -> int | None:
        if self._player is None:
            return hand.hero
        return hand.names.index(self._player) if self._player in hand.names else None

    def add(self, hand: Played) -> None:
        self._hands += 1
        if hand.agrees is False:
            self._disagreeing += 1
            if self._disagreeing <= _DISAGREEMENTS_SHOWN:
                self._disagreements.append(f"  #{hand.id} ({hand._where})")
        if (seat := self.seat_in(hand)) is None:
            self._others |= dict.fromkeys(hand.names if len(self._others) < _NAMES_KEPT else ())
            return
        if len(self._names) < _NAMES_KEPT:
            self._names[hand.names[seat]] = None
        account = self.accounts[hand._account or hand.currency]
        account.hands += 1
        account.won += hand.won[seat] - hand.bets[seat]
        account.expected += hand.expected[seat] - float(hand.bets[seat])
        if self._keeps_course:
            account.course.extend((float(account.won), account.expected))
        if hand._all_in and seat in hand._all_in[1]:
            swing = abs(float(hand.won[seat]) - hand.expected[seat])
            heapq.heappush(account.swings, (swing, -next(self._turns), _all_in_row(hand, seat)))
            if len(account.swings) > _SWINGS_SHOWN:
                heapq.heappop(account.swings)

    def check(self, needs_player: bool) -> None:
        if not self._hands:
            raise DealError("there is no hand to review")
        if self.accounts or not needs_player:
            return
        if self._player is None:
            raise DealError("no hand shows anyone's cards as dealt; name a `player`")
        near = get_close_matches(self._player[:100], self._others, 1)
        hint = f"; did you mean {quoted(near[0])}?" if near else ""
        raise DealError(f"no hand has the player {quoted(self._player)}{hint}")

    def __str__(self) -> str:
        rows = [
            (
                printable(currency),
                f"{each.hands:,}",
                _signed(each.won),
                _signed(each.expected),
                _signed(float(each.won) - each.expected),
            )
            for currency, each in self.accounts.items()
        ]
        header = "", "Hands", "Net won", "Net expected", "Difference"
        parts = [f"{self.name}\n{aligned([header, *rows], '<>>>>')}"]
        header_of_swings = "Hand", "Holds", "Against", "Board", "Equity", "Net won", "Difference"
        for currency, account in self.accounts.items():
            if swings := [row for *_, row in sorted(account.swings, reverse=True)]:
                table = aligned([header_of_swings, *swings], "<<<<>>>")
                parts.append(
                    f"The all-ins with the biggest swings, in {printable(currency)}:\n{table}"
                )
        return "\n\n".join([*parts, *self._notes()])

    def _notes(self) -> list[str]:
        notes = []
        if self._disagreeing:
            hands = counted(self._disagreeing, "hand")
            more = self._disagreeing - len(self._disagreements)
            title = f"The cards pay otherwise than the record does, in {hands}:"
            rest = [f"  and {more:,} more"] if more > 0 else []
            notes.append("\n".join([title, *self._disagreements, *rest]))
        if absent := self._hands - sum(each.hands for each in self.accounts.values()):
            whom = "no hero" if self._player is None else f"no {printable(self._player)}"
            notes.append(f"Not in the totals: {counted(absent, 'hand')} with {whom}.")
        return notes


def _all_in_row(hand: Played, seat: int) -> tuple[str, ...]:
    assert hand._all_in
    board, shares = hand._all_in
    return (
        f"#{hand.id}",
        spelled(hand.hands[seat] or ()),
        ", ".join(spelled(hand.hands[other] or ()) for other in shares if other != seat),
        spelled(board) or "none",
        f"{shares[seat]:.1%}",
        _signed(hand.won[seat] - hand.bets[seat]),
        _signed(float(hand.won[seat]) - hand.expected[seat]),
    )


def _signed(amount: Decimal | float) -> str:
    return f"{amount:+z,.2f}"
