"""The page's draw: the best holds of five cards, and what the pay table returns."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import Field

from .._cards import parse
from .._draws.holds import holds
from .._draws.pay_table import MOST_LINES, Pays, read_pay
from .._draws.payback import payback
from .._draws.presets import PRESETS
from .._draws.results import figures, working
from .._errors import DealError, PokerError
from .._readers import read_cards
from .._rules.category import Category
from .._rules.game import rules_of
from .._rules.ranking import HAND_SIZE
from .arguments import InGame
from .blocks import for_page
from .form import WHOLE_FORM, Mistakes, own_fields, page_router
from .machine_words import machine_lines
from .work import answer

_HOLDS_SHOWN = 6

router = page_router()


class PaysForm(InGame):
    """`amounts` are those of the preset's lines. The `game` is a draw, with any wild cards."""

    pays: str
    amounts: Annotated[list[str], Field(max_length=MOST_LINES)]

    def read(self, mistakes: Mistakes) -> Pays:
        if self.pays not in PRESETS or len(self.amounts) != len(PRESETS[self.pays].pays):
            raise DealError("the pay table is not known; load the page again")
        table = {}
        for number, line in enumerate(machine_lines(self.pays)):
            with mistakes.at(f"pay{number}"):
                table[line.event] = read_pay(self.amounts[number])
        return table


class DrawForm(PaysForm):
    cards: str
    dead: str


@router.post("/holds")
async def post_holds(form: DrawForm, request: Request) -> Response:
    def work() -> dict[str, object]:
        mistakes, view = Mistakes(), dict[str, Any](cards={})
        pays = form.read(mistakes)
        with mistakes.at("game"):
            game = form.read_game()
            for field, text in (("cards", form.cards), ("dead", form.dead)):
                with suppress(PokerError):
                    view["cards"][field] = parse(text)  # so that a misfit can be clicked away
                with mistakes.at(field):
                    read_cards(rules_of(game), text)
        if not mistakes and len(view["cards"]["cards"]) >= HAND_SIZE:
            with mistakes.at(WHOLE_FORM, own_fields("cards", "dead")):
                found = holds(form.cards, pays, game=game, dead=form.dead)
                view["holds"] = [
                    {"keep": hold.keep, "figures": figures(hold, found[0])}
                    for hold in found[:_HOLDS_SHOWN]
                ]
                words = [line.words for line in machine_lines(form.pays)]
                view["working"] = for_page(working(found[0], words))
        return mistakes.with_view(view)

    return await answer(request, work)


@router.post("/payback")
async def post_payback(form: PaysForm, request: Request) -> Response:
    def work() -> dict[str, object]:
        mistakes, view = Mistakes(), dict[str, Any]()
        pays = form.read(mistakes)
        with mistakes.at("game"):
            game = form.read_game()
        if not mistakes:
            with mistakes.at("table"):
                found = payback(pays, game=game)
                view = {"value": float(found.value), "variance": float(found.variance)}
                view["chances"] = list(map(float, found.chances.values()))
                if rules_of(game).deck.wild and Category.FIVE_OF_A_KIND.value not in pays:
                    view["note"] = "This table has no line for five of a kind."
        return mistakes.with_view(view)

    return await answer(request, work)
