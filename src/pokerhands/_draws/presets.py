"""Well-known video poker tables, for one coin at the highest bet."""

from typing import NamedTuple

from .._rules.game import Game


class Preset(NamedTuple):
    game: Game
    pays: dict[str, int]


DRAW = Game("draw")

_BEST = {"royal flush": 800, "straight flush": 50}
LOW_QUADS = "four twos or four threes or four fours"
LOW_QUADS_AND_KICKER = "four of a kind and at most one ace and only (aces or cards lower than five)"


def _from_quads(*amounts: int) -> dict[str, int]:
    lines = (
        "four of a kind, full house, flush, straight, three of a kind, two pair, jacks or better"
    )
    return dict(zip(lines.split(", "), amounts, strict=False))


PRESETS = {
    "jacks-or-better": Preset(DRAW, _BEST | _from_quads(25, 9, 6, 4, 3, 2, 1)),
    "bonus": Preset(
        DRAW, _BEST | {"four aces": 80, LOW_QUADS: 40} | _from_quads(25, 8, 5, 4, 3, 2, 1)
    ),
    "double-bonus": Preset(
        DRAW, _BEST | {"four aces": 160, LOW_QUADS: 80} | _from_quads(50, 10, 7, 5, 3, 1, 1)
    ),
    "double-double-bonus": Preset(
        DRAW,
        _BEST
        | {"four aces and a card lower than five": 400, LOW_QUADS_AND_KICKER: 160}
        | {"four aces": 160, LOW_QUADS: 80}
        | _from_quads(50, 9, 6, 4, 3, 1, 1),
    ),
    "deuces-wild": Preset(
        Game("draw", wild="2"),
        {"royal flush and no wild cards": 800, "four deuces": 200, "royal flush": 25}
        | {"five of a kind": 15, "straight flush": 9}
        | _from_quads(5, 3, 2, 2, 1),
    ),
    "joker-poker": Preset(
        Game("draw", jokers=1),
        {"royal flush and no wild cards": 800, "five of a kind": 200, "royal flush": 100}
        | {"straight flush": 50}
        | _from_quads(20, 7, 5, 3, 2, 1)
        | {"kings or better": 1},
    ),
}


def preset_named(pays: object) -> str | None:
    """The preset that `pays` names, in any letter case."""
    if isinstance(pays, str) and pays.strip().lower() in PRESETS:
        return pays.strip().lower()
    return None


def game_of(pays: object) -> Game:
    """The game that goes with `pays` where none is given."""
    name = preset_named(pays)
    return PRESETS[name].game if name else DRAW
