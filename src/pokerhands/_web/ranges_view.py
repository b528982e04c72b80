"""The page's chart of starting hands, and its heat map."""

from statistics import fmean
from typing import Any

from fastapi import Request, Response

from .._equity.combos import solve_by_combo
from .._equity.players import read_holding, read_table
from .._equity.ranges import Range
from .._equity.sampling import Goal
from .._equity.starting_hands import StartingHand, by_combo, combo_count, grid, parts_held
from .._rules.game import rules_of
from .._rules.rules import Rules
from .arguments import InGame
from .form import WHOLE_FORM, Mistakes
from .limits import RUNNER, BoundedOptions
from .routing import page_router
from .work import answer

_PLACES = {"the player": "range", "the opponent": "against", "board": "board", "dead cards": "dead"}
_ERROR = 0.003  # enough for whole percents

router = page_router()


class RangeForm(InGame):
    range: str


class HeatForm(RangeForm):
    against: str
    board: str
    dead: str


class _RoughOptions(BoundedOptions):
    def goal(self) -> Goal:
        return super().goal()._replace(error=_ERROR)


@router.post("/range")
async def post_range(form: RangeForm, request: Request) -> Response:
    def work() -> dict[str, Any]:
        mistakes, game = Mistakes(), form.read_game()
        rules, weights = rules_of(game), Range("", game=game)
        with mistakes.at("range"):
            weights = Range(form.range, game=game)
        parts = parts_held(weights, rules.high.ranks)
        return {
            "mistakes": mistakes,
            "text": str(weights),
            "combos": len(weights),
            "total": combo_count(rules),
            "grid": [
                [{"hand": str(hand), "part": parts[hand]} for hand in row]
                for row in grid(rules.high.ranks)
            ],
        }

    return await answer(request, work)


@router.post("/heat")
async def post_heat(form: HeatForm, request: Request) -> Response:
    def work() -> dict[str, Any]:
        mistakes, game = Mistakes(), form.read_game()
        view: dict[str, Any] = {"mistakes": mistakes}
        hands = {"the player": form.range, "the opponent": form.against.strip() or "random"}
        _check_fields(form, hands["the opponent"], rules_of(game), mistakes)
        if mistakes:
            return view
        with mistakes.at(WHOLE_FORM, _PLACES):
            table = read_table(hands, form.board, form.dead, game, by_combo=True)
            shares, goal = solve_by_combo(table, _RoughOptions(), RUNNER)
            rows = grid(rules_of(game).high.ranks)
            view["grid"] = [[_heat(hand, shares) for hand in row] for row in rows]
            view["standardError"] = goal and goal.error
        return view

    return await answer(request, work)


def _check_fields(form: HeatForm, against: str, rules: Rules, mistakes: Mistakes) -> None:
    cards = []
    for field, place, text in (("range", "player", form.range), ("against", "opponent", against)):
        with mistakes.at(field):
            cards.append((field, f"the {place}'s hand", read_holding(text, rules)[0]))
    for field, place, text in (("board", "board", form.board), ("dead", "dead cards", form.dead)):
        with mistakes.at(field):
            cards.append((field, f"the {place}", rules.read(text)))
    mistakes.check_distinct(rules, cards)


def _heat(hand: StartingHand, shares: dict[str, float]) -> dict[str, Any]:
    combos = by_combo(hand, shares)
    return {
        "hand": str(hand),
        "share": fmean(combos.values()) if combos else None,
        "combos": combos,
    }
