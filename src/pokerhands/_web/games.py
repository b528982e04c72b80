"""What the scripts need to know of each game and pay table."""

from itertools import chain

from fastapi import Response

from .._draws.presets import PRESETS
from .._kernel import MOST_PLAYERS
from .._ranges.order import has_an_order
from .._ranges.starting_hands import grid
from .._rules.game import options_of
from .._rules.games import GAMES
from .._rules.rules import BOARD_SIZE, Rules
from .form import page_router
from .guard import json_response
from .machine_words import machine_lines

router = page_router()


@router.get("/games")
async def get_games() -> Response:
    games = {name: _facts(rules) for name, rules in GAMES.items()}
    presets = {
        name: {
            "jokers": str(game.jokers),
            "wild": game.wild or "",
            "lines": [
                (line.words, pay)
                for line, pay in zip(machine_lines(name), pays.values(), strict=True)
            ],
        }
        for name, (game, pays) in PRESETS.items()
    }
    return json_response({"games": games, "players": MOST_PLAYERS, "presets": presets})


def _facts(rules: Rules) -> dict[str, object]:
    """`range` is the one that Ranges opens with, if the game has ranges."""
    options = options_of(rules)
    return {
        "summary": rules.summary,
        "held": rules.held[-1],
        "board": BOARD_SIZE if rules.board_size or not rules.is_dealt else 0,
        "size": rules.hand_size,
        "most": rules.held[-1] + rules.board_size,
        "deck": rules.deck.cards,
        "options": [*options, "bug"] if "jokers" in options else options,
        "range": ("15%" if has_an_order(rules) else "AAKK") if rules.board_size else None,
        "chart": list(map(str, chain(*grid(rules.high.ranks)))) if rules.holds_two else [],
    }
