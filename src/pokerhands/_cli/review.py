import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from itertools import product

import click

from .._errors import PokerError
from .._files.histories.played import Played
from .._files.histories.review import Reading
from .._files.histories.summary import Summary
from .._files.replacing import is_same_file
from .._files.text import PathLike, standard_input
from .._text import counted, quoted
from .options import encoding_option, json_option, needing, show
from .progress import progress_bar


@click.command("review")
@click.argument("path")
@click.option("--player", metavar="NAME", help="[default: the hero of each hand]")
@click.option("--plot", metavar="FILE", help="Draw won and expected in a .png or .svg file.")
@click.option(
    "--output",
    metavar="FILE",
    help="Write a row for each player and hand in a .csv, .tsv, .parquet or .jsonl file.",
)
@click.option(
    "--invalid",
    type=click.Choice(["raise", "skip"]),
    default="raise",
    show_default=True,
    help="Stop at a hand that cannot be read, or pass over it.",
)
@encoding_option
@json_option
def command(
    path: str,
    player: str | None,
    plot: str | None,
    output: str | None,
    invalid: str,
    encoding: str,
    as_json: bool,
) -> None:
    """Compare what a player won with what they could expect.

    PATH is a history of PokerStars, GGPoker or PokerNow, a zip or folder of them, or - for
    standard input.
    """
    _check_not_written_over([path], plot, output)
    summary = Summary(player, keeps_course=plot is not None)
    prints_hands = output == "-" or (as_json and output is None)
    is_summed = not prints_hands and output is None
    with ExitStack() as stack:
        draw = _drawer(plot, stack) if plot is not None else None
        write = _writer(output, as_json, stack)
        is_quiet = prints_hands and sys.stdout.isatty()  # a bar would be drawn over the hands
        progress = None if is_quiet else stack.enter_context(progress_bar("Reading"))
        reading = Reading(encoding, invalid == "skip", player, progress)
        for hand in reading.hands(path):
            summary.add(hand)
            if write and (player is None or player in hand.names):
                write(hand)
        _check_not_written_over(reading.files, plot, output)  # which happens only as we leave
        if reading.shared and (is_summed or draw):
            raise PokerError(
                f"two players each recorded {counted(reading.shared, 'hand')}, and their results "
                "cannot be added up; name a `player`"
            )
        summary.check(needs_player=is_summed or draw is not None or player is not None)
        if draw:
            draw(summary)
    notes = _notes(reading)
    if prints_hands:
        print(*notes, sep="\n", end="\n" if notes else "", file=sys.stderr)
    elif parts := [str(summary), *notes] if summary.accounts and not reading.shared else notes:
        print(*parts, sep="\n\n")


def _check_not_written_over(histories: Iterable[PathLike], *outputs: str | None) -> None:
    for history, name in product(histories, filter(None, outputs)):
        if is_same_file(name, standard_input() if history == "-" else str(history)):
            raise PokerError(f"{quoted(name)} is the history itself, which would be lost")


def _notes(reading: Reading) -> list[str]:
    notes = []
    if reading.repeats:
        notes.append(f"Left out: {counted(reading.repeats, 'repeat')} of hands already counted.")
    if reading.passed_over:
        notes.append(f"Passed over: {counted(reading.passed_over, 'text file')} with no hands.")
    if reading.skipped:
        hands = counted(reading.skipped, "hand")
        notes.append(f"Skipped: {hands} or other text that could not be read.")
    return notes


def _drawer(name: str, stack: ExitStack) -> Callable[[Summary], None]:
    with needing("plot", "--plot"):
        from .._files.histories.plot import figure_of
        from .._files.plots import figure_writer
    write = stack.enter_context(figure_writer(name))
    return lambda summary: write(figure_of(summary))


def _writer(name: str | None, as_json: bool, stack: ExitStack) -> Callable[[Played], None] | None:
    if name is None:
        return partial(show, as_json=True) if as_json else None
    with needing("tables", "--output"):
        from .._files.histories.rows import table_writer
        from .._files.tables.writing.output import read_output
    return stack.enter_context(table_writer(read_output(name, as_json)))
