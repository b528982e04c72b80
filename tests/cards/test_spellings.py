"""Cards as people and other programs write them, at every entry point."""

import json
import time
import unicodedata

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._hands.chips import read_amount
from support import DECK, output, refusal

RANK_WORDS = dict(zip("23456789TJQKA", ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"], strict=True))  # fmt: skip
SUIT_WORDS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def name(card):
    return f"{RANK_WORDS[card.rank]} of {SUIT_WORDS[card.suit]}"


SPELLINGS = {
    "names": lambda cards: ", ".join(map(name, cards)),
    "short names": lambda cards: " ".join(f"{c.rank} of {SUIT_WORDS[c.suit].title()}" for c in cards),
    "suit first": lambda cards: " ".join(c.suit.upper() + c.rank.replace("T", "10") for c in cards),
    "suit first, run together": lambda cards: "".join(c.suit + c.rank for c in cards),
    "zero": lambda cards: " ".join(str(c).replace("T", "0") for c in cards),
    "pictures": lambda cards: "".join(unicodedata.lookup(f"playing card {name(c)}") for c in cards),
    "hyphens": lambda cards: "-".join(map(str, cards)),
    "slashes": lambda cards: " / ".join(map(str, cards)),
    "reprs": lambda cards: repr(tuple(cards)),
}  # fmt: skip


@pytest.fixture(params=SPELLINGS)
def spell(request):
    return lambda cards: SPELLINGS[request.param](ph.parse(cards))


def test_every_card(spell):
    assert ph.parse(spell(DECK)) == tuple(DECK)
    assert [ph.Card(spell([card])) for card in DECK] == DECK


@pytest.mark.parametrize(
    "ask",
    [
        lambda s: ph.rank(s("Ah Th"), s("9h 2h 3h"), game="holdem"),
        lambda s: ph.strength(s("Ah Th 9h 2h 3h")),
        lambda s: ph.strengths([s("Ah Th")], s("9h 2h 3h")).tolist(),
        lambda s: ph.encode([s("Ah Th")]).tolist(),
        lambda s: ph.showdown([s("Ah Th"), s("Qs Td")], s("9h 2h 3h")),
        lambda s: ph.settle([s("Ah Th"), s("Qs Td")], s("9h 2h 3h 4c 8d"), bets=[5, 7]),
        lambda s: ph.count("flush", game="holdem", given=s("Ah Th"), board=s("9h 2h Tc"), dead=s("Ts")),
        lambda s: ph.equity([s("Ah Th"), s("Qs Td")], s("9h 2h Tc"), dead=s("Ts")),
        lambda s: ph.equity([s("Ah Th 2c 3d"), s("Qs Td 8c 8d")], s("9h 2h Tc"), game="omaha"),
        lambda s: ph.equity([s("Ah Th 2c 3d 4d 5d"), s("Qs Td 8c 8d 8h 7s")], game="stud"),
        lambda s: ph.outs([s("Ah Th"), s("Qs Td")], s("9h 2h Tc")),
        lambda s: ph.Range(s("Ah Td")),
        lambda s: output("rank", *s("Ah Th 9h 2h 3h").split()),
        lambda s: output(*s("Ah Th 9h 2h 3h").split()),
        lambda s: output("rank", stdin=s("Ah Th 9h 2h 3h")),
        lambda s: output("showdown", s("Ah Th"), s("Qs Td"), "--board", s("9h 2h 3h")),
        lambda s: output("equity", s("Ah Th"), s("Qs Td"), "--board", s("9h 2h 3h")),
        lambda s: output("tally", "-", stdin=s("Ah Th 9h 2h 3h Qs Td 4c 4d 5s")),
        lambda s: output("tally", "-", stdin=f"Ann: {s('Ah Th 9h 2h 3h')} Mary-Jo: {s('Qs Td 4c 4d 5s')}"),
    ],
    ids=range(19),
)  # fmt: skip
def test_every_entry_point(spell, ask):
    assert ask(spell) == ask(str)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("SA Kh", "suit first in every card, or in none"),
        ("As HK", "suit first in every card, or in none"),
        ("20C", "'20C'"),
        ("🂡🂬", "knight"),
        ("-As", "'-As'"),
        ("As-", "'As-'"),
        ("As--Kd", "cannot read"),
        ("ace of spadesx", "cannot read"),
        ("ace of", "'ace'"),
        ("Card('As'", "cannot read"),
    ],
)
def test_near_misses_are_refused(cards, message):
    with pytest.raises(ph.ParseError, match=message):
        ph.parse(cards)


def test_text_that_is_a_holding_and_a_range_is_refused():
    with pytest.raises(ph.ParseError, match="AhKh-QhJh"):
        ph.equity(["AhKh-QhJh", "2c3c4c5c"], game="omaha")
    with pytest.raises(ph.ParseError, match="may be one holding"):
        ph.equity(["AhKh-QhJh", "random"], game="stud")
    with pytest.raises(ph.ParseError):
        ph.Range("QQ+, SA SK")


@pytest.mark.parametrize("kind", [list, iter, np.uint8, np.int64])
def test_ids_are_cards(kind):
    assert ph.rank(kind([51, 47, 43, 39, 35])) == ph.rank("As Ks Qs Js Ts")
    assert ph.strength(kind([51, 47, 43, 39, 35])) == 7462
    assert ph.equity([kind([51, 47]), "QQ"], kind([0, 5, 10])) == ph.equity(
        ["AsKs", "QQ"], "2c3d4h"
    )
    with pytest.raises(ph.PokerError, match="53"):
        ph.rank(kind([53, 47, 43, 39, 35]))


def test_decode_reverses_encode():
    ids = ph.deal(1000, 7, game=ph.Game("stud", jokers=2), seed=1)
    texts = ph.decode(ids)
    assert texts == [" ".join(str(ph.Card(id)) for id in row) for row in ids]
    assert (ph.encode(texts) == ids).all()
    assert ph.decode(ids[:0]) == []
    with pytest.raises(ph.PokerError, match=r"row 1: .*60"):
        ph.decode([[1, 2], [3, 60]])


@pytest.mark.parametrize(
    ("game", "held"), [("holdem", 2), ("short-deck", 2), ("omaha", 4), ("omaha6", 6)]
)
def test_the_board_follows_the_held_cards(game, held):
    for row in ph.deal(20, game=game, seed=1):
        for cards in (row[:-2], row):
            hand = ph.rank(cards, game=game)
            assert hand == ph.rank(cards[:held], cards[held:], game=game)
            assert hand.strength == ph.strengths([cards], game=game)[0]


def test_cards_with_no_command_are_ranked():
    assert json.loads(output(*["AS", "2D", "AC", "2H", "2C", "--json"]))["category"] == "full house"
    assert "'2X'" in refusal(*["AS", "2X", "AC", "2H", "2C"])


RUNS = ["(", "[", " ", "-", "A", "As", "As-", "*", ",", ":", "1", "1.", "%", "a ", "ace of ", "no ", "Card(", "A: "]  # fmt: skip


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    "read",
    [
        ph.parse,
        ph.Range,
        ph.count,
        lambda text: ph.equity([text, "2c3c4c5c"], "6c7c8c9cTc", game="omaha", samples=1),
        read_amount,
    ],
    ids=["cards", "range", "event", "pattern", "amount"],
)
def test_no_long_text_holds_a_reader_up(read):
    """Work that is linear takes milliseconds here, and work that is quadratic takes minutes."""
    for run in RUNS:
        start = time.process_time()
        with pytest.raises(ph.PokerError):
            read(f"AA{run * (100_000 // len(run))}§")
        assert time.process_time() - start < 3, run
