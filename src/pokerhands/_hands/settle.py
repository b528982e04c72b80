"""Main pots, side pots and odd chips."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from .._cards import Cards, CardsLike, spelled
from .._errors import located
from .._pickles import Stored
from .._rules.game import GameLike, rules_of
from .._text import aligned, listed, printable
from .chips import Amount, Chips
from .last_cards import check_finished, last_hand, read_last_cards
from .players import Players, seated
from .pots import Bets, bets_in_order, called, check_claimed, cut_pots
from .showdown import Showdown, compare, verdicts


@dataclass(frozen=True)
class Pot(Stored):
    """`players` are the indices of those who can win it. `payouts` and the `showdown`, which is
    None for a lone player, are in their order. `showdowns` has one for each board, of which
    `showdown` is the first."""

    amount: Amount
    players: tuple[int, ...]
    showdown: Showdown | None
    payouts: tuple[Amount, ...]
    showdowns: tuple[Showdown, ...] = field(default=(), repr=False, compare=False)
    _odd_chips: bool = field(default=False, repr=False, compare=False)
    _runs: tuple[tuple[Cards, tuple[Amount, ...]], ...] = field(
        default=(), repr=False, compare=False
    )

    def _lines(self, players: Sequence[str]) -> list[str]:
        def takings(amounts: Sequence[Amount]) -> str:
            pairs = zip(players, amounts, strict=True)
            return listed(
                [f"{name} takes {each:,}" for name, each in pairs if each] or ["no chip is left"]
            )

        high = (
            "to the high half, and then "
            if any(each.low_winners for each in self.showdowns)
            else ""
        )
        odd = f"{high}one each to the winners in order"
        if not self.showdowns[1:]:
            ending = f"; odd chips go {odd}" if self._odd_chips else ""
            return [
                f"{line}."
                for line in (*verdicts(self.showdowns[0]), takings(self.payouts) + ending)
            ]
        lines = []
        for showdown, (board, amounts) in zip(self.showdowns, self._runs, strict=True):
            lines.append(f"On {spelled(board)}, for {sum(amounts):,}:")
            lines += [f"  {line}." for line in (*verdicts(showdown), takings(amounts))]
        return lines + (
            [f"Odd chips go to the earlier boards, and then {odd}."] if self._odd_chips else []
        )


@dataclass(frozen=True)
class Settlement(Stored):
    """`payouts` are what each player takes, and add up to the `bets`. They include what is
    `returned` as an uncalled bet. `pots` start with the main pot."""

    names: tuple[str, ...]
    bets: tuple[Amount, ...]
    payouts: tuple[Amount, ...]
    returned: tuple[Amount, ...]
    pots: tuple[Pot, ...]

    def __str__(self) -> str:
        rows = [(printable(n), *row) for n, row in zip(self.names, self._amounts(), strict=True)]
        totals = aligned([("", "Put in", "Takes", "Net"), *rows], "<>>>")
        return "\n\n".join([*self._accounts(), totals])

    def _amounts(self) -> list[tuple[str, str, str]]:
        """What each player put in, takes and gains."""
        amounts = zip(self.bets, self.payouts, strict=True)
        return [(f"{bet:,}", f"{payout:,}", f"{payout - bet:+,}") for bet, payout in amounts]

    def _accounts(self) -> list[str]:
        names = list(map(printable, self.names))
        uncalled = [
            f"{name} takes back {amount:,}, which nobody called."
            for name, amount in zip(names, self.returned, strict=True)
            if amount
        ]
        return uncalled + [self._account(number, names) for number in range(len(self.pots))]

    def _account(self, number: int, names: Sequence[str]) -> str:
        pot = self.pots[number]
        players = [names[seat] for seat in pot.players]
        title = f"Side pot {number}" if number else "Main pot" if self.pots[1:] else "Pot"
        if not pot.showdown:
            return (
                f"{title} of {pot.amount:,}: {players[0]} takes it, as the only player left in it."
            )
        heading = f"{title} of {pot.amount:,}, for {listed(players)}:"
        return "\n  ".join([heading, *pot._lines(players)])


def settle(
    hands: Players[CardsLike | None],
    board: CardsLike = "",
    *,
    bets: Bets,
    game: GameLike = "high",
    chip: Amount = 1,
    boards: Iterable[CardsLike] | None = None,
) -> Settlement:
    """Pays out a hand. `bets` is all that each player put in, and a folded hand is None.

    Each pot is divided evenly among `boards`, for a hand that is run twice or has a double board.
    It is split in whole `chip`s: an odd one goes to the earlier board, then to the high half, and
    then one each to the winners in the order given.
    """
    rules = rules_of(game)
    names, holdings = seated(hands)
    with located("", "bets"):
        amounts = bets_in_order(bets, names)
    with located("", "chip"):
        chips = Chips(chip, amounts)
    staked = []
    for seat, amount in enumerate(amounts):
        with located(printable(names[seat]), "bets", seat):
            staked.append(chips.count(amount))
    shown, held = read_last_cards(rules, names, holdings, board, boards)
    check_claimed(names, matched := called(staked), list(held))
    best = [
        {seat: last_hand(cards, each, game) for seat, cards in held.items() if len(held) > 1}
        for each in shown
    ]
    returned = [stake - part for stake, part in zip(staked, matched, strict=True)]
    won, pots = list(returned), []
    for size, players in cut_pots(matched, list(held)):
        pot_names = tuple(names[seat] for seat in players)
        showdowns = tuple(
            compare(pot_names, tuple(each[seat] for seat in players), rules)
            for each in (best if players[1:] else ())
        )
        pot, paid = _pay(size, players, showdowns, shown, chips)
        pots.append(pot)
        for seat, part in zip(players, paid, strict=True):
            won[seat] += part
    if any(pot.showdown for pot in pots):
        with located("", "board" if boards is None else "boards"):
            check_finished(rules, shown, held)
    return Settlement(
        names, chips.amounts(staked), chips.amounts(won), chips.amounts(returned), tuple(pots)
    )


def _pay(
    size: int,
    players: tuple[int, ...],
    showdowns: tuple[Showdown, ...],
    boards: Sequence[Cards],
    chips: Chips,
) -> tuple[Pot, list[int]]:
    """The pot as it is paid, and the chips that each of its players takes."""
    if not showdowns:
        return Pot(chips.amount(size), players, None, chips.amounts([size])), [size]
    parts = _evenly(size, len(showdowns))
    by_board = list(map(_divide, parts, showdowns))
    paid = list(map(sum, zip(*by_board, strict=True)))
    is_odd = any(
        each != [Fraction(size, len(parts)) * share for share in showdown.shares]
        for each, showdown in zip(by_board, showdowns, strict=True)
    )
    runs = tuple(zip(boards, map(chips.amounts, by_board), strict=True))
    amounts = chips.amounts(paid)
    return Pot(chips.amount(size), players, showdowns[0], amounts, showdowns, is_odd, runs), paid


def _evenly(size: int, parts: int) -> list[int]:
    return [size // parts + (turn < size % parts) for turn in range(parts)]


def _divide(size: int, showdown: Showdown) -> list[int]:
    paid = [0] * len(showdown.hands)
    halves = [showdown.winners, *filter(None, [showdown.low_winners])]
    for half, winners in zip(_evenly(size, len(halves)), halves, strict=True):
        for seat, part in zip(winners, _evenly(half, len(winners)), strict=True):
            paid[seat] += part
    return paid
