"""A worked answer, and the pieces from which the working of any question is put together."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from .._counting.report.chance import chance_working
from .._counting.report.figures import is_long, rounded
from .._counting.report.layout import Block, Heading, Line, Math
from .._events.meaning.phrases import Phrase, as_clause, linked
from .._formula import Part, Ratio
from .experiment import Experiment
from .statements import Asks

Value = Fraction | int | bool


class Worked(NamedTuple):
    """The `working` is derived only if it is printed. `notes` come before it, and `remarks` after
    the answer."""

    asks: Asks
    value: Value
    reading: str
    working: Callable[[], list[Block]]
    remarks: Callable[[], list[Line]] = list
    notes: tuple[str, ...] = ()


def written(value: Fraction | int) -> list[Part]:
    """Exactly, unless that is too long to read."""
    sign, size = ["-"] if value < 0 else [], abs(Fraction(value))
    if is_long(size.denominator):
        return [*sign, *rounded(size)]
    if size.denominator == 1:
        return [*sign, f"{size.numerator:,}"]
    return [*sign, Ratio(str(size.numerator), str(size.denominator))]


def equals(value: Fraction | int) -> list[Part]:
    return [" ≈ " if is_long(value.denominator) else " = ", *written(value)]


def decimal(value: Fraction | float) -> str:
    if not value or not -0.001 < value < 0.001:
        return f"{float(value):,.4f}".rstrip("0").rstrip(".")
    return f"{float(value):.4g}"


def clause(*phrases: Phrase) -> str:
    return as_clause(linked("and", phrases), is_last=True).text


def worked_chance(experiment: Experiment, phrases: Sequence[Phrase]) -> list[Block]:
    """The working for the chance that all the phrases hold, leaving aside any condition."""
    in_turn = experiment.in_turn or experiment.deal.replace is False
    return chance_working(experiment.solution(*phrases), in_turn)


def worked_given(experiment: Experiment, phrases: Sequence[Phrase]) -> list[Block]:
    """The working for that chance, given the experiment's condition."""
    if not (condition := experiment.condition):
        return worked_chance(experiment, phrases)
    total = experiment.scope.space.total.value
    both = Fraction(experiment.solution(*phrases, condition).ways, total)
    given = Fraction(experiment.outcomes, total)
    quotient = ["(", *written(both), ")", " / ", "(", *written(given), ")"]
    return [
        Heading(f"The condition B: {clause(condition)}"),
        *worked_chance(experiment, [condition]),
        Heading(f"A and B: {clause(*phrases, condition)}"),
        *worked_chance(experiment, [*phrases, condition]),
        Line(["P(A given B) = P(A and B) / P(B): ", Math([*quotient, *equals(both / given)])]),
    ]


def reading(experiment: Experiment, question: str, *more: str, to_count: bool = False) -> str:
    """A whole exercise, which ends with the question. `more` are sentences before it."""
    condition = experiment.condition
    given = f", given that {clause(condition)}" if condition and not to_count else ""
    end = "." if question.startswith("Find") else "?"
    return " ".join([*experiment.sentences(to_count), *more, f"{question}{given}{end}"])
