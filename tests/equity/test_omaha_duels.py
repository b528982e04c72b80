"""Two Omaha players, board by board, against the walk through every deal."""

import random
from itertools import combinations

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._equity.methods.duel import by_combo, duel
from pokerhands._equity.methods.exact import walk
from pokerhands._equity.players import read_seating
from pokerhands._kernel.showdowns import LOW, first_share
from pokerhands._kernel.threads import Runner
from pokerhands._rules.game import rules_of
from support import on_every_path, text

GAMES = ["omaha", "omaha-hilo", "omaha5", "omaha5-hilo", "omaha6"]
TEXTURES = {
    "any": lambda id: 1,
    "paired": lambda id: 30 if id // 4 in (1, 5, 9, 12) else 1,
    "flush": lambda id: 30 if id % 4 == 2 else 1,
    "low": lambda id: 30 if id // 4 in (0, 1, 2, 3, 4, 5, 6, 12) else 1,
    "straight flush": lambda id: 30 if id % 4 < 2 and (id < 24 or id > 47) else 1,
}
WEIGHTS = [[1], [0.3, 1, 2.5], [1e-9, 1]]


def deck_of(generator, texture, size):
    deck = sorted(range(52), key=lambda id: generator.random() / TEXTURES[texture](id))
    return generator.sample(deck[:size], size), deck[size:]


def some_range(generator, live, game, count):
    every = list(combinations(live, rules_of(game).held[0]))
    weights = generator.choice(WEIGHTS)
    picked = generator.sample(every, min(count, len(every)))
    return ph.Range({text(combo): generator.choice(weights) for combo in picked}, game=game)


def check(spot):
    found = on_every_path(lambda: duel(spot, Runner(1))[: LOW + 1, :2])
    expected = walk(spot, Runner(1))[: LOW + 1, :2]
    assert found / found[0, 0] == pytest.approx(expected / expected[0, 0], rel=1e-9, abs=1e-9)


@pytest.mark.parametrize("texture", TEXTURES)
@pytest.mark.parametrize("game", GAMES)
def test_a_hand_against_any_holding(game, texture):
    generator, held = random.Random(f"{game} {texture}"), rules_of(game).held[0]
    for shown, size in ((0, 18), (3, 22), (4, 28), (5, 36), (5, 52)):
        live, dead = deck_of(generator, texture, size)
        hands = [live[:held], "random"][:: generator.choice([1, -1])]
        check(read_seating(hands, live[held:][:shown], dead, game).spot)


@pytest.mark.parametrize("game", GAMES)
def test_the_walk_on_each_path(game, each_path):
    """With six cards, it is long enough to be cut into parts."""
    live, held = deck_of(random.Random(game), "low", 52)[0], rules_of(game).held[0]
    check(read_seating([live[:held], "random"], live[held:][:5], "", game).spot)


@pytest.mark.everyday(10)
@pytest.mark.parametrize("texture", TEXTURES)
@pytest.mark.parametrize("game", GAMES)
def test_a_few_hands_or_many_against_a_range(game, texture):
    generator = random.Random(f"{game} {texture}")
    for shown, count in ((3, 3), (4, 10), (4, 250), (5, 250), (5, 600)):
        live, dead = deck_of(generator, texture, 21)
        ours, theirs = (some_range(generator, live, game, n) for n in (count * 4, 1500))
        both = ours, theirs | ours * 0.5  # so that some holdings are in both
        seating = read_seating(both, live[:shown], dead, game, exact=True)
        check(seating.spot)


@pytest.mark.parametrize("game", GAMES[:2])
@pytest.mark.parametrize("opponent", ["random", "AK**, 23**:0.5"])
def test_each_combo_where_suits_are_alike(game, opponent):
    dead = [id for id in range(52) if id // 4 not in (0, 1, 5, 11, 12)]
    spot = read_seating(["A2**", opponent], "Kc 7c 3c", dead, game, exact=True).spot
    found = by_combo(spot, Runner(2))
    for at in range(0, len(found), 29):
        alone = walk(spot.given(0, int(spot.choices[0].cards[at])), Runner(1))
        assert found[at] == pytest.approx(first_share(alone), abs=1e-12)


@pytest.mark.parametrize(
    ("hands", "board", "game"),
    [
        (["AhKhQsJd", "random"], "", "omaha"),
        (["Ah2hQs3d", "random"], "7h 8h 4c", "omaha-hilo"),
        (["Ah2hQs3dTc", "random"], "7h 8h 4c", "omaha5-hilo"),
        (["AhKhQsJd", "15%"], "Th 9h 2c", "omaha"),
        (["AA**", "15%"], "Qs 7h 2s 3d", "omaha"),
    ],
)
def test_what_is_quick_is_exact_unasked_and_agrees_with_a_sample(hands, board, game):
    exact = ph.equity(hands, board, game=game)
    sampled = ph.equity(hands, board, game=game, samples=10**6, seed=1)
    assert exact.exact
    assert np.abs(np.subtract(exact.shares, sampled.shares)).max() < 4 * sampled.errors[0]
