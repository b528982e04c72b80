"""Opens the pickles of earlier releases, each with the value that it had.

0.1 and 0.2 pickled an object's own state, which names private classes. Here each of those has a
stand-in that only holds its state, and the state becomes today's plain data. So the private
classes of today may change freely. Only the package's `__init__` calls this module.

Such a pickle reaches this module in four ways:

- It sets a public value's state, which `Stored.__setstate__` passes on as unnumbered.
- It names a module that is gone, and a finder at the end of `sys.meta_path` makes an empty one.
- It names a private class inside a `Count`. The stand-ins are set up when it asks for `Count`.
- It calls `pokerhands.Range` on text, and the package's `__getattr__` hands it the reading of 0.2.

A name that is read from a pickle is not interned, which tells it from one in source code. For
`Range`, the garbage collector must also have an unpickler whose memo shows it to be at that point.
So `Count` and `Range` are never kept in the package's globals.
"""

import gc
import pickle
import re
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Self, TypeAlias

from ._notation import RANKS
from ._pickles import FORMAT, UNNUMBERED
from ._rules.game import Game

State: TypeAlias = dict[str, Any]


# Ranges, which were stored as text.


# Each rewrites the Omaha text that 0.2 printed, so that it keeps its meaning.
_OMAHA_REWRITES: dict[str, Any] = {
    r"([\d.]+)%[-–]([\d.]+)%": lambda band: _band_of_0_2(band[1], band[2]),
    r"(?<=[cdhswxyz])x": "*x",  # each x was a suit
    r"(?<![^ (])([2-9TJQKA][cdhs]?)(?![^,:@!)])": r"\1*",  # commas did not join these
    r"(?<![^ (])\((\w+)\)(?![^,:@!)])": r"(\1,)",  # a bracket alone gave no suit
}


def _band_of_0_2(first: str, second: str) -> str:
    fewer, more = sorted((first, second), key=float)
    return f"({more}%!{fewer}%)"


def _old_range(text: str | dict[str, float], game: Any) -> object:
    """It is read as it was printed, with no refusals, and a combo's last weight counts. One that
    had no text was stored as the weight of each combo."""
    from ._ranges.language.meaning import Meaning
    from ._ranges.language.syntax import parse
    from ._ranges.range import Range
    from ._rules.game import rules_of

    if not isinstance(text, str):
        return Range(text, game=game)
    rules = rules_of(game)
    for pattern, replacement in () if rules.holds_two else _OMAHA_REWRITES.items():
        text = re.sub(pattern, replacement, text)
    return Range._of(game, formula=Meaning(text, rules).formula(parse(text, rules).clauses))


# The names that old pickles ask for.


class _OldObject:
    """Holds a dataclass's attributes or, if it had slots, the list of their `values`."""

    def __setstate__(self, state: State | list[Any]) -> None:
        vars(self).update(state if isinstance(state, dict) else {"values": state})


class _OldTuple(tuple[Any, ...]):
    def __new__(cls, *items: object) -> Self:
        return super().__new__(cls, items)


class _OldPlay(_OldTuple):
    """An enum, which some Pythons pickle by value and others by name. Nothing here needs it."""

    BEST_FIVE = TWO_AND_THREE = ALL_DIFFERENT = None


def _stand_ins(base: type, *names: str) -> State:
    return {name: type(name, (base,), {}) for name in names}


# By module. Any other name in one of these is the public one.
_OLD_NAMES: dict[str, State] = {
    "_counting.count": {},
    "_counting.draw": _stand_ins(_OldObject, "Draw"),
    "_counting.events": _stand_ins(_OldObject, "Among", "Holds", "Joined", "Makes", "Scores"),
    "_counting.formula": _stand_ins(_OldObject, "Formula")
    | _stand_ins(_OldTuple, "Binomial", "Exponent"),
    "_counting.nouns": _stand_ins(_OldTuple, "Noun"),
    "_counting.plan": _stand_ins(_OldObject, "Solution"),
    "_counting.results": {},
    "_counting.simulation": {},
    "_counting.space": _stand_ins(_OldObject, "Space"),
    "_counting.textbook.working": _stand_ins(_OldTuple, "WorkedCase", "WorkedStep"),
    "_counting.working": {},
    "_equity.combos": {},
    "_equity.ranges": {"_rebuild": _old_range},
    "_hands.arrays": {},
    "_hands.deal": {},
    "_rules.deck": _stand_ins(_OldObject, "Deck"),
    "_rules.play": {"Play": _OldPlay},
    "_rules.ranking": _stand_ins(_OldObject, "Ranking", "_Badugi"),
    "_rules.rules": _stand_ins(_OldObject, "Rules"),
}


class _OldModule(ModuleType):
    """A module that old pickles name, whether it is gone or holds other classes now."""

    def __getattribute__(self, name: str) -> Any:
        module = super().__getattribute__("__name__").removeprefix("pokerhands.")
        stand_ins = _OLD_NAMES.get(module, {})
        is_from_a_pickle = sys.intern(name) is not name  # names in source code are interned
        if name in stand_ins and is_from_a_pickle:
            return stand_ins[name]
        return super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        found = None if name.startswith("_") else sys.modules["pokerhands"]._stored_class(name)
        if found is None:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        if name == "Count":
            _prepare_for_counts()
        return found


class _GoneLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def spec_of_gone_module(name: str) -> ModuleSpec | None:
    inner = name.removeprefix("pokerhands.")
    is_package = any(old.startswith(f"{inner}.") for old in _OLD_NAMES)
    if is_package or inner in _OLD_NAMES:
        return ModuleSpec(name, _GoneLoader(), is_package=is_package)
    return None


def stand_in_for(name: str) -> object:
    """For `pokerhands.Count` or `pokerhands.Range`, which a pickle of 0.2 may be asking for: what
    to hand it, or None for the class itself."""
    if name == "Count":
        _prepare_for_counts()
        return None
    for generation in range(len(gc.get_count())):  # youngest first
        if any(_is_opening_a_range(unpickler, name) for unpickler in _unpicklers(generation)):
            return _old_range
    return None


@cache
def _prepare_for_counts() -> None:
    """A pickle names `Count` before any of the private classes in its state."""
    for name in _OLD_NAMES:
        import_module(f"pokerhands.{name}").__class__ = _OldModule


def _unpicklers(generation: int) -> list[Any]:
    """One that is written in C has no frame to look for, but the garbage collector knows it."""
    kinds = (pickle.Unpickler, pickle._Unpickler)
    return [each for each in gc.get_objects(generation) if issubclass(type(each), kinds)]


def _is_opening_a_range(unpickler: Any, name: str) -> bool:
    """0.2 stored a range as the call `partial(Range, game=game)(text)`. An unpickler's memo has
    what it has read so far, which tells one that is at that point from one that lies idle."""
    has_read = getattr(unpickler, "memo", {}).copy().values()
    if not any(each is partial for each in has_read):
        return False
    texts = [each for each in has_read if type(each) is str]
    if "functools" in texts:  # from protocol 4 on, the memo has the very name that is asked for
        return any(text is name for text in texts)
    return not any(each is _old_range for each in has_read)


# Old states, as today's data.


def upgraded(format: int, kind: Any, data: Any) -> Any:
    """Today's data for a value of that class, from its data in another format."""
    if format != UNNUMBERED:
        raise pickle.UnpicklingError(
            f"this pickle has format {format}, and this pokerhands reads up to format {FORMAT}; "
            "upgrade pokerhands to open it"
        )
    for base in kind.__mro__:
        if base.__name__ in _UPGRADES:
            return _UPGRADES[base.__name__](data)
    return data


def _hand(state: State) -> State:
    names, scale = ("order", "lowest", "wheel", "lowball", "aces_low"), state["_scale"]
    values = scale if isinstance(scale, tuple) else [vars(scale)[name] for name in names]
    return state | {"_scale": dict(zip(names, values, strict=True))}


def _pot(state: State) -> State:
    """0.1 knew one board, and so one showdown."""
    showdowns = (state["showdown"],) if state["showdown"] else ()
    return {"showdowns": showdowns} | state


def _outs(state: State) -> State:
    shares = state["shares"]
    return state | {"shares": shares if isinstance(shares, dict) else vars(shares)["_values"]}


def _hits(state: State) -> State:
    """0.2 had no `nuts` or `lows`. Its board and dead cards are only in its setting's words."""
    from ._ranges.hits import hits

    board, _, dead = state["_setting"].partition(":")[0].partition(", without ")
    whole = state["_range"]
    board = board.removeprefix("Over every flop").removeprefix("On ")
    today = hits(whole, board, dead=dead, game=whole._game)
    ranges = {**today.ranges, **state["ranges"]}
    return state | {"ranges": ranges, "nuts": today.nuts, "lows": today.lows}


def _frequencies(state: State) -> State:
    return {"counts": state["_counts"], "subject": state.get("_subject", "category")}


def _count(state: State) -> State:
    figures = {"ways": state["ways"], "total": state["total"]}
    return figures | (_count_of_0_2(state) if "_solution" in state else _count_of_0_1(state))


def _count_of_0_1(state: State) -> State:
    draw = state["_draw"]
    working = tuple(
        (case.label, tuple((step.label, step.formula, step.ways) for step in case.steps), ())
        for case in state["cases"]
    )
    return {
        "reading": state["_title"],
        "condition": None,
        "deal": _deal(draw, _game(draw.rules, deck=draw.rules)),
        "event": _event(state["_event"]),
        "event_reading": state["_title"],
        "working": working,
    }


def _count_of_0_2(state: State) -> State:
    solution = state["_solution"]
    space = solution.space
    data = {
        "reading": state["reading"],
        "condition": state["condition"],
        "deal": _deal(space, _game(space.rules, deck=space.rules.deck)),
        "event": _event(solution.event),
        "event_reading": solution.reading,
    }
    # 0.2 derived most working only when it was first wanted.
    if solution.derived or "working" in vars(solution):
        return data | {"working": _working(solution.derived or solution.working)}
    return data | {"names": {cards: tuple(noun) for cards, noun in solution.names.items()}}


def _game(rules: Any, deck: Any) -> Game:
    """The options that gave those rules. No low game has a wheel, and razz has no royal flush."""
    high = rules.high
    order = list(map(str, high.order))
    is_short = rules.name == "short-deck"
    return Game(
        rules.name,
        wheel=high.wheel or high.lowball,
        royal="royal flush" in order or high.aces_low,
        trips_beat_straight=is_short and order.index("three of a kind") < order.index("straight"),
        jokers=deck.jokers,
        wild=None if deck.wild_rank is None else RANKS[deck.wild_rank],
    )


def _deal(space: Any, game: Game) -> State:
    return {
        "game": game,
        "ranks": len(RANKS) - space.ranking.lowest,
        "suits": space.suits,
        "cards": space.size,
        "given": space.given,
        "live": space.live,
        "board": space.board,
        "board_size": space.board_size,
        "players": getattr(space, "players", 1),
        "ordered": getattr(space, "ordered", False),
        "replace": getattr(space, "replace", False),
    }


def _event(event: Any) -> object:
    if isinstance(event, bool):
        return event
    match type(event).__name__, *event.values:
        case "Makes", categories:
            return "makes", tuple(map(str, categories))
        case "Joined", every, parts:
            return "all" if every else "any", tuple(map(_event, parts))
        case "Among", parts, least, most:
            return "among", tuple(map(_event, parts)), least, most
        case "Scores", least, most:
            return "scores", least, most
    return "holds", *event.values


def _working(cases: Any) -> tuple[Any, ...]:
    return tuple(
        (label, tuple(map(_step, steps)), _working(unwanted)) for label, steps, unwanted in cases
    )


def _step(step: Any) -> tuple[str, str, int]:
    label, formula = step
    return label, _written(formula), formula.value


def _written(part: Any) -> str:
    match type(part).__name__:
        case "Formula":
            return "".join(map(_written, part.parts))
        case "Binomial":
            return "C({},{})".format(*part)
        case "Exponent":
            return "^{}".format(*part)
    return str(part)


_UPGRADES: dict[str, Callable[[State], State]] = {
    "Count": _count,
    "Frequencies": _frequencies,
    "Hand": _hand,
    "Outs": _outs,
    "Hits": _hits,
    "Pot": _pot,
}
