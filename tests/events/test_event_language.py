"""How wordings are read. test_events.py holds readings to their counts."""

import random
import re
import subprocess
import sys
from math import comb

import pytest

import pokerhands as ph
from pokerhands._rules.category import SPELLINGS
from pokerhands._rules.game import rules_of
from support import GAMES, shuffled

BRIDGE = {"cards": 13}
THREE = {"players": 3}


@pytest.mark.everyday(25)
@pytest.mark.parametrize(
    ("event", "reading", "options"),
    [
        ("2 or 3 aces", "exactly 2 or 3 aces", {}),
        ("1, 2 or 4 hearts?", "exactly 1 or 2 or 4 hearts", {}),
        ("a 2 or 3 aces", "at least 1 two or exactly 3 aces", {}),
        ("between 2 and 4 hearts.", "2 to 4 hearts", {}),
        ("three or four of a kind", "three of a kind or four of a kind", {}),
        ("no aces or kings", "no (aces or kings)", {}),
        ("at least 2 aces, kings or queens", "at least 2 (aces or kings or queens)", {}),
        ("two aces or a king", "exactly 2 aces or at least 1 king", {}),
        ("two aces or flush", "exactly 2 aces or flush", {}),
        ("no aces or Kh", "no (kings of hearts or aces)", {}),
        ("an ace or more than 2 clubs", "at least 1 ace or at least 3 clubs", {}),
        ("king and queen of hearts", "the king of hearts and the queen of hearts", {}),
        ("the ace, king or queen of spades", "the ace of spades or the king of spades or the queen of spades", {}),
        ("a king and a queen of hearts", "at least 1 king and the queen of hearts", {}),
        ("2 non-face cards", "exactly 2 non-face cards", {}),
        ("a card lower than a 7", "at least 1 card lower than seven", {}),
        ("all hearts", "only hearts", {}),
        ("all four aces", "all 4 aces", {}),
        ("at least 3 of one denomination", "at least 3 cards of the same rank", {}),
        ("all the same color", "all of the same colour", {}),
        ("all different values", "no repeated ranks", {}),
        ("exactly two suits", "exactly 2 different suits", {}),
        ("a void", "at least 1 void", BRIDGE),
        ("3-4-2-4", "4-4-3-2", BRIDGE),
        ("no voids or singletons", "no voids or singletons", BRIDGE),
        ("a void in hearts or spades", "at least 1 void in hearts or spades", BRIDGE),
        ("a void in spades and hearts", "at least 1 void in spades and at least 1 void in hearts", BRIDGE),
        ("a non-red ace", "at least 1 black ace", {}),
        ("not a heart then a heart", "the first card is not a heart and the second card is a heart", {}),
        ("only aces, kings and queens", "only (aces or kings or queens)", {}),
        ("neither the king nor queen of hearts", "not (the king of hearts or the queen of hearts)", {}),
        ("either two aces or more or 2-4 hearts", "at least 2 aces or 2 to 4 hearts", {}),
        ("both only one ace and a king", "exactly 1 ace and at least 1 king", {}),
        ("both are aces given the first is an ace", "only aces, given the first card is an ace", {"cards": 2}),
        ("both aces", "only aces", {"cards": 2}),
        ("both red aces", "all 2 red aces", {}),
        ("both players have an ace", "each player has at least 1 ace", {"players": 2}),
        ("a pair of aces or kings", "pair of aces or pair of kings", {}),
        ("ace or king high", "(ace high) or (king high)", {}),
        ("aces or kings full of aces or kings", "(aces full of kings) or (kings full of aces)", {}),
        ("two pair, aces and kings or queens and jacks", "(two pair, aces and kings) or (two pair, queens and jacks)", {}),
        ("7 or 8 low", "eight low or seven low", {"game": "razz", "cards": 5}),
        ("the last two cards are aces", "cards 3 to 4 are each an ace", {"cards": 4}),
        ("neither player has an ace", "no players have at least 1 ace", {"players": 2}),
        ("one-card badugi, K", "one-card badugi, king", {"game": "badugi"}),
        ("2-2-1", "2-2-1-0", {}),
        ("3 adjacent ranks", "at least 3 consecutive ranks", {}),
        ("jacks or better", "pair of jacks or better", {}),
        ("flush, king high", "king-high flush", {}),
        ("two pair, kings and aces", "two pair, aces and kings", {}),
        ("ace-high straight flush", "royal flush", {}),
        ("no pair of aces", "not pair of aces", {}),
        ("2 kings, 2 queens and a jack", "exactly 2 kings and exactly 2 queens and at least 1 jack", {}),
        ("two aces but no kings", "exactly 2 aces and no kings", {}),
        ("neither a flush nor a straight", "not (flush or straight)", {}),
        ("the hand contains two aces", "exactly 2 aces", {}),
        ("two aces given that at least one ace", "exactly 2 aces, given at least 1 ace", {}),
        ("a king then any card then a heart", "the first card is a king and the second card is any card and the third card is a heart", {}),
        ("the first two cards are red", "the first 2 cards are each a red card", {}),
        ("the last card is (a king or a queen)", "the third card is (a king or a queen)", {"cards": 3}),
        ("some player has no aces or kings", "at least 1 player has no (aces or kings)", THREE),
        ("player 2 holds (an ace and a king)", "player 2 has (at least 1 ace and at least 1 king)", THREE),
        ("the first card is a king or a queen", "the first card is (a king or a queen)", {"cards": 2}),
        ("a non-face card of hearts", "at least 1 (ace of hearts or heart lower than jack)", {}),
        ("an even card", "at least 1 (ten or eight or six or four or two)", {}),
        ("not a red queen", "not a red queen", {"cards": 1}),
        ("no pair", "no repeated ranks", {"game": "razz"}),
        ("more red cards than black cards", "more red cards than black cards", {}),
        ("(" * 20 + "an ace" + ")" * 20, "at least 1 ace", {}),
        (", ".join(map(str, range(19))) + " or 19 red cards", f"exactly {' or '.join(map(str, range(20)))} red cards", {"cards": 26}),
    ],
)  # fmt: skip
def test_readings(event, reading, options):
    count = ph.count(event, **options)
    assert count.reading == reading
    assert ph.count(reading, **options) == count


@pytest.mark.everyday(10)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_bare_category_is_read_as_the_parser_reads_it(spelling):
    game = "razz" if spelling.endswith("low") else "badugi" if "badugi" in spelling else "high"
    options = {"game": "2-7" if spelling == "ace low" else game, "cards": 5}
    assert ph.count(spelling, **options).reading == ph.count(f"({spelling})", **options).reading


@pytest.mark.everyday(3)
@pytest.mark.parametrize(
    "game", [game for game in GAMES if not game.wild and not game.jokers], ids=repr
)
def test_every_description_is_an_event_that_its_hand_has(game):
    rules, generator = rules_of(game), random.Random(1)
    for _ in range(15):
        cards = shuffled(game, generator)[: rules.hand_size]
        held, board = (cards[part] for part in rules.held_then_board)
        event = ph.rank(held, board, game=game).description
        assert ph.count(event, given=held, board=board, game=game).ways == 1, event


@pytest.mark.parametrize(
    ("event", "options"),
    [
        ("an ace, a king and a queen or a jack", {}),
        ("an ace or a king but no hearts", {}),
        ("all hearts or spades", {}),
        ("two aces, two kings, two hearts or spades", {}),
        ("at least 2 aces and 1 king", {}),
        ("exactly one ace and king", {}),
        ("no Qs", {}),
        ("two aces or kings", {}),
        ("not an ace and a king", {}),
        ("no aces and kings", {}),
        ("two aces and kings", {}),
        ("two aces given one ace", {}),
        ("an ace or two", {}),
        ("two aces and any three cards", {}),
        ("no pair", {"cards": 7}),
        ("at least a pair", {"game": "2-7"}),
        ("a total of 20", {"cards": 2}),
        ("both red aces and a king", {}),
        ("both aces or kings", {"cards": 2}),
        ("a pair of aces and kings", {}),
        ("a pair of 7s and 8s", {}),
        ("one ace or two", {}),
        ("2 hearts or 3", {}),
    ],
)
def test_two_meanings_are_refused_with_both(event, options):
    with pytest.raises(ph.ParseError, match="two meanings") as refusal:
        ph.count(event, **options)
    one, other = (ph.count(text, **options) for text in re.findall("'(.*?)'", str(refusal.value)))
    assert one.probability != other.probability


@pytest.mark.parametrize(
    ("event", "options", "error", "message"),
    [
        ("2 to 4 harts", {}, ph.ParseError, "column 8: unknown word 'harts'; did you mean 'hearts'"),
        ("a king given an ace given a heart", {}, ph.ParseError, "cannot read 'given a heart'"),
        ("a king given five aces", {}, ph.DealError, "'exactly 5 aces' never happens"),
        ("all three aces", {}, ph.DealError, "the deck has 4 aces, not 3"),
        ("4-3-3-3", {}, ph.DealError, "the shape '4-3-3-3' has 13 cards, but the hand has 5"),
        ("2 aces and 3 cards", {}, ph.DealError, "need no mention"),
        ("no two of a kind", {}, ph.ParseError, "two meanings"),
        ("flush and straight", {}, ph.ParseError, "never has two"),
        ("the second card is a king and no aces", {}, ph.DealError, "give its size"),
        ("a red card (a heart or a spade)", {}, ph.ParseError, "not the same"),
        ("an honour", {}, ph.ParseError, "books differ"),
        ("1-1-1-1-1", {}, ph.DealError, "more than 4 suits"),
        ("both cards are aces", {}, ph.DealError, "a hand of 2 cards, but it has 5"),
        ("both aces", {}, ph.DealError, "write 'exactly 2 aces'"),
        ("both an ace or a king", {}, ph.ParseError, "cannot read"),
        ("both players have an ace", THREE, ph.DealError, "there are 3"),
        ("flush", {"replace": True}, ph.DealError, "not put back"),
        ("the first card is a king", {"given": "As", "cards": 3}, ph.DealError, "`given` does not go"),
        ("the first card is a king", {"players": 2}, ph.DealError, "does not go with `players`"),
        ("the third card is a king", {"cards": 2}, ph.DealError, "names card 3"),
        ("the 53rd card is a king", {}, ph.DealError, "cannot be dealt"),
        ("an ace", THREE, ph.DealError, "whose hand"),
        ("player 4 has an ace", THREE, ph.DealError, "no 'player 4'"),
        ("each player has an ace", {}, ph.DealError, "give their number"),
        ("each player has an ace", {"players": 11}, ph.DealError, "11 hands of 5 cards"),
        ("an ace", {"replace": True, "cards": 101}, ph.LimitError, "at most 100"),
        ("jacks or better", {"cards": 8}, ph.LimitError, "up to 7 cards"),
        ("2, " * 300 + "aces", {}, ph.LimitError, "too many ways"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)  # fmt: skip
def test_refusals(event, options, error, message):
    with pytest.raises(error, match=message) as refusal:
        ph.count(event, **options)
    assert refusal.value.place


@pytest.mark.parametrize(
    ("event", "options", "ways"),
    [
        ("not a king or queen", {"cards": 1}, 44),
        ("no flush or straight", {}, comb(52, 5) - 5108 - 10200),
        ("not (a king) or a queen", {"cards": 1}, 48),
        ("no aces, kings, queens", {}, comb(40, 5)),
        ("a red king or queen", {"cards": 1}, 4),
        ("a red king or a queen", {"cards": 1}, 6),
        ("the ace of hearts or diamonds", {}, comb(52, 5) - comb(50, 5)),
        ("at least one heart and one spade", {}, comb(52, 5) - 2 * comb(39, 5) + comb(26, 5)),
        ("a heart and a heart", {"cards": 2}, comb(13, 2)),
        ("red and red", {"cards": 3}, comb(52, 3) // 2),
        ("a spade and an ace", {"cards": 2}, 12 * 4 + 3),
        ("a spade and an ace", {}, comb(52, 5) - comb(39, 5) - comb(48, 5) + comb(36, 5)),
        ("three aces and a pair", {}, 4 * 12 * 6),
        ("a pair of kings and a pair of queens", {}, 6 * 6 * 44),
        ("3 of one rank and 2 of another", {}, 13 * 4 * 12 * 6),
        ("3 of one suit and 2 of another", {}, 4 * comb(13, 3) * 3 * comb(13, 2)),
        ("at least one pair", {}, comb(52, 5) - comb(13, 5) * 4**5),
        ("no 7s", {}, comb(48, 5)),
        ("three 7's", {}, 4 * comb(48, 2)),
        ("7s", {}, comb(51, 4)),
        ("four twos, threes or fours", {}, 3 * 48),
        ("four 5-K", {}, 9 * 48),
        ("four aces with a 2, 3 or 4", {}, 12),
        ("natural royal flush", {"game": ph.Game(wild="2")}, 4),
        ("a pair", {"cards": 3}, 13 * 6 * 48),
        ("two pair", {"cards": 4}, comb(13, 2) * 6 * 6),
        ("all the same suit but not a straight", {}, 5108),
        ("a flush, that is, five cards of one suit", {}, 4 * comb(13, 5)),
    ],
)
def test_words_mean_what_most_who_write_them_mean(event, options, ways, caplog):
    count = ph.count(event, **options)
    assert count.ways == ph.count(count.reading, **options).ways == ways
    assert not caplog.records


@pytest.mark.parametrize(
    ("event", "ways"),
    [
        ("flush", 4 * comb(13, 5)),
        ("straight", 10 * 4**5),
        ("straight flush", 40),
        ("no pair", comb(13, 5) * 4**5),
        ("a pair of aces", 6 * comb(48, 3)),
        ("at least three of a kind", 54912 + 3744 + 624),
    ],
)
def test_the_count_that_some_books_mean_is_printed_with_its_wording(event, ways):
    last = " ".join(str(ph.count(event)).split("\n\n")[-1].split())
    wording, figure = re.fullmatch(
        r"Some books mean '(.*)' by this, which is (\S+) .*", last
    ).groups()
    assert ph.count(wording).ways == ways == int(figure.replace(",", ""))


def test_only_events_load_the_parser():
    program = (
        "import sys, pokerhands as ph; ph.rank('AsKsQsJsTs'); ph.frequencies(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "pokerhands._events.space" in loaded
    assert "pokerhands._events.grammar" not in loaded
