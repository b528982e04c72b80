"""Histories as people keep them: in subfolders, in zips and more than once."""

import io
import struct
import zipfile

import pytest

import pokerhands as ph
from histories import DRAW, LOG, RUN_TWICE, SIDE_POT, as_csv, rows_of
from support import output, refusal, run


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return packed.getvalue()


def with_field(packed, offset, layout, value):
    """The zip with a field of its last member's entry changed."""
    changed = bytearray(packed)
    struct.pack_into(layout, changed, packed.rindex(b"PK\1\2") + offset, value)
    return bytes(changed)


def ids(path, **options):
    return [hand.id for hand in ph.review(path, **options)]


def test_subfolders_and_zips_are_read_in_name_order(saved, tmp_path):
    litter = {"__MACOSX/._b.txt": b"\0\5\x16", ".hidden/x.txt": "junk", "ledger.csv": "name,net"}
    saved(zipped({"z/b.txt": DRAW, "a.csv": LOG, "z/": "", **litter}), "2024/06/download.ZIP")
    saved(RUN_TWICE, "2024/05/a.txt")
    saved(SIDE_POT, "last.txt")
    for name, text in litter.items():
        saved(text, name)
    assert ids(tmp_path) == ["HD202", "1", "2", "303", "101"]
    assert ids(tmp_path / "2024/06/download.ZIP") == ["1", "2", "303"]


def test_a_link_that_leads_back_is_followed_once(saved, tmp_path):
    saved(SIDE_POT, "may/a.txt")
    try:
        (tmp_path / "may/back").symlink_to(tmp_path, target_is_directory=True)
    except OSError:
        pytest.skip("links are not allowed here")
    assert "repeat" not in output("review", tmp_path)


def test_a_folder_or_zip_with_no_history(saved, tmp_path):
    for path in (saved(zipped({"ledger.csv": "name,net"}), "a.zip"), tmp_path):
        assert "has no .txt file of hands and no PokerNow log" in refusal("review", path)


def test_a_hand_counts_once(saved, tmp_path):
    once = output("review", saved(SIDE_POT + DRAW, "a.txt"))
    saved((DRAW + SIDE_POT + SIDE_POT).replace("\n", "\r\n"), "again/b.txt")
    saved(zipped({"a.txt": SIDE_POT}), "c.zip")
    assert ids(tmp_path) == ["101", "303"]
    assert output("review", tmp_path) == f"{once}\nLeft out: 4 repeats of hands already counted.\n"
    printed = run("review", tmp_path, "--json")
    assert (len(printed.stdout.splitlines()), "4 repeats" in printed.stderr) == (2, True)


def test_hands_that_only_share_a_number_are_no_repeats(read, saved, tmp_path):
    assert len(read(SIDE_POT + SIDE_POT.replace("PokerStars Hand", "Poker Hand"))) == 2
    assert len(read(SIDE_POT + SIDE_POT.replace("2c", "2d"))) == 2
    saved(LOG, "logs/a.csv")
    saved(LOG, "logs/a (1).csv")
    saved(as_csv(rows_of(day=2)), "logs/b.csv")
    assert ids(tmp_path / "logs") == ["1", "2", "1", "2"]


def test_two_players_records_of_a_hand_are_one_for_a_named_player(read, saved):
    both = SIDE_POT + SIDE_POT.replace("Dealt to Bob [Qs Qd]", "Dealt to Ann [Ah Kh]")
    assert [hand.hero for hand in read(both)] == [1, 0]
    printed = output("review", saved(both), "--player", "Ann")
    assert printed.splitlines()[2].split()[:3] == ["USD", "1", "+42.50"]
    assert "two players each recorded 1 hand" in refusal("review", saved(both))
    elsewhere = RUN_TWICE.replace("Hero", "Zed")  # who is not in the hand that both recorded
    assert output("review", saved(both + elsewhere), "--player", "Zed").startswith("Zed\n")


@pytest.mark.parametrize(
    ("packed", "error", "message"),
    [
        (zipped({"a.txt": SIDE_POT})[:-30], ph.ParseError, r"x\.zip: .*damaged"),
        (zipped({"a.txt": SIDE_POT}, zipfile.ZIP_STORED).replace(b"Ann", b"Amy"), ph.ParseError, r"x\.zip/a\.txt: .*damaged"),
        (with_field(zipped({"a.txt": SIDE_POT}), 24, "<I", 10**9 + 1), ph.LimitError, "at most 1,000,000,000 bytes"),
        (with_field(zipped({"a.txt": SIDE_POT}), 24, "<I", 10), ph.ParseError, "damaged"),
        (with_field(zipped({"a.txt": SIDE_POT}), 8, "<H", 1), ph.ParseError, "password"),
        (zipped({"a.txt": SIDE_POT}, zipfile.ZIP_BZIP2), ph.ParseError, "unusual method"),
        (zipped({"in.zip": zipped({"a.txt": SIDE_POT})}), ph.ParseError, "a zip inside a zip"),
        (zipped({"may/a.txt": SIDE_POT.replace("$19", "$1,9")}), ph.ParseError, r"x\.zip/may/a\.txt, line 16"),
    ],
    ids=["cut", "changed", "huge", "understated", "locked", "bzip2", "nested", "bad hand"],
)  # fmt: skip
def test_zips_that_cannot_be_read(packed, error, message, saved, tmp_path):
    saved(DRAW, "z.txt")
    with pytest.raises(error, match=message):
        ids(saved(packed, "x.zip"))
    assert ids(tmp_path, invalid="skip") == ["303"]


def test_a_log_in_the_folder_is_not_written_over(saved, tmp_path):
    log = saved(LOG, "may/log.csv")
    assert "is the history itself" in refusal("review", tmp_path, "--output", log)
    assert log.read_text("utf-8") == LOG
    for _ in range(2):  # our own table is no history
        output("review", tmp_path, "--output", tmp_path / "rows.csv")


def test_files_with_no_hands_are_passed_over_and_counted(saved, tmp_path):
    places = "".join(f"  {place}: Player{place} (Canada),\n" for place in range(1, 3000))
    summary = f"PokerStars Tournament #123, No Limit Hold'em\nBuy-In: $1/$0.10 USD\n{places}"
    saved(summary, "TournSummary/123.txt")
    saved(zipped({"notes.txt": "Call less on the river."}), "notes.zip")
    assert "has no .txt file of hands" in refusal("review", tmp_path)
    saved(SIDE_POT, "HandHistory/a.txt")
    assert "Passed over: 2 text files with no hands." in output("review", tmp_path)
    saved(summary[:200] + "\n" + DRAW.partition("\n")[2], "TournSummary/124.txt")
    assert "124.txt" in refusal("review", tmp_path)


def test_a_home_games_chips_are_not_added_to_a_tournaments(saved, tmp_path):
    saved(as_csv(rows_of(), delimiter="\t"), "a.tsv")
    saved(DRAW, "b.txt")
    assert [hand.currency for hand in ph.review(tmp_path)] == ["chips"] * 3
    rows = output("review", tmp_path).splitlines()[2:4]
    assert [row.split()[:-3] for row in rows] == [["PokerNow", "chips", "2"], ["chips", "1"]]
