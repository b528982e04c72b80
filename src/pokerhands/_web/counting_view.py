"""The page's frequency chart and worked steps. Counts are text, which JavaScript cannot round."""

import re
from typing import Any

from fastapi import Request, Response

from .._counting import report
from .._counting.count import Count
from .._counting.draw import read_draw
from .._counting.layout import Block, Line, Math, Steps, Table
from .._errors import ParseError
from .._rules.game import rules_of
from .._text import quoted
from .api import bounded_count
from .arguments import InGame
from .form import Mistakes
from .routing import page_router
from .work import answer

_PLACES = {place: place for place in ("given", "board", "dead", "event")}

router = page_router()


class CountForm(InGame):
    """Without an `event`, it asks for the chart."""

    event: str | None = None
    cards: str
    given: str
    board: str
    dead: str


@router.post("/count")
async def post_count(form: CountForm, request: Request) -> Response:
    def work() -> dict[str, Any]:
        mistakes = Mistakes()
        view: dict[str, Any] = {"mistakes": mistakes}
        arguments = _read_form(form, mistakes)
        if not mistakes:
            with mistakes.at("chart" if form.event is None else "event", _PLACES):
                result = bounded_count(form.event, **arguments)
                if isinstance(result, Count):
                    view["blocks"] = list(map(_plain, report.working(result)))
                else:
                    view["blocks"] = list(map(_plain, report.distribution(result)))
        return view

    return await answer(request, work)


def _read_form(form: CountForm, mistakes: Mistakes) -> dict[str, Any]:
    texts = {"given": form.given, "board": form.board, "dead": form.dead}
    arguments: dict[str, Any] = {**texts, "cards": None, "ranks": None, "suits": None}
    with mistakes.at("game"):
        arguments["game"] = form.read_game()
        rules, cards = rules_of(arguments["game"]), {}
        for field, text in texts.items():
            with mistakes.at(field):
                cards[field] = rules.read(text)
        mistakes.check_distinct(rules, ((field, field, held) for field, held in cards.items()))
    with mistakes.at("cards", _PLACES):
        if size := form.cards.strip():
            if not re.fullmatch("[0-9]{1,9}", size):
                raise ParseError(f"cards must be a whole number, not {quoted(size)}")
            arguments["cards"] = int(size)
        if not mistakes:
            read_draw(**arguments)
    return arguments


def _plain(block: Block) -> dict[str, Any]:
    match block:
        case Table(_, rows, _):
            return {"rows": rows}
        case Steps(items):
            return {"steps": items}
        case Line():
            return {"line": [{"math": part} if isinstance(part, Math) else part for part in block]}
    return {"heading": block}
