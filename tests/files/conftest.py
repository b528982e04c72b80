import pytest

import pokerhands as ph


@pytest.fixture
def saved(tmp_path):
    def save(text, name="hands.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / name

    return save


@pytest.fixture
def read(saved):
    """The hands of a history with these contents."""
    return lambda text, **options: list(ph.review(saved(text), **options))
