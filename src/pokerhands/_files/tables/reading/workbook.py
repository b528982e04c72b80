"""Reads one sheet of an .xlsx workbook as text, much as if it were saved as CSV.

Only the rows and columns that hold something count, so a far cell costs no more than a near one.

A merged cell has its value in each of its rows that holds anything else, and in each of its columns
unless it is cards or a title. A formula with no stored value is written as `#NO VALUE!`, and makes
its row bad unless its column is ignored.
"""

import re
import warnings
from bisect import bisect_left, bisect_right
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any, BinaryIO
from zipfile import ZipFile

import openpyxl
import pyarrow as pa
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from ...._errors import DealError, LimitError, ParseError, PokerError
from ...._notation import can_read
from ...._text import listed, quoted
from ..table import UNSTORED, Table, as_part, made_up_name
from .header import BLANK, HEAD_ROWS, Vocabulary, find_header

_ROWS_AT_ONCE = 2**14
_MOST_BYTES = 2**30  # unpacked
_MOST_CELLS = 50_000_000
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # in a number format


class _Sheet(WorkSheetParser):
    """The filled cells, by row and column. openpyxl's worksheets fill in every empty cell, and
    show either a formula or its value, so this builds on the parser beneath them."""

    def __init__(self, sheet: Any) -> None:
        book = sheet.parent
        formats = book._date_formats, book._timedelta_formats
        super().__init__(sheet._get_source(), sheet._shared_strings, True, book.epoch, *formats)
        self._sheet = sheet
        self.cells: dict[int, dict[int, str]] = {}
        for _ in self.parse():
            pass
        self.columns = sorted({column for row in self.cells.values() for column in row})
        if len(self.cells) * len(self.columns) > _MOST_CELLS:
            raise LimitError(f"a sheet's filled rows and columns may span {_MOST_CELLS:,} cells")
        self.rows = sorted(self.cells)
        for merged in self.merged_cells.mergeCell if self.merged_cells else ():
            self._spread(*merged.bounds)

    def parse_cell(self, element: Any) -> Any:
        cell = ReadOnlyCell(self._sheet, **super().parse_cell(element))
        has_value = cell.value is not None or element.get("t") == "str"  # which may be empty
        text = _text(cell) if has_value or element.find(FORMULA_TAG) is None else UNSTORED
        if text.strip(BLANK):
            self.cells.setdefault(cell.row, {})[cell.column] = text

    def texts(self, rows: list[int], columns: list[int]) -> dict[int, list[str]]:
        return {row: [self.cells[row].get(at, "") for at in columns] for row in rows}

    def _spread(self, left: int, top: int, right: int, bottom: int) -> None:
        """Repeat a merged cell in each row, and across unless it is a title or cards."""
        text = self.cells.get(top, {}).get(left)
        if text is None:
            return
        across = self.columns[bisect_left(self.columns, left) : bisect_right(self.columns, right)]
        for row in self.rows[bisect_left(self.rows, top) : bisect_right(self.rows, bottom)]:
            is_once = can_read(text) or self.cells[row].keys() == {left}
            self.cells[row] |= dict.fromkeys([left] if is_once else across, text)


def read_workbook(stream: BinaryIO, name: str | None, words: Vocabulary) -> Table:
    try:
        with warnings.catch_warnings(action="ignore"):  # about what openpyxl could not save again
            sheet = _load(stream, name)
    except PokerError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        cause = quoted(str(error))
        raise ParseError(f"the file is a zip archive, but not a sound workbook: {cause}") from None
    head = sheet.texts(sheet.rows[:HEAD_ROWS], sheet.columns)
    header = find_header({",": list(head.values())}, words)
    body, names = sheet.rows[header.rows :], dict(zip(sheet.columns, header.names, strict=False))
    columns = sorted({at for at in names if names[at]}.union(*(sheet.cells[row] for row in body)))
    schema = pa.schema((names.get(c, made_up_name(n)), pa.string()) for n, c in enumerate(columns))
    pieces = (body[first : first + _ROWS_AT_ONCE] for first in range(0, len(body), _ROWS_AT_ONCE))
    parts = (as_part(sheet.texts(rows, columns), schema) for rows in pieces)
    return Table("workbook", schema, parts, len(body), header.titles)


def _load(stream: BinaryIO, name: str | None) -> _Sheet:
    if sum(member.file_size for member in ZipFile(stream).infolist()) > _MOST_BYTES:
        raise LimitError("a workbook may unpack to 1 GB; save the sheet as CSV")
    sheets = openpyxl.load_workbook(stream, read_only=True, keep_links=False).worksheets
    if name is not None:
        for sheet in sheets:
            if sheet.title.casefold() == name.casefold():
                return _Sheet(sheet)
        titles = listed([quoted(sheet.title) for sheet in sheets] or ["none"])
        raise ParseError(f"there is no sheet {quoted(name)}; the workbook has {titles}")
    shown = {sheet.title: _Sheet(sheet) for sheet in sheets if sheet.sheet_state == "visible"}
    filled = [title for title in shown if shown[title].cells]
    if not filled:
        raise DealError("the workbook shows only empty sheets, or is not an ordinary .xlsx file")
    if len(filled) > 1:
        titles = listed(map(quoted, filled))
        raise ParseError(f"the workbook has the sheets {titles}; choose one with --sheet")
    return shown[filled[0]]


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return "#ERROR" if cell.data_type == "e" else ""
        case str(text):
            return unescape(text).encode(errors="backslashreplace").decode()
        case bool(truth):
            return str(truth).lower()
        case int(number) | float(number) if "%" in cell.number_format:
            scale = 100 if "%" in _LITERAL.sub("", cell.number_format) else 1
            return f"{(Decimal(f'{number:.15g}') * scale).normalize():f}%"
        case float(number):
            return repr(number).removesuffix(".0")
        case datetime() as moment if moment.time() == time() and "h" not in cell.number_format:
            return str(moment.date())
        case timedelta() as span if span >= timedelta():
            hours, rest = divmod(span, timedelta(hours=1))
            return f"{hours:02}{str(rest).removeprefix('0')}"
    return str(cell.value)
