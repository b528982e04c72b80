"""Reads the form of the page's table, and puts each mistake at its field."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from .._cards import Cards, card_set, parse, spelled
from .._equity.calls import Call
from .._equity.players import read_holding
from .._equity.result import checked_call
from .._errors import DealError, Place, PokerError
from .._hands.chips import Amount, Chips, read_amount
from .._hands.players import default_names
from .._kernel import MOST_PLAYERS
from .._notation import can_read
from .._ranges.range import Range
from .._readers import (
    board_pile,
    check_distinct,
    dead_pile,
    hand_piles,
    read_board,
    read_cards,
    read_hand,
)
from .._rules.game import GameLike, rules_of
from .._rules.rules import ANY_BOARDS
from .._text import quoted
from .arguments import Body, InGame
from .form import WHOLE_FORM, Mistakes, own_fields
from .study import Player, as_read


class Seat(Body):
    name: str
    cards: str
    bet: str
    folded: bool


class TableForm(InGame):
    """A card that is in two fields is a mistake of the one last `edited`."""

    players: Annotated[list[Seat], Field(min_length=1, max_length=MOST_PLAYERS)]
    board: str
    dead: str
    chip: str
    pot: str
    call: str
    edited: str = ""


def fields_of_seats(seats: Iterable[int]) -> dict[Place, str]:
    """The field of each argument, where `hands` are those of these seats."""
    hands: dict[Place, str] = {("hands", at): f"cards{seat}" for at, seat in enumerate(seats)}
    return hands | own_fields("board", "dead")


class Seats:
    """`cards` has the fields that hold plain cards, and so no range."""

    def __init__(self, form: TableForm, game: GameLike, mistakes: Mistakes) -> None:
        self.form = form
        self.game = game
        self.rules = rules_of(game)
        self.mistakes = mistakes
        self.cards: dict[str, Cards] = {}
        self._ranges: dict[str, tuple[str, str | Range]] = {}
        self.names = [
            player.name.strip() or default
            for player, default in zip(form.players, default_names(len(form.players)), strict=True)
        ]
        self.live = [seat for seat, player in enumerate(form.players) if not player.folded]
        with mistakes.at("board", own_fields("board")):
            self.cards["board"] = read_board(self.rules, form.board, ANY_BOARDS)
        for seat in range(len(self.names)):
            self._read_player(seat)
        with mistakes.at("dead"):
            self.cards["dead"] = read_cards(self.rules, form.dead)
        seats = range(len(self.names))
        with mistakes.at(WHOLE_FORM, fields_of_seats(seats)):
            board, dead = (self.cards.get(field, ()) for field in ("board", "dead"))
            hands = hand_piles(self.names, map(self.held, seats))
            piles, fields = [*hands, board_pile(board), dead_pile(dead)], fields_of_seats(seats)
            piles.sort(key=lambda pile: fields[pile.place] == form.edited)
            check_distinct(self.rules, piles)
        if not self.rules.is_dealt and not mistakes:
            for held in map(self.held, self.live):
                if len(held + self.cards["board"]) > self.rules.held[-1]:
                    with mistakes.at("board"):
                        read_hand(self.rules, held, self.cards["board"])

    def _read_player(self, seat: int) -> None:
        text, name = self.form.players[seat].cards, self.names[seat]
        with self.mistakes.at(f"name{seat}"):
            if name in self.names[:seat]:
                raise DealError(f"two players are named {quoted(name)}")
        with self.mistakes.at(f"cards{seat}"):
            try:
                cards = read_cards(self.rules, text)
            except PokerError:
                if not self.rules.is_dealt:
                    raise
            else:
                if len(cards) <= self.rules.held[-1]:
                    self.cards[f"cards{seat}"] = cards
                    return
                if not self.rules.is_dealt:
                    read_hand(self.rules, cards)
            held = read_holding(text, self.cards.get("board", ()), self.game)
            self._ranges[f"cards{seat}"] = text, held.shown

    def readings(self) -> dict[str, str]:
        """A mistyped card may happen to be a range, so each range is said to be one."""
        gone = card_set(sum(self.cards.values(), ()))
        return {field: as_read(*read, gone) for field, read in self._ranges.items()}

    def misfits(self) -> dict[str, Cards]:
        """The cards of each field that has a mistake, so that they can be clicked away."""
        texts = {f"cards{seat}": player.cards for seat, player in enumerate(self.form.players)}
        texts |= {"board": self.form.board, "dead": self.form.dead}
        return {
            field: parse(text)
            for field, text in texts.items()
            if field in self.mistakes and 0 < can_read(text) <= len(self.rules.deck)
        }

    def held(self, seat: int) -> Cards:
        return self.cards.get(f"cards{seat}", ())

    def bets(self) -> tuple[list[Amount], Amount] | None:
        """Each seat's bet and the smallest chip, or None if there are no sound bets."""
        players, bets = self.form.players, []
        if not any(player.bet.strip() for player in players):
            return None
        with self.mistakes.at("chip"):
            chips = Chips(chip := read_amount(self.form.chip.strip() or "1"), ())
            for seat, player in enumerate(players):
                with self.mistakes.at(f"bet{seat}"):
                    if not player.bet.strip() and not player.folded:
                        raise DealError("write what this player put in, or 0, or tick “Folded”")
                    bets.append(read_amount(player.bet.strip() or "0"))
                    chips.count(bets[-1])
        return None if self.mistakes else (bets, chip)

    def call(self) -> Call | None:
        amounts = {}
        for field, text in (("pot", self.form.pot), ("call", self.form.call)):
            with self.mistakes.at(field):
                if text.strip():
                    amounts[field] = read_amount(text)
        with self.mistakes.at("pot", own_fields("call")):
            if len(amounts) == len(Call._fields):
                checked_call(**amounts)
                return Call(**amounts)
        return None

    def gone(self) -> Cards:
        """The dead cards, with those that folded players showed."""
        folded = (seat for seat in range(len(self.names)) if seat not in self.live)
        return sum(map(self.held, folded), self.cards["dead"])

    def player(self, seat: int) -> Player:
        """Cards that are not picked yet may be any."""
        name, field, cards = self.names[seat], f"cards{seat}", self.held(seat)
        if field not in self.cards:
            return Player(name, self.form.players[seat].cards, field)
        if not cards:
            return Player(name, "random", field)
        stars = self.rules.held[0] - len(cards) if self.rules.board_size else 0
        return Player(name, spelled(cards) + " *" * stars, None)
