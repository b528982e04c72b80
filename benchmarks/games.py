"""Equity in every game beside poker-equity, on spots drawn at random, and each game's first use."""

import random
import sys
from math import sqrt

import poker_equity

import pokerhands as ph
from harness import compare, duration, heading, one_core, race, run

GENERATOR = random.Random(2026)
SAMPLES = 500_000
# The peer's name for each game, and how many of a player's cards are known.
GAMES = {
    "omaha": ("omaha", 4),
    "omaha5": ("omaha_five", 5),
    "omaha6": ("omaha_six", 6),
    "omaha-hilo": ("omaha_hi_lo", 4),
    "omaha5-hilo": ("omaha_five_hi_lo", 5),
    "holdem": ("holdem", 2),
    "short-deck": ("short_deck", 2),
    "stud": ("stud", 3),
    "stud-hilo": ("stud_hi_lo", 3),
    "razz": ("razz", 3),
    "draw": ("five_card_draw", 3),
    "deuce-seven": ("deuce_seven", 3),
    "badugi": ("badugi", 2),
}


def spot(game: str, players: int) -> list[str]:
    each, deck = GAMES[game][1], range(16 if game == "short-deck" else 0, 52)
    cards = [str(ph.Card(id)) for id in GENERATOR.sample(deck, players * each)]
    return ["".join(cards[first : first + each]) for first in range(0, len(cards), each)]


def against_peer(work: str, game: str, spots: list[list[str]], target: int, exact: bool) -> None:
    options = {} if exact else {"samples": SAMPLES, "seed": 1, "threads": 1}
    peer_call = poker_equity.exact_from_text if exact else poker_equity.chunk_from_text
    ours, theirs = [], []

    def play() -> None:
        ours[:] = [
            ph.equity(hands, game=game, exact=exact, **options | {"threads": 1}) for hands in spots
        ]

    def peer() -> None:
        theirs[:] = [peer_call(GAMES[game][0], hands, **options) for hands in spots]

    times = race(play, peer, rounds=3)
    for result, peer_result in zip(ours, theirs, strict=True):
        difference = abs(result.shares[0] - peer_result["players"][0]["equity"])
        assert difference < 1e-9 + 5 * sqrt(2) * result.errors[0], (result, peer_result)
    compare(work, "poker-equity", times, target, per=len(spots) * (1 if exact else SAMPLES))


def first_use(game: object) -> float:
    code = (
        "import time, pokerhands as ph; from pokerhands import Game; start = time.perf_counter();"
        f"ph.equity(['random'] * 2, game={game!r}, samples=1); print(time.perf_counter() - start)"
    )
    return min(float(run(sys.executable, "-c", code)) for _ in range(3))


def main() -> None:
    heading("Games")
    with one_core():
        spots = [spot("omaha", 2) for _ in range(10)]
        against_peer("exact `omaha`, two known hands", "omaha", spots, 100, exact=True)
        for game in GAMES:
            spots = [spot(game, players) for players in (2, 3, 4)]
            target = 5 if game.startswith("omaha") else 3
            against_peer(f"sampled `{game}`, a deal", game, spots, target, exact=False)
        uses = {game: first_use(game) for game in (*GAMES, ph.Game("holdem", jokers=2, wild="2"))}
    slowest = max(uses, key=uses.__getitem__)
    print(f"\nSlowest first use, imports included: {slowest!r}, {duration(uses[slowest])}")


if __name__ == "__main__":
    main()
