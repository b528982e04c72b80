"""The cards that a term is about, and what is gathered while an event is read."""

from dataclasses import dataclass, field, replace

from ..._errors import DealError
from ..._text import counted
from ..events import Event, holds
from ..nouns import CARDS, Noun
from ..space import Packet, Space
from ..tree import Group
from .kinds import Kinds
from .naming import ALL_RANKS, ALL_SUITS, COLOURS, cards_of
from .setting import Doubts, Setting, plain_setting


@dataclass(frozen=True)
class Scope:
    """`subject` is the positions, or None for the hand. Kinds that are asked go into `names`."""

    setting: Setting
    doubts: Doubts
    kinds: Kinds
    names: dict[int, Noun] = field(default_factory=dict)
    subject: Packet | None = None

    def about(self, packet: Packet | None) -> "Scope":
        return replace(self, subject=packet)

    @property
    def space(self) -> Space:
        return self.setting.space

    @property
    def packet(self) -> Packet:
        if self.subject is not None:
            return self.subject
        if self.setting.hand is None and not self.setting.owners:
            raise DealError("the text does not say how many cards are dealt")
        if self.setting.hand is None:
            raise DealError(
                "with several players, every term says whose hand it is about, as in 'player 1 "
                "has two aces' or 'each player has an ace'"
            )
        if not self.setting.size_is_known and self.space.ordered:
            raise DealError(
                "the event is about the whole hand as well as its order; give its size as `cards`"
                f", if only to say that it has {counted(self.space.size, 'card')}"
            )
        return self.setting.hand

    @property
    def size(self) -> int:
        return len(self.packet)

    def holds(self, cards: int, least: int, most: int) -> Event:
        """`cards` are as the space has them."""
        if cards == self.space.deck:
            return least <= self.size <= most
        return least <= self.size and holds(self.space.at(cards, self.packet), least, most)

    def dealt(self, cards: int) -> int:
        """A set from `kinds`, as the space has it."""
        spread = self.kinds.spread(cards)
        self.names.setdefault(spread, self.kinds.name(cards))
        return spread

    def sets(self, group: Group) -> list[int]:
        """The deck's suits, ranks, colours or cards, as the space has them."""
        space = self.space
        if group == "suit" and not space.has_real_cards and space.copies == 1:
            for number, suit in enumerate(space.all_suits, 1):
                self.names[suit] = Noun(*(f"{form} of suit {number}" for form in CARDS))
            return space.all_suits
        members = {
            "suit": [cards_of(suits=[suit]) for suit in ALL_SUITS[::-1]],
            "rank": [cards_of([rank]) for rank in ALL_RANKS],
            "colour": [cards_of(suits=suits) for suits in COLOURS.values()],
            "card": [cards_of([rank], [suit]) for rank in ALL_RANKS for suit in ALL_SUITS],
        }[group]
        return [self.dealt(each) for each in members if self.kinds.spread(each) & self.setting.deck]


def plain_scope(space: Space) -> Scope:
    """A scope for terms that are not in doubt."""
    setting = plain_setting(space)
    return Scope(setting, Doubts([]), Kinds(setting))
