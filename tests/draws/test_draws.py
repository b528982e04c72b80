"""Holds and pay tables against plain enumeration and published figures."""

import json
import random
import re
import shlex
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._draws import best_play
from pokerhands._draws.pay_table import read_pay_table
from pokerhands._draws.presets import PRESETS
from pokerhands._draws.tallies import exactly, tallies_of
from support import ROOT, all_hands, output, refusal

GAMES = ["draw", "2-7", ph.Game(jokers=2), ph.Game("draw", wild="2"), ph.Game("draw", wheel=False)]


def ranks(cards):
    return Counter(card.rank for card in cards)


PLAIN_LINES = {
    "flush": lambda cards, hand: hand.category == "flush",
    "two pair": lambda cards, hand: hand.category == "two pair",
    "straight or trips": lambda cards, hand: hand.category in ("straight", "three of a kind"),
    "at least two aces": lambda cards, hand: ranks(cards)["A"] >= 2,
    "no hearts": lambda cards, hand: all(card.suit != "h" for card in cards),
    "one pair and the ace of spades": lambda cards, hand: (
        hand.category == "one pair" and ph.Card("As") in cards
    ),
    "three or more of one suit": lambda cards, hand: (
        max(sum(c.suit == s for c in cards) for s in "cdhs") >= 3
    ),
}


@pytest.mark.everyday(2)
@pytest.mark.parametrize("seed", range(20))
def test_holds_equal_plain_enumeration(seed):
    generator, game = random.Random(seed), GAMES[seed % len(GAMES)]
    deck = [*map(ph.Card, range(52)), *[ph.Card(52)] * getattr(game, "jokers", 0)]
    deck.sort(key=lambda card: generator.random() / (1 + card.id // 36 * 8 + card.id // 52 * 30))
    hand, left, dead = deck[:5], deck[5:14], deck[14:]
    amounts = [0, 1, 1, 2, Fraction(7, 3), Decimal("12.5"), 10**18]
    pays = {line: generator.choice(amounts) for line in generator.sample(list(PLAIN_LINES), 4)}

    def line_of(cards):
        fitting = (line for line in pays if PLAIN_LINES[line](cards, ph.rank(cards, game=game)))
        return max(fitting, key=pays.get, default=None)

    expected = []
    for size in range(5, -1, -1):
        for kept in combinations(range(5), size):
            keep = tuple(hand[at] for at in kept)
            lines = Counter(line_of(keep + more) for more in combinations(left, 5 - size))
            ways, total = {line: lines[line] for line in pays}, comb(len(left), 5 - size)
            expected.append(
                (sum(Fraction(pays[line]) * ways[line] for line in pays) / total, keep, ways, total)
            )
    expected.sort(key=lambda each: (each[0], len(each[1]), [*each[2].values()]), reverse=True)
    found = ph.holds(hand, pays, game=game, dead=dead)
    assert [(hold.value, hold.keep, hold.ways, hold.total) for hold in found] == expected
    assert all(Counter(hold.keep + hold.discard) == Counter(hand) for hold in found)


@pytest.mark.everyday(2)
@pytest.mark.parametrize(
    ("name", "percent"),
    [
        ("jacks-or-better", "99.5439"),
        ("bonus", "99.1660"),
        ("double-bonus", "100.1725"),
        ("double-double-bonus", "98.9808"),
        ("deuces-wild", "100.7620"),
        ("joker-poker", "100.6463"),
    ],
)
def test_presets_give_their_published_returns(name, percent, caplog):
    result = ph.payback(name)
    assert round(100 * result.value, 4) == Fraction(percent)
    assert (f"{percent}%" in str(result), caplog.text) == (True, "")


def test_jacks_or_better_as_ethier_kim_and_lee_found_it():
    assert ph.payback().value == Fraction(1653526326983, 1661102543100)
    table = read_pay_table("jacks-or-better", None)
    tallies, amounts = tallies_of(table), np.array([int(line.amount) for line in table.lines])
    sizes = [subset.bit_count() for subset in range(32)]
    scales = np.array([[7_669_695 // comb(47, 5 - size)] for size in sizes])
    numbers = best_play._numbers_of_subsets(np.sort(ph.Indexer(5).cards(range(134_459))).T)
    paid = [tallies.of(size, each) @ amounts for size, each in zip(sizes, numbers, strict=True)]
    values = (exactly(np.array(paid)) * scales).max(axis=0)
    assert len(np.unique(values)) == 1153


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    ("pays", "game"),
    [
        ({"two pair": 1, "flush": 1, "no hearts": 1}, "draw"),
        ({"trips or better": 10**17, "flush and the ace of spades": Fraction(1, 3)}, "draw"),
        ({"five of a kind": 9, "all red cards": 1, "straight": 1}, ph.Game(jokers=2)),
    ],
)
def test_payback_plays_each_deal_as_holds_does(pays, game, monkeypatch):
    """On a few deals, since a plain walk through all of them would take a day."""
    deck = 52 + getattr(game, "jokers", 0)
    twins = best_play._twins(read_pay_table(pays, game))
    every = list(best_play._deals(deck, twins))
    assert sum(weights.sum() for _, weights in every) == comb(deck, 5)
    some = [(deals[:, ::2500], weights[::2500]) for deals, weights in every[::-3]]
    monkeypatch.setattr(best_play, "_deals", lambda *_: some)
    chances = Counter()
    for deals, weights in some:
        for deal, weight in zip(np.minimum(deals.T, 52), weights.tolist(), strict=True):
            best = ph.holds(deal, pays, game=game)[0]
            for line, ways in best.ways.items():
                chances[line] += Fraction(weight * ways, best.total * comb(deck, 5))
    assert ph.payback(pays, game=game).chances == chances


@pytest.mark.heavy
def test_suits_that_a_table_treats_alike_are_played_once(monkeypatch):
    pays, game = {"all hearts": 9, "flush": 4, "two pair": 1}, ph.Game(jokers=1)
    quickly = ph.payback(pays, game=game)
    monkeypatch.setattr(best_play, "_twins", lambda _: [])
    assert ph.payback(pays, game=game) == quickly


@cache
def to_the_royal():
    return ph.holds("As Ks Qs Js 3s")


def test_results_show_as_tables():
    found, result = to_the_royal(), ph.payback()
    for value in (found, found[0], result):
        assert "| ---" in value._repr_markdown_()
    assert len({*found}) == len(found) == 32


def test_a_line_that_is_always_outpaid_has_no_chance(caplog):
    result = ph.payback({"flush or better": 5, "full house": 5})
    assert (result.chances["full house"], caplog.text) == (0, "")
    assert re.search(r"full house +5 +0\S*% +never", str(result))


@pytest.mark.parametrize("name", ["Jacks-or-Better", " DEUCES-WILD "])
def test_a_preset_may_be_in_any_letter_case(name):
    usual = str(ph.holds("As Ks Qs Js 2s", name.strip().lower()))
    assert str(ph.holds("As Ks Qs Js 2s", name)) == usual
    assert output("holds", "As Ks Qs Js 2s", "--all", "--pays", name).strip() == usual


@pytest.mark.parametrize(
    ("pays", "values"),
    [
        ("jacks or better", ["866/47", "1"]),
        ("Jacks_Or_Better", ["866/47", "1"]),
        ("jacks\u2013or\u2013better", ["866/47", "1"]),
        ("double bonus", ["876/47"]),
        ("tens-or-better", ["1"]),
        ("royal-flush", ["1/47"]),
        ("9-6-jacks", []),
    ],
)
def test_text_like_a_preset_is_refused_with_each_meaning(pays, values):
    with pytest.raises(ph.ParseError, match="is not a preset's name") as raised:
        ph.holds("As Ks Qs Js 3s", pays)
    meanings = re.findall("write '(.*?)'", str(raised.value))
    assert [str(ph.holds("As Ks Qs Js 3s", each)[0].value) for each in meanings] == values
    assert str(raised.value) in refusal("payback", pays)


@pytest.mark.parametrize(
    ("name", "game", "choices"),
    [
        ("deuces-wild", "draw", 1),
        ("deuces-wild", ph.Game("draw", jokers=1), 2),
        ("jacks-or-better", ph.Game("draw", wild="2"), 2),
    ],
)
def test_a_preset_is_refused_with_other_wild_cards(name, game, choices):
    with pytest.raises(ph.DealError, match="for its own game, leave out `game`") as raised:
        ph.holds("As Ks Qs Js 3s", name, game=game)
    tables = re.findall("give `pays` as ([^;]+)", str(raised.value))
    assert (
        len({ph.holds("As Ks Qs Js 2s", json.loads(t), game=game)[0].value for t in tables})
        == choices
    )


@pytest.mark.parametrize(
    ("name", "options", "game"),
    [
        ("deuces-wild", ["--wild", "3"], ph.Game("draw", wild="3")),
        ("jacks-or-better", ["--jokers", "1"], ph.Game("draw", jokers=1)),
    ],
)
def test_the_command_says_how_to_use_a_preset_s_amounts_with_other_wild_cards(name, options, game):
    arguments = ["holds", "As Ks Qs Js 3s", "--json", *options]
    message = refusal(*arguments, "--pays", name)
    pasted = shlex.split(message[message.index("--pay", message.index("for its amounts")) :])
    best = json.loads(output(*arguments, *pasted))[0]
    expected = ph.holds("As Ks Qs Js 3s", PRESETS[name].pays, game=game)[0]
    assert (Fraction(best["value"]), best["ways"]) == (expected.value, expected.ways)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["deuces-wild", "--game", "draw"], "leave out --game"),
        (
            ["deuces-wild", "--game", "draw", "--jokers", "1", "--pay", "flush=3"],
            "leave out --game",
        ),
        (["--pay", "flush=5", "--pay", "a flush=6"], "the same line, but pay 5 and 6"),
        (["--pay", "five of a kind=5"], "no hand can have the line 'five of a kind'"),
        (["--no-royal"], "give the preset its own game"),
        (["--game", "2-7", "--pay", "seven low=9"], "pays for high hands"),
    ],
)
def test_the_command_refuses_a_table_with_two_meanings(arguments, message):
    assert message in refusal("payback", *arguments)


@pytest.mark.parametrize(
    ("options", "error", "message", "place"),
    [
        ({"cards": "As Ks Qs Js"}, ph.DealError, "5 cards, but got 4", "cards"),
        ({"cards": "As As Qs Js 2d"}, ph.DealError, "As appears twice", "cards"),
        ({"dead": "As"}, ph.DealError, "As appears twice", "dead"),
        ({"game": "razz"}, ph.DealError, "7 cards", "game"),
        ({"dead": range(5, 48), "cards": range(5)}, ph.DealError, "leave 4 cards", "dead"),
        ({"game": "holdem"}, ph.DealError, "has a board", "game"),
        ({"pays": {}}, ph.DealError, "no lines", "pays"),
        ({"pays": {"flush": 6, "a strait": 4}}, ph.ParseError, "'a strait', column 3", "pays"),
        ({"pays": "aces and faces galore"}, ph.ParseError, "the presets are", "pays"),
        ({"pays": {"five of a kind": 9}}, ph.DealError, "no hand can have", "pays"),
        ({"pays": {"six aces": 9, "six kings": 8}}, ph.DealError, "no hand can have", "pays"),
        ({"pays": {"quads": 9, "four of a kind": 8}}, ph.DealError, "the same line", "pays"),
        ({"game": "2-7"}, ph.DealError, "pays for high hands", "pays"),
        ({"pays": {"flush": 5.5}}, ph.DealError, "'flush': .* not a float", "pays"),
        ({"pays": {"flush": -1}}, ph.DealError, "negative", "pays"),
        ({"pays": {"flush": Decimal("nan")}}, ph.DealError, "finite", "pays"),
        ({"pays": {"flush": Decimal("1e999999999")}}, ph.LimitError, "an amount", "pays"),
        (
            {"pays": {"flush": Fraction(1, 10**10), "trips": Fraction(1, 3**20)}},
            ph.LimitError,
            "denominator",
            "pays",
        ),
        ({"pays": {"flush" + " " * n: 1 for n in range(65)}}, ph.LimitError, "64 lines", "pays"),
        ({"pays": "flush given an ace"}, ph.DealError, "no condition", "pays"),
        ({"pays": "the first card is an ace"}, ph.DealError, "order", "pays"),
        ({"pays": "each player has an ace"}, ph.DealError, "players", "pays"),
    ],
)
def test_bad_input(options, error, message, place):
    with pytest.raises(error, match=message) as raised:
        ph.holds(**{"cards": "As Ks Qs Js 3s", **options})
    assert raised.value.place == (place,)


def test_the_commands():
    as_json = json.loads(output("holds", "As", "Ks", "Qs", "Js", "3s", "--json"))
    assert (len(as_json), as_json[0]["value"], as_json[0]["discard"]) == (32, "866/47", ["3s"])
    assert output("holds", "As Ks Qs Js 3s", "--all").strip() == str(to_the_royal())
    changed = json.loads(output("payback", "--pay", "Full House=8", "--pay", "a flush=5", "--json"))
    assert changed["value"] == "1616226757427/1661102543100"
    assert "twos wild" in output("holds", "As Ks Qs Js 3s", "--pays", "deuces-wild", "--no-wheel")
    assert "--pay 'flush=5,5': cannot read" in refusal("payback", "--pay", "flush=5,5")
    assert "negative" in refusal("payback", "--pay", "flush=-5")


def test_the_manual_lists_each_preset():
    manual = (ROOT / "docs/draws.md").read_text("utf-8").partition("## Presets")[2]
    rows = [
        [cell.strip(" `") for cell in line.split("|")[1:-1]]
        for line in manual.splitlines()
        if line.startswith("| ")
    ]
    (_, *names), *lines = (row for row in rows if len(row) == len(PRESETS) + 1)
    for at, name in enumerate(names, 1):
        assert {row[0]: int(row[at]) for row in lines if row[at]} == PRESETS[name].pays
    assert names == list(PRESETS)


def test_a_preset_can_be_fetched_and_changed():
    pays = ph.pay_table("Jacks-or-Better")
    assert ph.payback(pays).value == ph.payback().value
    pays["full house"] = 8
    assert ph.payback(pays).value < ph.payback(ph.pay_table("jacks-or-better")).value
    with pytest.raises(ph.DealError, match="name a `game`"):
        ph.payback(ph.pay_table("deuces-wild"))
    with pytest.raises(ph.ParseError, match="expected jacks-or-better"):
        ph.pay_table("jacks")


@pytest.mark.parametrize(
    ("pays", "game"),
    [
        ("jacks-or-better", None),
        ("deuces-wild", None),
        ("four of a kind", None),
        ({"flush": Fraction(10**15, 7), "two pair": 1}, None),
        ({"five of a kind": 9, "straight": 2}, ph.Game("draw", jokers=2)),
    ],
)
def test_best_holds_are_those_that_holds_puts_first(pays, game):
    rows = ph.deal(120, game=game or "draw", seed=7)
    rows[:3] = [[28, 29, 14, 15, 44], [14, 15, 28, 29, 44], [0, 5, 10, 47, 44]]
    if game:
        rows[3:5] = [[52, 3, 52, 7, 40], [3, 7, 40, 52, 9]]
    keep, value = ph.best_holds(rows, pays, game=game)
    for row, kept, worth in zip(rows, keep, value, strict=True):
        best = ph.holds(row, pays, game=game)[0]
        assert row[kept].tolist() == [card.id for card in best.keep]
        assert worth == pytest.approx(best.value)


def test_the_best_holds_of_every_hand_average_the_payback():
    found = ph.best_holds(all_hands(5))
    assert found.value.mean() == pytest.approx(ph.payback().value, rel=1e-12)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("As Ks Qs Js", "has 5 cards, but got 4"),
        ("As Ks Qs Js Ts 9s", "has 5 cards, but got 6"),
        ("As Ks Qs Js As", "As appears twice"),
        ("As Ks Qs Js joker", "joker"),
        ("As Ks Qs Js Zz", "Zz"),
        (None, "missing"),
    ],
)
def test_best_holds_names_a_bad_row(row, message):
    with pytest.raises(ph.PokerError, match=f"row 1: .*{message}") as refusal:
        ph.best_holds(["2c 3c 4c 5c 7d", row])
    assert refusal.value.place == ("hands", 1)
