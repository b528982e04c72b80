"""The public routes. Each takes a function's arguments and returns what `--json` prints."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import Request, Response

from .._cards import CARD
from .._counting.count import Count, count, frequencies
from .._counting.draw import read_draw
from .._counting.events import names_a_category
from .._counting.language import read_event
from .._equity.equity import Equity, solve
from .._equity.outs import Outs, outs
from .._equity.players import read_table
from .._errors import located
from .._hands.chips import Amount, read_amount
from .._hands.hand import Hand, rank
from .._hands.settle import Settlement, settle
from .._hands.showdown import Showdown, showdown
from .._rules.category import Category
from .arguments import (
    CountArguments,
    EquityArguments,
    InGame,
    OutsArguments,
    RankArguments,
    SettleArguments,
    ShowdownArguments,
)
from .guard import json_response
from .limits import RUNNER, BoundedOptions, check_omaha_work
from .routing import public_router
from .schemas import Schema, schema_of
from .work import answer

_TWO_CARDS = re.compile(f"(?:{CARD.pattern}) ?(?:{CARD.pattern})", CARD.flags)

router = public_router()
components: dict[str, Schema] = {}


@dataclass
class Refusal:
    """Why the request was refused."""

    error: str


def _returning(result: Any) -> dict[int | str, dict[str, Any]]:
    answers = {"200": (result, "The result"), "4XX": (Refusal, "Bad input, or past a limit")}
    return {
        status: {
            "description": description,
            "content": {"application/json": {"schema": schema_of(kind, components)}},
        }
        for status, (kind, description) in answers.items()
    }


def _arguments(body: InGame, **changed: object) -> dict[str, Any]:
    return {**dict(body), "game": body.read_game(), **changed}


@router.post("/rank", name="rank", responses=_returning(Hand))
async def post_rank(body: RankArguments, request: Request) -> Response:
    """The best hand that the cards and the board make."""
    return await answer(request, lambda: rank(**_arguments(body)))


@router.post("/showdown", name="showdown", responses=_returning(Showdown))
async def post_showdown(body: ShowdownArguments, request: Request) -> Response:
    """Who wins, and why."""
    return await answer(request, lambda: showdown(**_arguments(body)))


@router.post("/settle", name="settle", responses=_returning(Settlement))
async def post_settle(body: SettleArguments, request: Request) -> Response:
    """Pays out the main pot and the side pots. A folded hand is null."""
    bets: list[Amount] | dict[str, Amount]
    if isinstance(body.bets, dict):
        bets = {name: _amount("bets", bet) for name, bet in body.bets.items()}
    else:
        bets = [_amount("bets", bet) for bet in body.bets]
    arguments = _arguments(body, bets=bets, chip=_amount("chip", body.chip))
    return await answer(request, lambda: settle(**arguments))


def _amount(name: str, amount: int | str) -> Amount:
    with located(name):
        return read_amount(amount) if isinstance(amount, str) else amount


@router.post("/count", name="count", responses=_returning(Count | Mapping[Category, Count]))
async def post_count(body: CountArguments, request: Request) -> Response:
    """In how many ways an event happens, with the working; without one, every category."""
    return await answer(request, lambda: bounded_count(**_arguments(body)))


def bounded_count(event: str | None, **arguments: Any) -> Count | Mapping[Category, Count]:
    draw = read_draw(**arguments)
    if event is None or names_a_category(read_event(event, draw).event):
        check_omaha_work(draw)
    return frequencies(**arguments) if event is None else count(event, **arguments)


@router.post("/equity", name="equity", responses=_returning(Equity))
async def post_equity(body: EquityArguments, request: Request) -> Response:
    """The chances of 2 to 10 players, each of whom holds cards, a range or `random`."""
    options = BoundedOptions(body.exact, body.samples, body.error, body.seed)

    def work() -> Equity:
        table = read_table(body.hands, body.board, body.dead, body.read_game())
        return solve(table, options, RUNNER)

    if options.may_enumerate and _is_quick(body):
        return json_response(work())
    return await answer(request, work)


def _is_quick(body: EquityArguments) -> bool:
    """Known hold'em hands take about as long as handing them to a thread would."""
    hands = body.hands.values() if isinstance(body.hands, dict) else body.hands
    known = all(isinstance(hand, str) and _TWO_CARDS.fullmatch(hand) for hand in hands)
    return known and body.game == "holdem"


@router.post("/outs", name="outs", responses=_returning(Outs))
async def post_outs(body: OutsArguments, request: Request) -> Response:
    """What each next card does for the first player, on the flop or the turn."""
    return await answer(request, lambda: outs(**_arguments(body)))
