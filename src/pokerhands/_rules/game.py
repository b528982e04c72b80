"""`Game`: a game as users name it, with its options."""

import re
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import lru_cache
from typing import TypeAlias

from .._errors import DealError, ParseError, whole_number
from .._pickles import Stored
from .._text import figure, listed, quoted, suggestion
from .category import Category
from .games import GAMES
from .ranking import SHORT_DECK
from .rules import Rules
from .wild import read_wild, written_wild

GAMES_KEPT = 32  # in each cache; a game's lookups take megabytes, and options make hundreds
MOST_JOKERS = 2


def _squeezed(name: str) -> str:
    return re.sub(r"[\s'’_/-]", "", name.lower())


_NAMES = {_squeezed(alias): name for name in GAMES for alias in (name, *GAMES[name].aliases)}


@dataclass(frozen=True, repr=False)
class Game(Stored):
    """A game with options: `Game("holdem", wheel=False)`.

    `wheel` lets the ace play low in a straight, and `royal` names a royal flush apart from other
    straight flushes. `trips_beat_straight` is the other order of the short deck. `jokers` adds one
    or two wild jokers to the deck, and `wild` names ranks and cards that are wild, such as "3 9" or
    "Js Jh". With `bug`, a joker is only an ace, or a card that completes a straight or a flush.
    """

    name: str = "high"
    _: KW_ONLY
    wheel: bool = True
    royal: bool = True
    trips_beat_straight: bool = False
    jokers: int = 0
    wild: str | None = None
    bug: bool = False
    _is_triple_draw = False  # it ranks as a single draw does, so only its name tells

    def __post_init__(self) -> None:
        if _is_triple_draw(self.name):
            object.__setattr__(self, "_is_triple_draw", True)
        object.__setattr__(self, "name", _official_name(self.name, "name"))
        for option in ("wheel", "royal", "trips_beat_straight", "bug"):
            if getattr(self, option) not in (True, False):
                raise TypeError(f"{option} must be True or False, not {getattr(self, option)!r}")
        object.__setattr__(self, "jokers", whole_number("jokers", self.jokers, 0))
        if self.jokers > MOST_JOKERS:
            raise DealError(
                f"jokers must be 0, 1 or 2, not {figure(self.jokers)}", place=("jokers",)
            )
        if self.wild is not None:
            object.__setattr__(self, "wild", written_wild(read_wild(str(self.wild))))
        for option in self._options():
            needed = "jokers" if option == "bug" else option
            if needed not in options_of(GAMES[self.name]):
                games = [name for name, rules in GAMES.items() if needed in options_of(rules)]
                raise DealError(
                    f"the option {option} does not apply to {self.name}, only to {listed(games)}",
                    place=(option,),
                )
        if self.bug and (self.wild or not self.jokers):
            cause = "does not go with `wild`" if self.wild else "needs `jokers`, since it is one"
            raise DealError(f"the option bug {cause}", place=("bug",))

    def _options(self) -> dict[str, object]:
        options = {field.name: field.default for field in fields(self)[1:]}
        return {
            name: getattr(self, name) for name in options if getattr(self, name) != options[name]
        }

    def _data(self) -> dict[str, object]:
        return dict(vars(self))

    def __repr__(self) -> str:
        name = f"{GAMES[self.name].aliases[0]} triple draw" if self._is_triple_draw else self.name
        options = "".join(f", {name}={value!r}" for name, value in self._options().items())
        return f"Game({name!r}{options})"


GameLike: TypeAlias = str | Game


def _is_triple_draw(game: GameLike) -> bool:
    if isinstance(game, Game):
        return game._is_triple_draw
    return isinstance(game, str) and "tripledraw" in _squeezed(game)


def check_has_one_draw(game: GameLike) -> None:
    """Refuse triple draw, for a question in which a card is still to be drawn."""
    if _is_triple_draw(game):
        raise DealError(
            "triple draw has up to three draws, but only one can be worked out; for the last "
            f"draw, name the game {rules_of(game).name}",
            place=("game",),
        )


def options_of(rules: Rules) -> list[str]:
    """The options that apply to a game. `bug` only says what `jokers` are, so it goes with that."""
    applies = {
        "wheel": rules.high.wheel,
        "royal": Category.ROYAL_FLUSH in rules.high.order,
        "trips_beat_straight": rules.high == SHORT_DECK,
        "jokers": rules.may_be_wild,
        "wild": rules.may_be_wild,
    }
    return [option for option in applies if applies[option]]


def game_named(text: str) -> Rules | None:
    name = _NAMES.get(_squeezed(text))
    return GAMES[name] if name else None


def _official_name(name: str, argument: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a game is a name or a Game, not {type(name).__name__}")
    if official := _NAMES.get(_squeezed(name)):
        return official
    hint = suggestion(name.strip(), GAMES) or f"; the games are {listed(GAMES)}"
    raise ParseError(f"unknown game {quoted(name)}{hint}", place=(argument,))


def rules_of(game: GameLike) -> Rules:
    if isinstance(game, Game):
        return _with_options(game)
    return GAMES[game if isinstance(game, str) and game in GAMES else _official_name(game, "game")]


@lru_cache(GAMES_KEPT)
def _with_options(game: Game) -> Rules:
    rules = GAMES[game.name]
    if not game._options():
        return rules
    high = replace(rules.high, wheel=rules.high.wheel and game.wheel)
    if not game.royal:
        high = high.without(Category.ROYAL_FLUSH)
    if game.trips_beat_straight:
        high = high.swapping(Category.STRAIGHT, Category.THREE_OF_A_KIND)
    if game.jokers or game.wild:
        high = high.with_five_of_a_kind()
    if game.bug:
        high = high.with_the_bug()
    deck = replace(
        rules.deck, jokers=game.jokers, named_wild=read_wild(game.wild) if game.wild else ()
    )
    return replace(rules, high=high, deck=deck)
