"""Reading hand histories, and the command that sums them up."""

import csv
import json
import pickle
from dataclasses import replace
from decimal import Decimal
from xml.etree import ElementTree

import pytest

import pokerhands as ph
from histories import DRAW, RUN_TWICE, SIDE_POT
from support import output, refusal, run, spawn

ALL = "\n\n".join([SIDE_POT, RUN_TWICE, DRAW])


def money(text):
    return tuple(map(Decimal, text.split()))


def test_side_pots_and_dead_money(read):
    (hand,) = read(SIDE_POT)
    assert (hand.id, hand.game, hand.currency, hand.hero) == ("101", "holdem", "USD", 1)
    assert hand.names == ("Ann", "Bob", "Cy", "Di")
    assert hand.hands == (*map(ph.parse, ["AhKh", "QsQd", "AsJd"]), None)
    assert (hand.bets, hand.won) == (money("20 60 60 4.5"), money("62.5 79 0 0"))
    assert (hand.boards, hand.rake, hand.agrees) == ((ph.parse("Jh7h2c3h9d"),), 3, True)
    payouts = ph.equity(hand.hands, "Jh 7h 2c", bets=hand.bets).payouts
    assert hand.expected == pytest.approx([each * 141.5 / 144.5 for each in payouts])
    assert pickle.loads(pickle.dumps(hand)) == hand
    assert "Qs Qd" in str(hand)


def test_a_hand_that_is_run_twice(read):
    (hand,) = read(RUN_TWICE)
    assert (hand.currency, hand.rake, len(hand.boards), hand.agrees) == ("EUR", 20, 2, True)
    assert hand.expected == pytest.approx([1980 * s for s in ph.equity(["AcKc", "8s8d"]).shares])


def test_a_draw_a_lone_ante_and_an_uncalled_bet_that_is_not_written(read):
    (hand,) = read(DRAW)
    assert (hand.currency, hand.bets, hand.expected, hand.agrees) == (
        "chips",
        (60, 80),
        (140, 0),
        None,
    )
    assert hand.hands == (None, ph.parse("2c 2d 2h 5s 6s"))


def test_cash_outs(read):
    lines = "7f3a: Pays Cashout Risk (€90.5)\nHero: Receives Cashout (€10)\n*** FIRST SHOWDOWN"
    assert read(RUN_TWICE.replace("*** FIRST SHOWDOWN", lines))[0].won == money("1000 899.5")


def test_a_pot_that_is_paid_to_the_wrong_player(read, saved):
    wrong = SIDE_POT.replace("Bob collected", "Cy collected")
    assert read(wrong)[0].agrees is False
    swapped = SIDE_POT.replace("Bob collected $79", "Ann collected $79").replace(
        "Ann collected $62", "Bob collected $62"
    )
    assert read(swapped)[0].agrees is False
    assert "in 1 hand:\n  #101 (" in output("review", saved(wrong))


@pytest.mark.parametrize(
    "name",
    ["Bob: folds", "Cy: 2", "Seat 1: Ann", "a [Ah]", "x ($5 in chips)", "*** SUMMARY ***", 'said, "',
     "Dealt to Cy", "Cy collected $9 from pot", "won ($5) not awarded", "PokerStars Hand #1:", "=1+1", " Zed", "Zed ", "  Z ed  "],
)  # fmt: skip
@pytest.mark.parametrize("old", ["Ann", "Bob", "Di"])
def test_a_name_is_only_a_name(name, old, read):
    (clean,), (found,) = read(SIDE_POT), read(SIDE_POT.replace(old, name))
    assert found == replace(clean, names=tuple(name if n == old else n for n in clean.names))


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("\n", " \r\r\n\t"),
        lambda text: text.replace("\n\n\n", "\n\ufeff").rstrip(),
        lambda text: "My hands\n" + text.replace("\n\n\n", "\n*********** # 2 **************\n"),
        lambda text: (
            SIDE_POT[: SIDE_POT.index("Bob: posts")] + "Hand cancelled\n*** SUMMARY ***\n" + text
        ),
        lambda text: text.replace(
            "Cy: mucks", 'Eve [observer] said, "Cy collected $9 from pot"\nCy: mucks'
        ),
    ],
)
def test_files_as_people_save_them(change, read):
    assert read(change(ALL)) == read(ALL)


@pytest.mark.parametrize(
    "line",
    [
        "Bob collected $5 from pot",
        "Bob cashed out the hand for $5",
        "Uncalled bet ($2) returned to Bob",
        "Dealt to Bob [Qs Qd]",
        "Bob had Qs Qd on Jh 7h 2c",
        "Game ID: 123456789 1/2 Ace",
    ],
)
def test_a_part_of_a_hand_between_hands_is_not_passed_over(line, read):
    with pytest.raises(ph.ParseError, match="does not start a hand"):
        read(f"{SIDE_POT}\n{line}\n\n{DRAW}")


def test_a_history_is_not_written_over(saved):
    path = saved(ALL, "hands.csv")
    assert "is the history itself" in refusal("review", path, "--output", path)
    assert path.read_text("utf-8") == ALL


def test_colour_codes_on_any_line_are_named(read):
    lines = SIDE_POT.strip().splitlines()
    for at, line in enumerate(lines):
        with pytest.raises(ph.ParseError, match=f"line {at + 1}: .*colour codes"):
            read("\n".join([*lines[:at], f"\x1b[32m{line}\x1b[0m", *lines[at + 1 :]]))


def test_a_stray_byte_in_a_name_or_in_chat(read):
    text = SIDE_POT.replace("Ann", "José").replace("Bob: folds", "olé")
    (clean,), (found,) = read(SIDE_POT), read(text.encode("cp1252"))
    assert found == replace(clean, names=("Jos\\xe9", "Bob", "Cy", "Di"))
    with pytest.raises(ph.ParseError, match=r"line 3: .*`encoding`"):
        read(RUN_TWICE.encode("cp1252"))  # the bytes are in its amounts


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    ("opening", "cause"),
    [
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (0.01€/0.02€)", "of Winamax"),
        ("Full Tilt Poker Game #123456789: Table Ace - $1/$2", "of Full Tilt Poker"),
        (
            "#Game No : 123456789\n***** 888poker Hand History for Game 123456789 *****",
            "of 888poker",
        ),
        ("Ignition Hand #4000000001 TBL#1 HOLDEM No Limit", "of Ignition"),
        ("Newroom Hand #4000000001: Hold'em", "of Newroom"),
        ("***** Hand History for Game 123456789 ***** 1€", "does not start a hand"),
        ("PokerStars Tournament #123, No Limit Hold'em", "summary of a tournament"),
    ],
)
def test_another_sites_file_is_not_blamed_on_its_encoding(opening, cause, encoding, read):
    with pytest.raises(ph.ParseError, match=f"line 1: .*{cause}") as raised:
        read(f"{opening}\nSeat 1: José (2€)\n".encode(encoding))
    assert "encoding" not in str(raised.value).partition("line 1")[2]


def test_a_tax_is_in_the_rake_only_if_it_was_taken(read):
    assert read(RUN_TWICE.replace("Tax €0", "Tax €2"))[0].rake == 20
    assert read(RUN_TWICE.replace("Tax €0", "Tax €2").replace("€15", "€13"))[0].rake == 20
    with pytest.raises(ph.ParseError, match="does not add up"):
        read(RUN_TWICE.replace("Tax €0", "Tax €2").replace("€15", "€14"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("posts the ante", "posts an ante of"),
        ("raises 60 to", "raises to"),
        ("Total pot", "Total pot:"),
        ("Bob: bets 40", "Bob: Bet & Muck 40"),
        ("Bob: folds", "Bob: Bet & Muck folds"),
    ],
)
def test_other_wordings(old, new, read):
    assert old in DRAW
    assert read(DRAW.replace(old, new)) == read(DRAW)


@pytest.mark.parametrize("last", ["Ann", "Bob", "Cy", "Di"])
def test_a_cut_in_the_last_line_is_refused_unless_it_leaves_a_whole_wording(last, read):
    head, summary = SIDE_POT.split("9d]\nSeat")
    lines = sorted(f"Seat{summary}".splitlines(), key=lambda line: last in line)
    text, read_as_whole = head + "9d]\n" + "\n".join(lines), []
    for cut in range(1, len(lines[-1]) + 1):
        try:
            assert read(text[:-cut]) == read(SIDE_POT)
            read_as_whole.append(text[:-cut].split()[-1])
        except ph.ParseError as error:
            assert "cut short" in str(error)  # noqa: PT017
    assert {*read_as_whole} <= {"($79)", "($62.50)", "Ace", "Queen"}
    assert read(text) == read(SIDE_POT)


def test_folders_and_encodings(saved, tmp_path):
    saved(RUN_TWICE.encode("utf-16"), "b.TXT")
    saved(SIDE_POT.encode("utf-16"), "a.txt")
    saved("junk", "notes.md")
    assert [hand.id for hand in ph.review(tmp_path, encoding="utf-16")] == ["101", "HD202"]
    with pytest.raises(ph.ParseError, match=r"a\.txt, line 1: .*`encoding`"):
        list(ph.review(tmp_path))


def test_a_hand_cut_anywhere_is_refused(read, caplog):
    lines = SIDE_POT.splitlines(keepends=True)
    for cut in range(1, len(lines)):
        with pytest.raises(ph.ParseError, match=r"hands\.txt, line 1: .*cut short"):
            read("".join(lines[:cut]))
        for part in (lines[:cut], lines[cut:]):
            caplog.clear()
            assert len(read("".join([*part, DRAW]), invalid="skip")) == len(caplog.records) == 1


@pytest.mark.parametrize(
    ("old", "new", "error", "message"),
    [
        ("Cy: calls $16", "Cy: calls $15", ph.ParseError, "line 1: the hand does not add up"),
        (
            "Cy ($60 in",
            "Cy ($59 in",
            ph.ParseError,
            "line 22: 'Cy' puts in 60, from a stack of only 59",
        ),
        ("Cy ($60 in", "Cy ($60,5 in", ph.ParseError, "line 5: expected a seat"),
        ("$16 to $20", "$16 to $0.25", ph.ParseError, "line 15: .*cannot make it 0.25"),
        ("collected $79", "collected $78", ph.ParseError, "143.50 was paid from a pot of 144.50"),
        ("calls $19", "calls $19,00", ph.ParseError, "line 16: cannot read the action"),
        ("Hold'em", "Courchevel", ph.ParseError, "line 1: the game in"),
        ("Hold'em", "Showtime Hold'em", ph.ParseError, "the game in"),
        ("Hold'em", "6 Card Omaha Hi/Lo", ph.ParseError, "the game in"),
        ("PokerStars Hand", "Winamax Poker -", ph.ParseError, "PokerStars and GGPoker"),
        ("in chips", "en fichas", ph.ParseError, "line 3: .*English"),
        ("[As Jd]", "[Ah Jd]", ph.ParseError, "Ah appears twice"),
        ("[As Jd]", "[As Jd 5c]", ph.ParseError, "line 37: .*cannot hold"),
        ("[9d]", "[Qs]", ph.ParseError, "is not the board that was dealt"),
        ("[Jh 7h 2c] [3h]", "[Jh 7h 2d] [3h]", ph.ParseError, "line 24: .*cannot become"),
        ("to Bob [Qs Qd]", "to Bob [Qs Qc]", ph.ParseError, "has other cards"),
        ("Cy: mucks hand", "Cy cashed out the hand for lots", ph.ParseError, "line 28"),
        (SIDE_POT, "PokerStars Hand #18\n", ph.ParseError, "cut short"),
        ("[3h]", "[3x]", ph.ParseError, "line 24"),
        ("Cy: mucks hand\n", "Cy is connected\n" * 2000, ph.LimitError, "2,000 lines"),
        ("Bob: folds", "ha" * 5000, ph.LimitError, "line 21: .*1,000 characters"),
    ],
)
def test_bad_hands(old, new, error, message, read, caplog):
    text = SIDE_POT.replace(old, new) + DRAW
    with pytest.raises(error, match=message) as raised:
        read(text)
    assert raised.value.place[0] == "path"
    assert [hand.id for hand in read(text, invalid="skip")] == ["303"]
    assert len(caplog.records) == 1


def test_agreement_is_that_of_settle(data):
    shown = [hand for hand in ph.review(data / "histories") if hand.agrees and hand._all_in]
    assert len(shown) > 30
    for hand in shown:
        live = [cards if seat in hand._all_in[1] else None for seat, cards in enumerate(hand.hands)]
        result = ph.settle(
            live, boards=hand.boards, bets=hand.bets, game=hand.game, chip=Decimal("0.01")
        )
        takes = [paid > back for paid, back in zip(result.payouts, result.returned, strict=True)]
        assert all(won > 0 for won, take in zip(hand.won, takes, strict=True) if take)


def test_the_command_keeps_currencies_apart(saved):
    rows = [line.split() for line in output("review", saved(ALL)).splitlines()]
    assert rows[0] == ["Bob", "and", "Hero"]
    assert [row[:3] for row in rows[2:5]] == [
        ["USD", "1", "+19.00"],
        ["EUR", "1", "-10.00"],
        ["chips", "1", "-80.00"],
    ]
    assert "+42.50" in output("review", saved(ALL), "--player", "Ann")
    assert "did you mean 'Ann'" in refusal("review", saved(ALL), "--player", "Anne")
    lines = output("review", saved(ALL), "--json").splitlines()
    assert [json.loads(line)["won"] for line in lines][1:] == [["990", "990"], ["140", "0"]]
    skipping = run("review", saved(SIDE_POT[:300] + "\n" + DRAW), "--invalid", "skip")
    assert ("Skipped: 1 hand" in skipping.stdout, "line 1" in skipping.stderr) == (True, True)


def test_names_stay_text_in_the_terminal_the_table_and_the_plot(saved, tmp_path):
    name, table, plot = "=$\\frac{$\x1b[2J<b>", tmp_path / "rows.csv", tmp_path / "luck.svg"
    printed = output("review", saved(ALL.replace("Bob", name)), "--output", table, "--plot", plot)
    assert "\x1b" not in printed
    with table.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [row["won"] for row in rows[:3]] == ["62.50", "79.00", "0.00"]
    assert (len(rows), rows[1]["name"][0] != "=", rows[1]["name"].endswith("<b>")) == (
        8,
        True,
        True,
    )
    assert ElementTree.parse(plot).getroot().tag.endswith("svg")


@pytest.mark.everyday(1)
@pytest.mark.parametrize(
    ("backend", "settings"),
    [
        ("missing", b"text.usetex: True\nfont.family: Missing\nsavefig.bbox: tight\nold.key: 1"),
        ("module://missing", b"# caf\xe9, which is not UTF-8"),
    ],
    ids=["latex", "unreadable"],
)
def test_the_plot_ignores_the_users_settings(saved, tmp_path, monkeypatch, backend, settings):
    history = saved(ALL)
    output("review", history, "--plot", tmp_path / "usual.png")
    saved(settings, "matplotlibrc")
    monkeypatch.chdir(tmp_path)
    environment = {"MPLBACKEND": backend, "MATPLOTLIBRC": str(tmp_path)}
    result = spawn("review", history, "--plot", "luck.png", **environment)
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "luck.png").read_bytes() == (tmp_path / "usual.png").read_bytes()
