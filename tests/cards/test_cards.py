import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerhands as ph
from support import DECK

SIGNS = {"c": "cC♣♧", "d": "dD♦♢", "h": "hH♥♡", "s": "sS♠♤"}
BETWEEN = ["", " ", "\t", "\n", "\xa0", "\u2003", ",", ", ", ";", ".", "|", *"()[]{}'\"“”"]


@st.composite
def spellings(draw):
    cards = draw(st.lists(st.sampled_from(DECK), max_size=10))
    text = ""
    for card in cards:
        ranks = [card.rank, card.rank.lower(), *(["10"] if card.rank == "T" else [])]
        suits = [*SIGNS[card.suit], SIGNS[card.suit][2] + "\ufe0f"]
        text += "".join(draw(st.sampled_from(choices)) for choices in (ranks, suits, BETWEEN))
    return cards, text


@given(spellings())
def test_every_spelling_reads_alike(spelling):
    cards, text = spelling
    assert list(ph.parse(text)) == cards


@given(spellings(), st.sampled_from(["X", "1s", "A", "s", "11h", "As?", "+", "\u212as", "٢s"]))
def test_nothing_unreadable_is_dropped(spelling, junk):
    with pytest.raises(ph.ParseError) as raised:
        ph.parse(f"{spelling[1]} {junk} Kd")
    assert repr(junk) in str(raised.value)


def test_a_card_has_a_rank_and_a_suit():
    names = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    assert [(card.rank + card.suit, str(card)) for card in DECK] == [(n, n) for n in names]
    joker = ph.Card("JOKER")
    assert (joker.id, joker.rank, joker.suit, str(joker)) == (52, None, None, "joker")


def test_a_card_is_one_unchangeable_object():
    ace = ph.Card("As")
    copies = [ph.Card("a♠"), ph.Card(51), copy.deepcopy(ace), pickle.loads(pickle.dumps(ace))]
    assert all(other is ace for other in [*copies, eval(repr(ace), {"Card": ph.Card})])
    with pytest.raises(AttributeError):
        ace.id = 3


def test_iterables_of_cards_and_text():
    assert ph.parse(iter([ph.Card("As"), "kd", "Qh Jc"])) == ph.parse("AsKdQhJc")


@pytest.mark.parametrize(
    "value", [None, 5, b"As", bytearray(b"\1\2"), [1.0], [True], [[1, 2]], [None]]
)
def test_other_types_are_refused(value):
    with pytest.raises(TypeError, match="expected"):
        ph.parse(value)


@pytest.mark.parametrize("value", ["", "AsKd", -1, 53])
def test_card_takes_exactly_one(value):
    with pytest.raises(ph.PokerError):
        ph.Card(value)


def test_a_message_stays_one_short_line_of_text():
    with pytest.raises(ph.ParseError) as raised:
        ph.parse("\x1b[2J" * 10_000)
    assert str(raised.value).isprintable()
    assert len(str(raised.value)) < 300


def test_another_librarys_cards_are_read_by_their_text():
    class Foreign:
        def __init__(self, text):
            self.text = text

        def __str__(self):
            return self.text

        def __index__(self):
            return 0  # its own numbering

    cards = [Foreign("As"), Foreign("KING OF HEARTS (Kh)"), Foreign("10♦")]
    assert ph.parse(cards) == ph.parse("As Kh Td")
    assert ph.Card(cards[0]) is ph.Card("As")
    assert ph.strength([*cards, Foreign("2c"), Foreign("2d")]) == ph.strength("As Kh Td 2c 2d")
    with pytest.raises(TypeError, match="not object"):
        ph.parse([object()])
