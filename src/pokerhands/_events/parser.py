"""Finds every likeliest way to read some tokens by a grammar."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from .._budget import checkpoint
from .._errors import LimitError, ParseError
from .._text import quoted, slip
from .rules import (
    POSITIONAL,
    Choice,
    Flag,
    Grammar,
    Pattern,
    Repeat,
    Row,
    Rule,
    Symbol,
    Unlikely,
    Words,
)
from .tokens import Token

_MOST_STEPS = 150_000  # about a second
_DEEPEST = 220  # symbols inside one another; this keeps clear of Python's own limit
_WORDS_QUOTED = 4


class Parse(NamedTuple):
    """`said` is what symbols in capitals said on the way."""

    value: Any
    said: tuple[Any, ...]


class UnreadError(ParseError):
    """No reading gets past the `token`, which is None at the end of the text. The `blamed` tokens
    are all the unknown words, or else the few from there on."""

    token: Token | None = None
    blamed: Sequence[Token] = ()
    is_unknown = False


class _Progress(NamedTuple):
    """Part of a rule, matched up to a token. Values are kept by number, which hashes quickly."""

    at: int
    arguments: tuple[tuple[str, int], ...]
    said: tuple[int, ...]


_Costs: TypeAlias = dict[_Progress, int]


class _Match(NamedTuple):
    end: int
    value: int
    said: tuple[int, ...]


def parse(grammar: Grammar, symbol: str, tokens: Sequence[Token]) -> list[Parse]:
    return _Parser(grammar, tokens).whole(symbol)


class _Parser:
    def __init__(self, grammar: Grammar, tokens: Sequence[Token]) -> None:
        self._grammar, self._tokens = grammar, tokens
        self._words = [*(token.word for token in tokens), ""]
        self._values: list[Any] = []
        self._numbers: dict[tuple[type, Any], int] = {}
        self._matches: dict[tuple[str, int], dict[_Match, int]] = {}
        self._keys = [*map(self._classify, range(len(tokens))), frozenset[str]()]
        self._steps = self._depth = self._farthest = 0

    def whole(self, symbol: str) -> list[Parse]:
        if unknown := [token for at, token in enumerate(self._tokens) if not self._keys[at]]:
            hint = slip(unknown[0].word, self._grammar.vocabulary)
            message = f"unknown word {quoted(unknown[0].text)}{hint}"
            raise _unread(message, unknown[0], unknown, is_unknown=True)
        parses = [
            Parse(self._values[value], tuple(self._values[each] for each in said))
            for end, value, said in self._symbol(symbol, 0)
            if end == len(self._tokens)
        ]
        if not parses:
            raise self._stuck()
        return parses

    def _stuck(self) -> UnreadError:
        before, after = self._tokens[: self._farthest], self._tokens[self._farthest :]
        where = f"after {_quote(before[-_WORDS_QUOTED:])}" if before else "at the start"
        if not after:
            message = f"cannot read this to its end; expected more {where}"
            return _unread(message, None, before[-1:])
        blamed = after[:_WORDS_QUOTED]
        return _unread(f"cannot read {_quote(blamed)} {where}", after[0], blamed)

    def _classify(self, at: int) -> frozenset[str]:
        token = self._tokens[at]
        keys = {token.word} & self._grammar.vocabulary
        for name, value_of in self._grammar.word_classes.items():
            self._matches[name, at] = {}
            if (value := value_of(token)) is not None:
                self._matches[name, at] = {_Match(at + 1, self._number(value), ()): 0}
                keys.add(f"<{name}>")
        return frozenset(keys)

    def _number(self, value: Any) -> int:
        number = self._numbers.setdefault((type(value), value), len(self._values))
        if number == len(self._values):
            self._values.append(value)
        return number

    def _symbol(self, name: str, at: int) -> dict[_Match, int]:
        """Of the matches that end at one token, only the likeliest are kept."""
        if (known := self._matches.get((name, at))) is not None:
            return known
        if name in self._grammar.word_classes:
            return {}
        self._depth += 1
        if self._depth > _DEEPEST:
            raise LimitError("the text has too many phrases inside one another; use fewer")
        found: dict[_Match, int] = {}
        least: dict[int, int] = {}
        start = {_Progress(at, (), ()): 0}
        for rule in self._grammar.fitting(name, self._keys[at]):
            for progress, cost in _ADVANCES[type(rule.pattern)](self, rule.pattern, start).items():
                if cost > least.get(progress.at, cost):
                    continue
                for match in self._finished(name, rule, progress):
                    found[match] = least[match.end] = cost
        self._depth -= 1
        self._matches[name, at] = {m: cost for m, cost in found.items() if cost == least[m.end]}
        return self._matches[name, at]

    def _finished(self, name: str, rule: Rule, progress: _Progress) -> list[_Match]:
        self._spend(len(progress.arguments))
        given = [(argument, self._values[number]) for argument, number in progress.arguments]
        positional = [value for argument, value in given if argument == POSITIONAL]
        named = {argument: value for argument, value in given if argument != POSITIONAL}
        result = rule.action(*positional, **named)
        values = result if isinstance(result, list) else [] if result is None else [result]
        if name.isupper():
            nothing = self._number(None)
            return [
                _Match(progress.at, nothing, (*map(self._number, said), *progress.said))
                for said in values
            ]
        return [_Match(progress.at, self._number(value), progress.said) for value in values]

    def _by_words(self, pattern: Words, costs: _Costs) -> _Costs:
        found: _Costs = {}
        for (at, arguments, said), cost in costs.items():
            if self._words[at] in pattern.words:
                found[_Progress(at + 1, arguments, said)] = cost
                self._farthest = max(self._farthest, at + 1)
        return found

    def _by_row(self, pattern: Row, costs: _Costs) -> _Costs:
        for part in pattern.parts:
            if not (costs := _ADVANCES[type(part)](self, part, costs)):
                break
        return costs

    def _by_choice(self, pattern: Choice, costs: _Costs) -> _Costs:
        options: Sequence[Pattern] = pattern.options
        if len(costs) == 1:
            (only,) = costs
            options = self._grammar.fitting_options(pattern, self._keys[only.at])
        found: _Costs = {}
        for option in options:
            if more := _ADVANCES[type(option)](self, option, costs):
                _merge(found, more)
        return found

    def _by_symbol(self, pattern: Symbol, costs: _Costs) -> _Costs:
        found: _Costs = {}
        name, argument = pattern
        for (at, arguments, said), cost in costs.items():
            for match, more in self._symbol(name, at).items():
                longer = (*arguments, (argument, match.value)) if argument else arguments
                progress, total = _Progress(match.end, longer, said + match.said), cost + more
                if total < found.setdefault(progress, total):
                    found[progress] = total
                self._farthest = max(self._farthest, match.end)
        if found:
            self._spend(len(found))
        return found

    def _by_repeat(self, pattern: Repeat, costs: _Costs) -> _Costs:
        found: _Costs = {}
        while costs := _merge(found, costs):
            costs = _ADVANCES[type(pattern.part)](self, pattern.part, costs)
        return found

    def _by_flag(self, pattern: Flag, costs: _Costs) -> _Costs:
        flag = pattern.argument, self._number(True)
        return {
            _Progress(at, (*arguments, flag), said): cost
            for (at, arguments, said), cost in costs.items()
        }

    def _by_unlikely(self, _: Unlikely, costs: _Costs) -> _Costs:
        return {progress: cost + 1 for progress, cost in costs.items()}

    def _spend(self, steps: int) -> None:
        checkpoint()
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise LimitError(
                "the text can be read in too many ways; use shorter lists, or brackets"
            )


# Each gives where some progress can get by matching a pattern. This is the parser's inner loop, and
# a table is much quicker than `match`.
_ADVANCES: dict[type, Callable[[_Parser, Any, _Costs], _Costs]] = {
    Words: _Parser._by_words,
    Row: _Parser._by_row,
    Choice: _Parser._by_choice,
    Symbol: _Parser._by_symbol,
    Repeat: _Parser._by_repeat,
    Flag: _Parser._by_flag,
    Unlikely: _Parser._by_unlikely,
}


def _merge(costs: _Costs, more: _Costs) -> _Costs:
    """Adds those that are new or likelier, and returns them."""
    better = {each: cost for each, cost in more.items() if cost < costs.get(each, cost + 1)}
    costs |= better
    return better


def _unread(
    message: str, token: Token | None, blamed: Sequence[Token], is_unknown: bool = False
) -> UnreadError:
    error = UnreadError(message)
    error.token, error.blamed, error.is_unknown = token, blamed, is_unknown
    return error


def _quote(tokens: Sequence[Token]) -> str:
    """The tokens, spaced as they were written."""
    text, end = "", tokens[0].start
    for token in tokens:
        text += token.text if token.start == end else f" {token.text}"
        end = token.end
    return quoted(text)
