"""`breakdown`, `outs` and `deal`, against a plain walk through every deal of a small deck."""

import csv
import json
import pickle
import random
from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod, sqrt

import numpy as np
import pytest

import pokerhands as ph
from plain_labels import plain_labels
from pokerhands._ranges.labels import MADE
from pokerhands._rules.game import rules_of
from support import names_in, output, run, shuffled

GAMES = [
    *map(ph.Game, ["holdem", "short-deck", "omaha", "omaha-hilo", "omaha5"]),
    ph.Game("holdem", jokers=2),
]
KEYS = ["card", "flop", "label", "category", "winner", "share"]
FLOP = ["AhKh", "QQ+, 77:0.5"], "Qh 7h 2c"


def spelled(cards):
    return "".join(map(str, sorted(cards, reverse=True)))


class SmallSpot:
    """A few weighted holdings for each player, with most of the deck dead."""

    def __init__(self, game, seed, shown, players, first_is_known=False):
        generator, self.game, held = random.Random(f"{game} {seed}"), game, rules_of(game).held[0]
        deck = shuffled(game, generator)
        size = players * held + 5 + generator.randint(2, 3)
        self.board, self.deck, self.dead = deck[:shown], deck[shown:size], deck[size:]
        self.ranges = []
        for seat in range(players):
            holdings = [self.deck[seat * held :][:held]]
            if seat or not first_is_known:
                holdings += [generator.sample(self.deck, held) for _ in range(3)]
            self.ranges.append({spelled(each): generator.choice([1, 0.25]) for each in holdings})
        self.hands = [ph.Range(each, game=game) for each in self.ranges]
        if first_is_known:
            (self.hands[0],) = self.ranges[0]
        self.options = {"dead": self.dead, "game": game}

    def deals(self, to_come):
        """Each weight, the holdings, and the board's new cards. Two jokers are two cards."""
        for choices in product(*(each.items() for each in self.ranges)):
            hands, left = [ph.parse(text) for text, _ in choices], Counter(self.deck)
            weight = prod(weight for _, weight in choices)
            for hand in hands:
                weight *= len([each for each in combinations(left.elements(), hand.count(JOKER)) if {*each} <= {JOKER}])  # fmt: skip
                left.subtract(hand)
            if min(left.values()) >= 0:
                for cards in combinations(left.elements(), to_come):
                    yield weight, hands, cards

    def parts(self, by):
        sums = defaultdict(lambda: np.zeros(1 + len(self.ranges)))
        for weight, hands, cards in self.deals(5 - len(self.board)):
            shown = ph.showdown(hands, [*self.board, *cards], game=self.game)
            for value in self.values(by, hands, cards, shown):
                sums[value] += weight * np.array([1, *map(float, shown.shares)])
        whole = sum(each[0] for each in sums.values())
        return {value: [each[0] / whole, *each[1:] / each[0]] for value, each in sums.items()}

    def values(self, by, hands, cards, shown):
        if by == "label":
            return plain_labels(hands[0], self.board, self.game) & set(MADE)
        return {
            "card": cards,
            "flop": map(spelled, combinations(cards, 3)),
            "category": [shown.hands[0].category],
            "winner": [max(shown.hands, key=lambda hand: hand.strength).category],
            "share": [shown.shares[0]],
        }[by]


JOKER = ph.Card("joker")


def small_spot(by, game, seed):
    shown = {"card": 3 + seed % 2, "flop": 0}.get(by, 3 + seed % 3)
    return SmallSpot(game, seed, shown, 2 if by == "flop" else 2 + seed // 2 % 2, seed % 5 == 4)


def fitting(by, game):
    return not (by == "flop" and "omaha" in game.name) and not (by == "label" and game.jokers)


CASES = [(by, game) for by in KEYS for game in GAMES if fitting(by, game)]


@pytest.mark.everyday(40)
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("by", "game"), CASES, ids=repr)
def test_each_part_equals_enumeration_and_they_add_up(by, game, seed, each_path):
    spot = small_spot(by, game, seed)
    found, plain = ph.breakdown(spot.hands, spot.board, by=by, **spot.options), spot.parts(by)
    assert (found.equity.exact, set(found)) == (True, set(plain))
    for value, part in found.items():
        assert [part.chance, *part.shares] == pytest.approx(plain[value], abs=1e-9)
    whole = ph.equity(spot.hands, spot.board, **spot.options)
    assert sum(part.chance * np.array(part.shares) for part in found.values()) == pytest.approx(whole.shares)  # fmt: skip
    for field in ("shares", "wins", "ties", "low_shares"):
        assert getattr(found.equity, field) == pytest.approx(getattr(whole, field), abs=1e-9)
    assert str(found).startswith(str(found.equity))


@pytest.mark.everyday(10)
@pytest.mark.parametrize(("by", "game"), [each for each in CASES if each[0] != "flop"], ids=repr)
def test_sampled_parts_are_near_the_exact_ones(by, game):
    spot = small_spot(by, game, 2)
    found = ph.breakdown(spot.hands, spot.board, by=by, samples=30_000, seed=1, **spot.options)
    plain = spot.parts(by)
    assert set(found) <= set(plain)
    for value, part in found.items():
        misses = np.abs(np.array([part.chance, *part.shares]) - plain[value])
        assert (misses <= 4.5 * np.array([part.chance_error, *part.errors])).all()


@pytest.mark.parametrize(
    ("hands", "board"),
    [(["AhKh", "QsQd"], ""), (["AA, AKs:0.01", "AA, KK:0.1", "AK, QQ:0.02"], "Qh 7h 2c")],
)
def test_errors_are_honest_for_rare_parts_too(hands, board):
    exact = ph.breakdown(hands, board, by="category", exact=True)
    within = defaultdict(list)
    for seed in range(150):
        found = ph.breakdown(hands, board, by="category", samples=2000, seed=seed, threads=1)
        for value, part in found.items():
            true, is_rare = exact[value], exact[value].chance < 0.01
            within[is_rare].append(abs(part.chance - true.chance) <= 1.96 * part.chance_error)
            within[is_rare].append(abs(part.shares[0] - true.shares[0]) <= 1.96 * part.errors[0])
    assert min(np.mean(within[True]), np.mean(within[False])) > 0.93


def test_suits_that_are_alike_give_each_flop_its_own_equity():
    hands = ["TT+, AQs+:0.5", "76s, KQo"]
    found = ph.breakdown(hands, by="flop", dead="2c 2d")
    assert len(found) == len(list(combinations(range(50), 3)))
    for flop in random.Random(1).sample(sorted(found), 30):
        assert found[flop].shares == pytest.approx(ph.equity(hands, flop, dead="2c 2d").shares)
    assert found["2h 7s Ks"] is found["Ks7s2h"]


@pytest.mark.parametrize("by", ["category", "winner", "share"])
def test_stud_terms_of_different_lengths(by):
    deck = "As Ad Ac Ks Kd 2s 3d 4c 5h 6s 7d 8c 8h 9s Th Jc"
    dead = [card for card in map(ph.Card, range(52)) if card not in ph.parse(deck)]
    hands, game = ["As Ad 2s 3d 4c, As Ad Ac 2s 3d 5h:0.5", "Ks Kd 6s 7d 8c 8h"], "stud-hilo"
    found = ph.breakdown(hands, by=by, dead=dead, game=game)
    sampled = ph.breakdown(hands, by=by, dead=dead, game=game, samples=50_000, seed=1)
    assert found.equity.shares == pytest.approx(ph.equity(hands, dead=dead, game=game).shares)
    for value, part in sampled.items():
        assert abs(part.chance - found[value].chance) < 4.5 * part.chance_error


def test_a_seed_gives_the_deals_of_equity_at_any_thread_count():
    one, two = (ph.breakdown(*FLOP, by="card", samples=99_999, seed=3, threads=n) for n in (1, 2))
    assert one == two
    assert one.equity == ph.equity(*FLOP, samples=99_999, seed=3)


@pytest.mark.parametrize("by", ["card", "label", "category"])
def test_progress_may_stop_the_work(by):
    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ph.breakdown(["30%", "30%", "AhKh"], "Qh 7h 2c", by=by, exact=True, progress=stop)


@pytest.mark.parametrize(
    ("hands", "board", "by", "game", "message"),
    [
        (["AhKh", "QQ"], "", "card", "holdem", "give a `board` of 3 or 4 cards"),
        (["AhKh", "QQ"], "2c 3c 4c", "flop", "holdem", "leave out `board`"),
        (["AhKh", "QQ", "JJ"], "", "flop", "holdem", "two players, not 3"),
        (["AA**", "KK**"], "", "flop", "omaha", "two held cards"),
        (["AhKh", "QQ"], "", "label", "holdem", "a flop or more"),
        (["AhKh", "QsQd"], "", "card", "stud", "stud has none"),
        (["AhKh", "QQ"], "", "catgory", "holdem", "did you mean 'category'"),
        (["AA", "AA", "AA"], "2c 3c 4c", "card", "holdem", "found no deal"),
        (["AA", "AA", "AA"], "2c 3c 4c", "label", "holdem", "found no deal"),
    ],
)
def test_refusals(hands, board, by, game, message):
    with pytest.raises(ph.PokerError, match=message):
        ph.breakdown(hands, board, by=by, game=game)


def test_a_breakdown_pickles_as_public_names():
    found = ph.breakdown(*FLOP, by="card")
    opened = pickle.loads(stored := pickle.dumps(found))
    assert (opened, str(opened), opened["As"]) == (found, str(found), found[ph.Card("As")])
    assert names_in(stored) == {"pokerhands._restore"}
    assert "Ah" not in found


@pytest.mark.everyday(12)
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_outs_against_ranges(game, seed):
    spot = SmallSpot(game, seed, 3 + seed % 2, 2 + seed // 3, first_is_known=True)
    standings = defaultdict(Counter)
    for weight, hands, (card,) in spot.deals(1):
        share = ph.showdown(hands, [*spot.board, card], game=game).shares[0]
        standings[card].update(all=weight, ahead=weight * (share == 1), level=weight * (share > 0))
    wins, level = (
        {card for card, sums in standings.items() if 2 * sums[way] > sums["all"]}
        for way in ("ahead", "level")
    )
    found = ph.outs(spot.hands, spot.board, **spot.options)
    assert (set(found.wins), set(found.ties)) == (wins, level - wins)
    assert found.shares == pytest.approx({c: part[1] for c, part in spot.parts("card").items()})


def test_outs_say_what_they_mean_and_refuse_too_much_work():
    assert "is most likely ahead after 15 of the 47" in str(ph.outs(["AhKh", "QQ-JJ"], "7h 2h 9c"))
    split = str(ph.outs(["As2s3dKh", "Ah2hQcQd"], "4c 7d Ks", game="omaha-hilo"))
    assert ("scoops after" in split, "takes a part after" in split) == (True, True)
    with pytest.raises(ph.LimitError, match="narrow them"):
        ph.outs(["AhKh", *["random"] * 4], "7h 2h 9c")


@pytest.mark.everyday(8)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_deals_have_the_chances_of_equity(game, seed):
    spot, n, held = SmallSpot(game, seed, 4, 2 + seed % 2), 20_000, rules_of(game).held[0]
    chances = Counter()
    for weight, hands, cards in spot.deals(1):
        chances[(*map(spelled, hands), spelled(cards))] += weight
    rows = ph.deal(n, hands=spot.hands, board=spot.board, seed=seed, **spot.options)
    assert (rows[:, -5:-1] == [card.id for card in spot.board]).all()
    name = cache(lambda ids: spelled(ph.parse(ids)))
    seen = Counter(
        (*(name(row[at : at + held]) for at in range(0, len(row) - 5, held)), name(row[-1:]))
        for row in map(tuple, rows.tolist())
    )
    assert set(seen) <= set(chances)
    for deal, weight in chances.items():
        expected = n * weight / chances.total()
        assert abs(seen[deal] - expected) < 5 * sqrt(expected) + 2


def test_deals_from_ranges_that_nearly_always_clash():
    hands = ["AA, KK:0.001", "AA, KK:0.001", "AA, QQ:0.0001"]
    rows = ph.deal(20_000, hands=hands, seed=1)
    has_queens = 1e-4 * 6 * (6 + 2 * 36e-3 + 6e-6)
    expected = has_queens / (has_queens + 6 * (2 * 6e-3 + 6e-6))
    assert np.mean(rows[:, 4] // 4 == 10) == pytest.approx(expected, abs=0.007)
    assert (ph.deal(100, hands=hands, seed=1) == rows[:100]).all()


def test_deal_takes_a_board_alone_and_refuses_what_disagrees():
    assert ph.deal(3, players=2, board="Qh 7h 2c").shape == (3, 9)
    assert output("deal", "--hand", "Kh Ah", "--board", "2c Qh 7h").startswith("Kh Ah 2c Qh 7h ")
    with pytest.raises(ph.DealError, match="`players` is 3, but `hands` has 2"):
        ph.deal(3, players=3, hands=["AA", "KK"])
    with pytest.raises(ph.DealError, match="holds 2 cards, not 5"):
        ph.deal(3, 5, hands=["AA", "KK"])


def test_the_price_of_a_call():
    spot = ["AhKh", "QsQd"], "Qh 7h 2c 3d"
    found = ph.equity(*spot)
    assert found.calling(Decimal("1.50"), Fraction(1, 2)) == pytest.approx(7 / 44 * 2 - 0.5)
    for pot, call in [(100, 150), (-1, 0), (float("nan"), 1), (10**400, 1)]:
        with pytest.raises(ph.DealError):
            found.calling(pot, call)
    command = "equity", *spot[0], "--board", spot[1], "--pot", 150, "--call", 50
    assert "needs 25.00%.\nWith 15.91%, player 1 loses 18.18 on average" in output(*command)
    printed = json.loads(output(*command, "--json"))
    assert (printed["calling"], printed["needed"]) == (found.calling(150, 50), 0.25)
    assert "go together" in run(*command[:-2]).stderr


@pytest.mark.parametrize("by", KEYS)
def test_the_command_writes_json_a_table_and_a_plot(by, tmp_path):
    hands, board = (["AhKh", "QsQd"], "") if by == "flop" else FLOP
    command = "equity", f"$a$={hands[0]}", hands[1], "--board", board, "--by", by
    found = ph.breakdown(hands, board, by=by)
    parts = json.loads(output(*command, "--json"))["parts"]
    assert {key: part["chance"] for key, part in parts.items()} == {
        str(value): part.chance for value, part in found.items()
    }
    printed = output(*command, "--output", tmp_path / "a.csv", "--plot", tmp_path / "a.svg")
    assert "Exact: every deal is counted.\n\n" in printed
    header, *rows = csv.reader((tmp_path / "a.csv").read_text().splitlines())
    assert header == [by, "chance", "share1", "share2"]
    assert [float(row[2]) for row in rows] == [part.shares[0] for part in found.values()]
    assert "<svg" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--by", "card", "--bets", "1,1"], "--bets does not go with --by"),
        (["--by", "card", "--by-combo"], "--by-combo does not go with --by"),
        (["--plot", "a.png"], "--plot needs --by"),
        (["--by", "share", "--plot", "a.gif"], "must end in .png or .svg"),
        (["--by", "card"], "--by card needs a flop or a turn"),
    ],
)
def test_the_command_refuses(options, message):
    result = run("equity", "AhKh", "QsQd", *options)
    assert (result.returncode, message in result.stderr) == (2, True)


def test_a_call_that_is_more_than_the_pot_is_refused_before_any_work(tmp_path):
    options = "--by", "category", "--pot", "5", "--call", "50", "--output", tmp_path / "a.csv"
    result = run("equity", "AhKh", "QsQd", *options)
    assert (result.returncode, "holds the bet" in result.stderr) == (2, True)
    assert not list(tmp_path.iterdir())


def test_a_saved_range_may_have_a_condition_and_outs_show_its_live_combos(tmp_path):
    (path := tmp_path / "opens with.txt").write_text("15%  # from any seat\n")
    saved, typed = (
        output("outs", "AhKh", f"{terms} with top pair+", "--board", "Qh 7h 2c")
        for terms in (f"@{path}", "15%")
    )
    assert saved == typed
    assert "(33 of 45 combos)" in saved
