"""Columns of pandas, Polars and PyArrow, against lists of the same text."""

import tracemalloc

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerhands as ph
from pokerhands._kernel.batches import UNREADABLE, read_cells
from support import text

KINDS = {
    "pandas": lambda rows: pd.Series(rows, dtype="string[pyarrow]"),
    "pandas objects": lambda rows: pd.Series(rows, dtype=object),
    "pandas Python strings": lambda rows: pd.Series(rows, dtype="string[python]"),
    "pandas categories": lambda rows: pd.Series(rows, dtype="category"),
    "pandas with an index": lambda rows: pd.Series(
        rows, index=range(len(rows), 0, -1), dtype="str"
    ),
    "polars": lambda rows: pl.Series(rows, dtype=pl.String),
    "polars categories": lambda rows: pl.Series(rows, dtype=pl.Categorical),
    "polars objects": lambda rows: pl.Series(rows, dtype=pl.Object),
    "arrow": lambda rows: pa.array(rows, pa.string()),
    "arrow slice": lambda rows: pa.array(["x", *rows, "y"], pa.large_string())[1:-1],
    "arrow views": lambda rows: pa.array(rows, pa.string_view()),
    "arrow chunks": lambda rows: pa.chunked_array([rows[:1], [], rows[1:]], pa.string()),
    "arrow dictionaries": lambda rows: pa.chunked_array(
        [pa.array(part, pa.string()).dictionary_encode() for part in (rows[:1], rows[1:])]
    ),
}
MIXED = ["As Ks Qs Js Ts", "2c3d4h5s7c9d", "A♠️ 10♥ 3♦ 4♣ 9♣ 9♦ 9♤", "“ah”\xa0kh 2c 3c\n4d"]
BAD = [None, "", "As As Ks Qs Js", "As Ks", "As Ks Qs Js Tx", "2c 3c 4c 5c 6c 7c 8c 9c"]

each_kind = pytest.mark.parametrize("column", KINDS.values(), ids=KINDS)


@each_kind
def test_a_column_equals_a_list(column):
    expected = [*map(ph.strength, MIXED), *[0] * len(BAD)]
    assert ph.strengths(column(MIXED + BAD), invalid="zero").tolist() == expected
    assert ph.strengths(column(MIXED)[:0]).size == 0
    assert ph.encode(column(["As Kd", "2♣ 10h"])).tolist() == [[51, 45], [0, 34]]
    boards = column(["2c 3c 4c", "Ks Qs Js 2d 2h"])
    assert ph.strengths(column(["5c 6c", "As Ts"]), boards, game="holdem").tolist() == [7454, 7462]


@each_kind
@pytest.mark.parametrize("read", [ph.strengths, ph.encode])
def test_a_missing_value_is_a_bad_row(column, read):
    with pytest.raises(ph.DealError, match="row 1: the cards are missing"):
        read(column([MIXED[0], None, "nonsense"]))


@given(st.lists(st.none() | st.text("AsKd2c10h3♥♠\ufe0f, \n", max_size=16), min_size=1))
def test_any_text_is_read_as_in_a_list(rows):
    options = {"board": "7c 8d 9h", "invalid": "zero"}
    assert (ph.strengths(pa.array(rows), **options) == ph.strengths(rows, **options)).all()


@pytest.mark.parametrize("kind", ["pandas", "polars", "arrow chunks"])
def test_no_python_string_is_made_for_a_row(kind):
    deals = ph.deal(1000, cards=7, seed=1)
    column = KINDS[kind]([text(row).replace("s", "♠") for row in deals.tolist()] * 600)
    ph.strengths(column[:10])
    tracemalloc.start()
    found = ph.strengths(column, threads=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (found == np.tile(ph.strengths(deals), 600)).all()
    assert peak < 20 * len(column)  # a string alone takes more than 60 bytes


def test_chunks_whose_categories_together_outgrow_their_codes():
    deals = ph.deal(300, seed=1)
    rows, kind = list(map(text, deals.tolist())), pa.dictionary(pa.int8(), pa.string())
    column = pa.chunked_array([pa.array(rows[at : at + 100], kind) for at in (0, 100, 200)])
    assert (ph.strengths(column) == ph.strengths(deals)).all()


def test_offsets_cannot_reach_outside_the_text():
    _, counts = read_cells(memoryview(b"AsKd"), np.array([0, 2, 9, -1, 4, 2], np.int64), 7)
    assert counts.tolist() == [1, *[UNREADABLE] * 4]


@each_kind
def test_a_column_of_one_card_boards_is_a_board_a_row(column):
    hands = ["As Ks Qs Js", "2c 7d 9h Kd"]
    assert ph.strengths(hands, column(["3d", "Ts"])).tolist() == [1271, 571]


def test_frames_with_missing_values():
    deals = ph.deal(3, seed=1)
    frame = pd.DataFrame(deals).convert_dtypes()
    frame.iloc[1, 2] = pd.NA
    assert (ph.strengths(frame, invalid="zero") == ph.strengths(deals) * [1, 0, 1]).all()
    assert ph.strengths(pd.Series([np.nan] * 2), invalid="zero").tolist() == [0, 0]


def test_a_series_of_bets_goes_by_its_labels():
    hands, bets = {"Ann": "AsKd", "Bob": "QhQc"}, pd.Series({"Bob": 5, "Ann": 10})
    assert ph.settle(hands, "2c 3d 7h 9s Js", bets=bets).payouts == (5, 10)


@pytest.mark.parametrize("ask", [ph.strengths, lambda h, b: ph.shares(h, b, against="random")])
def test_pandas_rows_are_not_paired_against_their_labels(ask):
    frame = pd.DataFrame({"hand": ["AsKs", "7c7d"], "board": ["QsJsTs2d3d", "7h7s2c3h9d"]})
    hands, boards = frame["hand"][::-1], frame["board"]
    with pytest.raises(ph.DealError, match=r"board: .*board.loc\[hands.index\]") as raised:
        ask(hands, boards)
    assert raised.value.place == ("board",)
    assert ask(hands, boards.loc[hands.index]).tolist() == ask(hands[::-1], boards).tolist()[::-1]
    by_position = ask(hands, boards.to_numpy()).tolist()
    assert ask(hands.set_axis([5, 1]), boards).tolist() == by_position
