"""Second meanings that show only in the tree of range text, or by reading it the other way too.

Text is read after all if both meanings hold the same combos, or if the rest shows which is meant:
every term has a weight, or another weight is plainly a percentage. A leading percentage is a label
if the rest has that share of the combos, by count or by weight. One with no decimals also needs
three terms after it that hold `AA`.
"""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TypeAlias

import numpy as np

from ..._notation import CARD
from ..._text import abridged, quoted
from ..holdings import Indices, universe_of
from ..nodes import Either, Listed, Node, listing, overlap, settled
from .meaning import Meaning
from .omaha import two_meanings_of
from .plain import read_band, singles
from .refusals import two_meanings
from .shorthand import is_whole
from .tokens import Dialect
from .tree import Bracket, Clause, Word, brackets_in, clauses_in, unweighted_in, words_in
from .two_cards import with_higher_connectors

_Doubts: TypeAlias = Iterator[tuple[Word | Clause, str, str]]
"""Each is a part of the text, and how to write its two meanings."""


def check_tree(tree: Bracket, meaning: Meaning) -> None:
    for check in _CHECKS[meaning.dialect]:
        for part, first, second in check(tree, meaning):
            raise two_meanings(meaning.text, part.start, part.end, first, second)


def has_label(tree: Bracket, meaning: Meaning) -> bool:
    """Whether the text starts as some exports do, with the share of all combos that the rest has.
    A combo may count whole, or by its weight."""
    if meaning.dialect is not Dialect.TWO_CARDS or len(tree.clauses) < 2:
        return False
    label, *rest = tree.clauses
    band = read_band(label.bare_text)
    if not band or label.bare_text.count("%") > 1:
        return False
    universe = universe_of(meaning.rules)
    indices, weights = listing(universe, meaning.node(rest))
    sizes = len(indices), weights.clip(max=1).sum()
    miss = min(abs(Fraction(size) / len(universe) - band.more) for size in sizes)
    decimals = len(re.sub(r"^\d*[.,]?| ?%", "", label.bare_text))
    is_rounded = miss <= Fraction(1, 200 * 10**decimals)
    has_aces = universe.index_of_name("AsAh") in indices
    if is_rounded and (decimals or (len(rest) > 2 and has_aces)):  # 1%, AK fits by chance
        return True
    adds_hands = np.setdiff1d(_held(meaning, [label]), indices).size
    if adds_hands and (is_rounded or miss <= band.more / 10):
        without, adding = "the rest alone if it is their label", f"{label.bare_text}:1 to add hands"
        raise two_meanings(meaning.text, label.start, label.end, without, adding)
    return False


def _held(meaning: Meaning, clauses: list[Clause]) -> Indices:
    return listing(universe_of(meaning.rules), meaning.node(clauses)).indices


def _unweighted(clause: Clause, text: str) -> str:
    """The clause as it was written, without its weight."""

    def written(part: Word | Bracket) -> str:
        if isinstance(part, Bracket) and part.clauses:
            return f"({text[part.clauses[0].start : part.clauses[-1].end]})"
        return text[part.start : part.end]

    steps = (s.sign if "$" in s.sign else s.sign + written(s.operand) for s in clause.steps)
    return abridged(written(clause.first) + "".join(steps))


def _small_percentages(tree: Bracket, meaning: Meaning) -> _Doubts:
    """AKs@0.5, where no larger percentage shows the scale."""
    in_percent = [(c, c.weight) for c in clauses_in(tree) if c.weight and c.weight.is_percent]
    if all(weight.value <= 0.01 for _, weight in in_percent):
        for clause, (_, number, value, _) in in_percent:
            if 0 < value < 0.01 and "%" not in number:
                term, number = _unweighted(clause, meaning.text), number.replace(",", ".")
                yield clause, f"{term}:{number} for a part of 1", f"{term}@{number}% for a percent"


def _heavy_beside_bare(tree: Bracket, meaning: Meaning) -> _Doubts:
    """AA, QQ:50: a weight above 1 beside a term with none."""
    for bracket in brackets_in(tree):
        if not (bare := next(unweighted_in(bracket), None)):
            continue
        for heavy in clauses_in(bracket):
            if heavy.weight and (times := heavy.weight.value) > 1:
                term, other = _unweighted(heavy, meaning.text), _unweighted(bare, meaning.text)
                ratio = f"{other}:1, {term}:{times} for {times:g} times the weight"
                yield heavy, f"{other}, {term}:{times / 100:g} for {times:g}%", ratio


def _connectors(tree: Bracket, meaning: Meaning) -> _Doubts:
    """76s+, unless the range holds the same combos with the higher connectors as without."""
    words = [word for word in words_in(tree) if word.text.endswith("+")]
    runs = {word.text: run for word in words if (run := with_higher_connectors(word.text))}
    if not runs:
        return
    other = Meaning(meaning.text, meaning.rules, instead=runs)
    differing = np.setxor1d(_held(meaning, tree.clauses), _held(other, tree.clauses))
    for word in words:
        if word.text in runs and np.isin(_held(other, [Clause.of(word)]), differing).any():
            alone = f"{word.text.rstrip('+ ')} for that hand alone"
            yield word, alone, f"{runs[word.text]} for the higher connectors too"


def _idle_exclusions(tree: Bracket, meaning: Meaning) -> _Doubts:
    """22+, AK !AA: a ! that takes nothing from its own term, but would from those before."""
    universe, text = universe_of(meaning.rules), meaning.text
    for clauses, *_ in brackets_in(tree) if "!" in text else ():
        before: Node = Listed.of({})
        counted = 0
        for at, clause in enumerate(clauses[1:], 1):
            for number, (sign, _, operand) in enumerate(clause.steps):
                own = clause._replace(steps=clause.steps[:number], weight=None)
                taken = meaning.node([Clause.of(operand)])
                if sign != "!" or overlap(universe, meaning.node([own]), taken):
                    continue
                before = settled(universe, Either([before, meaning.node(clauses[counted:at])]))
                counted = at
                if overlap(universe, before, taken):
                    terms = abridged(text[clauses[0].start : clause.start]) + _unweighted(own, text)
                    everywhere = f"({terms})!{_unweighted(Clause.of(operand), text)}"
                    yield clause, f"{everywhere} for every term", f"{terms} for no change"


def _omaha_terms(tree: Bracket, meaning: Meaning) -> _Doubts:
    """AKs, AAr, A9+ and the like; A,K,Q,J; and AA KK."""
    held = meaning.rules.held[0]
    holding = re.compile(f"(?:{CARD.pattern}){{{held}}}", CARD.flags)
    for word in words_in(tree):
        parts = word.text.split()
        if holding.fullmatch("".join(parts)):
            continue
        if found := two_meanings_of(word.text, held):
            yield word, *found
        if len(parts) > 1 and all(re.fullmatch("(?i)[2-9tjqka]{2}", part) for part in parts):
            yield word, f"{''.join(parts)} for one term", f"{', '.join(parts)} for any one of them"
        if word.spans_commas and len(set(parts)) == len(parts):
            each = ", ".join(f"{part}*" for part in parts)
            yield word, f"{word.text} for one holding", f"{each} for any one of them"


def _weight_or_best_hands(tree: Bracket, meaning: Meaning) -> _Doubts:
    """AA**:50%, where every held card is written."""
    for clause in clauses_in(tree):
        for sign, _, part in clause.steps[:1] if not clause.weight else ():
            if sign == ":" and isinstance(part, Word) and re.fullmatch(r"[\d.]+ ?%", part.text):
                alone = Clause.of(clause.first)
                words = words_in(Bracket([alone], "", alone.start, alone.end))
                if all(is_whole(word.text, meaning.rules.held[0]) for word in words):
                    term = _unweighted(alone, meaning.text)
                    among = f"{term}:({part.text}) for those among the best hands"
                    yield clause, f"{term}@{part.text} for a weight", among


def _slips_among_cards(tree: Bracket, meaning: Meaning) -> _Doubts:
    """As 2d 3a, whose last word may be a card with a wrong suit. In Omaha, ranks often stand
    together beside cards, so only one in the wrong letter case is in doubt."""
    is_omaha = meaning.dialect is Dialect.OMAHA
    words = list(words_in(tree)) if not is_omaha or re.search("[tjqka]", meaning.text) else []
    has_loose_cards = any(word.spans_commas or CARD.fullmatch(word.text) for word in words)
    for word in words:
        is_loose = has_loose_cards and len(word.text) == 2
        parts = re.sub(r"[][(){}<>]", " ", word.text).split()
        for part in parts if is_loose or CARD.search(word.text) else ():
            ranks = CARD.sub("*", part)
            is_a_word = (is_loose or len(parts) > 1) and len(singles(part)) > 1 and ranks.strip("*")
            if re.search("[2-9TJQKA][tjqka]", ranks) or (is_a_word and not is_omaha):
                apart = f"{' '.join(singles(''.join(parts)))} for ranks of any suit"
                yield word, apart, f"a suit (c, d, h, s) in {quoted(part)} for a card"


_Check: TypeAlias = Callable[[Bracket, Meaning], _Doubts]
_OF_WEIGHTS: list[_Check] = [_small_percentages, _heavy_beside_bare]
_OF_OMAHA: list[_Check] = [_omaha_terms, _slips_among_cards, _weight_or_best_hands]
_CHECKS: dict[Dialect, list[_Check]] = {
    Dialect.TWO_CARDS: [*_OF_WEIGHTS, _connectors, _idle_exclusions],
    Dialect.OMAHA: [*_OF_OMAHA, *_OF_WEIGHTS, _idle_exclusions],
    Dialect.NO_BOARD: [_slips_among_cards, *_OF_WEIGHTS],
}
