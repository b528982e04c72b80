import gc
import os
import random
from importlib import import_module
from itertools import groupby
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from pokerhands._cli.rank import command
from pokerhands._kernel import _native
from support import THOROUGH

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    """Of a test marked `everyday`, keeps a seeded sample of its cases, and of a `heavy` one, one."""
    if THOROUGH:
        return
    left_out = set()
    for name, (*cases,) in groupby(sorted(items, key=_test_of), _test_of):
        random.Random(name).shuffle(cases)
        if cases[0].get_closest_marker("heavy"):
            left_out.update(cases[1:])
        elif marker := cases[0].get_closest_marker("everyday"):
            left_out.update(cases[marker.args[0] :])
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    """Or each full collection of garbage would walk every imported library and test."""
    gc.freeze()
    gc.set_threshold(50_000)


def _test_of(case):
    return case.nodeid.partition("[")[0]


@pytest.fixture
def data():
    """The folder of public test data, which is not part of the project."""
    folder = os.environ.get("POKERHANDS_TEST_DATA")
    if not folder:
        pytest.skip("POKERHANDS_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture
def some():
    """Picks a seeded part of a long list, or all of it if POKERHANDS_TEST_ALL is set."""
    if THOROUGH:
        return lambda items, count: items
    return lambda items, count: random.Random(1).sample(items, count)


@pytest.fixture(params=_native.paths())
def each_path(request):
    """Runs a test on every instruction set that this processor has."""
    usual = _native.current_path()
    _native.use_path(request.param)
    yield request.param
    _native.use_path(usual)


@pytest.fixture
def ranked(tmp_path):
    """What `rank --file` prints for these contents: text, bytes or an Arrow table."""

    def rank(contents, *options):
        path = tmp_path / "hands.csv"
        if isinstance(contents, str | bytes):
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        else:
            import_module("pyarrow.parquet").write_table(contents, path)
        arguments = ["--file", str(path), *map(str, options)]
        result = CliRunner().invoke(command, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout_bytes.decode()

    return rank
