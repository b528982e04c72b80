"""Formulas, which carry their values and stay trees until they are printed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import comb
from operator import mul
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_LONGEST_RUN = 6  # of factors that are all printed
_WRITTEN_SYMBOL = re.compile(r"C\((?P<n>\d+),(?P<k>\d+)\)|\^(?P<power>\d+)|\d+| \S |.")


class Binomial(NamedTuple):
    n: int | str
    k: int | str


class Ratio(NamedTuple):
    above: str
    below: str


class Exponent(NamedTuple):
    power: int


Symbol: TypeAlias = str | Binomial | Ratio | Exponent
"""Text is a number, a bracket, or a sign with its spaces."""


_Value = TypeVar("_Value", int, Fraction)


@dataclass(frozen=True)
class Arithmetic(Generic[_Value]):
    """The operators build the tree and the value together, so the two cannot disagree."""

    parts: "tuple[Part, ...]"
    value: _Value
    binding: int = _ATOM

    def __add__(self, other: Self | int) -> Self:
        term: Self = self._operand(other)
        return type(self)((*self._in(_SUM), " + ", term), self.value + term.value, _SUM)

    def __sub__(self, other: Self | int) -> Self:
        term: Self = self._operand(other)
        parts = *self._in(_SUM), " - ", *term._in(_PRODUCT)
        return type(self)(parts, self.value - term.value, _SUM)

    def __mul__(self, other: Self | int) -> Self:
        factor: Self = self._operand(other)
        if factor.is_one:
            return self
        if self.is_one:
            return factor
        parts = *self._in(_PRODUCT), " * ", *factor._in(_PRODUCT)
        return type(self)(parts, self.value * factor.value, _PRODUCT)

    def __pow__(self, power: int) -> Self:
        if power == 1 or self.is_one:
            return self
        return type(self)((*self._in(_ATOM), Exponent(power)), self.value**power, _POWER)

    @property
    def is_one(self) -> bool:
        """Whether it is written as a bare 1, which no product shows."""
        return self.parts == ("1",)

    def _operand(self, other: Self | int) -> Self:
        if isinstance(other, int):
            return type(self)((str(other),), type(self.value)(other))
        return other

    def _in(self, binding: int) -> "tuple[Part, ...]":
        """As an operand. A chain of one operator stays flat, so a long sum is not a deep tree."""
        if self.binding == binding:
            return self.parts
        return (self,) if self.binding > binding else ("(", self, ")")

    def __str__(self) -> str:
        return PLAIN.write([self])


class Formula(Arithmetic[int]):
    """A number of ways."""


class Chance(Arithmetic[Fraction]):
    """A probability."""


Part: TypeAlias = Arithmetic[Any] | Symbol


def number(value: int) -> Formula:
    return Formula((str(value),), value)


def choose(n: int, k: int) -> Formula:
    """Taking all or none is no choice, and is written 1."""
    return number(1) if k in (0, n) else Formula((Binomial(n, k),), comb(n, k))


def product(factors: Iterable[Formula]) -> Formula:
    return reduce(mul, factors, number(1))


def ratio(above: int, below: int) -> Chance:
    """Written just so, and not in lowest terms. It takes brackets under a power."""
    return Chance((Ratio(str(above), str(below)),), Fraction(above, below), _POWER)


def lowest_terms(value: Fraction) -> Chance:
    if value.denominator == 1:
        return as_chance(number(value.numerator))
    return ratio(value.numerator, value.denominator)


def as_chance(formula: Formula) -> Chance:
    return Chance(formula.parts, Fraction(formula.value), formula.binding)


def long_sum(terms: Sequence[Chance]) -> Chance:
    """A sum that is written with dots for all but its first two terms and its last."""
    parts = terms[0], " + ", terms[1], " + ", "…", " + ", terms[-1]
    return Chance(parts, sum((term.value for term in terms), Fraction()), _SUM)


def shortened(parts: Iterable[Part]) -> list[Symbol]:
    """With dots for the middle of each long run of falling factors, as in 52 * 51 * … * 1."""
    written, kept = list(symbols(parts)), list[Symbol]()
    start = 0
    while start < len(written):
        end = start
        while _falls_by_one(written[end : end + 4]):
            end += 2  # past the sign, to the next factor
        run = written[start : end + 1]
        if len(run[::2]) > _LONGEST_RUN:
            run = [*run[:4], "…", *run[-2:]]
        kept += run
        start = end + 1
    return kept


def _falls_by_one(written: list[Symbol]) -> bool:
    """Whether these start with two factors, and each number in the second is one less."""
    match written:
        case [_, _, _, Exponent()]:
            return False
        case [str(first), " * ", str(second), *_] if first.isdecimal():
            return second == str(int(first) - 1)
        case [Ratio() as one, " * ", Ratio() as other, *_]:
            return all(int(a) - 1 == int(b) for a, b in zip(one, other, strict=True))
    return False


def read_formula(text: str, value: int) -> Formula:
    """The formula that prints as `text`."""
    parts: list[Symbol] = []
    depth, binding = 0, _ATOM
    for found in _WRITTEN_SYMBOL.finditer(text):
        symbol: Symbol = found[0]
        if found["n"]:
            symbol = Binomial(int(found["n"]), int(found["k"]))
        elif found["power"]:
            symbol = Exponent(int(found["power"]))
        elif symbol == "(":
            depth += 1
        elif symbol == ")":
            depth -= 1
        parts.append(symbol)
        if depth == 0:
            binding = min(binding, _binding_of(symbol))
    return Formula(tuple(parts), value, binding)


def _binding_of(symbol: Symbol) -> int:
    if isinstance(symbol, Exponent):
        return _POWER
    if symbol in (" + ", " - "):
        return _SUM
    return _PRODUCT if symbol == " * " else _ATOM


def symbols(parts: Iterable[Part]) -> Iterator[Symbol]:
    for part in parts:
        if isinstance(part, Arithmetic):
            yield from symbols(part.parts)
        else:
            yield part


class Notation(NamedTuple):
    """How each symbol is printed."""

    text: Callable[[str], str] = str
    binomial: str = "C({},{})"
    ratio: str = "{}/{}"
    exponent: str = "^{}"

    def write(self, parts: Iterable[Part]) -> str:
        return "".join([self._written(symbol) for symbol in symbols(parts)])

    def _written(self, symbol: Symbol) -> str:
        if isinstance(symbol, str):
            return self.text(symbol)
        if isinstance(symbol, Ratio):
            return self.ratio.format(*map(self.text, symbol))
        return (self.binomial if isinstance(symbol, Binomial) else self.exponent).format(*symbol)


PLAIN = Notation()
