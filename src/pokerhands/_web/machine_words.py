"""The lines of each preset, as a video poker machine words them."""

from typing import NamedTuple

from .._draws.presets import LOW_QUADS, LOW_QUADS_AND_KICKER, PRESETS

_NATURAL_ROYAL = "royal flush and no wild cards"
_WORDS = {
    LOW_QUADS: "four 2s, 3s or 4s",
    LOW_QUADS_AND_KICKER: "four 2s, 3s or 4s with an ace, 2, 3 or 4",
    "four aces and a card lower than five": "four aces with a 2, 3 or 4",
    _NATURAL_ROYAL: "natural royal flush",
}


class MachineLine(NamedTuple):
    words: str
    event: str


def machine_lines(preset: str) -> list[MachineLine]:
    """A machine names a line for what the better lines leave to it. The event then says just
    that, so that the words stay true whatever the pays are changed to."""
    pays = PRESETS[preset].pays
    lines = {event: MachineLine(_WORDS.get(event, event), event) for event in pays}
    if LOW_QUADS in pays:
        others = f"four of a kind and not (four aces or {LOW_QUADS})"
        lines["four of a kind"] = MachineLine("four 5s through kings", others)
    if _NATURAL_ROYAL in pays:
        wild = "royal flush and at least one wild card"
        lines["royal flush"] = MachineLine("wild royal flush", wild)
    return list(lines.values())
