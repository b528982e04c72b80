"""The working behind a count: formulas that carry their values, steps and cases."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from math import comb, prod

_SUM, _PRODUCT, _POWER, _ATOM = range(4)


@dataclass(frozen=True)
class Formula:
    """Arithmetic on formulas builds the text and the value together, so they cannot disagree."""

    text: str
    value: int
    binding: int = _ATOM

    def __add__(self, other: "Formula | int") -> "Formula":
        return self._join(" + ", operator.add, other, _SUM)

    def __sub__(self, other: "Formula | int") -> "Formula":
        return self._join(" - ", operator.sub, other, _SUM)

    def __mul__(self, other: "Formula | int") -> "Formula":
        return self._join(" * ", operator.mul, other, _PRODUCT)

    def __pow__(self, exponent: int) -> "Formula":
        return self if exponent == 1 else self._join("^", operator.pow, exponent, _POWER)

    def _join(
        self, sign: str, operation: Callable[[int, int], int], other: "Formula | int", binding: int
    ) -> "Formula":
        right = other if isinstance(other, Formula) else number(other)
        right_binding = binding + (operation is operator.sub)
        text = self._bracketed(binding) + sign + right._bracketed(right_binding)
        return Formula(text, operation(self.value, right.value), binding)

    def _bracketed(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def number(value: int) -> Formula:
    return Formula(str(value), value)


def choose(n: int, k: int) -> Formula:
    return Formula(f"C({n},{k})", comb(n, k))


@dataclass(frozen=True)
class Step:
    """One choice in building a hand, and the number of `ways` to make it."""

    label: str
    formula: str
    ways: int


@dataclass(frozen=True)
class Case:
    """Hands that are built by the same steps. `ways` is the product of theirs."""

    label: str
    steps: tuple[Step, ...]
    ways: int


def step(label: str, formula: Formula) -> Step:
    return Step(label, formula.text, formula.value)


def case(label: str, *steps: Step) -> Case:
    return Case(label, steps, prod(step.ways for step in steps))
