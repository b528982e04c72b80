"""A sampled error is honest, whatever the terms and their weights."""

import random
import tracemalloc
from itertools import count

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._budget import Budget, budget
from pokerhands._equity import live
from pokerhands._equity.methods import choosing, sampling, shards
from pokerhands._equity.methods.choosing import how_to_choose
from pokerhands._equity.players import read_seating
from support import BARE_RANKS, THOROUGH

SPOTS, SEEDS = (1000, 400) if THOROUGH else (60, 60)


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("hands", "board", "in_turn"),
    [
        (["AhKh", "random"], "", False),
        (["QQ+,AK", "JJ+:0.5,AQs+", "AA:3,KQs:1"], "", False),
        (["QQ+,AK:0.2", "QQ+", "KK+:3,QQ:1,AQs:1", "JJ+", "JJ+,AKs"], "2c 7d 9h Js", True),
    ],
)
def test_intervals_hold_the_exact_answer_95_times_in_100(hands, board, in_turn):
    assert how_to_choose(read_seating(hands, board, "", "holdem").spot).in_turn == in_turn
    truth = np.array(ph.equity(hands, board, exact=True).shares)
    runs = [ph.equity(hands, board, samples=3000, seed=seed) for seed in range(SEEDS)]
    distances = np.array([(run.shares - truth) / run.errors for run in runs])
    assert (abs((abs(distances) < 1.96).mean(axis=0) - 0.95) < 0.7 / SEEDS**0.5).all()
    assert (abs(distances.mean(axis=0)) < 4 / SEEDS**0.5).all()


@pytest.mark.heavy
def test_stopping_at_an_error_keeps_intervals_honest():
    truth = ph.equity(["AhKh", "QQ+"]).shares[0]
    runs = [ph.equity(["AhKh", "QQ+"], error=0.002, seed=seed) for seed in range(1000)]
    assert all(0.0017 < max(run.errors) <= 0.002 for run in runs)
    assert (
        0.92 < np.mean([abs(run.shares[0] - truth) < 1.96 * run.errors[0] for run in runs]) < 0.98
    )


def test_ten_narrow_ranges_share_alike():
    result = ph.equity(["TT+, AK"] * 10, samples=200_000, seed=1)
    assert all(
        abs(share - 0.1) < 4 * error
        for share, error in zip(result.shares, result.errors, strict=True)
    )
    assert max(result.errors) < 0.002


def test_an_unseen_outcome_still_has_an_error():
    result = ph.equity(["AsKs", "random"], "Qs Js Ts", samples=1000)
    assert (result.shares, result.errors) == ((1, 0), (0.001, 0.001))


@pytest.mark.everyday(4)
@pytest.mark.parametrize(
    ("hands", "share"),
    [
        (["AsKd", "random", "random"], 0.4799092610677083),
        (["AsKd", "15%", "22+:0.5"], 0.3231862386067708),
        (["10%"] * 10, 0.09939525025715909),
        (["AsAh, 33:1e-9, A*:0.01"] * 4, 0.250301996866862),
    ],
)
def test_a_seed_gives_one_answer_everywhere(hands, share, each_path):
    one, three = (ph.equity(hands, error=0.003, seed=7, threads=threads) for threads in (1, 3))
    assert one == three
    assert one.shares[0] == share


def weighted(terms, generator):
    weights = [1, 1, 0.3, 1e-2, 1e-4, 1e-6, 1e-9, 1e-12]
    return ", ".join(f"{term}:{generator.choice(weights)}" for term in terms)


def term(generator, held, sizes, ranks, blurs):
    """A few cards of few ranks, so that terms clash. Some become a bare rank or a star."""
    cards = generator.sample([r + s for r in ranks for s in "shdc"], generator.choice(sizes))
    blurred = generator.choice(blurs)
    exact, rest = cards[blurred:], [generator.choice([c[0], "*"]) for c in cards[:blurred]]
    return ("" if held == 2 else " ").join(exact + rest)


def assert_honest(runs):
    """Each run is a first share, its error and the truth."""
    shares, errors, truths = np.array(runs).T
    distances = (shares - truths) / errors
    assert abs(distances).max() < 4.5
    assert (abs(distances) < 1.96).mean() > 0.95 - 3 * (0.05 / len(runs)) ** 0.5
    assert abs(distances.mean()) < 4 / len(runs) ** 0.5
    assert (abs(distances) > 0.5).mean() > 0.25  # a vast error would be honest too, but no use
    assert np.median(errors) < 0.01


def test_clashing_terms_against_exact_answers():
    generator, runs = random.Random(1), []
    games = [
        ("holdem", "2c 7d 9h 3s", 2, [2], "AKQ", [0, 0, 0, 1, 2], 2),
        ("holdem", "2c 7d 9h 3s Js", 2, [2], "AKQ", [0, 0, 0, 0, 1], 4),
        ("omaha", "2c 7d 9h 3s 5s", 4, [4], "AKQJ", [0, 0, 1, 2], 2),
        ("badugi", "", 4, [3, 4], "A234", [0, 0, 1], 2),
        ("draw", "", 5, [4, 5], "AKQJT", [0, 0, 1], 2),
    ]
    while len(runs) < SPOTS:
        game, board, *shape, most = generator.choice(games)
        hands = [
            weighted([term(generator, *shape) for _ in range(generator.randint(2, 4))], generator)
            for _ in range(generator.randint(2, most))
        ]
        try:
            truth = ph.equity(hands, board, game=game, exact=True).shares[0]
        except ph.DealError:
            with pytest.raises(ph.DealError):
                ph.equity(hands, board, game=game, samples=100)
            continue
        run = ph.equity(hands, board, game=game, samples=5000, seed=len(runs), threads=1)
        runs.append((run.shares[0], run.errors[0], truth))
    assert_honest(runs)


def test_equal_players_with_clashing_terms_share_alike():
    generator, runs = random.Random(2), []
    games = [
        ("holdem", 2, [2], "AKQJT9", [0, 0, 1, 2], 10),
        ("omaha", 4, [4], "AKQJT98", [0, 2, 3, 4], 6),
        ("stud", 7, [3, 7], "AKQJT98765", [0, 2, 3, 6], 5),
        ("razz", 7, [2, 3, 4], "A23456", [1, 2, 4], 7),
    ]
    while len(runs) < SPOTS // 2:
        game, *shape, most = generator.choice(games)
        players = generator.randint(2, most)
        terms = [term(generator, *shape) for _ in range(generator.randint(2, 2 * players))]
        hands = [weighted(terms, generator)] * players
        try:
            run = ph.equity(hands, game=game, samples=10_000, seed=len(runs), threads=1)
        except ph.DealError:
            continue
        seat = generator.choice([0, -1])  # the first and the last to draw
        runs.append((run.shares[seat], run.errors[seat], 1 / players))
    assert_honest(runs)


@pytest.mark.parametrize(
    ("hands", "game"),
    [
        (["As******, KsKhKdKcQsQhQd"] * 2, "stud"),
        (["As***, KsKhQsQh"] * 2, "omaha"),
        (["AsAh, 33:1e-9", "AsAh, 33:1e-9"], "holdem"),
        (["A*, 77, 66:1e-12"] * 6, "holdem"),
        (["AA, KK:1e-6, 22+:1e-12, AA, KK:1e-6"] * 8, "holdem"),
        (["AA**, A***:1e-12"] * 2, "omaha"),
        (["joker As, KK:1e-9"] * 2, ph.Game("holdem", jokers=1)),
        (["*******:1e-12, AsAhAd, KsKhKdKcQsQhQd"] * 3, "stud"),
    ],
    ids=str,
)
def test_deals_that_start_with_a_light_holding_are_found(hands, game):
    result = ph.equity(hands, game=game, error=0.003, seed=1)
    assert result.samples < 300_000
    assert (abs(np.array(result.shares) - 1 / len(hands)) < 4 * np.array(result.errors)).all()


@pytest.mark.everyday(2)
@pytest.mark.parametrize(
    ("holding", "players", "game"),
    [
        ("5%", 6, "omaha"),
        ("AA$ds", 2, "omaha6"),
        ("30%", 9, "omaha"),
        ("10%, 20%@10", 7, "omaha-hilo"),
        ("AK", 4, "omaha"),
        ("A$ds", 4, "omaha5-hilo"),
        ("(AA, KK@30):xxyy", 4, "omaha6"),
    ],
)
def test_omaha_players_who_seldom_meet_share_alike(holding, players, game):
    result = ph.equity([holding] * players, game=game, error=0.002, seed=1)
    assert (abs(np.array(result.shares) - 1 / players) < 4 * np.array(result.errors)).all()


@pytest.mark.heavy
@pytest.mark.parametrize("board", ["2c 7d 9h", "2c 7d 9h 3s"])
def test_shards_keep_errors_honest(board, monkeypatch):
    """Even these few holdings are cut, into shards that often have none left."""
    monkeypatch.setattr(shards, "_FEWEST_TO_CUT", 1)
    monkeypatch.setattr(shards, "_WANTED_LEFT", 1)
    monkeypatch.setattr(choosing, "_RAREST_BY_RETRYING", 1)
    hands = ["AAKQ, AAKJ, AKQJ@30", "AKKT, AQQJ@20", "KQJT, AAQQ@50"]
    truth = ph.equity(hands, board, game="omaha", exact=True).shares[0]
    runs = [ph.equity(hands, board, game="omaha", error=0.01, seed=n) for n in range(60)]
    assert_honest([(run.shares[0], run.errors[0], truth) for run in runs])


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    ("hands", "board", "game"),
    [
        (["AAKQ, AAKJ, AKQJ@30", "AKKT, AQQJ@20"], "2c 7d", "omaha-hilo"),
        (["QQ+, AK:0.2", "QQ+", "KK+:3, QQ:1, AQs:1", "JJ+"], "2c 7d 9h", "holdem"),
        (["AA, 72o", "KK"], "", "holdem"),  # here the draw decides more than the board
    ],
)
def test_boards_that_share_a_draw_keep_errors_honest(hands, board, game, monkeypatch):
    truth = ph.equity(hands, board, game=game, exact=True).shares[0]
    monkeypatch.setattr(sampling, "_boards_a_draw", lambda *_: 16)
    runs = [ph.equity(hands, board, game=game, error=0.01, seed=n) for n in range(100)]
    assert_honest([(run.shares[0], run.errors[0], truth) for run in runs])
    assert all(sum(run.shares) == pytest.approx(1) for run in runs)


@pytest.mark.everyday(1)
@pytest.mark.parametrize("holding", ["AA$ds", "(AA, KK@30):xxyy", "(AK, QQ):xx", "xxyy"])
def test_an_unlisted_range_is_dealt_as_the_listed_one(holding, monkeypatch):
    spot = {
        "hands": [holding, "AhKdQs8s7c"],
        "board": "Ks 7d 2d 9h",
        "game": "omaha5",
        "dead": "Ac",
    }
    truth = ph.equity(**spot, exact=True).shares[0]
    monkeypatch.setattr(live, "_MOST_LISTED_TO_SAMPLE", 0)
    for in_turn in (False, True):
        if in_turn:
            monkeypatch.setattr(choosing, "_together_with_unlisted", lambda *_: None)
        run = ph.equity(**spot, error=0.001, seed=1)
        assert abs(run.shares[0] - truth) < 4 * run.errors[0]


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    ("hands", "game"), [(["AA$ds"] * 3, "omaha6"), (["A$ds"] * 5, "omaha5"), (["AK"] * 5, "omaha")]
)
@pytest.mark.parametrize("exact", [None, True])
def test_omaha_players_who_never_meet(hands, game, exact):
    with pytest.raises(ph.DealError, match="found no deal"):
        ph.equity(hands, game=game, exact=exact)


@pytest.mark.heavy
def test_unlisted_ranges_take_little_memory():
    tracemalloc.start()
    try:
        ph.equity(["AA$ds", "xxyy", "KK:xxyy"], game="omaha6", samples=100)
        assert tracemalloc.get_traced_memory()[1] < 80e6
    finally:
        tracemalloc.stop()


def test_an_error_says_so_when_the_guide_is_too_small(monkeypatch):
    hands = ["AsAh, 33:1e-9", "AsAh, KK:1e-9"]
    assert max(ph.equity(hands, samples=100_000, seed=1).errors) < 0.01
    monkeypatch.setattr(choosing, "_FEW_STEPS", 0)
    monkeypatch.setattr(choosing, "_MOST_STEPS", 0)
    assert ph.equity(hands, samples=100_000, seed=1).errors == (1, 1)
    with pytest.raises(ph.LimitError, match=r"an error of 0\.0002 is out of reach"):
        ph.equity(hands, exact=False)


@pytest.mark.heavy
def test_many_bare_ranks_take_little_memory_and_can_be_stopped():
    spot = {"hands": [BARE_RANKS] * 7, "game": "stud", "samples": 1}
    checks = count()

    def stop_soon():
        if next(checks) == 200:
            raise TimeoutError

    token = budget.set(Budget(check=stop_soon))
    tracemalloc.start()
    try:
        with pytest.raises(TimeoutError):
            ph.equity(**spot)
        assert tracemalloc.get_traced_memory()[1] < 150e6
    finally:
        tracemalloc.stop()
        budget.reset(token)
