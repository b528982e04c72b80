"""The page's frequency chart and worked steps. Counts are text, which JavaScript cannot round."""

import re
from typing import Any

from fastapi import Request, Response

from .._counting.counts import count, frequencies, is_by_category
from .._counting.report import tables
from .._errors import ParseError
from .._events.sorting import is_by_kind
from .._rules.game import GameLike, rules_of
from .._text import counted, quoted
from .arguments import InGame
from .blocks import for_page
from .form import Mistakes, own_fields, page_router
from .work import answer

_FIELDS = own_fields("game", "cards", "given", "board", "dead", "event", "players", "by")
_INSTEAD = "Sort by a kind of card, such as aces, or type an event."

router = page_router()


class CountForm(InGame):
    """Without an `event`, it asks for the chart."""

    event: str | None = None
    cards: str
    given: str
    board: str
    dead: str
    players: str
    replace: bool
    by: str


@router.post("/count")
async def post_count(form: CountForm, request: Request) -> Response:
    def work() -> dict[str, object]:
        mistakes, view = Mistakes(), dict[str, Any]()
        with mistakes.at("game"):
            game = form.read_game()
            with mistakes.at("chart" if form.event is None else "event", _FIELDS):
                deal = form.model_dump(include={"given", "board", "dead", "replace"})
                deal |= {"game": game, "cards": _number(form.cards, "cards")}
                players = _number(form.players.strip() or "1", "players") or 0
                by = "" if is_by_category(form.by) else form.by.strip()
                if form.event is not None:
                    view = {
                        "blocks": for_page(count(form.event, players=players, **deal)._blocks())
                    }
                elif players == 1:
                    view = _chart(by, game, deal)
                else:
                    view = _chart_of_one_seat(by, players, deal)
        return mistakes.with_view(view)

    return await answer(request, work)


def _chart(by: str, game: GameLike, deal: dict[str, Any]) -> dict[str, Any]:
    """`events` has the one for each row."""
    needed, size = rules_of(game).play.size, deal["cards"]
    if not by and deal["replace"]:
        note = f"Cards that are put back make no poker hand. {_INSTEAD}"
    elif not by and size and size < needed:
        note = (
            f"A poker hand takes {needed} cards, and this has {counted(size, 'card')}. {_INSTEAD}"
        )
    else:
        table = frequencies(by=by or None, **deal)
        events = [each.reading for each in table.values()]
        return {"blocks": for_page(tables.distribution(table._table)), "events": events}
    return {"blocks": [{"line": [note]}]}


def _chart_of_one_seat(by: str, players: int, deal: dict[str, Any]) -> dict[str, Any]:
    """Every seat has the chances of a hand that is dealt alone."""
    if not by or not is_by_kind(by):
        return {"blocks": [{"line": [f"Several players' cards are counted by kind. {_INSTEAD}"]}]}
    seat, *_ = count("player 1 has any card", players=players, **deal)._solution.space.seats
    deal["cards"] = len(seat)
    table = frequencies(by=by, **deal)
    blocks = [{"line": ["For any one player:"]}, *for_page(tables.distribution(table._table))]
    return {"blocks": blocks, "events": [f"player 1 has {each.reading}" for each in table.values()]}


def _number(text: str, name: str) -> int | None:
    if not re.fullmatch("[0-9]{0,9}", text := text.strip()):
        raise ParseError(f"write a whole number, not {quoted(text)}", place=(name,))
    return int(text) if text else None
