"""`shares`, `histograms` and `matchups` against plain enumeration."""

import random
import threading
from fractions import Fraction
from itertools import combinations

import dask.array as da
import numpy as np
import pandas as pd
import polars as pl
import pytest

import pokerhands as ph
from pokerhands._equity.batch import against, known
from support import on_every_path, text

JOKERS = ph.Game("holdem", jokers=2)
GAMES = ["holdem", "holdem", "short-deck", JOKERS, ph.Game("holdem", wild="2", jokers=1)]


def small_deck(generator, game):
    """Ids, with a joker's as often as the game has it. They are of few suits or few ranks."""
    deck = [*range(16 * (game == "short-deck"), 52)]
    if generator.random() < 0.3:
        ranks = generator.sample(sorted({id // 4 for id in deck}), 3)
        live = [id for id in deck if id // 4 in ranks]
    else:
        bias = generator.choice([[1, 1, 1, 1], [9, 1, 1, 1], [9, 9, 1, 0.1]])
        live = sorted(deck, key=lambda id: generator.random() / bias[id % 4])[:12]
    jokers = getattr(game, "jokers", 0)
    kept = generator.randint(jokers > 1, jokers)
    return live + [52] * kept, [id for id in deck if id not in live] + [52] * (jokers - kept)


def without(cards, gone):
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left


def outcomes(hand, board, live, weights, game):
    """For each way to finish the board, the weight that the hand meets and that it takes."""
    left, found = without(live, [*hand, *board]), []
    for more in combinations(left, 5 - len(board)):
        whole = [*board, *more]
        others = [
            (o, weights.get(tuple(sorted(o)), 0)) for o in combinations(without(left, more), 2)
        ]
        ours, *theirs = ph.strengths([hand, *(o for o, _ in others)], whole, game=game).tolist()
        pairs = list(zip(theirs, (weight for _, weight in others), strict=True))
        taken = sum(w * Fraction((ours > s) + (ours >= s), 2) for s, w in pairs if w)
        found.append((sum(w for _, w in pairs), taken))
    return found


def random_range(generator, live, game):
    combos = sorted({tuple(sorted(pair)) for pair in combinations(live, 2)})
    choices = generator.choice([[1], [0, 1], [0.3, 1, 2.5], [0] * 20 + [1e-12, 3e-12, 1e12]])
    weights = {combo: generator.choice(choices) for combo in combos} | {combos[0]: max(choices)}
    opponent = ph.Range({text(combo): weight for combo, weight in weights.items()}, game=game)
    return opponent, {combo: Fraction(w) for combo, w in weights.items()}, max(choices) == 1


@pytest.mark.everyday(4)
@pytest.mark.parametrize("seed", range(60))
def test_shares_and_histograms_against_a_range(seed):
    generator, game = random.Random(seed), GAMES[seed % len(GAMES)]
    live, dead = small_deck(generator, game)
    opponent, weights, is_even = random_range(generator, live, game)
    rows = []
    for size in (0, generator.choice([1, 2]), 3, 4, 5, 5):
        board = generator.sample(live, size)
        crowd = generator.choice([1, 2, 30]) if size > 2 else 2  # a crowd is swept, not counted
        rows += [(generator.sample(without(live, board), 2), board) for _ in range(crowd)]
    generator.shuffle(rows)
    options = {"against": opponent, "dead": dead, "game": game}
    texts = [text(hand + board) for hand, board in rows]
    shares = on_every_path(lambda: ph.shares(texts, **options))
    counts = on_every_path(lambda: ph.histograms(texts, bins=7, **options))
    for (hand, board), share, count in zip(rows, shares, counts, strict=True):
        found = outcomes(hand, board, live, weights, game)
        met, taken = map(sum, zip(*found, strict=True))
        assert share == pytest.approx(taken / met if met else np.nan, abs=1e-11, nan_ok=True)
        margin = 0 if is_even else Fraction(1, 10**10)
        fewest, most = (
            np.bincount([max(0, min(6, int(7 * t / m + e))) for m, t in found if m], minlength=7)
            for e in (margin, -margin)
        )
        assert (fewest.cumsum() <= count.cumsum()).all()
        assert (count.cumsum() <= most.cumsum()).all()


def plain_shares(hands, board, live, game):
    boards = [
        [*board, *more] for more in combinations(without(live, sum(hands, board)), 5 - len(board))
    ]
    scores = np.array([ph.strengths([hand] * len(boards), boards, game=game) for hand in hands])
    best = scores == scores.max(axis=0)
    return (best / best.sum(axis=0)).mean(axis=1)


@pytest.mark.everyday(5)
@pytest.mark.parametrize("seed", range(30))
def test_matchups(seed):
    generator, game = random.Random(seed), GAMES[seed % len(GAMES)]
    live, dead = small_deck(generator, game)
    board = generator.sample(live, seed % 6)
    square = on_every_path(lambda: ph.matchups(board, dead=dead, game=game))
    combos, left = ph.combos(game=game).tolist(), without(live, board)
    expected = np.full((len(combos),) * 2, np.nan)
    for ours in {*combinations(sorted(left, reverse=True), 2)}:
        for theirs in {*combinations(sorted(without(left, ours), reverse=True), 2)}:
            cell = combos.index([*ours]), combos.index([*theirs])
            expected[cell] = plain_shares([[*ours], [*theirs]], board, live, game)[0]
    np.testing.assert_allclose(square, expected, rtol=0, atol=1e-12)


@pytest.mark.everyday(4)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("game", ["holdem", "short-deck", JOKERS])
def test_rows_of_known_hands(game, players):
    generator = random.Random(players)
    deck = [*range(16 * (game == "short-deck"), 52), *[52] * getattr(game, "jokers", 0)]
    live = sorted(deck, key=lambda id: generator.random() / (1 + 3 * (id % 4 == 0)))[:18]
    deals = [generator.sample(live, 2 * players + size) for size in [*range(6)] * 3]
    hands, boards = (
        [text(d[part]) for d in deals] for part in (slice(2 * players), slice(2 * players, None))
    )
    found = on_every_path(lambda: ph.shares(hands, boards, dead=without(deck, live), game=game))
    for deal, shares in zip(deals, found, strict=True):
        held = [deal[2 * seat : 2 * seat + 2] for seat in range(players)]
        assert shares == pytest.approx(
            plain_shares(held, deal[2 * players :], live, game), abs=1e-12
        )


@pytest.mark.everyday(4)
@pytest.mark.parametrize(
    "game", ["holdem", "plo", "plo8", "big-o", "plo6", "stud8", "razz", "badugi", "2-7"]
)
def test_rows_and_the_short_way_equal_the_long_way(game):
    held = ph.deal(1, game=game).shape[1] - 5 * (has_board := game[:3] in ("hol", "plo", "big"))
    for seed, size in enumerate([0, 3, 4, 5, 5, 5] if has_board else [0] * 20):
        deal = ph.deal(1, players=3, game=game, seed=seed)[0].tolist()
        hands = [deal[seat * held :][:held] for seat in range(3)]
        board = deal[3 * held :][:size]
        long = ph.equity(hands, board, game=game)
        short = ph.equity(list(map(text, hands)), text(board), game=game)
        assert (short, str(short), repr(short)) == (long, str(long), repr(long))
        assert ph.shares([deal[: 3 * held]], board, game=game)[0].tolist() == pytest.approx(
            long.shares
        )


@pytest.mark.parametrize("board", ["7h 2h 9c", "7h 2h 9h Th", "2s 3s 4s 5s 9s"])
def test_the_short_way_against_random(board):
    for hands in ({"A": "ahkd", "B": "random"}, {"A": "random", "B": "ahkd"}):
        long = ph.equity(hands, ph.parse(board), dead="3c")
        short = ph.equity(hands, board, dead="3c")
        assert (short, str(short)) == (long, str(long))


@pytest.mark.parametrize("hand", ["(AsKd", "AsAs", "As7h", "As joker", "AsKdQd", "As\ud800"])
def test_the_short_way_leaves_mistakes_to_the_readers(hand):
    with pytest.raises(ph.PokerError):
        ph.equity([hand, "2c2d"], "7h 8h 9h")


@pytest.mark.parametrize(
    ("board", "game"), [("", "short-deck"), ("Qs Js joker", JOKERS), ("Qs", "holdem")]
)
def test_many_pairs_of_hands_are_read_from_the_square(board, game, monkeypatch):
    dead = "As Ks " + text(range(16 * (game == "short-deck"), 34))
    rows = ph.deal(300, players=2, game=game, dead=f"{dead} {board}", seed=1)[:, :4]
    one_by_one = ph.shares(rows, board, game=game, dead=dead)
    monkeypatch.setattr(known.Known, "_seconds", lambda *_: 0)
    monkeypatch.setattr(known, "known_rows", None)
    assert (ph.shares(rows, board, game=game, dead=dead) == one_by_one).all()


@pytest.mark.parametrize("tenths", range(1, 10))
def test_a_weighted_share_on_the_edge_of_a_bin(tenths):
    opponent = f"QQ:0.{10 - tenths}, TT:0.{tenths}"
    assert ph.histograms(["JsJd 7h2h9c3d4s"], against=opponent, bins=10).argmax() == tenths


def test_missing_cards_in_every_form():
    masked = np.ma.masked_equal([[51, 47], [41, 40]], 47)
    nulls = pl.DataFrame({"a": [51, 41], "b": [None, 40]})
    for hands in (
        masked,
        list(masked),
        da.from_array(masked, asarray=False),
        nulls,
        [[51], [41, 40]],
    ):
        found = ph.shares(hands, "7h 2h 9c 3d 4s", against="AA", invalid="nan")
        assert np.isnan(found).tolist() == [True, False]


def test_lists_of_ids_may_be_on_different_streets():
    boards = [[22, 2, 28], [], [22, 2, 28, 5]]
    found = ph.shares(["AsKs QdQc"] * 3, boards)
    assert (found == ph.shares(["AsKs QdQc"] * 3, list(map(text, boards)))).all()
    assert ph.shares(np.zeros((0, 6), int)).shape == (0, 3)


def test_pools_and_threads_change_nothing(monkeypatch):
    rows = ph.deal(3000, 6, dead=range(40), seed=1)
    options = {"against": "22+, AKs:0.3, AsQh:0.7"}
    whole = ph.shares(rows, **options, threads=1), ph.histograms(rows, **options, threads=1)
    monkeypatch.setattr(against, "_POOLED", 700)
    monkeypatch.setattr(against, "_WRITTEN_AT_ONCE", 200)
    assert (ph.shares(rows, **options, threads=3) == whole[0]).all()
    assert (ph.histograms(rows, **options, threads=3) == whole[1]).all()


class OnlyAnArray:
    def __init__(self, values):
        self.values = values

    def __array__(self, dtype=None, copy=None):
        return self.values


@pytest.mark.parametrize(
    "form",
    [
        np.asfortranarray,
        lambda ids: ids.astype(">i8")[::-1, ::-1][::-1],
        lambda ids: ids.astype(np.int8),
        OnlyAnArray,
        pd.DataFrame,
        np.ndarray.tolist,
        ph.decode,
        lambda ids: pd.Series(ph.decode(ids)),
        lambda ids: pl.Series(ph.decode(ids)),
    ],
)
def test_every_form_of_rows(form):
    ids = ph.deal(5, 6, seed=1)
    expected = ph.shares(ids, against="TT+")
    assert (ph.shares(form(ids[:, :2]), form(ids[:, 2:]), against="TT+") == expected).all()
    assert (ph.Indexer(6).index(form(ids)) == ph.Indexer(6).index(ids)).all()


def test_bad_rows_are_blanked():
    hands = [None, "As Kd Qh Qc", "As Kd Qh Qc 7s 7d", "As As Qh Qc", "2c 3c 4c 5c", "9s Kd Qh Qc"]
    found = ph.shares(hands, "9s 8h 3d", invalid="nan")
    assert np.isnan(found).tolist() == [[bad] * 2 for bad in (True, False, True, True, False, True)]
    ids = np.array([[51, 50, 0, 1, 2, 3, 4], [51, 53, 0, 1, 2, 3, 4], [51, -1, 0, 1, 2, 3, 300]])
    assert ph.histograms(ids, invalid="zero").sum(axis=1).tolist() == [1, 0, 0]
    assert np.isnan(ph.shares(ids, against="random", invalid="nan")).tolist() == [False, True, True]
    assert np.isnan(ph.shares(ids[:, :1], against="random", invalid="nan")).all()
    assert np.isnan(ph.shares(["Ks Kd"], against="AsAh", dead="As")).all()
    assert (ph.shares([]).shape, ph.histograms([], bins=3).shape) == ((0, 2), (0, 3))


@pytest.mark.parametrize(
    ("hands", "options", "error", "message", "place"),
    [
        (["As Kd"], {}, ph.DealError, "give `against`", ("hands", 0)),
        (["AsKd QhQc", "AsKd QhQc 2c2d"], {}, ph.DealError, "2 players as in row 0", ("hands", 1)),
        ([range(22)], {}, ph.DealError, "at most 10 players", ("hands", 0)),
        (["AsKd QhQc"], {"dead": "Qh"}, ph.DealError, "Qh appears twice", ("hands", 0)),
        (
            ["AsKd QhQc"] * 2,
            {"board": ["2c 3c 4c", "2c Xx"]},
            ph.ParseError,
            "row 1: board",
            ("board", 1),
        ),
        (["AsKd QhQc"], {"board": "2c 2c", "invalid": "nan"}, ph.DealError, "twice", ("board",)),
        (["AsKd QhQc"], {"board": "2c", "dead": "2c"}, ph.DealError, "twice", ("dead",)),
        (["AsKd QhQc"], {"dead": range(44)}, ph.DealError, "need 9 cards", ("dead",)),
        (["AsKd 2c2d"], {"game": "short-deck"}, ph.DealError, "not in the deck", ("hands", 0)),
        ([range(8)], {"game": "badugi", "board": "As"}, ph.DealError, "no board", ("board",)),
        ([range(10)], {"game": "high"}, ph.DealError, "only ranks", ("game",)),
        (["AsKd", "As"], {"against": "AA"}, ph.DealError, "row 1: .* got 1 card", ("hands", 1)),
        ([range(8)], {"against": "AA"}, ph.DealError, "0 to 5 board cards", ("hands", 0)),
        (["AsKd 2c"], {"against": "AA", "board": "3c"}, ph.DealError, "got 3", ("hands", 0)),
        (["AsKd"], {"against": "AZ", "invalid": "nan"}, ph.ParseError, "against: ", ("against",)),
        (
            ["AsKd"] * 3,
            {"against": "AA", "board": pd.Series(["7h", "2h", "9c"])},
            ph.DealError,
            "may be one board",
            ("board",),
        ),
        (["AsKd"], {"against": "AA:0"}, ph.DealError, "empty", ("against",)),
        (["AsKd"], {"against": "AA", "invalid": "zero"}, ph.PokerError, "'nan'", ("invalid",)),
        (
            np.broadcast_to([0, 1], (10**15, 2)),
            {"against": "AA"},
            ph.LimitError,
            "memory",
            ("hands",),
        ),
        (
            np.broadcast_to(range(20), (10**7, 20)),
            {"game": JOKERS},
            ph.LimitError,
            "a day",
            ("hands",),
        ),
    ],
)
def test_bad_input(hands, options, error, message, place):
    with pytest.raises(error, match=message) as raised:
        ph.shares(hands, **options)
    assert raised.value.place == place


@pytest.mark.everyday(2)
@pytest.mark.parametrize(
    "call",
    [
        lambda **options: ph.shares(ph.deal(600, 5), against="random", **options),
        lambda **options: ph.shares(ph.deal(10**5, 7), against="random", **options),
        lambda **options: ph.shares(ph.deal(4000, 6), **options),
        lambda **options: ph.histograms(["As Kd"], **options),
        lambda **options: ph.matchups(**options),
        lambda **options: ph.matchups("As Kd 2c", **options),
        lambda **options: ph.Indexer(5).cards(range(134_459), **options),
    ],
)
def test_progress_rises_and_can_stop_the_run(call):
    seen, running = [], threading.active_count()
    call(threads=2, progress=seen.append)
    assert (len(seen) > 2, sorted(seen), seen[-1]) == (True, seen, 1)
    with pytest.raises(ZeroDivisionError):
        call(threads=2, progress=lambda done: 1 / 0)
    assert threading.active_count() == running
