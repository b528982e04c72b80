"""Cards, and the reader of card text that every entry point relies on."""

import operator
import re
from collections.abc import Iterable
from functools import total_ordering
from typing import NoReturn, SupportsIndex, TypeAlias, final

from ._errors import DealError, ParseError
from ._text import quoted

RANKS = "23456789TJQKA"
SUITS = "cdhs"
ACE = RANKS.index("A")
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("club", "diamond", "heart", "spade")
RANK_PLURALS = tuple(name + ("es" if name == "six" else "s") for name in RANK_NAMES)

# White space, punctuation, brackets and quotes; also the invisible marks that pasted text carries.
SEPARATOR = r"""[\s,;.|()\[\]{}<>'"`‘’“”„«»\u200b\ufeff]"""
CARD = re.compile(
    "joker|(10|[2-9tjqka])([cdhs]|[♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?)", re.IGNORECASE | re.ASCII
)
_SEPARATORS = re.compile(SEPARATOR + "+")
_SUIT_SIGNS = "cdhs♣♦♥♠♧♢♡♤"
SUIT_LETTERS = {
    symbol + style: letter
    for style in ("\ufe0e", "\ufe0f", "")
    for symbol, letter in zip(_SUIT_SIGNS[4:], SUITS * 2, strict=True)
}
"""Replacing these in order leaves text that the kernel can read."""


@final
@total_ordering
class Card:
    """A playing card, from its text or its id: `Card("As")`, `Card("10♥")`, `Card(51)`.

    There is one object for each card. Cards sort by id.
    """

    __slots__ = ("id", "rank", "suit")
    id: int
    rank: str | None
    suit: str | None

    def __new__(cls, card: "str | Card | SupportsIndex") -> "Card":
        if isinstance(card, Card):
            return card
        if isinstance(card, str):
            cards = parse(card)
            if len(cards) != 1:
                raise ParseError(f"expected one card, such as As, but got {quoted(card)}")
            return cards[0]
        number = operator.index(card)
        if not 0 <= number < len(_BY_ID):
            raise DealError(f"{number} is not a card id; ids run from 0 (2c) to 51 (As)")
        return _BY_ID[number]

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}" if self.rank else "joker"

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __lt__(self, other: "Card") -> bool:
        return self.id < other.id if isinstance(other, Card) else NotImplemented

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")


def _mint(**fields: object) -> Card:
    card = object.__new__(Card)
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


DECK = tuple(_mint(id=id, rank=RANKS[id // 4], suit=SUITS[id % 4]) for id in range(52))
JOKER = _mint(id=52, rank=None, suit=None)
_BY_ID = (*DECK, JOKER)

CardsLike: TypeAlias = str | Iterable[Card | str]
Cards: TypeAlias = tuple[Card, ...]


def parse(text: CardsLike) -> Cards:
    """The cards in `text`, in order. This reads notation only, so a card may be repeated."""
    if isinstance(text, str):
        return tuple([card for word in _SEPARATORS.split(text) for card in _read_word(word)])
    if not isinstance(text, Iterable) or isinstance(text, bytes):
        raise TypeError(f"expected text or an iterable of cards, not {type(text).__name__}")
    return tuple([card for item in text for card in _read_item(item)])


def words(text: str) -> list[str]:
    """The runs of text between separators."""
    return [word for word in _SEPARATORS.split(text) if word]


def is_cards(word: str) -> bool:
    """Whether a word is one or more cards and nothing else."""
    return not CARD.sub("", word)


def _read_item(item: Card | str) -> Cards:
    if isinstance(item, Card):
        return (item,)
    if isinstance(item, str):
        return parse(item)
    hint = "; Card(id) makes a card from its id" if hasattr(item, "__index__") else ""
    raise TypeError(f"expected a Card or a card's text, not {type(item).__name__}{hint}")


def _read_word(word: str) -> list[Card]:
    cards, position = [], 0
    while position < len(word):
        match = CARD.match(word, position)
        if not match:
            raise ParseError(
                f"cannot read {_fault(word, position)} as a card; expected a rank "
                "(2-9, T or 10, J, Q, K, A) and then a suit (c, d, h, s)"
            )
        cards.append(_card(*match.groups()))
        position = match.end()
    return cards


def _fault(word: str, position: int) -> str:
    """The unreadable word, and where in it reading stopped if it is a run of cards."""
    return f"{quoted(word[position:])} in {quoted(word)}" if position else quoted(word)


def _card(rank: str | None, suit: str | None) -> Card:
    if not rank or not suit:
        return JOKER
    rank_index = RANKS.index("T" if rank == "10" else rank.upper())
    return DECK[4 * rank_index + _SUIT_SIGNS.index(suit[0].lower()) % 4]


def rank_of(card: Card) -> int:
    """The index of the card's rank: 0 for a two, 12 for an ace."""
    return card.id // 4


def card_set(cards: Iterable[Card]) -> int:
    """Distinct cards as one number, with a bit for each id. A second joker takes the next bit."""
    bits = 0
    for card in cards:
        bit = 1 << card.id
        bits |= bit << 1 if bits & bit and card is JOKER else bit
    return bits


def ids_of(cards: int) -> list[int]:
    """The bits of a set of cards, highest first."""
    ids = []
    while cards:
        ids.append(cards.bit_length() - 1)
        cards ^= 1 << ids[-1]
    return ids


def cards_of(cards: int) -> Cards:
    """The reverse of `card_set`, highest first."""
    return tuple(DECK[id] if id < len(DECK) else JOKER for id in ids_of(cards))


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
