"""How values and amounts are written."""

from fractions import Fraction

from .._counting.report.layout import Math
from .._formula import Ratio

_MOST_DECIMALS = 18


def as_decimal(number: Fraction, decimals: int = 4) -> str:
    """The number as a decimal, with more places where that is needed to tell it from 0."""
    while number and not round(number * 10**decimals):
        decimals += 2
    whole, part = divmod(round(number * 10**decimals), 10**decimals)
    return f"{whole:,}.{part:0{decimals}}"


def as_fraction(number: Fraction) -> Math:
    above, below = map(str, number.as_integer_ratio())
    return Math([above if below == "1" else Ratio(above, below)])


def as_both(number: Fraction) -> Math:
    """The fraction and, unless it is whole, its decimal."""
    if number.denominator == 1:
        return as_fraction(number)
    return Math([*as_fraction(number), " = ", as_decimal(number)])


def as_amount(number: Fraction) -> str:
    if 10**_MOST_DECIMALS % number.denominator:
        return str(number)
    return as_decimal(number, _MOST_DECIMALS).rstrip("0").rstrip(".")
