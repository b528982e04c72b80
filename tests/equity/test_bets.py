"""Expected payouts against `settle` on every deal, and pots on several boards."""

import random
from collections import Counter
from decimal import Decimal
from itertools import combinations, product
from math import prod

import numpy as np
import pytest

import pokerhands as ph
from support import output, refusal, text


def plain_payouts(ranges, board, bets, live, game):
    """A chip of 1/120 leaves no odd one."""
    sums, total = np.zeros(len(bets)), 0
    for deal in product(*(each.items() if each else [(None, 1)] for each in ranges)):
        out = Counter(
            [*board, *(card.id for combo, _ in deal if combo for card in ph.parse(combo))]
        )
        if max(out.values()) == 1:
            for more in combinations({*live} - {*out}, 5 - len(board)):
                hands, weight = [combo for combo, _ in deal], prod(w for _, w in deal)
                paid = ph.settle(
                    hands, [*board, *more], bets=[120 * bet for bet in bets], game=game
                )
                sums, total = sums + weight * np.array(paid.payouts) / 120, total + weight
    return sums / total


@pytest.mark.everyday(4)
@pytest.mark.parametrize("seed", range(24))
def test_payouts_are_the_mean_of_settling_every_deal(seed):
    generator, (game, held) = random.Random(seed), [("holdem", 2), ("omaha-hilo", 4)][seed % 4 == 3]
    live = generator.sample(range(52), 3 * held + 7)
    board, rest = live[: generator.choice([0, 3, 4])], live[4:]
    ranges = [
        {text(sorted(rest[seat * held :][:held])): 1}
        | {text(sorted(generator.sample(rest, held))): 0.4 for _ in range(generator.choice([0, 2]))}
        for seat in range(3)
    ]
    ranges.insert(generator.randrange(4), None)
    bets = [generator.choice([0, 5, 20, 20, 45]) if each else 3 for each in ranges]
    bets[[bool(each) for each in ranges].index(True)] += 3
    hands = [
        each and (ph.Range(each, game=game) if len(each) > 1 else next(iter(each)))
        for each in ranges
    ]
    options = {"bets": bets, "game": game, "dead": {*range(52)} - {*live}}
    expected = plain_payouts(ranges, board, bets, live, game)
    assert ph.equity(hands, board, **options).payouts == pytest.approx(expected, abs=1e-9)
    sampled = ph.equity(hands, board, **options, samples=40_000, seed=seed)
    assert sampled.payouts == pytest.approx(expected, abs=sum(bets) * 0.012)
    assert sum(sampled.payouts) == pytest.approx(sum(bets))


def test_bets_in_a_game_with_no_board():
    hands, options = (
        ["A 2 3", None, "Kd 4c 5c", "random"],
        {"game": "razz", "samples": 50_000, "seed": 1},
    )
    found = ph.equity(hands, bets=[10, 4, 30, 30], **options)
    main = ph.equity([hand for hand in hands if hand], **options)
    assert (found.shares[0], found.shares[1], found.errors[0]) == (
        main.shares[0],
        0,
        main.errors[0],
    )
    assert (found.payouts[0], sum(found.payouts)) == pytest.approx((34 * main.shares[0], 74))


def test_a_lone_player_takes_it_all():
    found = ph.equity({"Ann": None, "Bob": "QQ+"}, bets={"Bob": 30, "Ann": Decimal("10.5")})
    assert (found.shares, found.payouts) == ((0, 1), (0, 40.5))


@pytest.mark.parametrize(
    ("hands", "bets", "message", "place"),
    [
        (["AsKd", None], None, "needs `bets`", ("hands", 1)),
        ([None, "AsKd", "AsQd"], [1, 2, 2], "As appears twice", ("hands", 2)),
        ([None, None], [1, 1], "all the players have folded", ("hands",)),
        (["AsKd", "QQ"], [1], "2 players but 1 bet", ("bets",)),
        (["AsKd", "QQ"], [1, 0.5], "not a float", ("bets", 1)),
        (["AsKd", None, None], [1, 5, 5], "nobody can win", ("bets",)),
    ],
)
def test_bad_bets(hands, bets, message, place):
    with pytest.raises(ph.DealError, match=message) as raised:
        ph.equity(hands, bets=bets)
    assert raised.value.place == place


def test_each_board_is_paid_and_explained(caplog):
    boards = ["Jh 7h 2c 3s 9d", "2c Jh 7h 4h 8s"]
    found = ph.settle(["AhKh", "QsQd", None], boards=boards, bets=[100, 100, 5], game="holdem")
    assert (found.payouts, caplog.text) == ((102, 103, 0), "")
    assert [each.winners for each in found.pots[0].showdowns] == [(1,), (0,)]
    repeated = [part for board in boards for part in ("--board", board)]
    assert output("settle", "AhKh:100", "QsQd:100", "fold:5", *repeated).strip() == str(found)


def test_a_pot_that_needs_no_more_cards_is_paid():
    assert ph.settle(["AhKh", None], "Jh 7h 2c", bets=[5, 5], game="holdem").payouts == (10, 0)
    stud = ["Ah Kh 9h 4h 2c 3d", "Qs Qd 7c 7d 8s Js"]
    assert ph.settle(stud, "6h", bets=[5, 5], game="stud").payouts == (10, 0)


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        (["AhKh", "QsQd"], {"board": "Jh 7h 2c 3d", "game": "holdem"}),
        (["AhKh", "QsQd"], {"board": "Jh 7h 2c"}),
        (["AhKh", "QsQd"], {"boards": ["Jh 7h 2c 3d 4d", "Jh 7h 2c 5d"]}),
        (["AhKh9c8c", "QsQd9d8d"], {"board": "Jh 7h 2c", "game": "omaha"}),
    ],
)
def test_a_contested_pot_on_an_unfinished_board_is_refused(hands, options):
    with pytest.raises(ph.DealError, match=r"nobody has won the pot yet.*equity's `bets`"):
        ph.settle(hands, bets=[5, 5], **options)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"boards": ["Jh 7h 2c 3s 9d", "Jh 7h 2c 4h 9d"]}, ph.DealError, "9d appears twice"),
        ({"boards": ["Jh 7h 2c 3s 9d", "Jh 7h 2c 3s Ah"]}, ph.DealError, "Ah appears twice"),
        ({"boards": ["Jh 7h 2c", "5d"]}, ph.DealError, "board 2: holdem needs 3 to 5"),
        ({"boards": ["Jh 7h 2c"], "board": "5d 6d 7d"}, ph.DealError, "either"),
        ({"boards": []}, ph.DealError, "no boards"),
        ({"boards": "Jh 7h 2c"}, TypeError, "an item for each board"),
        ({"board": "5d", "game": "stud"}, ph.DealError, "holds 6"),
    ],
)
def test_bad_boards(options, error, message):
    with pytest.raises(error, match=message):
        ph.settle(["AhKh", "QsQd"], **{"bets": [5, 5], "game": "holdem", **options})


def test_the_command_takes_bets_and_folds():
    lines = output(
        "equity", "AsKs", "fold", "JdJc", "--board", "Js8s2d", "--bets", "30,4.5,100"
    ).splitlines()
    assert lines[2].split()[2:] == ["fold", "0.00%", "0.00%", "0.00%", "4.5", "0.00", "-4.50"]
    assert "--bets" in refusal("equity", "AsKs", "fold")
    assert "cannot read 'x'" in refusal("equity", "AsKs", "QQ", "--bets", "1,x")
