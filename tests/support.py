import os
import subprocess
import sys
from functools import cache
from math import comb

import numpy as np

import pokerhands as ph

DECK = [ph.Card(id) for id in range(52)]
COMMAND = [sys.executable, "-m", "pokerhands"]


def run(*arguments, stdin="", **environment):
    """Runs the command as a user would."""
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=120,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    return result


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
