"""Who wins, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from .._cards import CardsLike, spelled
from .._errors import DealError, located
from .._pickles import Stored
from .._readers import board_pile, check_distinct, check_players, hand_piles, read_board, read_hand
from .._rules.game import GameLike, rules_of
from .._rules.ranking import STANDARD_ORDER
from .._rules.rules import Rules
from .._text import NUMBER_NAMES, aligned, listed, printable
from .descriptions import mention, why_better
from .hand import Hand, best_hand
from .players import Players, seated


@dataclass(frozen=True)
class Showdown(Stored):
    """The players' hands and the result. `winners` are indices, and `shares` add up to 1."""

    names: tuple[str, ...]
    hands: tuple[Hand, ...]
    winners: tuple[int, ...]
    low_winners: tuple[int, ...]
    shares: tuple[Fraction, ...]
    reason: str

    def __str__(self) -> str:
        rows = [
            [printable(name), spelled(hand.cards), hand.description]
            for name, hand in zip(self.names, self.hands, strict=True)
        ]
        if self.low_winners:
            for row, hand in zip(rows, self.hands, strict=True):
                row.append(hand.low.description if hand.low else "no low")
        return "\n".join([aligned(rows, "<" * len(rows[0])), *verdicts(self)])


def verdicts(result: Showdown) -> list[str]:
    """The result in a line, or in one for each half of the pot."""

    def line(seats: Sequence[int], prize: str, reason: str) -> str:
        outcome = f"split {prize or 'the pot'}" if seats[1:] else f"wins {prize}".strip()
        return printable(f"{listed(result.names[seat] for seat in seats)} {outcome}: {reason}")

    if not result.low_winners:
        return [line(result.winners, "", result.reason)]
    high, low = _reasons(result.names, result.hands)
    return [
        line(result.winners, "the high half", high),
        line(result.low_winners, "the low half", low),
    ]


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
    board = read_board(rules, board)
    if not separate_decks and rules.is_dealt and not rules.is_stud:
        check_players(rules, len(names))
    held = []
    for seat, holding in enumerate(holdings):
        with located(printable(names[seat]), "hands", seat):
            held.append(read_hand(rules, holding, board, finished=False))
            if rules.is_stud and len(held[-1]) != len(held[0]):
                raise DealError(
                    f"in {rules.name} all have equally many cards, but got {len(held[-1])} beside "
                    f"{printable(names[0])}'s {len(held[0])}"
                )
    if not separate_decks:
        check_distinct(rules, [board_pile(board), *hand_piles(names, held)])
    return compare(names, tuple(best_hand(cards, board, game) for cards in held), rules)


def compare(names: tuple[str, ...], hands: tuple[Hand, ...], rules: Rules) -> Showdown:
    winners, low_winners = _best_seats(hands), _best_seats([hand.low for hand in hands])
    halves = [winners, low_winners] if low_winners else [winners]
    shares = tuple(
        sum((Fraction(seat in half, len(half) * len(halves)) for half in halves), Fraction())
        for seat in range(len(hands))
    )
    reason, low_reason = _reasons(names, hands)
    if low_winners:
        reason = f"for the high, {reason}; for the low, {low_reason}"
    elif rules.low:
        reason += "; nobody has a low, so the high hand takes the whole pot"
    return Showdown(names, hands, winners, low_winners, shares, reason)


def _best_seats(hands: Sequence[Hand | None]) -> tuple[int, ...]:
    best = max(filter(None, hands), default=None)
    return tuple(seat for seat, hand in enumerate(hands) if hand and hand == best)


def _reasons(names: Sequence[str], hands: Sequence[Hand]) -> tuple[str, str]:
    """Why the high half is won, and why the low is."""
    high = _reason(names, hands, "the only hand", everyone=True)
    lows = [(name, hand.low) for name, hand in zip(names, hands, strict=True) if hand.low]
    if not lows:
        return high, ""
    low_names, low_hands = zip(*lows, strict=True)
    return high, _reason(low_names, low_hands, "the only low", len(lows) == len(hands))


def _reason(names: Sequence[str], hands: Sequence[Hand], lone: str, everyone: bool) -> str:
    """`everyone` is whether these are all the players."""
    winners = _best_seats(hands)
    best = hands[winners[0]]
    losers = [seat for seat in range(len(hands)) if seat not in winners]
    if len(hands) == 1:
        return f"{lone} is {mention(best._value)}"
    if not losers:
        cards = f"{NUMBER_NAMES[len(best.cards)]} cards"
        equal = "" if best._scale.aces_low else f", and their {cards} are equal in rank"
        return f"{'both' if len(hands) == 2 else 'all'} have {mention(best._value)}{equal}"
    runner_up = max(losers, key=hands.__getitem__)
    rivals = listed(names[seat] for seat in (*winners, runner_up))
    heads_up = len(hands) == 2 and everyone
    subject = "both" if heads_up else f"{rivals} {'all' if winners[1:] else 'both'}"
    decider = why_better(best._value, hands[runner_up]._value, subject)
    if best._scale.lowball and best.category in STANDARD_ORDER:
        decider += ", since the lower hand wins"
    if winners[1:] and best.category != hands[runner_up].category:
        return f"they tie with {mention(best._value)}; {decider}"
    return decider
