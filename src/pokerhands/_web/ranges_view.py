"""The page's range: its chart, how it hits the board, and its equity."""

from collections.abc import Callable, Mapping
from itertools import chain
from statistics import fmean
from typing import Any, TypeAlias

from fastapi import Request, Response
from pydantic import Field

from .._budget import Budget
from .._cards import Cards, card_set
from .._equity.by_combo import by_combo
from .._equity.equity import equity
from .._equity.options import Options
from .._errors import DealError
from .._ranges.chart import full_weight, parts_held
from .._ranges.hits import hits
from .._ranges.language.reader import read_range
from .._ranges.nodes import held_by_block
from .._ranges.range import Range
from .._ranges.starting_hands import StartingHand, combo_name, grid, of_hand
from .._readers import read_board, read_cards
from .._rules.game import rules_of
from .._rules.rules import ANY_BOARDS, SHOWN_BOARDS
from .._text import abridged, counted, quoted
from .arguments import Body, InGame
from .form import WHOLE_FORM, Mistakes, own_fields, page_router
from .limits import BUDGET
from .study import STUDY_BUDGET, Player, as_read, narrowed_text, study
from .work import answer

_FIELDS = {("hands", 0): "range", ("holding",): "range", ("hands", 1): "against"}
_FIELDS |= own_fields("board", "dead")
_ROUGH = BUDGET._replace(usual_error=0.003)  # enough for whole percents
_MOST_STROKES = 1000

router = page_router()


class Stroke(Body):
    """Starting hands that were painted on the chart."""

    hands: list[str]
    adding: bool


class RangeForm(InGame):
    range: str
    against: str
    board: str
    dead: str
    strokes: list[Stroke] = Field([], max_length=_MOST_STROKES)

    def read_range(self, text: str) -> Range:
        """Only a condition needs the board, so a mistake in that does not hide the chart."""
        game = self.read_game()
        formula, condition = read_range(text, rules_of(game))
        return Range._meeting(self.read_board() if condition else (), formula, condition, game)

    def read_board(self) -> Cards:
        return read_board(rules_of(self.read_game()), self.board, ANY_BOARDS)

    def read_dead(self) -> Cards:
        return read_cards(rules_of(self.read_game()), self.dead)

    @property
    def players(self) -> list[Player]:
        against = self.against.strip() or "random"
        return [
            Player("the range", self.range, "range"),
            Player("the opponent", against, "against"),
        ]

    @property
    def hands(self) -> dict[str, str]:
        return {player.name: player.text for player in self.players}


_View: TypeAlias = Callable[[RangeForm, Range, Mistakes], dict[str, Any]]


def _route(path: str, allowed: Budget = BUDGET) -> Callable[[_View], object]:
    """Add a route that reads the form's range, and answers with a view of it."""

    def add(view_of: _View) -> object:
        async def post(form: RangeForm, request: Request) -> Response:
            def work() -> dict[str, object]:
                mistakes, view = Mistakes(), dict[str, Any]()
                with mistakes.at("game"):
                    form.read_game()
                    with mistakes.at("range", own_fields("board")):
                        weights = form.read_range(form.range)
                        with mistakes.at(WHOLE_FORM, _FIELDS):
                            view = view_of(form, weights, mistakes)
                return mistakes.with_view(view)

            return await answer(request, work, allowed)

        return router.post(path)(post)

    return add


@_route("/range")
def _range(form: RangeForm, weights: Range, mistakes: Mistakes) -> dict[str, Any]:
    gone, readings = 0, {}
    for field, read in (("board", form.read_board), ("dead", form.read_dead)):
        with mistakes.at(field, own_fields("board")):
            gone |= card_set(read())
    against = None
    with mistakes.at("against", own_fields("board")):
        if form.against.strip():
            against = form.read_range(form.against)
            readings["against"] = as_read(form.against, against, gone | _known_cards(weights))
    readings["range"] = as_read(form.range, weights, gone | _known_cards(against))
    universe, combos = weights._universe, len(weights)
    full = full_weight(universe, weights._node)
    weight = sum(its.sum() for *_, its in held_by_block(universe, weights._node)) / full
    size = f"{weight / len(universe):.1%} · {combos:,} of {len(universe):,} combos"
    if weight != combos:
        size += f", weighing {weight:,.6g}"
    if full > 1:
        size += f"; a weight of {full:g} is full"
    view = {"combos": combos, "part": weight / len(universe), "size": size, "readings": readings}
    if weights._rules.holds_two:
        parts = parts_held(universe, weights._node)
        view["cells"] = [{"hand": str(hand), "part": part} for hand, part in parts.items()]
    return view


def _known_cards(holding: Range | None) -> int:
    """Those of a range that is one holding, which the other player then cannot have."""
    return int(holding._holdings.sets[0]) if holding is not None and len(holding) == 1 else 0


@_route("/paint")
def _paint(form: RangeForm, weights: Range, _: Mistakes) -> dict[str, Any]:
    """The range's text after the strokes. More terms on the old text could change how it reads."""
    chart = chain(*grid(weights._rules.high.ranks)) if weights._rules.holds_two else ()
    hands = {str(hand): hand for hand in chart}
    by_name, full = dict(weights.items()), full_weight(weights._universe, weights._node)
    for stroke in form.strokes:
        for hand in stroke.hands:
            if hand not in hands:
                raise DealError(f"the chart has no hand {quoted(hand)}")
            names = map(combo_name, hands[hand].combos)
            by_name |= dict.fromkeys(names, full if stroke.adding else 0)
    painted = Range(by_name, board=weights._board, game=weights._game)
    # The heaviest weight says what fills a cell, so without it the rest would seem heavier.
    if full_weight(painted._universe, painted._node) != full:
        parts = {name: weight / full for name, weight in by_name.items()}
        painted = Range(parts, board=weights._board, game=weights._game)
    return {"text": str(painted)}


@_route("/hits")
def _hits(form: RangeForm, weights: Range, _: Mistakes) -> dict[str, Any]:
    """Where there is a board and a chart, each label has the parts of `hands` to mark."""
    rules, board = weights._rules, form.read_board()
    if rules.deck.wild:
        return {"note": "With wild cards there are no labels, such as top pair.", "groups": []}
    if len(board) not in SHOWN_BOARDS and (board or not rules.holds_two):
        return {"note": "Give the board three cards or more.", "groups": []}
    found = hits(weights, board, dead=form.dead, game=weights._game)

    def row(label: str, part: float) -> dict[str, Any]:
        row: dict[str, Any] = {"label": label, "part": part}
        if combos := found.ranges.get(label):
            row["count"] = counted(len(combos), "combo")
            row["fields"] = {"range": narrowed_text(form.range, board, rules, label)}
        if combos and rules.holds_two:
            parts = parts_held(combos._universe, combos._node).items()
            row["hands"] = {str(hand): part for hand, part in parts if part}
            row["count"] += f": {abridged(str(Range(combos, board=board, game=weights._game)))}"
        return row

    labels = found.made, {"nuts": found.nuts}, found.draws, found.lows
    groups = [[row(*each) for each in parts.items() if each[1]] for parts in labels]
    return {"note": f"{found._setting}.", "groups": [group for group in groups if group]}


@_route("/share")
def _share(form: RangeForm, weights: Range, _: Mistakes) -> dict[str, Any]:
    return {"equity": equity(form.hands, form.board, dead=form.dead, game=weights._game, threads=1)}


@_route("/range-study", STUDY_BUDGET)
def _study(form: RangeForm, weights: Range, _: Mistakes) -> dict[str, Any]:
    return study(form.players, form.read_board(), form.read_dead(), weights._game)


@_route("/heat", _ROUGH)
def _heat(form: RangeForm, weights: Range, _: Mistakes) -> dict[str, Any]:
    if not weights._rules.holds_two:
        raise DealError(f"{weights._rules.name} has no chart")
    found = by_combo(form.hands, form.board, form.dead, weights._game, Options(), threads=1)
    full, chances = full_weight(weights._universe, weights._node), found.chances()
    parts = {name: weight / full for name, weight in weights.items()}
    hands = chain(*grid(weights._rules.high.ranks))
    cells = [_cell(hand, found.shares, chances, parts) for hand in hands]
    return {"cells": cells, "standardError": found.goal and found.goal.error}


def _cell(
    hand: StartingHand,
    shares: Mapping[str, float],
    chances: Mapping[str, float],
    parts: Mapping[str, float],
) -> dict[str, Any]:
    combos = of_hand(hand, shares)
    return {
        "hand": str(hand),
        "share": fmean(combos.values(), [chances[name] for name in combos]) if combos else None,
        "combos": [(name, share, parts[name]) for name, share in combos.items()],
    }
