"""Cuts a text history into its hands, and refuses any other text that might be part of one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...._errors import LimitError, ParseError, PokerError
from ...._text import quoted
from ...text import LONGEST_LINE, without_utf_16
from ...titles import is_title
from .found import Fault, Found, Lines, NoHands, Remark, fault_in
from .headers import is_header
from .others import TOURNAMENT_SUMMARY, not_a_history
from .stars import SUMMARY, HandReader

MOST_LINES = 2_000
_LONGEST_TITLE = 5  # lines
_COLOUR_CODE = "\x1b"

_BANNER = re.compile(r"\*+ # \d+ \*+")
_COLOURED_NAME = re.compile(rf"Seat \d+: [^{_COLOUR_CODE}]*+{_COLOUR_CODE}.* in chips\b.*")
_PART_OF_A_HAND = re.compile(
    r"""Poker(Stars)?\ (\w+\ )*(Hand|Game) | \*\*\* | Seat\ \d | Table\ ' | Dealt\ to\ | Board\ \[
    | Uncalled\ bet | Total\ pot | Cash\ Drop
    | .*:\ (folds|checks|calls|bets|raises|posts|shows|mucks|Receives|Pays)
    | .*\ (collected\ \S*\d|cashed\ out\ the\ hand)
    | .*(Hand|Game)\ ?(\#|No\.?|I[dD]):?\ ?\w*\d{6}  # the first line of another site's hand
    """,
    re.VERBOSE,
)
_RANK_NAME = "Ace|King|Queen|Jack|Ten|Nine|Eight|Seven|Six|Sixe|Five|Four|Three|Trey|Two|Deuce"
_WHOLE_ENDING = re.compile(
    rf"""(\ (Flop|Turn|River|Street|Draw|lost|out|[Hh]igh|Flush|Straight|({_RANK_NAME})s?)
    | ([,-]|:\ )[2-9TJQKA] | -High | mucked\ \[.*\] | \d\) | (bet|out)\) )$""",
    re.VERBOSE,
)


@dataclass
class _Passage:
    """A hand, or the text between two. Its lines are stripped, and none is empty or chat. It is cut
    off just past a limit."""

    numbers: list[int] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    has_line_end: bool = True


def read_text(lines: Lines) -> Iterator[Found]:
    """A few lines of other text are a title, but only in a file that has hands."""
    has_hands, title = False, None
    for passage in _passages(lines):
        if not is_header(passage.lines[0]) and _holds_no_data(passage.lines):
            title = title or passage
            continue
        has_hands = True
        if "Hand cancelled" not in passage.lines:
            yield _fault_of(passage) or _hand(passage)
    if title and has_hands:
        yield Remark(title.numbers[0], f"passed over {quoted(title.lines[0])}")
    elif title:
        yield NoHands(Fault(title.numbers[0], not_a_history(title.lines)))


def _passages(raw_lines: Lines) -> Iterator[_Passage]:
    passage, raw = _Passage(), ""
    in_summary = is_cut_off = False
    for number, raw in raw_lines:
        # Joined files have byte-order marks inside, and text from a web page has no-break spaces.
        line = raw.replace("\xa0", " ").strip().lstrip("\ufeff \t")
        if not line or (line[-1] == '"' and ' said, "' in line):  # no action ends so
            continue
        follows_a_seat = in_summary and passage.lines[-1].startswith("Seat ")
        if (follows_a_seat and not line.startswith(("Seat ", _COLOUR_CODE))) or is_header(line):
            if passage.lines and not is_cut_off:
                yield passage
            passage = _Passage()
            in_summary = is_cut_off = False
        if is_cut_off or (line[0] == "*" and _BANNER.fullmatch(line)):
            continue
        passage.numbers.append(number)
        passage.lines.append(line)
        in_summary = in_summary or (line == SUMMARY and is_header(passage.lines[0]))
        if len(passage.lines) > MOST_LINES or len(line) > LONGEST_LINE:
            yield passage
            in_summary, is_cut_off = False, True
    if passage.lines and not is_cut_off:
        passage.has_line_end = raw.endswith("\n") or passage.numbers[-1] != number
        yield passage


def _holds_no_data(lines: list[str]) -> bool:
    text = "".join(lines)
    is_short = len(lines) <= _LONGEST_TITLE and len(text) <= LONGEST_LINE
    if TOURNAMENT_SUMMARY.match(lines[0]) or (
        is_short and text.isprintable() and all(map(is_title, lines))
    ):
        return not any(map(_PART_OF_A_HAND.match, lines))
    return False


def _fault_of(passage: _Passage) -> Fault | None:
    """What shows, without reading it, that the passage is no whole hand."""
    lines, first, last = passage.lines, passage.numbers[0], passage.numbers[-1]
    if _COLOUR_CODE in "".join(lines) and not any(map(_COLOURED_NAME.fullmatch, lines)):
        coloured = next(at for at, line in enumerate(lines) if _COLOUR_CODE in line)
        message = "the text has a terminal's colour codes; save it without them"
        return Fault(passage.numbers[coloured], ParseError(message))
    if len(lines) == 1 and lines[0].startswith("Poker"):
        return Fault(first, ParseError("the hand is cut short: it has only a first line"))
    if not is_header(lines[0]):
        opening = [text for line in lines[:_LONGEST_TITLE] if (text := without_utf_16(line))]
        return Fault(first, not_a_history(opening or lines))
    if len(lines[-1]) > LONGEST_LINE:
        return Fault(last, LimitError(f"a line may have at most {LONGEST_LINE:,} characters"))
    if len(lines) > MOST_LINES:
        return Fault(first, LimitError(f"a hand may have at most {MOST_LINES:,} lines"))
    # A site ends every line, but an editor may not. Then only the wording can show a cut.
    if not passage.has_line_end and not _WHOLE_ENDING.search(lines[-1]):
        return Fault(last, ParseError("the hand is cut short: the file stops inside this line"))
    return None


def _hand(passage: _Passage) -> Found:
    lines = zip(passage.numbers, passage.lines, strict=True)
    number, text = next(lines)
    try:
        reader = HandReader(number, text)
        for number, text in lines:  # noqa: B007
            if "\0" in text:
                raise ParseError("the line has a zero byte, so the file is damaged")
            reader.read(text)
        number, text = passage.numbers[0], ""
        return reader.finish()
    except PokerError as error:
        return fault_in(number, text, error)
