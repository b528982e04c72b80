"""A grammar: rules, each a pattern of words beside the function that makes its value.

    red/black             one of these words; a sign that the notation uses is quoted, as in '('
    a b | c, [a], {a}     either; optional; any number of times. Round brackets group.
    <kind>                a symbol, whose value goes to the function's argument `kind`
    <other:kind>          the same, to the argument `other`
    <*kind>               the same, as the next positional argument
    DRAWN                 a symbol in capitals, which has no value
    =plural               matches nothing, and passes `plural=True`
    ^                     matches nothing, and makes this reading less likely than others

A function returns the value, a list of values if the words have several meanings, or None if they
do not fit after all. For a symbol in capitals it returns what the words say about the whole text,
as a tuple, and that goes straight to the parse. No rule may start with its own symbol.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .tokens import Token


class Words(NamedTuple):
    words: frozenset[str]


class Symbol(NamedTuple):
    name: str
    argument: str


class Row(NamedTuple):
    parts: tuple["Pattern", ...]


class Choice(NamedTuple):
    options: tuple["Pattern", ...]


class Repeat(NamedTuple):
    part: "Pattern"


class Flag(NamedTuple):
    argument: str


class Unlikely:
    pass


Pattern: TypeAlias = Words | Symbol | Row | Choice | Repeat | Flag | Unlikely
Action = TypeVar("Action", bound=Callable[..., Any])

POSITIONAL = "*"
_EMPTY = ""  # among the words that may start a pattern, if it can match nothing
_NOTATION = re.compile(r"""'\S'|<[\w:*]+>|[][(){}|]|[^][(){}|\s]+""")


class Rule(NamedTuple):
    pattern: Pattern
    action: Callable[..., Any]


class Grammar:
    """It has all the rules of its `base`, and may add to any symbol."""

    def __init__(self, base: "Grammar | None" = None) -> None:
        self._rules: dict[str, list[Rule]] = {}
        self.word_classes: dict[str, Callable[[Token], Any]] = {}
        self.vocabulary: set[str] = set()
        self._starts: dict[str, list[frozenset[str]]] = {}
        self._all_starts: dict[str, set[str]] = {}
        self._fitting: dict[tuple[str, frozenset[str]], list[Rule]] = {}
        self._options: dict[tuple[int, frozenset[str]], list[Pattern]] = {}
        if base:
            self._rules = {symbol: list(rules) for symbol, rules in base._rules.items()}
            self.word_classes |= base.word_classes
            self.vocabulary |= base.vocabulary

    def rule(self, symbol: str, *patterns: str) -> Callable[[Action], Action]:
        def add(action: Action) -> Action:
            for text in patterns:
                pattern = self._choice(deque(_NOTATION.findall(text)))
                self._rules.setdefault(symbol, []).append(Rule(pattern, action))
            return action

        return add

    def phrases(self, **patterns: str) -> None:
        """Symbols in capitals, for wordings that mean the same."""
        for symbol, pattern in patterns.items():
            self.rule(symbol, pattern)(tuple)

    def same(self, symbol: str, *patterns: str) -> None:
        """Rules whose value is that of the one symbol in them."""
        self.rule(symbol, *patterns)(lambda **only: only.popitem()[1])

    def values(self, symbol: str, table: dict[str, Any]) -> None:
        """Rules whose patterns have a fixed value."""
        for pattern, value in table.items():
            self.rule(symbol, pattern)(lambda value=value: value)

    def forget(self, symbol: str) -> None:
        """Drop a symbol's rules, so that it can have others than it has in the base."""
        del self._rules[symbol]

    def word_class(self, symbol: str) -> Callable[[Action], Action]:
        """A symbol for any one token of which the function gives a value."""

        def add(action: Action) -> Action:
            self.word_classes[symbol] = action
            return action

        return add

    def rules_of(self, symbol: str) -> list[Rule]:
        return self._rules[symbol]

    def fitting(self, symbol: str, keys: frozenset[str]) -> list[Rule]:
        """The symbol's rules that can start at a token with these keys: its word, if that is in
        the vocabulary, and its classes in angle brackets."""
        if (symbol, keys) not in self._fitting:
            rules = zip(self._rules[symbol], self._starts_of_rules(symbol), strict=True)
            found = [rule for rule, starts in rules if _EMPTY in starts or starts & keys]
            self._fitting[symbol, keys] = found
        return self._fitting[symbol, keys]

    def fitting_options(self, choice: Choice, keys: frozenset[str]) -> list[Pattern]:
        """The options of a choice that can start at a token with these keys."""
        if (found := self._options.get((id(choice), keys))) is None:
            starts = keys | {_EMPTY}
            found = [option for option in choice.options if self._first(option) & starts]
            self._options[id(choice), keys] = found
        return found

    def _starts_of_rules(self, symbol: str) -> list[frozenset[str]]:
        if symbol not in self._starts:
            rules = self._rules[symbol]
            self._starts[symbol] = [frozenset(self._first(rule.pattern)) for rule in rules]
        return self._starts[symbol]

    def _starts_of_symbol(self, symbol: str) -> set[str]:
        if symbol not in self._all_starts:
            self._all_starts[symbol] = set().union(*self._starts_of_rules(symbol))
        return self._all_starts[symbol]

    def _first(self, pattern: Pattern) -> set[str]:
        match pattern:
            case Words(words):
                return set(words)
            case Symbol(name) if name in self.word_classes:
                return {f"<{name}>"}
            case Symbol(name):
                return self._starts_of_symbol(name)
            case Choice(options):
                return set().union(*map(self._first, options))
            case Repeat(part):
                return self._first(part) | {_EMPTY}
            case Row(parts):
                found = {_EMPTY}
                for part in parts:
                    if _EMPTY in found:
                        found = found - {_EMPTY} | self._first(part)
                return found
        return {_EMPTY}

    def _choice(self, signs: deque[str]) -> Pattern:
        """Reads up to a closing bracket, and takes that too."""
        options = [self._row(signs)]
        while signs and signs.popleft() == "|":
            options.append(self._row(signs))
        return Choice(tuple(options)) if options[1:] else options[0]

    def _row(self, signs: deque[str]) -> Pattern:
        parts = tuple(self._parts(signs))
        return parts[0] if len(parts) == 1 else Row(parts)

    def _parts(self, signs: deque[str]) -> Iterator[Pattern]:
        while signs and signs[0] not in ("|", ")", "]", "}"):
            sign = signs.popleft()
            if sign == "(":
                yield self._choice(signs)
            elif sign == "[":
                yield Choice((self._choice(signs), Row(())))
            elif sign == "{":
                yield Repeat(self._choice(signs))
            else:
                yield self._single(sign)

    def _single(self, sign: str) -> Pattern:
        if sign == "^":
            return Unlikely()
        if sign.startswith("="):
            return Flag(sign[1:])
        if sign.startswith("<*"):
            return Symbol(sign[2:-1], POSITIONAL)
        if sign.startswith("<"):
            argument, _, name = sign[1:-1].partition(":")
            return Symbol(name or argument, argument)
        if sign.isupper():
            return Symbol(sign, "")
        words = {sign[1]} if sign.startswith("'") else set(sign.split("/"))
        self.vocabulary |= words
        return Words(frozenset(words))
