"""The rows of a PokerNow log, oldest first, as downloaded or as a spreadsheet saved them again."""

import csv
import marshal
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, NamedTuple, TypeAlias

from .found import Lines

# The line, the entry, its time and its order. The entry is None if the row is damaged.
Row: TypeAlias = tuple[int, str | None, str, str]

STACKS = "Player stacks: "
_COLUMNS = ("entry", "at", "order")
_ROWS_AT_ONCE = 2**12
_HAND_MARK = re.compile(r"-- (starting|ending) hand #(\d+)")
_BY_A_PLAYER = re.compile(r' @ [\w-]{10}""? [a-z]')


class Layout(NamedTuple):
    separator: str
    columns: list[int]


def layout_of(line: str) -> Layout | None:
    """How a log's rows are laid out, if the line is its header."""
    for separator in ",;\t":
        names = [cell.strip(' "\r\n\ufeff\xa0').lower() for cell in line.split(separator)]
        if all(name in names for name in _COLUMNS):
            return Layout(separator, [names.index(name) for name in _COLUMNS])
    return None


def is_row(line: str) -> bool:
    return bool(_HAND_MARK.search(line) or _BY_A_PLAYER.search(line))


class Log:
    """A log starts with its newest row. To turn it round in little memory, blocks of rows are kept
    in the file `spool`. Reading stops at the end, or where the header of a `next` log is."""

    def __init__(self, layout: Layout, lines: Lines, spool: IO[bytes]) -> None:
        self.next: Layout | None = None
        self.is_sorted_by_time = False
        self._spool = spool
        self._blocks: list[tuple[int, int]] = []  # the start and size of each
        self._is_oldest_first: bool | None = None
        self._last_mark: tuple[str, ...] = ("", "")
        self._last_entry, self._stacks_came_first = "", False
        rows = self._rows(layout, lines)
        while block := list(islice(rows, _ROWS_AT_ONCE)):
            self._blocks.append((spool.tell(), spool.write(marshal.dumps(block))))

    def __iter__(self) -> Iterator[Row]:
        step = 1 if self._is_oldest_first else -1
        for start, size in self._blocks[::step]:
            self._spool.seek(start)
            yield from marshal.loads(self._spool.read(size))[::step]

    def _rows(self, layout: Layout, lines: Lines) -> Iterator[Row]:
        number = 0

        def texts() -> Iterator[str]:
            nonlocal number
            for number, text in lines:  # noqa: B007
                yield text

        reader = csv.reader(texts(), delimiter=layout.separator, skipinitialspace=True, strict=True)
        entry_column, at_column, order_column = layout.columns
        while True:
            try:
                cells = next(reader, None)
            except csv.Error:
                yield number, None, "", ""
                continue
            if cells is None:
                return
            if len(cells) > max(layout.columns) and cells[order_column][:1].isdigit():
                entry, order = cells[entry_column], cells[order_column].strip()
                # A spreadsheet marks text that starts with a minus, which looks like a formula.
                entry = entry.replace("\xa0", " ").strip().lstrip("'=")
                if self._is_oldest_first is None:
                    self._look_for_direction(entry)
                yield number, entry, cells[at_column].strip(), order
            elif next_layout := layout_of(layout.separator.join(cells)):
                self.next = next_layout
                return
            elif "".join(cells).strip():
                yield number, None, "", ""

    def _look_for_direction(self, entry: str) -> None:
        """People sort a log. The start and end of one hand show which way it runs."""
        if mark := _HAND_MARK.match(entry):
            (kind, hand), (last_kind, last_hand) = mark.groups(), self._last_mark
            if hand == last_hand and kind != last_kind:
                self._is_oldest_first = kind == "ending"
                # Such a sort leaves the rows of one moment newest first.
                self.is_sorted_by_time = self._is_oldest_first and self._stacks_came_first
            self._last_mark = kind, hand
            self._stacks_came_first = self._last_entry.startswith(STACKS)
        self._last_entry = entry
