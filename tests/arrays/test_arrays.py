import numpy as np
import pytest

import pokerhands as ph
from support import text

ROWS = ph.deal(300, 7, seed=1)
TEXTS = [text(row) for row in ROWS]
EXPECTED = [ph.rank(cards).strength for cards in TEXTS]


@pytest.mark.parametrize("dtype", ["u1", "i1", "<u2", ">i2", "i4", ">u4", "i8", "u8"])
def test_any_integer_type_and_layout(dtype):
    rows = ROWS.astype(dtype)
    for view in (rows, np.asfortranarray(rows), rows[:, ::-1], np.repeat(rows, 2, axis=0)[::2]):
        found = ph.strengths(view)
        assert (found.dtype, found.tolist()) == (np.uint16, EXPECTED)


@pytest.mark.parametrize(
    "hands",
    [
        ROWS.tolist(),
        list(ROWS),
        TEXTS,
        tuple(TEXTS),
        np.array(TEXTS),
        np.array(TEXTS, object),
        [cards.split() for cards in TEXTS],
        [ph.parse(cards) for cards in TEXTS],
        [cards.replace("s", "♠").replace(" ", "\n") for cards in TEXTS],
    ],
    ids=range(9),
)
def test_other_forms_of_rows(hands):
    assert ph.strengths(hands).tolist() == EXPECTED


def test_rows_of_text_may_differ_in_size():
    texts = [text(row[: 5 + number % 3]) for number, row in enumerate(ROWS)]
    assert ph.strengths(texts).tolist() == [ph.rank(cards).strength for cards in texts]


@pytest.mark.parametrize("game", ["high", "holdem"])
def test_boards(game):
    held, boards = ROWS[:, :2], ROWS[:, 2:]
    for board in (boards, boards.tolist(), [text(row) for row in boards]):
        assert ph.strengths(held, board, game=game).tolist() == EXPECTED
    assert ph.strengths(ROWS, game=game).tolist() == EXPECTED
    assert ph.strengths(TEXTS, game=game).tolist() == EXPECTED
    expected = [ph.strength("As Ad 2c 3c 4c"), ph.strength("5c 6c 2c 3c 4c")]
    for board in (
        "2c 3c 4c",
        ["2c", "3c", "4c"],
        ph.parse("2c3c4c"),
        [0, 4, 8],
        np.array([0, 4, 8]),
    ):
        assert ph.strengths(["As Ad", "5c 6c"], board, game=game).tolist() == expected


@pytest.mark.parametrize("bad", [52, 53, -1, 256, 256 + 9, 2**32 + 9, -(2**63), 0])
def test_the_first_bad_row_is_named(bad):
    rows = np.tile(np.arange(7), (600_000, 1))
    rows[[300_001, 599_999], 3] = bad
    with pytest.raises(ph.DealError, match=r"^row 300001: "):
        ph.strengths(rows, threads=2)
    assert np.flatnonzero(ph.strengths(rows, invalid="zero") == 0).tolist() == [300_001, 599_999]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("As Ks Qs Js Xx", "'Xx'"),
        ("As Ks Qs Js As", "As appears twice"),
        ("A♠ Ks Qs Js As", "As appears twice"),
        ("As Ks", "got 2"),
        ("", "got 0"),
        (text(range(30)), "got 30"),
        (None, "missing"),
        (float("nan"), "missing"),
    ],
)
def test_bad_text(row, message):
    column = ["2c 3c 4c 5c 7d", row]
    assert ph.strengths(column, invalid="zero").tolist() == [1, 0]
    for function in (ph.strengths, ph.encode):
        with pytest.raises(ph.PokerError, match=f"^row 1: .*{message}"):
            function(column)


def test_a_masked_card_is_missing():
    rows = np.ma.masked_equal([[0, 4, 8, 12, 21], [1, 4, 8, 12, 22]], 22)
    assert ph.strengths(rows, invalid="zero").tolist() == [1, 0]
    with pytest.raises(ph.DealError, match="row 1: a card is missing"):
        ph.strengths(rows)


@pytest.mark.parametrize(
    ("arguments", "options", "error", "message"),
    [
        ([ROWS.astype(float)], {}, TypeError, "float64"),
        (["As Ks Qs Js Ts"], {}, TypeError, "column"),
        ([ROWS[0]], {}, ph.DealError, "shape"),
        ([ROWS[:, :4]], {}, ph.DealError, "row 0: .*got 4"),
        ([[[0, 1, 2, 3, 4], [0, 1]]], {}, ph.DealError, "row 1"),
        ([ROWS[:, :2], ROWS[1:, 2:]], {}, ph.DealError, "300 hands but 299 boards"),
        ([["As Kd"], "As 2c 3c"], {}, ph.DealError, "row 0: As appears twice"),
        ([["As Kd"], "Xx 2c 3c"], {}, ph.ParseError, "board: .*Xx"),
        ([["As Kd Qh"], "4c 2c 3c"], {"game": "holdem"}, ph.DealError, "2 cards"),
        ([["As"]], {"game": "holdem"}, ph.DealError, "row 0"),
        ([ROWS], {"invalid": "skip"}, ph.PokerError, "'raise' or 'zero'"),
        ([ROWS], {"threads": 0}, ph.PokerError, "threads"),
    ],
)
def test_bad_arguments(arguments, options, error, message):
    with pytest.raises(error, match=message):
        ph.strengths(*arguments, **options)


def test_no_rows():
    assert ph.strengths([]).shape == ph.strengths(ROWS[:0]).shape == ph.places([]).shape == (0,)
    assert len(ph.encode([])) == len(ph.deal(0)) == 0


def test_threads_change_nothing():
    rows = ph.deal(1_000_000, 7, seed=3)
    assert (ph.strengths(rows, threads=1) == ph.strengths(rows, threads=3)).all()


def test_places():
    assert ph.places(EXPECTED).tolist() == [ph.rank(cards).place for cards in TEXTS]
    assert ph.places([7462, 7461, 1, 0]).tolist() == [1, 2, 10, 0]
    assert ph.places([7462, 7461, 1], game=ph.Game(royal=False)).tolist() == [1, 1, 9]
    for bad in (7463, -1):
        with pytest.raises(ph.DealError, match=f"row 1: {bad} is not a strength"):
            ph.places([5, bad])


def test_encode():
    found = ph.encode(TEXTS)
    assert (found.dtype, found.tolist()) == (np.uint8, ROWS.tolist())
    assert ph.encode(["2♣ A♠", "10h,2d"]).tolist() == [[0, 51], [34, 1]]


def chi_squared(counts):
    """In standard deviations from what a uniform source gives."""
    freedom = counts.size - 1
    return (((counts - counts.mean()) ** 2).sum() / counts.mean() - freedom) / (2 * freedom) ** 0.5


@pytest.mark.heavy
def test_deals_are_uniform():
    rows = ph.deal(500_000, 52, seed=1).astype(int)
    assert (np.sort(rows[:5000]) == np.arange(52)).all()
    assert all(abs(chi_squared(np.bincount(column))) < 4.5 for column in rows.T)
    for first, second in [(0, 1), (3, 30), (50, 51)]:
        joint = np.bincount(52 * rows[:, first] + rows[:, second])
        assert abs(chi_squared(joint[joint > 0])) < 4
    for lag in (1, 2, 32, 256):
        assert abs(chi_squared(np.bincount(52 * rows[:-lag, 0] + rows[lag:, 0]))) < 4


def test_deal_layout_and_seeds():
    rows = ph.deal(2000, players=3, game="holdem", dead="2c As 9h", seed=5)
    assert rows.shape == (2000, 11)
    assert set(range(52)) - set(rows.ravel().tolist()) == {0, 30, 51}
    assert (ph.deal(10, seed=5) == ph.deal(100_000, seed=5)[:10]).all()
    assert (ph.deal(10, seed=5) != ph.deal(10, seed=6)).any()
    assert (ph.deal(10) != ph.deal(10)).any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 11}, "55 cards, but the deck has 52"),
        ({"cards": 3, "game": "holdem"}, "2 cards, not 3"),
        ({"dead": "As As"}, "dead cards: As"),
        ({"players": 0}, "players"),
        ({"seed": -1}, "seed"),
    ],
)
def test_bad_deals(options, message):
    with pytest.raises(ph.PokerError, match=message):
        ph.deal(1, **options)


def test_places_take_a_masked_strength_for_none():
    strengths = np.ma.array([7462, 9999, 1], mask=[False, True, False])
    assert ph.places(strengths).tolist() == [1, 0, 10]
