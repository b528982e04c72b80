import csv
import json
from decimal import Decimal

import numpy as np
import pytest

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


def test_pokerstove_runs(data, some):
    for spot in some(json.loads((data / "pokerstove-runs.json").read_text()), 25):
        result = ph.equity(spot["hands"], spot["board"], dead=spot["dead"], exact=True)
        assert result.shares == pytest.approx(spot["shares"], abs=1e-6), spot


@pytest.mark.heavy
def test_starting_hands_against_a_random_hand(data, some):
    with (data / "starting-hands.csv").open() as file:
        rows = list(csv.reader(file))[1:]
    assert len(rows) == 169
    for name, *counts in some(rows, 12):
        result = ph.equity([name, "random"], exact=True)
        found = (result.wins[0], result.ties[0], result.wins[1])
        assert [round(chance * 2_097_572_400) for chance in found] == list(map(int, counts[:3]))


def test_every_row_of_the_matchups(data):
    with (data / "starting-hands.csv").open() as file:
        rows = list(csv.reader(file))[1:]
    means = np.nanmean(ph.matchups(), axis=1)
    checked = np.zeros(len(means), bool)
    for name, wins, ties, *_ in rows:
        checked |= (combos := ph.Range(name).weights > 0)
        assert {*np.round(means[combos] * 2 * 2_097_572_400)} == {2 * int(wins) + int(ties)}
    assert checked.all()


def test_rosetta_code(data):
    game = ph.Game(jokers=2, royal=False)
    rows = [line.split("\t") for line in (data / "rosetta.tsv").read_text("utf-8").splitlines()]
    assert len(rows) == 22
    for cards, category in rows:
        if category == "invalid":
            with pytest.raises(ph.DealError):
                ph.rank(cards, game=game)
        else:
            assert ph.rank(cards, game=game).category == ph.Category(category)


@pytest.mark.parametrize(
    ("folder", "count"),
    [("histories", 176), ("more-histories", 139), ("odd-histories", 9), ("pokernow", 125)],
)
def test_hand_histories(data, folder, count):
    answers = json.loads((data / folder / "answers.json").read_text("utf-8"))
    assert sum(map(len, answers.values())) == len(list(ph.review(data / folder))) == count
    for name, hands in answers.items():
        for hand, answer in zip(ph.review(data / folder / name), hands, strict=True):
            found = {field: getattr(hand, field) for field in answer}
            won = tuple(map(Decimal, answer["won"]))
            assert found == answer | {
                "names": tuple(answer["names"]),
                "bets": tuple(map(Decimal, answer["bets"])),
                "won": won,
                "rake": Decimal(answer["rake"]),
                "boards": tuple(map(ph.parse, answer["boards"])),
                "expected": pytest.approx(answer["expected"] or list(map(float, won)), abs=1e-6),
            }, name
