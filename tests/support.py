import io
import logging
import os
import pickle
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb, prod
from pathlib import Path
from tempfile import TemporaryFile
from unittest import mock

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._cli import main
from pokerhands._kernel import _native
from pokerhands._rules.game import rules_of
from pokerhands._rules.games import GAMES as NAMED_GAMES

ROOT = Path(__file__).parents[1]
DECK = [ph.Card(id) for id in range(52)]
THOROUGH = bool(os.environ.get("POKERHANDS_TEST_ALL"))
BARE_RANKS = ", ".join(
    map("".join, random.Random(1).sample([*combinations("AKQJT98765432", 7)], 12))
)
COMMAND = [sys.executable, "-m", "pokerhands"]


def slow(*values):
    """A test's parameters, for POKERHANDS_TEST_ALL alone."""
    skip = pytest.mark.skipif(not THOROUGH, reason="POKERHANDS_TEST_ALL is not set")
    return pytest.param(*values, marks=skip)


def on_every_path(call):
    """They must agree to the last bit."""
    usual, found = _native.current_path(), []
    for path in _native.paths():
        _native.use_path(path)
        found.append(call())
    _native.use_path(usual)
    assert all(np.array_equal(each, found[0], equal_nan=True) for each in found)
    return found[0]


def program(*names):
    """The first of these that is installed. Only a thorough run insists on one."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if THOROUGH else pytest.skip
    return stop(f"this test needs {names[0]}")


def run(*arguments, stdin="", **environment):
    """Runs the command in this process, which is far quicker than `spawn`."""
    streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n") for _ in range(2)]
    with (
        TemporaryFile("w+", encoding="utf-8") as source,
        mock.patch.multiple(sys, stdin=source, stdout=streams[0], stderr=streams[1]),
        mock.patch.dict(os.environ, environment),
        mock.patch.object(logging.getLogger("pokerhands"), "propagate", False),  # so, to stderr
    ):
        source.buffer.write(stdin.encode() if isinstance(stdin, str) else stdin)
        source.seek(0)
        with pytest.raises(SystemExit) as ending:
            main(list(map(str, arguments)))
    printed = [stream.detach().getvalue().decode() for stream in streams]
    return subprocess.CompletedProcess(arguments, ending.value.code, *printed)


def spawn(*arguments, stdin="", **environment):
    """Runs the command in a process of its own, as a user would."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=120,
    )


def output(*arguments, **options):
    result = run(*arguments, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refusal(*arguments, **options):
    """The one line with which the command refuses."""
    result = run(*arguments, **options)
    assert result.returncode == 2, result.stderr
    (line,) = result.stderr.splitlines()
    return line


def text(ids):
    return " ".join(str(ph.Card(id)) for id in ids)


@cache
def all_hands(size):
    """Every set of `size` ids. Those from the first n cards are the first C(n, size) rows."""
    if size == 0:
        return np.empty((1, 0), np.uint8)
    smaller = all_hands(size - 1)
    return np.concatenate(
        [
            np.insert(smaller[: comb(top, size - 1)], size - 1, top, axis=1)
            for top in range(size - 1, 52)
        ]
    )


GAMES = [
    *map(ph.Game, NAMED_GAMES),
    ph.Game("short-deck", trips_beat_straight=True),
    ph.Game("short-deck", wheel=False),
    ph.Game("omaha-hilo", wheel=False, royal=False),
    ph.Game("high", jokers=1, wheel=False),
    ph.Game("holdem", jokers=2),
    ph.Game("holdem", wild="A"),
    ph.Game("stud", wild="2", jokers=2),
    ph.Game("draw", wild="5", jokers=1),
    ph.Game("three-card", wheel=False),
    ph.Game("stud", wild="3 9"),
    ph.Game("holdem", wild="Js Jh"),
    ph.Game("holdem", jokers=1, bug=True),
    ph.Game("stud", jokers=2, bug=True),
]
DEALT_GAMES = [game for game in GAMES if game.name != "high"]


def shuffled(game, generator):
    """The game's deck, often with low cards, few ranks or one suit on top, so that lows, ties and
    flushes are common. Wild cards come early too."""
    rules = rules_of(game)
    favoured = generator.choice(
        ["", "A2345678", "".join(generator.sample("23456789TJQKA", 5)), "TJQKA", "s", "cd"]
    )

    def depth(card):
        early = card in rules.deck.wild or card.rank in favoured or card.suit in favoured
        return generator.random() / (12 if early else 1)

    return sorted(rules.deck, key=depth)


def dealt(game, generator, players):
    """Holdings, a full board and the rest of the deck."""
    rules, deck = rules_of(game), shuffled(game, generator)
    held = generator.choice(rules.held)
    count = held * players + rules.board_size
    cards = generator.sample(deck[:count], count)
    hands = [cards[seat * held : (seat + 1) * held] for seat in range(players)]
    return hands, cards[held * players :], deck[count:]


def check_working(count):
    for case in count.cases:
        for step in case.steps:
            assert re.fullmatch(r"(C\(\d+,\d+\)|[\d +*^()-])+", step.formula)
            assert eval(step.formula.replace("^", "**"), {"C": comb}) == step.ways
        assert case.ways == prod(step.ways for step in case.steps)
    if count.cases:
        assert count.ways == sum(case.ways for case in count.cases)
    assert count.probability == Fraction(count.ways, count.total)


def ways(table):
    for count in table.values():
        check_working(count)
    assert sum(count.ways for count in table.values()) == count.total
    return Counter({str(category): count.ways for category, count in table.items() if count.ways})


@contextmanager
def serving(command=COMMAND, host="127.0.0.1"):
    """The server's process, with its `url`. Ctrl-C must stop it without a word."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "serve", "--host", host, "--port", "0"], **pipes) as process:
        try:
            process.url = (
                "http://127.0.0.1"
                + re.search(rf"http://{host}(:\d+)", process.stdout.readline())[1]
            )
            yield process
            stop, status = (signal.SIGINT, 130) if os.name == "posix" else (signal.SIGTERM, 1)
            process.send_signal(stop)  # Windows cannot send Ctrl-C to one process
            complaints = process.communicate(timeout=20)[1]
            assert (complaints, process.returncode) == ("", status), complaints
        finally:
            process.kill()


def wait_until(happened):
    deadline = time.monotonic() + 60
    while not (result := happened()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def names_in(stored):
    """The names of the package that a pickle asks for."""
    names = set()

    class Recorder(pickle.Unpickler):
        def find_class(self, module, name):
            names.add(f"{module}.{name}")
            return super().find_class(module, name)

    Recorder(io.BytesIO(stored)).load()
    return {name for name in names if name.startswith("pokerhands")}
