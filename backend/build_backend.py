"""meson-python, with a compiler from PyPI where the machine has none that works.

The package `ziglang` holds a whole Clang. It is large, so it is asked for only when needed.
"""

import importlib.util
import os
import shlex
import subprocess
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mesonpy

ZIG = "ziglang>=0.17,<0.18"  # its options change between versions
# Left to itself, Zig builds for this very processor alone, and with debugging symbols.
ZIG_FLAGS = ["-mcpu=baseline", "-g0"]

# The kernel needs the vector extensions of GCC and Clang, which MSVC lacks.
_PROBE = """\
#include <string.h>
typedef int Lanes __attribute__((vector_size(16)));
int main(void) { return (Lanes){0}[0]; }
"""


def zig_program() -> str:
    package = importlib.util.find_spec("ziglang")
    if not (package and package.origin):
        raise SystemExit(f"No C compiler works here. Install GCC or Clang, or pip install '{ZIG}'.")
    return str(Path(package.origin).with_name("zig.exe" if os.name == "nt" else "zig"))


def _working_compiler() -> str | None:
    names = filter(None, (os.environ.get("CC"), "cc", "gcc", "clang"))
    return next(filter(_works, names), None)


def _works(compiler: str) -> bool:
    """It must be run: a Mac with no developer tools has a `cc` that only opens a dialog."""
    command = [word.strip('"') for word in shlex.split(compiler, posix=os.name != "nt")]
    with TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text(_PROBE)
        try:
            subprocess.run([*command, "probe.c"], cwd=folder, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return False
    return True


def _asking_for_zig(hook: Callable[..., list[str]]) -> Callable[..., list[str]]:
    @wraps(hook)
    def requirements(config_settings: Any = None) -> list[str]:
        return hook(config_settings) + ([] if _working_compiler() else [ZIG])

    return requirements


def _with_a_compiler(hook: Callable[..., str]) -> Callable[..., str]:
    @wraps(hook)
    def build(*arguments: Any, **options: Any) -> str:
        if compiler := _working_compiler():
            os.environ["CC"] = compiler
            return hook(*arguments, **options)
        joined = subprocess.list2cmdline if os.name == "nt" else shlex.join
        os.environ["CC"] = joined([zig_program(), "cc", *ZIG_FLAGS])
        os.environ["AR"] = joined([zig_program(), "ar"])
        with TemporaryDirectory() as cache:  # or it would stay in the user's home
            os.environ["ZIG_GLOBAL_CACHE_DIR"] = os.environ["ZIG_LOCAL_CACHE_DIR"] = cache
            return hook(*arguments, **options)

    return build


# Meson looks for a compiler even to make an sdist.
get_requires_for_build_sdist = _asking_for_zig(mesonpy.get_requires_for_build_sdist)
get_requires_for_build_wheel = _asking_for_zig(mesonpy.get_requires_for_build_wheel)
get_requires_for_build_editable = _asking_for_zig(mesonpy.get_requires_for_build_editable)
build_sdist = _with_a_compiler(mesonpy.build_sdist)
build_wheel = _with_a_compiler(mesonpy.build_wheel)
build_editable = _with_a_compiler(mesonpy.build_editable)
