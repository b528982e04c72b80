import json
from typing import Any

import click
import numpy as np

from .._cards import DECK, JOKER
from .._hands.deal import deal_in_batches
from .._kernel.batches import Ids
from .options import dead_option, game_options, json_option, seed_option

_NAMES = np.array([str(card) for card in (*DECK, JOKER)])
_SPACED = np.array([f"{card} " for card in DECK], "S")


@click.command("deal")
@click.argument("n", type=int, default=1)
@click.option("--cards", type=int, help="How many cards each player gets.  [default: the game's]")
@click.option("--players", default=1, show_default=True, help="How many players a deal has.")
@dead_option
@game_options()
@seed_option
@json_option
def command(as_json: bool, **arguments: Any) -> None:
    """Print N random deals, one a line, as `tally` reads them."""
    _, batches = deal_in_batches(**arguments)
    for rows in batches:
        print(_as_json(rows) if as_json else _as_text(rows), end="")


def _as_json(rows: Ids) -> str:
    return "".join(json.dumps({"cards": cards}) + "\n" for cards in _NAMES[rows].tolist())


def _as_text(rows: Ids) -> str:
    if rows.max() == JOKER.id:  # its name is longer than the others
        return "".join(" ".join(cards) + "\n" for cards in _NAMES[rows].tolist())
    letters = _SPACED[rows].view(np.uint8)
    letters[:, -1] = ord("\n")
    return letters.tobytes().decode()
