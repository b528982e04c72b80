"""The line that says what is dealt."""

from fractions import Fraction

from ..._events.space import Space
from ..._formula import Formula, shortened
from ..._notation import RANK_PLURALS, SUITS
from ..._rules.wild import single_cards, whole_ranks
from ..._text import counted, listed
from ..textbook.kinds.names import Names, places
from ..textbook.sets import noun_of, spelled_out
from .figures import is_long, rounded
from .layout import Line, Math

_MOST_CARDS_ALWAYS_SPELLED = 3


def setting(space: Space) -> Line:
    parts = [f"{_dealt(space)} from {deck_of(space)}"]
    if space.ordered:
        parts.append("each put back" if space.replace else "not put back")
    for words, cards in (
        ("holding" if space.board_size else "with", space.held),
        ("on a board with", space.board),
    ):
        if cards:
            parts.append(f"{words} {spelled_out(space, cards)}")
    if space.dead:
        parts.append(_removed(space))
    return Line([f"{', '.join(parts)}: ", equals(space.total)])


def what_matters(space: Space) -> str:
    """The sentence that says which positions are dealt first, since only they matter."""
    whose = Names(space, {}).owners(space.dealt)
    if whose:
        return f"Only the cards of {whose} matter, so deal those first"
    if len(space.dealt) == 1:
        return f"Only {places(space.dealt)} matters, so deal it first"
    return f"Only {places(space.dealt)} matter, so deal them first"


def _removed(space: Space) -> str:
    """Card by card, unless the cards that are gone, or those that are left, have a short name."""
    options = [f"without {spelled_out(space, space.dead)}"]
    if space.dead.bit_count() <= _MOST_CARDS_ALWAYS_SPELLED:
        return options[0]
    left = space.deck & ~space.dead
    options.append(f"with only {spelled_out(space, left)}")
    if all(card & space.dead in (0, card) for card in _copies_of_each_card(space)):
        options.append(f"with no {noun_of(space, space.dead, space.deck).many}")
        options.append(f"with only the {noun_of(space, left, space.deck).many}")
    return min(options, key=len)


def _copies_of_each_card(space: Space) -> list[int]:
    return [space.jokers, *(rank & suit for rank in space.all_ranks for suit in space.named_suits)]


def _dealt(space: Space) -> str:
    cards = counted(space.size, "card")
    if space.board_size:
        return (
            f"Deals of {space.size - space.board_size} held cards and a board of {space.board_size}"
        )
    if space.players > 1:
        return f"Deals of {cards} each to {space.players} players"
    return f"{space.outcomes.capitalize()} of {cards}"


def deck_of(space: Space) -> str:
    rules, notes = space.rules, []
    suits = len(space.named_suits)
    if space.ranking.lowest or suits != len(SUITS):
        notes.append(f"{len(space.ranking.ranks)} ranks in {counted(suits, 'suit')}")
    if space.copies > 1:
        notes.append(f"{space.copies} copies of each card")
    if rules.deck.jokers and space.ranking.has_the_bug:
        notes.append(f"{counted(rules.deck.jokers, 'joker')} as the bug")
    elif rules.deck.jokers:
        notes.append(counted(rules.deck.jokers, "wild joker"))
    if wild := rules.deck.named_wild:
        ranks = (RANK_PLURALS[rank] for rank in whole_ranks(wild))
        notes.append(f"{listed([*ranks, *map(str, single_cards(wild))])} wild")
    if space.ranking.aces_low:
        notes.append("aces low")
    return f"a deck of {space.deck.bit_count()}" + (f" ({', '.join(notes)})" if notes else "")


def equals(formula: Formula) -> Math:
    if formula.parts == (str(formula.value),):
        return amount(formula.value)
    sign = " ≈ " if is_long(formula.value) else " = "
    return Math([*shortened([formula]), sign, *amount(formula.value)])


def amount(ways: int) -> Math:
    """Rounded if it is too long to read."""
    return Math(rounded(Fraction(ways)) if is_long(ways) else [f"{ways:,}"])
