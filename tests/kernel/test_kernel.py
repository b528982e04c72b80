"""The C kernel against the rules, on every instruction set, and against hostile arguments."""

import ctypes
import inspect
import pickle
import random
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import permutations
from math import comb

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._kernel import _native
from pokerhands._kernel.batches import UNREADABLE, read_lines
from pokerhands._kernel.lookups import high_lookup, lookup_of
from pokerhands._rules.game import rules_of
from support import DECK, all_hands, slow, text

PUBLISHED_SEVEN_CARD_COUNTS = [
    *(4324, 37260, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460)
]


@cache
def five_card_strengths_by_the_rules(game):
    """The rules see only ranks and whether the suits match, so they rank one hand of each sort."""
    hands = all_hands(5)
    suited = (hands % 4 == hands[:, :1] % 4).all(axis=1)
    sorts = (hands // 4) @ (2 * 13 ** np.arange(5)) + suited
    _, examples, sort_of = np.unique(sorts, return_index=True, return_inverse=True)
    ranked = [ph.rank(text(hands[row]), game=game).strength for row in examples]
    return np.array(ranked)[sort_of]


@pytest.mark.everyday(1)
@pytest.mark.parametrize("game", ["high", slow(ph.Game(wheel=False))], ids=str)
def test_all_five_card_hands_equal_the_rules(each_path, game):
    hands = all_hands(5)
    assert len(hands) == 2_598_960
    found = ph.strengths(hands[:, [3, 0, 4, 2, 1]], game=game)
    assert (found == five_card_strengths_by_the_rules(game)).all()
    assert np.unique(found).tolist() == list(range(1, 7463))


@pytest.mark.heavy
def test_all_seven_card_hands_give_the_published_counts(each_path):
    counts = np.zeros(7463, np.int64)
    for sixth, seventh in all_hands(2).tolist():
        found = ph.strengths(all_hands(5)[: comb(sixth, 5)], [seventh, sixth])
        counts += np.bincount(found, minlength=7463)
    assert counts.sum() == 133_784_560
    assert np.count_nonzero(counts) == 4824
    by_place = np.bincount(ph.places(np.arange(7463)), counts)
    assert by_place[1:].tolist() == PUBLISHED_SEVEN_CARD_COUNTS


@pytest.mark.heavy
@pytest.mark.parametrize("size", [5, 6, 7])
def test_kernel_equals_phevaluator(each_path, size):
    phevaluator = pytest.importorskip("phevaluator")
    two_suits = [card for card in DECK if card.suit in "cs"]
    rows = np.concatenate([ph.deal(20_000, size, seed=1, dead=dead) for dead in ("", two_suits)])
    expected = [7463 - phevaluator.evaluate_cards(*row) for row in rows.tolist()]
    assert ph.strengths(rows).tolist() == expected
    assert [ph.strength([DECK[id] for id in row]) for row in rows.tolist()] == expected
    assert [ph.strength(text(row)) for row in rows[::10]] == expected[::10]


@pytest.mark.parametrize("cards", ["2c 2d 5h 9s Jc Jd Ah", "2c 4c 7c 9c Jc Kc", "2c 3d 4h 5s Ac"])
def test_every_order_of_cards_sorts_alike(each_path, cards):
    rows = np.array(list(permutations(card.id for card in ph.parse(cards))))
    assert set(ph.strengths(rows).tolist()) == {ph.rank(cards).strength}


@pytest.mark.everyday(3)
@pytest.mark.parametrize("size", [5, 6, 7])
def test_exactly_the_bad_rows_score_zero(each_path, size):
    generator = np.random.default_rng(1)
    rows = generator.integers(0, 52, (50_000, size), np.uint8)
    spoilt = generator.random(rows.shape) < 0.03
    rows[spoilt] = generator.integers(52, 256, spoilt.sum())
    good = [len(set(row)) == size and max(row) < 52 for row in rows.tolist()]
    assert (ph.strengths(rows, invalid="zero") > 0).tolist() == good


def test_every_length_and_split_of_a_batch(each_path):
    rows = ph.deal(600, 7, seed=2)
    expected = [ph.strength(text(row)) for row in rows]
    for count in [*range(70), *range(250, 280), *range(510, 530)]:
        held = [0, 1, 2, 3, 5, 6, 7][count % 7]  # four and three could be Omaha, and are refused
        parts = rows[:count, :held].copy(), rows[:count, held:].copy()
        assert ph.strengths(*parts).tolist() == expected[:count]


def test_a_seed_deals_the_same_cards_everywhere(each_path):
    rows = ph.deal(70_000, players=2, dead="As 7d", seed=1)
    assert text(rows[0]) == "Js Jd 7c 3d Ah Ks 6s 3c 4c Tc"
    assert int((rows.astype(np.int64).ravel() * np.arange(rows.size)).sum()) == 6151756377193


def test_what_the_kernel_reads_python_reads_alike():
    """Lines of clean cards, of which a third have one character changed."""
    generator, lines = random.Random(1), []
    suits = [*"cdhsCDHS♠♡♢♣♤♥♦♧", "♥\ufe0f", "♠\ufe0e"]
    cards = [r + s for r in [*"23456789TJQKAtjqka", "10"] for s in suits] + ["joker"] * 16
    gaps = ["", "", " ", " ", ", ", *"\t\r;.|()[]{}'\""]
    for _ in range(6000):
        line = "".join(map(generator.choice, [gaps, cards] * generator.randint(1, 8)))
        if generator.random() < 1 / 3:
            at = generator.randrange(len(line))
            line = line[:at] + generator.choice(["", *"01aAsSj :x-/\0é♨\ufe0f"]) + line[at + 1 :]
        lines.append(line)
    ids, counts = read_lines("\n".join(lines), 7, distinct=False)
    read = np.flatnonzero(counts != UNREADABLE)
    assert 3500 < len(read) < 5000
    for row in read:
        assert ids[row, : counts[row]].tolist() == [card.id for card in ph.parse(lines[row])]


def test_every_pair_of_bytes_reads_as_in_python():
    lines = [chr(a) + chr(b) for a in range(128) for b in range(128) if 10 not in (a, b)]
    lines += [f"10{line}" for line in lines]
    ids, counts = read_lines("\n".join(lines), 2)
    assert np.count_nonzero(counts == 1) > 18 * 8
    for row in np.flatnonzero(counts != UNREADABLE):
        assert ids[row, : counts[row]].tolist() == [card.id for card in ph.parse(lines[row])]


def test_strength_takes_every_form_of_cards():
    cards = ph.parse("As Ks Qs Js Ts 2d")
    forms = [cards, list(cards), set(cards), iter(cards), "A♠K♠Q♠J♠10♠", ["AsKs", "Qs Js", "10s"]]
    assert [ph.strength(form) for form in forms] == [7462] * len(forms)
    assert ph.strength(cards=[str(card) for card in cards]) == 7462
    assert pickle.loads(pickle.dumps(ph.strength)) is ph.strength
    assert list(inspect.signature(ph.strength).parameters) == ["cards"]


@pytest.mark.parametrize(
    ("cards", "error", "message"),
    [
        ("As Ks Qs Js", ph.DealError, "got 4"),
        (DECK[:8], ph.DealError, "got 8"),
        (text(range(52)) * 100, ph.DealError, "2c appears twice"),
        ("As Ks Qs Js As", ph.DealError, "As appears twice"),
        ([*DECK[:4], ph.Card("joker")], ph.DealError, "joker"),
        ("As Ks Qs Js T", ph.ParseError, "'T'"),
        ("As Ks Qs Js Ts\0", ph.ParseError, "Ts"),
        ("As Ks Qs Js \ud800", ph.ParseError, "ud800"),
        ([*DECK[:4], None], TypeError, "NoneType"),
        (None, TypeError, "NoneType"),
    ],
    ids=range(10),
)
def test_strength_refuses(cards, error, message):
    with pytest.raises(error, match=message):
        ph.strength(cards)


@pytest.mark.everyday(1)
def test_no_arguments_can_crash_the_kernel(each_path):
    """Each call is a valid one with a few arguments swapped for wrong ones."""
    tables = lookup_of(rules_of("high").high)
    omaha, places = high_lookup(rules_of("omaha")), b"\xff" * _native.STRENGTHS
    full, hands = 2**52 - 1, np.zeros(256, np.int64)
    holdem, indexer = high_lookup(rules_of("holdem")), _native.make_indexer(b"\2\3")[0]
    sets, spot = np.array([3, 5, 48, 2**60], np.uint64), (holdem, None, 2, 5, (0, 0, 0), full)
    boards, cells = ((-1, 0, 1, 2), 0, 50), np.arange(20, dtype=np.uint64)
    fours, fives = np.array([15, 60, 15 << 48], np.uint64), np.array([31 << 8] * 3, np.uint64)
    omaha_spot = omaha, None, 4, 5, (0, 0, 0), full
    flops = np.zeros(2 * 22_100, np.uint16), np.arange(4, dtype=np.uint16), np.zeros(4)
    valid = {
        _native.duel: [omaha_spot, fours, np.ones(3), fours, fives, np.zeros(18)],
        _native.sample_rows: [spot, (), 1, 300, sets, np.zeros(2)],
        _native.sweep_flops: [holdem, full, sets, sets, boards, *flops],
        _native.sweep: [holdem, full, sets, np.ones(4), sets, sets * 64, boards, 6, np.zeros(12)],
        _native.square: [holdem, full - 7, 7, sets, boards, bytearray(64)],
        _native.play_types: [holdem, full, 1, bytes(range(0, 36, 3)), 3, bytearray(72)],
        _native.add_types: [
            np.zeros(90),
            sets,
            np.ones(4),
            cells,
            np.array([2, 4]),
            0,
            np.zeros(14),
        ],
        _native.known_rows: [spot, np.array([3, 12, 7 << 8, 3, 2**60, 0], np.uint64), np.zeros(4)],
        _native.short_way: [spot, ("AsKd", "random"), "2c3c4c5c", "7d"],
        _native.make_indexer: [b"\2\3\1\1"],
        _native.index: [indexer, bytes(range(0, 200, 10)), np.zeros(4)],
        _native.unindex: [indexer, np.array([0, -1, 10**6, 2**62]), bytearray(20), bytearray(4)],
        _native.make_ranking: [b"\xff" * 2 * 6188, b"\xff" * 2 * 8192, 0, full, 0, False],
        _native.score: [tables, bytes(range(200)), 2, b"\xff" * 500, 5, bytearray(200)],
        _native.deal: [full, 1, 0, 5, bytearray(500)],
        _native.read_lines: [b"As Kd\n10\nA:As B:Kd", 7, 100, True, ((b"A", 1), (b"B", 1))],
        _native.read_cells: [b"AsKd10", np.array([0, 4, 6]), 7, bytearray(14), bytearray(2)],
        _native.census: [tables, places, 5, 3, full, hands],
        _native.omaha_census: [omaha, places, (3, 48, 2**20 - 64, 5, (1, 1, 1, 1)), b"\3\4", hands],
        _native.strength: [DECK[:5]],
    }
    wrong = [
        *(None, "text", 1.5, [], tables, omaha, ctypes.pythonapi, b"", b"\xff" * 200, bytearray(7)),
        *(-1, 0, 1, 4, 7, 8, 52, 53, 254, 255, 256, 2**31, full, 2**63, 2**64 - 1, 2**70),
        *(memoryview(bytearray(201))[1:], np.zeros(400, np.uint8)[::2]),
    ]
    wrong += [np.array([-1, 2**62, 3]), np.array([6, 0, 7]), b"\xff\xff", bytes(6), bytes(7)]
    generator, returned = random.Random(1), Counter()

    def spoilt(argument):
        if generator.random() < 0.2:
            return generator.choice(wrong)
        return tuple(map(spoilt, argument)) if isinstance(argument, tuple) else argument

    for function, arguments in valid.items():
        function(*arguments)
        for _ in range(1000):
            with suppress(TypeError, ValueError, OverflowError, BufferError):
                function(*map(spoilt, arguments))
                returned[function] += 1
    assert [function for function in valid if not 20 < returned[function] < 1000] == []
    tried_elsewhere = {"walk", "preflop", "make_choices", "sample"}
    settings = {"paths", "current_path", "use_path", "bind_cards", "bind_ranking"}
    functions = {name for name, value in vars(_native).items() if inspect.isbuiltin(value)}
    assert functions == {function.__name__ for function in valid} | tried_elsewhere | settings


@pytest.mark.everyday(1)
def test_no_spot_can_crash_the_kernel(each_path):
    """Spots that are mostly possible, with holdings and runs of deals that seldom fit them."""
    generator, returned = random.Random(2), Counter()
    games = ["holdem", "holdem", "omaha", "stud", "badugi", ph.Game("holdem", jokers=2, wild="2")]
    tables = [high_lookup(rules_of(game)) for game in games]

    def sets(count, size):
        if generator.random() < 0.3:
            return np.array([generator.getrandbits(64) for _ in range(count)], np.uint64)
        ids = (generator.sample(range(54), size) for _ in range(count))
        return np.array([sum(1 << id for id in cards) for cards in ids], np.uint64)

    def number():
        return generator.choice([0, 0, 0, 1, 256, 1000, 2**40, 2**64 - 1])

    for _ in range(1500):
        players = generator.choice([0, 1, 2, 2, 2, 3, 10, 11])
        held, board = generator.choice(
            [(2, 5)] * 6 + [(4, 0), (6, 3), (5, 0), (7, 0), (0, 5), (4, 5), (9, 9)]
        )
        deck = generator.sample(range(54), generator.choice([54, 52, 30, 12, 0]))
        known = tuple(
            sum(1 << deck.pop() for _ in range(min(len(deck), generator.choice([0, 0, 1, 2, 3]))))
            for _ in range(players + 1)
        )
        low = generator.choice([None] * 6 + tables)
        spot = (generator.choice(tables), low, held, board, known, sum(1 << id for id in deck))
        rows, size = generator.choice([0, 1, 3]), generator.choice([0, 1, 2, 2, 9])
        weights = np.array(
            [generator.choice([1, 1, 1, 1e308, 0, np.nan]) for _ in range(rows)], float
        )
        totals = np.zeros((_native.SUMS, _native.MOST_PLAYERS))
        twins = tuple(generator.randint(-2, 4) for _ in range(4))
        draws = []
        for seat in generator.sample(range(4), generator.randint(0, 3)):
            with suppress(ValueError):
                ends = np.array(generator.choice([[rows]] * 3 + [[1, rows], [rows, 1], [9]]))
                steps = len(ends) * generator.choice([1, 1, 2])
                up_to = np.array(
                    [generator.choice([0, 0.5, 1, np.nan]) for _ in range(steps)], float
                )
                states = np.array([generator.choice([0, 0, 0, 1, -1]) for _ in range(steps)])
                choices = sets(rows, size), weights, weights, ends, up_to, states
                if generator.random() < 0.3:
                    terms = np.array([generator.choice([0, 0, 1, 2]) for _ in range(rows)], int)
                    choices += sets(rows, 30), terms, np.array([0, 0, 2, 1, 7, size])
                count = generator.choice([0, 0, 0, 7, comb(52, min(size, 4))])
                chances = np.resize(np.float32([0, 0.5, 1]), count)
                if generator.random() < 0.5:
                    chances = np.packbits(chances > 0)
                draws.append((seat, _native.make_choices(*choices), chances))
        calls = {
            _native.walk: (sets(rows * players, size), weights, number() % 2**20, 700, totals),
            _native.preflop: (sets(rows * players, size), weights, totals),
            _native.known_rows: (sets(rows * (players + 1), size), np.zeros(rows * players)),
            _native.sample: (
                tuple(draws),
                generator.random() < 0.5,
                number(),
                number(),
                300,
                totals,
                generator.choice([1, 1, 2, 3, 0, 999]),
            ),
        }
        table, some = (spot[0], spot[-1]), (twins, number(), 9)
        known_boards = sets(5, generator.randint(0, 6))
        two_card_calls = {
            _native.sweep: (
                sets(rows, size),
                weights,
                sets(5, size),
                known_boards,
                some,
                0,
                np.zeros(15),
            ),
            _native.square: (known[0], sets(5, size), some, bytearray(100)),
            _native.play_types: (
                generator.randint(0, 4),
                bytes(generator.choices(range(27), k=24)),
                generator.randint(2, 4),
                bytearray(144),
            ),
        }
        for function, arguments in two_card_calls.items():
            with suppress(ValueError):
                function(*table, *arguments)
                returned[function] += 1
        for function, arguments in calls.items():
            with suppress(ValueError):
                function(spot, *arguments)
                returned[function] += 1
    assert len(returned) == 7
    assert min(returned.values()) > 10
