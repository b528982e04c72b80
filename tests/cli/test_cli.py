import json
import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

import pokerhands as ph
from pokerhands._kernel import _native
from support import COMMAND, output, refusal, run, spawn, text
from terminal import on_terminal, posix_only

PROMPT = "Enter the specification of the five cards in the hand: "


def test_rank_prints_one_line_for_five_cards():
    assert output("rank", *["2H", "3H", "7H", "9H", "AH"]) == "Hand rank: flush\n"


@pytest.mark.parametrize("more", ["--explain", "9d", "--board=9d"])
def test_rank_explains(more):
    assert output("rank", "AS 2D AC 2H 2C", more).splitlines() == [
        "Hand rank: full house",
        "Best five: 2h 2d 2c As Ac",
        "Description: full house, twos full of aces",
    ]


def test_rank_reads_piped_lines():
    lines = "\ufeffAS 2D AC 2H 2C\r\n\r\n2♥ 3♥ 7♥ 9♥ A♥"
    assert output("rank", stdin=lines) == "Hand rank: full house\nHand rank: flush\n"
    _, flush = map(json.loads, output("rank", "--json", stdin=lines).splitlines())
    assert flush == {
        "category": "flush",
        "place": 5,
        "cards": ["Ah", "9h", "7h", "3h", "2h"],
        "strength": ph.strength("2H 3H 7H 9H AH"),
        "description": "flush, ace high",
        "low": None,
    }


@posix_only
@pytest.mark.parametrize("ending", [b"\n", b"\x04"])
def test_rank_prompts_on_a_terminal_until_the_end(ending):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"AS 2D AC 2H 2C\nAS XX\n2H 3H 7H 9H AH\n" + ending)
    result = subprocess.run([*COMMAND, "rank"], stdin=terminal, capture_output=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    expected = f"{PROMPT}Hand rank: full house\n{PROMPT}{PROMPT}Hand rank: flush\n{PROMPT}"
    assert (result.returncode, result.stdout.decode().rstrip("\n")) == (0, expected)
    assert b"'XX'" in result.stderr


def test_rank_needs_neither_numpy_nor_rich():
    imports = spawn("rank", "2H 3H 7H 9H AH", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "click" in imports
    assert "numpy" not in imports
    assert "rich" not in imports


def test_game_options():
    assert output("rank", "Ac 2d 3h 4s 5c", "--no-wheel") == "Hand rank: high card\n"
    assert output("rank", "Ts Js Qs Ks As", "--no-royal") == "Hand rank: straight flush\n"


@pytest.mark.parametrize(
    ("arguments", "names", "winners"),
    [
        ("8C TS KC 9H 4S 7D 2S 5D 3S AC", ["player 1", "player 2"], [1]),
        ("8CTSKC9H4S 7D2S5D3SAC", ["player 1", "player 2"], [1]),
        ("Ann=AsKd Bob=AhQc --board Ad7c4hJs2s", ["Ann", "Bob"], [0]),
        ("AsKd Bob=AhKc --board Ad7c4hJs2s --game holdem", ["player 1", "Bob"], [0, 1]),
        ("As Kd Ah Qc 2c 2d --board Ad7c4hJs2s", ["player 1", "player 2", "player 3"], [2]),
        ("Black: 2H 3D 5S 9C KD White: 2C 3H 4S 8C AH", ["Black", "White"], [1]),
        ("AsKsQsJsTs AsKsQsJsTs --separate-decks", ["player 1", "player 2"], [0, 1]),
    ],
)
def test_showdown(arguments, names, winners):
    result = json.loads(output("showdown", *arguments.split(), "--json"))
    assert list(result) == ["names", "hands", "winners", "low_winners", "shares", "reason"]
    assert (result["names"], result["winners"]) == (names, winners)
    assert result["shares"][winners[0]] == f"1/{len(winners)}"


def test_deal_feeds_tally_and_rank():
    deals = output("deal", 50, "--players", 3, "--game", "holdem", "--seed", 1)
    assert deals.splitlines() == [
        text(row) for row in ph.deal(50, players=3, game="holdem", seed=1)
    ]
    tally = ["tally", "-", "--players", 3, "--game", "holdem"]
    each = output(*tally, "--each", stdin=deals).splitlines()
    assert [line.split(":")[0] for line in each[:50]] == [f"line {n}" for n in range(1, 51)]
    assert each[50:] == output(*tally, stdin=deals).splitlines()
    assert list(json.loads(output(*tally, "--json", stdin=deals))) == [
        "names",
        "deals",
        "wins",
        "ties",
    ]
    hand = output("deal", "--game", "holdem", "--seed", 1)
    assert json.loads(output("deal", "--game", "holdem", "--seed", 1, "--json")) == {
        "cards": hand.split()
    }
    ranked = json.loads(output("rank", "--game", "holdem", "--json", stdin=hand))
    assert ranked["strength"] == ph.strength(hand)


def test_tally_mentions_a_title_on_stderr():
    result = run("tally", "-", stdin="My deals\n8C TS KC 9H 4S 7D 2S 5D 3S AC\n")
    assert result.stderr == "skipped as a title or header: line 1, 'My deals'\n"
    assert result.stdout.startswith("1 deal\n")


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        ("rank 2S 2A 2D 4C 4H", "", "'2A'"),
        ("rank", "2H 3H 7H 9H AH\n2H 3H", "line 2: "),
        ("rank", "", "no cards"),
        ("rank", "2H 3H 7H 9H AH".encode("utf-16"), "--encoding"),
        ("rank --game hi", "", "unknown game"),
        ("showdown As Ks Qs Js Ts 2c", "", "6 loose cards"),
        ("showdown A=AsKd A=AhQc", "", "two players are named 'A'"),
        ("tally nowhere.txt", "", "nowhere.txt: No such file"),
        ("deal 1 --players 11", "", "deck has 52"),
    ],
)
def test_refusals_are_one_line(arguments, stdin, message):
    assert message in refusal(*arguments.split(), stdin=stdin)


@pytest.mark.parametrize("path", _native.paths())
def test_version_names_the_forced_path(path):
    printed = spawn("--version", POKERHANDS_KERNEL=path).stdout
    assert printed == f"pokerhands {ph.__version__} (kernel: {path})\n"


def test_an_unknown_path_is_refused():
    result = spawn("--version", POKERHANDS_KERNEL="mmx")
    assert (result.returncode, result.stderr.count("\n"), "portable" in result.stderr) == (
        2,
        1,
        True,
    )


def endless(*arguments):
    process = subprocess.Popen(
        [*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.readline()
    return process


@posix_only
def test_a_closed_pipe_is_silent():
    with endless("deal", str(10**12)) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@posix_only
def test_ctrl_c_stops_quietly():
    with endless("deal", str(10**12)) as process:
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)


@posix_only
def test_the_prompt_has_arrow_keys_and_ends_its_line():
    pytest.importorskip("readline")
    with on_terminal("rank") as terminal:
        terminal.read(until=PROMPT)
        terminal.type("2H 3H 7H 9H H\x1b[DA\n")
        assert "Hand rank: flush" in terminal.read(until=PROMPT)
        terminal.type("As")
        terminal.read(until="As")
        while terminal.process.poll() is None:  # Python misses a signal that comes between keys
            terminal.process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                terminal.process.wait(2)
        assert terminal.read().endswith("\n")


@pytest.mark.everyday(1)
@posix_only
@pytest.mark.parametrize("arguments", [["rank"], ["tally", "-"]])
def test_closed_input_is_refused(arguments):
    result = subprocess.run(
        [*COMMAND, *arguments], capture_output=True, preexec_fn=lambda: os.close(0), timeout=60
    )
    assert (result.returncode, result.stderr) == (2, b"Error: standard input is closed\n")


@pytest.mark.everyday(1)
@posix_only
@pytest.mark.parametrize(
    "arguments", ["rank AsKsQsJsTs", "count", "deal 9", "equity AA KK", "range AA", "--help"]
)
def test_closed_output_is_refused(arguments):
    result = subprocess.run(
        [*COMMAND, *arguments.split()], stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1)
    )
    assert (result.returncode, result.stderr) == (2, b"Error: standard output is closed\n")


@pytest.mark.skipif(not Path("/dev/full").exists() or os.name != "posix", reason="needs /dev/full")
def test_a_full_disk_is_named_once():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, "deal", "9"], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (2, b"Error: No space left on device\n")


@pytest.mark.heavy
@posix_only
def test_each_shows_progress_when_it_writes_to_a_file(tmp_path):
    deals = tmp_path / "deals.txt"
    deals.write_text(output("deal", 200_000, "--players", 2))
    with (
        (tmp_path / "results.txt").open("w") as results,
        on_terminal("tally", deals, "--each", stdout=results) as terminal,
    ):
        assert "Tallying" in terminal.read(until="%")
