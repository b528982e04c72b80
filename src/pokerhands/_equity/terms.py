"""A player's text as terms, each with a weight: `QQ+, AsKs:0.5, A*`."""

import math
import re
from typing import NamedTuple

from .._cards import CARD, RANKS, Card, Cards
from .._errors import DealError, LimitError, ParseError
from .._rules.rules import Rules
from .._text import counted, quoted

LONGEST_TEXT = 100_000
MOST_TERMS = 5_000
LIGHTEST, HEAVIEST = 1e-12, 1e12  # ten players' weights, multiplied and squared, fit a float

RANK = "(?:10|[2-9tjqka])"
_PART = re.compile(rf"{CARD.pattern}|{RANK}|\*", re.IGNORECASE | re.ASCII)
_GAP = r"""\s,;|()\[\]{}<>'"`‘’“”„«»\u200b\ufeff"""
_WORD = re.compile(rf"([{_GAP}.]*?)(\d*\.\d+%|[^{_GAP}.:]+|(?=:))(?::([^{_GAP}]*))?")
_COMMA = re.compile(r"[,;|\n]")
_SPACED_SIGN = re.compile(r"(?<!\s)\s*([-–:])\s*|(?<!\s)\s+([%+])")


class Term(NamedTuple):
    text: str
    weight: float


class Pattern(NamedTuple):
    """Exact cards, ranks of which any card will do, and a number of free cards."""

    cards: Cards
    ranks: tuple[int, ...] = ()
    stars: int = 0

    @property
    def size(self) -> int:
        return len(self.cards) + len(self.ranks) + self.stars


def split_terms(text: str, *, at_spaces: bool) -> list[Term]:
    """Commas separate terms, and spaces may, but neither does between single cards."""
    if len(text) > LONGEST_TEXT:
        raise LimitError(f"a range may have at most {LONGEST_TEXT:,} characters")
    words = list(_WORD.finditer(_SPACED_SIGN.sub(r"\1\2", text).rstrip(". \t\r\n,;|")))
    after_comma = [True, *(bool(_COMMA.search(word[1])) for word in words[1:]), True]
    single = [bool(_PART.fullmatch(word[2])) for word in words]

    def continues(at: int) -> bool:
        if at == 0 or words[at - 1][3] is not None:  # a weight ends its term
            return False
        singles = single[at - 1] and single[at]
        if after_comma[at]:  # "As, Kd" is one holding, but "As Kd, Qh Jc" is two
            return singles and after_comma[at - 1] and after_comma[at + 1]
        return singles or not at_spaces

    terms: list[Term] = []
    for at, word in enumerate(words):
        body = f"{terms.pop().text} {word[2]}" if continues(at) else word[2]
        terms.append(Term(body, 1.0 if word[3] is None else _weight(body, word[3])))
    if len(terms) > MOST_TERMS:
        raise LimitError(f"a range may have at most {MOST_TERMS:,} terms, not {len(terms):,}")
    return terms


def _weight(body: str, text: str) -> float:
    term = quoted(f"{body}:{text}")
    try:
        weight = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise ParseError(
            f"cannot read the weight in {term}; expected a number, as in AKs:0.5"
        ) from None
    if not math.isfinite(weight) or weight < 0:
        raise ParseError(f"the weight in {term} must be finite and not negative")
    if weight and not LIGHTEST <= weight <= HEAVIEST:
        raise LimitError(f"the weight in {term} must be 0, or from {LIGHTEST:g} to {HEAVIEST:g}")
    return weight


def rank_index(text: str) -> int:
    return RANKS.index("T" if text == "10" else text.upper())


def check_rank(rank: int, term: str, rules: Rules) -> None:
    if rank not in rules.high.ranks:
        raise DealError(
            f"{quoted(term)} names a {RANKS[rank]}, which the deck of {rules.name} lacks"
        )


def read_pattern(term: str, rules: Rules) -> Pattern | None:
    """Cards, bare ranks and stars; None for any other text."""
    if term.lower() == "random":
        return Pattern((), (), rules.held[0])
    parts = [part[0] for part in _PART.finditer(term)]
    if not parts or "".join(parts) != term.replace(" ", ""):
        return None
    cards = rules.read([Card(part) for part in parts if CARD.match(part)])
    ranks = tuple(rank_index(part) for part in parts if part != "*" and not CARD.match(part))
    for rank in ranks:
        check_rank(rank, term, rules)
    pattern = Pattern(cards, ranks, parts.count("*"))
    check_size(pattern.size, term, rules)
    return pattern


def check_size(size: int, term: str, rules: Rules) -> None:
    """In stud and draw games, the cards not written are dealt."""
    held = rules.held[0]
    if size == held or (size < held and not rules.has_board):
        return
    if size < held:
        hint = "; write * for each unknown card"
    else:
        hint = "; put commas only between holdings" if " " in term and size % held == 0 else ""
    raise DealError(
        f"{quoted(term)} has {counted(size, 'card')}, but {rules.a_player} holds {held}{hint}"
    )
