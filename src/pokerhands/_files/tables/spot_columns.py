"""Which columns of a table hold the players, the board, the dead cards and the game of a spot.

Players are in the file's order, or by their numbers if all are `player1` and the like. Of two
columns for one thing, such as `Hero` and `Hero hand`, the one that holds cards is read. Players
aside, a column that only says yes or no, or `cash` or `tournament`, is not read.
"""

import re
from functools import partial
from itertools import filterfalse
from typing import NamedTuple, TypeAlias

from ..._errors import DealError, ParseError
from ..._kernel import MOST_PLAYERS
from ..._rules.games import GAMES
from .hand_columns import holds_a_hand
from .reading.header import Row, Vocabulary
from .table import Table
from .unread import GAME_COLUMN, is_holding

_HOLDING = "(hand|range|holding|(hole)?cards)"
# What each kind of column may be called, in lower case, with # for a number.
_NAMES = {
    "player": f"(player|p|{_HOLDING})#s?{_HOLDING}?|player{_HOLDING}#",
    "hero": f"hero(s?{_HOLDING})?",
    "villain": f"villain(#?(s?{_HOLDING})?|(hand|range)#)",
    "opponent": f"opponent(#?(s?{_HOLDING})?|(hand|range)#)",
    "board": "(board|community)(cards?)?#?",
    "flop": "flop(cards?)?#?",
    "turn": "turn(card)?",
    "river": "river(card)?",
    "dead": "((dead|exposed|removed)(cards?)?|(mucked|burnt|burned)cards?)#?",
    "game": GAME_COLUMN,
}
_PLAYERS = ("player", "hero", "villain", "opponent")
# A `game type` may be cash, and `removed` yes or no.
_NO_CARDS = re.compile(r"(?i)\s*(yes|no|y|n|true|false|[01]|(cash|ring)( game)?|tournament|mtt)\s*")
_ABBREVIATED = re.compile(r"(?i)p[\W_]?\d+")  # beside `player1`, it may be a probability

Columns: TypeAlias = dict[str, list[int]]


class Role(NamedTuple):
    """What a column is, such as villain 2."""

    kind: str
    number: int | None

    def __str__(self) -> str:
        return self.kind if self.number is None else f"{self.kind}{self.number}"


def _role_of(name: str) -> Role | None:
    key = re.sub(r"[\W_]", "", name.casefold())
    number, pattern = re.search("[0-9]{1,2}", key), re.sub("[0-9]{1,2}", "#", key)
    kind = next((kind for kind, names in _NAMES.items() if re.fullmatch(names, pattern)), None)
    return Role(kind, int(number[0]) if number else None) if kind else None


def _names_a_player(row: Row) -> bool:
    return any(role and role.kind in _PLAYERS for role in map(_role_of, row))


def _is_data(row: Row) -> bool:
    return holds_a_hand(row) or (any(map(is_holding, row)) and not _names_a_player(row))


VOCABULARY = Vocabulary(_names_a_player, _is_data)


def spot_columns(table: Table) -> tuple[Columns, Columns]:
    """The column of each player by name, in order, and the columns of each other kind."""
    named: dict[Role, list[int]] = {}
    has_full_names = _names_a_player(list(filterfalse(_ABBREVIATED.fullmatch, table.names)))
    for at in table.columns():
        role = _role_of(table.names[at])
        if not role or (has_full_names and _ABBREVIATED.fullmatch(table.names[at])):
            continue
        cells = table.sample(at)
        if role.kind in _PLAYERS or not cells or not all(map(_NO_CARDS.fullmatch, cells)):
            named.setdefault(role, []).append(at)
    found = {role: _one_of(table, role, columns) for role, columns in named.items()}
    others: Columns = {}
    for role in sorted(found, key=lambda role: role.number or 0):
        if role.kind not in _PLAYERS:
            others.setdefault(role.kind, []).append(found[role])
    if "board" in others and "flop" in others:
        streets = [at for kind in ("flop", "turn", "river") for at in others.get(kind, [])]
        raise ParseError(
            f"both {table.named(others['board'])} and {table.named(others['flop'])} start the "
            f"board; give {table.options('--ignore', others['board'])}, or "
            f"{table.options('--ignore', streets)}"
        )
    players = _in_order(table, [role for role in found if role.kind in _PLAYERS])
    return {str(role): [found[role]] for role in players}, others


def _one_of(table: Table, role: Role, columns: list[int]) -> int:
    """Pick the column with a role's values, since `Hero` beside `Hero hand` may be a name."""
    fits = GAMES.__contains__ if role.kind == "game" else partial(is_holding, in_doubt=True)
    fitting = [at for at in columns if any(map(fits, table.sample(at)))] or columns
    if len(fitting) > 1:
        raise ParseError(
            f"{table.named(fitting)} could each be {role}; rename one, or leave it out, as in "
            f"{table.options('--ignore', fitting[-1:])}"
        )
    return fitting[0]


def _in_order(table: Table, players: list[Role]) -> list[Role]:
    """Order players by number if all are `player1` and the like, and else as in the file."""
    if not players:
        raise ParseError(f"found no column such as player1 or hero; {table.contents()}")
    if all(role.kind == "player" for role in players):
        players = sorted(players)
    if len(players) > MOST_PLAYERS or Role("player", 0) in players:
        raise DealError(f"players go from player1 to player{MOST_PLAYERS}, but {table.contents()}")
    for seat, role in enumerate(players, 1):
        if role.kind == "player" and role.number != seat:
            raise ParseError(
                f"there is no column 'player{seat}' in the order of seats; {table.contents()}"
            )
    return players
