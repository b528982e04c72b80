"""Reading text files in blocks of whole lines."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TextIO, TypeAlias

from .._errors import LimitError, ParseError, located
from .._text import printable, quoted

PathLike: TypeAlias = str | os.PathLike[str]

LONGEST_LINE = 1000
_BLOCK = 2**18
_TABLE_HINT = "pokerhands rank --file reads its hands, and pokerhands equity --file its spots"
_OTHER_FORMATS = {
    b"PAR1\x15": f"a Parquet table; {_TABLE_HINT}",
    b"PK\3\4": f"a workbook or a zip archive; if it is a workbook, {_TABLE_HINT}",
    b"\xd0\xcf\x11\xe0": "an old workbook or another Office file; save it as .xlsx or CSV",
    b"\x1f\x8b\x08": "compressed; unpack it first",
}
_SIGNATURE = max(map(len, _OTHER_FORMATS))
ENCODING_HINT = "name the right one with `encoding`, such as utf-16 or cp1252"
# What decoding leaves of a bad byte, and the zeros of UTF-16 that is read a byte at a time.
_UNDECODED = re.compile(r"\\x[89a-f][0-9a-f]|\x00")


@contextmanager
def open_text(path: PathLike | int, encoding: str) -> Iterator[TextIO]:
    """The file of that name or descriptor, or standard input for "-"."""
    source = standard_input() if path == "-" else path
    is_ours = not isinstance(source, int)
    with open(source, "rb", closefd=is_ours) as stream, decoded(stream, encoding) as file:
        yield file


@contextmanager
def decoded(stream: IO[bytes], encoding: str) -> Iterator[TextIO]:
    """A bad byte is spelled out, as in `\\xe9`, for `check_encoding` to refuse at its line."""
    try:
        file = io.TextIOWrapper(stream, encoding, errors="backslashreplace")
    except LookupError:
        raise ParseError(f"unknown encoding {quoted(encoding)}", place=("encoding",)) from None
    with file:
        _refuse_other_formats(stream.peek(_SIGNATURE))  # type: ignore[attr-defined]
        try:
            yield file
        except UnicodeError as error:
            raise ParseError(
                f"the text is not {encoding} ({error}); {ENCODING_HINT}", place=("encoding",)
            ) from None


def standard_input() -> int:
    if not sys.stdin:
        raise OSError(errno.EBADF, "standard input is closed")
    return sys.stdin.fileno()


def _refuse_other_formats(start: bytes) -> None:
    for signature, what in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise ParseError(f"the file is not text, but {what}", place=("path",))


def at_line(number: int) -> located:
    return located(f"line {number}", "path", number - 1)


def lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """Numbered lines, each cut off just past the limit so that `check_line` refuses it."""
    read = iter(lambda: file.readline(LONGEST_LINE + 1), "")
    return enumerate((line.removesuffix("\n") for line in read), 1)


def blocks(file: TextIO) -> Iterator[str]:
    """The rest of the file as runs of whole lines, without the last line end of each."""
    while block := file.read(_BLOCK):
        yield (block + file.readline(LONGEST_LINE + 1)).removesuffix("\n")


def fraction_read(file: TextIO) -> float | None:
    """How far reading has come; None for a pipe."""
    size = os.fstat(file.fileno()).st_size
    return file.buffer.tell() / size if size and file.seekable() else None


def check_line(line: str) -> None:
    check_encoding(line)
    if len(line) > LONGEST_LINE:
        raise LimitError(f"a line may have at most {LONGEST_LINE:,} characters")


def is_decoded(text: str) -> bool:
    may_be_bad = "\\x" in text or "\0" in text  # far quicker than the search
    return not (may_be_bad and _UNDECODED.search(text))


def without_utf_16(line: str) -> str:
    """The ASCII in a line of UTF-16 that was read a byte at a time. It serves to word a refusal."""
    return line.removeprefix("\\xff\\xfe").removeprefix("\\xfe\\xff").replace("\0", "").strip()


def check_encoding(text: str) -> None:
    if bad := _UNDECODED.search(text):
        raise ParseError(
            f"the text is not in the expected encoding, at the byte {printable(bad[0])}; "
            f"{ENCODING_HINT}"
        )
