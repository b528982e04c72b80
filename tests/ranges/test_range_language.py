"""Range text drawn from the grammar, against plain predicates over holdings."""

import pickle
import random
import re
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, permutations

import numpy as np
import pytest

import pokerhands as ph
from pokerhands._ranges.language import omaha
from pokerhands._ranges.language.reader import read_formula
from pokerhands._rules.game import rules_of

RANKS, SUITS = "23456789TJQKA", "cdhs"
LISTS = {
    "[A-J]": "AKQJ", "[T+]": "AKQJT", "[5-]": "5432", "[7-9]": "987", "[A,K,2]": "AK2",
    "$B": "AKQJ", "$M": "T987", "$L": "A8765432", "$N": "KQJT9", "$W": "A5432",
}  # fmt: skip


def cards_of(name):
    return re.findall("..", name)


def fits(slots, cards):
    """A slot is a rank, variable, list or star, and a suit, variable or nothing."""
    named = {letter for slot in slots for letter in slot}
    for chosen in permutations(cards, len(slots)):
        values = {}
        for slot, card in zip(slots, chosen, strict=True):
            for written, value in zip(slot, card, strict=True):
                if written and written in "RONPwxyz":
                    if value in named or values.setdefault(written, value) != value:
                        break
                elif written not in ("", "*") and value not in LISTS.get(written, written):
                    break
            else:
                continue
            break
        else:
            if len(set(values.values())) == len(values):
                return True
    return False


def omaha_term(generator, held):
    """Its text, and a predicate."""
    form = generator.choice(["slots"] * 4 + ["span", "shorthand", "brackets"])
    ranks = generator.choices(RANKS[7:], k=held)
    if form == "shorthand":
        known, ending = generator.randint(1, held), generator.choice(["", "ds", "ss", "r"])
        shape = {"": "", "ds": "xxyy", "ss": "xxyz", "r": "wxyz"}[ending]
        tests = [[(rank, "") for rank in ranks[:known]], [("*", letter) for letter in shape]]
        return "".join(ranks[:known]) + "x" * (held - known) + ending, lambda c: all(
            fits(t, c) for t in tests
        )
    if form == "brackets":
        groups = [generator.sample(RANKS[7:], 2), generator.sample(RANKS[7:], held - 3), ranks[:1]]
        slots = [
            (rank, letter) for group, letter in zip(groups, "xyz", strict=True) for rank in group
        ]
        return "({})({}){}".format(*map("".join, groups)), lambda cards: fits(slots, cards)
    firsts = [*ranks, *"RRON**", generator.choice(list(LISTS))]
    slots = [
        (generator.choice(firsts), generator.choice(["", "", "", *"xxyhs"]))
        for _ in range(generator.randint(1, held))
    ]
    slots = [("*", "x") if slot == ("*", "") else slot for slot in dict.fromkeys(slots)]
    sign = generator.choice("+-") if form == "span" and any(r in RANKS for r, _ in slots) else ""
    variants = [slots]
    while sign and not any(rank == "2A"[sign == "+"] for rank, _ in variants[-1]):
        step = 1 if sign == "+" else -1
        variants.append(
            [(RANKS[RANKS.index(r) + step] if r in RANKS else r, s) for r, s in variants[-1]]
        )
    # A closing star keeps it from being a weight, shorthand or single card.
    text = "".join(map("".join, slots)) + "*" * (len(slots) < held)
    if re.fullmatch(r"\d+|[2-9TJQKA]+(x|R)", text):
        return omaha_term(generator, held)
    return text + sign, lambda cards: any(fits(each, cards) for each in variants)


def two_card_term(generator, _):
    high, low = sorted(generator.sample(range(1, 13), 2), reverse=True)
    kind, h, k = generator.choice(["", "s", "o"]), RANKS[high], RANKS[low]
    drop = generator.randint(1, low)
    text, test = generator.choice(
        [
            (f"{h}{k}{kind}", lambda a, b: (a, b) == (high, low)),
            (f"{h}{k}{kind}+", lambda a, b: a == high > b >= low),
            (f"{h}{k}{kind}-", lambda a, b: a == high and b <= low),
            (f"{h}{k}{kind}-{RANKS[high - drop]}{RANKS[low - drop]}{kind}", lambda a, b: a - b == high - low and low - drop <= b <= low),
            (f"{h}x{kind}", lambda a, b: a == high > b),
            (f"{h}x{kind}+", lambda a, b: high <= a > b),
            (f"{h}{h}-{k}{k}", lambda a, b: low <= a == b <= high),
            (f"{k}{k}-", lambda a, b: a == b <= low),
            (f"{h}h{k}d+", lambda a, b: a == high > b >= low),
            (f"{h}x{k}y", lambda a, b: (a, b) == (high, low)),
        ]
    )  # fmt: skip
    kind = "o" if text.endswith("y") else kind * (kind in text)

    def predicate(cards):
        (a, first), (b, second) = cards
        suits = (first, second) == ("h", "d") if "h" in text else kind != "so"[first == second]
        return suits and test(RANKS.index(a), RANKS.index(b))

    return text, predicate


MACROS = {"$ds": (True, "xxyy"), "$ss": (True, "xxyz"), "$np": (False, "RR"), "$op": (True, "RRON")}


def drawn_range(generator, held, depth=2):
    """Its text, and a function from cards to their weight, or None if they are not named."""

    def operand():
        if depth and generator.random() < 0.25:
            text, weigh = drawn_range(generator, held, depth - 1)
            return f"({text})", weigh
        text, test = (two_card_term if held == 2 else omaha_term)(generator, held)
        return text, lambda cards: 1.0 if test(cards) else None

    def entry():
        (text, first), steps = operand(), []
        for sign in generator.choices(
            "!" if held == 2 else "!::$", k=generator.choice([0, 0, 1, 2])
        ):
            if sign == "$":
                macro, (wanted, letters) = generator.choice(list(MACROS.items()))
                slots = [(x, "") if x.isupper() else ("*", x) for x in letters]
                more, weigh = macro, lambda cards, slots=slots: float(fits(slots, cards))
            else:
                (more, weigh), wanted = operand(), sign == ":"
                more = sign + more
            text += more
            steps.append((wanted, weigh))
        written, factor = generator.choice(
            [("", 1), ("", 1), ("@50", 0.5), (":0.25", 0.25), (":0", 0)]
        )
        if held == 2 and factor == 0.5:
            text, written = (
                generator.choice(
                    [f"[50]{text}[/50]", f"0.5({text})", f"50%({text})", f"{text}@50"]
                ),
                "",
            )

        def weigh(cards):
            weight = first(cards)
            for wanted, step in steps:
                if weight is None or bool(other := step(cards)) != wanted:
                    return None
                weight *= other if wanted else 1
            return weight and weight * factor

        return text + written, weigh

    texts, entries = zip(*(entry() for _ in range(generator.randint(1, 3))), strict=True)
    weights = lambda cards: (weigh(cards) for weigh in entries[::-1])  # noqa: E731
    return ", ".join(texts), lambda cards: next((w for w in weights(cards) if w is not None), None)


def clear_range(generator, held, game, depth):
    """A drawn range that has one meaning. With a term that has no @, the last weight counts."""
    for _ in range(10):
        text, weigh = drawn_range(generator, held, depth)
        try:
            return text, weigh, ph.Range(f"random:0, {text}", game=game)
        except ph.ParseError as error:
            if "has two meanings" not in str(error):
                raise
    pytest.fail("ten ranges in a row were refused")


@pytest.mark.everyday(10)
@pytest.mark.parametrize("seed", range(40))
def test_two_card_text_equals_its_predicates(seed):
    generator = random.Random(seed)
    for _ in range(5):
        text, weigh, found = clear_range(generator, 2, "holdem", depth=2)
        names = ph.decode(ph.combos())
        assert found.weights.tolist() == [weigh(name.split()) or 0 for name in names], text
        assert ph.Range(str(found)) == found


@pytest.mark.everyday(2)
@pytest.mark.parametrize(
    ("game", "seed"), [*(("omaha", n) for n in range(40)), *(("omaha5", n) for n in range(6))]
)
def test_omaha_text_equals_its_predicates(game, seed):
    """On every holding of a small deck, and on some of those that the range has and lacks."""
    generator, combos = random.Random(seed), ph.combos(game=game)
    text, weigh, found = clear_range(generator, combos.shape[1], game, depth=1)
    weights, held = found.weights, np.flatnonzero(found.weights)
    small = np.flatnonzero(np.isin(combos, generator.sample(range(28, 52), 13)).all(axis=1))
    rows = [
        *small,
        *generator.choices(held if len(held) else [0], k=300),
        *generator.sample(range(len(combos)), 300),
    ]
    assert weights[rows].tolist() == [
        weigh(name.split()) or 0 for name in ph.decode(combos[rows])
    ], text
    assert ph.Range(str(found), game=game) == pickle.loads(pickle.dumps(found)) == found
    if game == "omaha":
        assert ph.Range(str(ph.Range(weights, game=game)), game=game) == found


@pytest.mark.heavy
@pytest.mark.parametrize("slots", ["Ax Ay *x *y", "Rx Ry Ox", "[T+]_ [5-]h R_ R_", "A_ *s *x"])
def test_a_term_on_every_omaha_holding(slots):
    parts = [(slot[:-1], slot[-1].strip("_")) for slot in slots.split()]
    deck = [rank + suit for rank in RANKS for suit in SUITS][::-1]
    expected = {"".join(cards) for cards in combinations(deck, 4) if fits(parts, cards)}
    assert set(ph.Range(re.sub("[ _]", "", slots), game="omaha")) == expected


@pytest.mark.parametrize(
    ("text", "compact"),
    [
        ("Kxs, Qx+!A*!K*", "K2s+, Q2+"),
        ("AxKx, QxJy, any two:0, AxAy", "AA"),
        ("AhAs-KsKh 9d8d-8d7d", "AsAh, KsKh, 9d8d, 8d7d"),
        ("AA,[50]QQ,JJ[/50]", "AA, QQ-JJ:0.5"),
        ("[55], [As,Kd]", "55, AsKd"),
        ("[(As, Kd), (Qh, Jc)]", "AsKd, QhJc"),
        ("(AA, KK):0.5", "KK+:0.5"),
        ("100:QQ+\n12.5:22.", "QQ+, 22:0.125"),
        ("1%:22", "QQ+:22.0"),
        ("2.3%, JJ+, AKs, AsKd, AhKd", "JJ+, AKs, AsKd, AhKd"),
        ("QQ:0,75; AKo:22,5%; 0,5(JJ)", "QQ:0.75, JJ:0.5, AKo:0.225"),
        ("AKs:0,22:0.5,AQs:0,55-44", "55-44, 22:0.5"),
        ("0.5%-1%", "QQ"),
        ("\ufeffAA\r\nKK\r\n", "KK+"),
    ],
)
def test_what_other_tools_export(text, compact):
    assert str(ph.Range(text)) == compact


@pytest.mark.parametrize(
    ("text", "as_read"),
    [
        ("aaxx", "AA**"),
        ("AAxxds", "AA:xxyy"),
        ("(AK)(AQ)@50", "AxKxAyQy@50"),
        ("KKxx+", "KK**+"),
        ("$ds!$B", "*:xxyy![A-J]"),
        ("AA:15%, KK**@50", "AA:(15%), KK**@50"),
        ("10♠ 9♠", "Ts9s"),
        ("A,K", "A, K"),
    ],
)
def test_omaha_text_is_shown_without_shorthand(text, as_read):
    assert str(ph.Range(text, game="omaha")) == as_read


@pytest.mark.parametrize(
    ("text", "game", "error", "message"),
    [
        ("AA, KK, QZ", "holdem", ph.ParseError, r"'QZ'; expected a term such as .*\(column 9\)"),
        ("AA\nKK, QZ", "holdem", ph.ParseError, r"\(line 2, column 5\)"),
        ("(AA, KK", "holdem", ph.ParseError, r"'\(' is never closed \(column 1\)"),
        ("(As Kd", "holdem", ph.ParseError, "never closed"),
        ("100:.", "holdem", ph.ParseError, r"expected a term after '100:' \(column 1\)"),
        ("100:AA, 50:..", "holdem", ph.ParseError, r"expected a term after '50:' \(column 9\)"),
        ("100:., 50:AA", "holdem", ph.ParseError, r"expected a term after '100:' \(column 1\)"),
        ("AA]", "holdem", ph.ParseError, "closes no bracket"),
        ("(AA]", "holdem", ph.ParseError, r"expected '\)'"),
        ("[50]AA[/40]", "holdem", ph.ParseError, r"expected '\[/50\]'"),
        ("TT+!", "holdem", ph.ParseError, "a term after '!'"),
        ("JJ- AKs", "holdem", ph.ParseError, "comma after an open run"),
        ("AK$s", "holdem", ph.ParseError, "ProPokerTools"),
        ("AA, 50:KK", "holdem", ph.ParseError, "weight in '50:KK'"),
        ("(" * 21 + "AA" + ")" * 21, "holdem", ph.LimitError, "20 deep"),
        ("(AA:1e-9):1e-9", "holdem", ph.LimitError, "comes to 1e-18"),
        ("5x", "short-deck", ph.DealError, "lacks"),
        ("AAds", "omaha", ph.ParseError, r"write AA\$ds .* or AAd\*s"),
        ("15%6h", "omaha", ph.ParseError, "ProPokerTools"),
        ("AK$s", "omaha", ph.ParseError, "ProPokerTools"),
        ("AAuv", "omaha", ph.ParseError, "ProPokerTools"),
        ("[AA,KK]", "omaha", ph.ParseError, "ProPokerTools"),
        ("{$L$L}", "omaha", ph.ParseError, "ProPokerTools"),
        ("(AK)xx", "omaha", ph.ParseError, "AxKx"),
        ("(AA,KK)QQ", "omaha", ph.ParseError, "expected a comma"),
        ("(AA)KK", "omaha", ph.DealError, "suit of its own"),
        ("22+, any Ax", "holdem", ph.ParseError, "'any' is every hand.*column 6"),
        ("0.5(AA)", "omaha", ph.ParseError, "a weight follows its term"),
        ("AA:0,75", "omaha", ph.ParseError, "two meanings"),
        ("AsAs", "omaha", ph.DealError, "As appears twice"),
        ("As,Kd,Qh,Jc,2s,3d,4h,5c", "omaha", ph.DealError, "commas only between holdings"),
        ("15%", "omaha5", ph.DealError, "not for omaha5"),
        ("AA," * 5001, "omaha", ph.LimitError, "5,000 terms"),
        ("A" * 9_000_000, "omaha", ph.LimitError, "a term may have 200 characters"),
        ("AKs .75", "holdem", ph.ParseError, "a weight follows a colon"),
        ("50%:QQ", "holdem", ph.ParseError, "must be a number"),
        ("(AK)**", "omaha", ph.ParseError, "AxKx"),
        ("(AK)", "omaha", ph.ParseError, "AxKx"),
        ("[KQJ]", "omaha", ph.ParseError, "a list has single cards"),
        ("AA", "stud", ph.DealError, "games with a board"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_refusals(text, game, error, message):
    with pytest.raises(error, match=message):
        ph.Range(text, game=game)


@pytest.mark.parametrize(
    ("text", "game", "plain"),
    [
        ("[As,Kd,Qh,Jc], AA**", "omaha", "AsKdQhJc, AA"),
        ("[As, Kd, Qh, Jc]:0.5\n[Ah, Kh, Qd, Jd]", "omaha", "AsKdQhJc@50, AhKhQdJd"),
        ("[A,A,K,K]", "omaha", "AAKK"),
        ("8.6%, 22+ ATs+ AKo 0.5(AQo) 0.5(KQs)", "holdem", "22+ ATs+ AKo AQo:0.5 KQs:0.5"),
        ("[33.3]AA[/33.3], KK@57.7", "holdem", "AA:0.333, KK:0.577"),
    ],
)
def test_other_ways_to_write_a_range(text, game, plain):
    assert ph.Range(text, game=game) == ph.Range(plain, game=game)


READ_BACK = [
    *((game, seed) for game in ("short-deck", ph.Game("holdem", jokers=2)) for seed in range(5)),
    *((game, seed) for game in ("holdem", "omaha", "omaha-hilo") for seed in range(20)),
    *(("omaha5", seed) for seed in range(10)),
    ("omaha5-hilo", 10),
    ("omaha6", 1),
]


@pytest.mark.everyday(4)
@pytest.mark.parametrize(("game", "seed"), READ_BACK, ids=str)
def test_every_result_of_the_algebra_has_its_weights_and_reads_back(game, seed):
    generator, held = random.Random(seed), rules_of(game).held[0]
    if game == "short-deck":  # it lacks some of the ranks that are drawn
        a, b = (ph.Range(np.random.default_rng(seed + n).choice([0, 0.5, 7], 630), game=game) for n in (0, 9))  # fmt: skip
    else:
        a, b = (clear_range(generator, held, game, depth=1)[2] for _ in range(2))
    x, y = a.weights, b.weights
    results = [
        (lambda: a | b * 0.3, lambda: np.maximum(x, y * 0.3)),
        (lambda: a * 22 & b * 30, lambda: np.minimum(x * 22, y * 30)),
        (lambda: a - b | b * 3, lambda: np.maximum(x * (y == 0), y * 3)),
    ]
    for make, weights in results[: 1 if held == 6 else 3]:
        found, expected = make(), weights()
        assert np.array_equal(found.weights, expected)
        assert np.array_equal(ph.Range(str(found), game=game).weights, expected)
        assert np.array_equal(pickle.loads(pickle.dumps(found)).weights, expected)


@pytest.mark.everyday(20)
@pytest.mark.parametrize("game", ["omaha", "omaha5", "omaha6"])
@pytest.mark.parametrize(
    "start", ["", "A*", "A_K_", "A_A_K_", "A_K_Q_J_", "AsKs", "AsKsQ_", "*x*x"]
)
def test_no_term_prints_as_shorthand(game, start):
    """Each card is written with a star or a list, so that the text has one meaning."""
    held = rules_of(game).held[0]
    for ending in ["Ts", "Tx", "*s", "*x", "*d*s", "*s*s", "*x*x", "*x*x*x", "R_", "O_", "T_T_"]:
        parts = re.findall("..", start.replace("A*", "A_") + ending)
        if len(parts) <= held:
            slots = [omaha._Part(rank, suit.strip("_")) for rank, suit in parts]
            term = omaha._one(slots, held)
            (read,) = read_formula(term.text, rules_of(game))
            assert read.first.text == term.text
            assert sorted(omaha._parts(term.text, "")) == sorted(slots)


@pytest.mark.everyday(1)
@pytest.mark.parametrize("label", ["pocket pair", "flush draw", "nut flush draw", "set"])
def test_what_five_cards_hit_reads_back(label):
    found = ph.hits("random", "Ks 7h 2h", game="omaha5").ranges[label]
    assert ph.Range(str(found), game="omaha5") == found


@pytest.mark.heavy
def test_weights_that_no_text_can_hold_print_as_their_size():
    weights = np.random.default_rng(1).random(2_598_960) < 0.2
    assert str(ph.Range(weights, game="omaha5")) == f"<{weights.sum():,} combos, too many to write>"


def test_a_union_of_six_cards_is_not_listed():
    union = ph.Range("AA", game="omaha6") | ph.Range("xxyy", game="omaha6")
    assert repr(union) == "Range('AA, xxyy', game='omaha6')"
    assert len(pickle.dumps(union)) < 1000


def test_results_are_written_shortly():
    aces, spades = (ph.Range(text, game="omaha") for text in ("KK@50, AA", "ss@70"))
    assert str(aces | spades | aces) == "KK@50, ss@70, AA"
    assert str(ph.Range("As*, KK")) == "KK, As*"


def test_a_mapping_takes_any_kind_of_number():
    weights = {"AsKs": Fraction(3, 10), "AhKh": Decimal("0.3"), "AdKd": np.float32(0.5)}
    assert ph.Range(weights) == ph.Range("AsKs:0.3, AhKh:0.3, AdKd:0.5")
