"""The table of texts in which a number may be a weight or a term, with how to write each."""

import re

from ..._errors import ParseError, PokerError
from ..._text import printable, quoted
from .tokens import QUOTES, RANK, SIGNS, Dialect
from .tree import placed

_START = rf"(?<![^\s,;|!(\[{{<{QUOTES}])"
_END = rf"(?![^\s,;|)\]}}>.{QUOTES}]|\.\d| *[-–+:!@])"
_FIRST_ALONE, _LAST_ALONE = r"(?:^|(?<=[,;|])) *+", r"(?=[ \r]*+(?:[,;|]|$))"
_WORD = rf"[^\s{SIGNS}]{{1,40}}+"
_BRACKET = r"\([^()]{1,200}+\)|\{[^{}]{1,200}+\}"
_TERM = rf"(?P<term>{_WORD}|{_BRACKET})"
_HAND, _UNPAIRED = "(?:10|[2-9]){2}", "(?!22|33|44|55|66|77|88|99)[2-9]{2}"
_PERCENT = r"(?:\d*+\.\d++|\d++) ?%"
_IN_BRACKETS = rf"[(\[{{] *(?P<number>[2-9]{{2}}|{_PERCENT}) *[)\]}}](?![:@]|(?s:.*?)\[/)"
# In "AA 15% KK:0.5 2%", the second percentage cannot be a weight, and so neither is.
_NONE_AFTER_A_WEIGHT = rf"(?![^,;|\n]{{0,200}}[:@][\d.]++ ++{_PERCENT})"
_CELL = rf"(?!(?i:{RANK}[cdhs]?)\W)[^\s{SIGNS}]{{2,20}}+"  # any term but one card
_FIGURE = r"(?:100|\d\d?)(?:[.,]\d++)?(?: ?%)?"
_GAP, _SPACES = rf"[ \t\r,;|{QUOTES}]", rf"[\s,;|{QUOTES}]"
_ROW = rf"^{_GAP}*+(?:{_CELL}{_GAP}++{_FIGURE}|{_FIGURE}{_GAP}++{_CELL}){_GAP}*+$"
_ANOTHER_ROW = rf"{_GAP}*+$(?=(?s:.*?){_ROW})"
_NO_WHOLE_HOLDING = "(?!(?:[2-9TJQKA][cdhs]){4,6}:)"
_OMAHA_TERM = rf"(?P<term>{_BRACKET}|[^\s,;|{QUOTES}]{{1,60}}?)"
_NUMBER_IN_PERCENT = f"(?P<number>{_PERCENT})"
_BEFORE_A_BRACKET = rf"(?P<number>{_PERCENT}(?= )|{_UNPAIRED}|{_HAND}(?=\()) *+(?=\()"
_TERM_AND_NUMBER = rf"(?!\d++\s){_TERM}[ \t]++(?P<number>{_UNPAIRED}) *+"
_MORE_PAIRS = rf"(?>(?:{_SPACES}++{_HAND}: ?{_HAND})*)"
_HANDS_FOR_WEIGHTS = rf"(?P<first>{_HAND}): ?(?P<second>{_HAND}){_MORE_PAIRS}"
_RANKS_FOR_A_WEIGHT = r" *: *(?P<ranks>(?>(?:10|[2-9])+))(?![\w.%\[*?]| *[-–+%])"
_WEIGHED = rf"(?<![^\s,;|:])(?:{_BRACKET}|[^\s,;|:@]{{1,60}}+)[:@]"
_ZERO_OR_BEFORE_TOO_FEW_RANKS = r"(?:0|\d++(?=,\d\d?\b))"
_DECIMALS = rf",(?P<rest>\d++%?){_END}"

# Each is a quick pattern that the text must hold for a row to be tried, and the two meanings.
_APART = r"[ \t(\[{]", "{term}@{number} for a weight", "{term}, {number} for two terms"
_COMMA = r",\d++(?![a-zA-Z])", "{start}.{rest} for one number", "{start}, {rest} for two terms"
_POINT = r"[:@]\d*+\.\d", *_COMMA[1:]  # a writer of decimal points may not mean a decimal comma
_LINES = "\n", "{term}:{number} and so on for weights", "{term}, {number} on one line for terms"
_ORDER = ":", "{second}@{first} for a percentage", "{first}:{second}.0 for a weight"
_RANKS = ":", "{term}:{ranks}.0 for a weight", "{term}:({ranks}) for hands with those ranks too"
_SUIT = r"[fF]\s", "{rank} of {suit}, {card} for one suit", "{card} {rank} for any suit"

# A pattern's groups are filled into its meanings.
_TWO_CARDS = {
    rf"{_START}{_TERM} *{_IN_BRACKETS}": _APART,  # AKs (75)
    rf"{_START}(?<!!){_IN_BRACKETS} *{_TERM}": _APART,  # [75]AKs
    rf"{_START}{_TERM}[ \t]++{_NUMBER_IN_PERCENT}{_END}{_NONE_AFTER_A_WEIGHT}": _APART,  # AKs 50%
    rf"{_FIRST_ALONE}{_NUMBER_IN_PERCENT}[ \t]++{_TERM}{_LAST_ALONE}": _APART,  # 50% AKs
    rf"{_START}{_BEFORE_A_BRACKET}{_TERM}": _APART,  # 80% (22-55)
    rf"{_FIRST_ALONE}(?>(?:{_TERM_AND_NUMBER})+){_LAST_ALONE}": _APART,  # AKs 75
    rf"{_START}(?P<start>{_WORD}[:@][1-9]\d*+)(?!,\d%){_DECIMALS}": _COMMA,  # AA@33,33
    rf"{_START}(?P<start>\d\d?)(?=,\d\d++%){_DECIMALS}": _COMMA,  # 22,25%
    rf"{_START}(?P<start>{_WORD}[:@]0)(?=,{_HAND}(?![\d%])){_DECIMALS}": _POINT,  # AA:0.5,KK:0,99
    rf"\A{_SPACES}*+{_HANDS_FOR_WEIGHTS}{_SPACES}*+\Z": _ORDER,  # 83:44
}
_OMAHA = {
    rf"(?P<start>{_WEIGHED}{_ZERO_OR_BEFORE_TOO_FEW_RANKS}){_DECIMALS}": _COMMA,  # AAKK:0,6667
    rf"{_START}(?P<start>\d\d?)(?=,\d\d?%){_DECIMALS}": _COMMA,  # 22,5%
    rf"{_START}{_NO_WHOLE_HOLDING}{_OMAHA_TERM}{_RANKS_FOR_A_WEIGHT}": _RANKS,  # AA:22
}
_NO_BOARD = {rf"(?P<start>{_WORD}[:@]\d++){_DECIMALS}": _COMMA}  # A23:0,75
_EVERYWHERE = {
    rf"^{_GAP}*+(?P<term>{_CELL}){_GAP}++(?P<number>{_FIGURE}){_ANOTHER_ROW}": _LINES,  # AA,75
    rf"^{_GAP}*+(?P<number>{_FIGURE}){_GAP}++(?P<term>{_CELL}){_ANOTHER_ROW}": _LINES,  # 75,AA
    rf"(?i)\b(?P<rank>{RANK})[\s,]++(?P<card>\w++\s++of\s++(?P<suit>\w++))": _SUIT,
}
_TABLE = {Dialect.TWO_CARDS: _TWO_CARDS, Dialect.OMAHA: _OMAHA, Dialect.NO_BOARD: _NO_BOARD}


def two_meanings(text: str, start: int, end: int, first: str, second: str) -> PokerError:
    """The error for `text[start:end]`. `first` and `second` say how to write each meaning."""
    part = quoted(text[start:end].strip())
    both = re.sub(r"[\s,;|]*\n\s*", ", ", f"{first}, or {second}")  # a message is one line
    both = printable(" ".join(both.split()))
    return placed(ParseError(f"{part} has two meanings; write {both}"), text, start)


def check_numbers(text: str, start: int, dialect: Dialect) -> None:
    """Raises for the first row of the table that fits the text from `start` on."""
    for pattern, (needed, *meanings) in (_EVERYWHERE | _TABLE[dialect]).items():
        match = re.search(needed, text) and re.compile(pattern, re.MULTILINE).search(text, start)
        if match:
            first, second = (meaning.format_map(match) for meaning in meanings)
            raise two_meanings(text, *match.span(), first, second)
