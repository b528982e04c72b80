"""Exercises from a first course in probability, typed as they are worded, with answers worked out
by other formulas."""

import json
import shlex
from fractions import Fraction as F
from math import comb as C
from math import factorial

import pytest

from support import output

FIVE, BRIDGE = C(52, 5), C(52, 13)
EXERCISES = {
    "'a full house'": F(13 * 4 * 12 * 6, FIVE),
    "'exactly one pair'": F(13 * 6 * 48 * 44 * 40 // 6, FIVE),
    "'a pair of jacks or better'": F(FIVE - 1_302_540 - 1_098_240 * 9 // 13, FIVE),
    "'three kings and two queens'": F(24, FIVE),
    "'at least one ace and at least one king'": F(sum(C(4, a) * (C(48, 5 - a) - C(44, 5 - a)) for a in (1, 2, 3, 4)), FIVE),
    "'exactly 3 hearts and 2 spades'": F(286 * 78, FIVE),
    "'all five cards are the same suit'": F(12 * 11 * 10 * 9, 51 * 50 * 49 * 48),
    "'no face cards'": F(C(40, 5), FIVE),
    "'five cards of different ranks'": F(48 * 44 * 40 * 36, 51 * 50 * 49 * 48),
    "'the ace of spades and the king of spades'": F(5 * 4, 52 * 51),
    "'two pairs, aces and eights'": F(6 * 6 * 44, FIVE),
    "'at least 3 cards of the same suit'": F(4 * sum(C(13, k) * C(39, 5 - k) for k in (3, 4, 5)), FIVE),
    "'2 red cards and 3 black cards'": F(325 * 2600, FIVE),
    "'a straight but not a flush'": F(10 * 1024 - 40, FIVE),
    "'at least one card of each suit'": F(13**4 * 48 // 2, FIVE),
    "'a flush' --game holdem --given AsJs --board 8s4s2d": 1 - F(38 * 37, 47 * 46),
    "'a straight' --game holdem --given 9c8d --board 7h6s2cKd": F(8, 46),
    "'three of a kind' --given QhQs --dead 9c5d2h": F(2 * (C(45, 2) - 9 * 6 - 3 * 3), C(47, 3)),
    "'no aces' --cards 13": F(C(39, 4), C(52, 4)),
    "'a void in at least one suit' --cards 13": F(4 * C(39, 13) - 6 * C(26, 13) + 4, BRIDGE),
    "'5-3-3-2 distribution' --cards 13": F(12 * 1287 * 286**2 * 78, BRIDGE),
    "'exactly 7 cards in one suit' --cards 13": F(4 * C(13, 7) * C(39, 6), BRIDGE),
    "'no card higher than a 9' --cards 13": F(C(32, 13), BRIDGE),
    "'5 spades, 4 hearts, 3 diamonds and 1 club' --cards 13": F(1287 * 715 * 286 * 13, BRIDGE),
    "'each player gets exactly one ace' --players 4 --cards 13": F(39 * 26 * 13, 51 * 50 * 49),
    "'one player has all 13 spades' --players 4 --cards 13": F(4, BRIDGE),
    "'both cards are aces' --cards 2": F(1, 221),
    "'the first card is a heart and the second card is red'": F(1, 4) * F(25, 51),
    "'an ace followed by a king'": F(4, 52) * F(4, 51),
    "'the first ace is the fourth card'": F(C(48, 3), C(52, 4)),
    "'at least one heart' --cards 3 --replace": 1 - F(3, 4) ** 3,
    "'exactly two sixes' --cards 10 --replace": 45 * F(1, 13) ** 2 * F(12, 13) ** 8,
    "'the second card is a spade given the first card is a spade'": F(12, 51),
    "'two aces given the ace of spades' --cards 2": F(3, 51),
    "'a king given that it is a face card' --cards 1": F(1, 3),
    "'at least two aces given at least one ace' --cards 13": F(5359, 14498),
    "'full house given at least one ace'": F(3744 * 2 // 13, FIVE - C(48, 5)),
}  # fmt: skip


@pytest.mark.parametrize("exercise", EXERCISES)
def test_an_exercise_has_its_answer_and_working(exercise):
    count = json.loads(output("count", *shlex.split(exercise), "--json"))
    assert F(count["probability"]) == EXERCISES[exercise]
    assert sum(case["ways"] for case in count["cases"]) == count["ways"]


@pytest.mark.parametrize(
    ("options", "mean", "variance"),
    [
        ("--by hearts", F(5, 4), 5 * F(1, 4) * F(3, 4) * F(47, 51)),
        ("--by 'face cards' --cards 3 --replace", F(9, 13), 3 * F(3, 13) * F(10, 13)),
    ],
)
def test_a_distribution_has_its_moments(options, mean, variance):
    table = json.loads(output("count", *shlex.split(options), "--json"))
    assert (F(table.pop("mean")), F(table.pop("variance"))) == (mean, variance)
    assert sum(F(count["probability"]) for count in table.values()) == 1


def test_the_shapes_of_a_bridge_hand():
    table = json.loads(output("count", "--by", "shape", "--cards", 13, "--json"))
    assert len(table) == 39
    for shape, count in table.items():
        lengths, ways = list(map(int, shape.split("-"))), factorial(4)
        for length in lengths:
            ways *= C(13, length)
        for length in set(lengths):
            ways //= factorial(lengths.count(length))
        assert [case["ways"] for case in count["cases"]] == [count["ways"]] == [ways]
