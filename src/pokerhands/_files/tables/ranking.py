"""Ranks the hand in each row of a table."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pyarrow as pa

from ..._arrays.strengths import refuse_hand, strengths
from ..._errors import DealError, PokerError
from ..._hands.descriptions import describe
from ..._rules.game import GameLike, rules_of
from ..._rules.ranking import Ranking
from . import uci
from .columns import BETWEEN_CARDS, array_of, joined, strings, texts_of
from .hand_columns import hand_columns, vocabulary
from .results import Answered, Job
from .table import Table
from .unread import check_game_column, checked_parts

_RESULTS = ["category", "strength", "description"]
_HOW_TO_READ = "give --column for each column of the hand"


@cache
def _words_by_strength(ranking: Ranking) -> tuple[pa.Array, pa.Array]:
    categories = (str(category) for category, _ in ranking.strengths)
    return strings(["", *categories]), strings(["", *map(describe, ranking.strengths)])


def rank_file(
    job: Job, names: Sequence[str], is_uci: bool, board: str | None, game: GameLike
) -> None:
    """`names` are the columns of the hand, if the user gave them."""
    rules = rules_of(game)
    categories, descriptions = _words_by_strength(rules.high)

    def answer(table: Table) -> Answered:
        held, shared = (
            (uci.card_columns(table), []) if is_uci else hand_columns(table, names, rules)
        )
        if board and shared:
            ignoring = table.options("--ignore", shared)
            raise DealError(f"the file has a board already; leave out --board, or give {ignoring}")
        parts = table.parts if names else checked_parts(table, held + shared, _HOW_TO_READ)
        for rows, numbers in parts:
            check_game_column(table, rows, rules)
            cells = rows.select(held).columns
            hands = uci.ids_of(cells) if is_uci else joined(cells)
            boards = joined(rows.select(shared).columns) if shared else board
            found = strengths(hands, boards, game=game, invalid="zero")
            unstored = table.unstored(rows)
            found[list(unstored)] = 0
            bad = np.flatnonzero(found == 0).tolist()
            if bad:
                row = [texts_of(rows.column(at).slice(bad[0], 1))[0] for at in held + shared]
                error = unstored.get(bad[0]) or fault(row[: len(held)], row[len(held) :])
                job.add_bad_rows(len(bad), table.row(numbers[bad[0]]), " ".join(row), error)
            valid = np.packbits(found > 0, bitorder="little") if bad else None
            column = array_of(pa.uint16(), len(found), valid, found)
            results = [categories.take(column), column, descriptions.take(column)]
            job.progress(min(1, numbers[-1] / max(table.rows, 1)))
            yield rows, pa.record_batch(results, names=_RESULTS)

    def fault(held: list[str], shared: list[str]) -> PokerError:
        try:
            cards = uci.checked_ids(held) if is_uci else BETWEEN_CARDS.join(held)
            refuse_hand(rules, cards, BETWEEN_CARDS.join(shared) if shared else board)
        except PokerError as error:
            return error

    job.run(uci.VOCABULARY if is_uci else vocabulary(names), answer)
