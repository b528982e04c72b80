"""What a site's reader takes, and what it finds."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from ...._cards import DECK, Cards
from ...._errors import ParseError, PokerError
from ...._text import quoted
from ...text import ENCODING_HINT, is_decoded
from ..ledger import Ledger

Lines: TypeAlias = Iterator[tuple[int, str]]

AMOUNT = r"((?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d\d?)?)"
WHOLE_FILE = 0  # in place of a line

_CARD_OF = {str(card): card for card in DECK}


class Fault(NamedTuple):
    """A hand, or other text, that cannot be read."""

    line: int
    error: PokerError


class Remark(NamedTuple):
    """Something that is left out in the ordinary way."""

    line: int
    text: str


class NoHands(NamedTuple):
    """A file that holds no part of a history. That is a fault only if the file was named."""

    fault: Fault


Found: TypeAlias = Ledger | Fault | Remark | NoHands


def fault_in(line: int, text: str, error: PokerError) -> Fault:
    """A stray byte is harmless in a name, but may be why a line cannot be read."""
    if not is_decoded(text):
        error.args = (f"{error}. The line is not in the expected encoding; {ENCODING_HINT}",)
    return Fault(line, error)


def amount_of(text: str) -> Decimal:
    return Decimal(text.replace(",", ""))


def cards_of(ledger: Ledger, text: str) -> Cards:
    """The cards in text such as "Ah Td"."""
    cards = [_CARD_OF.get(name) for name in text.split()]
    found = tuple(card for card in cards if card and card in ledger.rules.deck)
    if len({*found}) < len(cards):
        raise ParseError(f"{quoted(text)} are not different cards of {ledger.game}")
    return found
