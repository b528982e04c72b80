"""The page's table: the players' chances and outs, and who takes the pot."""

from collections.abc import Callable
from typing import Any, TypeAlias

from fastapi import Request, Response

from .._budget import Budget
from .._equity.equity import equity
from .._equity.outs import outs
from .._equity.result import ONE_DRAW
from .._errors import LimitError
from .._hands.settle import Settlement, settle
from .._hands.showdown import showdown, verdicts
from .._rules.rules import SHOWN_BOARDS
from .._text import spanned
from .form import WHOLE_FORM, Mistakes, page_router
from .limits import BUDGET
from .seats import Seats, TableForm, fields_of_seats
from .study import STUDY_BUDGET, lasting_texts, study
from .work import answer

_View: TypeAlias = Callable[[Seats], dict[str, Any]]

router = page_router()


def _route(
    path: str, allowed: Budget = BUDGET, tells_readings: bool = False
) -> Callable[[_View], object]:
    """Add a route that reads the seats and, if they have no mistake, answers with a view."""

    def add(view_of: _View) -> object:
        async def post(form: TableForm, request: Request) -> Response:
            def work() -> dict[str, object]:
                mistakes, view = Mistakes(), dict[str, Any](cards={})
                with mistakes.at("game"):
                    seats = Seats(form, form.read_game(), mistakes)
                    view["cards"] = seats.cards | seats.misfits()
                    if tells_readings:
                        view["readings"] = seats.readings()
                    if not mistakes:
                        with mistakes.at(WHOLE_FORM, fields_of_seats(seats.live)):
                            view |= view_of(seats)
                return mistakes.with_view(view)

            return await answer(request, work, allowed)

        return router.post(path)(post)

    return add


@_route("/table", tells_readings=True)
def _outcome(seats: Seats) -> dict[str, Any]:
    """All that is quick to say. `open` is whether there are chances to ask about."""
    rules, board = seats.rules, seats.cards["board"]
    held = {seats.names[seat]: seats.held(seat) for seat in seats.live}
    are_known = all(rules.allows(len(cards), len(board)) for cards in held.values())
    is_over = are_known and len(board) >= rules.board_size
    view: dict[str, Any] = {"names": seats.names, "live": seats.live}
    view["open"] = not is_over and len(held) > 1 and rules.is_dealt
    view["lasting"] = lasting_texts(list(map(seats.player, seats.live)), board, rules)
    if is_over and held:
        result = showdown(held, board, game=seats.game)
        view |= {"showdown": result, "verdicts": verdicts(result)}
    if (staked := seats.bets()) and (is_over or len(held) < 2):
        hands = {name: held.get(name) for name in seats.names}
        with seats.mistakes.at(WHOLE_FORM, fields_of_seats(range(len(hands)))):
            settlement = settle(hands, board, bets=staked[0], game=seats.game, chip=staked[1])
            view |= {"amounts": settlement._amounts(), "accounts": settlement._accounts()}
            view |= _pots_won(settlement, seats.live)
    if not is_over and not rules.is_dealt:
        cards = f"{spanned(rules.held)} cards"
        view["hint"] = f"Give each player {cards}. For chances, choose a game such as holdem."
    return view


def _pots_won(settlement: Settlement, live: list[int]) -> dict[str, Any]:
    """Tag each live player with the pots won. The showdown tags a main pot that all may win."""
    tags: dict[int, list[str]] = {seat: [] for seat in live}
    all_may_win = any(len(pot.players) == len(live) for pot in settlement.pots)
    for number, pot in enumerate(settlement.pots):
        if number == 0 and all_may_win:
            continue
        paid = [seat for seat, part in zip(pot.players, pot.payouts, strict=True) if part]
        name = f"side pot {number}" if number else "the main pot"
        for seat in paid:
            tags[seat].append(f"{'splits' if paid[1:] else 'wins'} {name}")
    return {"potsWon": list(tags.values()), "allMayWin": all_may_win}


@_route("/equity")
def _chances(seats: Seats) -> dict[str, Any]:
    """With bets, the folded players are among the `seats` of the result."""
    bets, _ = seats.bets() or (None, None)
    if seats.mistakes:
        return {}
    shown = list(range(len(seats.names))) if bets else seats.live
    hands = {seats.names[at]: seats.player(at).text if at in seats.live else None for at in shown}
    with seats.mistakes.at(WHOLE_FORM, fields_of_seats(shown)):
        board, dead = seats.cards["board"], seats.gone()
        result = equity(hands, board, dead=dead, game=seats.game, threads=1, bets=bets)
        view = {"equity": result, "seats": shown, "live": seats.live, "bets": bets}
        call = None if bets else seats.call()
        view["price"] = call.sentences(result) if call else []
        return view | {"drawNote": ONE_DRAW if result._has_a_draw else ""}
    return {}


@_route("/outs", STUDY_BUDGET)
def _outs(seats: Seats) -> dict[str, Any]:
    board, rules = seats.cards["board"], seats.rules
    knows_first = seats.live and len(seats.held(seats.live[0])) == rules.held[0]
    if not (knows_first and rules.board_size and len(board) in SHOWN_BOARDS[:-1]):
        return {}
    hands = {each.name: each.text for each in map(seats.player, seats.live)}
    try:
        return {"outs": outs(hands, board, dead=seats.gone(), game=seats.game, threads=1)._said()}
    except LimitError as error:
        return {"outs": [(str(error), ())]}


@_route("/study", STUDY_BUDGET)
def _study(seats: Seats) -> dict[str, Any]:
    players = list(map(seats.player, seats.live))
    return study(players, seats.cards["board"], seats.gone(), seats.game) if players else {}
