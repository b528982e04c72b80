"""`shares` against several opponents, in Omaha, and sampled."""

import random
from itertools import combinations, product
from math import prod

import dask.array as da
import numpy as np
import pandas as pd
import pytest

import pokerhands as ph
from pokerhands._equity.batch import against
from pokerhands._rules.game import rules_of
from support import shuffled, text

JOKERS = ph.Game("holdem", jokers=2)


def plain_share(hand, board, ranges, live, game):
    """Over every deal, each of which is a showdown of known hands."""
    rows, boards, weights = [], [], []
    for choice in product(*(each.items() for each in ranges)):
        held = [*hand, *(id for combo, _ in choice for id in combo)]
        if len({*held, *board}) == len(held) + len(board):
            for more in combinations({*live} - {*held, *board}, 5 - len(board)):
                rows.append(held)
                boards.append([*board, *more])
                weights.append(prod(weight for _, weight in choice))
    if not rows:
        return np.nan
    return np.average(ph.shares(rows, boards, game=game)[:, 0], weights=weights)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("game", "opponents"),
    [
        ("holdem", 2),
        ("holdem", 3),
        ("short-deck", 2),
        ("omaha", 1),
        ("omaha-hilo", 2),
        ("omaha5", 1),
    ],
)
def test_rows_on_every_street_equal_the_plain_count(game, opponents, seed):
    generator, held = random.Random(f"{game} {seed}"), rules_of(game).held[0]
    deck = [card.id for card in shuffled(game, generator)]
    size = held * (opponents + 1) + 9
    live, dead = deck[:size], deck[size:]
    ranges = [
        {tuple(sorted(generator.sample(live, held))): generator.choice([1, 0.3]) for _ in range(n)}
        for n in [[300, 16, 8][opponents - 1]] * opponents
    ]
    given = [ph.Range({text(c): w for c, w in each.items()}, game=game) for each in ranges]
    dealt = [generator.sample(live, held + shown) for shown in (0, 3, 3, 4, 4, 5, 5, 5)]
    rows = np.array([row + [-1] * (held + 5 - len(row)) for row in dealt])
    expected = [plain_share(row[:held], row[held:], ranges, live, game) for row in dealt]
    options = {"against": given, "dead": dead, "game": game}
    assert ph.shares(rows, **options) == pytest.approx(expected, nan_ok=True)
    assert ph.shares(rows[:, :held], rows[:, held:], **options) == pytest.approx(
        expected, nan_ok=True
    )
    sampled = ph.shares(rows, samples=40_000, seed=seed, **options)
    assert sampled == pytest.approx(expected, abs=0.012, nan_ok=True)


@pytest.mark.everyday(4)
@pytest.mark.parametrize("opponent", ["random", "AA**, KQJ*:0.5"])
@pytest.mark.parametrize("shown", [4, 5])
@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
def test_omaha_hands_that_share_a_board_equal_each_alone(game, shown, opponent):
    deals = ph.deal(2000, 9, seed=2)[:, : 4 + shown]
    board = deals[0, 4:]
    deals[::2, 4:] = board
    found = ph.shares(deals, against=opponent, game=game, invalid="nan")
    for row, share in zip(deals[::51].tolist(), found[::51], strict=True):
        if len({*row}) < len(row):
            assert np.isnan(share)
        else:
            alone = ph.equity([row[:4], opponent], row[4:], game=game, exact=True)
            assert share == pytest.approx(alone.shares[0])


@pytest.mark.everyday(2)
@pytest.mark.parametrize(
    ("game", "opponent"), [("holdem", "random"), ("holdem", "QQ+, AKs"), ("short-deck", "random")]
)
def test_every_flop_at_once_equals_flop_by_flop(game, opponent, monkeypatch):
    rows = ph.deal(150, game=game, seed=4)[:, :5]
    rows[:3] = [[51, 50, 49, 48, 47], [20, 25, 44, 45, 46], [21, 26, 43, 39, 35]]
    by_flop = ph.shares(rows, against=opponent, game=game)
    monkeypatch.setattr(against.Against, "_wants_every_flop", lambda *_: True)
    assert np.array_equal(ph.shares(rows, against=opponent, game=game), by_flop, equal_nan=True)


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("opponents", "shown"),
    [
        (["random"], 0),
        (["random", "random"], 5),
        (["TT+, AK:0.3", "20%"], 4),
        (["AA, KK:1e-4"] * 2, 3),
    ],
)
def test_the_errors_of_sampled_rows_are_honest(opponents, shown):
    rows, samples = ph.deal(150, 2 + shown, seed=3), 2000
    exact = ph.shares(rows, against=opponents)
    runs = [ph.shares(rows, against=opponents, samples=samples, seed=n) for n in range(4)]
    is_open = (exact > 0.05) & (exact < 0.95)
    scores = ((runs - exact) / np.sqrt(exact * (1 - exact) / samples + 1e-12))[:, is_open]
    assert np.abs(scores).max() < 4.5
    assert abs(scores.mean()) < 4 / np.sqrt(scores.size)
    assert 0.5 < scores.std() < 1.2  # a tie makes the spread less than a coin's


@pytest.mark.parametrize(
    ("game", "opponents"),
    [("holdem", ["AA, 72o:1e-5"] * 2), (JOKERS, ["random", "40%"]), ("omaha", ["AK", "random"])],
)
def test_a_sampled_row_depends_only_on_the_seed_and_its_cards(game, opponents, each_path):
    rows = ph.deal(60, game=game, seed=5)

    def run(rows, seed=1, threads=1):
        options = {"samples": 300, "seed": seed, "threads": threads}
        return ph.shares(rows, against=opponents, game=game, **options)

    found, order = run(rows), np.random.default_rng(1).integers(len(rows), size=90)
    assert np.array_equal(run(rows[order], threads=3), found[order], equal_nan=True)
    assert np.array_equal(run(ph.decode(rows[7:9])), found[7:9], equal_nan=True)
    assert not np.array_equal(run(rows, seed=2), found, equal_nan=True)


def test_a_range_too_wide_to_list_and_a_great_many_samples():
    row, options = "As Ks Qd Jd 9c Th 8h 2c", {"game": "omaha5", "seed": 1}
    whole = ph.equity([row[:14], "xxyy"], row[15:], samples=10**6, **options)
    for samples in (10**5, 2**20 + 1):
        (found,) = ph.shares([row], against="xxyy", samples=samples, **options)
        assert found == pytest.approx(whole.shares[0], abs=0.008)


def test_dask_and_frames_give_the_same():
    rows = ph.deal(500, 5, seed=6)
    options = {"against": ["20%", "random"], "samples": 200, "seed": 1}
    expected, blocks = ph.shares(rows, **options), da.from_array(rows, chunks=(130, 5))
    assert (
        blocks.map_blocks(ph.shares, drop_axis=1, dtype=float, **options).compute() == expected
    ).all()
    assert (ph.shares(pd.DataFrame(rows), **options) == expected).all()
    assert (ph.shares(pd.Series(ph.decode(rows)), **options) == expected).all()
    values = blocks.map_blocks(lambda block: ph.best_holds(block).value, drop_axis=1, dtype=float)
    assert (values.compute() == ph.best_holds(rows).value).all()


@pytest.mark.parametrize(
    "options",
    [
        {"against": ["random"] * 2, "samples": 10**4},
        {"against": ["random"] * 2, "samples": 2**21},
        {"against": ["20%", "TT+"]},
        {"against": "30%", "game": "omaha"},
    ],
)
def test_progress_rises_and_can_stop_the_work(options):
    rows, seen = ph.deal(2000, game=options.get("game", "holdem"), seed=1)[:, :-1], []

    def progress(fraction):
        seen.append(fraction)
        if len(seen) == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ph.shares(rows, progress=progress, **options)
    assert seen == sorted(seen)
    assert seen[-1] < 1


@pytest.mark.parametrize(
    ("rows", "options", "error", "message"),
    [
        (["As Ks"], {"against": pd.Series(["KK"])}, TypeError, "the same for every row"),
        (["As Ks"], {"against": []}, ph.DealError, "no opponent"),
        (["As Ks"], {"against": ["random"] * 10}, ph.LimitError, "at most 9 opponents"),
        (["As Ks"], {"against": ["AA"] * 3}, ph.DealError, "found no deal"),
        (["As Ks"], {"against": ["AA"] * 3, "samples": 9}, ph.DealError, "found no deal"),
        (["As Ks"], {"against": ["AA", "QZ"]}, ph.ParseError, "opponent 2: .*QZ"),
        (["As Ks"], {"against": ["random"] * 5}, ph.LimitError, "`samples`"),
        (["As Ks"], {"against": "AA", "samples": 0}, ph.DealError, "samples"),
        (["As Ks Qs Qd"], {"samples": 9}, ph.DealError, "needs `against`"),
        (["As Ks"], {"against": "random", "game": "stud"}, ph.DealError, "with a board"),
        (["As Ks", "As As"], {"against": "AA", "samples": 9}, ph.DealError, "row 1: As"),
        (["As Ks"], {"against": "random", "game": "omaha"}, ph.DealError, "row 0: .* 4 cards"),
        ([[50, 46, 1, 2, 3, -1], [50, 46, 1, 2, -1, 3]], {}, ph.DealError, "row 1: -1 is a card"),
        ([[50, -1, -1]], {}, ph.DealError, "row 0: .* got 1 card"),
        ([[50, 46, 1, 2, 3, -2]], {}, ph.PokerError, "row 0: .*-2"),
        (np.array([[50, 46, 1, 2, 3, 255]], np.uint8), {}, ph.PokerError, "row 0: .*255"),
        ([[50, 46]], {"against": "AA", "board": [1, -1, 2, 3]}, ph.DealError, "board: -1 is"),
    ],
)
def test_refusals(rows, options, error, message):
    with pytest.raises(error, match=message):
        ph.shares(rows, **options or {"against": "random"})


def test_every_way_to_write_a_card_that_is_not_yet_dealt():
    expected = ph.shares([[50, 46, 22, 2, 28], [3, 4, 5, 6, 7, 8]], against="AA")
    padded = [[50, 46, 22, 2, 28, -1, -1], [3, 4, 5, 6, 7, 8, -1]]
    uneven = [padded[0], padded[1][:-1]]
    assert ph.shares([None, padded[0]], against="AA", invalid="nan")[1] == expected[0]
    assert ph.shares([[50, 46, 0, 1, -1, -1]], "7h 2h 9c").shape == (1, 2)
    for rows in (padded, uneven, pd.Series(uneven), pd.DataFrame(padded, dtype="Int8")):
        assert (ph.shares(rows, against="AA") == expected).all()
    assert ph.shares([[50, 46]], [22, 2, 28, -1, -1], against="AA") == expected[0]
    assert ph.shares([[50, 46, 0, 1]], [[22, 2, 28, -1]]).tolist() == (
        ph.shares([[50, 46, 0, 1]], [[22, 2, 28]]).tolist()
    )
