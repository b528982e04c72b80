import pickle
import random
from fractions import Fraction
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain
import pokerhands as ph
from support import DECK

hands = st.lists(st.sampled_from(DECK), min_size=5, max_size=7, unique=True)
EXPORTS = {name: getattr(ph, name) for name in ph.__all__}


@pytest.mark.everyday(1)
@pytest.mark.parametrize("wheel", [True, False])
@pytest.mark.parametrize("royal", [True, False])
def test_rules_equal_plain_poker(wheel, royal):
    generator, game = random.Random(1), ph.Game(wheel=wheel, royal=royal)
    decks = [DECK, DECK[:16] + DECK[48:], DECK[32:], DECK[::2]]
    dealt = [generator.sample(decks[i % 4], 5 + i % 3) for i in range(1500)]
    ranked = sorted(
        (
            ph.rank(cards, game=game),
            plain.best(plain.pairs(c.id for c in cards), wheel=wheel, royal=royal),
        )
        for cards in dealt
    )
    assert all(hand.category == value[-1] for hand, value in ranked)
    for (hand, value), (next_hand, next_value) in pairwise(ranked):
        assert (hand < next_hand, hand == next_hand) == (value < next_value, value == next_value)


@given(hands, st.data())
def test_card_order_changes_nothing(cards, data):
    shuffled = data.draw(st.permutations(cards))
    assert ph.rank(shuffled).cards == ph.rank(cards).cards
    assert ph.strength(shuffled) == ph.rank(cards).strength


@given(hands, st.sampled_from(list(permutations(range(4)))))
def test_relabelling_suits_changes_nothing(cards, suits):
    relabelled = [DECK[card.id // 4 * 4 + suits[card.id % 4]] for card in cards]
    assert ph.rank(relabelled) == ph.rank(cards)
    assert ph.strength(relabelled) == ph.strength(cards)


@given(hands)
def test_the_best_five_are_held_and_make_the_hand(cards):
    hand = ph.rank(cards)
    assert set(hand.cards) <= set(cards)
    assert ph.rank(hand.cards) == hand


@pytest.mark.parametrize(
    ("cards", "place", "strength", "description", "best_five"),
    [
        ("Ts Js Qs Ks As 9s", 1, 7462, "royal flush", "As Ks Qs Js Ts"),
        ("Ah 2h 3h 4h 5h 6d", 2, 7453, "straight flush, five high", "5h 4h 3h 2h Ah"),
        ("2c 2d 2h 2s 3c", 3, 7297, "four of a kind, twos", "2s 2h 2d 2c 3c"),
        ("AS 2D AC 2H 2C", 4, 7152, "full house, twos full of aces", "2h 2d 2c As Ac"),
        ("2c 3c 4c 5c 7c", 5, 5864, "flush, seven high", "7c 5c 4c 3c 2c"),
        ("Ac Kd Qc Jc Tc", 6, 5863, "straight, ace high", "Ac Kd Qc Jc Tc"),
        ("Ac Ad Ah Kc Qc 2d", 7, 5853, "three of a kind, aces", "Ah Ad Ac Kc Qc"),
        ("2c 2d 3c 3d 4c", 8, 4138, "two pair, threes and twos", "3d 3c 2d 2c 4c"),
        ("2c 2d 3c 4d 5c", 9, 1278, "pair of twos", "2d 2c 5c 4d 3c"),
        ("2c 3c 4c 5c 7d", 10, 1, "seven high", "7d 5c 4c 3c 2c"),
    ],
)
def test_fields(cards, place, strength, description, best_five):
    hand = ph.rank(cards)
    assert (hand.place, hand.strength, hand.description) == (place, strength, description)
    assert (str(hand), hand.low) == (f"{description} ({best_five})", None)


def test_hands_of_different_rankings_have_no_order():
    cards = "As Kd 9h 5c 2d"
    assert ph.rank(cards) != ph.rank(cards, game=ph.Game(wheel=False))
    with pytest.raises(TypeError, match="different rules"):
        max(ph.rank(cards), ph.rank(cards, game=ph.Game(wheel=False)))
    assert ph.rank(cards) == ph.rank("Ad Kh", "9s 5d 2c", game=ph.Game("holdem", royal=False))


def test_categories_have_spellings_and_no_order():
    for text in ("two pairs", "Two-Pair", " two_pair "):
        assert ph.Category(text) is ph.Category.TWO_PAIR
    assert [ph.Category(text) for text in ("pair", "trips", "quads", "no pairs")] == [
        *("one pair", "three of a kind", "four of a kind", "high card")
    ]
    with pytest.raises(ph.ParseError, match="did you mean 'flush'"):
        ph.Category("flsh")
    for pair in [(ph.Category.FLUSH, ph.Category.STRAIGHT), ("flush", ph.Category.STRAIGHT)]:
        with pytest.raises(TypeError):
            sorted(pair)


@pytest.mark.parametrize(
    "value",
    [
        ph.Category.FLUSH,
        ph.Game("Hold'em", wheel=False),
        ph.rank("As Kd", "2c 3c 4c 5d", game=ph.Game("holdem", wheel=False)),
        ph.showdown({"Ann": "As Kd", "Bob": "Ah Kc"}, "2c 7d 9h"),
        ph.Tally(("a", "b"), 3, (1, 1), 1),
    ],
    ids=lambda value: type(value).__name__,
)
def test_values_survive_repr_and_pickle(value):
    assert eval(repr(value), {**EXPORTS, "Fraction": Fraction}) == value
    assert pickle.loads(pickle.dumps(value)) == value


@pytest.mark.parametrize(
    ("winner", "loser", "reason"),
    [
        ("2c 3c 4c 5c 7c", "Ad Kh Qd Js Td", "a flush beats a straight"),
        ("Ac Ad Kc 5d 3c", "Ah As Qc Jd 9c", "both have a pair of aces; the king kicker beats the queen"),
        ("Ac Ad Kc 5d 3c", "Ah As Kd 5h 2c", "both have a pair of aces; after the king and five, the three kicker beats the two"),
        ("6c 6d 2c 3d 4c", "5h 5s Ac Kd Qc", "both have one pair; sixes beat fives"),
        ("Ac Ad 3c 3d 2c", "Kh Ks Qh Qs Jc", "both have two pair; the top pair of aces beats the kings"),
        ("Ac Ad 4c 4d 2c", "Ah As 3h 3s Kc", "both have two pair; each has aces, and the second pair of fours beats the threes"),
        ("Ac Ad 4c 4d 3c", "Ah As 4h 4s 2c", "both have aces and fours; the three kicker beats the two"),
        ("3c 3d 3h 2c 4d", "2d 2h 2s Ac Kd", "both have three of a kind; three threes beat three twos"),
        ("2c 3d 4h 5s 6c", "Ac 2d 3h 4s 5c", "both have a straight; six high beats five high"),
        ("8c 7c 5c 3c 2c", "8d 6d 5d 3d 2d", "both have an eight-high flush; the seven beats the six"),
        ("3c 3d 3h Kc Kd", "3c 3d 3h Qc Qd", "both have a full house; each has three threes, and the pair of kings beats the queens"),
        ("7c 7d 7h 7s 6c", "7c 7d 7h 7s 5c", "both have four sevens; the six kicker beats the five"),
    ],
)  # fmt: skip
def test_the_reason_names_what_decided(winner, loser, reason):
    result = ph.showdown([loser, winner], separate_decks=True)
    assert (result.winners, result.shares, result.reason) == ((1,), (0, 1), reason)


def test_a_split_pot_among_several():
    result = ph.showdown({"Ann": "As Kd", "Bob": "Ah Qc", "Cy": "Ac Kh"}, "Ad 7c 4h Js 2s")
    assert (result.winners, result.low_winners) == ((0, 2), ())
    assert result.shares == (Fraction(1, 2), 0, Fraction(1, 2))
    assert str(result).endswith(
        "Ann and Cy split the pot: Ann, Cy and Bob all have a pair of aces; "
        "the king kicker beats the queen"
    )


def test_one_player_wins():
    result = ph.showdown(["As Ks Qs Js Ts"])
    assert (result.names, result.winners, result.shares) == (("player 1",), (0,), (1,))


@pytest.mark.parametrize(
    ("hands", "options", "error", "message"),
    [
        ([], {}, ph.DealError, "no players"),
        ("As Kd Qh Jc Ts", {}, TypeError, "an item for each player"),
        (["As Kd", "Qh Xc"], {"board": "2c 3c 4c"}, ph.ParseError, "player 2: cannot read 'Xc'"),
        (["As Kd", "Qh As"], {"board": "2c 3c 4c"}, ph.DealError, "As .* player 1.* player 2"),
        (["As Kd", "Qh Qd"], {"board": "2c 3c 3c"}, ph.DealError, "board: 3c appears twice"),
        ({"Ann": "As 2c"}, {"board": "2c 3c 4c", "separate_decks": True}, ph.DealError, "Ann: 2c"),
        (["As Kd Qh"], {"board": "2c 3c 4c", "game": "holdem"}, ph.DealError, "2 cards.* got 3"),
        (["As Kd"], {"board": "2c 3c", "game": "holdem"}, ph.DealError, "board: .*not 2"),
        (["As Kd Qh"], {"board": "2c 3c 4c 5c 6c"}, ph.DealError, "3 cards and 5 on the board"),
        (["As Kd Qh Jc joker"], {}, ph.DealError, "joker"),
        (["As Kd Qh Jc Ts"], {"game": "holdm"}, ph.ParseError, "did you mean 'holdem'"),
    ],
)
def test_bad_showdowns(hands, options, error, message):
    with pytest.raises(error, match=message):
        ph.showdown(hands, **options)


def test_names_cannot_drive_a_terminal():
    result = ph.showdown({"\x1b[2JAnn": "As Ks Qs Js Ts"})
    assert result.names == ("\x1b[2JAnn",)
    assert "\x1b" not in str(result)
