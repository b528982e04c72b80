"""The command on a terminal."""

import os
import select
import subprocess
from contextlib import contextmanager, suppress

import pytest

from support import COMMAND

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs terminals and signals")


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard = process, keyboard

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def read(self, until=None):
        """What the command prints next, as far as some text or to its end."""
        shown = b""
        with suppress(OSError):  # how Linux reports that the command has closed the terminal
            while until is None or until.encode() not in shown:
                assert select.select([self._keyboard], [], [], 60)[0], shown
                if not (more := os.read(self._keyboard, 4096)):
                    break
                shown += more
        return shown.decode(errors="replace").replace("\r\n", "\n")


@contextmanager
def on_terminal(*arguments, stdout=None):
    keyboard, screen = os.openpty()
    with subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdin=screen,
        stdout=stdout or screen,
        stderr=screen,
        env={**os.environ, "TERM": "xterm", "COLUMNS": "80"},
    ) as process:
        os.close(screen)
        try:
            yield Terminal(process, keyboard)
        finally:
            process.kill()
            os.close(keyboard)
