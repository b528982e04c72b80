"""The `wild` option of a game: whole ranks, and single cards."""

import re
from collections import Counter

from .._cards import DECK, JOKER, Card, Cards, parse, rank_of
from .._errors import ParseError
from .._notation import RANK_NAMES, RANK_PLURALS, RANKS, SUITS, is_cards
from .._text import quoted

_RANKS = {
    name.lower(): RANKS.index(letter)
    for letter, *names in zip(RANKS, RANK_NAMES, RANK_PLURALS, strict=True)
    for name in (letter, *names)
} | {"10": RANKS.index("T"), "deuce": 0, "deuces": 0, "trey": 1, "treys": 1}
_ONE_EYED_JACKS = re.compile(r"\bone[\s-]eyed\s+jacks\b", re.IGNORECASE)
_PLURAL_OR_SPADE = re.compile(r"(10|[2-9])s", re.IGNORECASE)
_LONGEST = 1000


def read_wild(text: str) -> Cards:
    """Every card that the text names, highest first."""
    words = re.findall(r"[^\s,]+", _ONE_EYED_JACKS.sub("Js Jh", text[: _LONGEST + 1]))
    words = [word for word in words if word.lower() != "and"]
    if not words or len(text) > _LONGEST:
        raise _refusal(text)
    return tuple(sorted({card for word in words for card in _cards_of(word)}, reverse=True))


def _cards_of(word: str) -> Cards:
    if (rank := _RANKS.get(word.lower())) is not None:
        return tuple(card for card in DECK if rank_of(card) == rank)
    if found := _PLURAL_OR_SPADE.fullmatch(word):
        raise ParseError(
            f"wild {quoted(word)} has two meanings; write {found[1]} for the whole rank, or "
            f"{found[1]}♠ for the one card",
            place=("wild",),
        )
    if not is_cards(word):
        raise _refusal(word)
    if JOKER in (cards := parse(word)):
        raise ParseError("a joker is always wild; add one with `jokers`", place=("wild",))
    return cards


def _refusal(text: str) -> ParseError:
    message = f"wild must be ranks or cards, such as '3 9' or 'Js Jh', not {quoted(text)}"
    return ParseError(message, place=("wild",))


def whole_ranks(cards: Cards) -> list[int]:
    """The ranks of which the cards have every suit, in rising order."""
    counts = Counter(rank_of(card) for card in cards if card is not JOKER)
    return sorted(rank for rank, count in counts.items() if count == len(SUITS))


def single_cards(cards: Cards) -> list[Card]:
    """The other natural ones, highest first."""
    ranks = whole_ranks(cards)
    return sorted((c for c in cards if c is not JOKER and rank_of(c) not in ranks), reverse=True)


def written_wild(cards: Cards) -> str:
    """Wild cards as text that reads back as the same cards."""
    singles = (_PLURAL_OR_SPADE.sub(r"\1♠", str(card)) for card in single_cards(cards))
    return " ".join([*(RANKS[rank] for rank in whole_ranks(cards)), *singles])
