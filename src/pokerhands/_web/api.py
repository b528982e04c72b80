"""The public routes. Each takes a function's arguments and returns what `--json` prints."""

import re
from collections.abc import Mapping
from dataclasses import is_dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Any, Union, cast, get_args, get_origin, get_type_hints

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, create_model

from .._cards import Card
from .._counting.counts import count, frequencies
from .._counting.results import Count
from .._draws.holds import holds
from .._draws.pay_table import Pays, read_pay
from .._draws.payback import payback
from .._draws.results import Hold, Payback
from .._equity.breakdown.breakdown import breakdown
from .._equity.breakdown.result import Breakdown
from .._equity.calls import Call
from .._equity.equity import equity
from .._equity.outs import Outs, outs
from .._equity.result import Equity, checked_call
from .._errors import DealError, LimitError, located
from .._exercises.answers import answers_of
from .._exercises.results import Answer
from .._hands.chips import Amount, read_amount
from .._hands.hand import Hand, rank
from .._hands.pots import Bets
from .._hands.settle import Settlement, settle
from .._hands.showdown import Showdown, showdown
from .._json import fields_of, table_fields
from .._notation import CARD
from .._ranges.hits import Hits, hits
from .._ranges.range import Range
from .arguments import (
    BreakdownArguments,
    CountArguments,
    EquityArguments,
    HitsArguments,
    HoldsArguments,
    InGame,
    OutsArguments,
    PaybackArguments,
    RankArguments,
    SettleArguments,
    ShowdownArguments,
    SolveArguments,
)
from .guard import json_response
from .limits import MOST_COMBOS_LISTED
from .work import answer

_TWO_CARDS = re.compile(f"(?:{CARD.pattern}) ?(?:{CARD.pattern})", CARD.flags)


class Refusal(BaseModel):
    """Why the request was refused."""

    error: str


router = APIRouter(
    prefix="/api",
    generate_unique_id_function=lambda route: route.name,
    responses={"4XX": {"model": Refusal, "description": "Bad input, or past a limit"}},
)


@cache
def _as_json(kind: Any, within: Any = None) -> Any:
    """The type of what `to_json` makes of a result, for FastAPI to describe."""
    if kind in (Card, Decimal, Fraction):
        return str
    if kind is Any:  # a key, which JSON has as text
        return str
    if kind is Range:
        return dict[str, float]
    if kind is within:
        return kind.__name__
    if isinstance(kind, type) and is_dataclass(kind):
        if within:
            return _as_json(cast(Any, kind))
        hints = get_type_hints(kind, localns={kind.__name__: kind})
        fields: Any = {n: (_as_json(hint, kind), ...) for n, hint in hints.items() if n[0] != "_"}
        return create_model(kind.__name__, __doc__=kind.__doc__, **fields)
    origin: Any = Union if isinstance(kind, UnionType) else get_origin(kind)
    return origin[tuple(_as_json(part, within) for part in get_args(kind))] if origin else kind


def _arguments(body: InGame | PaybackArguments, **changed: object) -> dict[str, Any]:
    return {**dict(body), "game": body.read_game(), **changed}


@router.post("/rank", name="rank", response_model=_as_json(Hand))
async def post_rank(body: RankArguments, request: Request) -> Response:
    """The best hand that the cards and the board make."""
    return await answer(request, lambda: rank(**_arguments(body)))


@router.post("/showdown", name="showdown", response_model=_as_json(Showdown))
async def post_showdown(body: ShowdownArguments, request: Request) -> Response:
    """Who wins, and why."""
    return await answer(request, lambda: showdown(**_arguments(body)))


@router.post("/settle", name="settle", response_model=_as_json(Settlement))
async def post_settle(body: SettleArguments, request: Request) -> Response:
    """Pays out the main pot and the side pots. A folded hand is null."""
    arguments = _arguments(body, bets=_bets(body.bets), chip=_amount("chip", body.chip))
    return await answer(request, lambda: settle(**arguments))


def _bets(bets: list[int | str] | dict[str, int | str]) -> Bets:
    if isinstance(bets, dict):
        return {name: _amount("bets", bet) for name, bet in bets.items()}
    return [_amount("bets", bet) for bet in bets]


def _amount(name: str, amount: int | str) -> Amount:
    with located(name, name):
        return read_amount(amount) if isinstance(amount, str) else amount


@router.post("/count", name="count", response_model=_as_json(Count | Mapping[str, Count | str]))
async def post_count(body: CountArguments, request: Request) -> Response:
    """In how many ways an event happens, with the working. Without one, the count of every category
    or of every value of `by`, and any `mean` and `variance`."""
    arguments = _arguments(body)
    event, players, by = map(arguments.pop, ("event", "players", "by"))
    if event is None and players != 1:
        raise DealError("`players` needs an `event`", place=("players",))
    if event is None:
        return await answer(request, lambda: table_fields(frequencies(by=by, **arguments)))
    if by is not None:
        raise DealError("give `event` or `by`, not both", place=("by",))
    return await answer(request, lambda: fields_of(count(event, players=players, **arguments)))


@router.post("/solve", name="solve", response_model=_as_json(list[Answer]))
async def post_solve(body: SolveArguments, request: Request) -> Response:
    """The answer to each thing that a whole exercise about a deck of cards asks."""
    return await answer(request, lambda: answers_of(body.text, body.invalid, skip=lambda _: None))


@router.post("/equity", name="equity", response_model=_as_json(Equity))
async def post_equity(body: EquityArguments, request: Request) -> Response:
    """The chances of 2 to 10 players, each of whom holds cards, a range or `random`."""
    arguments = _arguments(body, threads=1, bets=None if body.bets is None else _bets(body.bets))
    call = _call(arguments)
    if _is_quick(body):
        return json_response(_priced(equity(**arguments), call))
    return await answer(request, lambda: _priced(equity(**arguments), call))


@router.post("/breakdown", name="breakdown", response_model=_as_json(Breakdown))
async def post_breakdown(body: BreakdownArguments, request: Request) -> Response:
    """Where the equity comes from: how often each value of `by` occurs, and the shares then."""
    arguments = _arguments(body, threads=1)
    call = _call(arguments)
    return await answer(request, lambda: _priced(breakdown(**arguments), call))


def _call(arguments: dict[str, Any]) -> Call | None:
    """Takes `pot` and `call` out of the arguments."""
    pot, call = arguments.pop("pot"), arguments.pop("call")
    if pot is None and call is None:
        return None
    if pot is None or call is None:
        raise DealError("`pot` and `call` go together")
    if arguments.get("bets") is not None:
        raise DealError("give `bets`, or `pot` and `call`, not both")
    price = Call(_amount("pot", pot), _amount("call", call))
    checked_call(*price)
    return price


def _priced(result: Equity | Breakdown, call: Call | None) -> object:
    whole = result.equity if isinstance(result, Breakdown) else result
    return fields_of(result) | call.figures(whole) if call else result


def _is_quick(body: EquityArguments) -> bool:
    """Known hold'em hands take about as long as handing them to a thread would."""
    hands = body.hands.values() if isinstance(body.hands, dict) else body.hands
    known = all(isinstance(hand, str) and _TWO_CARDS.fullmatch(hand) for hand in hands)
    is_exact = body.exact or (body.exact, body.samples, body.error) == (None, None, None)
    return known and is_exact and body.game == "holdem" and body.bets is None


@router.post("/outs", name="outs", response_model=_as_json(Outs))
async def post_outs(body: OutsArguments, request: Request) -> Response:
    """What each next card does for the first player, on the flop or the turn."""
    return await answer(request, lambda: outs(**_arguments(body, threads=1)))


@router.post("/hits", name="hits", response_model=_as_json(Hits))
async def post_hits(body: HitsArguments, request: Request) -> Response:
    """How often a range makes each hand and each draw, on a board or over every flop."""

    def work() -> Hits:
        found = hits(**_arguments(body))
        if (listed := sum(map(len, found.ranges.values()))) > MOST_COMBOS_LISTED:
            raise LimitError(f"`ranges` may list {MOST_COMBOS_LISTED:,} combos, not {listed:,}")
        return found

    return await answer(request, work)


@router.post("/holds", name="holds", response_model=_as_json(list[Hold]))
async def post_holds(body: HoldsArguments, request: Request) -> Response:
    """All 32 ways to play five cards against a pay table, best first."""
    return await answer(request, lambda: holds(**_arguments(body, pays=_pays(body))))


@router.post("/payback", name="payback", response_model=_as_json(Payback))
async def post_payback(body: PaybackArguments, request: Request) -> Response:
    """What a pay table returns with the best play."""
    return await answer(request, lambda: payback(**_arguments(body, pays=_pays(body))))


def _pays(body: PaybackArguments) -> Pays:
    if isinstance(body.pays, str):
        return body.pays
    with located("pays", "pays"):
        return {line: read_pay(a) if isinstance(a, str) else a for line, a in body.pays.items()}
