"""Refuses to write a table over itself if any of it would be lost.

A title, another separator, encoding or format, a byte-order mark, a workbook's sheets, a formula
and dropped Parquet metadata each count as lost. Line ends and empty rows do not.
"""

import codecs
from pathlib import Path
from typing import NoReturn

from ...._errors import DealError
from ...._text import quoted
from ..columns import strings, texts_of
from ..table import Part, Table
from .cells import SEPARATORS
from .formulas import defused
from .metadata import with_true_metadata
from .output import Output


def refuse_losses(table: Table, encoding: str, output: Output) -> None:
    """Check the table's form now, and its cells as its parts are read."""
    if table.format != ("text" if output.suffix in SEPARATORS else output.suffix[1:]):
        _refuse("its sheets" if table.format == "workbook" else "its format")
    if table.format == "parquet":
        if len(with_true_metadata(table.schema).metadata or {}) < len(table.schema.metadata or {}):
            _refuse("another library's notes on its columns")
        return
    if table.titles:
        _refuse(f"its title {quoted(table.titles[0])}")
    if len(table.names) > 1 and table.separator != SEPARATORS[output.suffix]:
        _refuse(f"its separator {table.separator!r}")
    with Path(output.name or "").open("rb") as file:
        if file.read(3) == codecs.BOM_UTF8 or "utf-8" not in codecs.lookup(encoding).name:
            _refuse("its encoding: the output is UTF-8 with no byte-order mark")
    table.parts = (_without_formulas(part, SEPARATORS[output.suffix]) for part in table.parts)


def _without_formulas(part: Part, separator: str) -> Part:
    for column in [strings(part.rows.schema.names), *part.rows.columns]:
        for cell in texts_of(column.unique()):
            if cell != defused(cell, separator):
                _refuse(f"the formula {quoted(cell)}, which is written as text")
    return part


def _refuse(lost: str) -> NoReturn:
    raise DealError(f"the output is the input, which would lose {lost}; give another --output")
