"""The page's table: who holds what, their chances, and who takes the pot."""

from collections.abc import Iterator
from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import Field

from .._cards import Cards, spelled
from .._equity.equity import solve
from .._equity.outs import outs
from .._equity.players import read_holding, read_table
from .._errors import DealError, PokerError
from .._hands.chips import Chips, read_amount
from .._hands.players import default_names
from .._hands.settle import Settlement, settle
from .._hands.showdown import showdown, verdicts
from .._kernel._native import MOST_PLAYERS
from .._rules.game import GAMES, GameLike, options_of, rules_of
from .._rules.rules import ANY_BOARDS, BOARD_SIZE, SHOWN_BOARDS
from .._text import printable, quoted, spanned
from .arguments import Body, InGame
from .form import WHOLE_FORM, Mistakes
from .guard import json_response
from .limits import RUNNER, BoundedOptions
from .routing import page_router
from .work import answer

router = page_router()


class Seat(Body):
    name: str
    cards: str
    bet: str
    folded: bool


class TableForm(InGame):
    players: Annotated[list[Seat], Field(min_length=1, max_length=MOST_PLAYERS)]
    board: str
    dead: str
    chip: str


@router.get("/games")
async def get_games() -> Response:
    games = {
        name: {
            "summary": rules.summary,
            "held": rules.held[-1],
            "board": BOARD_SIZE if rules.has_board or rules.shares_cards else 0,
            "size": rules.hand_size,
            "most": rules.held[-1] + rules.board_size,
            "deck": rules.deck,
            "options": options_of(rules),
            "ranges": rules.holds_two,
        }
        for name, rules in GAMES.items()
    }
    return json_response({"games": games, "players": MOST_PLAYERS})


@router.post("/table")
async def post_table(form: TableForm, request: Request) -> Response:
    """All that is quick to say. `open` is whether there are chances to ask about."""

    def work() -> dict[str, Any]:
        mistakes = Mistakes()
        view: dict[str, Any] = {"mistakes": mistakes, "cards": {}}
        with mistakes.at("game"):
            table = _Table(form, form.read_game(), mistakes)
            view["cards"] = table.cards
            if not mistakes:
                view |= table.outcome()
        return view

    return await answer(request, work)


@router.post("/equity")
async def post_equity(form: TableForm, request: Request) -> Response:
    def work() -> dict[str, Any]:
        mistakes = Mistakes()
        return {"mistakes": mistakes, **_Table(form, form.read_game(), mistakes).chances()}

    return await answer(request, work)


class _Table:
    """`cards` has the fields that hold plain cards, and so no range."""

    def __init__(self, form: TableForm, game: GameLike, mistakes: Mistakes) -> None:
        self.form, self.game, self.rules, self.mistakes = form, game, rules_of(game), mistakes
        self.cards: dict[str, Cards] = {}
        self.names = [
            player.name.strip() or default
            for player, default in zip(form.players, default_names(len(form.players)), strict=True)
        ]
        self.live = [seat for seat, player in enumerate(form.players) if not player.folded]
        self.places = {printable(name): f"cards{seat}" for seat, name in enumerate(self.names)}
        self.places |= {"board": "board", "dead cards": "dead"}
        for seat in range(len(self.names)):
            self._read_player(seat)
        with mistakes.at("board", self.places):
            self.cards["board"] = self.rules.read_board(form.board, ANY_BOARDS)
        with mistakes.at("dead"):
            self.cards["dead"] = self.rules.read(form.dead)
        mistakes.check_distinct(self.rules, self._named_cards())
        if self.rules.shares_cards and not mistakes:
            for held in map(self._held, self.live):
                if len(held + self.cards["board"]) > self.rules.held[-1]:
                    with mistakes.at("board"):
                        self.rules.read_hand(held, self.cards["board"])

    def _read_player(self, seat: int) -> None:
        text, name = self.form.players[seat].cards, self.names[seat]
        with self.mistakes.at(f"name{seat}"):
            if name in self.names[:seat]:
                raise DealError(f"two players are named {quoted(name)}")
        with self.mistakes.at(f"cards{seat}"):
            try:
                cards = self.rules.read(text)
            except PokerError:
                if self.rules.shares_cards:
                    raise
            else:
                if len(cards) <= self.rules.held[-1]:
                    self.cards[f"cards{seat}"] = cards
                    return
                if self.rules.shares_cards:
                    self.rules.read_hand(cards)
            read_holding(text, self.rules)

    def _named_cards(self) -> Iterator[tuple[str, str, Cards]]:
        hands = {f"cards{seat}": f"{printable(n)}'s hand" for seat, n in enumerate(self.names)}
        for field, place in (hands | {"board": "the board", "dead": "the dead cards"}).items():
            yield field, place, self.cards.get(field, ())

    def _held(self, seat: int) -> Cards:
        return self.cards.get(f"cards{seat}", ())

    def outcome(self) -> dict[str, Any]:
        board, held = (
            self.cards["board"],
            {self.names[seat]: self._held(seat) for seat in self.live},
        )
        known = all(self.rules.allows(len(cards), len(board)) for cards in held.values())
        over = known and len(board) >= self.rules.board_size
        view: dict[str, Any] = {"names": self.names, "live": self.live}
        view["open"] = not over and len(held) > 1 and not self.rules.shares_cards
        with self.mistakes.at(WHOLE_FORM, self.places):
            if over and held:
                result = showdown(held, board, game=self.game)
                view |= {"showdown": result, "verdicts": verdicts(result)}
            elif known and view["open"] and len(board) in SHOWN_BOARDS:
                view["outs"] = outs(held, board, dead=self._gone(), game=self.game)
            if settlement := self._settlement(over or len(held) < 2):
                view |= {"amounts": settlement._amounts(), "accounts": settlement._accounts()}
        if not over and self.rules.shares_cards:
            cards = f"{spanned(self.rules.held)} cards"
            view["hint"] = f"Give each player {cards}. For chances, choose a game such as holdem."
        elif not over and len(held) > 1 and any(player.bet.strip() for player in self.form.players):
            view["hint"] = "The pots are settled once the board and all live hands are known."
        return view

    def _settlement(self, may_settle: bool) -> Settlement | None:
        players, bets = self.form.players, []
        if not any(player.bet.strip() for player in players):
            return None
        with self.mistakes.at("chip"):
            chips = Chips(chip := read_amount(self.form.chip.strip() or "1"), ())
            for seat, player in enumerate(players):
                with self.mistakes.at(f"bet{seat}"):
                    bets.append(read_amount(player.bet.strip() or "0"))
                    chips.count(bets[-1])
        if self.mistakes or not may_settle:
            return None
        hands = {n: self._held(s) if s in self.live else None for s, n in enumerate(self.names)}
        return settle(hands, self.cards["board"], bets=bets, game=self.game, chip=chip)

    def _gone(self) -> Cards:
        """The dead cards, with those that folded players showed."""
        folded = (seat for seat in range(len(self.names)) if seat not in self.live)
        return sum(map(self._held, folded), self.cards["dead"])

    def chances(self) -> dict[str, Any]:
        with self.mistakes.at(WHOLE_FORM, self.places):
            if not self.mistakes:
                hands = {self.names[seat]: self._holding(seat) for seat in self.live}
                table = read_table(hands, self.cards["board"], self._gone(), self.game)
                return {"equity": solve(table, BoundedOptions(), RUNNER), "live": self.live}
        return {}

    def _holding(self, seat: int) -> str:
        """Cards that are not picked yet may be any."""
        if f"cards{seat}" not in self.cards:
            return self.form.players[seat].cards
        cards = self._held(seat)
        if not cards:
            return "random"
        return spelled(cards) + " *" * (self.rules.held[0] - len(cards)) * self.rules.has_board
