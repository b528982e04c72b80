"""What a holding must make of a board, as plain values. Each prints as text with one meaning."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from .._cards import Cards

STREETS = {"flop": 3, "turn": 4, "river": 5}

Comparison: TypeAlias = Literal["or better", "or worse", "better than", "worse than"]


@dataclass(frozen=True)
class Has:
    label: str

    def __str__(self) -> str:
        return self.label


@dataclass(frozen=True)
class Compared:
    """By the strength of the high hand, with a made label or a whole holding."""

    hand: str | Cards
    comparison: Comparison

    def __str__(self) -> str:
        hand = self.hand if isinstance(self.hand, str) else "".join(map(str, self.hand))
        is_first = self.comparison.endswith("than")
        return f"{self.comparison} {hand}" if is_first else f"{hand} {self.comparison}"


@dataclass(frozen=True)
class Not:
    part: "Condition"

    def __str__(self) -> str:
        return f"not {_bracketed(self.part, Not, AllOf, AnyOf)}"


@dataclass(frozen=True)
class OnStreet:
    """On the first so many `cards` of the board."""

    part: "Condition"
    cards: int

    def __str__(self) -> str:
        street = next(name for name, cards in STREETS.items() if cards == self.cards)
        return f"{_bracketed(self.part, Not, OnStreet, AllOf, AnyOf)} on the {street}"


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Condition", ...]

    def __str__(self) -> str:
        # The article keeps "straight and flush draw" from seeming to be two draws.
        texts = (_bracketed(part, Not, AllOf, AnyOf) for part in self.parts)
        return " and ".join(f"a {text}" if _is_a_draw(text) else text for text in texts)


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Condition", ...]

    def __str__(self) -> str:
        return ", ".join(_bracketed(part, Not, AnyOf) for part in self.parts)


Condition: TypeAlias = Has | Compared | Not | OnStreet | AllOf | AnyOf


def on_street(condition: Condition, cards: int) -> Condition:
    """What the condition means on a board of so many cards, said so that it lasts as more come."""
    if not _names_a_street(condition):
        return OnStreet(condition, cards)
    match condition:
        case Not(part):
            return Not(on_street(part, cards))
        case AllOf(parts) | AnyOf(parts):
            return type(condition)(tuple(on_street(part, cards) for part in parts))
    return condition


def _names_a_street(condition: Condition) -> bool:
    match condition:
        case Not(part):
            return _names_a_street(part)
        case AllOf(parts) | AnyOf(parts):
            return any(map(_names_a_street, parts))
    return isinstance(condition, OnStreet)


def _bracketed(condition: Condition, *loose: type) -> str:
    return f"({condition})" if isinstance(condition, loose) else str(condition)


def _is_a_draw(text: str) -> bool:
    return " draw" in text and not text.startswith(("(", "a "))
