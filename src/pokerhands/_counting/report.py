"""What is said about counts, whatever the format."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor, log10
from typing import TYPE_CHECKING, NamedTuple

from .._cards import RANK_PLURALS, cards_of, spelled
from .._rules.category import Category
from .._text import counted
from .draw import Draw
from .layout import Bar, Block, Heading, Line, Math, Steps, Table
from .working import Case, Step

if TYPE_CHECKING:
    from .count import Count


NOTATION = Line([Math("C(n,k)"), " is the number of ways to choose k of n things, in any order."])


class Simulation(NamedTuple):
    samples: int
    seed: int
    observed: Sequence[int]

    def __str__(self) -> str:
        return f"{counted(self.samples, 'random hand')} (seed {self.seed})"


def working(count: Count, simulation: Simulation | None = None) -> list[Block]:
    blocks = [*setting(count._draw), *([NOTATION] if count.cases else []), *solution(count)]
    if simulation:
        (observed,) = simulation.observed
        share = percentage(Fraction(observed, simulation.samples))
        exact = percentage(count.probability)
        blocks.append(Line([f"Observed: {observed:,} of {simulation} = {share}; exact: {exact}"]))
    return blocks


def setting(draw: Draw) -> list[Block]:
    hands, held = f"Hands of {counted(draw.size, 'card')}", "with"
    if draw.board_size:
        size = draw.size - draw.board_size
        hands, held = f"Deals of {size} held cards and a board of {draw.board_size}", "holding"
    parts = [f"{hands} from {_deck(draw)}"]
    for words, cards in (
        (held, draw.held),
        ("on a board with", draw.board),
        ("without", draw.dead),
    ):
        if cards:
            parts.append(f"{words} {spelled(cards_of(cards))}")
    return [Line([f"{', '.join(parts)}: ", Math(f"{draw.total.text} = {draw.total.value:,}")])]


def _deck(draw: Draw) -> str:
    rules, notes = draw.rules, []
    if draw.ranking.lowest or not draw.has_real_cards:
        notes.append(f"{len(draw.ranking.ranks)} ranks in {counted(draw.suits, 'suit')}")
    if rules.jokers:
        notes.append(counted(rules.jokers, "wild joker"))
    if rules.wild_rank is not None:
        notes.append(f"{RANK_PLURALS[rules.wild_rank]} wild")
    if draw.ranking.aces_low:
        notes.append("aces low")
    return f"a deck of {draw.deck.bit_count()}" + (f" ({', '.join(notes)})" if notes else "")


def solution(count: Count) -> list[Block]:
    blocks: list[Block] = [Heading(count._title[0].upper() + count._title[1:])]
    out_of = f" of {count.total:,}"
    if len(count.cases) == 1:
        blocks += [_steps(count.cases[0]), Line(["Ways: ", equation(count), out_of])]
    else:
        for number, case in enumerate(count.cases, 1):
            subtotal = _equals(_product(case), case.ways)
            blocks += [Line([f"Case {number}: {case.label}"]), _steps(case)]
            blocks.append(Line([f"Ways in case {number}: ", subtotal]))
        blocks.append(Line(["Ways in all: " if count.cases else "Ways: ", equation(count), out_of]))
    fraction = f"{count.ways:,}/{count.total:,}"
    if count.probability.denominator != count.total:
        fraction += f" = {count.probability}"
    chance = f" = {percentage(count.probability)}, odds {odds(count.probability)}"
    if count.probability in (0, 1):
        chance = f", so it {'always' if count.ways else 'never'} happens"
    return [*blocks, Line(["Probability: ", Math(fraction), chance])]


def equation(count: Count) -> Math:
    if len(count.cases) == 1:
        return _equals(_product(count.cases[0]), count.ways)
    return _equals(" + ".join(f"{case.ways:,}" for case in count.cases), count.ways)


def _steps(case: Case) -> Steps:
    return Steps([(step.label, _equals(step.formula, step.ways)) for step in case.steps])


def _product(case: Case) -> str:
    def factor(step: Step) -> str:
        is_sum = len(case.steps) > 1 and re.search("[+-]", step.formula)
        return f"({step.formula})" if is_sum else step.formula

    return " * ".join(map(factor, case.steps))


def _equals(formula: str, value: int) -> Math:
    return Math(f"{value:,}" if formula in ("", str(value)) else f"{formula} = {value:,}")


def distribution(
    table: Mapping[Category, Count], simulation: Simulation | None = None
) -> list[Block]:
    counts = list(table.values())
    most = max(count.ways for count in counts)
    columns: dict[str, list[str | Bar]] = {
        "category": [str(category) for category in table],
        "ways": [f"{count.ways:,}" for count in counts],
        "probability": [percentage(count.probability) for count in counts],
    }
    blocks = setting(counts[0]._draw)
    if simulation:
        shares = (Fraction(times, simulation.samples) for times in simulation.observed)
        columns["observed"] = [percentage(share) for share in shares]
        blocks.append(Line([f"Observed in {simulation}"]))
    columns["odds"] = [odds(count.probability) for count in counts]
    columns[""] = [Bar(count.ways / most) for count in counts]
    rows = list(zip(*columns.values(), strict=True))
    rows.append(("total", f"{counts[0].total:,}", *[""] * (len(columns) - 2)))
    return [*blocks, Table(list(columns), rows, f"<{'>' * (len(columns) - 2)}<")]


def records(counts: Sequence[Count], simulation: Simulation | None) -> Iterator[Sequence[object]]:
    """Rows for a spreadsheet. There is no fraction, which a spreadsheet would read as a date."""
    yield "event", "ways", "total", "probability", *(["samples", "observed"] if simulation else [])
    for row, count in enumerate(counts):
        observed = [simulation.samples, simulation.observed[row]] if simulation else []
        yield count._title, count.ways, count.total, float(count.probability), *observed


def step_records(counts: Sequence[Count]) -> Iterator[Sequence[object]]:
    yield "event", "case", "step", "formula", "ways"
    for count in counts:
        for case in count.cases:
            for step in case.steps:
                # Without its brackets, a spreadsheet would take "10 - 1" for a date.
                formula = re.sub(r"^\d+ - \d+$", r"(\g<0>)", step.formula)
                yield count._title, case.label, step.label, formula, step.ways


def percentage(probability: Fraction) -> str:
    """With enough digits that only the impossible shows as 0 and only the certain as 100."""
    margin = min(probability, 1 - probability)
    if not margin:
        return f"{100 * probability}%"
    decimals = max(4, -floor(log10(margin)))
    whole, part = divmod(round(100 * probability * 10**decimals), 10**decimals)
    return f"{whole}.{part:0{decimals}}%"


def odds(probability: Fraction) -> str:
    if probability in (0, 1):
        return "certain" if probability else "impossible"
    against = 1 / probability - 1
    ratio, side = (against, "against") if against >= 1 else (1 / against, "in favour")
    digits = f"{float(ratio):,.{3 if ratio < 1.01 else 2}f}".rstrip("0").rstrip(".")
    return f"{digits} to 1 {side}"
