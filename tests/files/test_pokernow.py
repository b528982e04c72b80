"""PokerNow's logs."""

import csv
from dataclasses import replace

import pytest

import pokerhands as ph
from histories import ENTRIES, LOG, as_csv, rows_of
from support import run

HEADER, *ROWS = rows_of()


def log_of(entries):
    return as_csv(rows_of(entries))


def rounded(rows):
    return [HEADER, *([entry, at, f"{int(order):.5E}"] for entry, at, order in rows)]


def test_a_log(read):
    first, second = read(LOG)
    assert (first.id, first.game, first.currency, first.rake) == ("1", "holdem", "chips", 0)
    assert (first.names, first.hero) == (("Ann", "Bob, Jr", "Cy @ home"), 1)
    assert first.hands == tuple(map(ph.parse, ["AhKh", "QsQd", "AsJd"]))
    assert (first.bets, first.won, first.agrees) == ((20, 59, 60), (61, 78, 0), True)
    main = ph.equity(first.hands, "Jh Th 2c").shares
    side = (0, *ph.equity(first.hands[1:], "Jh Th 2c", dead="Ah Kh").shares)
    assert first.expected == pytest.approx(
        [61 * a + 78 * b for a, b in zip(main, side, strict=True)]
    )
    assert (second.game, second.hero, second.bets, second.won) == ("omaha", 1, (1, 1), (0, 2))


def test_a_pot_of_cents_that_is_wrongly_shared(read):
    cents = ENTRIES
    for whole in (100, 80, 78, 61, 60, 41, 39, 20, 4, 2, 1):
        for before in ("of ", "to ", "calls ", "bets ", "collected ", "("):
            for after in "\n )":
                cents = cents.replace(
                    f"{before}{whole}{after}", f"{before}{whole / 100:.2f}{after}"
                )
    assert read(log_of(cents))[0].agrees is True
    wrong = cents.replace("collected 0.61", "collected 0.81").replace("0.78", "0.58")
    assert read(log_of(wrong))[0].agrees is False


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + as_csv(rows_of(), lineterminator="\r\n"),
        as_csv(rows_of(), delimiter=";"),
        as_csv(rows_of(), delimiter="\t"),
        as_csv(rows_of(), quoting=csv.QUOTE_ALL),
        as_csv([["Friday"], [], *rows_of(), ["", "", ""]]),
        as_csv([[number or "", *row] for number, row in enumerate(rows_of())]),
        as_csv([HEADER, *reversed(ROWS)]),
        as_csv(rounded(ROWS)),
        as_csv(rounded(reversed(ROWS)), delimiter=";").replace("1.7", "1,7"),
        as_csv([HEADER, *([entry, at, order[:6] + "0" * 9] for entry, at, order in ROWS)]),
        LOG.replace("-- ", "'-- "),
        as_csv([HEADER, ["Game Config Changes\n* Allow Straddle: off » on", *ROWS[0][1:]], *ROWS]),
        LOG.replace(",2024-", ", 2024-").replace("Z,", "Z, "),
        LOG + LOG,
    ],
    ids=range(14),
)
def test_a_log_as_a_spreadsheet_saves_it(text, read, caplog):
    assert read(text) == read(LOG)
    assert not caplog.records


def test_a_rounded_order_loses_a_hero_who_never_shows(read, saved):
    _, *rows = rows_of(ENTRIES[ENTRIES.index("-- starting hand #2") :])
    (clean,), (found,) = read(as_csv([HEADER, *rows])), read(as_csv(rounded(rows)))
    assert found == replace(clean, hero=None, hands=(None, None))
    result = run("review", saved(as_csv(rounded(rows))))
    assert (result.returncode, 'rounded the column "order"' in result.stderr) == (2, True)


def test_an_unfinished_hand_is_left_out_with_a_warning(read, caplog):
    entries = ENTRIES.splitlines()
    start, end = 1, entries.index("-- ending hand #1 --")
    for cut in range(start + 1, end + 1):
        for part in (entries[:cut], entries[cut : end + 1]):
            caplog.clear()
            assert [hand.id for hand in read(log_of("\n".join(part + entries[end + 3 :])))] == ["2"]
            (warning,) = caplog.messages
            assert "left out" in warning


def test_a_log_too_long_for_memory_keeps_its_order(read):
    second = ENTRIES[ENTRIES.index("-- starting hand #2") :]
    numbers = [str(number) for number in range(1, 1000)]
    padding = f"A notice{'.' * 900}\n" * 5
    text = log_of("".join(second.replace("hand #2", f"hand #{n}") + padding for n in numbers))
    assert [hand.id for hand in read(text)] == numbers


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("collected 61", "collected 60", "line 36: .*139 was put in a pot of 138"),
        ("(20) |", "(19) |", "line 28: 'Ann' puts in 20, from a stack of only 19"),
        ("(20) |", "(lots) |", "line 35: cannot read the stack"),
        ("raises to 4", "raises with 4", "line 29: cannot read the action 'raises with 4'"),
        ("Texas Hold'em", "Pineapple", "line 36: the game in 'Pineapple'"),
        ("shows a A♠", "shows a A♥", "line 36: .*Ah appears twice"),
        ("is Q♠, Q♦", "is Q♠, Q♣", "line 36: .*has other cards"),
        ("[3♥]", "[1♥]", "line 19: .*not different cards"),
        ("[J♥, 10♥, 2♣]", "[J?, 10?, 2?]", "line 25: the suits .* are lost"),
        ("-- ending hand #1 --", "#NAME?", "line 15: a spreadsheet took this row for a formula"),
        ("-- ending hand #1 --", "-- ending hand #7 --", "line 15: cannot read"),
        ("shows a A♠.", "calls 5", "line 14: .*after the end of hand #1"),
        ('CCCCCCCC-3" raises', 'XXXXXXXXXX" raises', "line 29: .*not in the stacks"),
    ],
)
def test_bad_hands(old, new, message, read):
    text = log_of(ENTRIES.replace(old, new))
    with pytest.raises(ph.ParseError, match=message):
        read(text)
    assert [hand.id for hand in read(text, invalid="skip")] == ["2"]


def test_a_log_cut_anywhere_gives_only_whole_hands(read):
    clean = read(LOG)
    for cut in range(len("entry,at,order"), len(LOG), 7):
        found = read(LOG[:cut], invalid="skip")
        assert found == clean[len(clean) - len(found) :]


def test_a_log_in_utf_16_is_not_passed_over(saved, tmp_path, read):
    saved(LOG.encode("utf-16"), "logs/log.csv")
    with pytest.raises(ph.ParseError, match=r"line 1: .*`encoding`"):
        list(ph.review(tmp_path / "logs"))
    assert list(ph.review(tmp_path / "logs", encoding="utf-16")) == read(LOG)


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("Omaha Hi/Lo 8 or Better", "omaha-hilo"),
        ("Omaha Hi/Lo (8 or Better)", "omaha-hilo"),
        ("Omaha 5 Hi", "omaha5"),
        ("Omaha 5 Hi/Lo (8 or Better)", "omaha5-hilo"),
    ],
)
def test_each_omaha_game(name, game, read):
    entries = ENTRIES[ENTRIES.index("-- starting hand #2") :].replace("Omaha Hi", name)
    if "5" in name:
        entries = entries.replace("Your hand is ", "Your hand is 7♣, ")
    assert [hand.game for hand in read(log_of(entries))] == [game]


def test_a_log_sorted_by_its_time_is_refused_for_that(read):
    rows = ROWS[::-1]
    start = next(at for at, row in enumerate(rows) if row[0].startswith("-- starting"))
    rows[start : start + 3] = rows[start : start + 3][::-1]
    with pytest.raises(ph.ParseError, match="sorted by its time"):
        read(as_csv([HEADER, *rows]))


def test_a_copy_with_its_times_written_another_way_is_a_repeat(read):
    copy = [[entry, at[:19].replace("T", " "), order] for entry, at, order in ROWS]
    assert read(LOG + as_csv([HEADER, *copy])) == read(LOG)


@pytest.mark.parametrize("header", ["", "entry,time,order\n", "entry,at\n"])
def test_a_log_with_no_header_is_not_passed_over(header, saved, tmp_path):
    saved(LOG, "a.csv")
    saved(header + LOG.partition("\n")[2], "b.csv")
    with pytest.raises(ph.ParseError, match=r"b\.csv, line \d: .*no header"):
        list(ph.review(tmp_path))
