"""Cross-builds wheels into `wheelhouse`: build_wheels.py [TARGET ...]. `make wheels` runs it.

It runs on Linux. Zig compiles for every target, unless CROSS_CC names another compiler, and
micromamba fetches each target's Python headers from conda-forge into build/wheels.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import abi3info

PROJECT = Path(__file__).resolve().parents[1]
WORK = PROJECT / "build/wheels"
PYTHON = "3.11"

sys.path.append(str(PROJECT / "backend"))
from build_backend import ZIG_FLAGS, zig_program  # noqa: E402


class Target(NamedTuple):
    """One platform, as Meson, Zig, conda-forge and a wheel's name each call it. Windows has the
    same headers on every processor."""

    system: str
    processor: str
    zig: str
    conda: str
    tag: str


TARGETS = {
    "linux-x86-64": Target(
        "linux", "x86_64", "linux-gnu.2.17", "linux-64", "manylinux_2_17_x86_64"
    ),
    "linux-arm": Target(
        "linux", "aarch64", "linux-gnu.2.17", "linux-aarch64", "manylinux_2_17_aarch64"
    ),
    "windows-x86-64": Target("windows", "x86_64", "windows-gnu", "win-64", "win_amd64"),
    "windows-arm": Target("windows", "aarch64", "windows-gnu", "win-64", "win_arm64"),
    "macos-x86-64": Target("darwin", "x86_64", "macos.11.0", "osx-64", "macosx_11_0_x86_64"),
    "macos-arm": Target("darwin", "aarch64", "macos.11.0", "osx-arm64", "macosx_11_0_arm64"),
}


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


def python_for(platform: str) -> Path:
    prefix = WORK / "pythons" / platform
    if not (prefix / "include").exists():
        place = "--root-prefix", WORK / "conda", "--prefix", prefix, "--platform", platform
        source = "--override-channels", "--channel", "conda-forge"
        run("micromamba", "create", "-qy", "--no-deps", *place, *source, f"python={PYTHON}")
    return prefix


def headers_for(target: Target) -> Path:
    folder = "include" if target.system == "windows" else f"include/python{PYTHON}"
    return python_for(target.conda) / folder


def import_library(target: Target, folder: Path) -> Path:
    """It only names what python3.dll exports, so it can be made from the stable ABI's list."""
    functions = [symbol.name for symbol in abi3info.FUNCTIONS]
    data = [f"{symbol.name} DATA" for symbol in abi3info.DATAS]
    exports, library = folder / "python3.def", folder / "python3.lib"
    exports.write_text("\n".join(["LIBRARY python3.dll", "EXPORTS", *functions, *data]))
    machine = "arm64" if target.processor == "aarch64" else "i386:x86-64"
    run(zig_program(), "dlltool", "-m", machine, "-d", exports, "-l", library)
    return library


def windows_python(target: Target, library: Path) -> dict[str, object]:
    """What Meson needs to know of a Python that it cannot run, in the form of PEP 739."""
    libraries = dict.fromkeys(["dynamic", "dynamic-stableabi"], str(library))
    return {
        "schema_version": "1.0",
        "base_prefix": str(library.parent),
        # Meson compares this with the processor that builds, not with the target's.
        "platform": "win-arm64" if os.uname().machine == "aarch64" else "win-amd64",
        "language": {"version": PYTHON},
        "implementation": {"name": "cpython"},
        "abi": {"flags": [], "extension_suffix": ".pyd", "stable_abi_suffix": ".pyd"},
        "libpython": {**libraries, "link_extensions": True},
        "c_api": {"headers": str(headers_for(target))},
    }


def cross_file(target: Target) -> str:
    zig = [zig_program(), "cc", "-target", f"{target.processor}-{target.zig}", *ZIG_FLAGS]
    compiler = os.environ.get("CROSS_CC", "").split() or zig
    return f"""\
[binaries]
c = {[*compiler, f"-I{headers_for(target)}"]}
ar = {[zig_program(), "ar"]}
[host_machine]
system = '{target.system}'
cpu_family = '{target.processor}'
cpu = '{target.processor}'
endian = 'little'
"""


def build(name: str) -> None:
    target, folder = TARGETS[name], WORK / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / "cross.ini").write_text(cross_file(target))
    options = [f"--cross-file={folder / 'cross.ini'}", "-Dwerror=true"]
    if target.system == "windows":
        python = windows_python(target, import_library(target, folder))
        (folder / "python.json").write_text(json.dumps(python))
        options.append(f"-Dpython.build_config={folder / 'python.json'}")
    settings = [f"-Csetup-args={option}" for option in options]
    run(
        sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, *settings, PROJECT
    )
    # meson-python names the wheel for the machine that builds it.
    tags = "--python-tag", f"cp{PYTHON.replace('.', '')}", "--platform-tag", target.tag
    run(sys.executable, "-m", "wheel", "tags", "--remove", *tags, *folder.glob("*.whl"))
    (wheel,) = folder.glob("*.whl")
    run(sys.executable, "-m", "abi3audit", "--strict", wheel)
    (PROJECT / "wheelhouse").mkdir(exist_ok=True)
    shutil.copy(wheel, PROJECT / "wheelhouse")


if __name__ == "__main__":
    if unknown := [name for name in sys.argv[1:] if name not in TARGETS]:
        sys.exit(f"There is no target {unknown[0]}. The targets are {', '.join(TARGETS)}.")
    for name in sys.argv[1:] or TARGETS:
        build(name)
