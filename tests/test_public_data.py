import json

import pokerhands as ph
from support import output


def test_project_euler_54(data, each_path):
    assert ph.tally(data / "euler-54.txt") == ph.Tally(
        ("player 1", "player 2"), 1000, (376, 624), 0
    )


def test_exercism(data):
    cases = json.loads((data / "exercism.json").read_text())["cases"]
    assert len(cases) == 39
    for case in cases:
        hands = case["input"]["hands"]
        winners = ph.showdown(hands, separate_decks=True).winners
        assert [hands[seat] for seat in winners] == case["expected"], case["description"]


def test_coding_dojo_kata(data):
    lines = output("tally", data / "dojo-kata.txt", "--each", "--json").splitlines()
    results = [json.loads(line) for line in lines]
    assert [[result["names"][seat] for seat in result["winners"]] for result in results] == [
        ["White"],
        ["Black"],
        ["Black"],
        ["Black", "White"],
    ]
    assert ph.tally(data / "dojo-kata.txt") == ph.Tally(("Black", "White"), 4, (2, 1), 1)
