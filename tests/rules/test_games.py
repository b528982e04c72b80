"""The rules of every game against PokerKit and against plain substitution, and their words."""

import json
import pickle
import random
from itertools import combinations, combinations_with_replacement, product

import pytest

import plain
import pokerhands as ph
from pokerhands._rules.game import rules_of
from pokerhands._rules.games import GAMES as NAMED_GAMES
from support import GAMES, THOROUGH, dealt, output, refusal

POKERKIT_HANDS = {
    "high": ("StandardHighHand", None),
    "holdem": ("StandardHighHand", None),
    "short-deck": ("ShortDeckHoldemHand", None),
    "omaha": ("OmahaHoldemHand", None),
    "omaha5": ("OmahaHoldemHand", None),
    "omaha6": ("OmahaHoldemHand", None),
    "omaha-hilo": ("OmahaHoldemHand", "OmahaEightOrBetterLowHand"),
    "omaha5-hilo": ("OmahaHoldemHand", "OmahaEightOrBetterLowHand"),
    "stud": ("StandardHighHand", None),
    "stud-hilo": ("StandardHighHand", "EightOrBetterLowHand"),
    "razz": ("RegularLowHand", None),
    "draw": ("StandardHighHand", None),
    "deuce-seven": ("StandardLowHand", None),
    "badugi": ("BadugiHand", None),
}


def joined(cards):
    return "".join(map(str, cards))


def order_of(hands):
    """For each pair, whether the first is better. None is no hand."""
    return [a is not None and (b is None or a > b) for a, b in product(hands, repeat=2)]


@pytest.mark.heavy
@pytest.mark.parametrize("game", POKERKIT_HANDS)
def test_showdowns_agree_with_pokerkit(game):
    pokerkit = pytest.importorskip("pokerkit")
    generator = random.Random(game)
    for _ in range(40 if game.startswith("omaha") else 150):
        hands, board, _ = dealt(game, generator, 3)
        result = ph.showdown(hands, board, game=game)
        ours = result.hands, [hand.low for hand in result.hands]
        halves = zip(POKERKIT_HANDS[game], ours, (result.winners, result.low_winners), strict=True)
        for name, our_hands, winners in halves:
            theirs = [
                name and getattr(pokerkit, name).from_game_or_none(joined(hand), joined(board))
                for hand in hands
            ]
            assert order_of(our_hands) == order_of(theirs), (hands, board)
            best = max(filter(None, theirs), default=None)
            assert winners == tuple(seat for seat in range(3) if best and theirs[seat] == best)


def test_the_ace_is_high_in_deuce_seven():
    ace, king, pair = (
        ph.rank(cards, game="2-7") for cards in ("As5d4c3h2s", "KsQdJcTh8s", "2s2d3c4h5s")
    )
    assert ace.category == "ace low"
    assert king > ace > pair


@pytest.mark.parametrize(
    ("game", "best", "distinct", "description"),
    [
        ("short-deck", "AsKsQsJsTs", 1404, "royal flush"),
        ("razz", "As2s3s4s5sKdKc", 6175, "5-4-3-2-A low"),
        ("deuce-seven", "7s5d4c3h2s", 7462, "7-5-4-3-2 low"),
        ("badugi", "As2d3c4h", 1092, "four-card badugi, 4-3-2-A"),
        (
            ph.Game(jokers=1),
            "AsAdAcAh joker",
            7475,
            "five of a kind, aces, with a joker as an ace",
        ),
    ],
)
def test_the_best_hand_of_each_scale(game, best, distinct, description):
    cards = ph.parse(best)
    held = 2 if game == "short-deck" else len(cards)
    hand = ph.rank(cards[:held], cards[held:], game=game)
    assert (hand.strength, hand.place, hand.description) == (distinct, 1, description)


def by_substitution(naturals, wilds, **rules):
    """Any card may be copied, but five of one suit are a flush only if they differ."""
    suits = {suit for _, suit in naturals} | {3}
    best = []
    for stand_ins in combinations_with_replacement(list(product(range(13), suits)), wilds):
        cards = [*naturals, *stand_ins]
        if len({suit for _, suit in cards}) == 1 and len(set(cards)) < 5:
            cards[0] = (cards[0][0], None)
        best.append(plain.five(cards, **rules))
    return max(best)


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    "game", [game for game in GAMES if (game.jokers or game.wild) and not game.bug], ids=repr
)
def test_wild_cards_equal_trying_every_substitution(game):
    generator, found = random.Random(1), []
    while len(found) < (25 if THOROUGH else 8):
        (held,), board, _ = dealt(game, generator, 1)
        naturals = [
            c.id for c in held + board if not {c.rank, str(c)} & {None, *(game.wild or "").split()}
        ]
        wilds = len(held + board) - len(naturals)
        if wilds <= 3:
            choices = {tuple(sorted(five)) for five in combinations(naturals, 5 - wilds)}
            expected = max(
                by_substitution(plain.pairs(five), wilds, wheel=game.wheel) for five in choices
            )
            hand = ph.rank(held, board, game=game)
            assert hand.category == expected[2], (held, board)
            found.append((hand, expected))
    hands, values = zip(*found, strict=True)
    assert order_of(hands) == order_of(values)


@pytest.mark.parametrize(
    ("cards", "options", "description"),
    [
        ("As Ks 9s 4s joker", {"jokers": 1}, "flush, ace high, with a joker as Qs"),
        ("2c 2d As Ks 9s", {"wild": "2"}, "flush, ace high, with 2d as Qs and 2c as Js"),
    ],
)
def test_a_wild_hand_says_what_each_wild_card_stands_for(cards, options, description):
    assert ph.rank(cards, game=ph.Game(**options)).description == description


def test_five_wild_cards_are_five_aces():
    assert ph.rank("2c 2d 2h 2s joker", game=ph.Game(wild=2, jokers=1)).strength == 7475


@pytest.mark.everyday(6)
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_results_explain_themselves_and_pickle(game):
    generator = random.Random(2)
    assert eval(repr(game), {"Game": ph.Game}) == game
    for _ in range(30):
        hands, board, _ = dealt(game, generator, 3)
        result = ph.showdown(hands, board, game=game)
        assert sum(result.shares) == 1
        assert all(result.names[seat] in str(result) for seat in result.winners)
        assert str(pickle.loads(pickle.dumps(result))) == str(result)
        for held, hand in zip(hands, result.hands, strict=True):
            assert set(hand.cards) <= {*held, *board}
            assert ph.places([hand.strength], game=game) == [hand.place]


def test_hands_of_different_rankings_do_not_compare():
    with pytest.raises(TypeError):
        max(ph.rank("7s5d4c3h2s", game=game) for game in ("draw", "deuce-seven"))


def test_a_split_game_explains_both_halves():
    players = ["Ann=As2sKdKh", "Bob=Ah2hQdJh", "--game", "plo8", "--board"]
    assert output("showdown", *players, "3s4s8dKc9s").splitlines()[-2:] == [
        "Ann wins the high half: a flush beats high card",
        "Ann and Bob split the low half: both have an 8-4-3-2-A low",
    ]
    assert "nobody has a low" in output("showdown", *players, "3sTs8dKc9s")
    result = json.loads(output("showdown", *players, "3s4s8dKc9s", "--json"))
    assert (result["shares"], result["low_winners"]) == (["3/4", "1/4"], [0, 1])
    assert result["hands"][0]["low"]["strength"] == ph.rank("8d4s3s2sAsKdKh", game="razz").strength


def test_aliases():
    usual = {"plo": "omaha", "PLO8": "omaha-hilo", "Hold'em": "holdem", "6+": "short-deck"}
    every = {alias: name for name, rules in NAMED_GAMES.items() for alias in rules.aliases}
    for alias, name in {**usual, **every, "2-7": "deuce-seven"}.items():
        assert ph.Game(alias).name == name == rules_of(alias).name


def test_the_games_command_lists_every_game():
    listed = {line.split()[0] for line in output("games").splitlines()[1:]}
    assert listed == {*POKERKIT_HANDS, "ace-five", "ace-six", "three-card"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rank AsKd --board 2c3c4c --game omaha", "an omaha player holds 4 cards, but got 2"),
        ("rank As2d --board 7c8c9c --game 6+", "2d is not in the deck of short-deck"),
        ("rank joker As Ks Qs Js", "joker is not in the deck of high; add one"),
        ("rank joker joker Ks Qs Js --jokers 1", "there are 2 jokers, but the deck has 1"),
        ("rank As2d3c4h --game badugi --wild 2", "the option wild does not apply to badugi"),
        ("rank AsKsQsJsTs --trips-beat-straight", "trips_beat_straight does not apply to high"),
        ("rank AsKsQsJsTs --wild 1", "wild must be ranks or cards"),
        ("rank AsKsQsJsTs --game omah", "unknown game 'omah'; did you mean 'omaha'"),
        ("rank AsKsQsJsTs --board 2c3c --game stud", "stud has no board"),
        ("deal 1 --players 8 --game stud", "8 players takes 56 cards, but the deck has 52"),
        ("equity random --opponents 8 --game omaha6", "too many players: 9 of omaha6"),
        ("outs As2d3c4h 5s6d7c8h --board 9c9d9h --game badugi", "badugi has no board"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal(*arguments.split())
