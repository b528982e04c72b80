"""Before 3.11.5, which includes Debian 12's Python, `re` loses its place in a possessive repeat of a
group, such as (?:ab)++. The atomic group (?>(?:ab)+) means the same, and is right everywhere."""

import re
from pathlib import Path

import pytest

import pokerhands

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+|\{RANK\}[*+?]\+")


@pytest.mark.parametrize("pattern", ["(?:ab)++", "(a)*+", "(?:ab){{1,9}}+", "{RANK}++"])
def test_a_possessive_group_is_seen(pattern):
    assert POSSESSIVE_GROUP.search(pattern)


def test_no_pattern_repeats_a_group_possessively():
    sources = list(Path(pokerhands.__file__).parent.rglob("*.py"))
    assert sources
    assert not [path for path in sources if POSSESSIVE_GROUP.search(path.read_text("utf-8"))]
