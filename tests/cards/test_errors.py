"""An error gives its place as data, and a number of any size is refused in words."""

import pickle

import pytest

import pokerhands as ph

FLOP = "2c 7d 9h"


@pytest.mark.parametrize(
    ("ask", "place"),
    [
        (lambda: ph.rank("As Kx"), ("cards",)),
        (lambda: ph.rank("As Ks", "2c 3c 4x"), ("board",)),
        (lambda: ph.rank("As Ks", "2c 3c As"), ("cards",)),
        (lambda: ph.rank("As Ks Qs Js Ts", game="hi"), ("game",)),
        (lambda: ph.showdown(["As Ks", "Qs Qx"], FLOP), ("hands", 1)),
        (lambda: ph.showdown({"Ann": "As Ks", "board": "As Qd"}, FLOP), ("hands", 1)),
        (lambda: ph.settle(["As Ks", "Qs Qd"], FLOP, bets=[1, -1]), ("bets", 1)),
        (lambda: ph.settle(["As Ks", "Qs Qd"], FLOP, bets=[1, 1], chip=0), ("chip",)),
        (lambda: ph.strengths(["As Ks Qs Js Ts", "As"]), ("hands", 1)),
        (lambda: ph.strengths(["As Ks"] * 3, [FLOP, FLOP, "2x"]), ("board", 2)),
        (lambda: ph.encode(["As", "Kx"]), ("column", 1)),
        (lambda: ph.places([1, 1, 9999]), ("strengths", 2)),
        (lambda: ph.count("two pear"), ("event",)),
        (lambda: ph.count("pair", given="Ax"), ("given",)),
        (lambda: ph.count("pair", given="As", dead="As"), ("dead",)),
        (lambda: ph.count("ace", cards=60), ("cards",)),
        (lambda: ph.count("ace").simulate(0), ("samples",)),
        (lambda: ph.equity(["AA", "KK", "QQ+, KZ"]), ("hands", 2)),
        (lambda: ph.equity(["AA", "KK"], dead="2x"), ("dead",)),
        (lambda: ph.equity(["AA", "KK"], "2c 2c 3c"), ("board",)),
        (lambda: ph.equity(["AA", "KK"], error=-1), ("error",)),
        (lambda: ph.equity(["AA", "KK"], samples=10, seed=-1), ("seed",)),
        (lambda: ph.outs(["As Ks", "Qs Qd"], "2c"), ("board",)),
        (lambda: ph.deal(1, players=11), ("players",)),
    ],
    ids=lambda value: "-".join(map(str, value)) if isinstance(value, tuple) else "",
)
def test_place(ask, place):
    with pytest.raises(ph.PokerError) as raised:
        ask()
    assert raised.value.place == pickle.loads(pickle.dumps(raised.value)).place == place
    assert "--" not in str(raised.value)


@pytest.mark.parametrize(
    ("ask", "error", "message"),
    [
        (lambda: ph.deal(10**12), ph.LimitError, "at most"),
        (lambda: ph.deal(10**30), ph.LimitError, "at most"),
        (lambda: ph.Card(10**5000), ph.PokerError, "id"),
        (lambda: ph.count("ace", cards=10**5000), ph.PokerError, "cards"),
        (lambda: ph.equity(["AA", "KK"], error=10**400), ph.PokerError, "error"),
        (lambda: ph.equity(["AA", "KK"], samples=10**5000), ph.LimitError, "samples"),
        (lambda: ph.strengths([[2**70, 1, 2, 3, 4]]), ph.PokerError, str(2**70)),
    ],
    ids=range(7),
)
def test_huge_numbers(ask, error, message):
    with pytest.raises(error, match=message) as raised:
        ask()
    assert len(str(raised.value)) < 200
