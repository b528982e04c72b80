"""The first line of a hand at PokerStars and at GGPoker: its number, game and currency."""

import re
from typing import NamedTuple

from ...._errors import ParseError
from ...._text import quoted

_STARS_GAMES = {
    "Hold'em": "holdem",
    "6+ Hold'em": "short-deck",
    "Omaha": "omaha",
    "Omaha Hi/Lo": "omaha-hilo",
    "5 Card Omaha": "omaha5",
    "5 Card Omaha Hi/Lo": "omaha5-hilo",
    "6 Card Omaha": "omaha6",
    "7 Card Stud": "stud",
    "7 Card Stud Hi/Lo": "stud-hilo",
    "Razz": "razz",
    "5 Card Draw": "draw",
    "Single Draw 2-7 Lowball": "deuce-seven",
    "Triple Draw 2-7 Lowball": "deuce-seven",
    "Badugi": "badugi",
}
_GG_GAMES = _STARS_GAMES | {
    "ShortDeck": "short-deck",
    "PLO": "omaha",
    "PLO-5": "omaha5",
    "PLO-6": "omaha6",
}
_TITLE = r'\s++(?![a-z])(.*[^"])'  # and not an action or the chat of a player so named
_BUY_IN = r"(?:Freeroll|\S*\d\S*(?: [A-Z]{2,3})?)"
_LIMIT = "(?:No |Pot |Fixed )?Limit"


class Site(NamedTuple):
    """`header` finds a hand's id, and `title` the game in the rest of that line."""

    name: str
    header: re.Pattern[str]
    title: re.Pattern[str]
    games: dict[str, str]


def _any_of(games: dict[str, str]) -> str:
    return f"(?P<game>{'|'.join(map(re.escape, games))})"


_SITES = (
    Site(
        "PokerStars",
        re.compile(rf"PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #(\w{{1,30}}):{_TITLE}"),
        re.compile(
            r"(?:\{.*\}\s++)?"  # a club's name
            rf"(?P<tournament>(?:Zoom )?Tournament #\d++,\s++(?:{_BUY_IN}\s++)??)?"
            r"(?:[\w '/-]++\()??"  # a mixed game's name
            rf"{_any_of(_STARS_GAMES)} {_LIMIT}"
        ),
        _STARS_GAMES,
    ),
    Site(
        "GGPoker",
        re.compile(rf"Poker Hand #(\w{{1,30}}):{_TITLE}"),
        re.compile(
            r"(?P<tournament>Tournament #\d++, (?:.*? )??)?"  # its title may name any game
            rf"{_any_of(_GG_GAMES)}(?: {_LIMIT}| \(NL postflop\))?\s*+(?(tournament)- Level|\()"
        ),
        _GG_GAMES,
    ),
)
_CURRENCY_CODE = re.compile(r"[^)]* ([A-Z]{3})\)")  # at the end of the stakes
_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY", "": "play money"}


class Header(NamedTuple):
    """`currency` is empty where only the amounts tell."""

    site: str
    id: str
    game: str
    currency: str


def is_header(line: str) -> bool:
    return line.startswith("Poker") and any(site.header.fullmatch(line) for site in _SITES)


def read_header(line: str) -> Header:
    site, header = next((site, match) for site in _SITES if (match := site.header.fullmatch(line)))
    if not (title := site.title.match(header[2])):
        raise ParseError(f"the game in {quoted(header[2])} is not one that is known here")
    code = _CURRENCY_CODE.match(header[2], title.end())
    currency = "chips" if title["tournament"] else code[1] if code else ""
    return Header(site.name, header[1], site.games[title["game"]], currency)


def currency_of(sign: str) -> str:
    return _CURRENCIES.get(sign, sign)
