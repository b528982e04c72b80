"""The kernel as it is built where there is no compiler, beside the one that GCC builds."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import duration, heading, one_core, row

PROJECT = Path(__file__).parents[1]
ROUNDS = 5
SETUP = "import pokerhands as ph; rows = ph.deal(4_000_000, 7, seed=1)"
WORK = {
    "`strengths`": "ph.strengths(rows, threads=1)",
    "exact, six known hands": "ph.equity('AsKs QhQd 9c8c 7d7h JsTd 4h3h'.split(), threads=1)",
    "exact, two ranges": "ph.equity(['15%', '20%'], exact=True, threads=1)",
    "exact, two ranges on a flop": "ph.equity(['50%', 'random'], 'Qh 7h 2c', threads=1)",
    "sampled, six hands": "ph.equity(['AsKs'] + ['random'] * 5, samples=10**6, threads=1)",
    "exact Omaha": "ph.equity(['AsKsQhJh', 'random'], 'Qd 7h 2c', game='omaha', threads=1)",
    "sampled Omaha": "ph.equity(['random'] * 3, game='omaha', samples=10**6, threads=1)",
    "`shares`": "ph.shares(rows[:100_000], against='random', threads=1)",
}
TIMER = f"""
import sys, timeit
{SETUP}
for work in sys.argv[1:]:
    print(min(timeit.repeat(work, globals=globals(), number=1, repeat=8)))
"""


def build(target: Path, **environment: str) -> Path:
    command = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target]
    subprocess.run([*command, PROJECT], env=os.environ | environment, check=True)
    return target


def times_of(package: Path) -> list[float]:
    command = [sys.executable, "-c", TIMER, *WORK.values()]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(package)})
    return list(map(float, printed.split()))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        gcc = build(Path(folder, "gcc"), CC="gcc")
        zig = build(Path(folder, "zig"), CC="", PATH=folder)
        with one_core():
            rounds = [(times_of(gcc), times_of(zig)) for _ in range(ROUNDS)]
    heading("Compilers", ("Work", "GCC", "ziglang", "Of GCC's time"))
    for at, work in enumerate(WORK):
        theirs, ours = (min(times[which][at] for times in rounds) for which in (0, 1))
        row((work, duration(theirs), duration(ours), f"{ours / theirs:.2f}×"))


if __name__ == "__main__":
    main()
