"""A probability, worked out in fractions."""

from collections.abc import Sequence
from functools import reduce
from operator import add
from typing import NamedTuple

from ...._formula import Chance, as_chance, long_sum, number

MOST_SHOWN_TERMS = 13


class Reasoning(NamedTuple):
    """`method` is a sentence or two. The `steps` are labelled parts of the `total`."""

    method: str
    steps: Sequence[tuple[str, Chance]]
    total: Chance

    def as_complement(self) -> "Reasoning":
        """The reasoning for the opposite event, which takes this chance from 1."""
        method = f"Find the chance that it does not happen, and take that from 1. {self.method}"
        return Reasoning(method, self.steps, as_chance(number(1)) - self.total)


def added_up(method: str, terms: Sequence[tuple[str, Chance]]) -> Reasoning:
    chances = [chance for _, chance in terms]
    if len(terms) <= MOST_SHOWN_TERMS:
        return Reasoning(method, terms, reduce(add, chances))
    method += f" The sum has {len(terms)} terms; these are the first two and the last."
    return Reasoning(method, [*terms[:2], terms[-1]], long_sum(chances))
