"""What the working says, and the distributions."""

import csv
import json
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import pokerhands as ph
from pokerhands._counting.arguments import read_space
from pokerhands._counting.engines.by_census import count_categories
from pokerhands._rules.game import rules_of
from support import DECK, GAMES, check_working, output, refusal, run, shuffled


def formulas(count):
    check_working(count)
    return [[step.formula for step in case.steps] for case in count.cases]


@pytest.mark.parametrize(
    ("event", "options", "expected"),
    [
        ("a void", {"cards": 13}, [["C(4,1) * C(39,13) - C(4,2) * C(26,13) + C(4,3)"]]),
        ("4-4-3-2", {"cards": 13}, [["C(4,2)", "C(13,4)^2", "C(2,1)", "C(13,3)", "C(13,2)"]]),
        ("a repeated rank", {}, [["C(52,5) - C(13,5) * 4^5"]]),
        ("no repeated rank and 2 hearts", {}, [["C(13,2)", "C(11,3)", "3^3"]]),
        ("five consecutive ranks", {}, [["10", "4^5"]]),
        ("neither a repeated rank nor five of one suit nor five adjacent ranks", {}, [["C(13,5) - 10", "4^5 - 4"]]),
        ("flush", {"game": "holdem", "given": "Ah Kh", "board": "7h 2h 9c"}, [["C(9,2)"], ["C(9,1)", "C(38,1)"]]),
        ("king-high flush", {}, [["C(4,1)", "C(11,4) - 1"]]),
        ("straight", {"given": "As"}, [["2", "4^4 - 1"]]),
        ("one pair or better", {}, [["C(52,5) - (C(13,5) - 10) * (4^5 - 4)"]]),
        ("2 aces", {"replace": True}, [["C(5,2)", "4^2", "48^3"]]),
        ("a king then any card then a king", {}, [["4", "3", "50"]]),
        ("some player has all four aces", {"players": 3}, [["C(3,1)", "1", "C(48,1)", "C(47,5) * C(42,5)"]]),
    ],
)  # fmt: skip
def test_the_working_is_a_teachers(event, options, expected):
    assert formulas(ph.count(event, **options)) == expected


def test_players_who_swap_shares_are_one_case():
    assert len(ph.count("each player has at most one ace", players=3).cases) <= 4


@pytest.mark.everyday(3)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_hands_have_working_in_five_cards_and_with_two_to_come(game, seed):
    generator, rules = random.Random(f"{game} {seed}"), rules_of(game)
    deck = shuffled(game, generator)
    held, board = (deck[: rules.hand_size][part] for part in rules.held_then_board)
    missing = min(seed, len(board)) if board else 0
    deals = [{"given": held[: len(held) - (2 - missing)], "board": board[missing:]}]
    if not rules.play.from_board and rules.play.size == 5:
        deals.append({"cards": 5, "given": held[:seed]})
    for deal in deals:
        deal |= {"game": game, "dead": deck[-3 * seed - 1 :]}
        described = (
            ph.rank(held, board, game=game).description.partition(" (")[0].partition(", with")[0]
        )
        counts = [*ph.frequencies(**deal).values(), ph.count(f"{described} or better", **deal)]
        for count in counts:
            check_working(count)
            assert bool(count.cases) == bool(count.ways), count.reading


def test_a_condition_shows_both_counts_and_then_their_ratio():
    lines = [line for line in str(ph.count("two aces given an ace")).splitlines() if line]
    starts = ["exactly 2 aces, given at least 1 ace", "The condition:", "Both:", "Probability"]
    assert [s for line in lines for s in starts if line.startswith(s)] == starts
    assert "103,776/886,656" in lines[-1]


def test_a_long_working_follows_its_answer_and_is_shortened():
    count = ph.count("a void and a repeated rank", cards=7)
    check_working(count)
    printed = str(count)
    assert len(count.cases) > 30
    assert printed.index(f"Answer: {count.ways:,}") < printed.index("Case 1:")
    assert "Case 11:" not in printed
    assert f"cases 11 to {len(count.cases)}" in printed


@pytest.mark.parametrize("by", ["aces", "(hearts or kings)", "red", "suits", "ranks", "shape"])
def test_a_distribution_equals_enumeration(by):
    game, given, live = ph.Game(jokers=1), DECK[-2:], [*DECK[-26:-2:2], DECK[-5], ph.Card("joker")]
    dead = [card for card in DECK if card not in (*given, *live)]
    value = {
        "aces": lambda hand: sum(card.rank == "A" for card in hand),
        "(hearts or kings)": lambda hand: sum(c.suit == "h" or c.rank == "K" for c in hand),
        "red": lambda hand: sum(card.suit in ("d", "h") for card in hand),
        "suits": lambda hand: len({card.suit for card in hand} - {None}),
        "ranks": lambda hand: len({card.rank for card in hand} - {None}),
        "shape": lambda hand: "-".join(sorted(str([c.suit for c in hand].count(s)) for s in "cdhs")[::-1]),
    }[by]  # fmt: skip
    values = [value([*given, *drawn]) for drawn in combinations(live, 4)]
    options = {"cards": 6, "given": given, "dead": dead, "game": game}
    table = ph.frequencies(by=by, **options)
    assert {key: count.ways for key, count in table.items()} == Counter(values)
    for count in table.values():
        check_working(count)
        assert ph.count(count.reading, **options).ways == count.ways
    if by == "shape":
        ways = [count.ways for count in table.values()]
        assert (ways, table.mean, table.variance) == (sorted(ways, reverse=True), None, None)
    else:
        mean = Fraction(sum(values), len(values))
        variance = sum((each - mean) ** 2 for each in values) / len(values)
        assert (list(table), table.mean, table.variance) == (sorted(set(values)), mean, variance)
    assert sum(run.observed for run in table.simulate(500, seed=1).values()) == 500


def test_a_distribution_in_every_format():
    assert "Mean: 5/13 = 0.3846; variance: 940/2873" in output("count", "--by", "aces")
    assert r"Mean: $\frac{5}{13}" in output("count", "--by", "aces", "--format", "markdown")
    assert r"variance: $\frac{940}{2873}" in output("count", "--by", "aces", "--format", "latex")
    row = list(csv.DictReader(output("count", "--by", "aces", "--format", "csv").splitlines()))[2]
    assert (row["number"], row["ways"], float(row["mean"])) == ("2", "103776", 5 / 13)
    assert "\nshape 2-2-1-0," in output("count", "--by", "shape", "--format", "csv")
    assert output("count", "--by", "suits", "--steps").count("\nProbability: ") == 4


def test_lists_keep_order_and_seats():
    assert output("count", "As then Kd", "--list").splitlines()[-1] == "As Kd"
    deals = output("count", "player 2 has As", "--players", 2, "--cards", 1, "--list").splitlines()
    assert sorted(deals[-51:]) == sorted(f"{card} | As" for card in DECK[:-1])
    twice = output("count", "2 aces of spades", "--replace", "--cards", 2, "--list", "--json")
    assert json.loads(twice)["outcomes"] == [["As", "As"]]


def test_a_rare_condition_is_simulated_or_refused_at_once():
    run = ph.count("Ah given royal flush", cards=7).simulate(4000, seed=1)
    assert abs(run.observed - 4000 * ph.count("Ah given royal flush", cards=7).probability) < 150
    with pytest.raises(ph.LimitError, match="once in"):
        ph.count("an ace given 12 hearts", cards=20).simulate(10**6)


def test_options_that_do_not_go_together():
    assert (
        run("count", "ace", "--by", "aces").returncode
        == run("count", "--players", 2).returncode
        == 2
    )
    assert "kinds of card only" in refusal("count", "--replace")
    assert "by, column 1: unknown word 'acs'" in refusal("count", "--by", "acs")


def test_cards_that_do_not_matter_are_dealt_last():
    count = ph.count("player 2 has an ace", players=4)
    assert formulas(count) == [["C(52,5) - C(48,5)", "C(47,5) * C(42,5) * C(37,5)"]]
    assert "Ways: C(52,5) - C(48,5) = 886,656 of 2,598,960" in str(count)


@pytest.mark.parametrize("dead", ["", "As"])
def test_a_complement_says_all_that_it_takes_away(dead):
    (case,) = ph.count("one pair or better", dead=dead).cases
    assert case.steps[0].label.endswith("with no straight or flush")


@pytest.mark.parametrize("cards", [6, 7])
@pytest.mark.parametrize("trips_beat_straight", [False, True])
def test_the_short_decks_working_equals_the_kernels_count(cards, trips_beat_straight):
    game = ph.Game("short-deck", trips_beat_straight=trips_beat_straight)
    table = ph.frequencies(game=game, cards=cards)
    counted = count_categories(read_space(cards, "", "", "", game, None, None))
    assert {category: count.ways for category, count in table.items()} == counted
    assert all(map(formulas, table.values()))
