"""Says why text is no history that can be read, by its site's name where it gives one."""

import re
from collections.abc import Sequence

from ...._errors import ParseError
from ...._text import quoted

WHICH_WE_READ = (
    "only the English text histories of PokerStars and GGPoker, and PokerNow's logs, are read"
)

_SITES = """888poker | Absolute | America'?s\\ Cardroom | Betfair | BetOnline | BetRivers | Bodog
    | Bovada | CoinPoker | Everleaf | Full\\ ?Tilt | Ignition | iPoker | Pacific\\ Poker
    | party\\ ?poker | PKR | PokerBros | PPPoker | Run\\ It\\ Once | SwC | Ultimate\\ ?Bet | Unibet
    | Winamax | WPT\\ Global"""
_KNOWN_SITE = re.compile(rf"(?<![a-z])({_SITES})(?:\ ?Poker)?\b", re.VERBOSE | re.IGNORECASE)
_ANY_SITE = re.compile(r"(?!Poker(?:Stars)? )([A-Z][\w. ]{2,24}?) (?:Hand|Game) #\w*\d{6}")
TOURNAMENT_SUMMARY = re.compile(r"(PokerStars )?Tournament #\d+, ")
_OPENING_LINES = 2  # 888poker's first has only a number


def not_a_history(lines: Sequence[str]) -> ParseError:
    opening = " ".join(lines[:_OPENING_LINES])
    is_in_a_hand = lines[0].startswith(("Seat ", "Table '"))  # where any name may stand
    if not is_in_a_hand and (site := _ANY_SITE.match(opening) or _KNOWN_SITE.search(opening)):
        return ParseError(f"this is a history of {site[1]}; {WHICH_WE_READ}")
    if TOURNAMENT_SUMMARY.match(opening):
        return ParseError("this is the summary of a tournament, which has no hands")
    return ParseError(f"{quoted(lines[0])} does not start a hand; {WHICH_WE_READ}")
