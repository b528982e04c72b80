"""Who wins, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from .._cards import CardsLike, spelled
from .._errors import located
from .._rules.game import GameLike, rules_of
from .._text import aligned, listed, printable
from .hand import Hand, best_hand
from .players import Players, seated
from .words import mention, why_better


@dataclass(frozen=True)
class Showdown:
    """The players' hands and the result. `winners` are indices, and `shares` add up to 1."""

    names: tuple[str, ...]
    hands: tuple[Hand, ...]
    winners: tuple[int, ...]
    low_winners: tuple[int, ...]
    shares: tuple[Fraction, ...]
    reason: str

    def __str__(self) -> str:
        rows = [
            (printable(name), spelled(hand.cards), hand.description)
            for name, hand in zip(self.names, self.hands, strict=True)
        ]
        return f"{aligned(rows, '<<<')}\n{verdict(self)}"


def verdict(result: Showdown) -> str:
    """The result in one line."""
    winners = listed(result.names[seat] for seat in result.winners)
    outcome = "wins" if len(result.winners) == 1 else "split the pot"
    return printable(f"{winners} {outcome}: {result.reason}")


def showdown(
    hands: Players[CardsLike],
    board: CardsLike = "",
    *,
    game: GameLike = "high",
    separate_decks: bool = False,
) -> Showdown:
    """Compares the hands. With `separate_decks`, two players may hold the same card."""
    rules = rules_of(game)
    names, holdings = seated(hands)
    board = rules.read_board(board)
    held = []
    for name, holding in zip(names, holdings, strict=True):
        with located(printable(name)):
            held.append(rules.read_hand(holding, board))
    if not separate_decks:
        rules.check_distinct(zip((f"{printable(n)}'s hand" for n in names), held, strict=True))
    return compare(names, tuple(best_hand(cards, board, game) for cards in held))


def compare(names: tuple[str, ...], hands: tuple[Hand, ...]) -> Showdown:
    best = max(hands)
    winners = tuple(seat for seat, hand in enumerate(hands) if hand == best)
    shares = tuple(Fraction(hand == best, len(winners)) for hand in hands)
    return Showdown(names, hands, winners, (), shares, _reason(names, hands, winners))


def _reason(names: Sequence[str], hands: Sequence[Hand], winners: Sequence[int]) -> str:
    best = hands[winners[0]]._value
    losers = [seat for seat in range(len(hands)) if seat not in winners]
    if len(hands) == 1:
        return f"the only hand is {mention(best)}"
    if not losers:
        everyone = "both" if len(hands) == 2 else "all"
        return f"{everyone} have {mention(best)}, and their five cards are equal in rank"
    runner_up = max(losers, key=hands.__getitem__)
    rivals = listed(names[seat] for seat in (*winners, runner_up))
    subject = "both" if len(hands) == 2 else f"{rivals} {'all' if winners[1:] else 'both'}"
    decider = why_better(best, hands[runner_up]._value, subject)
    if winners[1:] and best[0] != hands[runner_up].category:
        return f"they tie with {mention(best)}; {decider}"
    return decider
