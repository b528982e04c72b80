"""Each method of equity against a plain enumeration."""

import pickle
import random
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product
from math import prod
from unittest import mock

import numpy as np
import pytest
from phevaluator import evaluate_cards

import pokerhands as ph
from pokerhands._equity.methods import exact
from pokerhands._equity.methods.sweep import sweep
from pokerhands._equity.methods.types import Types
from pokerhands._equity.players import read_seating
from pokerhands._equity.solving import equity_of
from pokerhands._kernel import _native
from pokerhands._kernel.threads import Runner
from support import DECK, all_hands, slow, text


def ids(cards):
    return [card.id for card in ph.parse(cards)]


def plain_equity(hands, board, dead):
    """Shares, wins and ties by player, and the first player's share by combo."""
    board, dead = ids(board), ids(dead)
    sums, by_combo = np.zeros((3, len(hands))), defaultdict(lambda: np.zeros(2))
    for matchup in product(*(ph.Range(hand).items() for hand in hands)):
        held = [ids(combo) for combo, _ in matchup]
        out = [*board, *dead, *(id for cards in held for id in cards)]
        if len(set(out)) < len(out):
            continue
        weight = prod(weight for _, weight in matchup)
        for rest in combinations(set(range(52)) - set(out), 5 - len(board)):
            ranks = [evaluate_cards(*cards, *board, *rest) for cards in held]
            winners = [seat for seat, rank in enumerate(ranks) if rank == min(ranks)]
            for seat in winners:
                sums[0, seat] += weight / len(winners)
                sums[1 if len(winners) == 1 else 2, seat] += weight
            by_combo[matchup[0][0]] += weight * (0 in winners) / len(winners), weight
    total = sums[0].sum()
    return sums / (total or 1), {combo: won / met for combo, (won, met) in by_combo.items()}


def random_spot(seed):
    """A few cards are live, often of few suits or ranks, and sometimes alike in every suit."""
    generator = random.Random(seed)
    players, board_size = generator.choice([2, 2, 3, 4]), generator.choice([0, 0, 0, 1, 2, 3, 4, 5])
    count = 2 * players + 5 + generator.randint(2, 5)
    if seed % 3 == 0:
        ranks = generator.sample("AKQJT5432", 4)
        live = ids(" ".join(rank + suit for rank in ranks for suit in "cdhs"))
        terms = [a + b + kind for a, b in combinations(ranks, 2) for kind in "so"]
        terms += [rank * 2 for rank in ranks]
        players = min(players, 3)
        board_size = max(board_size, 3 * (players - 2))
    else:
        bias = generator.choice([[1, 1, 1, 1], [9, 1, 1, 1], [9, 9, 1, 0.1]])
        live = sorted(range(52), key=lambda id: generator.random() / bias[id % 4])[:count]
        terms = [text(pair).replace(" ", "") for pair in combinations(live[board_size:], 2)]
    board = generator.sample(live, board_size) if seed % 3 == 0 else live[:board_size]
    hands = [
        ", ".join(
            f"{term}:{generator.choice([1, 1, 0.3, 2.5])}"
            for term in generator.sample(terms, generator.choice([1, 2, 2 if seed % 3 == 0 else 4]))
        )
        for _ in range(players)
    ]
    return hands, text(board), text(set(range(52)) - set(live))


@pytest.mark.everyday(12)
@pytest.mark.parametrize("seed", range(60))
def test_every_exact_method_equals_plain_enumeration(seed):
    hands, board, dead = random_spot(seed)
    expected, by_combo = plain_equity(hands, board, dead)
    if not by_combo:
        with pytest.raises(ph.DealError):
            ph.equity(hands, board, dead=dead)
        return
    table = read_seating(hands, board, dead, "holdem")
    methods = [exact.walk, *[exact.preflop] * (not board), *[sweep] * (len(hands) == 2)]
    methods += [] if board else [Types(table.spot).totals]
    usual = _native.current_path()
    for path, method in product(_native.paths()[::-1], methods):
        _native.use_path(path)
        result = equity_of(table, method(table.spot, Runner(1)))
        assert np.array([result.shares, result.wins, result.ties]) == pytest.approx(
            expected, abs=1e-12
        )
    _native.use_path(usual)
    assert ph.combo_equities(hands, board, dead=dead) == pytest.approx(by_combo, abs=1e-12)
    sampled = ph.equity(hands, board, dead=dead, samples=20_000, seed=seed)
    assert (abs(sampled.shares - expected[0]) < 5 * np.array(sampled.errors)).all()


@pytest.mark.everyday(2)
@pytest.mark.parametrize("players", [2, 3, 6, 10])
def test_known_hands_on_every_board_of_a_full_deck(players, each_path):
    dealt = random.Random(players).sample(range(52), 2 * players)
    left = np.array(sorted(set(range(52)) - set(dealt)), np.uint8)
    every = all_hands(5)
    boards = left[every[every[:, -1] < len(left)]]
    held = np.array(dealt, np.uint8).reshape(-1, 1, 2).repeat(len(boards), axis=1)
    strengths = np.array([ph.strengths(cards, boards, game="holdem") for cards in held])
    best = strengths == strengths.max(axis=0)
    result = ph.equity([text(cards[0]) for cards in held])
    assert result.shares == pytest.approx((best / best.sum(axis=0)).mean(axis=1), abs=1e-12)
    assert result.wins == pytest.approx((best & (best.sum(axis=0) == 1)).mean(axis=1), abs=1e-12)


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    "hands",
    [slow(["A*", "random"]), ["A*", "Q*"], ["As *", "K K"], slow(["random", "Qh*", "JJ"])],
)
def test_unknown_cards_equal_their_ranges(hands):
    dead = text(range(32)) + " Ts Jd Qc Kc"
    expected, by_combo = plain_equity(hands, "Ac Td Th Jc", dead)
    assert ph.equity(hands, "Ac Td Th Jc", dead=dead).shares == pytest.approx(expected[0])
    assert ph.combo_equities(hands, "Ac Td Th Jc", dead=dead) == pytest.approx(by_combo)


def test_a_long_walk_is_cut_without_losing_a_deal(monkeypatch):
    spot = read_seating(["As *", "random", "random"], "Kd 7h 2c", text(range(1, 20)), "holdem").spot
    spot = spot.given(2, sum(1 << id for id in ids("QsQd")))
    with mock.patch.object(exact.showdowns, "walk", wraps=exact.showdowns.walk) as kernel:
        whole = exact.walk(spot, Runner(1))
        usual_calls = kernel.call_count
        monkeypatch.setattr(exact.costs, "CALL", 1e-5)
        cut = exact.walk(spot, Runner(2))
    assert whole[0, 0] == spot.completions
    assert (cut == whole).all()
    assert kernel.call_count - usual_calls > 10 * usual_calls


def test_very_unequal_weights_are_not_drowned():
    light = ph.equity(["AsAh", "AsKs:1e12, QQ:1e-9, 72o:3e-9"], "Qc 8d 3h")
    assert light.shares == pytest.approx(ph.equity(["AsAh", "QQ:1, 72o:3"], "Qc 8d 3h").shares)


def test_the_choice_of_method():
    assert ph.equity(["AsKd", "random"]).exact
    sampled = ph.equity(["AsKd", "random", "random"])
    assert not sampled.exact
    assert 0.00018 < max(sampled.errors) <= 0.0002
    assert 0 <= sampled.seed < 2**53
    assert ph.equity(["AsKd", "random", "random"], seed=sampled.seed) == sampled
    assert ph.equity(["AsKd", "QQ"], samples=777).samples == 777
    assert not ph.equity(["AsKd", "QQ"], exact=False).exact
    exact_anyway = ph.equity(["AsKd", "QQ"], exact=True, samples=5, seed=1)
    assert (exact_anyway.exact, exact_anyway.errors, exact_anyway.seed) == (True, (0, 0), None)


def test_every_way_to_give_a_player():
    cards = [ph.Card("As"), "Kd"]
    results = [
        ph.equity([hand, "QQ"]) for hand in ("AsKd", "AS, KD", "[A♠ K♦]", cards, ph.Range("KdAs"))
    ]
    assert all(result == results[0] for result in results)
    named = ph.equity({"Ann": "AsKd", "Bob": ph.Range("QQ")})
    assert (named.names, named.shares) == (("Ann", "Bob"), results[0].shares)
    assert (named.high_shares, named.low_shares) == (named.shares, (0, 0))
    assert pickle.loads(pickle.dumps(named)) == named


def test_the_wheel_option_reaches_equity():
    spot = (["As2d", "KhKc"], "3c 4d 5h 9s Jd")
    assert ph.equity(*spot).shares == (1, 0)
    assert ph.equity(*spot, game=ph.Game("holdem", wheel=False)).shares == (0, 1)


@pytest.mark.parametrize(
    ("hands", "options", "error", "message"),
    [
        (["AsKd"], {}, ph.DealError, "at least two players"),
        (["random"] * 11, {}, ph.LimitError, "at most 10 players"),
        (
            ["AsKd", "AsQh"],
            {},
            ph.DealError,
            "As appears twice: in player 1's hand and in player 2's hand",
        ),
        (["AsKd", "QQ"], {"board": "Kd"}, ph.DealError, "Kd appears twice"),
        (
            ["AsKd", "QQ"],
            {"board": "2c", "dead": "2c"},
            ph.DealError,
            "the board and in the dead cards",
        ),
        (
            ["AsKd", "QQ"],
            {"board": "2c3c4c5c6c7c"},
            ph.DealError,
            "board: holdem needs 0 to 5 board cards, not 6",
        ),
        (["AsKd", "QQ"], {"board": "Qs Qh", "dead": "Qd"}, ph.DealError, "player 2: every combo"),
        (["AsKd", "QQ:0"], {}, ph.DealError, "player 2: the range is empty"),
        (["AsKd", " "], {}, ph.DealError, "player 2: there are no cards"),
        (["AsKd", "QQ,JZs"], {}, ph.ParseError, "player 2: cannot read the range term 'JZs'"),
        (["As Kd Qh", "22"], {}, ph.DealError, "'As Kd Qh' has 3 cards"),
        ([DECK[:3], "AA"], {}, ph.DealError, "has 3 cards"),
        (["As", "22"], {}, ph.DealError, r"write \* for each unknown card"),
        (["AA"] * 3, {}, ph.DealError, "found no deal in which player 1, player 2 and player 3"),
        (["AA"] * 3, {"samples": 10}, ph.DealError, "found no deal"),
        slow(["A2+"] * 5 + ["90%"] * 5, {}, ph.DealError, "found no deal"),
        (["JJ+,AK"] * 9, {"exact": True}, ph.DealError, "found no deal"),
        (
            ["random"] * 10,
            {"dead": text(range(28))},
            ph.DealError,
            "need 25 cards, but the deck has 24",
        ),
        (["random"] * 4, {"exact": True}, ph.LimitError, "sample it"),
        (["AA", "KK"], {"game": "high"}, ph.DealError, "such as holdem"),
        (["AA", "KK"], {"samples": 0}, ph.DealError, "samples must be at least 1"),
        (["AA", "KK"], {"samples": 10**13}, ph.LimitError, "samples must be at most"),
        (["AA", "KK"], {"error": float("nan")}, ph.DealError, "error must be above 0"),
        (["AA", "KK"], {"error": 1e-9}, ph.LimitError, "error must be at least"),
        (["AA", "KK"], {"seed": -1}, ph.DealError, "seed"),
        (["AA", "KK"], {"exact": "yes"}, TypeError, "exact"),
        ("AA", {}, TypeError, "an item for each player"),
        (ph.Range("AA"), {}, TypeError, "a Range is one player"),
    ],
)
@pytest.mark.parametrize("function", [ph.equity, ph.combo_equities])
def test_bad_input(function, hands, options, error, message):
    with pytest.raises(error, match=message):
        function(hands, **options)


LONG_RUNS = [
    (ph.equity, ["10%", "JJ+", "AK"], {"exact": True}),
    (ph.equity, ["AsKd", "random", "random"], {"board": "2c 3d 4h 9s", "exact": True}),
    (ph.equity, ["random"] * 2, {"board": "2c"}),
    (ph.equity, ["random"] * 3, {"error": 0.001}),
    (ph.combo_equities, ["QQ+", "random", "random"], {"error": 0.002}),
]


@pytest.mark.everyday(1)
@pytest.mark.parametrize(("function", "hands", "options"), LONG_RUNS)
def test_progress_comes_on_the_calling_thread_and_can_stop_the_run(function, hands, options):
    seen = []
    function(
        hands,
        **options,
        threads=2,
        progress=lambda done: seen.append((done, threading.get_ident())),
    )
    fractions, threads = zip(*seen, strict=True)
    assert set(threads) == {threading.get_ident()}
    assert (len(fractions) > 3, min(fractions) >= 0, max(fractions), fractions[-1]) == (
        True,
        True,
        1,
        1,
    )
    running = threading.active_count()
    with pytest.raises(ZeroDivisionError):
        function(hands, **options, threads=2, progress=lambda done: 1 / 0)
    assert threading.active_count() == running


@pytest.mark.heavy
def test_calls_from_many_threads():
    def call(seed):
        return ph.equity(["AsKd", "TT+", "A*"], samples=None if seed % 2 else 30_000, seed=seed)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(call, range(8))) == list(map(call, range(8)))


def test_combos_that_cannot_be_dealt_are_left_out():
    for options in ({}, {"samples": 100}):
        shares = ph.combo_equities(["AA, KK", "AsKs, AsAh:0.1"], "Kd 2c 3h", **options)
        assert list(shares) == ["AhAd", "AhAc", "AdAc", "KsKh", "KsKc", "KhKc"]


def test_sampled_combos_agree_with_exact_ones():
    spot = (["QQ+, AK", "JJ+", "A*"], "Ah 7d 7c")
    sampled = ph.combo_equities(*spot, error=0.002, seed=1)
    assert sampled == pytest.approx(ph.combo_equities(*spot), abs=0.009)


def test_outs():
    result = ph.outs({"Ann": "AhKh", "Bob": "QsQd"}, "7h 2h 9c", dead="3h")
    assert set(result.wins) == set(ph.parse("As Ad Ac Ks Kd Kc Qh Jh Th 9h 8h 6h 5h 4h"))
    assert (result.ties, len(result.shares)) == ((), 44)
    for card, share in result.shares.items():
        assert share == pytest.approx(
            plain_equity(["AhKh", "QsQd"], f"7h 2h 9c {card}", "3h")[0][0, 0]
        )
    assert result.shares["jh"] == 1
    assert "7h" not in result.shares
    assert pickle.loads(pickle.dumps(result)) == result


def test_outs_that_tie():
    result = ph.outs(["AhQd", "AsKd"], "Ac 7d 7s 2c")
    assert set(result.wins) == set(ph.parse("Qs Qh Qc"))
    assert set(result.ties) == set(ph.parse("Ad 7h 7c"))


@pytest.mark.parametrize(
    ("hands", "board", "message"),
    [
        (["Ah*", "QsQd"], "7h 2h 9c", "player 1: outs need exact cards"),
        (["AhKh", "QsQd"], "7h 2h", "3 or 4 cards, not 2"),
        (["AhKh", "QsQd"], "7h 2h 9c 3d 4d", "3 or 4 cards, not 5"),
    ],
)
def test_bad_outs(hands, board, message):
    with pytest.raises(ph.DealError, match=message):
        ph.outs(hands, board)


def test_a_combo_is_found_however_it_is_written():
    found = ph.combo_equities(["AKs", "QQ"], "Qh 7h 2c")
    assert found["KhAh"] == found["K♥ A♥"] == found.get("kh ah") == found["AhKh"]
    assert ("KhAh" in found, "KhAs" in found, "x" in found, found.get(7)) == (
        True,
        False,
        False,
        None,
    )
    with pytest.raises(KeyError):
        found["KhAs"]


def test_the_printed_result_names_scoops_and_a_bet_that_is_returned():
    assert "Scoops  Splits" in str(ph.equity(["As2s3dKh", "Ah2hQcQd"], "4c 7d Ks", game="plo8"))
    assert "70 is returned to player 2" in str(ph.equity(["AhKh", "QsQd"], bets=[50, 120]))
