"""What `equity` shows besides the equity: where it comes from, and the price of a call."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click

from .._equity.breakdown.result import Breakdown
from .._equity.calls import Call
from .._equity.result import Equity, checked_call
from .._errors import located
from .._hands.chips import read_amount
from .._json import fields_of
from .options import needing, show


def read_call(pot: str | None, call: str | None) -> Call | None:
    if pot is None and call is None:
        return None
    if pot is None or call is None:
        raise click.UsageError("--pot and --call go together.")
    with located("--pot"):
        pot_amount = read_amount(pot)
    with located("--call"):
        call_amount = read_amount(call)
    checked_call(pot_amount, call_amount)
    return Call(pot_amount, call_amount)


def show_with_call(result: Equity | Breakdown, call: Call | None, as_json: bool) -> None:
    if call is None:
        show(result, as_json)
        return
    equity = result.equity if isinstance(result, Breakdown) else result
    if as_json:
        show(fields_of(result) | call.figures(equity), as_json)
    else:
        print(f"{result}\n", *call.sentences(equity), sep="\n")


@contextmanager
def writers(
    output: str | None, plot: str | None, as_json: bool
) -> Iterator[list[Callable[[Breakdown], None]]]:
    """They are opened before the work, so that a bad name is refused at once."""
    found: list[Callable[[Breakdown], None]] = []
    with ExitStack() as stack:
        if output is not None:
            with needing("tables", "--output"):
                from .._files.breakdowns.rows import table_writer
                from .._files.tables.writing.output import read_output
            found.append(stack.enter_context(table_writer(read_output(output, as_json))))
        if plot is not None:
            with needing("plot", "--plot"):
                from .._files.breakdowns.plot import figure_of
                from .._files.plots import figure_writer
            write = stack.enter_context(figure_writer(plot))
            found.append(lambda breakdown: write(figure_of(breakdown)))
        yield found
