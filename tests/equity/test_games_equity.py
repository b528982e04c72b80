"""Equity and outs in every game against a plain enumeration of showdowns."""

import pickle
import random
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, product
from math import prod

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._equity.methods import exact
from pokerhands._equity.methods.sweep import sweep
from pokerhands._equity.players import read_seating
from pokerhands._equity.solving import equity_of
from pokerhands._kernel import _native
from pokerhands._kernel.threads import Runner
from pokerhands._rules.game import rules_of
from support import DEALT_GAMES, THOROUGH, dealt

FIELDS = ("shares", "wins", "ties", "high_shares", "low_shares")


def spelled(cards):
    return " ".join(map(str, cards))


@cache
def high_and_low(held, board, game):
    hand = ph.rank(held, board, game=game)
    return hand.strength, hand.low.strength if hand.low else 0


def outcome(hands, board, game):
    """A row for each of FIELDS."""
    highs, lows = np.array([high_and_low(spelled(h), spelled(board), game) for h in hands]).T
    high, low = ((each == each.max()) / (each == each.max()).sum() for each in (highs, lows))
    high, low = (high / 2, low / 2) if lows.any() else (high, 0 * low)
    share = high + low
    return np.array([share, share == 1, (share > 0) & (share < 1), high, low])


def fits(cards, term):
    """A term is a list of cards, bare ranks and stars."""
    exact = Counter(part for part in term if isinstance(part, ph.Card))
    ranks = Counter(part for part in term if isinstance(part, str) and part != "*")
    rest = Counter(cards) - exact
    return exact <= Counter(cards) and ranks <= Counter(card.rank for card in rest.elements())


def ways_to_deal(left, counts):
    if not counts:
        yield ()
        return
    for first in combinations(left, counts[0]):
        for rest in ways_to_deal([i for i in left if i not in first], counts[1:]):
            yield first, *rest


def plain_equity(players, board, live, game):
    """Cards are known by their place in `live`, which tells two jokers apart."""
    rules = rules_of(game)
    choices = [
        {
            held: weight
            for term, weight in terms
            for held in combinations(range(len(live)), len(term))
            if fits([live[i] for i in held], term)
        }
        for terms in players
    ]
    total, by_combo = np.zeros((5, len(players))), defaultdict(lambda: np.zeros(2))
    for matchup in product(*choices):
        out = [i for held in matchup for i in held]
        weight = prod(weights[held] for weights, held in zip(choices, matchup, strict=True))
        if len(set(out)) < len(out) or not weight:
            continue
        blanks = [*(rules.held[0] - len(held) for held in matchup), rules.board_size - len(board)]
        outcomes = [
            outcome(
                [[live[i] for i in sorted(a + b)] for a, b in zip(matchup, rest, strict=True)],
                [*board, *(live[i] for i in shared)],
                game,
            )
            for *rest, shared in ways_to_deal(sorted(set(range(len(live))) - set(out)), blanks)
        ]
        mean = np.mean(outcomes, axis=0)
        total += weight * mean
        combo = "".join(map(str, sorted((live[i] for i in matchup[0]), reverse=True)))
        by_combo[combo] += weight * mean[0, 0], weight
    return total / total[0].sum(), {combo: won / met for combo, (won, met) in by_combo.items()}


def blurred(hand, rules, generator):
    """A term that the hand fits."""
    term = list(hand)
    for place in generator.sample(range(len(term)), generator.choice([0, 1, 1, 2])):
        term[place] = generator.choice([term[place].rank or "*"] * 2 + ["*"])
    if not rules.board_size:
        del term[len(term) - generator.choice([0, 0, 1, 1, 2]) :]
    return term


def random_spot(game, seed):
    generator, rules = random.Random(f"{game!r}{seed}"), rules_of(game)
    hands, board, rest = dealt(game, generator, 2 + (seed % 4 == 3 and rules.held[0] < 5))
    shown = generator.choice([0, 3, 4, 5])
    live = [card for cards in (*hands, board[shown:], rest[:2]) for card in cards]
    players = [
        [
            (blurred(hand, rules, generator), generator.choice([1, 1, 0.3, 2.5]))
            for _ in range(generator.choice([1, 1, 2, 3]))
        ]
        for hand in hands
    ]
    return players, board[:shown], live, rest[2:]


def without_lone_stars(terms, game):
    """Beside only exact cards, a star is one more card that is dealt after the ranges' choices."""
    (term, weight), *others = terms
    cards = [part for part in term if part != "*"]
    is_plain = not others and all(isinstance(part, ph.Card) for part in cards)
    return [(cards, weight)] if is_plain and not rules_of(game).board_size else terms


def written(terms, game):
    gap = "" if rules_of(game).holds_two else " "
    # With the cards first, two-card notation cannot take a card's suit for "suited".
    ordered = (
        (sorted(term, key=lambda part: not isinstance(part, ph.Card)), w) for term, w in terms
    )
    return ", ".join(f"{gap.join(map(str, term))}:{weight}" for term, weight in ordered)


@pytest.mark.everyday(2)
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", DEALT_GAMES, ids=repr)
def test_equity_equals_plain_enumeration(game, seed):
    players, board, live, dead = random_spot(game, seed)
    as_dealt = [without_lone_stars(terms, game) for terms in players]
    expected, _ = plain_equity(as_dealt, board, live, game)
    _, by_combo = plain_equity([players[0], *as_dealt[1:]], board, live, game)
    spot = {"hands": [written(terms, game) for terms in players], "board": board, "dead": dead}
    spot["game"] = game
    usual, sampled = _native.current_path(), set()
    for path in _native.paths():
        _native.use_path(path)
        result = ph.equity(**spot, exact=True)
        found = np.array([getattr(result, field) for field in FIELDS])
        assert found == pytest.approx(expected, abs=1e-12), spot
        sampled.add(ph.equity(**spot, samples=30_000, seed=seed))
    _native.use_path(usual)
    (result,) = sampled
    assert (abs(result.shares - expected[0]) < 5 * np.array(result.errors)).all(), spot
    assert np.array([getattr(result, field) for field in FIELDS]) == pytest.approx(
        expected, abs=0.03
    )
    assert ph.combo_equities(**spot, exact=True) == pytest.approx(by_combo, abs=1e-12), spot


def quick_methods():
    """Each game and number of players with each method, other than the walk, that it allows."""
    for game, players in product(DEALT_GAMES, [2, 3]):
        rules = rules_of(game)
        if rules.board_size and not rules.deck.wild:
            yield game, players, exact.preflop
        if rules.holds_two and players == 2:
            yield game, players, sweep


@pytest.mark.everyday(15)
@pytest.mark.parametrize(
    ("game", "players", "method"),
    list(quick_methods()),
    ids=lambda x: getattr(x, "__name__", repr(x)),
)
def test_each_quick_method_equals_walking_every_board(game, players, method, each_path):
    hands, _, rest = dealt(game, random.Random(players), players)
    table = read_seating(hands, "", rest[-8:] if THOROUGH else rest[18:], game)
    quick, walked = (equity_of(table, each(table.spot, Runner(1))) for each in (method, exact.walk))
    for field in FIELDS:
        assert getattr(quick, field) == pytest.approx(getattr(walked, field), abs=1e-12)


@pytest.mark.parametrize(
    ("hands", "board", "game"),
    [
        (["AA**", "KsQsJhTh"], "As 7h 2h", "omaha"),
        (["A2**:1, A3**:2.0, AA**:0.5", "KsKh7s6h"], "3c 4c Kd 9d", "omaha-hilo"),
        (["A 2 3 4 K K", "As 5d 6d 7c 8c Qh"], "", "razz"),
        (["A 2 3, A 2 4 *:0.1", "2s 3d 5c"], "", "badugi"),
    ],
)
def test_sampling_a_pattern_in_a_full_deck_agrees_with_listing_it(hands, board, game):
    listed = ph.equity(hands, board, game=game, exact=True)
    sampled = ph.equity(hands, board, game=game, error=0.0005, seed=1)
    assert sampled.shares == pytest.approx(listed.shares, abs=0.002)


@pytest.mark.heavy
def test_two_stars_are_each_hand_with_at_least_two_aces():
    combos = ph.combo_equities(["AA**", "KsQsJhTh"], "9c 7d 2h 3h 4c", game="omaha")
    assert len(combos) == 6 * (39 * 38 // 2) + 4 * 39 + 1


@pytest.mark.everyday(3)
@pytest.mark.parametrize("game", [g for g in DEALT_GAMES if rules_of(g).board_size], ids=repr)
def test_outs_equal_the_showdown_after_each_card(game):
    hands, board, rest = dealt(game, random.Random(5), 2)
    flop, live = board[:3], [*board[3:], *rest[:8]]
    result = ph.outs(hands, flop, dead=rest[8:], game=game)
    after = [(card, outcome(hands, [*flop, card], game)[0, 0]) for card in sorted(live)]
    assert sorted(result.wins) == [card for card, share in after if share == 1]
    assert sorted(result.ties) == [card for card, share in after if 0 < share < 1]
    for place, card in enumerate(live):
        rivers = live[:place] + live[place + 1 :]
        shares = [outcome(hands, [*flop, card, river], game)[0, 0] for river in rivers]
        assert result.shares[card] == pytest.approx(np.mean(shares))


@pytest.mark.parametrize(
    ("hands", "game", "error", "message"),
    [
        (["AA***", "random"], "omaha", ph.DealError, "player 1: .*AA\\*\\*\\*"),
        (["random", "AAds"], "omaha", ph.PokerError, "player 2: .*AAds"),
        (["AAA*", "AA**"], "omaha", ph.DealError, "found no deal"),
        (["A A A A A", "random"], "stud", ph.DealError, "player 1"),
        (["55", "random"], "short-deck", ph.DealError, "player 1"),
        (["AsKs", "random"], "high", ph.DealError, "high only ranks hands"),
    ],
)
def test_refusals(hands, game, error, message):
    with pytest.raises(error, match=message):
        ph.equity(hands, game=game)


def test_commas_separate_holdings_written_with_spaces():
    def shares(holdings):
        return ph.equity([holdings, "8c 7d 6h 5s"], game="badugi", exact=True).shares

    assert shares("A 2 3, A 2 4 *") == shares("A23, A24*") != shares("A, 2, 3") == shares("A23")


def test_a_repeated_term_changes_nothing():
    def sampled(holding):
        return ph.equity([holding] * 2, game="omaha", samples=1000, seed=1)

    assert sampled("AK**:0.5, " + "KA**, " * 1000) == sampled("AK**")


@pytest.mark.parametrize("game", ["2-7 triple draw", ph.Game("2-7 Triple-Draw")], ids=str)
def test_triple_draw_is_refused_while_a_card_is_to_be_drawn(game):
    drawing, pat = ["7s5d4c2h", "8s6d5c3h2s"], ["7s5d4c3d2h", "86532"]
    for ask in (
        lambda: ph.equity(drawing, game=game),
        lambda: ph.equity(drawing, game=pickle.loads(pickle.dumps(game))),
        lambda: ph.combo_equities(["7s5d4c2h*", pat[1]], game=game),
        lambda: ph.count("seven low", given=drawing[0], game=game),
        lambda: ph.holds("7s5d4c2hKd", "seven low", game=game),
    ):
        with pytest.raises(ph.DealError, match="only one can be worked out"):
            ask()
    assert ph.equity(pat, game=game) == ph.equity(pat, game="2-7")


@pytest.mark.parametrize(
    ("hands", "game", "has_a_draw"),
    [
        (["7s5d4c2h", "8s6d5c3h2s"], "2-7", True),
        (["As2d3c", "Kh4s5d6c"], "badugi", True),
        (["AsAhKsKh", "2c3c4c5c"], "draw", True),
        (["7s5d4c3d2h", "8s6d5c3h2s"], "2-7", False),
        (["As2d3c4c5c9d", "Kh4s5d6c7d8d"], "razz", False),
    ],
)
def test_printed_equity_says_that_one_draw_is_to_come(hands, game, has_a_draw):
    assert ("One draw is to come" in str(ph.equity(hands, game=game))) == has_a_draw
