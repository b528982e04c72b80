"""When the build asks for a compiler. `.ci/check-packages` builds and installs with none."""

import os

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the compilers are shell scripts")
backend = pytest.importorskip("build_backend")


@pytest.mark.parametrize(
    ("statuses", "setting", "needs_zig"),
    [
        ({}, None, True),
        ({"cc": 1}, None, True),  # as on a Mac with no developer tools
        ({"cc": 1, "clang": 0}, None, False),
        ({"gcc": 0}, "missing", False),
        ({"mine": 0}, "mine -O1", False),
        ({}, "missing", True),
    ],
)
def test_zig_is_asked_for_only_where_no_compiler_works(
    statuses, setting, needs_zig, tmp_path, monkeypatch
):
    for name, status in statuses.items():
        (tmp_path / name).write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CC", setting or "")
    for kind in ("sdist", "wheel", "editable"):
        asked = getattr(backend, f"get_requires_for_build_{kind}")()
        assert (backend.ZIG in asked) == needs_zig
