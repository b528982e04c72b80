"""`equities` and `equity --file`, on threads, on processes and on a real Dask cluster."""

import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count, islice
from multiprocessing import get_context

import pytest

import pokerhands as ph
from support import COMMAND, ROOT, output, refusal, slow, text, wait_until

SPOTS = [
    {"hands": ["AsKs", "QdQc"]},
    {"hands": {"Ann": ph.Range("TT+"), "Bob": "random"}, "samples": 2000},
    {"hands": ["As2s3dKh", "AA**"], "board": "4c 7d Ks 9h", "game": ph.Game("plo8", wheel=False)},
    {"hands": ["AK", "random", "random"], "samples": 1000, "seed": 9, "dead": "2c"},
] * 8


@pytest.mark.parametrize(
    "executor",
    [
        ExitStack,
        lambda: ThreadPoolExecutor(3),
        slow(lambda: ProcessPoolExecutor(2, get_context("spawn"))),
    ],
    ids=["local", "threads", "processes"],
)
def test_equities_equal_equity_wherever_they_run(executor):
    with executor() as pool:
        pool = None if isinstance(pool, ExitStack) else pool
        found = list(ph.equities(iter(SPOTS), executor=pool, seed=1, threads=2))
    assert found == [ph.equity(**{"seed": 1, **spot}) for spot in SPOTS]


def test_equal_spots_without_a_seed_are_sampled_apart():
    assert len({result.seed for result in ph.equities([SPOTS[1]] * 5)}) == 5


@pytest.mark.heavy
def test_only_so_many_spots_are_taken_ahead():
    taken = count()
    results = ph.equities(({"hands": ["AA", "KK"], "samples": 1} for _ in taken), threads=2)
    assert len(list(islice(results, 3000))) == 3000
    results.close()
    assert next(taken) <= 3000 + 5 * 256


def test_the_results_before_a_bad_spot_arrive():
    results = ph.equities([SPOTS[0]] * 40 + [{"hands": ["AsKs", "AsQs"]}, SPOTS[0]])
    assert len(list(islice(results, 40))) == 40
    with pytest.raises(ph.DealError, match=r"^spot 40: As appears twice"):
        next(results)
    results = ph.equities([SPOTS[0], {"hands": ["AA", "KK"], "bord": "2c3c4c"}])
    assert next(results).exact
    with pytest.raises(TypeError, match="spot 1: unknown key 'bord'"):
        next(results)
    with pytest.raises(ph.DealError, match="samples must be at least 1"):
        ph.equities([], samples=0)


def test_a_spot_is_taken_as_it_was_when_given():
    def spots(hands):
        for hands[1] in ("KK", "72o", "AA", "65s"):
            yield {"hands": hands}

    assert list(ph.equities(spots(["AA", ""]))) == [ph.equity(**s) for s in spots(["AA", ""])]


@contextmanager
def started(*arguments, **options):
    with subprocess.Popen(list(map(str, arguments)), **options) as process:
        try:
            yield process
        finally:
            process.kill()


def dask(*arguments, folder):
    options = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    arguments = [sys.executable, "-m", "dask", *arguments, *options]
    return started(*arguments, stderr=subprocess.DEVNULL, cwd=folder)


@pytest.fixture
def scheduler(tmp_path):
    """A scheduler on loopback, and its address."""
    file = tmp_path / "scheduler.json"
    with dask("scheduler", "--port", 0, "--scheduler-file", file, folder=tmp_path) as process:
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        yield process, json.loads(file.read_text())["address"]


@pytest.fixture
def spots(tmp_path):
    """The arguments for a few seconds of seeded work."""
    path = tmp_path / "spots.csv"
    holdings = map(text, ph.deal(60, cards=2, seed=1).tolist())
    path.write_text("player1,player2\n" + "".join(f"{hand},random\n" * 2 for hand in holdings))
    return ["equity", "--file", path, "--samples", 3_000_000, "--seed", 5]


@pytest.mark.heavy
def test_a_worker_that_dies_loses_no_spot(scheduler, spots, tmp_path):
    from distributed import Client

    _, address = scheduler
    worker = ["worker", address, "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path]
    with (
        dask(*worker, folder=tmp_path) as doomed,
        dask(*worker, folder=tmp_path),
        Client(address) as client,
    ):
        client.wait_for_workers(2, timeout=60)
        with started(*COMMAND, *spots, "--scheduler", address, stdout=subprocess.PIPE) as work:
            wait_until(lambda: all(client.processing().values()))
            doomed.kill()
            assert work.poll() is None
            printed = work.communicate(timeout=120)[0].decode()
        assert len(client.nthreads()) == 1
    assert (work.returncode, printed) == (0, output(*spots))


IMPATIENT = [
    sys.executable,
    "-c",
    "from pokerhands._equity import cluster; from pokerhands._cli import main;"
    "cluster.SECONDS_TO_ANSWER = cluster.SECONDS_WITHOUT_WORKERS = 2; main()",
]


def test_the_waits_for_a_cluster_are_those_of_the_manual():
    """`IMPATIENT` replaces them, so its tests say nothing of their size."""
    from pokerhands._equity.cluster import SECONDS_TO_ANSWER, SECONDS_WITHOUT_WORKERS

    manual = " ".join((ROOT / "docs/tables.md").read_text("utf-8").split())
    waits = f" {SECONDS_TO_ANSWER} seconds, or has had no worker for {SECONDS_WITHOUT_WORKERS}."
    assert waits in manual


@pytest.mark.heavy
def test_a_cluster_that_cannot_work_is_given_up(scheduler, spots):
    process, address = scheduler

    def error():
        arguments = [*IMPATIENT, *map(str, spots), "--scheduler", address]
        result = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
        assert (result.returncode, result.stdout) == (2, "")
        (line,) = result.stderr.splitlines()
        return line

    assert f"the scheduler at {address} has had no worker for 2 seconds" in error()
    process.kill()
    assert f"the scheduler at {address} did not answer" in error()


@pytest.mark.heavy
@pytest.mark.parametrize("answer", [None, b"", b"HTTP/1.1 400 Bad Request\r\n\r\n" * 9])
def test_a_port_that_is_not_a_scheduler_is_given_up(spots, answer):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        arguments = [*IMPATIENT, *spots, "--scheduler", "{}:{}".format(*server.getsockname())]
        with started(*arguments, stderr=subprocess.PIPE) as work, server.accept()[0] as connection:
            if answer is not None:
                connection.sendall(answer)
                connection.shutdown(socket.SHUT_WR)
            (line,) = work.communicate(timeout=60)[1].splitlines()
    assert work.returncode == 2
    assert b"did not answer as one in 2 seconds" in line


@pytest.mark.heavy
def test_a_worker_that_joins_late_must_be_of_this_release(scheduler, spots, tmp_path):
    from distributed import Client

    _, address = scheduler
    worker = ["worker", address, "--no-nanny", "--local-directory", tmp_path, "--preload"]
    with (
        Client(address) as client,
        started(*COMMAND, *spots, "--scheduler", address, stderr=subprocess.PIPE) as work,
    ):
        wait_until(
            lambda: client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))
        )
        with dask(*worker, "import pokerhands\npokerhands.__version__ = '0.0.1'", folder=tmp_path):
            (line,) = work.communicate(timeout=60)[1].decode().splitlines()
    assert re.search(f"every worker needs pokerhands {ph.__version__}, but .* has 0.0.1", line)


@pytest.mark.parametrize("address", ["foo://127.0.0.1:1", "127.0.0.1:99999"])
def test_a_bad_address_is_refused(spots, address):
    assert "cannot read the scheduler's address" in refusal(*spots, "--scheduler", address)
