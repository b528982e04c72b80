"""The arguments `pays` and `game`, checked."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import lcm
from numbers import Rational
from typing import Any, NamedTuple, TypeAlias

from .._cards import JOKER, Cards, spelled
from .._counting.arguments import read_space
from .._counting.plan import checked_ways
from .._errors import DealError, LimitError, ParseError, PokerError, located
from .._events import reader, tree
from .._events.events import Event
from .._events.meaning.setting import plain_setting
from .._events.space import Space
from .._rules.game import GameLike, check_has_one_draw, rules_of
from .._rules.ranking import HAND_SIZE
from .._text import counted, listed, quoted
from .presets import PRESETS, game_of, preset_named

Amount: TypeAlias = int | Fraction | Decimal
Pays: TypeAlias = str | Mapping[Any, Amount]

MOST_LINES = 64
MOST_DIGITS = 18

_WRITTEN_AMOUNT = re.compile(r"-?(\d{0,40}\.\d{1,40}|\d{1,40}(/0{0,9}[1-9]\d{0,40})?)", re.ASCII)
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", re.ASCII)
_HYPHENATED_WORDS = re.compile(r"(?=.*[a-z]{3})\w+([-\u2010-\u2015]\w+)+", re.IGNORECASE)


class Line(NamedTuple):
    text: str
    reading: str
    event: Event
    amount: Fraction

    def means(self, other: "Line") -> bool:
        """Whether the two are one line, however each is worded."""
        is_possible = self.event is not False
        return self.reading == other.reading or (is_possible and self.event == other.event)


class PayTable(NamedTuple):
    """`name` is a preset's, or else empty."""

    name: str
    space: Space
    lines: tuple[Line, ...]

    @property
    def best_first(self) -> tuple[int, ...]:
        """A hand gets the first of these lines that it fits."""
        return tuple(sorted(range(len(self.lines)), key=lambda at: -self.lines[at].amount))

    @property
    def unit(self) -> int:
        """Every amount times this is whole."""
        return lcm(*(line.amount.denominator for line in self.lines))


def pay_table(name: str) -> dict[str, int]:
    """A preset's lines, to change and give as `pays`. One with wild cards needs its `game` too."""
    if not isinstance(name, str):
        raise TypeError(f"name must be text, not {type(name).__name__}")
    if not (preset := preset_named(name)):
        message = f"{quoted(name)} is no preset; expected {listed(PRESETS, 'or')}"
        raise ParseError(message, place=("name",))
    return dict(PRESETS[preset].pays)


def read_pay_table(pays: Pays, game: GameLike | None) -> PayTable:
    space, preset = _space(game_of(pays) if game is None else game), preset_named(pays)
    if preset:
        _check_wild_cards(preset, space.rules.deck.wild)
    with located("", "pays"):
        lines = [_line(text, amount, space) for text, amount in _amounts(pays, space).items()]
        _check_repeats(lines)
        table = PayTable(preset or "", space, tuple(lines))
        if table.unit > 10**MOST_DIGITS:
            raise LimitError(f"the amounts' common denominator may be at most 10^{MOST_DIGITS}")
    return table


def with_lines(pays: str, changes: Iterable[tuple[str, Amount]], game: GameLike) -> Pays:
    """Each change adds a line, or replaces the one that means the same."""
    space = _space(game)
    lines = [_line(*each, space) for each in _amounts(pays, space).items()]
    changed = [_line(*each, space) for each in changes]
    _check_repeats(changed)
    for change in changed:
        same = [at for at, line in enumerate(lines) if line.means(change)]
        if same:
            lines[same[0]] = change
        else:
            lines.append(change)
    return {line.text: line.amount for line in lines}


def wild_cards_differ(preset: str, wild: Cards) -> str:
    """The start of a refusal, for a preset in a game with those wild cards."""

    def named(cards: Cards) -> str:
        naturals = [card for card in cards if card is not JOKER]
        kinds = [f"{spelled(naturals)} wild"] if naturals else []
        if JOKER in cards:
            kinds.append(counted(cards.count(JOKER), "joker"))
        return listed(kinds or ["no wild card"])

    own = rules_of(PRESETS[preset].game).deck.wild
    return f"{preset} is for a game with {named(own)}, but this one has {named(wild)}"


def presets_with(wild: Cards) -> list[str]:
    return [name for name, preset in PRESETS.items() if rules_of(preset.game).deck.wild == wild]


def _check_wild_cards(preset: str, wild: Cards) -> None:
    fitting = presets_with(wild)
    if preset in fitting:
        return
    choices = ["for its own game, leave out `game`"]
    if fitting:
        choices.append(f'for this game, give `pays` as "{fitting[0]}"')
    if wild:
        amounts = json.dumps(PRESETS[preset].pays)  # which is Python too
        choices.append(f"for its amounts in this game, give `pays` as {amounts}")
    raise DealError("; ".join([wild_cards_differ(preset, wild), *choices]), place=("game",))


def _check_repeats(lines: Iterable[Line]) -> None:
    for first, second in combinations(lines, 2):
        if first.means(second) and first.amount != second.amount:
            raise DealError(
                f"{quoted(first.text)} and {quoted(second.text)} are the same line, but pay "
                f"{first.amount} and {second.amount}; keep one of them, or name a `game` in which "
                "they differ"
            )


def _space(game: GameLike) -> Space:
    rules = rules_of(game)
    if rules.board_size or HAND_SIZE not in rules.held:
        cause = "has a board" if rules.board_size else f"deals {rules.held[0]} cards"
        raise DealError(
            f"a draw is for games of five cards and no board, but {rules.name} {cause}",
            place=("game",),
        )
    check_has_one_draw(game)
    return read_space(HAND_SIZE, "", "", "", game, None, None)


def _amounts(pays: Pays, space: Space) -> Mapping[Any, Amount]:
    if isinstance(pays, str):
        preset = preset_named(pays)
        if preset and space.ranking.lowball:
            raise DealError(
                f"{preset} pays for high hands, but in {space.rules.name} the lowest is best; "
                "give `pays` as an event, such as 'eight low or better'"
            )
        return PRESETS[preset].pays if preset else _one_event(pays, space)
    if not isinstance(pays, Mapping):
        raise TypeError(
            "pays must be a preset's name, an event, or a mapping from event to amount, "
            f"not {type(pays).__name__}"
        )
    if not pays:
        raise DealError("the pay table has no lines")
    if len(pays) > MOST_LINES:
        raise LimitError(f"a pay table may have {MOST_LINES} lines, not {len(pays):,}")
    return pays


def _one_event(text: str, space: Space) -> dict[str, int]:
    """Refuses text that may have been meant for a preset."""
    near = [name for name in PRESETS if _letters(name) == _letters(text)]
    if near:
        advice = f"for the preset, write {near[0]!r}"
    elif _HYPHENATED_WORDS.fullmatch(text.strip()):
        advice = f"the presets are {listed(PRESETS)}"
    else:
        try:
            _trees(text)
        except ParseError as error:
            raise ParseError(f"{error} (the presets are {listed(PRESETS)})") from None
        return {text: 1}
    with suppress(PokerError):  # it may be no event either
        reading = _line(text, 1, space).reading
        advice += f"; for one line that pays 1, write {reading!r}"
    raise ParseError(f"{quoted(text)} is not a preset's name; {advice}")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


@lru_cache(4 * MOST_LINES)
def _trees(text: str) -> list[tree.Asked]:
    return reader.read_trees(text, f"the line {quoted(text)}")


def _line(text: str, amount: Amount, space: Space) -> Line:
    if not isinstance(text, str):
        raise TypeError(f"a line of pays must be text, not {type(text).__name__}")
    trees = _trees(text)
    with located(f"the line {quoted(text)}"):
        has_players = any(tree.found_in(trees, tree.Players))
        if has_players or reader.last_position(trees) or any(each.condition for each in trees):
            raise DealError(
                "a line is about the finished hand, with no condition, order or players"
            )
        question = reader.read_question(trees, lambda _: plain_setting(space), checked_ways)
        return Line(text, question.reading, question.asked.event, _exact(amount))


def read_pay(text: str) -> Fraction:
    if _IN_THOUSANDS.fullmatch(text.strip()):
        text = text.replace(",", "")
    if not _WRITTEN_AMOUNT.fullmatch(text.strip()):
        raise ParseError(
            f"cannot read {quoted(text)} as an amount; write it like 8, 4,000, 2.5 or 7/3"
        )
    return _exact(Fraction(text))


def _exact(amount: object) -> Fraction:
    if isinstance(amount, bool) or not isinstance(amount, Rational | Decimal):
        kind = type(amount).__name__
        if isinstance(amount, float):
            kind += ", which cannot hold cents exactly"
        raise DealError(f"an amount must be an int, a Fraction or a Decimal, not a {kind}")
    if isinstance(amount, Decimal) and not amount.is_finite():
        raise DealError(f"an amount must be finite, not {amount}")
    if amount < 0:
        raise DealError("an amount must not be negative")
    if amount and not Fraction(1, 10**MOST_DIGITS) <= amount <= 10**MOST_DIGITS:
        raise LimitError(f"an amount must be 0, or from 10^-{MOST_DIGITS} to 10^{MOST_DIGITS}")
    if isinstance(amount, Decimal):
        return Fraction(amount)
    return Fraction(int(amount.numerator), int(amount.denominator))  # NumPy's would overflow
