"""From a sentence to each way in which it can be read."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile, islice, product
from string import ascii_lowercase
from typing import TypeAlias, get_args

from .._errors import LimitError, ParseError
from .._events import tree
from .._events.parser import Parse, UnreadError, parse
from .._events.tokens import Token
from .._text import abridged, printable
from . import statements as said
from .grammar import EXERCISES
from .outline import Sentence
from .statements import Question, Said, Statement

Readings: TypeAlias = tuple[Said, ...]
"""Each way to read some text."""

NOTHING: Readings = ((),)
QUESTIONS = get_args(Question)
_MOST_READINGS = 48
_MOST_STRAYS = 3
_PAUSES = (",", ":", "-")
_LONG_WORD = range(6, 20)
_THREE_CARD_POKER = re.compile(r"\b(?:three|3)\W+card\W+poker\b", re.IGNORECASE)  # in any wording
_VOWELS = tuple("aeiou")
_IN_ANY_ORDER = (
    said.Size,
    said.Standard,
    said.HasGroups,
    said.Copies,
    said.Manner,
    said.Played,
    said.Recalls,
)


def read(sentence: Sentence, symbol: str = "SENTENCE") -> Readings:
    tokens = [each for token in sentence.tokens for each in _respelled(token)]
    try:
        parses = _parses(symbol, tokens)
    except (UnreadError, LimitError) as error:
        if isinstance(error, UnreadError):
            error._words = tuple((token.text, token in error.blamed) for token in tokens)
        error.args = (f"{placed(sentence.text)}: {error}",)
        raise
    game = (said.Played(3, "three-card"),) if _THREE_CARD_POKER.search(sentence.text) else ()
    readings = dict.fromkeys(_tidied((*game, *each.said)) for each in parses)
    has_if = any(token.word in ("if", "whenever") for token in sentence.tokens)
    if has_if and sentence.complete and any(map(_is_a_rule, readings)):
        raise ParseError(
            f"{placed(sentence.text)}: a deal that depends on what is drawn cannot be counted"
        )
    if any(map(_may_draw_the_removed, readings)):
        raise ParseError(
            f"{placed(sentence.text)}: the draw may be from the cards taken out, or from the rest"
        )
    # "P(A)" is about the event of that name, and not about an ace.
    names = {each: len(list(tree.found_in(each, tree.Name))) for each in readings}
    return tuple(each for each in readings if names[each] == max(names.values()))


def _is_a_rule(statements: Said) -> bool:
    """Whether a step of the deal depends on a fact, as in "if it is an ace, it is put back"."""
    after_a_fact = dropwhile(lambda each: not isinstance(each, said.Fact), statements)
    steps = (said.Draw, said.Afterwards, said.Replacement, said.Removed)
    is_a_step = any(isinstance(each, steps) for each in after_a_fact)
    return is_a_step and not any(isinstance(each, QUESTIONS) for each in statements)


def _may_draw_the_removed(statements: Said) -> bool:
    """As in "the kings are taken out and two are chosen"."""
    later = dropwhile(lambda each: not isinstance(each, said.Removed), statements)
    draws = [each for each in later if isinstance(each, said.Draw)]
    return any(draw.is_bare and not (draw.further or draw.source) for draw in draws)


def _parses(symbol: str, tokens: list[Token], strays: int = _MOST_STRAYS) -> list[Parse]:
    """A comma or colon where the grammar has no place for one, as in "is: a king", is left out."""
    try:
        return parse(EXERCISES, symbol, tokens)
    except UnreadError as error:
        at = tokens.index(error.token) if error.token else len(tokens)
        near = [n for n in (at, at - 1) if 0 <= n < len(tokens) and tokens[n].word in _PAUSES]
        if strays and near and not error.is_unknown:
            with suppress(UnreadError):
                return _parses(symbol, tokens[: near[0]] + tokens[near[0] + 1 :], strays - 1)
        raise


def _respelled(token: Token) -> list[Token]:
    """A long word is plainly a slip if it is one letter away from just one known word, or if it is
    two that a page has run together."""
    word = token.word
    if word in EXERCISES.vocabulary or not word.isalpha() or len(word) not in _LONG_WORD:
        return [token]
    halves = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    near = {start + end[1:] for start, end in halves}
    near |= {start + end[1::-1] + end[2:] for start, end in halves}
    near |= {start + letter + end for start, end in halves for letter in ascii_lowercase}
    near |= {
        start + vowel + end[1:] for start, end in halves if end[:1] in _VOWELS for vowel in _VOWELS
    }
    known = near & EXERCISES.vocabulary
    if len(known) == 1:
        return [token._replace(word=known.pop())]
    pairs = [pair for pair in halves[2:-3] if EXERCISES.vocabulary.issuperset(pair)]
    if known or len(pairs) != 1:
        return [token]
    first, second = pairs[0]
    return [
        Token(first, token.text[: len(first)], token.start),
        Token(second, second, token.start + len(first)),
    ]


def placed(text: str) -> str:
    return f'in "{printable(abridged(text, 200))}"'


def _tidied(statements: Said) -> Said:
    """Where a draw is from goes into the draw. Readings that differ only in order become one."""
    sources = [each for each in statements if isinstance(each, said.Source)]
    draws = [at for at, s in enumerate(statements) if isinstance(s, said.Draw) and s.cards]
    found: list[Statement] = list(statements)
    if draws and sources and isinstance(draw := found[draws[-1]], said.Draw):
        is_the_rest = said.Source("the rest") in sources
        changed = (
            replace(draw, further=True) if is_the_rest else replace(draw, source=sources[0].source)
        )
        found[draws[-1]] = changed
        found = [each for each in found if each not in sources]
    if said.TheFirst() in found:
        found = [
            replace(each, of_the_first=True) if isinstance(each, said.Afterwards) else each
            for each in found
        ]
    if said.Such() in found:
        found = [replace(s, of_those=True) if isinstance(s, said.Chance) else s for s in found]
    first = sorted({each for each in found if isinstance(each, _IN_ANY_ORDER)}, key=repr)
    return questions_last((*first, *(each for each in found if each not in first)))


def questions_last(statements: Said) -> Said:
    return tuple(sorted(statements, key=lambda each: isinstance(each, QUESTIONS)))


def joined(lead: Sentence, sentence: Sentence) -> Sentence:
    """A stem's last words, and then a part's first."""
    shift = lead.tokens[-1].end + 1 - sentence.tokens[0].start
    later = [Token(each.word, each.text, each.start + shift) for each in sentence.tokens]
    return sentence._replace(tokens=(*lead.tokens, *later), text=f"{lead.text} {sentence.text}")


def then(*sequence: Readings) -> Readings:
    """One text after another."""
    each = islice(product(*sequence), _MOST_READINGS + 1)
    found = dict.fromkeys(sum(readings, ()) for readings in each)
    if len(found) > _MOST_READINGS:
        raise LimitError("the exercise can be read in too many ways; use shorter sentences")
    return tuple(found)


def only(readings: Readings, *sorts: type) -> Readings:
    return tuple(dict.fromkeys(tuple(s for s in r if isinstance(s, sorts)) for r in readings))


def without(readings: Readings, *sorts: type) -> Readings:
    return tuple(dict.fromkeys(tuple(s for s in r if not isinstance(s, sorts)) for r in readings))


def says(readings: Readings, *sorts: type) -> bool:
    return any(only(readings, *sorts))
