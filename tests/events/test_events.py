"""Events drawn from the grammar, against a plain judge of their readings on every deal."""

import random
from collections import Counter
from itertools import combinations, permutations, product

import pytest

import pokerhands as ph
from readings import Judge, drawn_from_the_grammar
from support import check_working

EVENTS_A_SEED = 12
MOST_WORDS = 30  # longer texts are slow to parse, and nearly all are refused
ORDER = ("position", "positions", "THEN", "when", "first_of", "where", "IN_THAT_ORDER")
SEATS = ("players", "owner", "possessive")
ASIDES = (
    "ASIDE",
    "explanation",
    "definition",
    "a_hand",
)  # these seldom leave a text with a meaning
GAMES = [
    ph.Game(),
    ph.Game(wheel=False, royal=False),
    ph.Game(jokers=2),
    ph.Game(wild="Q", jokers=1),
    ph.Game("razz"),
    ph.Game("short-deck"),
]


def card(pair):
    return ph.Card(52 if pair[0] is None else 4 * pair[0] + pair[1])


def small_deal(generator, sort):
    """The arguments, the symbols of the grammar to do without, and every deal."""
    game = generator.choice(GAMES if sort != "order" else GAMES[:1])
    ranks, suits = generator.choice([5, 6]), 4
    if sort == "other suits":
        ranks, suits = generator.choice([(5, 2), (6, 2), (7, 1), (5, 3)])
    deck = [*product(range(13 - ranks, 13), range(suits)), *[(None, None)] * game.jokers]
    arguments, given = {"game": game, "ranks": ranks, "suits": suits}, []
    size = {"hands": generator.choice([5, 5, 6, 7]), "other suits": 5 - (suits == 3)}.get(
        sort, generator.randint(2, 5) if sort == "patterns" else generator.randint(2, 3)
    )
    if sort != "other suits" and (sort != "patterns" or size > 3):
        left = {"hands": 12, "patterns": 12, "order": 8, "players": 8}[sort]
        # The first two ways leave ranks or suits that play the same part.
        luck = {rank: generator.random() for rank, _ in deck}
        keys = [lambda c: luck[c[0]], lambda c: c[1] or 0, lambda _: generator.random()]
        deck.sort(key=generator.choice(keys))
        known = generator.randint(size - 5, size) * generator.randrange(2) * (size > 4)
        given, deck, dead = deck[:known], deck[known:][:left], deck[known + left :]
        arguments |= {"given": list(map(card, given)), "dead": list(map(card, dead))}
    arguments["cards"] = size
    if sort == "order":
        replace = arguments["replace"] = generator.random() < 0.5
        deals = product(deck, repeat=size) if replace else permutations(deck, size)
        return arguments, (*ASIDES, *SEATS), list(deals)
    if sort == "players":
        players = arguments["players"] = 3 if size == 2 else 2
        hands = list(combinations(range(len(deck)), size))
        seated = (sum(some, ()) for some in product(hands, repeat=players))
        deals = [tuple(deck[at] for at in ats) for ats in seated if len(set(ats)) == len(ats)]
        return arguments, (*ASIDES, *ORDER), deals
    deals = [(*given, *drawn) for drawn in combinations(deck, size - len(given))]
    return arguments, (*ASIDES, *ORDER, *SEATS), deals


def events(generator, sort, arguments, without):
    """Those that are read, and their counts. No other may fail but as bad input."""
    for _ in range(200 * EVENTS_A_SEED):
        text = drawn_from_the_grammar(generator, without)
        if sort == "players":
            whose = ["each player", "some player", "two players", "player 1", "player 2"]
            terms = [
                f"{generator.choice(whose)} {drawn_from_the_grammar(generator, without, 'predicate')}"
                for _ in "ab"
            ]
            text = generator.choice([" and ", " or ", " given "]).join(terms[: len(text) % 2 + 1])
        if len(text.split()) > MOST_WORDS:
            continue
        try:
            count = ph.count(text, **arguments)
        except ph.PokerError:
            continue
        is_ordered = count._solution.space.ordered
        if is_ordered == (sort == "order") and (0 < count.probability < 1 or len(text) % 4 == 0):
            yield text, count


@pytest.mark.everyday(3)
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("sort", ["hands", "patterns", "other suits", "order", "players"])
def test_counts_working_and_readings_equal_enumeration(sort, seed):
    generator = random.Random(f"{sort} {seed}")
    arguments, without, deals = small_deal(generator, sort)
    found = list(zip(range(EVENTS_A_SEED), events(generator, sort, arguments, without)))  # noqa: B905
    assert len(found) == EVENTS_A_SEED
    for _, (text, count) in found:
        space, size = count._solution.space, arguments["cards"]
        wild_rank = "23456789TJQKA".index(space.game.wild) if space.game.wild else None
        judge = Judge(space.ranking, wild_rank, space.suits, size)
        asked, *conditions = map(judge.read, count.reading.split(", given "))
        possible = [deal for deal in deals if all(test(deal) for test in conditions)]
        wanted = list(filter(asked, possible))
        assert (count.ways, count.total) == (len(wanted), len(possible)), (text, count.reading)
        check_working(count)
        assert str(count).startswith(count.reading)
        again = ph.count(count.reading, **arguments)
        assert (again.reading, again.ways) == (count.reading, count.ways), text
        if space.suits == 4:

            def ids(cards, size=size):
                hands = [[c.id for c in cards[at : at + size]] for at in range(0, len(cards), size)]
                return str(hands if sort == "order" else list(map(sorted, hands)))

            listed = Counter(map(ids, count.outcomes()))
            assert listed == Counter(ids(list(map(card, deal))) for deal in wanted), text
        observed, expected = count.simulate(2000, seed=seed).observed, 2000 * count.probability
        assert abs(observed - expected) <= 5 * (expected * (1 - count.probability)) ** 0.5 + (
            0 < expected < 2000
        ), text
