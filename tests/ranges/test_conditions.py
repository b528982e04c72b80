"""`RANGE with CONDITION`, against plain labels and strengths."""

import pickle
import random
from itertools import combinations

import numpy as np
import pytest

import pokerhands as ph
from plain_labels import plain_labels
from pokerhands._ranges.labels import DRAWS, LOWS, MADE
from pokerhands._ranges.language.reader import read_range
from pokerhands._rules.game import rules_of
from support import output, refusal, shuffled

GAMES = ["holdem", "short-deck", "omaha", "omaha-hilo", "omaha5-hilo", "omaha6"]
FLOP = "Ks 7h 2h"


def spelled(cards):
    return "".join(map(str, cards))


def drawn_condition(generator, board, spare, game, depth=0):
    """Its text, and a test of a holding."""
    rules, sort = rules_of(game), generator.randrange(6 if depth < 2 else 3)
    if sort < 2:
        names = [*MADE, "nuts", *(DRAWS if len(board) < 5 else ())]
        name = generator.choice(names + list(LOWS[: 2 + (len(board) < 5)] if rules.low else ()))
        return f"a {name}", lambda held: name in plain_labels(held, board, game)
    if sort == 2:
        other = generator.sample(spare, rules.held[0])
        words, holds = generator.choice(
            [
                ("{} or better", int.__ge__),
                ("{} or worse", int.__le__),
                ("better than {}", int.__gt__),
                ("worse than {}", int.__lt__),
            ]
        )
        theirs = ph.rank(other, board, game=game).strength
        text = words.format(spelled(other))
        return text, lambda held: holds(ph.rank(held, board, game=game).strength, theirs)
    if sort == 3:
        street, shown = generator.choice([("flop", 3), ("turn", 4)][: len(board) - 2])
        text, test = drawn_condition(generator, board[:shown], spare, game, depth + 1)
        return f"({text}) on the {street}", test
    (one, first), (other, second) = (
        drawn_condition(generator, board, spare, game, depth + 1) for _ in range(2)
    )
    if sort == 4:
        return f"({one}) and not ({other})", lambda held: first(held) and not second(held)
    return f"({one}) or ({other})", lambda held: first(held) or second(held)


@pytest.mark.everyday(12)
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", GAMES)
def test_a_condition_keeps_what_meets_it_and_its_negation_keeps_the_rest(game, seed):
    generator, rules = random.Random(f"{game} {seed}"), rules_of(game)
    deck = shuffled(game, generator)[: generator.choice([18, 26, 36])]
    board = deck[: 3 + seed % 3]
    holdings = {tuple(sorted(generator.sample(deck, rules.held[0]))[::-1]) for _ in range(60)}
    weights = {held: generator.choice([1, 0.25]) for held in sorted(holdings)}
    whole = ", ".join(f"{spelled(held)}:{weight:.2f}" for held, weight in weights.items())
    live = {held: weight for held, weight in weights.items() if not {*held} & {*board}}
    text, test = drawn_condition(generator, board, deck[5:], game)
    kept, rest = (
        ph.Range(f"{whole} with {each}", board=board, game=game) for each in (text, f"not ({text})")
    )
    assert kept == {spelled(held): weight for held, weight in live.items() if test(held)}
    assert (len(kept & rest), kept | rest) == (0, ph.Range(whole, board=board, game=game))
    condition = read_range(text, rules)[1]
    assert read_range(str(condition), rules)[1] == condition
    for copy in (eval(repr(kept), {"Range": ph.Range}), pickle.loads(pickle.dumps(kept))):
        assert (copy, str(copy)) == (kept, str(kept))


@pytest.mark.everyday(6)
@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("game", ["holdem", "short-deck", "omaha", "omaha5"])
def test_or_better_starts_at_the_weakest_of_all_holdings_with_the_label(game, seed):
    generator = random.Random(f"{game} {seed}")
    board = shuffled(game, generator)[: 3 + seed % 3]
    found = ph.hits("random", board, game=game)
    live = ph.Range("random", board=board, game=game).weights > 0
    strengths = np.zeros(len(live), int)
    strengths[live] = ph.strengths(ph.combos(game=game)[live], board, game=game)
    order = list(MADE)
    if game == "short-deck":
        order[2:4] = "flush", "full house"
    least = np.inf
    for name in order:
        has_it = found.ranges[name].weights > 0 if name in found.ranges else np.zeros_like(live)
        least = strengths[has_it].min() if has_it.any() else least
        if game == "omaha5" and generator.random() < 0.8:
            continue
        better, worse = (
            ph.Range(f"{name} or {way}", board=board, game=game).weights > 0
            for way in ("better", "worse")
        )
        assert (better == (strengths >= least)).all(), name
        assert (worse == (has_it | (live & (strengths < least)))).all(), name


def test_every_two_cards_on_a_flop_have_the_labels_of_hits():
    found = ph.hits("random", "9h 8h 6c")
    for name, combos in found.ranges.items():
        assert ph.Range(f"with {name}", board="9h 8h 6c") == combos
    either = found.ranges["open-ended"] | found.ranges["gutshot"]
    assert ph.Range("straight draw", board="9h 8h 6c") == either
    assert len(list(combinations(range(49), 2))) == len(ph.Range("random", board="9h 8h 6c"))


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("15% WITH Top-Pair+.", "15% with top pair or better"),
        ("with sets, or flush draws", "random with set or flush draw"),
        ("AA, KK,\nwith an overpair", "AA"),
        ("a straight or a flush draw", "flush draw"),
        ("not top pair and not set", "not (top pair, set)"),
        ("not top pair or better", "worse than top pair"),
        ("set or better than Kd Qd", "better than KdQd"),
        ("K♦Q♦+", None),
        ("better than top pair", "overpair or better"),
    ],
)
def test_other_wordings(text, same):
    if same is None:
        text, same = f"random with {text}", "KdQd or better"
    assert ph.Range(text, board=FLOP) == ph.Range(same, board=FLOP)


@pytest.mark.parametrize(
    ("text", "board", "error", "message"),
    [
        ("AA with set", "", ph.DealError, "needs one `board`"),
        ("AA with set", "Ks 7h", ph.DealError, "needs one `board`"),
        ("flush draw", FLOP + " 3c 4c", ph.DealError, "write 'flush draw on the turn'"),
        ("set on the turn", FLOP, ph.DealError, "a `board` of 4 cards"),
        ("AsKs with a low", FLOP, ph.DealError, "has no low"),
        ("better than KsQs", FLOP, ph.DealError, "Ks appears twice"),
        ("better than Kd", FLOP, ph.DealError, "has 1 card"),
        ("not set or trips", FLOP, ph.ParseError, "two meanings"),
        ("not set, trips", FLOP, ph.ParseError, "two meanings"),
        ("not set, not trips", FLOP, ph.ParseError, "two meanings"),
        ("AA with second pair-", FLOP, ph.ParseError, "write 'or worse' or 'not'"),
        ("top pair+ and \u2013set", FLOP, ph.ParseError, "write 'or worse' or 'not'"),
        ("pocket pairs", FLOP, ph.ParseError, "write 22"),
        ("Pocket pair", "", ph.ParseError, "write 22"),
        ("backdoor flush draw", FLOP + " 3c", ph.DealError, "draw on the flop'"),
        ("AA with a wrap", FLOP, ph.DealError, "only Omaha"),
        ("15% with top pair:0.5", FLOP, ph.ParseError, "a weight goes before"),
        ("15% without top pair", FLOP, ph.ParseError, "'with not'"),
        ("15% with no flush draw", FLOP, ph.ParseError, "write 'not'"),
        ("15% with nut flush", FLOP, ph.ParseError, "'nut flush draw'"),
        ("15% with top pair, AA", FLOP, ph.ParseError, "goes before 'with'"),
        ("straight or flush draw", FLOP, ph.ParseError, "'a straight or a flush draw'"),
        ("flush or straight draws", FLOP, ph.ParseError, "two meanings"),
        ("set, trips, and gutshot", FLOP, ph.ParseError, "a comma is 'or'"),
        ("(AA with set), KK", FLOP, ph.ParseError, "outside the brackets"),
        ("AA with set with nuts", FLOP, ph.ParseError, "comes once"),
        ("AA with", FLOP, ph.ParseError, "ends too soon"),
        ("AA with set:0.5", FLOP, ph.ParseError, "'set:0.5'"),
        ("AA with (set", FLOP, ph.ParseError, r"expected '\)'"),
        ("AA with overpiar", FLOP, ph.ParseError, "did you mean 'overpair'"),
        ("AK, top pair", FLOP, ph.ParseError, "after 'with' if a range comes first"),
        ("AA with a pair", FLOP, ph.ParseError, "name the pair"),
        ("AA with KdQd", FLOP, ph.ParseError, "expected 'or better'"),
        ("flush draw or better", FLOP, ph.ParseError, "only a made hand"),
        ("AA with " + "(" * 30 + "set", FLOP, ph.LimitError, "nest"),
        ("AA with " + "set or " * 200, FLOP, ph.LimitError, "1,000 characters"),
    ],
)
def test_refusals(text, board, error, message):
    with pytest.raises(error, match=message):
        ph.Range(text, board=board)


def test_a_narrowed_range_prints_as_a_player_would_write_it():
    narrowed = ph.Range("TT+, 77, AQs+, KQ with top pair+", board=FLOP)
    assert repr(narrowed) == "Range('KK+, 77, AKs, KQ', board='Ks 7h 2h')"
    assert str(narrowed - ph.Range("77", board=FLOP)) == "KK+, AKs, KQ"
    assert str(ph.Range("AA** with a Wrap", board="Jh Th 4c", game="omaha")) == "AA** with wrap"
    # On another board, that text would name combos that it lacks.
    assert "KhKd" in str(ph.equity(["QsQd", narrowed], "3c 4c 9d"))


def test_an_empty_range_and_a_game_with_no_labels_say_what_to_change():
    with pytest.raises(ph.DealError, match="no combo of the range is left on Ks 7h 2h; widen"):
        ph.equity(["QsQd", "AA with a set"], FLOP)
    with pytest.raises(ph.DealError, match="wild cards has no labels"):
        ph.Range("set", board=FLOP, game=ph.Game("holdem", jokers=1))
    with pytest.raises(ph.DealError, match="stud has none"):
        ph.equity(["AsAd", "KK with a set"], game="stud")


def test_the_commands_and_files_take_a_condition(tmp_path):
    text, board = "TT+, AQs+ with overpair", ("--board", "Qh 7h 2c")
    assert output("range", text, *board).splitlines()[-2] == "KK+"
    assert "6 of 12" in output("equity", "AhKh", text, *board)
    assert "27 of 38" in output("equity", "AhKh", "TT+, AQs+", *board)
    assert "in quotes" in refusal("equity", "AhKh", "15%", "with", "set", *board)
    (tmp_path / "his.txt").write_text("TT+, AQs+  # his range\nwith overpair\n")
    assert "6 of 12" in output("equity", "AhKh", f"@{tmp_path / 'his.txt'}", *board)
    (tmp_path / "spots.csv").write_text(f'hero,villain,board\nAhKh,"{text}",Qh7h2c\n')
    row = output("equity", "--file", tmp_path / "spots.csv").splitlines()[1]
    assert str(ph.equity(["AhKh", "KK+"], "Qh7h2c").shares[0]) in row


@pytest.mark.parametrize("board", ["Ah Kd Qc", "Kh 9d 5c", "8h 5d 2c 3s"])
def test_the_advice_for_any_pair_or_better_leaves_no_pair_out(board):
    with pytest.raises(ph.ParseError) as refusal:
        ph.Range("a pair or better", board=board)
    advised = str(refusal.value).split("'")[3]
    paired = {
        combo
        for combo in ph.Range("random", board=board)
        if ph.rank(f"{combo} {board}").category != "high card"
    }
    assert set(ph.Range(advised, board=board)) == paired


@pytest.mark.parametrize("board", ["Qh 7h 2c Ad", "Ad Qh 7h 2c", "2c 7h Qh Ad 3s"])
def test_an_omaha_range_from_the_flop_prints_as_itself_on_a_later_street(board):
    narrowed = ph.Range("AAK* with overpair", board="Qh 7h 2c", game="omaha")
    (_, shown) = ph.equity(["JsJdTsTd", narrowed], board, game="omaha")._holdings
    found, expected = (ph.Range(each, board=board, game="omaha") for each in (str(shown), narrowed))
    assert found == expected
