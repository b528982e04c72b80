"""What each next card does for the first player."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from textwrap import wrap
from typing import Any, Self

from .._budget import budget
from .._cards import Card, Cards, CardsLike, cards_of, ids_of, spelled
from .._errors import DealError, LimitError, PokerError, located
from .._hands.players import Players, seated
from .._kernel.showdowns import TIES, WEIGHT, WINS, no_totals
from .._kernel.threads import Progress, Runner, thread_count
from .._pickles import Stored
from .._ranges.range import Range
from .._rules.game import GameLike, rules_of
from .._rules.rules import SHOWN_BOARDS
from .._text import counted, printable
from .breakdown.breakdown import exact_parts
from .breakdown.exact import sorting_plan
from .methods.exact import walk
from .players import Holding, Seating, read_seating
from .result import holding_as_read
from .solving import no_deal
from .spot import Spot

_OUTS_BOARDS = SHOWN_BOARDS[:-1]


class _ByCard(Mapping[Card, float]):
    """A read-only mapping that takes a card's text for the card."""

    def __init__(self, values: dict[Card, float]) -> None:
        self._values = values

    def __getitem__(self, card: Card | str) -> float:
        try:
            return self._values[Card(card) if isinstance(card, str) else card]
        except PokerError:
            raise KeyError(card) from None

    def __iter__(self) -> Iterator[Card]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(self._values)


@dataclass(frozen=True)
class Outs(Stored):
    """`wins` and `ties` are the next cards that leave the first player ahead or level or,
    against a range, likelier so than not. `shares` maps each to that player's equity after it."""

    names: tuple[str, ...]
    wins: Cards
    ties: Cards
    shares: Mapping[Card, float] = field(hash=False)
    _cards_left: int = field(default=0, repr=False, compare=False)  # two jokers are one key
    _holdings: tuple[str | Range, ...] = field(default=(), repr=False, compare=False)  # if ranges
    _is_split: bool = field(default=False, repr=False, compare=False)
    _gone: int = field(default=0, repr=False, compare=False)

    def __str__(self) -> str:
        lines = [
            holding_as_read(*player, self._gone)
            for player in zip(self.names, self._holdings, strict=False)
        ]
        lines += [f"{words}: {spelled(cards)}" if cards else words for words, cards in self._said()]
        by_share: dict[str, list[Card]] = {}
        for card in sorted(self.shares, key=self.shares.__getitem__, reverse=True):
            by_share.setdefault(f"{self.shares[card]:7.2%}  ", []).append(card)
        lines = [part for line in lines for part in wrap(line, 100, subsequent_indent="  ")]
        lines += ["", " Equity  After"]
        for share, group in by_share.items():
            indent = " " * len(share)
            lines += wrap(spelled(group), 100, initial_indent=share, subsequent_indent=indent)
        return "\n".join(lines)

    def _said(self) -> list[tuple[str, Cards]]:
        """One sentence in parts, each with the cards that it counts."""
        name, cards = printable(self.names[0]), counted(self._cards_left, "next card")
        ahead, level = ("scoops", "takes a part") if self._is_split else ("is ahead", "level")
        if self._holdings:
            ahead = "most likely scoops" if self._is_split else "is most likely ahead"
            level = f"most likely {'takes a part or all' if self._is_split else 'level or ahead'}"
        parts = [(f"{name} {ahead} after {len(self.wins)} of the {cards}", self.wins)]
        if self.ties:
            more = " more" if self._holdings else ""
            parts.append((f"and {level} after {len(self.ties)}{more}", self.ties))
        return parts

    def _data(self) -> Any:
        return super()._data() | {"shares": dict(self.shares)}

    @classmethod
    def _from_data(cls, data: Any) -> Self:
        return super()._from_data(data | {"shares": _ByCard(data["shares"])})


def outs(
    hands: Players[Holding],
    board: CardsLike,
    *,
    dead: CardsLike = "",
    game: GameLike = "holdem",
    threads: int | None = None,
    progress: Progress | None = None,
) -> Outs:
    """The first player's outs on the flop or the turn. The others may hold ranges."""
    rules = rules_of(game)
    if not rules.board_size:
        raise DealError(
            f"outs are cards of the board, and {rules.name} has no board", place=("game",)
        )
    names, holdings = seated(hands)
    if len(names) < 2:
        raise DealError("outs need at least two players", place=("hands",))
    seating = read_seating(dict(zip(names, holdings, strict=True)), board, dead, game, exact=True)
    _check(seating)
    runner = Runner(thread_count(threads), progress)
    plan = sorting_plan("card", seating.spot, seating.board, budget.get().seconds)
    if plan.seconds > budget.get().seconds:
        raise LimitError(
            "outs are exact, and these ranges are too wide for that; narrow them",
            place=("hands",),
        )
    standings = dict(_standings(seating.spot, runner.for_part(0, 2)))
    if not standings:
        raise no_deal(seating)
    wins = [id for id, (ahead, _) in standings.items() if _is_likely(ahead)]
    ties = [id for id, chances in standings.items() if id not in wins and _is_likely(sum(chances))]
    parts = exact_parts(plan.run(runner.for_part(1, 2)))
    runner.report(1)
    shares = {Card(id): parts[id].shares[0] for id in sorted(parts, reverse=True)}
    has_ranges = any(len(cards) < rules.held[0] for cards in seating.known)
    return Outs(
        seating.names,
        _as_cards(wins),
        _as_cards(ties),
        _ByCard(shares),
        len(standings),
        seating.holdings if has_ranges else (),
        bool(rules.low),
        seating.gone,
    )


def _check(seating: Seating) -> None:
    if len(seating.known[0]) < seating.spot.rules.held[0]:
        with located(printable(seating.names[0]), "hands", 0):
            raise DealError(
                "outs need exact cards for the first player, such as AsKd; for a range, ask for a "
                "breakdown by card"
            )
    if len(seating.board) not in _OUTS_BOARDS:
        with located("board", "board"):
            raise DealError(
                f"outs need a flop or a turn, of 3 or 4 cards, not {len(seating.board)}"
            )


def _standings(spot: Spot, runner: Runner) -> Iterator[tuple[int, tuple[float, float]]]:
    """For each card that can come, the chances that the first player is then ahead, and level."""
    (listed,) = spot.without_patterns()
    for number, id in enumerate(ids_of(spot.deck)):
        part = runner.for_part(number, spot.deck.bit_count())
        after = replace(listed.after(1 << id), undealt=spot.board_blanks - 1)
        totals = walk(after, part) if after.choice_count else no_totals()
        if weight := totals[WEIGHT, 0]:
            yield id, (totals[WINS, 0] / weight, totals[TIES, 0] / weight)


def _is_likely(chance: float) -> bool:
    return chance > 0.5 + 1e-12  # exactly a half, but for rounding, is not


def _as_cards(ids: list[int]) -> Cards:
    return cards_of(sum(1 << id for id in ids))
