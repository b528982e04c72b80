"""Small pieces of English that messages and explanations share."""

from collections.abc import Iterable, Sequence
from math import log10

LONGEST_BAR = 24
_LONGEST_QUOTE = 40
_PLAIN_SLIP = 0.85  # how alike two words are, from 0 to 1

NUMBER_NAMES = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen"),
)
ORDINAL_NAMES = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth", "thirteenth"),
)


def quoted(text: str) -> str:
    """A user's text inside a message: short, on one line and with no control characters."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def printable(text: str) -> str:
    """The text with whatever a terminal would act on spelled out."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def figure(number: int, grouping: str = ",") -> str:
    """A user's number inside a message. Python refuses to print thousands of digits."""
    if abs(number) < 10**_LONGEST_QUOTE:
        return format(number, grouping)
    return f"about {'-' if number < 0 else ''}10^{round(log10(abs(number)))}"


def counted(number: int, noun: str) -> str:
    return f"{figure(number)} {noun}{'s' if number != 1 else ''}"


def ordinal(number: int) -> str:
    if number <= len(ORDINAL_NAMES):
        return ORDINAL_NAMES[number - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if number % 100 in (11, 12, 13) else ending}"


def with_article(words: str) -> str:
    return f"{'an' if words.startswith(('ace', 'eight')) else 'a'} {words}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def spanned(numbers: Sequence[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message that offers the nearest known words; empty if none is near."""
    from difflib import get_close_matches  # only a failing call pays for the import

    nearest = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known))
    return f"; did you mean {listed(map(repr, nearest), 'or')}?" if nearest else ""


def slip(word: str, known: Iterable[str]) -> str:
    """Like `suggestion`, but only for a word that is plainly a known one, mistyped."""
    from difflib import get_close_matches

    nearest = get_close_matches(word[:_LONGEST_QUOTE], sorted(known), n=1, cutoff=_PLAIN_SLIP)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


def aligned(rows: Iterable[Sequence[str]], alignment: str) -> str:
    """Rows of cells as columns of text; `alignment` has a `<` or a `>` for each column."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(alignment, widths, strict=True)]
    return "\n".join("  ".join(map(format, row, formats)).rstrip() for row in rows)


def bar(length: float, longest: int = LONGEST_BAR) -> str:
    """A bar of block characters, for a `length` from 0 to 1."""
    whole, eighths = divmod(round(length * longest * 8), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()


def abridged(text: str, longest: int = 400) -> str:
    return text if len(text) <= longest else f"{text[:longest].rpartition(' ')[0]} ..."
