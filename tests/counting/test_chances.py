"""The working for a probability, and the counts behind it in unusual decks and deals."""

import random
import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, factorial

import pytest

import pokerhands as ph
from building import dealing, either, every, first_comes_at, has, in_order, kind, some_set
from pokerhands._cards import ids_of
from pokerhands._counting.plan import solve
from pokerhands._counting.report.chance import chance_working, ways_working
from pokerhands._counting.report.layout import as_latex, as_text
from pokerhands._counting.report.setting import setting
from pokerhands._counting.textbook.sets import noun_of
from pokerhands._events.events import Grade, Makes, among, happens, opposite

ONE, TWO = dealing(1), dealing(2)
PAIR, DECK = dealing(2, ordered=True), dealing(52, ordered=True)
FIVE_BACK, TEN_BACK = dealing(5, put_back=True), dealing(10, put_back=True)
BRIDGE = dealing(13, players=4)
BRIDGE = replace(BRIDGE, titles=tuple(zip(["North", "East", "South", "West"], BRIDGE.seats, strict=True)))  # fmt: skip
NORTH, _, SOUTH, _ = BRIDGE.seats


def worked(space, event, in_turn=True):
    return as_text(chance_working(solve(space, event, "", {}), in_turn), width=10_000)


def chance(space, event):
    return Fraction(solve(space, event, "", {}).ways, space.total.value)


def value_of(text):
    python = text.replace("×", "*").replace("^", "**")
    python = re.sub(r"C\((\d+),(\d+)\)", lambda found: str(comb(*map(int, found.groups()))), python)
    return eval(re.sub(r"\d+", r"F(\g<0>)", python.replace(",", "")), {"F": Fraction})


@pytest.mark.parametrize(
    ("space", "event", "words", "last_line"),
    [
        (ONE, has(ONE, "K"), "4 are kings (Ks Kh Kd Kc)", "4/52 = 1/13"),
        (ONE, has(ONE, "K h"), "both (Kh)", "4/52 + 13/52 - 1/52 = 16/52 = 4/13"),
        (ONE, either(has(ONE, "K"), has(ONE, "Q")), "add their", "4/52 + 4/52 = 8/52 = 2/13"),
        (ONE, has(ONE, "JQK", 0, 0), "12 are face cards", "1 - 12/52 = 40/52 = 10/13"),
        (ONE, has(ONE, "K", 2), "No card", "0"),
        (TWO, has(TWO, "K", 2), "the second card is a king", "4/52 × 3/51 = 1/221"),
        (TWO, has(TWO, "A"), "is not an ace", "1 - 48/52 × 47/51 = 33/221"),
        (TWO, some_set(TWO, TWO.named_suits, 2), "any card (say a spade)", "52/52 × 12/51 = 4/17"),
        (PAIR, in_order(PAIR, "h", "K"), "the king of hearts, then", "1/52 × 3/51 + 12/52 × 4/51 = 1/52"),
        (PAIR, in_order(PAIR, None, "K"), "Only the second card", "4/52 = 1/13"),
        (DECK, first_comes_at(DECK, "A", 20), "19th cards are not aces", "48/52 × 47/51 × … × 30/34 × 4/33 = 992/54145"),
        (FIVE_BACK, first_comes_at(FIVE_BACK, "A", 5), "put back", "(48/52)^4 × 4/52 = 20736/371293"),
        (FIVE_BACK, has(FIVE_BACK, "h", 2, 2), "binomial", "C(5,2) × (1/4)^2 × (3/4)^3 = 135/512"),
        (TEN_BACK, first_comes_at(TEN_BACK, "h", 10, 3), "binomial", "C(9,2) × (1/4)^2 × (3/4)^7 × 1/4 = 19683/262144"),
        (BRIDGE, has(BRIDGE, "A", 2, 2, NORTH), "C(4,2) × C(48,11) =", "135,571,202,208/635,013,559,600 = 4446/20825"),
        (BRIDGE, has(BRIDGE, "A", 4, 4, [*NORTH, *SOUTH]), "cards of North and South", "27,385,657,281,648/495,918,532,948,104 = 46/833"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)  # fmt: skip
def test_the_working_is_a_textbooks(space, event, words, last_line):
    text = worked(space, event)
    assert words in text
    assert text.endswith(f"\nProbability: {last_line}")


def test_cards_drawn_together_are_counted_by_combinations():
    assert "C(4,2) = 6 of 1,326" in worked(TWO, has(TWO, "K", 2), in_turn=False)


def test_a_thousand_draws_have_a_short_working():
    space = dealing(1000, put_back=True)
    event = has(space, "h", 240, 260)
    ways = sum(comb(1000, hearts) * 3 ** (1000 - hearts) for hearts in range(240, 261))
    assert chance(space, event) == Fraction(ways, 4**1000)
    text = worked(space, event)
    assert len(text) < 1000
    assert text.endswith(f"+ … + C(1000,260) × (1/4)^260 × (3/4)^740 ≈ {ways / 4**1000:.4f}")


def test_four_bridge_hands():
    each_an_ace = every(*(has(BRIDGE, "A", at=seat) for seat in BRIDGE.seats))
    assert chance(BRIDGE, each_an_ace) == Fraction(13**4, comb(52, 4))
    suits = [some_set(BRIDGE, BRIDGE.named_suits, 13, at=seat) for seat in BRIDGE.seats]
    assert solve(BRIDGE, every(*suits), "", {}).ways == factorial(4)
    voids = [some_set(BRIDGE, BRIDGE.named_suits, 0, 0, seat) for seat in BRIDGE.seats]
    assert round(float(chance(BRIDGE, either(*voids))), 5) == 0.18377
    assert "counted exactly" in worked(BRIDGE, either(*voids))


def test_a_whole_deck_in_order():
    aces_meet = either(*(has(DECK, "A", 2, at=[at, at + 1]) for at in range(51)))
    assert chance(DECK, aces_meet) == 1 - Fraction(comb(49, 4), comb(52, 4))
    ace_first = [every(has(DECK, "A K", 0, 0, range(at)), has(DECK, "A", at=[at])) for at in range(45)]  # fmt: skip
    assert worked(DECK, either(*ace_first)).endswith(" = 1/2")


def test_what_cannot_be_counted_is_refused():
    matches = [has(DECK, DECK.all_ranks[at % 13], at=[at]) for at in range(52)]
    with pytest.raises(ph.LimitError, match="too much work"):
        solve(DECK, either(*matches), "", {})
    with pytest.raises(ph.LimitError, match="several copies"):
        solve(dealing(5, copies=2), Makes(frozenset({ph.Category.FLUSH})), "", {})


def test_four_of_a_kind_from_several_decks_with_a_card_removed():
    space = dealing(5, copies=3, without="As")
    solution = solve(space, Makes(frozenset({ph.Category.FOUR_OF_A_KIND})), "", {})
    assert solution.ways == 12 * comb(12, 4) * (153 - 12) + comb(9, 4) * (153 - 9)
    assert solution.working


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"without": "K"}, "a deck of 52, with no kings: C(48,2)"),
        ({"without": "Kdh"}, "a deck of 52, without Kh Kd: C(50,2)"),
        ({"only": "JQK"}, "with only the face cards"),
        ({"copies": 2, "without": "h"}, "a deck of 104 (2 copies of each card), with no hearts"),
    ],
)
def test_the_setting_names_the_deck(options, words):
    assert words in as_text([setting(dealing(2, **options))])


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Kdh", "red kings"),
        ("JQKs", "face cards of spades"),
        ("TJQKA", "cards from ten to ace"),
        ("K h", "kings or hearts"),
        ("cds", "cards that are not hearts"),
        ("23456789TJQAh", "hearts that are not kings"),
    ],
)
def test_sets_of_cards_are_named(cards, name):
    assert noun_of(ONE, kind(ONE, cards), ONE.deck).many == name


def random_space(generator):
    size = generator.randint(1, 4)
    manner = generator.choice([{}, {"ordered": True}, {"put_back": True}, {"players": 3}])
    if "players" in manner:
        size = min(size, 2)
    deck = generator.choice([{}, {"copies": 2}, {"game": ph.Game(jokers=2)}])
    space = dealing(size, **deck, **manner)
    cards = ids_of(kind(space, generator.choice(["QKA", "KAhs", "JQKAdh"])) | space.jokers)
    live = generator.sample(cards, min(len(cards), generator.randint(6, 7)))
    if len(live) < len(space.positions):
        return random_space(generator)
    given = 1 << live.pop() if not manner and generator.random() < 0.3 else 0
    return replace(space, given=given, live=sum(1 << card for card in live))


def random_event(generator, space, depth=2):
    if depth and generator.random() < 0.7:
        parts = [random_event(generator, space, depth - 1) for _ in range(generator.randint(2, 3))]
        return generator.choice([every(*parts), either(*parts), among(parts, 1, 1)])
    groups = [[at] for at in space.positions] if space.ordered else space.seats
    at = [at for group in generator.sample(groups, generator.randint(1, len(groups))) for at in group]  # fmt: skip
    least = generator.randint(0, min(len(at), 2))
    most = generator.choice([least, len(at)])
    if generator.random() < 0.3:
        sets = generator.choice([space.named_suits, space.all_ranks[:4]])
        return some_set(space, sets, least, most, at)
    event = has(space, generator.choice(["A", "K", "h", "dh", "JQK", "As", "K h"]), least, most, at)
    return opposite(event) if generator.random() < 0.2 else event


def outcomes(space):
    """Each as a set of cards in their positions."""
    cards, size = [1 << card for card in ids_of(space.live)], len(space.positions)
    if not space.has_positions:
        return [sum(hand) | space.given for hand in combinations(cards, space.to_draw)]
    deals = product(cards, repeat=size) if space.replace else permutations(cards, size)
    if not space.ordered:
        deals = (deal for deal in deals if all(deal[s[0]] <= deal[s[-1]] for s in space.seats))
    return [sum(card << space.row * at for at, card in enumerate(deal)) for deal in deals]


@pytest.mark.everyday(12)
@pytest.mark.parametrize("seed", range(100))
def test_counts_equal_enumeration_and_each_working_adds_up(seed):
    generator = random.Random(seed)
    for _ in range(5):
        space = random_space(generator)
        deals = outcomes(space)
        assert len(deals) == space.total.value
        for event in [random_event(generator, space, depth) for depth in (0, 0, 1, 2)]:
            solution = solve(space, event, "", {})
            assert solution.ways == sum(happens(event, Grade(), deal) for deal in deals)
            assert f"{solution.ways:,} of " in as_text(ways_working(solution), width=10_000)
            for in_turn in (False, True):
                blocks = [setting(space), *chance_working(solution, in_turn)]
                assert as_latex(blocks).isascii()
                sides = as_text(blocks[-1:], width=10_000).removeprefix("Probability: ")
                values = {value_of(side) for side in sides.split(" = ") if "…" not in side}
                assert values == {Fraction(solution.ways, len(deals))}
