import json
import os
import re
import signal
import subprocess
from pathlib import Path

import psutil
import pytest

import pokerhands as ph
from support import COMMAND, output, refusal, spawn, wait_until


def test_json_has_the_fields():
    result = json.loads(
        output("equity", "Ann=AhKh", "QQ:0.5, JJ", "--board", "2h7h9c", "--dead", "3h", "--json")
    )
    expected = ph.equity(["AhKh", "QQ:0.5, JJ"], "2h7h9c", dead="3h")
    assert list(result) == [
        "names",
        "shares",
        "wins",
        "ties",
        "errors",
        "high_shares",
        "low_shares",
        "exact",
        "samples",
        "seed",
        "payouts",
    ]
    assert (result["names"], tuple(result["shares"])) == (["Ann", "player 2"], expected.shares)


def test_opponents_are_random_hands():
    options = ("--samples", 1000, "--seed", 1)
    assert output("equity", "As", "Kd", "--opponents", 2, *options) == output(
        "equity", "As Kd", "random", "random", *options
    )


def test_by_combo():
    arguments = ("equity", "QQ+, AKs", "JJ", "--board", "Jh 7h 2h", "--by-combo")
    assert json.loads(output(*arguments, "--json")) == ph.combo_equities(
        ["QQ+, AKs", "JJ"], "Jh 7h 2h"
    )
    assert "Sampled: each combo to 500 deals, seed 3." in output(
        *arguments, "--samples", 500, "--seed", 3
    )


def test_range_as_json():
    assert json.loads(output("range", "AsKs:0.5", "2c2d", "--json")) == {
        "range": "2d2c, AsKs:0.5",
        "combos": 2,
        "weights": {"AsKs": 0.5, "2d2c": 1},
    }


def test_colour_is_only_for_terminals_that_want_it():
    background, terminal = re.compile(r";4\d[;m]"), {"FORCE_COLOR": "1", "TERM": "xterm-256color"}
    assert background.search(output("range", "AA", **terminal))
    assert not background.search(output("range", "AA", **terminal, NO_COLOR="1"))
    assert "\x1b" not in output("range", "AA")


def test_a_star_is_no_pattern_of_file_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("aa").touch()
    assert json.loads(spawn("range", "a*", "--json").stdout)["combos"] == 198


def test_outs_as_json():
    result = json.loads(output("outs", "AhQd", "AsKd", "--board", "Ac 7d 7s 2c", "--json"))
    assert (result["wins"], result["ties"], result["shares"]["7h"]) == (
        ["Qs", "Qh", "Qc"],
        ["Ad", "7h", "7c"],
        0.5,
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["equity", "AsKd"], "at least two players"),
        (["equity", "AsKd", "--opponents", "-1"], "opponents must be at least 0"),
        (["equity", "Ann=AsKd", "Bob=QQ,JZs"], "Bob: cannot read the range term 'JZs'"),
        (["range", "AKs:-1"], "AKs:-1"),
        (["outs", "AsKd", "QsQh"], "a flop or a turn"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal(*arguments)


def test_names_stay_text():
    assert "\x1b" not in output("equity", "A\x1b[2Jnn=AsKd", "QQ") + output(
        "outs", "A\x1b[2Jnn=AsKd", "QsQh", "--board", "2c3c4c"
    )


@pytest.mark.heavy
@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_stops_a_long_run():
    process = subprocess.Popen(
        [*COMMAND, "equity", *["10%"] * 10, "--error", "0.000001"], stderr=subprocess.PIPE
    )
    wait_until(lambda: psutil.Process(process.pid).cpu_times().user > 1)
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=20)[1], process.returncode) == (b"", 130)


def test_a_card_that_strayed_from_its_name():
    assert "'Kd' is on its own; put each player in quotes" in refusal(
        "equity", "Ann=As", "Kd", "Bob=QQ"
    )
