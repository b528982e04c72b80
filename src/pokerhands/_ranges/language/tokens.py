"""Splits range text into tokens. Every character belongs to one, or to the gap between two."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from ..._notation import UNMISTAKABLE, plainly
from ..._rules.rules import Rules

RANK = "(?:10|[2-9tjqka])"
SUIT = "[cdhs♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"
QUOTES = r"""'"`‘’“”„«»\u200b\ufeff"""

_SPACE = r"[^\S\n]"
SIGNS = rf"{QUOTES},;|()\[\]{{}}<>:!@"
_ENDS = rf"\s{SIGNS}"  # what no word holds
_AT_AN_END = rf"(?![^{_ENDS}])"
_NUMBER = r"(?:\d*+\.\d++|\d++)"
_COMMA_PERCENT = r"\d++,\d%"
_COMMA_FRACTION = rf"0,\d++%?(?![^{_ENDS}.]|\.\d|{_SPACE}*+[-–:+!@])"  # QQ:0,55-44 is two terms

_CARD = rf"(?:{RANK}(?:{SUIT})?)"
_ITEM = rf"\s*+(?:{_CARD}\s*+(?:[-–]\s*+{_CARD}|[-–+])?|{SUIT})\s*+"
LIST = rf"(?i:\[{_ITEM}(?>(?:,{_ITEM}){{0,60}})\])"
_MACROS = "(?:ds|ss|np|op|tp|nt)"

# The pieces of a word. A point is in one only before a figure, since it may also end a sentence.
_LETTERS = rf"[^{_ENDS}.$]++|\.(?=\d)|\$(?!{_MACROS})"
_INSIDE = rf"[^\n{SIGNS}$]{{1,100}}+"
_ROUND = rf"\({_INSIDE}\)"
_BRACKETED = rf"{_ROUND}|\[{_INSIDE}\]|\{{{_INSIDE}\}}|<{_INSIDE}>"


def _word(*pieces: str) -> str:
    return rf"(?>(?:{'|'.join(pieces)}){{1,100}})"


def _weight(marks: str, *numbers: str) -> str:
    number = "|".join([*numbers, rf"[^{_ENDS}]*+"])
    return rf"[{marks}]{_SPACE}*+(?:{number})(?:{_SPACE}++%)?"


class Dialect(Enum):
    TWO_CARDS, OMAHA, NO_BOARD = range(3)


def dialect_of(rules: Rules) -> Dialect:
    if not rules.board_size:
        return Dialect.NO_BOARD
    return Dialect.TWO_CARDS if rules.holds_two else Dialect.OMAHA


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


_OMAHA_NUMBER = rf":{_SPACE}*+\+?(?:{_NUMBER}\.?)(?:[eE][-+]?\d++)?{_AT_AN_END}"
_GOES_ON = rf"\[|{_SPACE}*+[-–+%]"  # as in AA:7[T+] and AA:22 - 55
_KINDS = {
    Dialect.TWO_CARDS: {
        "factor": rf"(?:{_COMMA_PERCENT}|0,\d++%?|\d*+\.\d++%?|\d++%)\(",
        "word": _word(_COMMA_PERCENT, _LETTERS, r"\$"),
        "weight": _weight(":@", _COMMA_FRACTION, _COMMA_PERCENT),
    },
    Dialect.OMAHA: {
        "macro": rf"\${_MACROS}",
        "word": _word(_LETTERS, LIST, _ROUND),
        "weight": rf"{_weight('@')}|{_OMAHA_NUMBER}(?!{_GOES_ON})",
        "both": ":",
    },
    Dialect.NO_BOARD: {"word": _word(_LETTERS, r"\$", _BRACKETED), "weight": _weight(":@")},
}
_FIRST = {"comma": r"[,;|\n][\s,;|]*+", "name": f"(?![:@])(?ai:{UNMISTAKABLE.pattern})"}
_LAST = {
    "open": r"[(\[{<]",
    "close": r"[)\]}>]",
    "without": "!",
    "gap": rf"{_SPACE}++|[{QUOTES}]++|\.++",
}

# Two exports have tokens that would mean something else in any other text.
_TAGS = {"tag": r"\[[\d.,]++\]", "untag": r"\[/[\d.,]*+\]"}
_PERCENT_FIRST = {"percent": rf"{_NUMBER}:"}
_BETWEEN = rf"[\s,;|{QUOTES}]*+"
_ALL_NUMBERS_FIRST = re.compile(rf"(?>(?:{_BETWEEN}{_NUMBER}:{_SPACE}*+[^{_ENDS}]++)+){_BETWEEN}")
_ALL_HANDS_FIRST = re.compile(rf"(?>(?:{_BETWEEN}(?:10|[2-9]){{2}}:\s*+[-+\d.eE%]++)+){_BETWEEN}")


def tokens(text: str, dialect: Dialect) -> Iterator[Token]:
    has_tags = has_percent_first = False
    if dialect is Dialect.TWO_CARDS:
        has_tags = "[/" in text
        if _ALL_NUMBERS_FIRST.fullmatch(text):
            has_percent_first = not _ALL_HANDS_FIRST.fullmatch(text)
    scanner = _scanner(dialect, has_tags, has_percent_first)
    for match in scanner.finditer(text.rstrip(". \t\r\n,;|")):
        kind, found = match.lastgroup or "", match[0]
        if kind == "name" or (kind == "word" and (" " in found or not found.isascii())):
            kind, found = "word", plainly(found[:1000]).strip()
        if kind != "gap":
            yield Token(kind, found, match.start(), match.end())


@cache
def _scanner(dialect: Dialect, has_tags: bool, has_percent_first: bool) -> re.Pattern[str]:
    kinds = (_TAGS if has_tags else {}) | (_PERCENT_FIRST if has_percent_first else {})
    kinds |= _FIRST | _KINDS[dialect] | _LAST
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items()))
