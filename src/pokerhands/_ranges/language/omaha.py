"""The terms of Omaha games, in ProPokerTools' generic syntax."""

import re
from typing import NamedTuple, TypeAlias

from ..._cards import ACE, Card
from ..._errors import DealError
from ..._notation import RANKS, SUITS
from ..._readers import check_size, read_cards
from ..._rules.rules import Rules
from ..._text import quoted
from ..formula import Entry, Fitting, Operand, Pattern, Term
from ..matching import ANY_CARD, OF_RANK, OF_SUIT, Slot
from .plain import read_band, unreadable
from .shorthand import players_meaning, without_brackets, without_shorthand
from .tokens import LIST, RANK, SUIT

_LISTS = {"B": "A-J", "M": "T-7", "Z": "6-2", "N": "K-9", "F": "K-J", "R": "A-T"}
_LISTS |= {"L": "A,8-2", "W": "A,5-2"}
_RUNDOWNS = {"$0g": ["AKQJ"], "$1g": ["AKQT", "AKJT", "AQJT"], "$2g": ["AKQ9", "AKT9", "AJT9"]}
_RANK_LETTERS, _SUIT_LETTERS = "RONP", "wxyz"

_PART = re.compile(rf"({RANK}|[ronp*]|{LIST})({SUIT}|[wxyz])?|({SUIT}|[wxyz])", re.IGNORECASE)
_ITEM = re.compile(r"(?=\w)([2-9TJQKA]?)([cdhs]?)([-–+]?)([2-9TJQKA]?)([cdhs]?)")
_END = rf"(?>(?:{LIST}|[^-–+])+)"
_SPAN = re.compile(rf"(?P<first>{_END})(?:(?P<sign>[-–+])|[-–](?P<last>{_END}))?")
_EXPECTED = "expected cards, ranks, suits, variables and lists, as in AsKs, AAxx, [T+]ss or JT98+"


class _Part(NamedTuple):
    """What is written for one card: a rank, variable, list or star, and a suit or variable."""

    rank: str
    suit: str = ""


_Parts: TypeAlias = list[_Part]


def read_omaha_term(term: str, rules: Rules) -> Operand:
    held = rules.held[0]
    if term in _RUNDOWNS:
        tops = [_parts(top, term) for top in _RUNDOWNS[term]]
        return _any_of(term, [parts for top in tops for parts in _run(top, _open_end(top, "-"))])
    text = _generic(term, held)
    if band := read_band(text):
        return Term(text, band)
    if not (span := _SPAN.fullmatch(text)):
        raise unreadable(term, _EXPECTED)
    first, shape = _end(span["first"], term, rules)
    if span["last"]:
        last, last_shape = _end(span["last"], term, rules)
        run = _run(first, last)
        if run[-1] != last or last_shape != shape:
            raise unreadable(term, "its ends must be alike, as in TT-77 or AAKK-AAQQ")
        found = _any_of("-".join(_spelled([first, last], held)), run)
    elif span["sign"]:
        if not _ranks_in(first):
            raise unreadable(term, "it has no rank to move")
        sign = span["sign"].replace("–", "-")
        run = _run(first, _open_end(first, sign))
        found = _any_of(_spelled([first], held)[0] + sign, run) if run[1:] else _one(first, held)
    else:
        found = _one(first, held)
    return [Entry(found, ((True, _one(_parts(shape, term), held)),))] if shape else found


def two_meanings_of(term: str, held: int) -> tuple[str, str] | None:
    """Say how to write each meaning of a readable term, if it has two."""
    span = _SPAN.fullmatch(_generic(term, held))
    if not span or term in _RUNDOWNS or "%" in term:
        return None
    ends, sign = list(filter(None, (span["first"], span["last"]))), span["sign"] or ""
    is_shorthand = all(without_shorthand(end, held) != (end, "") for end in ends)
    meanings = [] if is_shorthand else [players_meaning(end, held) for end in ends]
    if advice := next((meaning[1] for meaning in meanings if meaning), None):
        players = "-".join(m[0] if m else end for m, end in zip(meanings, ends, strict=True))
        generic = "-".join(_spelled([_parts(end, term) for end in ends], held))
        return players + sign + advice, f"{generic}{sign} for ProPokerTools' suits and variables"
    if not sign:
        return None
    parts = _parts(without_shorthand(span["first"], held)[0], term)
    *others, kicker = sorted(set(_ranks_in(parts)), reverse=sign == "+")
    if _open_end(parts, sign) != parts or not others or abs(others[-1] - kicker) == 1:
        return None
    # One rank can go no further, so none moves. A player may mean the kicker to move alone.
    steps = others[-1] - kicker - (1 if sign == "+" else -1)
    last = [_moved(part, steps) if part.rank == RANKS[kicker] else part for part in parts]
    ends = _spelled([parts, last], held)
    return f"{'-'.join(ends)} for a kicker that moves", f"{ends[0]} for those ranks alone"


def _generic(term: str, held: int) -> str:
    text = without_brackets(term.replace(" ", ""), term, held)
    if text.lower() == "random":
        return "*"
    return re.sub(r"\$([BMZLNFRW])", lambda macro: f"[{_LISTS[macro[1]]}]", text)


def _end(text: str, term: str, rules: Rules) -> tuple[_Parts, str]:
    if "joker" in text.lower():
        read_cards(rules, "joker")  # says that the deck has none
    generic, shape = without_shorthand(text, rules.held[0])
    parts = _parts(generic, term)
    if len(parts) > rules.held[0]:
        check_size(len(parts), term, rules)
    cards = [part.rank + part.suit for part in parts if _is_card(part)]
    if len(set(cards)) < len(cards):
        raise DealError(f"{max(cards, key=cards.count)} appears twice in {quoted(term)}")
    return parts, shape


def _is_card(part: _Part) -> bool:
    return part.rank in RANKS and part.suit in list(SUITS)


def _ranks_in(parts: _Parts) -> list[int]:
    return [RANKS.index(part.rank) for part in parts if part.rank in RANKS]


def _open_end(parts: _Parts, sign: str) -> _Parts:
    """Where the ranks come to if they all move as far as they can."""
    ranks = _ranks_in(parts)
    distance = ACE - max(ranks) if sign == "+" else -min(ranks)
    return [_moved(part, distance) for part in parts]


def _run(first: _Parts, last: _Parts) -> list[_Parts]:
    """The ranks that differ move together. It stops short of `last` if the ends are not alike."""
    pairs = zip(first, last, strict=False)
    distances = [RANKS.find(theirs.rank) - RANKS.find(ours.rank) for ours, theirs in pairs]
    moves = set(distances) - {0}
    if len(first) != len(last) or len(moves) != 1:
        return [first]
    (distance,) = moves
    unit = 1 if distance > 0 else -1
    return [
        [_moved(part, step if moving else 0) for part, moving in zip(first, distances, strict=True)]
        for step in range(0, distance + unit, unit)
    ]


def _moved(part: _Part, steps: int) -> _Part:
    if part.rank not in RANKS:
        return part
    return part._replace(rank=RANKS[RANKS.index(part.rank) + steps])


def _one(parts: _Parts, held: int) -> Term:
    (text,) = _spelled([parts], held)
    cards = tuple(Card(part.rank + part.suit) for part in parts if _is_card(part))
    ranks = tuple(_ranks_in([part for part in parts if not part.suit]))
    if len(cards) + len(ranks) + parts.count(_Part("*")) < len(parts):
        return _any_of(text, [parts])
    return Term(text, Pattern(cards, ranks, held - len(cards) - len(ranks)))


def _any_of(text: str, rows: list[_Parts]) -> Term:
    return Term(text, Fitting(tuple(map(_slots, rows))))


def _spelled(ends: list[_Parts], held: int) -> list[str]:
    """Write the ends of a run in a spelling that no player would take for shorthand."""

    def is_clear(text: str) -> bool:
        return without_shorthand(text, held) == (text, "") and not players_meaning(text, held)

    for spell in (_briefly, _with_every_star):
        texts = list(map(spell, ends))
        if all(map(is_clear, texts)):
            return texts
    return [_with_every_star([parts[-1], *parts[:-1]]) for parts in ends]


def _briefly(parts: _Parts) -> str:
    """Spell the parts. A lone suit gets a star only where it would join the part before."""
    text, is_apart = "", True
    for rank, suit in parts:
        text += suit if rank == "*" and suit and is_apart else rank + suit
        is_apart = bool(suit)
    return text


def _with_every_star(parts: _Parts) -> str:
    return "".join(rank + suit for rank, suit in parts)


def _parts(text: str, term: str) -> _Parts:
    text = re.sub("[♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?", lambda sign: str(Card(f"2{sign[0]}").suit), text)
    parts, end = [], 0
    while match := _PART.match(text, end):
        rank = (match[1] or "*").upper().replace("10", "T")
        if rank[0] == "[":
            rank = re.sub("[CDHS]", lambda suit: suit[0].lower(), rank)
        parts.append(_Part(rank, (match[2] or match[3] or "").lower()))
        end = match.end()
    if end < len(text):
        raise unreadable(term, _why_not(text, end))
    return parts


def _why_not(text: str, end: int) -> str:
    if re.search(r"%\d+h", text, re.IGNORECASE):
        return "orders such as 6h are ProPokerTools'; here a percentage is against one hand"
    if text[end] == "$":
        known = " ".join(f"${name}" for name in ("ds", "ss", "np", "op", "tp", "nt", *_LISTS))
        return f"of ProPokerTools' macros these are read: {known}, and $0g, $1g and $2g alone"
    if text[end].isalpha():
        read = "of ProPokerTools' variables only w x y z and R O N P are read"
        return f"{text[end]!r} is no rank or suit, and {read}"
    return _EXPECTED


def _slots(parts: _Parts) -> tuple[Slot, ...]:
    """Variables differ from the ranks and suits that are named outside lists."""
    named_ranks = sum({OF_RANK[rank] for rank in _ranks_in(parts)})
    named_suits = sum({_of_suit(part.suit) for part in parts if part.suit in list(SUITS)})
    slots = []
    for rank, suit in parts:
        rank_letter = rank if rank in _RANK_LETTERS else ""
        suit_letter = suit if suit in _SUIT_LETTERS else ""
        cards = ANY_CARD & ~named_ranks if rank_letter else _cards_of(rank)
        cards &= ~named_suits if suit_letter else _of_suit(suit)
        slots.append(Slot(cards, rank_letter, suit_letter))
    return tuple(slots)


def _cards_of(rank: str) -> int:
    """The set of cards, as bits, that a rank, a star or a list allows."""
    cards = ANY_CARD if rank == "*" else 0
    for first, suit, sign, last, last_suit in _ITEM.findall(rank):
        if last and last_suit != suit:
            raise unreadable(rank, "a span's ends must be of one suit, as in [As-Js]")
        ends = [RANKS.index(first), RANKS.index(last or {"": first, "+": "A"}.get(sign, "2"))]
        ranks = OF_RANK[min(ends) : max(ends) + 1] if first else OF_RANK
        cards |= sum(ranks) & _of_suit(suit)
    return cards


def _of_suit(suit: str) -> int:
    return OF_SUIT[SUITS.index(suit)] if suit else ANY_CARD
