import pickle
import random
import re
from itertools import chain, combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerhands as ph
from pokerhands import Range
from pokerhands._equity import live
from pokerhands._ranges.order import ORDERS, best_first, computed_order
from pokerhands._ranges.starting_hands import grid
from pokerhands._rules.game import rules_of
from support import output, refusal

HANDS = [str(hand) for hand in chain(*grid(range(13)))]


@pytest.mark.parametrize(
    ("text", "combos", "compact"),
    [
        ("AA", 6, "AA"),
        ("aks", 4, "AKs"),
        ("KAo", 12, "AKo"),
        ("AKs AKo", 16, "AK"),
        ("A10s, 1010", 10, "TT, ATs"),
        ("KhAh", 1, "AhKh"),
        ("AS, KD", 1, "AsKd"),
        ("As Kd, Qh Jc", 2, "AsKd, QhJc"),
        ("A K", 16, "AK"),
        ("As K", 4, "AsKs, AsKh, AsKd, AsKc"),
        ("A*", 198, "AA, A2+"),
        ("**", 1326, "random"),
        ("TT+", 30, "TT+"),
        ("A9s+", 20, "A9s+"),
        ("AT+", 64, "AT+"),
        ("T8s+", 8, "T8s+"),
        ("33-88", 36, "88-33"),
        ("A2s - A5s", 16, "A5s-A2s"),
        ("65s–T9s", 20, "T9s-65s"),
        ("J9o-64o", 72, "J9o-64o"),
        ("QQ; JJ | [TT]\n99,", 24, "QQ-99"),
        ("AKs:0.5, AsKs", 4, "AsKs, AhKh:0.5, AdKd:0.5, AcKc:0.5"),
        ("AKs: 25%, QQ:2", 10, "QQ:2, AKs:0.25"),
        ("As Kd:.5 Qh Qc", 2, "QhQc, AsKd:0.5"),
        ("QQ+, KK:0", 12, "AA, QQ"),
        ("0.5%", 12, "KK+"),
        ("1%:0.5", 18, "QQ+:0.5"),
        ("100%", 1326, "random"),
        ("0%", 0, ""),
        ("", 0, ""),
    ],
)
def test_terms(text, combos, compact):
    assert (len(Range(text)), str(Range(text))) == (combos, compact)


@pytest.mark.parametrize(
    ("text", "error", "named"),
    [
        *(
            (f"QQ,{term},22", ph.ParseError, term)
            for term in [
                "JZs",
                "AAs",
                "AKs-AQo",
                "22-AKs",
                "AA-AK",
                "T9s-64s",
                "AK++",
                "101%",
                "-5%",
                "rand",
            ]
        ),
        *(
            (f"AA {term}", ph.ParseError, term)
            for term in ["AKs:-1", "AKs:nan", "AKs:inf", "AKs:1e999", "AKs:half", "AKs:", "AKs:1:2"]
        ),
        ("AA, :0.5", ph.ParseError, "term"),
        ("AKs:1e-20", ph.LimitError, "AKs:1e-20"),
        ("AKQ", ph.DealError, "'AKQ' has 3 cards"),
        ("As Kd Qh Jc", ph.DealError, "commas only between holdings"),
        ("As, Kd, Qh, Jc", ph.DealError, "commas only between holdings"),
        ("AsAs", ph.DealError, "As appears twice"),
        ("As joker", ph.DealError, "joker is not in the deck"),
        pytest.param("AA," * 6000, ph.LimitError, "5,000 terms", id="many terms"),
        pytest.param(" " * 10**6, ph.LimitError, "100,000 characters", id="long"),
    ],
)
def test_no_term_is_dropped(text, error, named):
    with pytest.raises(error) as raised:
        Range(text)
    assert named in str(raised.value)


@given(st.text("AK29so+-:%*., 0hx()!@[]§", max_size=12), st.sampled_from(["holdem", "omaha"]))
def test_every_character_is_read_or_refused(text, game):
    try:
        Range(text, game=game)
    except ph.PokerError:
        return
    assert "§" not in text


TERMS = st.one_of(
    st.sampled_from(HANDS),
    st.sampled_from(list(Range("random"))),
    st.sampled_from(["22+", "A2+", "K5s+", "T9s-54s", "40%", "random"]),
)
WEIGHTS = st.sampled_from(["", "", "", ":0", ":0.1", "@30", ":1e-07", ":0.3333333333333333"])


@given(st.lists(st.tuples(TERMS, WEIGHTS).map("".join), max_size=40))
def test_a_range_reads_back_equal(terms):
    weights = Range(", ".join(terms))
    assert (
        Range(str(weights)) == eval(repr(weights)) == pickle.loads(pickle.dumps(weights)) == weights
    )
    assert hash(Range(str(weights))) == hash(weights)


def test_a_range_is_a_mapping():
    weights = Range("AKs:0.5, 2c2d")
    assert weights == {"AsKs": 0.5, "AhKh": 0.5, "AdKd": 0.5, "AcKc": 0.5, "2d2c": 1}
    assert weights["kh ah"] == 0.5
    assert not any(key in weights for key in ("AsKd", "AKs", "As", 7, None))
    with pytest.raises(TypeError):
        weights["AsKd"] = 1


@pytest.mark.heavy
def test_the_stored_order_is_the_engines():
    rules = rules_of("holdem")
    assert list(map(set, best_first(rules))) == list(map(set, computed_order(rules)))


@pytest.mark.parametrize("percent", [3, 15, 50, 99])
def test_a_percentage_takes_just_enough_whole_hands(percent):
    taken = Range(f"{percent}%")
    assert percent * 13.26 <= len(taken) < percent * 13.26 + 12
    assert all(len({combo in taken for combo in Range(hand)}) == 1 for hand in HANDS)


@pytest.mark.everyday(2)
@pytest.mark.parametrize(
    "game", ["holdem", "short-deck", ph.Game("holdem", jokers=2), "omaha"], ids=repr
)
def test_combos_are_in_the_order_of_their_bits(game):
    rules, rows = rules_of(game), ph.combos(game=game).tolist()
    sets = {
        tuple(sorted(card.id for card in cards)[::-1])
        for cards in combinations(rules.deck, rules.held[0])
    }
    assert rows == sorted(map(list, sets))
    weights = np.random.default_rng(1).choice([0, 0.5, 1], len(rows)) * (
        np.arange(len(rows)) < 3000
    )
    found = Range(weights, game=game)
    assert found.weights.tolist() == weights.tolist()
    assert dict(found) == {
        name.replace(" ", ""): w
        for name, w in zip(ph.decode(rows[:3000]), weights, strict=False)
        if w
    }
    assert Range(dict(found), game=game) == Range(str(found), game=game) == found


def test_five_and_six_cards_are_numbered_alike():
    rows = ph.combos(game="omaha5")
    assert (np.diff((1 << rows.astype(np.int64)).sum(axis=1)) > 0).all()
    assert (len(rows), rows[-1].tolist()) == (2_598_960, [51, 50, 49, 48, 47])
    assert list(Range("2c2d2h2s3c3d, AsAhAdAcKsKh", game="omaha6")) == [
        "AsAhAdAcKsKh",
        "3d3c2s2h2d2c",
    ]


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [
        ("holdem", "22+:0.5, AK", "TT+:0.75, A2+:0.25"),
        ("omaha", "AA$ds, KKQ@40", "KK:ss@50, AAK@70"),
    ],
)
def test_the_algebra_is_that_of_the_weights(game, first, second):
    a, b = Range(first, game=game), Range(second, game=game)
    x, y = a.weights, b.weights
    results = [a | b, a & b, a - b, a * 0.3, np.float64(0) * a]
    for found, expected in zip(
        results, [np.maximum(x, y), np.minimum(x, y), x * (y == 0), x * 0.3, x * 0], strict=True
    ):
        assert found.weights.tolist() == expected.tolist()
        assert Range(str(found), game=game) == pickle.loads(pickle.dumps(found)) == found


def test_omaha_algebra_is_written_as_a_player_would():
    aces, kings, suited = (Range(text, game="omaha") for text in ("AA", "KK", "xxyy"))
    assert str((aces | kings * 0.5) - suited) == "(KK@50, AA)!xxyy"
    assert str(Range((aces & suited | kings).weights, game="omaha")) == "AA$ds, KK"


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: Range(np.ones(169)), ph.DealError),
        (lambda: Range(np.full(1326, np.nan)), ph.DealError),
        (lambda: Range(["AA"]), TypeError),
        (lambda: Range(None), TypeError),
        (lambda: Range({"AKs": 1}), ph.ParseError),
        (lambda: Range({"AsKd": -1}), ph.DealError),
        (lambda: Range({"AsKd": 1, "KdAs": 2}), ph.DealError),
        (lambda: Range({"AsKd": "1"}), TypeError),
        (lambda: Range("AA") * -1, ph.DealError),
        (lambda: Range("AA") * 1e13, ph.LimitError),
        (lambda: Range("AA") | "KK", TypeError),
        (lambda: Range("AA") | Range("AA", game="omaha"), ph.DealError),
    ],
)
def test_bad_weights_are_refused(make, error):
    with pytest.raises(error):
        make()


def test_a_range_is_a_chart_in_jupyter():
    html = Range("AA, AKs:0.5")._repr_html_()
    assert html.count("<td") == 169
    assert re.findall(r'title="([1-9].*?)".*?>(\w+)<', html) == [("100.0%", "AA"), ("50.0%", "AKs")]
    assert re.search(r'title="100.0%"[^>]*>AA<', Range("AA", game="omaha")._repr_html_())


@pytest.mark.everyday(1)
@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
def test_omaha_orders_follow_sampled_equities(game):
    order = (ORDERS / f"{game}.txt").read_text().split()
    places = sorted([0, len(order) - 1, *random.Random(1).sample(range(len(order)), 30)])
    results = [
        ph.equity([order[at], "random"], game=game, samples=400_000, seed=1) for at in places
    ]
    for better, worse in combinations(results, 2):
        assert better.shares[0] - worse.shares[0] > -4 * (better.errors[0] + worse.errors[0])
    assert (len(order), len(Range("100%", game=game))) == (16_432, 270_725)
    band = Range("5%-15%", game=game)
    assert band == Range("15%!4%", game=game)
    assert abs(len(band) - 29_780) < 24


@pytest.mark.everyday(1)
@pytest.mark.parametrize("players", [2, 3, 5])
def test_unlisted_ranges_are_sampled_as_their_lists_are(players, monkeypatch):
    hands = ["A:xx, KK@25", "[Q+][Q+]!hhh", "*!22", "ss", "*!ddd"][:players]
    spot = {
        "board": "2h 7d Js 9c",
        "game": "omaha5",
        "samples": 60_000,
        "seed": 1,
        "dead": "3c 4d 5h",
    }
    monkeypatch.setattr(live, "_MOST_LISTED_TO_SAMPLE", 0)
    unlisted = ph.equity(hands, **spot)
    if players == 5:  # here the lists are too slow, but players with one range must be level
        level = ph.equity(["xxyy, KK@25"] * players, **spot)
        assert all(
            abs(s - 0.2) < 4.5 * e < 0.1 for s, e in zip(level.shares, level.errors, strict=True)
        )
        return
    monkeypatch.setattr(live, "_MOST_LISTED_TO_SAMPLE", 10**7)
    listed = ph.equity(hands, **spot)
    for ours, theirs, *errors in zip(
        unlisted.shares, listed.shares, unlisted.errors, listed.errors, strict=True
    ):
        assert abs(ours - theirs) < 3 * sum(errors) < 0.03


def test_a_range_from_a_file(tmp_path):
    path = tmp_path / "open.txt"
    path.write_bytes(b"\xef\xbb\xbfQQ+\r\nAKs:0,5\r\n")
    assert output("range", f"@{path}", "22") == output("range", "QQ+, AKs:0.5, 22")
    assert output("equity", f"Ann=@{path}", "JJ") == output("equity", "Ann=QQ+, AKs:0.5", "JJ")
    assert output("hits", f"@{path}", "--board", "Ks7h2h").startswith("QQ+, AKs:0.5 (22 combos)")
    assert "No such file" in refusal("range", f"@{path}x")
    with pytest.raises(ph.ParseError):
        ph.equity([f"@{path}", "JJ"])


def test_results_show_how_each_range_was_read():
    printed = output("equity", "AAxx", "AsKs", "--game", "plo", "--samples", 100)
    assert re.search(r"player 1 +AA\*\* +3,290 of 6,961 ", printed)
    assert "player 2  As Ks * *" in printed
    assert "player 2: 55+, A5s+, A9o+" in output("equity", "AsKd", "15%", "--board", "2c3c4c")
    assert output("equity", "KK+", "QQ", "--by-combo").startswith("player 1: KK+ (12 combos)")
