"""Reads the histories in a file or a folder, hand by hand, and each hand once."""

import logging
from collections.abc import Callable, Iterator
from decimal import Context, localcontext
from hashlib import blake2b
from itertools import chain, islice
from typing import Literal, TextIO, TypeAlias

from ..._cards import spelled
from ..._errors import LimitError, ParseError, PokerError
from ..text import ENCODING_HINT, LONGEST_LINE, PathLike, without_utf_16
from .ledger import Ledger
from .played import Played, played
from .sites.found import WHOLE_FILE, Fault, Found, Lines, NoHands, Remark
from .sites.headers import is_header
from .sites.log_rows import is_row, layout_of
from .sites.pokernow import read_log
from .sites.splitting import read_text
from .sources import Source, files_in, label_of, sources_in

# A file's label, what was found in it, and roughly how much of the file has been read.
_Finding: TypeAlias = tuple[str, Ledger | Fault | Remark, float | None]

_KEY_SIZE = 15  # bytes
_NOBODY = 1  # the bit for a record with no hero
_HANDS_A_LOOK = 100
_OPENING_LINES = 12  # enough for a title, even if UTF-16 doubles its line ends
_NO_HEADER = 'this is a row of a PokerNow log, but no header "entry,at,order" comes before it'
_EXACT = Context(prec=40)
_log = logging.getLogger("pokerhands")


def review(
    path: PathLike, *, encoding: str = "utf-8-sig", invalid: Literal["raise", "skip"] = "raise"
) -> Iterator[Played]:
    """Each hand in a history of PokerStars, GGPoker or PokerNow, or in a zip or folder of them.

    A hand that several files hold is given once. One that is cut short, does not add up or is of an
    unknown game is an error, or with `invalid="skip"` a warning.
    """
    if invalid not in ("raise", "skip"):
        message = f"invalid must be 'raise' or 'skip', not {invalid!r:.40}"
        raise PokerError(message, place=("invalid",))
    return Reading(encoding, skips=invalid == "skip").hands(path)


class Reading:
    """One pass over histories. It counts what it leaves out, and lists the `files` that it read.

    Two players' records of one hand are two hands, each with its hero, and count as `shared`. But
    for a named `player` they are one.
    """

    def __init__(
        self,
        encoding: str = "utf-8-sig",
        skips: bool = False,
        player: str | None = None,
        progress: Callable[[float | None], None] | None = None,
    ) -> None:
        self._encoding, self._skips, self._player = encoding, skips, player
        self._progress = progress
        self._seen: dict[bytes, int] = {}  # for each hand, a bit for each seat that recorded it
        self.files: set[PathLike] = set()
        self.repeats = self.shared = self.skipped = self.passed_over = 0
        self._has_found = False

    def hands(self, path: PathLike) -> Iterator[Played]:
        files = files_in(path)
        for number, file in enumerate(files):
            for label, found, done in self._found_on_disk(file, is_named=file is path):
                self._has_found = True
                if self._progress:
                    self._progress(None if done is None else (number + done) / len(files))
                if isinstance(found, Remark):
                    _log.warning("%s, line %s: %s", label, found.line, found.text)
                elif isinstance(found, Fault):
                    self._refuse(label, found)
                elif hand := self._played(label, found):
                    yield hand
        if not self._has_found and (self.passed_over or not self.files):
            message = f"{label_of(path)} has no .txt file of hands and no PokerNow log"
            raise ParseError(message, place=("path",))

    def _found_on_disk(self, file: PathLike, is_named: bool) -> Iterator[_Finding]:
        try:
            for source in sources_in(file, self._encoding, is_named):
                yield from self._found_in_source(source, file)
        except PokerError as error:
            self.files.add(file)
            yield label_of(file), Fault(WHOLE_FILE, error), 1

    def _found_in_source(self, source: Source, file: PathLike) -> Iterator[_Finding]:
        try:
            with source.open() as text:
                if (all_found := _found_in(text, source.may_be_another_table)) is None:
                    return
                self.files.add(file)
                for turn, found in enumerate(_exactly(all_found)):
                    if not turn % _HANDS_A_LOOK:
                        done = source.done(text)
                    if not isinstance(found, NoHands):
                        yield source.label, found, done
                    elif source.is_named:
                        yield source.label, found.fault, done
                    else:
                        self.passed_over += 1
        except PokerError as error:
            self.files.add(file)
            yield source.label, Fault(WHOLE_FILE, error), 1

    def _played(self, label: str, ledger: Ledger) -> Played | None:
        """None for a repeat, or for a hand that is skipped."""
        key, whose = _key(ledger), self._whose(ledger)
        if (recorded_by := self._seen.get(key, 0)) & whose:
            self.repeats += 1
            return None
        try:
            with localcontext(_EXACT):
                hand = played(ledger, f"{label}, line {ledger.line}")
        except PokerError as error:
            self._refuse(label, Fault(ledger.line, error))
            return None
        self._seen[key] = recorded_by | whose
        has_two_heroes = recorded_by & ~_NOBODY and whose != _NOBODY
        if has_two_heroes and self._player is None:
            self.shared += 1
        return hand

    def _whose(self, ledger: Ledger) -> int:
        """A bit for the seat of the named player, or else of the hero. Seats stand for names, which
        GGPoker hides."""
        named = (each for each in ledger.players if each.name == self._player)
        player = next(named, ledger.hero)
        return 2 << ledger.players.index(player) if player else _NOBODY

    def _refuse(self, label: str, fault: Fault) -> None:
        line, cause = fault
        kind = LimitError if isinstance(cause, LimitError) else ParseError
        if line == WHOLE_FILE:
            error = kind(f"{label}: {cause}", place=cause.place or ("path",))
        else:
            error = kind(f"{label}, line {line}: {cause}", place=("path", line - 1))
        if not self._skips or error.place == ("encoding",):
            raise error
        self.skipped += 1
        _log.warning("skipped %s", error)


def _key(ledger: Ledger) -> bytes:
    """Converters number hands as they like, so a repeat also has the same bets and boards."""
    bets, boards = list(map(float, ledger.bets)), list(map(spelled, ledger.boards.values()))
    facts = f"{ledger.identity} {bets} {boards}"
    return blake2b(facts.encode(errors="replace"), digest_size=_KEY_SIZE).digest()


def _found_in(file: TextIO, may_be_another_table: bool) -> Iterator[Found] | None:
    """What the right reader finds in a text. None if it is a table that is no log."""
    lines = _lines(file)
    opening = list(islice(lines, _OPENING_LINES))
    for at, (number, line) in enumerate(opening):
        if layout := layout_of(line):
            return read_log(layout, chain(opening[at + 1 :], lines))
        if "\0" in line and (layout_of(text := without_utf_16(line)) or is_header(text)):
            error = ParseError(f"the text is UTF-16, not the expected encoding; {ENCODING_HINT}")
            return iter([Fault(number, error)])
        if is_row(line):
            return iter([Fault(number, ParseError(_NO_HEADER))])
    return None if may_be_another_table else read_text(chain(opening, lines))


def _lines(file: TextIO) -> Lines:
    """Numbered lines. One that is too long is cut off, well past the limit."""
    number = 0
    while line := file.readline(2 * LONGEST_LINE):
        number += 1
        yield number, line
        while line[-1:] not in ("\n", ""):
            line = file.readline(2**16)


def _exactly(all_found: Iterator[Found]) -> Iterator[Found]:
    """Money is added up with our precision. Between hands, the caller's own is in force."""
    while True:
        with localcontext(_EXACT):
            found = next(all_found, None)
        if found is None:
            return
        yield found
