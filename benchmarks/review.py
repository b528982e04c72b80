"""Reading made-up hand histories: as text beside PokerKit, in a zip, and as a PokerNow log."""

import csv
import random
import tempfile
import warnings
import zipfile
from functools import partial
from pathlib import Path

from pokerkit import HandHistory

import pokerhands as ph
from harness import COMMAND, compare, heading, one_core, peak_megabytes, race, row

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
STACK = 200


def history(number: int, generator: random.Random) -> str:
    """Six players. Half the hands see a flop, a quarter a showdown, and a tenth an all-in."""
    cards = [str(ph.Card(id)) for id in generator.sample(range(52), 9)]
    held = {"Bob": " ".join(cards[:2]), "Cy": " ".join(cards[2:4])}
    board, luck = cards[4:], generator.random()
    lines = [
        f"PokerStars Hand #{number}:  Hold'em No Limit ($1/$2 USD) - 2024/05/01 20:00:00 ET",
        "Table 'Lyra' 6-max Seat #6 is the button",
        *(f"Seat {seat}: {name} (${STACK} in chips)" for seat, name in enumerate(NAMES, 1)),
        *("Ann: posts small blind $1", "Bob: posts big blind $2", "*** HOLE CARDS ***"),
        *(f"Dealt to Cy [{held['Cy']}]", "Cy: raises $4 to $6"),
        *(f"{name}: folds" for name in (*NAMES[3:], "Ann")),
    ]
    streets = [f"*** FLOP *** [{' '.join(board[:3])}]"]
    for shown, name in ((3, "TURN"), (4, "RIVER")):
        streets.append(f"*** {name} *** [{' '.join(board[:shown])}] [{board[shown]}]")
    if luck < 0.1:
        lines += [
            "Bob: raises $194 to $200 and is all-in",
            "Cy: calls $194 and is all-in",
            *streets,
        ]
        pot = 401
    elif luck < 0.25:
        lines.append("Bob: calls $4")
        for street in streets:
            lines += [street, "Bob: checks", "Cy: bets $10", "Bob: calls $10"]
        pot = 73
    elif luck < 0.5:
        lines += ["Bob: calls $4", streets[0], "Bob: checks", "Cy: bets $10", "Bob: folds"]
        lines.append("Uncalled bet ($10) returned to Cy")
        pot = 13
    else:
        lines += ["Bob: folds", "Uncalled bet ($4) returned to Cy"]
        pot = 5
    winners, endings = ["Cy"], dict.fromkeys(NAMES, "folded before Flop") | {"Cy": "collected"}
    if luck < 0.25:
        winners = [[*held][seat] for seat in ph.showdown(held, board).winners]
        lines += ["*** SHOW DOWN ***", *(f"{name}: shows [{each}]" for name, each in held.items())]
        endings |= {name: f"showed [{each}]" for name, each in held.items()}
    lines += [f"{name} collected ${(pot - 1) // len(winners)} from pot" for name in winners]
    lines += ["*** SUMMARY ***", f"Total pot ${pot} | Rake $1"]
    lines += [f"Seat {seat}: {name} {endings[name]}" for seat, name in enumerate(NAMES, 1)]
    return "\n".join(lines) + "\n\n\n\n"


def entries(hand: str) -> list[str]:
    """The same hand as PokerNow logs it, oldest first. It has no rake."""
    players = {name: f'"{name} @ {name:_<10}"' for name in NAMES}
    number = hand[hand.index("#") + 1 : hand.index(":")]
    stacks = (f"#{seat} {player} ({STACK})" for seat, player in enumerate(players.values(), 1))
    found = [
        f"-- starting hand #{number}  (No Limit Texas Hold'em) (dealer: {players['Flo']}) --",
        f"Player stacks: {' | '.join(stacks)}",
    ]
    pot, winners, total = int(hand.split("Total pot $")[1].split()[0]), hand.count("from pot"), ""
    for line in hand[: hand.index("*** SUMMARY")].replace("$", "").splitlines():
        name, *words = line.replace(":", "").split()
        match words:
            case ["posts", size, "blind", amount]:
                found.append(f"{players[name]} posts a {size} blind of {amount}")
            case ["raises", _, "to", total, *_]:
                found.append(f"{players[name]} raises to {total}")
            case ["bets", total]:
                found.append(f"{players[name]} bets {total}")
            case ["calls", *_]:
                found.append(f"{players[name]} calls {total}")
            case ["folds" | "checks" as action]:
                found.append(f"{players[name]} {action}")
            case ["to", _, *cards]:
                found.append(f"Your hand is {logged(cards).strip('[]')}")
            case ["shows", *cards]:
                found.append(f"{players[name]} shows a {logged(cards).strip('[]')}.")
            case ["FLOP" | "TURN" | "RIVER" as street, _, *cards]:
                found.append(f"{street.title()}: {logged(cards)}")
            case ["bet", amount, _, _, player]:
                found.append(f"Uncalled bet of {amount[1:-1]} returned to {players[player]}")
            case ["collected", *_]:
                found.append(f"{players[name]} collected {pot / winners:g} from pot")
    return [*found, f"-- ending hand #{number} --"]


def logged(cards: list[str]) -> str:
    return ", ".join(cards).translate(str.maketrans("cdhs", "♣♦♥♠")).replace("T", "10")


def write_forms(folder: Path, hands: list[str], count: int) -> dict[str, Path]:
    """So many hands, each with a number of its own, in each form."""
    texts = [hands[n % len(hands)].replace("#0:", f"#{n + 1}:") for n in range(count)]
    text, packed, log = (folder / f"{count}.{suffix}" for suffix in ("txt", "zip", "csv"))
    text.write_text("".join(texts))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for start in range(0, count, 500):
            archive.writestr(f"{start:06}.txt", "".join(texts[start : start + 500]))
    rows = [
        (entry, f"2024-05-01T20:00:00.{n}Z", (1_714_593_600_000 + n) * 100 + counter)
        for n, hand in enumerate(texts)
        for counter, entry in enumerate(entries(hand))
    ]
    with log.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("entry", "at", "order"), *reversed(rows)])
    return {"text": text, "a zip": packed, "a PokerNow log": log}


def count_hands(path: Path, expected: int) -> None:
    assert sum(1 for _ in ph.review(path)) == expected


def main() -> None:
    heading("Histories")
    generator = random.Random(1)
    hands = [history(0, generator) for _ in range(10_000)]
    with tempfile.TemporaryDirectory() as folder, one_core(), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # PokerKit's, about the rake
        few, many, most = (write_forms(Path(folder), hands, n) for n in (500, 10_000, 100_000))
        ours, theirs = [], []
        times = race(
            lambda: ours.append(list(ph.review(few["text"]))),
            lambda: theirs.append(list(HandHistory.from_pokerstars(few["text"].read_text()))),
            rounds=3,
        )
        assert [int(hand.id) for hand in ours[0]] == [hand.hand for hand in theirs[0]]
        assert {hand.agrees for hand in ours[0]} == {True, None}
        compare("`review`, a hand", "PokerKit", times, 3, per=500)
        times = race(*(partial(count_hands, path, 10_000) for path in many.values()), rounds=3)
        heading("Forms", ("Form", "Hands a second", "Of text's", "10,000 hands", "100,000"))
        for form, time in zip(many, times, strict=True):
            peaks = [peak_megabytes(COMMAND, "review", str(each[form])) for each in (many, most)]
            speeds = f"{10_000 / time:,.0f}", f"{times[0] / time:.2f}×"
            row((form, *speeds, *(f"{peak:.0f} MB" for peak in peaks)))


if __name__ == "__main__":
    main()
