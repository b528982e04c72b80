"""The bodies of the API's requests: the library's arguments, as JSON."""

from dataclasses import replace
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from .._draws.pay_table import MOST_LINES
from .._draws.presets import DRAW, game_of
from .._equity.breakdown.keys import By
from .._hands.last_cards import MOST_BOARDS
from .._rules.game import Game, GameLike
from .limits import MOST_PLAYERS, MOST_SAMPLES, SMALLEST_ERROR

Item = TypeVar("Item")
Cards: TypeAlias = Annotated[
    str | list[str | int], Field(description="Cards as text, or a list of cards or of their ids.")
]
Amount: TypeAlias = Annotated[
    int | str, Field(description='A whole number, or a decimal one as text: "12.25".')
]
Players: TypeAlias = Annotated[
    Annotated[list[Item], Field(max_length=MOST_PLAYERS)]
    | Annotated[dict[str, Item], Field(max_length=MOST_PLAYERS)],
    Field(description="One for each player, in order or by name."),
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def _example(**arguments: object) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [arguments]})  # type: ignore[list-item]


class GameWithOptions(Body):
    name: str | None = Field(None, description="By default, the route's game.")
    wheel: bool = True
    royal: bool = True
    trips_beat_straight: bool = False
    jokers: int = 0
    wild: str | None = None
    bug: bool = False


class InGame(Body):
    game: str | GameWithOptions = "high"

    def read_game(self) -> GameLike:
        if isinstance(self.game, str):
            return self.game
        usual = {"name": type(self).model_fields["game"].default}
        return Game(**usual | self.game.model_dump(exclude_none=True))


class RankArguments(InGame):
    model_config = _example(cards="AS 2D AC 2H 2C")
    cards: Cards
    board: Cards = ""


class ShowdownArguments(InGame):
    model_config = _example(hands={"Ann": "AsKd", "Bob": "AhQc"}, board="Ad 7c 4h Js 2s")
    hands: Players[Cards]
    board: Cards = ""
    separate_decks: bool = False


class SettleArguments(InGame):
    model_config = _example(hands=["AsKd", "AhQc", None], board="Ad7c4hJs2s", bets=[50, 120, 20])
    hands: Players[Cards | None]
    board: Cards = ""
    bets: Players[Amount]
    chip: Amount = 1
    boards: Annotated[list[Cards], Field(max_length=MOST_BOARDS)] | None = None


class CountArguments(InGame):
    model_config = _example(event="two pair")
    event: str | None = Field(None, description="Without it, every category is counted.")
    cards: int | None = None
    given: Cards = ""
    board: Cards = ""
    dead: Cards = ""
    ranks: int | None = None
    suits: int | None = None
    players: int = 1
    replace: bool = False
    by: str | None = Field(None, description="Instead of an event: how to sort the hands.")


class OutsArguments(InGame):
    model_config = _example(hands=["AhKh", "QsQd"], board="7h 2h 9c")
    hands: Players[Cards]
    board: Cards
    dead: Cards = ""
    game: str | GameWithOptions = "holdem"


class SpotArguments(OutsArguments):
    board: Cards = ""
    exact: bool | None = None
    samples: int | None = Field(None, ge=1, le=MOST_SAMPLES)
    error: float | None = Field(None, ge=SMALLEST_ERROR, lt=1)
    seed: int | None = None
    pot: Amount | None = Field(None, description="With `call`, it adds `calling` and `needed`.")
    call: Amount | None = None


class EquityArguments(SpotArguments):
    model_config = _example(hands=["AhKh", "TT+, AQs+"])
    hands: Players[Cards | None]  # type: ignore[assignment]
    bets: Players[Amount] | None = None


class BreakdownArguments(SpotArguments):
    model_config = _example(hands=["AhKh", "15% with top pair+"], board="Qh 7h 2c", by="card")
    by: By


class SolveArguments(Body):
    model_config = _example(text="Two cards are drawn. Find the probability that both are kings.")
    text: str
    invalid: Literal["raise", "skip"] = Field(
        "raise", description="`skip` leaves out unread parts."
    )


class HitsArguments(InGame):
    model_config = _example(holding="15%", board="Ks 7h 2h")
    holding: Cards
    board: Cards = ""
    dead: Cards = ""
    game: str | GameWithOptions = "holdem"


class PaybackArguments(Body):
    model_config = _example(pays={"flush": 6, "straight": "4.5", "jacks or better": "1/2"})
    pays: str | Annotated[dict[str, Amount], Field(max_length=MOST_LINES)] = "jacks-or-better"
    game: str | GameWithOptions | None = Field(
        None, description="By default, the preset's or draw."
    )

    def read_game(self) -> GameLike | None:
        """Unless the game is named, options that are not given stay as the preset has them."""
        if not isinstance(self.game, GameWithOptions):
            return self.game
        options = self.game.model_dump(exclude={"name"}, exclude_unset=True)
        if self.game.name is not None:
            return Game(self.game.name, **options)
        return replace(game_of(self.pays) if isinstance(self.pays, str) else DRAW, **options)


class HoldsArguments(PaybackArguments):
    model_config = _example(cards="As Ks Qs Js 3s")
    cards: Cards
    dead: Cards = ""
