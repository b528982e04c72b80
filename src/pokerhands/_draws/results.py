"""What `holds` and `payback` return, and what is said about it, whatever the format."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count
from math import comb
from typing import Any

from .._cards import Cards, spelled
from .._counting.report.figures import percentage
from .._counting.report.layout import Bar, Block, Heading, Line, Math, Table, as_markdown, as_text
from .._counting.report.setting import equals
from .._formula import Ratio, Symbol, choose
from .._pickles import Stored, reduced
from .._text import counted
from .numbers import as_amount, as_both, as_decimal, as_fraction
from .setting import Setting


@dataclass(frozen=True)
class Hold(Stored):
    """One way to play a hand. Of the `total` draws, so many `ways` get each line; `value` is the
    expected pay."""

    keep: Cards
    discard: Cards
    value: Fraction
    ways: Mapping[str, int] = field(hash=False)
    total: int
    _setting: Setting = field(repr=False, compare=False)

    def __str__(self) -> str:
        return as_text(working(self))

    def _repr_markdown_(self) -> str:
        return as_markdown(working(self))


class Holds(tuple[Hold, ...]):
    """A tuple that shows as a table."""

    def __str__(self) -> str:
        return as_text(choices(self))

    def _repr_markdown_(self) -> str:
        return as_markdown(choices(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return reduced(self, tuple(self))

    @classmethod
    def _from_data(cls, holds: tuple[Hold, ...]) -> "Holds":
        return cls(holds)


@dataclass(frozen=True)
class Payback(Stored):
    """The expected pay of one hand, its variance, and each line's chance."""

    value: Fraction
    variance: Fraction
    chances: Mapping[str, Fraction] = field(hash=False)
    _setting: Setting = field(repr=False, compare=False)

    def __str__(self) -> str:
        return as_text(returns(self))

    def _repr_markdown_(self) -> str:
        return as_markdown(returns(self))


def choices(holds: Sequence[Hold], shown: int | None = None) -> list[Block]:
    best = holds[0]
    rows: list[list[str | Bar]] = [
        [
            spelled(hold.keep) or "nothing",
            *figures(hold, best),
            Bar(best.value and hold.value / best.value),
        ]
        for hold in holds[:shown]
    ]
    return [
        Line([f"{_advice(best)}: worth ", as_both(best.value)]),
        Table(["keep", "draw", "value", "cost", ""], rows, "<>>><"),
        *_notes(best._setting),
    ]


def figures(hold: Hold, best: Hold) -> list[str]:
    """How many cards it draws, its value, and what it costs."""
    cost = "" if hold is best else as_decimal(best.value - hold.value)
    return [str(len(hold.discard)), as_decimal(hold.value), cost]


def working(hold: Hold, names: Iterable[str] | None = None) -> list[Block]:
    """`names` are other words for the lines."""
    usual, amounts = zip(*hold._setting[1], strict=True)
    lines = zip(names or usual, amounts, hold.ways.values(), strict=True)
    rows = [
        [name, f"{ways:,}", as_amount(amount), as_amount(ways * amount)]
        for name, amount, ways in lines
        if ways
    ]
    if losses := hold.total - sum(hold.ways.values()):
        rows.append(["nothing", f"{losses:,}", "0", "0"])
    paid = as_amount(hold.value * hold.total)
    rows.append(["total", f"{hold.total:,}", "", paid])
    blocks: list[Block] = [Heading(_advice(hold))]
    if drawn := len(hold.discard):
        left = next(cards for cards in count(drawn) if comb(cards, drawn) == hold.total)
        words = f"Draws of {counted(drawn, 'card')} from the {left} left: "
        blocks.append(Line([words, equals(choose(left, drawn))]))
    blocks.append(Table(["line", "ways", "pays", "ways × pays"], rows, "<>>>"))
    ratio = Ratio(f"({paid})" if "/" in paid else paid, f"{hold.total:,}")
    steps: list[Symbol] = [] if hold.value.denominator == hold.total else [ratio, " = "]
    return [
        *blocks,
        Line(["Value, the total paid over the draws: ", Math([*steps, *as_both(hold.value)])]),
    ]


def returns(payback: Payback) -> list[Block]:
    lines = zip(payback._setting[1], payback.chances.values(), strict=True)
    parts = [(name, amount, chance) for (name, amount), chance in lines]
    parts.append(("nothing", Fraction(), 1 - sum(payback.chances.values(), Fraction())))
    rows = [
        [
            name,
            as_amount(amount),
            percentage(chance),
            as_decimal(1 / chance, 1) if chance else "never",
            f"{as_decimal(100 * amount * chance)}%",
        ]
        for name, amount, chance in parts
    ]
    return [
        *_notes(payback._setting),
        Table(["line", "pays", "chance", "one in", "return"], rows, "<>>>>"),
        Line(
            [
                f"Return with the best play: {as_decimal(100 * payback.value)}% = ",
                as_fraction(payback.value),
            ]
        ),
        Line([f"Variance: {as_decimal(payback.variance)}"]),
    ]


def _notes(setting: Setting) -> list[Block]:
    return [Line([" ".join(setting[0])])]


def _advice(hold: Hold) -> str:
    if not hold.discard:
        return f"Keep all of {spelled(hold.keep)}"
    return f"Keep {spelled(hold.keep) or 'nothing'} and throw {spelled(hold.discard)}"
