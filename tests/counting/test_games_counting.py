"""Counts in every game, against ranking the hands one by one."""

import json
import random
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._counting.arguments import read_space
from pokerhands._counting.engines.by_rank import count_by_rank
from pokerhands._counting.plan import ANY_HAND
from pokerhands._rules.game import rules_of
from support import GAMES, all_hands, check_working, output, refusal, shuffled, ways

WILD_GAMES = [
    ph.Game(jokers=jokers, wild=wild, wheel=wheel, royal=royal)
    for jokers, wild, wheel, royal in [
        (1, None, True, True),
        (2, None, False, False),
        (0, "2", True, True),
        (2, "A", True, True),
        (1, "T", True, False),
        (0, "5", True, True),
        (0, "K", False, True),
        (0, "9", True, True),
        (0, "3 9", True, True),
        (1, "2 3 A", True, True),
    ]
]
OTHER_WILD_GAMES = [ph.Game(wild="Js Jh 2"), *(ph.Game(jokers=n, bug=True) for n in (1, 2))]
LOW_GAMES = ["deuce-seven", "razz", "ace-six"]


def deals(rules, given, board, live, size):
    """Each holding with each board. Only in Omaha does it matter which cards are which."""
    held = rules.held[0] if rules.play.from_board else size - len(board)
    for some in combinations(range(len(live)), held - len(given)):
        others = [card for at, card in enumerate(live) if at not in some]
        for more in combinations(others, size - held - len(board)):
            yield [*given, *(live[at] for at in some)], [*board, *more]


def category_of(held, board, game):
    rules = rules_of(game)
    return rules.high.best(rules.choices(tuple(held), tuple(board)))[0][0]


def ids(cards):
    return tuple(sorted(card.id for card in cards))


@pytest.mark.everyday(12)
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_small_decks_equal_ranking_every_deal(game, seed):
    generator, rules = random.Random(f"{game} {seed}"), rules_of(game)
    deck = shuffled(game, generator)
    size = rules.hand_size
    if rules.play.from_board:
        size -= generator.randrange(3)
        to_hold, to_board = generator.choice([(0, 3), (1, 2), (2, 1), (3, 0), (2, 0), (0, 0)])
        known, shared = rules.held[0] - to_hold, size - rules.held[0] - to_board
    else:
        is_fixed = game.name in ("deuce-seven", "ace-six", "three-card")
        size = size if is_fixed else generator.randint(min(size, 5), 7)
        known = generator.randint(max(size - 4, 0), size - 2)
        shared = generator.randint(0, known) * bool(rules.board_size)
        known -= shared
    cards = generator.sample(deck[: known + shared + 10], known + shared + 10)
    given, board, live = cards[:known], cards[known : known + shared], cards[known + shared :]
    space = {
        "cards": size,
        "given": given,
        "board": board,
        "dead": deck[len(cards) :],
        "game": game,
    }
    hands = [(*deal, category_of(*deal, game)) for deal in deals(rules, given, board, live, size)]
    assert ways(ph.frequencies(**space)) == Counter(category for *_, category in hands)

    wanted = generator.choice(hands)[2]
    place = rules.high.places
    events = {
        f"{wanted} or better": lambda cards, made: place[made] <= place[wanted],
        f"{wanted} and at least 2 red cards or a joker": lambda cards, made: (
            (made is wanted and sum(card.suit in ("d", "h") for card in cards) >= 2)
            or any(card.rank is None for card in cards)
        ),
        "exactly one spade or two aces": lambda cards, made: (
            [c.suit for c in cards].count("s") == 1 or [c.rank for c in cards].count("A") == 2
        ),
    }
    cut = rules.held[0] if rules.play.from_board else size
    for event, happens in events.items():
        count = ph.count(event, **space)
        check_working(count)
        found = [held + board for held, board, made in hands if happens(held + board, made)]
        assert (count.ways, count.total) == (len(found), len(hands)), event
        listed, expected = (
            Counter((ids(hand[:cut]), ids(hand[cut:])) for hand in some)
            for some in (count.outcomes(), found)
        )
        assert listed == expected, event


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    "game", [*WILD_GAMES, *OTHER_WILD_GAMES, *map(ph.Game, ["short-deck", *LOW_GAMES])], ids=repr
)
def test_five_card_working_equals_dealing_every_hand(game):
    rules = rules_of(game)
    deck = np.array([card.id for card in rules.deck], np.uint8)
    table = ph.frequencies(cards=5, game=game)
    assert all(count.cases for count in table.values() if count.ways)
    expected = count_by_rank(read_space(5, "", "", "", game, None, None), ANY_HAND)
    assert ways(table) == +expected
    if game.name in ("high", "deuce-seven", "ace-six"):
        rows = [deck[all_hands(5)]]
        rows += [
            np.insert(deck[all_hands(5 - len(jokers))], [0] * len(jokers), 52, axis=1)
            for size in range(1, game.jokers + 1)
            for jokers in combinations(range(game.jokers), size)
        ]
        places = ph.places(ph.strengths(np.concatenate(rows), game=game), game=game)
        dealt = np.bincount(places, minlength=len(table) + 1)[1:]
        assert [count.ways for count in table.values()] == dealt.tolist()


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    "game", [*WILD_GAMES, *OTHER_WILD_GAMES[1:], *map(ph.Game, LOW_GAMES)], ids=repr
)
def test_five_card_working_holds_in_resized_decks(game):
    for ranks, suits in product((5, 6, 7, 8, 10, 13), (1, 2, 4, 6)):
        if not game.wild or {*game.wild.split()} <= {*"23456789TJQKA"[-ranks:]}:
            table = ph.frequencies(cards=5, game=game, ranks=ranks, suits=suits)
            assert ways(table) == +count_by_rank(
                next(iter(table.values()))._solution.space, ANY_HAND
            )


def test_wild_working_goes_by_the_number_of_wild_cards():
    count = ph.count("five of a kind", game=ph.Game(wild="2"))
    assert [(case.label.split()[0], case.ways) for case in count.cases] == [
        ("one", 48),
        ("two", 288),
        ("three", 288),
        ("four", 48),
    ]


@pytest.mark.everyday(1)
@pytest.mark.parametrize("game", ["omaha", "omaha5"])
def test_omaha_with_few_ranks_equals_scoring_every_deal(game):
    held, first = rules_of(game).held[0], 32
    holdings = np.array(list(combinations(range(first, 52), held)), np.uint8)
    boards = np.array(list(combinations(range(first, 52), 3)), np.uint8)
    masks = [(1 << rows.astype(np.int64)).sum(axis=1) for rows in (holdings, boards)]
    rows, columns = np.nonzero(masks[0][:, None] & masks[1] == 0)
    places = ph.places(ph.strengths(holdings[rows], boards[columns], game=game))
    table = ph.frequencies(cards=held + 3, game=game, dead=list(map(ph.Card, range(first))))
    assert [c.ways for c in table.values()] == np.bincount(places, minlength=11)[1:].tolist()


@pytest.mark.heavy
@pytest.mark.parametrize(("game", "given"), [("omaha", ""), ("omaha5", "9h"), ("omaha6", "Ah 5c")])
def test_omaha_with_many_flushes_equals_scoring_every_deal(game, given):
    live = {card.id for card in ph.parse("Ah Kh Jh 9h 8h 7h 6h 5h 3h 2h 9c 5c 9d 5d 4c")}
    known, size = [card.id for card in ph.parse(given)], rules_of(game).held[0]
    rows = [
        (*known, *more, *board)
        for more in combinations(live - {*known}, size - len(known))
        for board in combinations(live - {*known, *more}, 5)
    ]
    strengths = ph.strengths(np.array(rows), game=game)
    options = {"game": game, "given": known, "dead": sorted({*range(52)} - live)}
    for event, weakest in {
        "flush or better": "7h 5h 4h 3h 2h",
        "ace-high flush or better": "Ah 6h 4h 3h 2h",
        "straight flush or better": "Ah 5h 4h 3h 2h",
    }.items():
        assert ph.count(event, **options).ways == (strengths >= ph.strength(weakest)).sum()


def test_the_omaha_table_covers_every_deal():
    assert sum(ways(ph.frequencies(game="omaha")).values()) == 463_563_500_400


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    "game", ["--game razz", "--game badugi", "--game omaha", "--jokers 2 --wild 2 --cards 7"]
)
def test_simulation_comes_near_the_count(game):
    table = json.loads(output("count", *game.split(), "--simulate", 20_000, "--seed", 1, "--json"))
    for count in table.values():
        expected = 20_000 * count["ways"] / count["total"]
        assert abs(count["simulation"]["observed"] - expected) <= 4 * expected**0.5 + 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("flush --game razz", "flush has no place in the order of razz"),
        ("--game omaha --cards 6", "needs at least 7 cards"),
        ("--game omaha --given AsKsQsJsTs", "holds 4 cards, not 5"),
        ("flush and ace --game omaha", "up to 2,000,000 deals"),
        ("--game badugi --cards 3", "at least 4 cards"),
        ("--game deuce-seven --cards 6", "up to 5 cards"),
        ("--jokers 1 --cards 8", "up to 7 cards"),
        ("--wild 2 --ranks 8", "2c is wild, but"),
        ("--game short-deck --given 2c", "2c is not in the deck of short-deck"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal("count", *arguments.split())
