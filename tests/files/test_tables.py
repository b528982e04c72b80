"""`rank --file`: reading tables as people save them."""

import json
import random
import subprocess
import sys

import pandas as pd
import pyarrow as pa
import pytest

import pokerhands as ph
from pokerhands._files.tables.reading import delimited
from support import DEALT_GAMES, output, refusal, run, text
from tables import CLEAN, RANKED, rows_of


@pytest.mark.everyday(20)
@pytest.mark.parametrize("options", [(), ("--column", " HAND")])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.rstrip(),
        "\ufeff" + CLEAN,
        "\ufeffHands\n" + CLEAN,
        'Friday, 3 May, at Ann\'s\n\n,\n"two\nlines",\n' + CLEAN,
        CLEAN.replace("\n", "\n\n,\n  \n,,,\n"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("007", '"007"').replace("hand", '"hand"'),
    ],
)
def test_saved_forms_give_the_same_result(ranked, saved, line_end, delimiter, options):
    assert ranked(saved.replace(",", delimiter).replace("\n", line_end), *options) == RANKED


def test_the_command_reads_a_pipe_and_says_what_it_skips():
    result = run("rank", "--file", "-", stdin="My hands\n" + CLEAN)
    assert (result.stdout, result.stderr) == (RANKED, "skipped as a title: 'My hands'\n")
    assert (
        output("rank", "--file", "-", "--encoding", "utf-16", stdin=CLEAN.encode("utf-16"))
        == RANKED
    )


@pytest.mark.parametrize(
    ("contents", "options"),
    [
        ("Hand\nAs,Ks,Qs,Js,Ts\n", ()),
        ("As Ks Qs Js Ts\n", ()),
        ("As,Ks,Qs,Js,Ts\n", ()),
        ("Ann,As Ks\n", ("--board", "QsJsTs")),
        ("As,Ks\n", ("--board", "QsJsTs")),
        ("Report on Ad Kd Qd Jd\nid,hand\n1,AsKsQsJsTs\n", ()),
        ("Best of the year\nAs,Ks,Qs,Js,Ts\n", ()),
        (",0,1,2,3,4\n0,As,Ks,Qs,Js,Ts\n", ()),
        ("Monday\nwho;what\nAnn;As, Ks, Qs, Js, Ts\n", ()),
        ("hand,cards\n1,AsKsQsJsTs\n", ()),
        ("c1,c2,c3,c4,c5,c6\nAs,Ks,Qs,Js,Ts\n", ()),
        ("board,hand\nQs Js Ts,As Ks\n", ("--game", "holdem")),
        ("flop,turn,hole\nQs Js Ts,,As Ks 2c 2d\n", ("--game", "omaha")),
        ("hand\nAs Ks\n", ("--game", "holdem", "--board", "QsJsTs")),
        ("a,b,c\nAs Ks,2c,Qs Js Ts\n", ("--column", "a", "--column", "C")),
        ("hand\nSA SK SQ SJ S10\n", ()),
        ("SA,SK,SQ,SJ,ST\n", ()),
        ("C1,C2,C3,C4,C5\nSA,SK,SQ,SJ,S0\n", ()),
        ("C2,C3\nAs Ks,Qs Js Ts\n", ("--column", "C2", "--column", "C3")),
        (
            "H1,H2,C1,C2,C3\nAs,Ks,Qs,Js,Ts\n",
            [f"--column={n}" for n in ("H1", "H2", "C1", "C2", "C3")],
        ),
        ("Ann;As, Ks, Qs, Js, Ts, 2c", ()),
        ("C0,C1,C2,C3,C4\nAs,Ks,Qs,Js,Ts", ()),
        ("table,hand\nT2,As Ks Qs Js Ts", ()),
        ("Hand 1,As,Ks,Qs,Js,Ts", ()),
        ("Hands\nwho,what\nAnn,As Ks Qs Js Ts", ()),
        ("Cards,52\nid,hand,notes; if any\n1,As Ks Qs Js Ts,x", ()),
        (
            "hand,discard,Hole class\nAsKsQsJsTs,2c,AKs",
            ("--ignore", "DISCARD", "--ignore", "hole class"),
        ),
        ("hand,board\nAsKs,2c3c4c", ("--game", "holdem", "--board", "QsJsTs", "--ignore", "board")),
        ("hand,,x\nAsKsQsJsTs,2c 2d,1", ("--ignore", "column2")),
        ("path,hand\nD:\\xbase,AsKsQsJsTs", ()),
        ("country,what\nHK,As Ks Qs Js Ts\n", ()),
        ("who,what\nMary-Jo,As-Ks-Qs-Js-0s\n", ()),
        ("who,what\nAnn,🂡🂮🂭🂫🂪\n", ()),
        ("ace of spades,king of spades,queen of spades,jack of spades,10 of spades\n", ()),
        ("hand,board\nSA SK,Qs/Js/Ts\n", ("--game", "holdem")),
        (pa.table({"hand": [["As", "Ks", "Qs", "Js", "Ts"]]}), ("--json",)),
        (pa.table({"bets": [[1, 2]], "cards": [[51, 47, 43, 39, 35]]}), ("--json",)),
        ("1,10,1,11,1,13,1,12,1,1,9\n", ("--layout", "uci")),
        ("C1,C2,C3,C4,C5,S1,S2,S3,S4,S5\n1,10,11,12,13,4,4,4,4,4\n", ("--layout", "uci")),
        (
            "UCI\nn;s1;r1;s2;r2;s3;r3;s4;r4;s5;r5\n7;2;1;2;10;2;11;2;12;2; 13.0\n",
            ("--layout", "uci"),
        ),
    ],
)
def test_the_hand_is_found(ranked, contents, options):
    printed = ranked(contents, *options)
    rows = map(json.loads, printed.splitlines()) if "--json" in options else rows_of(printed)
    assert [int(row["strength"]) for row in rows] == [7462]


@pytest.mark.everyday(4)
@pytest.mark.parametrize("game", DEALT_GAMES[:13], ids=repr)
def test_every_game_equals_rank(ranked, game):
    deals = [text(row) for row in ph.deal(40, game=game, seed=1).tolist()]
    rows = rows_of(ranked("hand\n" + "\n".join(deals), "--game", game.name))
    for deal, row in zip(deals, rows, strict=True):
        cut = -15 if game.name.startswith(("hold", "short", "omaha")) else len(deal)
        hand = ph.rank(deal[:cut], deal[cut:], game=game)
        assert [*row.values()] == [deal, hand.category, str(hand.strength), hand.description]


@pytest.mark.everyday(2)
@pytest.mark.parametrize("seed", range(5))
def test_ragged_rows_keep_their_places_across_blocks(ranked, monkeypatch, seed):
    monkeypatch.setattr(delimited, "BLOCK", 200)
    generator, lines, expected = random.Random(seed), ['"a\ntitle"', "n,hand,note"], []
    for number in range(300):
        ending = generator.choice(["", ",", ",,,", ",x", ',"y\nz"'][: 1 + number // 40])
        lines += [f"{number},AsKsQsJsTs{ending}", *[""] * generator.randrange(2)]
        expected.append((str(number), ending.strip(',"')))
    contents = "\r\n".join(lines)
    assert [(row["n"], row["note"]) for row in rows_of(ranked(contents))] == expected
    with pytest.raises(ph.DealError, match=f"^row {len(lines) + 1} "):
        ranked(contents + "\r\nlast,As")


@pytest.mark.heavy
def test_a_quoted_line_end_is_whole_wherever_a_block_ends(ranked, monkeypatch):
    notes = ["a\r\nb", "e\r\n", "\ufeffc\rd\n"] * 3
    contents = "note,hand\r\n" + "".join(f'"{note}",AsKsQsJsTs\r\n' for note in notes)
    for size in range(30, 90):
        monkeypatch.setattr(delimited, "BLOCK", size)
        assert [row["note"] for row in rows_of(ranked(contents))] == notes


def test_bad_rows_may_be_left_blank():
    contents = "id,hand\n1,\n2,AsKsQsJsTs\n3,As As 2c 3c 4c\n4,folded\n"
    result = run("rank", "--file", "-", "--invalid", "blank", stdin=contents)
    assert result.stdout.splitlines()[1:] == [
        "1,,,,",
        "2,AsKsQsJsTs,royal flush,7462,royal flush",
        "3,As As 2c 3c 4c,,,",
        "4,folded,,,",
    ]
    assert result.stderr.startswith("left the results of 3 bad rows empty; the first is row 2 ")
    printed = run("rank", "--file", "-", "--invalid", "blank", "--json", stdin=contents).stdout
    assert [json.loads(row)["strength"] for row in printed.splitlines()] == [None, 7462, None, None]
    assert refusal("rank", "--file", "-", stdin=contents).endswith("give --invalid blank")


@pytest.mark.parametrize(
    ("contents", "options", "message"),
    [
        (CLEAN, ("--column", "cards"), "no column 'cards'; the file has 'id' and 'hand'"),
        (CLEAN + "\n9,As Ks Qs Js Tx", (), r"row 5 \('As Ks Qs Js Tx'\): .*'Tx'"),
        ("id,what\n1,oops\n2,AsKsQsJsTs\n3,AsKsQsJsTs", (), r"row 2 \('oops'\)"),
        ("As Ks Qs Js Tx\nAs Ks Qs Js Ts", (), "row 1 "),
        (CLEAN + "9,", (), r"row 4 \(''\): a hand has 5 to 7 cards"),
        (CLEAN + "9,As,Ks,Qs,Js,Ts", (), "row 4 .* 6 cells, but only 2 columns"),
        ('hand,note\nAsKsQsJsTs,"oh\nAsKsQsJsTs,no\n', (), "row 2: a quote is opened"),
        ('note,hand\nx,AsKsQsJsTs\n"oh,AsKsQsJsTs\nno,AsKsQsJsTs\n', (), "row 3: a quote is opened"),
        ('hand,note\nAsKsQsJsTs,"oh\nAsKsQsJsTs,"no"\n', (), "row 2: a quote is opened"),
        (b"hand,a,b\nAsKsQsJsTs,Jos\xe9\n", (), r"line 2: .*byte \\xe9.*`encoding`"),
        (pa.table({"hand": ["AsKsQsJsTs"], "month": pd.Series([pd.Period("2020-01")])}), (), "'month' holds"),
        ("a,b\nAsKsQsJsTs,AdKdQdJdTd", (), "cards are in 'a' and 'b'"),
        ("c1,c2,c3,c4,c5,discard\nAs,Ks,Qs,Js,Ts,2c", (), "--column"),
        ("As;Ks;Qs;Js;Ts;2c,Ann", (), "row 1 .*'Ann'"),
        ("As Ks Qs Js Tx\nid,hand\n1,AsKsQsJsTs", (), "row 2 "),
        ("hand,class\nAsKsQsJsTs,AKs", (), "'class' holds cards or ranges, such as 'AKs' in row 2.* --ignore class;"),
        ("hand,kicker\nSA SK SQ SJ H9,ST", (), "--ignore kicker"),
        ("Ann's,b\nAsKsQsJsTs,AdKdQdJdTd", (), "--column 'Ann'.*s', .* --ignore b"),
        (CLEAN, ("--ignore", "note"), "no column 'note'"),
        (CLEAN, ("--ignore", "hand", "--column", "hand"), "both --column and --ignore"),
        ("hand,board\nAs Ks 2c 3d,Qs Js Ts", (), "--game omaha or, .* --column hand --column board"),
        ("a,b\n1,2", (), "found no column of cards; the file has 'a' and 'b'"),
        ("hand,Hand \nAsKsQsJsTs,x", ("--column", "HAND"), "2 columns are named"),
        ("hand,board\nAsKsQs,2c3c4c5c6c", ("--game", "omaha"), "holds 4 cards, but got 3"),
        ("hand,board\nAsKs,2c3c4c", ("--game", "holdem", "--board", "2d3d4d"), "a board already"),
        ("id,hand\n", (), "no rows"),
        ("id,hand", (), "no rows"),
        (" \n", (), "empty"),
        (CLEAN.encode("utf-16"), (), "`encoding`"),
        ((CLEAN + "Zoë,AsKsQsJsTs").encode("cp1252"), (), "line 4: .*`encoding`"),
        (b"PK\3\4", (), "a zip archive, but not a sound workbook"),
        (b"\xd0\xcf\x11\xe0", (), "an old workbook .* save it as .xlsx or CSV"),
        (CLEAN, ("--sheet", "Hands"), "not an .xlsx workbook; leave out --sheet"),
        ("1,10,1,11,1,13,1,12,1,1,9", (), "give --layout uci"),
        ("S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,CLASS\n1,10,1,11,1,13,1,12,1,1,9", (), "give --layout uci"),
        (b"PAR1 and no more", (), "cannot read the file as Parquet"),
        pytest.param(CLEAN + "x" * 2**22, (), "characters long", id="a long row"),
        ("1,10,1,11,5,13,1,12,1,1,9", ("--layout", "uci"), "row 1 .* suit of card 3 must be from 1 to 4, not '5'"),
        ("1,10,1,10,1,13,1,12,1,1,9", ("--layout", "uci"), "Th appears twice"),
        ("1,10,1,11,1,13", ("--layout", "uci"), "10 columns of cards"),
        (pa.table({"hand": ["AsKsQsJsTs", None]}), (), "row 1, counting from 0"),
        (pa.table({"hand": [1]}), ("--column", "hand"), "holds int64, not text"),
        (pa.table({"hand": ["AsKsQsJsTs"], "bets": [[1]]}), (), "'bets' holds list"),
        (CLEAN, ("--output", "ranked.xlsx"), "must end in .csv"),
    ],
)  # fmt: skip
def test_refusals(ranked, contents, options, message):
    with pytest.raises(ph.PokerError, match=message):
        ranked(contents, *options)


@pytest.mark.parametrize(
    ("missing", "arguments", "extra"),
    [
        ("pyarrow", "rank --file x.csv", "tables"),
        ("distributed", "equity --file x.csv --scheduler 127.0.0.1:1", "dask"),
    ],
)
def test_a_missing_extra_gives_the_install_command(missing, arguments, extra):
    script = (
        f"import sys; sys.modules[{missing!r}] = None; from pokerhands._cli import main; main()"
    )
    result = subprocess.run([sys.executable, "-c", script, *arguments.split()], capture_output=True)
    assert result.returncode == 2
    assert f'pip install "pokerhands[{extra}]"' in result.stderr.decode()


def test_a_missing_file_is_named(tmp_path):
    assert "none.csv: No such file" in refusal("rank", "--file", tmp_path / "none.csv")


@pytest.mark.parametrize("first_line", [0, 1])
def test_the_uci_labels(ranked, data, first_line):
    lines = (data / "uci-training.csv").read_bytes().splitlines(keepends=True)
    rows = [
        list(row.values())
        for row in rows_of(ranked(b"".join(lines[first_line:]), "--layout", "uci"))
    ]
    by_label = list(ph.frequencies())[::-1]
    assert len(rows) == 25_010
    assert [row[11] for row in rows] == [by_label[int(row[10])] for row in rows]


@pytest.mark.parametrize(
    ("contents", "cards"),
    [
        ("hero,board\nAs-Ah,2c 7d 9h 3s 4s", "As Ah 2c 7d 9h 3s 4s"),
        ("c1,c2,c3,c4,c5,c6\n2S,KS,QS,JS,3D,0S", "2s Ks Qs Js 3d Ts"),
        ("country,hand\nHK,2c 7d 9h 3s 4s", "2c 7d 9h 3s 4s"),
        ("c1,c2,c3,c4,c5,c6\n" + "2s,3d,5h,7c,9s,\n" * 200 + "2s,3d,5h,7c,9s,9d", "2s 3d 5h 7c 9s 9d"),
    ],
    ids=range(4),
)  # fmt: skip
def test_every_column_of_the_hand_is_read(ranked, caplog, contents, cards):
    assert int(rows_of(ranked(contents))[-1]["strength"]) == ph.rank(cards).strength
    assert not caplog.text


@pytest.mark.parametrize(
    "first",
    ["C2,C3,C4,C5,C6", "c2,c3,c4,c5,c6", "🃒,🃓,🃔,🃕,🃖", "2c-3c-4c-5c-6c", "C2 C3 C4 C5 C6", "2♣,3♣,4♣,5♣,6♣"],
)  # fmt: skip
def test_a_first_row_that_is_a_hand_is_data(ranked, caplog, first):
    below = "As,Ks,Qs,Js,Ts" if "," in first else "As Ks Qs Js Ts"
    assert [row["strength"] for row in rows_of(ranked(f"{first}\n{below}"))] == ["7454", "7462"]
    assert not caplog.text


@pytest.mark.parametrize(("above", "cell"), [("", "2c"), ("-", "QQ"), ("none", "7h"), ("note {}", "9d 8d 7d")])  # fmt: skip
def test_cards_far_down_an_unread_column_are_refused(ranked, monkeypatch, tmp_path, above, cell):
    monkeypatch.setattr(delimited, "BLOCK", 2000)
    rows = [f"AsKsQsJsTs,{above.format(number)}" for number in range(500)]
    contents = "\n".join(["hand,more", *rows, f"AsKsQsJsTs,{cell}"])
    with pytest.raises(ph.ParseError, match=f"'more' .* '{cell}' in row 502"):
        ranked(contents, "--output", tmp_path / "out.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["hands.csv"]
    for settled in (("--ignore", "more"), ("--column", "hand")):
        assert rows_of(ranked(contents, *settled))[-1]["strength"] == "7462"


@pytest.mark.parametrize("options", [(), ("--column", "hand")])
def test_a_column_that_names_another_ranking_is_refused(ranked, options):
    mixed = "hand,Game\nAs2d3c4h5s,Hold'em\nAs2d3c4h5s,cash\nAs2d3c4h5s,Razz\n"
    with pytest.raises(ph.ParseError, match=r"'Game' names razz.*--game razz.*--ignore Game"):
        ranked(mixed, *options)
    assert ranked(mixed, "--ignore", "Game", *options).count("five high") == 3
    assert ranked(mixed.replace("Razz", "stud"), *options).count("five high") == 3
    assert "five low" in ranked("hand,game\nAs2d3c4h5sKsKd,razz", "--game", "razz", *options)
