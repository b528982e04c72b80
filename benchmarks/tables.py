"""Columns and table files, beside pandas with pkrbot and beside PyArrow alone."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pkrbot
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet as pq

import pokerhands as ph
from harness import COMMAND, compare, duration, heading, one_core, peak_megabytes, race, run

MILLION = 1_000_000
NAMES = [str(ph.Card(id)) for id in range(52)]

# The results come ready-made and uncompressed, so that they cost next to nothing to fetch.
COPY = """
import sys, pyarrow as pa, pyarrow.parquet as pq
source, results, target = sys.argv[1:]
results, done = pa.ipc.open_file(pa.memory_map(results)).read_all(), 0
file = pq.ParquetFile(source)
schema = pa.unify_schemas([file.schema_arrow, results.schema])
with pq.ParquetWriter(target, schema) as writer:
    for rows in file.iter_batches():
        columns = [*rows.columns, *results.slice(done, len(rows)).columns]
        writer.write_table(pa.Table.from_arrays(columns, schema=schema))
        done += len(rows)
"""


def hands(count: int) -> pa.Table:
    cards = (pa.array(NAMES).take(ids) for ids in ph.deal(count, cards=7, seed=1).T.copy())
    return pa.table({"id": range(count), "hand": pc.binary_join_element_wise(*cards, " ")})


def columns() -> None:
    column = hands(MILLION)["hand"]
    cards = {name: pkrbot.Card(name) for name in NAMES}
    series = pd.Series(column, dtype="string[pyarrow]")

    def peer() -> None:
        series.map(lambda hand: pkrbot.evaluate([cards[name] for name in hand.split()]))

    for name, ours in {"pandas": series, "Polars": pl.Series(column), "PyArrow": column}.items():
        times = race(lambda ours=ours: ph.strengths(ours, threads=1), peer, rounds=3)
        compare(f"`strengths`, a row of a {name} column", "`Series.map`", times, 20, per=MILLION)


def ranking(source: Path, target: Path) -> tuple[str, ...]:
    return COMMAND, "rank", "--file", str(source), "--output", str(target)


def parquet(folder: Path, millions: int) -> None:
    source, target, results = folder / f"{millions}.parquet", folder / "out.parquet", folder / "r"
    run(*ranking(source, target))
    table = pq.read_table(target, columns=["category", "strength", "description"])
    with pa.ipc.new_file(results, table.schema) as writer:
        writer.write_table(table)
    copy = (sys.executable, "-c", COPY, str(source), str(results), str(target))
    times = race(lambda: run(*ranking(source, target)), lambda: run(*copy), rounds=3)
    compare(f"`rank --file`, {millions} million rows of Parquet", "PyArrow alone", times, 0.5)


def main() -> None:
    heading("Tables")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for millions in (1, 10):
            table = hands(millions * MILLION)
            pq.write_table(table, folder / f"{millions}.parquet")
            pa.csv.write_csv(table, folder / f"{millions}.csv")
        with one_core():
            columns()
            parquet(folder, 1)
            parquet(folder, 10)
        print()
        for source in sorted(folder.glob("1*"), key=lambda path: (path.suffix, path.name)):
            command = ranking(source, folder / f"out{source.suffix}")
            (time,) = race(lambda command=command: run(*command), rounds=1)
            print(
                f"{source.stem} million rows of {source.suffix[1:]}, every core: "
                f"{duration(time)}, {peak_megabytes(*command):.0f} MB"
            )


if __name__ == "__main__":
    main()
