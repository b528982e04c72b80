import pickle
import random
from collections import Counter
from functools import cache
from itertools import combinations, islice
from math import comb

import numpy as np
import pytest

import plain
import pokerhands as ph
from pokerhands._counting.arguments import read_space
from pokerhands._counting.engines.by_rank import count_by_rank
from pokerhands._counting.plan import ANY_HAND
from support import DECK, all_hands, check_working, slow, text, ways

OPTIONS = [{"wheel": wheel, "royal": royal} for wheel in (True, False) for royal in (True, False)]


@cache
def plain_five(ranks, suited, **rules):
    return plain.five([(rank, 0 if suited else i) for i, rank in enumerate(ranks)], **rules)


def plain_category(hand, **rules):
    """`hand` is sorted (rank, suit) pairs."""
    ranks = [rank for rank, _ in hand]
    choices = {(five, False) for five in combinations(ranks, 5)}
    for suit in {suit for _, suit in hand}:
        choices |= {(five, True) for five in combinations([r for r, s in hand if s == suit], 5)}
    return max(plain_five(*choice, **rules) for choice in choices)[-1]


def deck_of(ranks, suits):
    return [(rank, suit) for rank in range(13 - ranks, 13) for suit in range(suits)]


def test_two_pair_as_in_the_textbook():
    count = ph.count(ph.Category.TWO_PAIR)
    (case,) = count.cases
    assert [step.formula for step in case.steps] == ["C(13,2)", "C(4,2)", "C(4,2)", "C(44,1)"]
    assert "C(13,2) × C(4,2) × C(4,2) × C(44,1) = 123,552 of 2,598,960" in str(count)
    assert "198/4165 = 4.7539%, odds 20.04 to 1 against" in str(count)
    assert r"\binom{13}{2} \times \binom{4}{2}" in count._repr_markdown_()
    assert r"= 123{,}552$" in count._repr_latex_()


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("size", [5, 6, slow(7)])
def test_derivations_equal_dealing_every_hand(size, options):
    game = ph.Game(**options)
    table = ph.frequencies(cards=size, game=game)
    assert all(count.cases for count in table.values())
    dealt = strength_counts(size, options["wheel"])
    by_place = np.bincount(ph.places(np.arange(len(dealt)), game=game), dealt)
    assert ways(table) == dict(zip(table, by_place[1:].tolist(), strict=True))


@cache
def strength_counts(size, wheel):
    counts = np.zeros(7463, np.int64)
    for top in all_hands(size - 5).tolist():
        rows = all_hands(5)[: comb(top[0] if top else 52, 5)]
        counts += np.bincount(ph.strengths(rows, top, game=ph.Game(wheel=wheel)), minlength=7463)
    return counts


def test_a_seven_card_full_house_has_three_cases():
    assert [case.ways for case in ph.count("full house", cards=7).cases] == [3294720, 123552, 54912]


@pytest.mark.parametrize("suits", range(1, 9))
def test_five_card_derivations_hold_in_every_deck(suits, some):
    for ranks in some(range(5, 14), 2):
        for options in OPTIONS:
            game = ph.Game(**options)
            table = ph.frequencies(ranks=ranks, suits=suits, game=game)
            assert all(count.cases for count in table.values())
            assert ("five of a kind" in table) == (suits >= 5)
            space = read_space(5, "", "", "", game, ranks, suits)
            assert ways(table) == +count_by_rank(space, ANY_HAND)


@pytest.mark.everyday(4)
@pytest.mark.parametrize(
    ("ranks", "suits", "size"),
    [(5, 1, 5), (13, 1, 9), (9, 2, 5), (8, 2, 10), (7, 2, 11), (5, 3, 10), (5, 3, 8), (5, 5, 5),
     slow(6, 4, 5), slow(7, 3, 6), slow(5, 4, 7), slow(5, 6, 5), slow(6, 3, 13)],
)  # fmt: skip
def test_resized_decks_equal_enumeration(ranks, suits, size):
    options = OPTIONS[(ranks + size) % 4]
    hands = combinations(deck_of(ranks, suits), size)
    expected = Counter(plain_category(hand, lowest=13 - ranks, **options) for hand in hands)
    assert (
        ways(ph.frequencies(cards=size, ranks=ranks, suits=suits, game=ph.Game(**options)))
        == expected
    )


KINDS = {
    "aces": lambda rank, suit: rank == 12,
    "tens": lambda rank, suit: rank == 8,
    "hearts": lambda rank, suit: suit == 2,
    "spades": lambda rank, suit: suit == 3,
    "red cards": lambda rank, suit: suit in (1, 2),
    "face cards": lambda rank, suit: 9 <= rank <= 11,
    "black face cards": lambda rank, suit: 9 <= rank <= 11 and suit in (0, 3),
    "red kings": lambda rank, suit: rank == 11 and suit in (1, 2),
    "queen of spades": lambda rank, suit: (rank, suit) == (10, 3),
    "Jh": lambda rank, suit: (rank, suit) == (9, 2),
}
QUANTITIES = {
    "": lambda held, n: held >= 1,
    "no": lambda held, n: held == 0,
    "{}": lambda held, n: held == n,
    "exactly {}": lambda held, n: held == n,
    "at least {}": lambda held, n: held >= n,
    "at most {}": lambda held, n: held <= n,
    "more than {}": lambda held, n: held > n,
    "{} or fewer": lambda held, n: held <= n,
}


def random_event(generator, forms, depth=2):
    """An event's text, and a function that decides it from a hand and its category."""
    form = generator.choice([*forms, *["not", "and", "or", "and"] * (depth > 0)])
    if form == "kind":
        (kind, fits), (words, enough) = (
            generator.choice([*d.items()]) for d in (KINDS, QUANTITIES)
        )
        n = generator.randrange(4)
        return f"{words.format(n)} {kind}", lambda hand, _: enough(sum(fits(*c) for c in hand), n)
    if form == "category":
        place = generator.randrange(9)
        span, within = generator.choice(
            [("", [place]), (" or better", range(place, 11)), (" or worse", range(place + 1))]
        )
        return plain.ORDER[place] + span, lambda _, category: plain.ORDER.index(category) in within
    (a, first), (b, second) = (random_event(generator, forms, depth - 1) for _ in "ab")
    if form == "not":
        return f"not ({a})", lambda *hand: not first(*hand)
    combine = all if form == "and" else any
    return f"({a}) {form} ({b})", lambda *hand: combine((first(*hand), second(*hand)))


@pytest.mark.everyday(6)
@pytest.mark.parametrize("seed", range(60))
def test_random_events_equal_enumeration(seed):
    generator = random.Random(seed)
    forms, sizes = [
        (["kind"], range(1, 16)),
        (["category"], range(5, 14)),
        (["kind", "category"], range(5, 8)),
    ][seed % 3]
    size, ranks, options = (
        generator.choice(sizes),
        generator.randint(5, 9),
        generator.choice(OPTIONS),
    )
    deck = deck_of(ranks, 4)
    deck.sort(key=lambda card: generator.random() - (card[1] >= 2) * (seed % 2) * 0.8)
    to_draw = generator.randint(0, min(size, 5))
    given, live = deck[: size - to_draw], deck[size - to_draw :][:13]
    arguments = {
        "cards": size,
        "given": text(4 * rank + suit for rank, suit in given),
        "dead": text(4 * rank + suit for rank, suit in set(deck) - {*given, *live}),
        "ranks": ranks,
        "game": ph.Game(**options),
    }
    hands = [sorted([*given, *drawn]) for drawn in combinations(live, to_draw)]
    categories = [
        "category" in forms and plain_category(h, lowest=13 - ranks, **options) for h in hands
    ]
    if "category" in forms:
        assert ways(ph.frequencies(**arguments)) == Counter(categories)
    for _ in range(6):
        event, decides = random_event(generator, forms)
        expected = [hand for hand, c in zip(hands, categories, strict=True) if decides(hand, c)]
        count = ph.count(event, **arguments)
        assert (count.ways, count.total) == (len(expected), len(hands)), event
        check_working(count)
        assert count.cases or not expected or "category" in forms
        listed = [plain.pairs(card.id for card in reversed(hand)) for hand in count.outcomes()]
        assert sorted(listed) == sorted(expected), event


@pytest.mark.parametrize("seed", range(10))
def test_the_kernel_and_the_classes_agree_on_the_real_deck(seed):
    generator = random.Random(seed)
    cards = generator.sample(DECK, 12)
    given, dead, size = cards[: seed % 5], cards[5 : 6 + seed % 7], 5 + seed % 3
    space = read_space(size, given, "", dead, "high", None, None)
    assert ways(ph.frequencies(cards=size, given=given, dead=dead)) == +count_by_rank(
        space, ANY_HAND
    )


def test_thirteen_cards_against_independent_formulas():
    table = ways(ph.frequencies(cards=13))
    assert table["royal flush"] == 4 * comb(47, 8) - 6 * comb(42, 3)
    assert table["high card"] == table["one pair"] == 0  # any twelve ranks hold a straight
    with_quads = sum(
        (-1) ** (k + 1) * comb(13, k) * comb(52 - 4 * k, 13 - 4 * k) for k in (1, 2, 3)
    )
    better = table["royal flush"] + table["straight flush"]
    assert with_quads - better < table["four of a kind"] < with_quads


@pytest.mark.parametrize(
    ("event", "same"),
    [
        ("ace", "at least one ace"),
        ("A Heart", "1 or more hearts"),
        ("two", "at least 1 deuce"),
        ("two aces", "exactly 2 aces"),
        ("two twos", "2 2"),
        ("two of hearts", "2♥"),
        ("three of spades", "a 3s"),
        ("10", "tens"),
        ("no pairs", "high card"),
        ("no flush", "not a flush"),
        ("a full-house", "FULL_HOUSE"),
        ("at least a pair", "not high card"),
        ("not flush or better", "straight or worse"),
        ("no face cards", "not (jack or queen or king)"),
        ("ace or king and queen", "ace or (king and queen)"),
        ("red king", "Kh or Kd"),
        ("fewer than 2 club cards", "at most one club"),
    ],
)
def test_the_event_language(event, same):
    assert 0 < ph.count(event).ways == ph.count(same).ways < comb(52, 5)


@pytest.mark.parametrize(
    "event",
    [
        "five aces",
        "five of a kind",
        "(flush) and (straight)",
        "ace and no aces",
        "red spade",
        "joker",
    ],
)
def test_an_impossible_event_counts_zero(event):
    count = ph.count(event)
    assert (count.ways, list(count.outcomes())) == (0, [])
    assert "never" in str(count)


def test_at_least_one_goes_by_the_complement():
    ((step,),) = (case.steps for case in ph.count("at least one ace").cases)
    assert step.formula == "C(52,5) - C(48,5)"
    assert "no aces" in step.label


def test_kinds_in_hands_of_any_size():
    assert ph.count("exactly 13 red cards", cards=26).ways == comb(26, 13) ** 2
    assert ph.count("2 aces", cards=50, suits=8).ways == comb(8, 2) * comb(96, 48)
    every_rank = " and ".join([*map(str, range(2, 11)), "jack", "queen", "king", "ace"])
    expected = sum((-1) ** k * comb(13, k) * comb(52 - 4 * k, 30) for k in range(14))
    assert ph.count(every_rank, cards=30).ways == expected


def test_a_mixed_event_in_five_suits():
    hands = combinations(deck_of(5, 5), 5)
    wanted = {"flush", "full house", "four of a kind", "five of a kind", "royal flush"}
    expected = sum(h[-1][0] == 12 and plain_category(h, lowest=8) in wanted for h in hands)
    assert ph.count("flush or better and an ace", ranks=5, suits=5).ways == expected


def test_outcomes_are_lazy_and_find_rare_hands():
    assert len(list(islice(ph.count("no aces", cards=20).outcomes(), 3))) == 3
    hands = list(ph.count("royal flush", cards=7).outcomes())
    assert len(set(hands)) == 4324
    assert set(ph.strengths(hands).tolist()) == {7462}


@pytest.mark.parametrize(
    ("event", "options", "error", "message"),
    [
        ("two harts", {}, ph.ParseError, "column 5: unknown word 'harts'; did you mean 'hearts'"),
        ("-1 aces", {}, ph.ParseError, "'-1 aces'"),
        ("", {}, ph.ParseError, "event is empty"),
        ("ace and", {}, ph.ParseError, "expected more after 'ace and'"),
        ("(ace", {}, ph.ParseError, "expected more"),
        ("ace)", {}, ph.ParseError, "column 4"),
        ("ace flush", {}, ph.ParseError, "column 5: cannot read 'flush' after 'ace'"),
        ("ace or better", {}, ph.ParseError, "cannot read"),
        ("ace or " * 200 + "ace", {}, ph.LimitError, "1,000 characters"),
        ("(" * 50 + "ace" + ")" * 50, {}, ph.LimitError, "inside one another"),
        ("not " * 200 + "ace", {}, ph.LimitError, "inside one another"),
        ("flush", {"cards": 4}, ph.DealError, "at least 5"),
        ("flush", {"cards": 14}, ph.LimitError, "13 cards"),
        ("flush and ace", {"cards": 8}, ph.LimitError, "7 cards"),
        ("ace", {"cards": 53}, ph.DealError, "deck of 52"),
        ("ace", {"cards": 52, "dead": "2c"}, ph.DealError, "deck of 51"),
        (
            "ace",
            {"given": "As", "dead": "As"},
            ph.DealError,
            "As appears twice: in given and in dead",
        ),
        ("ace", {"given": DECK[:6]}, ph.DealError, "6 cards are given"),
        ("ace", {"given": "2c", "ranks": 9}, ph.DealError, "given: 2c"),
        ("ace", {"dead": "As", "suits": 3}, ph.DealError, "dead: the card As needs"),
        ("heart", {"suits": 5}, ph.DealError, "four suits"),
        ("red ace", {"suits": 2}, ph.DealError, "four suits"),
        ("ace", {"ranks": 4}, ph.PokerError, "ranks"),
        ("ace", {"suits": 9}, ph.LimitError, "suits"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_refusals(event, options, error, message):
    with pytest.raises(error, match=message):
        ph.count(event, **options)


@pytest.mark.heavy
def test_too_much_work_is_refused():
    ranks = [*map(str, range(2, 11)), "jack", "queen", "king", "ace"]
    suits = ["clubs", "diamonds", "hearts", "spades"] * 4
    event = " and ".join(
        f"(2 {rank} or {3 + i // 4} {suits[i]} or 1 {ranks[i - 5]})" for i, rank in enumerate(ranks)
    )
    with pytest.raises(ph.LimitError, match="too much work"):
        ph.count(event, cards=26)


def test_other_suits_have_no_cards_to_list():
    with pytest.raises(ph.DealError, match="four suits"):
        ph.count("ace", suits=3).outcomes()


def test_results_pickle():
    table = ph.frequencies(game="holdem", given="Ah Kh", board="7h 2h 9c")
    copy = pickle.loads(pickle.dumps(table))
    assert (copy, str(copy)) == (table, str(table))
    assert list(copy["flush"].outcomes()) == list(table["flush"].outcomes())


@pytest.mark.parametrize(
    ("event", "options", "words"),
    [
        ("flush", {}, "the 10 sets that make a straight flush"),
        ("straight", {}, "from the five (ace low) to the ace"),
        ("straight", {"ranks": 6}, "from the queen (ace low) to the ace"),
        ("straight", {"game": ph.Game(wheel=False)}, "from the six to the ace"),
        ("straight flush", {"cards": 7}, "46 cards left once the card that would make a higher"),
        (
            "high card",
            {"cards": 7},
            "two of the 8 other ranks, or one of the 9 lower ones with two of the 7",
        ),
        ("straight", {"cards": 7}, "choose two of the five ranks for the pairs"),
    ],
)
def test_labels_explain_their_numbers(event, options, words):
    cases = ph.count(event, **options).cases
    assert any(words in step.label for case in cases for step in case.steps)


@pytest.mark.parametrize(
    ("event", "options", "formula", "words"),
    [
        ("ace and king", {}, "C(52,5) - 2 * C(48,5) + C(44,5)", "add back those in both groups"),
        ("ace and heart", {}, "C(52,5) - C(48,5) - C(39,5) + C(36,5)", "those with no hearts"),
        ("at least 2 aces and a king", {"given": "As"}, "C(51,4) - C(48,4) - C(47,4) + C(44,4)", "no more aces"),
        ("club and diamond and heart and spade", {"cards": 13}, "C(52,13) - C(4,1) * C(39,13) + C(4,2) * C(26,13) - C(4,3)", "any three"),
        ("ace or heart", {}, "C(52,5) - C(36,5)", "have no aces and no hearts"),
        ("at least 4 hearts", {"cards": 13}, "C(52,13) - (C(39,13) + ", "or 2 hearts, or 3 hearts"),
    ],
)  # fmt: skip
def test_several_kinds_are_worked_as_in_a_textbook(event, options, formula, words):
    count = ph.count(event, **options)
    check_working(count)
    ((step,),) = (case.steps for case in count.cases)
    assert step.formula.startswith(formula)
    assert words in step.label


@pytest.mark.parametrize("seed", range(20))
def test_one_of_each_kind_equals_dealing_every_hand(seed):
    generator = random.Random(seed)
    deck = DECK[-20:]
    kinds = {
        "ace": {card for card in deck if card.rank == "A"},
        "ten": {card for card in deck if card.rank == "T"},
        "heart": {card for card in deck if card.suit == "h"},
        "black card": {card for card in deck if card.suit in "cs"},
        "face card": {card for card in deck if card.rank in "JQK"},
        "Qd": {ph.Card("Qd")},
    }
    wanted = generator.sample(list(kinds), generator.randint(2, 4))
    given, *dead = generator.sample(deck, 4)
    hands = combinations(set(deck) - {given, *dead}, 4)
    count = ph.count(" and ".join(wanted), ranks=5, given=[given], dead=dead)
    check_working(count)
    assert count.ways == sum(all(kinds[k] & {given, *hand} for k in wanted) for hand in hands)


def test_cards_run_together_get_a_hint():
    with pytest.raises(ph.ParseError, match="'AsKs'; put 'and' or 'or' between cards"):
        ph.count("AsKs")


def test_a_long_complement_says_what_its_terms_are():
    (case,) = ph.count("at least 8 red cards", cards=26).cases
    assert case.steps[0].label.endswith("for 8 cases that end with 7 red cards")


def test_the_table_takes_other_spellings():
    table = ph.frequencies()
    assert table["trips"] is table[ph.Category.THREE_OF_A_KIND]
    assert not any(key in table for key in ("flsh", "five of a kind", None, 3))


def test_simulate():
    count = ph.count("flush", game="holdem", given="Ah Kh", board="7h 2h 9c")
    run = count.simulate(100_000)
    assert count.simulate(run.samples, seed=run.seed) == run
    observed = count.simulate(100_000, seed=1).observed
    assert abs(observed - 100_000 * 378 / 1081) < 4 * (100_000 * 0.35 * 0.65) ** 0.5
    table = ph.frequencies().simulate(10_000, seed=1)
    assert sum(each.observed for each in table.values()) == 10_000
    assert table["two pair"] == ph.count("two pair").simulate(10_000, seed=1)
