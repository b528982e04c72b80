import click

from .._counting.count import frequencies
from .._rules.game import Game
from .._text import aligned
from .options import game_options, json_option, show


@click.command("count")
@click.option("--cards", type=int, help="The size of the hand.  [default: the game's]")
@game_options()
@json_option
def command(cards: int | None, game: Game, as_json: bool) -> None:
    """Count the hands of each category."""
    table = frequencies(cards=cards, game=game)
    rows = [
        (
            str(category),
            f"{count.ways:,}",
            f"{count.total:,}",
            f"{float(count.probability):.4%}",
            f"{count.total / count.ways - 1:,.2f} to 1",
        )
        for category, count in table.items()
    ]
    heading = ("category", "ways", "total", "probability", "odds against")
    show(table if as_json else aligned([heading, *rows], "<>>>>"), as_json)
