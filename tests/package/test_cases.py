"""Small inputs with known answers, most of them from faults reported against other tools."""

import json
from pathlib import Path

import pytest

import pokerhands as ph

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['about']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.json"))
    for case in json.loads(path.read_text("utf-8"))
]


def call(case):
    options = dict(case.get("options", {}))
    if isinstance(options.get("game"), dict):
        options["game"] = ph.Game(**options["game"])
    return getattr(ph, "Range" if case["call"] == "range" else case["call"])(
        *case["args"], **options
    )


@pytest.mark.everyday(40)
@pytest.mark.parametrize("case", CASES)
def test_case(case):
    expected = case["expect"]
    if "error" in expected:
        with pytest.raises(getattr(ph, expected["error"])) as raised:
            call(case)
        assert expected["mentions"] in str(raised.value)
        return
    result = call(case)
    for field, value in expected.items():
        if field == "cards":
            assert [str(card) for card in result.cards] == value
        elif field == "shares":
            assert list(map(float, result.shares)) == pytest.approx(value, abs=2e-6)
        elif field == "combos":
            assert len(result) == value
        elif isinstance(value, dict):
            assert {category: result[category].ways for category in value} == value
        else:
            assert getattr(result, field) == (tuple(value) if isinstance(value, list) else value)
