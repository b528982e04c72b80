"""What Table and Ranges both show: how a range was read, and where the equity comes from."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .._cards import Cards
from .._equity.breakdown.breakdown import breakdown
from .._equity.breakdown.keys import By
from .._equity.breakdown.printing import name_of, title_of
from .._equity.breakdown.result import Breakdown
from .._errors import PokerError
from .._ranges.condition import AllOf, Condition, Has, on_street
from .._ranges.language.conditions import parse_condition, split_at_with
from .._ranges.range import Range
from .._rules.game import GameLike, rules_of
from .._rules.rules import SHOWN_BOARDS, Rules
from .._text import abridged, counted
from .limits import BUDGET

STUDY_BUDGET = BUDGET._replace(seconds=2, usual_error=0.001)
_MOST_RANGES_BY_LABEL = 2
_LONGEST_READING = 200


class Player(NamedTuple):
    """`field` is the one that holds the text, if that is a range."""

    name: str
    text: str
    field: str | None


def as_read(text: str, holding: str | Range, gone: int) -> str:
    """A range shows its hands, so the street that its condition was tried on is said apart."""
    if not isinstance(holding, Range):
        return f"Read as a range: {abridged(holding, _LONGEST_READING)}"
    lasting = narrowed_text(text, holding._board, holding._rules)
    _, start = split_at_with(lasting)
    condition = "" if start is None else f", with {lasting[start:].strip()}"
    hands = abridged(str(holding).partition(" with ")[0], _LONGEST_READING)
    live, every = holding._live_count(gone), counted(len(holding), "combo")
    return f"Read as a range{condition}: {hands} · {live:,} live of {every}"


def narrowed_text(text: str, board: Cards, rules: Rules, label: str | None = None) -> str:
    """The range with its condition, and any label too, said of this street by name. Otherwise the
    next card would make it another range."""
    terms, start = split_at_with(text)
    parts: list[Condition] = [] if start is None else [parse_condition(text, start, rules)]
    if label:
        parts.append(Has(label))
    if not parts:
        return text
    lasting = [on_street(part, len(board)) for part in parts]
    flat = [each for part in lasting for each in (part.parts if type(part) is AllOf else [part])]
    different = tuple(dict.fromkeys(flat))
    return f"{terms.strip()} with {AllOf(different) if different[1:] else different[0]}"


def lasting_texts(players: list[Player], board: Cards, rules: Rules) -> dict[str, str]:
    """The fields to rewrite when the next card is dealt, so that each range stays as it is."""
    return {
        player.field: text
        for player in players
        if player.field and (text := narrowed_text(player.text, board, rules)) != player.text
    }


def study(players: list[Player], board: Cards, dead: Cards, game: GameLike) -> dict[str, Any]:
    """Each figure is the first player's equity."""
    rules, hero = rules_of(game), players[0].name
    ranges = [player for player in players if player.field]
    found: list[Breakdown] = []

    def sorted_by(by: By, first: Player = players[0]) -> Breakdown:
        hands = {each.name: each.text for each in (first, *players)}
        found.append(breakdown(hands, board, by=by, dead=dead, game=game, threads=1))
        return found[-1]

    view: dict[str, Any] = {"groups": []}
    try:
        if rules.board_size and len(board) in SHOWN_BOARDS[:-1]:
            fields = lasting_texts(players, board, rules)
            view["next"] = _next_cards(sorted_by("card")) | {"fields": fields}
        if len(board) in SHOWN_BOARDS and not rules.deck.wild:
            for player in ranges[:_MOST_RANGES_BY_LABEL]:
                group = _bars(sorted_by("label", player), hero)
                for row in group["rows"]:
                    row["fields"] = {
                        player.field: narrowed_text(player.text, board, rules, row["label"])
                    }
                view["groups"].append(group)
        view["groups"].append(_bars(sorted_by("share"), hero) | {"column": None})
    except PokerError as error:
        return view | {"note": f"The rest cannot be shown: {error}"}
    return view | {"note": _method(found)}


def _next_cards(found: Breakdown) -> dict[str, Any]:
    shares: Mapping[str, float] = {str(card): part.shares[0] for card, part in found.items()}
    return {"title": title_of(found), "shares": shares, "deck": rules_of(found._game).deck.cards}


def _bars(found: Breakdown, hero: str) -> dict[str, Any]:
    seat = found.equity.names.index(hero)
    rows = [
        {"label": name_of(value), "chance": part.chance, "share": part.shares[seat]}
        for value, part in found.items()
    ]
    return {"title": title_of(found), "column": f"Equity of {hero}", "rows": rows}


def _method(found: list[Breakdown]) -> str:
    sampled = [each for each in found if not each.equity.exact]
    if not sampled:
        return "Exact."
    which = "Sampled" if len(sampled) == len(found) else "Partly sampled"
    error = max(part.chance_error for each in sampled for part in each.values())
    cards = [part.errors[0] for each in sampled if each.by == "card" for part in each.values()]
    of_cards = f", and each next card's equity to ±{max(cards):.1%}" if cards else ""
    return f"{which}: each chance to ±{error:.1%}{of_cards}. A rare row's equity is less certain."
