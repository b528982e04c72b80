"""Three-card poker, the ace-low lowballs, named wild cards and the bug, against a plain ranker."""

import pickle
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np
import pytest

import pokerhands as ph
from plain import five
from support import all_hands, check_working, output, refusal, text

BUG = ph.Game(jokers=1, bug=True)
COMPLETED = ("straight", "flush", "straight flush", "royal flush")


def grouped(ranks):
    """The sizes of the groups of equal ranks, and their ranks, the largest and highest first."""
    return tuple(
        zip(*sorted(((n, r) for r, n in Counter(ranks).items()), reverse=True), strict=True)
    )


def three_card(ranks, suited):
    sizes, ranks = grouped(ranks)
    ranks = (1, 0, -1) if ranks == (12, 1, 0) else ranks
    straight = len(ranks) == 3 and ranks[0] - ranks[2] == 2
    return straight and suited, sizes[0] == 3, straight, suited, sizes[0], ranks


def ace_five(ranks, _):
    sizes, ranks = grouped((rank + 1) % 13 for rank in ranks)
    return [-size for size in sizes], [-rank for rank in ranks]


def ace_six(ranks, suited):
    cards = [((rank + 1) % 13, 0 if suited else at) for at, rank in enumerate(ranks)]
    place, ranks, _ = five(cards, wheel=False, royal=False)
    return -place, [-rank for rank in ranks]


@cache
def natural(ranks, suited):
    return five([(rank, 0 if suited else at) for at, rank in enumerate(ranks)])


def wild(ranks, suited, is_bug=False):
    """Tries every rank for each wild card. It can be of the others' suit if none has that rank."""
    found = []
    for more in combinations_with_replacement(range(13), 5 - len(ranks)):
        every = tuple(sorted((*ranks, *more)))
        if every.count(every[2]) <= 5:
            value = natural(every, suited and len({*every}) == 5)
            if not is_bug or value[2] in COMPLETED or {*more} <= {12}:
                found.append(value)
    return max(found)


def bug(ranks, suited):
    return wild(ranks, suited, is_bug=True)


@cache
def every_hand_in_order(game, plain):
    """All the hands, and each one's position by the plain ranker."""
    size = 3 if game.name == "three-card" else 5
    parts = [all_hands(size - n) for n in range(game.jokers + 1)]
    hands = np.vstack(
        [np.pad(p, [(0, 0), (0, size - p.shape[1])], constant_values=52) for p in parts]
    )
    named = (game.wild or "").split()
    is_wild = np.array([ph.Card(id).rank in named or str(ph.Card(id)) in named for id in range(52)])
    is_natural = ~np.append(is_wild, True)[hands]
    suits = np.bitwise_or.reduce(is_natural << hands % 4, axis=1)
    ranks = np.sort(np.where(is_natural, hands // 4, 13), axis=1).astype(np.int64)
    keys = 2 * ranks @ 14 ** np.arange(size) + (np.bitwise_count(suits) <= 1)
    keys, firsts, sorts = np.unique(keys, return_index=True, return_inverse=True)
    values = [
        plain(tuple(rank for rank in row if rank < 13), bool(key % 2))
        for row, key in zip(ranks[firsts].tolist(), keys.tolist(), strict=True)
    ]
    positions = {repr(value): at for at, value in enumerate(sorted(values))}
    return hands, np.array([positions[repr(value)] for value in values])[sorts]


@pytest.mark.everyday(3)
@pytest.mark.parametrize(
    ("game", "plain"),
    [
        (ph.Game("three-card"), three_card),
        (ph.Game("ace-five"), ace_five),
        (ph.Game("ace-six"), ace_six),
        (ph.Game(wild="3 9"), wild),
        (ph.Game(wild="Js Jh"), wild),
        (BUG, bug),
        (ph.Game(jokers=2, bug=True), bug),
    ],
    ids=lambda each: getattr(each, "__name__", None) or repr(each),
)
def test_every_hand_is_in_the_order_of_the_plain_ranker(game, plain, each_path):
    hands, positions = every_hand_in_order(game, plain)
    found = ph.strengths(hands, game=game)
    pairs = np.unique(positions * 8192 + found)
    assert (np.diff(pairs // 8192) > 0).all()
    assert (np.diff(pairs % 8192) > 0).all()


@pytest.mark.parametrize("jokers", [1, 2])
def test_the_bug_may_be_left_out_of_the_best_five(jokers, each_path):
    game, live = ph.Game(jokers=jokers, bug=True), ph.parse("Ah Ks Kh Kd Qh Qc 9h 9c 9d Jh 4h")
    rows = [(*ids, *[52] * jokers) for ids in combinations([c.id for c in live], 7 - jokers)]
    fives = np.array(rows)[:, list(combinations(range(7), 5))].reshape(-1, 5)
    expected = ph.strengths(fives, game=game).reshape(len(rows), -1).max(axis=1)
    assert (ph.strengths(rows, game=game) == expected).all()
    dead = [id for id in range(52) if ph.Card(id) not in live]
    space = {"cards": 7, "given": "joker " * jokers, "dead": dead, "game": game}
    for event, weakest in [("full house", "2c 2d 2h 3c 3d"), ("kings full", "Kc Kd Kh 2c 2d")]:
        assert ph.count(f"{event} or better", **space).ways == sum(expected >= ph.strength(weakest))


def test_named_wild_cards_tell_suits_apart():
    game = ph.Game("holdem", wild="Js Jh")
    found = ph.combo_equities(["T9s", "22"], game=game, exact=True, dead=range(4, 28))
    for combo in ("Ts9s", "Td9d"):
        alone = [
            ph.equity([combo, pair], game=game, dead=range(4, 28)).shares[0]
            for pair in ph.Range("22")
        ]
        assert found[combo] == pytest.approx(np.mean(alone))
    pays = {"flush or better": 5, "three of a kind": 1}
    hands, game = all_hands(5), ph.Game("draw", wild="Js Jh")
    mean = ph.best_holds(hands, pays, game=game).value.mean()
    assert ph.payback(pays, game=game).value == pytest.approx(mean)


@pytest.mark.parametrize(
    ("written", "tidy"),
    [
        ("nines and threes", "3 9"),
        ("one-eyed jacks, deuces", "2 Js Jh"),
        ("JhJs", "Js Jh"),
        ("2♠ Kh 9 9d", "9 Kh 2♠"),
        ("Ac Ad Ah As", "A"),
    ],
)
def test_wild_is_tidied_and_reads_back(written, tidy):
    game = ph.Game(wild=written)
    assert (game.wild, ph.Game(wild=tidy), pickle.loads(pickle.dumps(game))) == (tidy, game, game)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"wild": "2s"}, "write 2 for the whole rank, or 2♠ for the one card"),
        ({"wild": "3s and 9s"}, "two meanings"),
        ({"wild": "39"}, "not '39'"),
        ({"wild": ""}, "must be ranks or cards"),
        ({"wild": "joker"}, "`jokers`"),
        ({"bug": True}, "needs `jokers`"),
        ({"bug": True, "jokers": 1, "wild": "2"}, "does not go with `wild`"),
        ({"name": "three-card", "royal": False}, "royal does not apply"),
    ],
)
def test_refused_options(options, message):
    with pytest.raises(ph.PokerError, match=message):
        ph.Game(**options)


@pytest.mark.parametrize(("wheel", "dead"), list(product([True, False], ["", "Ah 2h 3c"])))
def test_three_card_counts_have_working_and_equal_every_hand(wheel, dead):
    game, hands = ph.Game("three-card", wheel=wheel), all_hands(3)
    hands = hands[~np.isin(hands, [card.id for card in ph.parse(dead)]).any(axis=1)]
    strengths = ph.strengths(hands, game=game)
    table = ph.frequencies(game=game, dead=dead)
    assert [c.ways for c in table.values()] == np.bincount(ph.places(strengths, game=game))[
        1:
    ].tolist()
    qualifies = ph.count("queen high or better", game=game, dead=dead)
    assert qualifies.ways == sum(strengths >= ph.rank("Qs 3h 2d", game=game).strength)
    for count in (*table.values(), qualifies):
        assert count.cases
        check_working(count)


def test_an_exercise_may_name_three_card_poker():
    (answer,) = ph.solve("In three-card poker, what is the probability of a straight?")
    assert (answer.value, "three-card poker" in answer.reading) == (Fraction(720, 22_100), True)
    with pytest.raises(ph.PokerError):
        ph.solve("Three cards are drawn from a deck. What is the probability of a straight?")


def test_stud_is_ranked_early_but_settled_only_at_the_end():
    hands = [text(range(0, 24, 4)), text(range(1, 25, 4))]
    assert ph.showdown([hand[:14] for hand in hands], game="razz").winners == (0, 1)
    with pytest.raises(ph.DealError, match="equally many"):
        ph.showdown([hands[0], hands[1][:14]], game="stud")
    with pytest.raises(ph.DealError, match="holds 7 cards"):
        ph.settle(hands, bets=[5, 5], game="stud")


def test_the_command_takes_the_new_options():
    assert "two pair" in output("rank", "Ks Kh Ad 7c joker", "--jokers", "1", "--bug")
    assert "three cards are equal" in output("showdown", "As Kd 4c", "Ah Kc 4d", "--game", "3-card")
    assert "no place" in refusal("count", "royal flush", "--game", "three-card")
