"""Finds the files of histories in a folder, its subfolders and its zips, and opens each."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple, TextIO

from ..._errors import LimitError, ParseError
from ..._text import printable
from ..text import PathLike, decoded, fraction_read, open_text

MOST_UNPACKED = 10**9  # bytes from one zip

_TABLES = (".csv", ".tsv")
_SUFFIXES = (".txt", ".zip", *_TABLES)
_ENCRYPTED = 1  # a bit of a member's flags


class Source(NamedTuple):
    """A text that may be a history. `done` says how much of the file on disk has been read, and
    `is_named` that the user named it, and not its folder or zip."""

    label: str
    open: Callable[[], AbstractContextManager[TextIO]]
    done: Callable[[TextIO], float | None]
    is_named: bool

    @property
    def may_be_another_table(self) -> bool:
        return not self.is_named and self.label.lower().endswith(_TABLES)


def files_in(path: PathLike) -> list[PathLike]:
    """The path itself, unless it is a folder."""
    if path == "-" or not Path(path).is_dir():
        return [path]
    return list(_walk(Path(path), set()))


def label_of(path: PathLike) -> str:
    return "standard input" if path == "-" else printable(str(path))


def sources_in(path: PathLike, encoding: str, is_named: bool) -> Iterator[Source]:
    """The file itself, unless it is a zip. Each must be read before the next is asked for."""
    if _suffix(Path(path)) != ".zip":
        yield Source(label_of(path), partial(open_text, path, encoding), fraction_read, is_named)
        return
    with _damage_named(), zipfile.ZipFile(path) as archive:
        members = sorted(filter(_is_wanted, archive.infolist()), key=_path_of)
        size, before = sum(member.file_size for member in members), 0
        if size > MOST_UNPACKED:  # zipfile never gives more of a member than it is said to have
            raise LimitError(
                f"a zip may unpack to at most {MOST_UNPACKED:,} bytes, not {size:,}; "
                "unpack it, and name the folder"
            )
        for member in members:
            yield Source(
                printable(f"{path}/{member.filename}"),
                partial(_open_member, archive, member, encoding),
                partial(_fraction_unpacked, before, size),
                is_named=False,
            )
            before += member.file_size


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    if folder.resolve() in seen:  # a link may lead back
        return
    seen.add(folder.resolve())
    for each in sorted(folder.iterdir(), key=lambda each: each.name):
        if _is_litter(each.name):
            continue
        if each.is_dir():
            yield from _walk(each, seen)
        elif each.is_file() and _suffix(each) in _SUFFIXES:
            yield each


def _is_litter(name: str) -> bool:
    """Whether a file or folder is the system's, as are those that macOS leaves in a zip."""
    return name == "__MACOSX" or (name.startswith(".") and name != "..")


def _suffix(path: PurePath) -> str:
    return path.suffix.lower()


def _path_of(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    path, is_folder = _path_of(member), member.filename.endswith(("/", "\\"))
    return not is_folder and _suffix(path) in _SUFFIXES and not any(map(_is_litter, path.parts))


def _fraction_unpacked(before: int, size: int, file: TextIO) -> float:
    return (before + file.buffer.tell()) / size


@contextmanager
def _open_member(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, encoding: str
) -> Iterator[TextIO]:
    if _suffix(_path_of(member)) == ".zip":
        raise ParseError("a zip inside a zip is not read; unpack the outer one")
    if member.flag_bits & _ENCRYPTED:
        raise ParseError("the zip has a password; unpack it first")
    # The other methods are rare, and zipfile does not bound what one read of them unpacks.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ParseError("the zip is packed by an unusual method; unpack it first")
    with _damage_named(), archive.open(member) as packed:
        while packed.read(2**20):  # damage shows only in the checksum, after the last byte
            pass
    with archive.open(member) as packed, decoded(packed, encoding) as file:
        yield file


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
        why = printable(str(error)[:100]) or "it is cut short"
        raise ParseError(f"this is no zip, or a damaged one ({why})") from None
