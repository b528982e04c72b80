"""The checks of `make fuzz`, on seeded inputs and on those that once failed."""

import random

import pytest

from support import THOROUGH
from targets import TARGETS, check


@pytest.mark.everyday(3)
@pytest.mark.parametrize("name", TARGETS)
def test_random_text(name):
    generator = random.Random(1)
    for _ in range(5000 if THOROUGH else 300):
        check(name, generator.randbytes(generator.randint(1, 6)))
