"""Reads Parquet, a bounded number of rows at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from ...._errors import LimitError, ParseError
from ...._text import printable, quoted
from ..table import Part, Table

_ROWS_AT_ONCE = 2**16
_BYTES_AT_ONCE = 2**24


def read_parquet(stream: BinaryIO) -> Table:
    with _as_parquet():
        file = _in_a_unit_that_fits(stream)
    rows, groups = file.metadata.num_rows, range(file.num_row_groups)
    size = sum(file.metadata.row_group(group).total_byte_size for group in groups)
    at_once = min(_ROWS_AT_ONCE, _BYTES_AT_ONCE * rows // max(size, 1) + 1)

    def parts() -> Iterator[Part]:
        done = 0
        with _as_parquet():
            for batch in file.iter_batches(at_once):
                yield Part(batch, np.arange(done, done + len(batch)))
                done += len(batch)

    return Table("parquet", file.schema_arrow, parts(), rows)


def _in_a_unit_that_fits(stream: BinaryIO) -> pq.ParquetFile:
    """Spark's INT96 timestamps hold any year to the nanosecond, but Arrow's hold one or the other,
    and a year past 2262 silently wraps round."""
    fine = _open(stream, "ns")
    coarse = _open(stream, "us")
    far = None
    exact = None
    for path in [column.path for column in fine.schema if column.physical_type == "INT96"]:
        for nanos, micros in zip(_ticks(fine, path), _ticks(coarse, path), strict=True):
            far = path if (nanos // 1000 != micros).any() else far
            exact = path if (nanos != micros * 1000).any() else exact
    if far and exact:
        raise LimitError(
            f"{quoted(far)} has times outside the years 1678 to 2261, which cannot be kept beside "
            f"the nanoseconds of {quoted(exact)}; save one of them as text"
        )
    return coarse if far else fine


def _open(stream: BinaryIO, unit: str) -> pq.ParquetFile:
    # Without a buffer, PyArrow holds a whole row group in memory.
    return pq.ParquetFile(
        stream, buffer_size=2**20, pre_buffer=False, coerce_int96_timestamp_unit=unit
    )


def _ticks(file: pq.ParquetFile, path: str) -> Iterator[NDArray[np.int64]]:
    for batch in file.iter_batches(columns=[path]):
        values = batch.column(0)
        while pa.types.is_nested(values.type):
            values = values.field(0) if pa.types.is_struct(values.type) else values.values
        yield values.drop_null().cast(pa.int64()).to_numpy()


@contextmanager
def _as_parquet() -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError) as error:
        raise ParseError(f"cannot read the file as Parquet: {printable(str(error))}") from None
