"""`rank --file`: writing tables safely."""

import csv
import json
import os
import random
import signal
import subprocess
import time

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq
import pytest

import pokerhands as ph
from support import COMMAND, refusal, text, wait_until
from tables import CLEAN, RANKED, rows_of
from terminal import on_terminal, posix_only

SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def test_formulas_are_written_as_text(ranked):
    formulas = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =cmd|x", "\tx", '=A("a,b")', "-A", "\uff1d1+1"]
    plain = [
        "-5",
        "+5",
        "-1.5e3",
        "-1,5",
        "-12%",
        "-",
        "a=b",
        "'=1",
        "x;y",
        "1;-5",
        'a "b"\r\nc',
        " x ",
    ]
    cells = formulas + plain
    table = pa.table({"=note": cells, "hand": ["AsKsQsJsTs"] * len(cells), "n": [-1] * len(cells)})
    rows = rows_of(printed := ranked(table))
    assert [row["'=note"] for row in rows] == [f"'{cell}" for cell in formulas] + plain
    assert {row["n"] for row in rows} == {"-1"}
    assert '"x;y"' in printed
    assert [json.loads(line)["=note"] for line in ranked(table, "--json").splitlines()] == cells


@pytest.mark.parametrize("suffix", ["csv", "tsv"])
def test_no_formula_runs_whichever_mark_a_spreadsheet_splits_at(ranked, tmp_path, suffix):
    generator, path = random.Random(1), tmp_path / f"out.{suffix}"
    pieces = [*'x ;,\t\r\n"', *(f"{sign}A1" for sign in SIGNS)]
    cells = ["".join(generator.choices(pieces, k=generator.randrange(6))) for _ in range(6000)]
    notes = {"a": cells[::2], "b": cells[1::2]}
    ranked(pa.table(notes | {"hand": ["AsKsQsJsTs"] * 3000}), "--output", path)
    for mark in ",;\t":
        with path.open(encoding="utf-8", newline="") as file:
            rows = list(csv.reader(file, delimiter=mark))
        assert not [cell for row in rows for cell in row if cell.lstrip(" ").startswith(SIGNS)]
        if mark == {"csv": ",", "tsv": "\t"}[suffix]:
            assert [cell.replace("'", "") for row in rows[1:] for cell in row[:2]] == cells


def test_each_format_keeps_the_columns(ranked, tmp_path):
    table = pa.table(
        {
            "hand": pa.array(["AsKsQsJsTs"]).dictionary_encode(),
            "when": pa.array([10**9 + 1], pa.timestamp("ns")),
            "pot": [float("nan")],
            "Category": ["cash"],
        }
    )
    for suffix in ("parquet", "jsonl", "TSV"):
        assert ranked(table, "--output", tmp_path / f"out.{suffix}") == ""
    written = pq.read_table(tmp_path / "out.parquet")
    assert str(written.select(range(4))) == str(pq.read_table(tmp_path / "hands.csv"))
    assert written.column_names[4:] == ["category_2", "strength", "description"]
    when = "1970-01-01 00:00:01.000000001"
    record = json.loads((tmp_path / "out.jsonl").read_text())
    assert [*record.values()] == [
        "AsKsQsJsTs",
        when,
        None,
        "cash",
        "royal flush",
        7462,
        "royal flush",
    ]
    assert f"\t{when}\tnan\tcash\t" in (tmp_path / "out.TSV").read_text()


def test_special_types_are_written_as_they_read(ranked):
    columns = {
        "key": pa.array([bytes(range(240, 256))], pa.uuid()),
        "took": pa.array([90], pa.duration("s")),
        "json": pa.array(["=1"], pa.json_()),
    }
    (row,) = rows_of(ranked(pa.table(columns | {"hand": ["AsKsQsJsTs"]})))
    assert [*row.values()][:3] == ["f0f1f2f3-f4f5-f6f7-f8f9-fafbfcfdfeff", "0:01:30", "'=1"]


def test_the_input_may_be_the_output(ranked, tmp_path):
    path = tmp_path / "hands.csv"
    path.touch(0o600)
    mode = path.stat().st_mode
    with pytest.raises(ph.ParseError):
        ranked(CLEAN + "3,oops", "--output", path)
    assert path.read_text() == CLEAN + "3,oops"
    ranked(CLEAN, "--output", path)
    assert (path.read_text(), path.stat().st_mode) == (RANKED, mode)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.everyday(1)
@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_full_disk_harms_nothing(tmp_path, suffix):
    resource = pytest.importorskip("resource")
    path = tmp_path / f"hands.{suffix}"
    table = pa.table({"hand": list(map(text, ph.deal(5000, seed=1).tolist()))})
    (pq.write_table if suffix == "parquet" else pa.csv.write_csv)(table, path)
    contents = path.read_bytes()
    result = subprocess.run(
        [*COMMAND, "rank", "--file", path, "--output", path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr) == (2, f"Error: {path}: File too large\n")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (contents, [path])


@pytest.mark.heavy
@posix_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT", "SIGTERM", "SIGHUP"])
def test_a_kill_harms_nothing(tmp_path, name):
    path = tmp_path / "spots.csv"
    path.write_text(contents := "player1,player2\n" + "AsKs,random\n" * 10)
    arguments = ["equity", "--file", path, "--output", path, "--samples", str(10**11)]
    with subprocess.Popen([*COMMAND, *arguments]) as process:
        while len(list(tmp_path.iterdir())) < 2 and process.poll() is None:
            time.sleep(0.05)
        time.sleep(0.3)
        process.send_signal(getattr(signal, name))
        assert process.wait(20) in (130, -getattr(signal, name))
    assert path.read_text() == contents
    assert name == "SIGKILL" or list(tmp_path.iterdir()) == [path]


@pytest.mark.everyday(2)
@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(
    "arguments", ["rank --file - --output a.csv", "review - --output a.csv --plot b.png"]
)
def test_a_signal_leaves_no_file_behind(tmp_path, arguments, name):
    """Each command waits for its input, with a draft of each output open."""
    options = {"cwd": tmp_path, "env": {**os.environ, "TMPDIR": str(tmp_path)}}
    with subprocess.Popen([*COMMAND, *arguments.split()], stdin=subprocess.PIPE, **options) as work:
        wait_until(lambda: len(list(tmp_path.glob(".*.tmp"))) == arguments.count("."))
        time.sleep(0.2)
        work.send_signal(getattr(signal, name))
        assert work.wait(20) == -getattr(signal, name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("contents", "options", "lost"),
    [
        ("Friday\n" + CLEAN, (), "its title 'Friday'"),
        (CLEAN.replace(",", ";"), (), "its separator ';'"),
        (CLEAN.replace(",", "\t"), (), "its separator"),
        ("\ufeff" + CLEAN, (), "its encoding"),
        (CLEAN.encode("utf-16"), ("--encoding", "utf-16"), "its encoding"),
        (CLEAN + "=A3+1,AsKsQsJsTs", (), r"the formula '=A3\+1'"),
        (pa.table({"hand": ["AsKsQsJsTs"]}), (), "its format"),
    ],
)
def test_the_input_is_not_written_over_at_a_loss(ranked, tmp_path, contents, options, lost):
    path = tmp_path / "hands.csv"
    ranked(contents, *options)
    before = path.read_bytes()
    with pytest.raises(ph.DealError, match=f"would lose {lost}"):
        ranked(contents, *options, "--output", path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@posix_only
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_a_link_to_the_input_is_the_input(tmp_path, link):
    (path := tmp_path / "spots.csv").write_text("hero;villain\nAA;KK\n")
    link(path, other := tmp_path / "other.csv")
    assert "would lose its separator" in refusal("equity", "--file", path, "--output", other)
    assert other.read_text() == "hero;villain\nAA;KK\n"


@posix_only
def test_cells_cannot_drive_a_terminal(tmp_path):
    (path := tmp_path / "hands.csv").write_text("note,hand\n\x1b[2J,AsKsQsJsTs\n")
    with on_terminal("rank", "--file", path) as terminal:
        assert terminal.read().splitlines()[1].startswith("\\x1b[2J,AsKsQsJsTs,royal flush")
