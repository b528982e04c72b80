"""The price of a call, as the command, the API and the page give it."""

from typing import NamedTuple

from .._hands.chips import Amount
from .._text import printable
from .result import Equity


class Call(NamedTuple):
    pot: Amount
    call: Amount

    @property
    def needed(self) -> float:
        """The equity at which it gains nothing."""
        return float(self.call) / float(self.pot + self.call) if self.call else 0

    def figures(self, equity: Equity) -> dict[str, float]:
        return {"calling": equity.calling(*self), "needed": self.needed}

    def sentences(self, equity: Equity) -> list[str]:
        gain = equity.calling(*self)
        error = "" if equity.exact else f" ±{equity.errors[0] * float(sum(self)):,.2f}"
        return [
            f"To call {self.call:,} into a pot of {self.pot:,} needs {self.needed:.2%}.",
            f"With {equity.shares[0]:.2%}, {printable(equity.names[0])} "
            f"{'loses' if gain < 0 else 'gains'} {abs(gain):,.2f}{error} on average by calling, if "
            "there is no more betting.",
        ]
