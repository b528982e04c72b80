"""Opens a table file, whichever its format."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from .._errors import ParseError
from .._text import printable
from .header import Clues
from .source import Part, Source

_ROWS_AT_ONCE = 2**16
_BYTES_AT_ONCE = 2**24
_PARQUET = b"PAR1"
_OTHER_FORMATS = {
    b"PK\3\4": "a spreadsheet or a zip archive",
    b"\xd0\xcf\x11\xe0": "a spreadsheet",
    b"\x1f\x8b\x08": "compressed",
}


@contextmanager
def open_table(name: str, encoding: str, clues: Clues) -> Iterator[Source]:
    """The file, or standard input for "-"."""
    with ExitStack() as stack:
        path = Path(name)
        if name == "-" or not path.is_file():  # a pipe cannot be read twice, or from its end
            pipe = sys.stdin.buffer if name == "-" else stack.enter_context(path.open("rb"))
            path = Path(stack.enter_context(TemporaryDirectory()), "input")
            with path.open("wb") as copy:
                shutil.copyfileobj(pipe, copy)
        with path.open("rb") as file:
            magic = file.read(len(_PARQUET))
        for start, kind in _OTHER_FORMATS.items():
            if magic.startswith(start):
                raise ParseError(f"the file is {kind}; save it as CSV, TSV or Parquet")
        if magic == _PARQUET:
            yield _open_parquet(stack.enter_context(pa.OSFile(str(path))))
        else:
            from .delimited import open_delimited

            yield open_delimited(path, encoding, clues)


def _open_parquet(stream: pa.NativeFile) -> Source:
    with _as_parquet():
        # Without a buffer, PyArrow holds a whole row group in memory.
        file = pq.ParquetFile(stream, buffer_size=2**20, pre_buffer=False)
    rows, groups = file.metadata.num_rows, range(file.num_row_groups)
    size = sum(file.metadata.row_group(group).total_byte_size for group in groups)
    at_once = min(_ROWS_AT_ONCE, _BYTES_AT_ONCE * rows // max(size, 1) + 1)

    def parts() -> Iterator[Part]:
        done = 0
        with _as_parquet():
            for batch in file.iter_batches(at_once):
                yield Part(batch, np.arange(done, done + len(batch)))
                done += len(batch)

    return Source(file.schema_arrow, parts(), rows, "row {}, counting from 0")


@contextmanager
def _as_parquet() -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError) as error:
        raise ParseError(f"cannot read the file as Parquet: {printable(str(error))}") from None
