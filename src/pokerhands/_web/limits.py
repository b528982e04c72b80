"""How much work one request may ask for. The library and the command allow more."""

from .._counting.draw import Draw
from .._equity.options import QUICK_SECONDS, Options
from .._equity.runs import Runner
from .._errors import LimitError

MOST_PLAYERS = 23  # all that hold'em can deal to
MOST_SAMPLES = 10**8
SMALLEST_ERROR = 0.0001
MOST_EXACT_SECONDS = 10
MOST_UNKNOWN_OMAHA_CARDS = 4

RUNNER = Runner(threads=1)


class BoundedOptions(Options):
    @property
    def most_seconds(self) -> float:
        return MOST_EXACT_SECONDS if self.exact else QUICK_SECONDS

    def enumerates(self, seconds: float) -> bool:
        if self.exact and seconds > MOST_EXACT_SECONDS:
            raise LimitError(
                f"an exact answer would take over the {MOST_EXACT_SECONDS} seconds that the server "
                "allows; sample it, by leaving out exact, or use the pokerhands command"
            )
        return super().enumerates(seconds)


def check_omaha_work(draw: Draw) -> None:
    if draw.board_size and draw.to_hold > MOST_UNKNOWN_OMAHA_CARDS:
        raise LimitError(
            f"given: the server counts {draw.rules.name} with up to {MOST_UNKNOWN_OMAHA_CARDS} "
            f"held cards unknown, not {draw.to_hold}; give some, or use the pokerhands command"
        )
