"""Counting the winners in a file of deals."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain
from typing import TextIO

import numpy as np
from numpy.typing import NDArray

from .._cards import JOKER, SUIT_LETTERS, spelled, words
from .._errors import DealError, located, whole_number
from .._hands.hand import best_hand
from .._hands.showdown import Showdown, compare
from .._kernel.batches import Ids, read_lines, score, score_low
from .._kernel.threads import in_order, thread_count
from .._rules.game import GameLike, rules_of
from .._text import aligned, counted, printable, quoted
from .deals import Deal, Table, is_title
from .text import LONGEST_LINE, PathLike, blocks, check_line, lines, open_text

MOST_PLAYERS = 30


_log = logging.getLogger("pokerhands")


@dataclass(frozen=True)
class Tally:
    """How many deals each player wins outright, and how many end in a shared pot."""

    names: tuple[str, ...]
    deals: int
    wins: tuple[int, ...]
    ties: int

    def __str__(self) -> str:
        labels = [*(f"{printable(name)} wins" for name in self.names), "ties"]
        rows = [
            (label, f"{number:,}", f"{number / self.deals:.2%}")
            for label, number in zip(labels, (*self.wins, self.ties), strict=True)
        ]
        return f"{counted(self.deals, 'deal')}\n{aligned(rows, '<>>')}"


def tally(
    path: PathLike,
    *,
    game: GameLike = "high",
    players: int = 2,
    separate_decks: bool = False,
    encoding: str = "utf-8-sig",
) -> Tally:
    """Who wins the deals in a file, one a line; "-" is standard input."""
    table = table_for(game, players, separate_decks)
    with open_text(path, encoding) as file:
        return tally_file(file, table)


def table_for(game: GameLike, players: int, separate_decks: bool) -> Table:
    table = Table(rules_of(game), whole_number("players", players, 1, MOST_PLAYERS), separate_decks)
    if not separate_decks:
        table.rules.check_players(table.players)
    return table


def tally_file(file: TextIO, table: Table, on_block: Callable[[], None] = lambda: None) -> Tally:
    number, line, table = _find_first_deal(lines(file), table)
    totals = np.zeros(table.players + 1, np.int64)

    def judge(block: str) -> tuple[str, "_Block"]:
        return block, _Block(table, block)

    with closing(in_order(judge, chain([line], blocks(file)), thread_count(None))) as judged:
        for text, block in judged:
            if block.doubtful.size:
                block = _Block(table, _cleaned(table, text, block.doubtful.tolist(), number))
                assert not block.doubtful.size, "the kernel refused a deal that the rules accept"
            totals += block.outcomes
            number += block.lines
            on_block()
    *wins, ties = totals.tolist()
    return Tally(table.names, sum(wins) + ties, tuple(wins), ties)


def each_showdown(file: TextIO, table: Table, game: GameLike) -> Iterator[tuple[int, Showdown]]:
    """The line number and the result of every deal."""
    rest = lines(file)
    first_number, first_line, table = _find_first_deal(rest, table)
    for number, line in chain([(first_number, first_line)], rest):
        if deal := _read_deal(table, line, number):
            hands = tuple(best_hand(held, deal.board, game) for held in deal.hands)
            yield number, compare(table.names, hands, table.rules)


def _find_first_deal(numbered: Iterator[tuple[int, str]], table: Table) -> tuple[int, str, Table]:
    """Skips any title. Returns the first deal's number and text, and the table with its labels."""
    titles, first_title = 0, ""
    for number, line in numbered:
        with located(f"line {number}"):
            check_line(line)
            if is_title(line):
                if words(line):
                    titles += 1
                    first_title = first_title or f"line {number}, {quoted(line)}"
                continue
            deal = table.read(line)
        if titles:
            others = f", and {counted(titles - 1, 'more line')}" if titles > 1 else ""
            _log.warning("skipped as a title or header: %s%s", first_title, others)
        return number, line, replace(table, labels=deal.labels if deal else ())
    raise DealError("the file has no deals; expected one on each line, such as 8C TS KC 9H 4S ...")


def _read_deal(table: Table, line: str, number: int) -> Deal | None:
    with located(f"line {number}"):
        deal = table.read(line)
        if deal and deal.labels != table.labels and deal.labels:
            raise DealError("this deal has labels, but the first deal has none")
        return deal


def _cleaned(table: Table, block: str, doubtful: list[int], first_number: int) -> str:
    """The block with its doubtful lines read by the rules and written as the kernel reads them."""
    rows = block.split("\n")
    for row in doubtful:
        deal = _read_deal(table, rows[row], first_number + row)
        rows[row] = spelled(chain(*deal.hands, deal.board)) if deal else ""
    return "\n".join(rows)


def _lettered(text: str) -> str:
    """The text with letters for its suit symbols, which the kernel lacks. Lengths are kept."""
    if not text.isascii():
        for symbol, letter in SUIT_LETTERS.items():
            text = text.replace(symbol, letter.ljust(len(symbol)))
    return text


class _Block:
    """The kernel's verdict on some lines: each player's wins and then the ties, and the lines
    that it could not judge."""

    def __init__(self, table: Table, text: str) -> None:
        ids, counts = read_lines(
            _lettered(text),
            max(table.deal_sizes),
            longest=LONGEST_LINE,
            distinct=not table.separate_decks,
        )
        self.lines = len(counts)
        self.outcomes = np.zeros(table.players + 1, np.int64)
        settled = counts == 0
        for size, held in table.deal_sizes.items():
            rows = counts == size
            if rows.any():
                deals = ids if rows.all() else ids[rows]
                settled[rows] = self._add(table, deals[:, :size], held)
        self.doubtful = np.flatnonzero(~settled)

    def _add(self, table: Table, deals: Ids, held: int) -> NDArray[np.bool_]:
        """Returns which of the deals are possible."""
        rules, board = table.rules, deals[:, table.players * held :]
        hands = [deals[:, seat * held : (seat + 1) * held] for seat in range(table.players)]
        highs = np.stack([score(rules, hand, board) for hand in hands])
        paid = highs == highs.max(axis=0)
        if rules.low:
            lows = np.array([score_low(rules, hand, board) for hand in hands])
            paid |= (lows == lows.max(axis=0)) & (lows > 0)
        outright = paid.sum(axis=0, dtype=np.uint8) == 1
        wins = [int(np.count_nonzero(seat)) for seat in paid & outright]
        self.outcomes += [*wins, len(outright) - sum(wins)]
        possible: NDArray[np.bool_] = highs.min(axis=0) > 0
        if rules.jokers and not table.separate_decks:
            possible &= (deals == JOKER.id).sum(axis=1) <= rules.jokers
        return possible
