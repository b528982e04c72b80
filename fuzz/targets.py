"""What must hold of each reader, whatever the text.

A fuzzer sees nothing inside a regular expression, so most of its bytes stand for whole words of the
reader's language.
"""

import csv
import io
import zlib
from collections import Counter
from contextlib import suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import pokerhands as ph
from histories import DRAW, ENTRIES, LOG, RUN_TWICE, SIDE_POT, as_csv, rows_of
from pokerhands._files.tables import spot_columns
from pokerhands._files.tables.ranking import rank_file
from pokerhands._files.tables.reading.opening import Input, open_table
from pokerhands._files.tables.results import Job
from pokerhands._files.tables.writing.output import Output
from pokerhands._files.tally import dealing_for, each_showdown, tally_file
from pokerhands._kernel.batches import UNREADABLE, read_lines

RANKS = [*"23456789TJQKAatk", "10", "0"]
CARDS = ["As", "Kd", "qh", "JC", "10s", "Th", "9♠", "8♥\ufe0f", "2c", "3d", "joker"]
SPELLINGS = ["SA", "H10", "♦K", "0c", "🂡", "🃏", "🂬", "ace of spades", " of ", "Card('", "')"]
GAPS = [" ", " ", " ", ", ", *",;.-/–|()[]'\"\t\n\xa0\ufeff"]
HOLDINGS = [
    "AA",
    "AK",
    "T9",
    "76",
    "22",
    "random",
    "15%",
    ".5%",
    ":0.5",
    ":0",
    ":1e-9",
    *"so+*%:?@",
]
EXPORTS = ["[50]", "[/50]", "0.8(", "80%(", "@50", ":0,5", "100:", "any two", *"xy!()-"]
OMAHA = ["$ds", "$np", "$1g", "$B", "[A-J]", "[T+]", "[A,K]", "ds", "AAxx", *"wxyzRONcdhr{}"]
CONDITION_WORDS = """15%_with AA,_KQs:0.5_with with a the top_pair set flush straight draw
    flush_draw nuts low gutshot or or and not , ( ) + or_better or_worse better_than KdQd Ks
    on_the_flop on_the_river"""
EXERCISE_WORDS = """Two_cards_are_drawn. A_card_is_drawn Five_cards_are_dealt Cards_are_drawn . , ?
    from_a_deck with_replacement without_replacement and_put_back and_set_aside until_an_ace_appears
    The_kings_are_removed. One_card_is_lost. Another_card_is_drawn. to_each_of_four_players 3_times
    Find_the_probability_that Find_the_probability_of How_many_hands_contain Find_the_mean_of
    Find_the_distribution_of the_number_of_hearts the_number_of_draws the_profit
    Are_they_independent Let_A_be_the_event_that Let_X_be Find_P(A) Find_P(X=1) You_win_$3_if
    otherwise_you_lose_$1 (a) (b) it_is both_are the_first_is the_next_card_is North_has
    each_player_has the_lost_card_is a_king red two_aces a_flush at_least_one_heart higher_than_9
    of_the_same_suit given_that if and or not then Aces_are_low. A_flush_is two_decks
    with_two_jokers"""
EVENT_WORDS = """a an the no not one two three 2 3 4 7 13 and or and or , ( ) at_least at_most
    exactly more_than fewer_than or_better or_worse ace aces king kings 7s sevens hearts spade red
    black face_card cards of of_spades pair two_pair flush straight full_house high_card trips
    three_of_a_kind As Kd joker to between all only non- same suit rank colour repeated different
    void singleton 2-2-1 consecutive high full pair_of but neither nor given then first third
    card_is each_player_has ?"""
DEALS = ["As Ks Qs Js Ts ", "2c 3d 4h 5s 7c ", "9h 9d 8c 8d 6s ", "Ah Kd ", "Qc Qd ", "\n"] * 4
LOG_WORDS = [
    *('"Ann @ AAAAAAAAA1" ', "calls ", "shows a ", "Your hand is ", "Flop (second run): "),
    *("1", "0.5", "A♥", "5♣", "entry,at,order", ", ", *'.[]"\n'),
]
HISTORY_WORDS = [
    "Ann",
    "Bob",
    "Hero",
    ": ",
    "calls ",
    "$1",
    "0.5",
    " [As 2d]",
    "shows",
    "folds",
    "\n",
]
TABLES = [
    "id,hand\n",
    "hand\n",
    "c1;c2;c3;c4;c5\n",
    "hero,villain,flop\n",
    "Title\n",
    "As;Ks;Qs;Js;Ts\n",
]
CELLS = ["1,As Ks Qs Js Ts\n", "2c 3d 4h 5s 7c", "AA", "C1", "board", "=x", "\r\n", *',,;\t"\n\n']
LABELS = ["Ann: ", "Mary Ann: ", "Board: ", "Ann: As Ks Qs Js Ts Mary Ann: 2c 3d 4h 5s 7c\n", ":"]


def cards(text):
    ids, (count, *_) = read_lines(text.replace("\n", " "), 20, distinct=False)
    if count != UNREADABLE:
        assert ids[0, :count].tolist() == [card.id for card in answer(ph.parse, text)]
    found = ph.parse(text)
    assert ph.parse(repr(found)) == ph.parse(" ".join(map(str, found))) == found


def range_(text):
    weights = ph.Range(text)
    assert ph.Range(str(weights)) == weights


def condition(text):
    weights = ph.Range(text, board="Ks 7h 2h 9c")
    assert ph.Range(str(weights), board="Ks 7h 2h 9c") == weights


def omaha(text):
    weights = ph.Range(text, game="omaha")
    assert ph.Range(str(weights), game="omaha") == weights


def pattern(text):
    for game, board in (("omaha", "4c 5d 6h 7s 8c"), ("badugi", "")):
        with suppress(ph.DealError):
            result = ph.equity([text, "4d5h6s7c"], board, game=game, samples=50, seed=1, threads=1)
            assert abs(sum(result.shares) - 1) < 1e-9


def event(text):
    count = ph.count(text, ranks=13)
    assert 0 <= count.ways <= count.total
    assert f"{count.ways:,}" in str(count)
    again = ph.count(count.reading) if len(count.reading) <= 1000 else count
    assert (again.reading, again.ways) == (count.reading, count.ways)
    assert not count.ways or next(count.outcomes())


def exercise(text):
    for answer in ph.solve(text):
        assert "Answer: " in str(answer)
        assert [each.value for each in ph.solve(answer.reading)] == [answer.value]


def deals(text):
    """The kernel's tally is that of reading and judging line by line."""

    def quickly(dealing):
        tally = tally_file(io.StringIO(text), dealing)
        return Counter({(0,): tally.wins[0], (1,): tally.wins[1], (0, 1): tally.ties})

    def plainly(dealing):
        results = each_showdown(io.StringIO(text), dealing, dealing.rules.name)
        return Counter(result.winners for _, result in results)

    for game in ("high", "holdem"):
        dealing = dealing_for(game, 2, separate_decks=False)
        assert answer(quickly, dealing) == answer(plainly, dealing)


def history(text):
    check_history(changed(SIDE_POT + RUN_TWICE + DRAW, text))


def pokernow(text):
    """The text damages the entries of a log, and then its rows."""
    check_history(as_csv(rows_of(changed(ENTRIES, text))))
    check_history(changed(LOG, text))


def changed(good, text):
    """Each line of the text takes the place of a good line, or joins them."""
    lines = good.splitlines()
    for change in text.split("\n"):
        at = zlib.crc32(change.encode(errors="replace")) % len(lines)
        lines[at : at + len(change) % 2] = [change]
    return "\n".join(lines)


def check_history(text):
    with TemporaryDirectory() as folder:
        path = Path(folder, "hands")
        path.write_bytes(text.encode(errors="surrogatepass"))
        answer(list, ph.review(path))
        for hand in ph.review(path, invalid="skip"):
            assert min(*hand.bets, *hand.expected) >= 0 or min(hand.won) < 0
            assert len(hand.names) == len({*hand.names}) == len(hand.expected)
            assert "\x1b" not in str(hand)
            if path.read_bytes().startswith(b"entry"):
                assert sum(hand.bets) == sum(hand.won)


def table(text):
    """A row that is a hand is never lost, and each bad row is counted."""
    hand = "9h 9d 8c 8d 6s"
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "in.csv"), Path(folder, "out.csv")
        source.write_bytes(f"{text}\n{hand}\n".encode(errors="surrogatepass"))
        file = Input(str(source), "utf-8-sig", None, ())
        with suppress(ph.PokerError), open_table(file, spot_columns.VOCABULARY) as spots:
            spot_columns.spot_columns(spots)
        job = Job(file, Output(str(target), ".csv"), blank=True, progress=lambda _: None)
        rank_file(job, (), is_uci=False, board=None, game="high")
        with target.open(encoding="utf-8", newline="") as written:
            header, *rows = csv.reader(written)
    assert {len(row) for row in rows} == {len(header)}
    assert rows[-1][0] == hand
    assert sum(not row[-2] for row in rows) == job.bad_rows
    if '"' not in text:
        assert repr(rows).count("2c 3d 4h 5s 7c") >= text.split("\n").count("2c 3d 4h 5s 7c")


def answer(read, argument):
    """Or else the refusal, which is one short line of text."""
    try:
        return read(argument)
    except ph.PokerError as error:
        assert str(error).isprintable()  # noqa: PT017
        assert len(str(error)) < 1000  # noqa: PT017
        return str(error)


TARGETS = {
    "cards": (cards, [*RANKS, *"cdhsCDHS♣♢", *CARDS * 3, *SPELLINGS, *GAPS]),
    "range": (range_, [*RANKS, *CARDS, *SPELLINGS, *GAPS, *HOLDINGS * 3, *EXPORTS]),
    "condition": (condition, [word.replace("_", " ") + " " for word in CONDITION_WORDS.split()]),
    "omaha": (omaha, [*RANKS * 2, *CARDS, *GAPS, *HOLDINGS, *EXPORTS, *OMAHA * 2]),
    "pattern": (pattern, [*RANKS, *CARDS * 2, *SPELLINGS, *GAPS, *HOLDINGS, *"*" * 20]),
    "event": (event, [word.replace("_", " ") + " " for word in EVENT_WORDS.split()]),
    "exercise": (exercise, [word.replace("_", " ") + " " for word in EXERCISE_WORDS.split()]),
    "history": (history, [*(SIDE_POT + RUN_TWICE + DRAW).splitlines(True), *HISTORY_WORDS * 3]),
    "pokernow": (pokernow, [*ENTRIES.splitlines(True), *LOG.splitlines(True), *LOG_WORDS * 3]),
    "table": (table, [*CARDS, *SPELLINGS, *TABLES * 3, *CELLS * 4]),
    "deals": (deals, [*chain(CARDS, SPELLINGS, GAPS), *DEALS * 2, *LABELS * 4]),
}
_FIRST_RAW = 224


def text_of(data, words):
    """The highest bytes make the next one part of a character, which may be any."""
    stream, parts = iter(data), []
    for byte in stream:
        if byte < _FIRST_RAW:
            parts.append(words[byte % len(words)])
        else:
            parts.append(chr([0, 0, 0x2000, 0x2600, 0xD800, 0xFF00][byte % 6] + next(stream, 0)))
    return "".join(parts)


def check(name, data):
    read, words = TARGETS[name]
    text = text_of(data, words)
    try:
        answer(read, text)
    except BaseException as error:
        error.add_note(f"{name}: {text!r}")
        raise
