"""Side pots, odd chips and the account of them."""

import json
import pickle
import random
from decimal import Decimal, localcontext
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerhands as ph
from support import dealt, output, refusal

BOARD = "Ad 7c 4h Js 2s"


@st.composite
def tables(draw):
    """The largest bet is a live player's, so every chip has someone who can win it."""
    game = draw(st.sampled_from(["holdem", "omaha-hilo", "stud-hilo", "badugi"]))
    bets = draw(st.lists(st.integers(0, 12) | st.integers(0, 500), min_size=1, max_size=6))
    hands, board, _ = dealt(game, random.Random(draw(st.integers(0, 10**6))), len(bets))
    hands = [
        hand if seat == bets.index(max(bets)) or draw(st.integers(0, 3)) else None
        for seat, hand in enumerate(hands)
    ]
    return hands, board, bets, game


def shares_chip_by_chip(hands, board, bets, game):
    """Each layer, one chip deep, goes to the live players who paid into it."""
    won, layers = [Fraction(0)] * len(bets), {}
    for depth in range(max(bets)):
        live = tuple(seat for seat, bet in enumerate(bets) if bet > depth and hands[seat])
        layers[live] = layers.get(live, 0) + sum(bet > depth for bet in bets)
    for live, chips in layers.items():
        shares = ph.showdown([hands[seat] for seat in live], board, game=game).shares
        for seat, share in zip(live, shares, strict=True):
            won[seat] += chips * share
    return won


@given(tables())
def test_no_chip_is_made_lost_or_paid_to_the_wrong_player(table):
    hands, board, bets, game = table
    result = ph.settle(hands, board, bets=bets, game=game)
    assert sum(result.payouts) == sum(bets)
    assert sum(pot.amount for pot in result.pots) + sum(result.returned) == sum(bets)
    assert all(sum(pot.payouts) == pot.amount for pot in result.pots)
    fair = shares_chip_by_chip(*table)
    for seat, payout in enumerate(result.payouts):
        could_win = sum(min(bet, bets[seat]) for bet in bets) if hands[seat] else 0
        assert 0 <= payout <= could_win
        assert abs(payout - fair[seat]) <= 2 * len(result.pots) * bool(fair[seat])
    assert str(pickle.loads(pickle.dumps(result))) == str(result)


@given(tables())
def test_the_size_of_a_chip_only_scales_the_result(table):
    hands, board, bets, game = table
    chip = Decimal("0.25")
    scaled_bets = [bet * chip for bet in bets]
    with localcontext(prec=2):
        scaled = ph.settle(hands, board, bets=scaled_bets, game=game, chip=chip)
    whole = ph.settle(hands, board, bets=bets, game=game)
    assert scaled.payouts == tuple(payout * chip for payout in whole.payouts)


def test_odd_chips_go_to_the_high_half_and_then_in_order():
    hands = ["As2sKdKh", "Ah2hQdJh", "Ac2cQhJd", None]
    result = ph.settle(hands, "3s4s8dKc9s", bets=[5, 5, 5, 2], game="plo8")
    assert result.payouts == (9 + 3, 3, 2, 0)


def test_a_lone_player_needs_no_board():
    result = ph.settle({"Ann": "AsKd", "Bob": None}, bets={"Bob": 10, "Ann": 30}, game="holdem")
    assert (result.payouts, result.returned) == ((40, 0), (20, 0))
    assert result.pots == (ph.Pot(20, (0,), None, (20,)),)


def test_a_folded_players_uncalled_bet_is_returned():
    assert ph.settle(["AsKd", None], BOARD, bets=[10, 30]).payouts == (20, 20)


@pytest.mark.parametrize(
    ("hands", "options", "error", "message"),
    [
        (["AsKd", "AhQc"], {"bets": [5, -1]}, ph.DealError, "player 2: a bet cannot be negative"),
        (["AsKd", "AhQc"], {"bets": [5, 7], "chip": 5}, ph.DealError, "player 2: .* whole number"),
        (["AsKd", "AhQc"], {"bets": [5, 0.5]}, ph.DealError, "player 2: .* not a float"),
        (["AsKd", "AhQc"], {"bets": [5, Decimal("NaN")]}, ph.DealError, "finite"),
        (["AsKd", "AhQc"], {"bets": [5, 10**16]}, ph.LimitError, "player 2"),
        (["AsKd", "AhQc"], {"bets": [5]}, ph.DealError, "2 players but 1 bet$"),
        (["AsKd", "AhQc"], {"bets": [5, 5], "chip": 0}, ph.DealError, "chip must be more"),
        (["AsKd", "AsQc"], {"bets": [5, 5]}, ph.DealError, "As appears twice"),
        ([None, None], {"bets": [5, 5]}, ph.DealError, "all the players have folded"),
        (["AsKd", None, None], {"bets": [5, 9, 9]}, ph.DealError, "player 2 and player 3 folded"),
    ],
)
def test_refusals(hands, options, error, message):
    with pytest.raises(error, match=message):
        ph.settle(hands, BOARD, **options)


def test_the_command_writes_amounts_as_they_were_given():
    players = ["Ann=AsKd:0.55", "Bob=AhKc:0.55", "Cy=fold:0.05"]
    result = json.loads(output("settle", *players, "--board", BOARD, "--chip", "0.05", "--json"))
    assert result["payouts"] == ["0.60", "0.55", "0.00"]
    result = json.loads(output("settle", "AsKd:5", "AhQc:9", "--board", BOARD, "--json"))
    assert result["payouts"] == [10, 4]


@pytest.mark.parametrize(
    ("players", "message"),
    [
        ("Ann=AsKd Bob=AhQc:5", "Ann"),
        ("Ann=AsKd:lots Bob=AhQc:5", "'lots'"),
        ("Ann=AsKd:-5 Bob=AhQc:5", "Ann: a bet cannot be negative"),
        ("Ann=AsKd:2.5 Bob=AhQc:5", "not a whole number of chips"),
        ("Ann=fold:5 Bob=fold:5", "all the players have folded"),
    ],
)
def test_the_command_refuses(players, message):
    assert message in refusal("settle", *players.split(), "--board", BOARD)
