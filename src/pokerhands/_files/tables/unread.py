"""Refuses an unread column of cards, ranges or games, since it may belong in the answer.

A column is one of cards or ranges if most of its first hundred different values are, blanks and
fillers such as `-` aside. It is one too if any cell, however far down, is unmistakable, such as `Kh
Qh` or `AKs`. `22`, `15%` and `Q4` count only under a name with "range" in it. One card with its
suit first, such as `HK`, counts only where the cards that are read are written so.
"""

import re
from collections.abc import Collection, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from ..._arrays.columns import is_text
from ..._errors import ParseError
from ..._notation import can_read
from ..._rules.game import game_named
from ..._rules.games import GAMES
from ..._rules.rules import Rules
from ..._text import quoted
from ..titles import is_hand
from .columns import is_card_list, joined, texts_of
from .table import Part, Table, key_of

GAME_COLUMN = "(poker)?(game(type|name|variant)?|variant)"
_VALUES_JUDGED = 100
_NOTHING = re.compile(r"\W*+(n/?a|nan|none|null|no|fold|folded|unknown)?\W*", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"\W*[cdhs](10|[02-9tjqka])\W*", re.IGNORECASE)
# Ranges are known by their shape, so that one of any game counts, and one with a slip too.
_TWO_CARDS = r"(?i:([tjqka][2-9tjqka]|[2-9]{2})[so]?|([2-9tjqka][cdhs]){2}|random)"  # AKs, AhKh
_OMAHA = r"(?!.\d+$)[TJQKA][cdhs]?([2-9TJQKA*x][cdhs]?){3,5}(ds|ss)?"  # AAxx, As2s**
_TERM = re.compile(rf"([2-9])\1\+|{_TWO_CARDS}|{_OMAHA}")
_BESIDE_A_TERM = re.compile(r"[\d.]+|ds|ss|\*+")
_DOUBTFUL = re.compile(r"[\d.]+ ?%|([2-9])\1([,-].*)?|[TJQKA][2-9]")
# One such cell is enough, whatever else the column holds.
_UNMISTAKABLE = (
    r"^[\s(\[]*([TJQKA][2-9TJQKA][so+]|[TJQKA][cdhsCDHS]\W*(10|[2-9TJQKA])[cdhsCDHS]"
    r"|(?i:((10|[2-9tjqka])[cdhs]\W+){2}\w))|[♠-♧🂡-🃟]|(?i: of (club|diamond|heart|spade))"
)


def is_code(cell: str) -> bool:
    """One card with its suit first is more likely a country or a seat, such as HK or S2."""
    return bool(_SUIT_FIRST.fullmatch(cell))


def is_holding(cell: str, *, in_doubt: bool = False) -> bool:
    """Whether a cell is cards or a range. 22, 15% and Q4 may well be something else."""
    text, narrowed, _ = cell.strip().partition(" with ")
    if is_hand(text):
        return not is_code(text)
    if _DOUBTFUL.fullmatch(text):
        return in_doubt or bool(narrowed)
    found = [w for w in re.findall(r"\d\d\+|[\w.*]+", text) if not _BESIDE_A_TERM.fullmatch(w)]
    return bool(found) and "=" not in text and all(map(_TERM.fullmatch, found))


def checked_parts(table: Table, read: Collection[int], how_to_read: str) -> Iterator[Part]:
    """Yield the table's parts, but raise if a column that is not `read` holds cards or ranges."""
    # For each such column, its first different values, and whether each is a holding.
    seen: dict[int, dict[str, bool]] = {
        at: {} for at in table.columns() if at not in read and _has_text(table.schema.types[at])
    }
    cells_read = (cell for at in read for cell in table.sample(at))
    codes_count = any(_SUIT_FIRST.match(cell) and can_read(cell) for cell in cells_read)
    for part in table.parts:
        for at, values in seen.items():
            column = joined([part.rows.column(at)])
            named_so = "range" in table.names[at].lower()
            if len(values) < _VALUES_JUDGED:
                for cell in texts_of(column.unique()[:_VALUES_JUDGED]):
                    if not _NOTHING.fullmatch(cell) and (named_so or not _DOUBTFUL.fullmatch(cell)):
                        is_card = codes_count and is_code(cell)
                        values[cell] = is_card or is_holding(cell, in_doubt=True)
            suspects = column.filter(pc.match_substring_regex(column, _UNMISTAKABLE)).unique()
            found = list(filter(is_holding, texts_of(suspects)))
            if 2 * sum(values.values()) > len(values):
                found += [cell for cell in values if values[cell]]
            if found:
                raise ParseError(f"{_refusal(table, part, at, set(found))}, {how_to_read}")
        yield part


def check_game_column(table: Table, rows: pa.RecordBatch, rules: Rules) -> None:
    """Refuse a row that names a game which ranks hands otherwise than `rules` do."""
    ours = GAMES[rules.name]
    for at in table.columns():
        if re.fullmatch(GAME_COLUMN, key_of(table.names[at])) and is_text(rows.column(at).type):
            for game in filter(None, map(game_named, texts_of(joined([rows.column(at)]).unique()))):
                if (game.high, game.play) != (ours.high, ours.play):
                    raise ParseError(
                        f"the column {table.named([at])} names {game.name}, but every row would be "
                        f"ranked as {ours.name}; give --game {game.name} for a file of that game, "
                        f"or {table.options('--ignore', [at])}"
                    )


def _has_text(kind: pa.DataType) -> bool:
    return is_text(kind) or (is_card_list(kind) and is_text(kind.value_type))


def _refusal(table: Table, part: Part, column: int, found: set[str]) -> str:
    cells = zip(part.numbers.tolist(), texts_of(part.rows.column(column)), strict=True)
    number, cell = next((each for each in cells if each[1] in found), (part.numbers[0], min(found)))
    return (
        f"the column {table.named([column])} holds cards or ranges, such as {quoted(cell)} in "
        f"{table.row(number)}, but would not be read; to leave it out, give "
        f"{table.options('--ignore', [column])}; to have it read"
    )
