"""The deck that an exercise describes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .._errors import DealError, LimitError, ParseError
from .._events.building import facts_of, members
from .._events.events import lowest
from .._events.meaning.kinds import Kinds
from .._events.meaning.naming import ALL_RANKS, ALL_SUITS, COLOURS, NATURALS, cards_of, names_of
from .._events.meaning.setting import Conventions, Doubts, plain_setting
from .._events.space import Space
from .._rules.game import MOST_JOKERS, Game, rules_of
from .._text import counted, figure, listed
from . import statements as said
from .statements import Lot, Statement

MOST_DECKS = 8

_GROUPS = {
    "suit": [cards_of(suits=[suit]) for suit in ALL_SUITS],
    "rank": [cards_of([rank]) for rank in ALL_RANKS],
    "colour": [cards_of(suits=suits) for suits in COLOURS.values()],
}


class Deck(NamedTuple):
    """So many `copies` of the `cards`, which have a bit for each id. Of each set in `short`, so
    many cards are missing, and the text does not say which."""

    cards: int = NATURALS
    copies: int = 1
    jokers: int = 0
    short: tuple[tuple[int, int], ...] = ()

    @property
    def size(self) -> int:
        missing = sum(number for _, number in self.short)
        return self.cards.bit_count() * self.copies + self.jokers - missing

    def space(self, wheel: bool = True, name: str = "high") -> Space:
        """The space in which one card is drawn from this deck."""
        game = Game(name, jokers=self.jokers, wheel=wheel)
        rules = rules_of(game)
        ranking = rules.high.with_five_of_a_kind() if self.copies > 1 else rules.high
        space = Space(game, rules, ranking, len(ALL_SUITS) * self.copies, 1, copies=self.copies)
        spread = Kinds(plain_setting(space)).spread
        live = spread(self.cards) | space.jokers
        for cards, number in self.short:
            live &= ~lowest(spread(cards), number)
        return replace(space, live=live)

    @property
    def sentences(self) -> list[str]:
        """What is done to a standard deck."""
        found = [f"{self.copies} standard decks are shuffled together."] if self.copies > 1 else []
        kept, gone = names_of(self.cards), names_of(NATURALS & ~self.cards)
        if gone:
            lots = listed(f"all the {noun.many}" for noun in min(gone, kept, key=len))
            is_removal = len(gone) <= len(kept)
            found.append(f"{lots} are removed." if is_removal else f"only {lots} are kept.")
        for cards, number in self.short:
            noun = names_of(cards)[0].after(number)
            found.append(f"{number} {noun} {'is' if number == 1 else 'are'} removed.")
        if self.jokers:
            found.append(
                f"{counted(self.jokers, 'joker')} {'is' if self.jokers == 1 else 'are'} added."
            )
        return [each[0].upper() + each[1:] for each in found]


def deck_of(statements: Sequence[Statement], conventions: Conventions) -> Deck:
    """Whatever the text says of the deck must hold for it at some time."""
    return _Builder(statements, conventions).deck()


def with_the_deck_in_doubt(statements: Sequence[Statement], doubts: Doubts) -> Sequence[Statement]:
    """After a question, "a full deck" may undo every change to the deck, and a new change may take
    the place of those that came with the question."""
    found: list[Statement] = []
    before_a_question: list[Statement] = []
    with_a_question: list[Statement] = []
    for each in statements:
        undone = []
        if isinstance(each, said.Earlier):
            before_a_question = [s for s in found if isinstance(s, said.DeckChange)]
            with_a_question += each.changes
        elif each in (said.Standard(), said.Size(Deck().size), said.SomeDeck()):
            undone, before_a_question = before_a_question, []
        elif isinstance(each, said.DeckChange) and each not in with_a_question:
            undone, with_a_question = with_a_question, []
        if undone and doubts.takes_the_second():
            found = [s for s in found if s not in undone and not isinstance(s, said.Size)]
        found.append(each)
    return found


def _with_removed_cards_drawn(statements: Sequence[Statement]) -> Sequence[Statement]:
    """In "the aces are removed and two of them are drawn", they are the deck."""
    found, last = list(statements), None
    for at, each in enumerate(statements):
        if isinstance(each, said.Removed | said.Source):
            last = at
        if isinstance(each, said.Draw) and each.source == "them" and last is not None:
            removed = found[last]
            found[last] = said.Kept(removed.lots) if isinstance(removed, said.Removed) else removed
    return found


def _check_is_clear(statements: Sequence[Statement], copies: int) -> None:
    if copies > 1 and said.OneDeck() in statements:
        raise DealError("decks are shuffled together, so nothing can be said of one of them")
    draws = [each for each in statements if isinstance(each, said.Draw)]
    has_a_source = any(draw.further or draw.source == "them" for draw in draws)
    has_a_source |= said.Source("the rest") in statements
    if said.ShufflesThem() in statements and not has_a_source:
        raise ParseError("the draw may be from the cards taken out, or from the rest")
    removals = [each for each in statements if isinstance(each, said.Removed)]
    if any(removals.count(each) > 1 and each.lots[0].number for each in removals):
        raise DealError("the same removal is said twice; say how many cards go in all")
    if sum(isinstance(each, said.Jokers) and each.added for each in statements) > 1:
        raise DealError("jokers are added twice; say how many there are in all")


def _names_one_card(lot: Lot) -> bool:
    kinds = members(lot.kind) if lot.number is None else ()
    return any(facts_of(kind) == {"rank", "suit"} and not kind.plural for kind in kinds)


class _Builder:
    def __init__(self, statements: Sequence[Statement], conventions: Conventions) -> None:
        self._statements = _with_removed_cards_drawn(statements)
        self._kinds = Kinds(replace(plain_setting(Deck().space()), conventions=conventions))
        self._sizes = {
            each.cards for each in statements if isinstance(each, said.Size) and not each.left
        }
        copies = {each.number for each in statements if isinstance(each, said.Copies)}
        if len(copies) > 1 or 0 in copies:
            raise DealError(f"the text has {listed(sorted(copies))} decks")
        _check_is_clear(statements, max(copies, default=1))
        self._history = [Deck(), Deck(copies=max(copies, default=1))]
        if self._history[-1].copies > MOST_DECKS:
            raise LimitError(f"at most {MOST_DECKS} decks can be used, not {figure(max(copies))}")

    def deck(self) -> Deck:
        for statement in dict.fromkeys(self._statements):
            self._history.append(self._changed(self._history[-1], statement))
        if self._history[-1].size < 1:
            raise DealError("no cards are left in the deck")
        sizes = {deck.size for deck in self._history}
        sizes |= {deck._replace(copies=1).size for deck in self._history}
        if wrong := self._sizes - sizes:
            raise DealError(
                f"the text speaks of {figure(min(wrong))} cards, but the deck that it describes "
                f"has {self._history[-1].size}; say which cards are removed or added"
            )
        for statement in self._statements:
            if not any(self._holds(deck, statement) for deck in self._history):
                raise DealError(
                    "what is said of the deck holds neither for a standard one nor for one "
                    "that is described"
                )
        return self._history[-1]

    def _changed(self, deck: Deck, statement: Statement) -> Deck:
        match statement:
            case said.Jokers(number) if number > MOST_JOKERS:
                raise LimitError(f"a deck may have {MOST_JOKERS} jokers, not {figure(number)}")
            case said.Jokers(number, added=False) if number and deck.copies > 1:
                raise DealError("the jokers may be in each deck or in all; say how many are added")
            case said.Jokers(number, added) if added and deck.jokers:
                raise DealError("the deck has jokers already; say how many there are in all")
            case said.Jokers(number):
                return deck._replace(jokers=number)
            case said.JokersRemoved(number) if number <= deck.jokers:
                return deck._replace(jokers=deck.jokers - number)
            case said.JokersRemoved(number) if deck.jokers or number != MOST_JOKERS:
                raise DealError("the text does not say how many jokers are left")
            case said.Removed(lots) if deck.copies > 1 and any(map(_names_one_card, lots)):
                raise DealError("the text does not say how many copies of the card are removed")
            case said.Removed(lots):
                return self._without(deck, [(self._of(deck, lot), lot.number) for lot in lots])
            case said.Kept(lots):
                return self._only(deck, lots)
            case said.Contains(lots) if self._is_all_that_it_has(deck, lots):
                return self._only(deck, lots)
        return deck

    def _of(self, deck: Deck, lot: Lot) -> int:
        return self._kinds.of(lot.kind) & deck.cards

    def _is_all_that_it_has(self, deck: Deck, lots: Sequence[Lot]) -> bool:
        total = sum(lot.number or 0 for lot in lots)
        is_usual = said.Standard() in self._statements and said.Heap() not in self._statements
        is_usual = is_usual or deck.size in self._sizes
        if said.Heap() in self._statements and lots[1:] and not self._sizes:
            return True
        if total not in self._sizes and total != deck.size and not is_usual:
            raise DealError(
                "the text does not say whether the deck has other cards too; write 'a standard "
                "deck', or 'the deck contains only …'"
            )
        return total in self._sizes and total < deck.size

    def _only(self, deck: Deck, lots: Sequence[Lot]) -> Deck:
        sets = [self._of(deck, lot) for lot in lots]
        kept = deck._replace(
            cards=sum(1 << card for card in range(52) if any(s >> card & 1 for s in sets))
        )
        extra = [
            (cards, cards.bit_count() * deck.copies - lot.number)
            for cards, lot in zip(sets, lots, strict=True)
            if lot.number is not None
        ]
        if deck.jokers and kept.cards != deck.cards:
            raise DealError("the text does not say whether the jokers are kept too")
        if any(number < 0 for _, number in extra):
            raise DealError("the text lists more cards of a kind than the deck has")
        return self._without(kept, [(cards, number) for cards, number in extra if number])

    def _without(self, deck: Deck, lots: Sequence[tuple[int, int | None]]) -> Deck:
        for cards, number in lots:
            size, many = cards.bit_count() * deck.copies, self._kinds.name(cards).many
            if (number or 0) > size:
                raise DealError("the text removes more cards of a kind than the deck has")
            if any(cards & other for other, _ in deck.short):
                raise DealError(f"the text does not say how many {many} are among those removed")
            if number in (None, size):
                deck = deck._replace(cards=deck.cards & ~cards)
            elif names_of(cards)[1:]:
                raise DealError(f"the text does not say which {number} of the {many} are removed")
            else:
                deck = deck._replace(short=(*deck.short, (cards, number or 0)))
        return deck

    def _holds(self, deck: Deck, statement: Statement) -> bool:
        def how_many(cards: int) -> int:
            missing = sum(number for each, number in deck.short if not each & ~cards)
            return (cards & deck.cards).bit_count() * deck.copies - missing

        match statement:
            case said.Contains(lots):
                return all(how_many(self._kinds.of(lot.kind)) == lot.number for lot in lots)
            case said.HasGroups(group, number, cards):
                sizes = list(filter(None, map(how_many, _GROUPS[group])))
                return number in (None, len(sizes)) and all(cards in (None, n) for n in sizes)
            case said.Recalls(number, kind):
                cards = self._kinds.of(kind) if kind else NATURALS
                shares = [NATURALS, *(each for group in _GROUPS.values() for each in group)]
                is_usual = said.Standard() in self._statements or Deck().size in self._sizes
                is_usual = is_usual or said.Recalls(Deck().size) in self._statements
                return is_usual and number in (None, *(how_many(cards & each) for each in shares))
            case said.SameCards(kind, other):
                return self._kinds.of(kind) == self._kinds.of(other)
        return True
