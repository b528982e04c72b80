"""The deal that an exercise describes: what is drawn, by whom, and what is known of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .._errors import DealError, ParseError
from .._events import tree
from .._events.building import cards_named
from .._events.grammar.subjects import YOU
from .._events.reader import last_position
from .._events.tree import Term
from .._rules.category import Category
from .._text import counted, listed
from . import statements as said
from .statements import Draw, Statement, Until


@dataclass
class Stage:
    """Cards that are drawn in one go. Its `fate` is that of `Afterwards`, if the text gives one.

    One that `is_known` has a fact, and one that `is_listed` is described by that alone.
    """

    cards: int
    owner: str = ""
    fate: str = ""
    is_known: bool = False
    is_listed: bool = False


@dataclass
class Deal:
    """Each fact comes with the number of stages that were drawn when it was said.

    `is_open` says that cards are dealt, though not how many. With `draws_again`, the question is
    about one more stage. `first_fate` is for a first card that is not yet said to be drawn. One
    that `lacks_a_start` draws from what is left, and one that `starts_afresh` from a whole deck.
    What it `inherits` was said for an earlier question, and this one may go against it.
    """

    stages: list[Stage] = field(default_factory=list)
    seats: dict[str, int | None] = field(default_factory=dict)
    facts: list[tuple[Term, int]] = field(default_factory=list)
    replace: bool | None = None
    manners: set[str] = field(default_factory=set)
    until: Until | None = None
    times: int | None = None
    usual_size: int | None = None
    first_fate: str = ""
    is_open: bool = False
    draws_again: bool = False
    lacks_a_start: bool = False
    starts_afresh: bool = False
    inherits_replacement: bool = False
    inherits_order: bool = False

    @property
    def size(self) -> int:
        return sum(stage.cards for stage in self.stages)

    def positions(self, first: int, last: int) -> tuple[int, ...]:
        """The positions of the stages from one up to another, counting from 1."""
        before = sum(stage.cards for stage in self.stages[:first])
        return tuple(range(before + 1, before + sum(s.cards for s in self.stages[first:last]) + 1))


def deal_of(statements: Sequence[Statement]) -> Deal:
    dealer = _Dealer()
    for statement in statements:
        dealer.hear(statement)
    return dealer.deal


class _Dealer:
    """After a question, the text may describe its deal afresh."""

    def __init__(self) -> None:
        self.deal = Deal()
        self._may_redraw = self._may_overrule = self._deck_has_changed = False
        self._has_removed = self._has_named_an_event = self._speaks_of_the_first = False

    def hear(self, statement: Statement) -> None:
        deal = self.deal
        match statement:
            case said.Earlier():
                self._may_redraw = self._may_overrule = True
            case Draw():
                self._draw(statement)
            case said.Shared(owners, cards):
                self._share(owners, cards)
            case said.Played(cards):
                deal.usual_size = cards
            case said.Source("the rest"):
                deal.draws_again = bool(deal.stages)
                deal.lacks_a_start = not (deal.stages or deal.facts or self._has_removed)
            case said.WholeDeck() if deal.stages[1:]:
                deal.starts_afresh = True
            case said.TheFirst():
                self._speaks_of_the_first = True
            case said.Defines(tree.Name(), meaning) if deal.stages:
                self._has_named_an_event |= not any(tree.found_in(meaning, tree.Positions))
            case said.Source() if deal.stages:
                raise _from_the_hand()
            case said.Replacement(replace):
                self._settle_replacement(replace)
            case said.Afterwards(fate, of_the_first):
                self._afterwards(fate, of_the_first)
            case said.Manner("at once") if deal.replace and self._may_overrule:
                raise both_ways()
            case said.Manner(manner):
                if manner != "in turn":
                    is_undone = manner == "at once" and "in order" in deal.manners
                    deal.inherits_order = is_undone and self._may_overrule
                deal.manners.add(manner)
            case said.Repeated(times):
                deal.times = times
            case Until():
                deal.until = statement
            case said.Fact():
                self._fact(statement)
            case said.Removed() | said.Kept() | said.Jokers() | said.JokersRemoved():
                self._deck_has_changed |= bool(deal.stages)
                self._has_removed, deal.lacks_a_start = True, False

    def _draw(self, draw: Draw) -> None:
        deal = self.deal
        if draw.cards is None:
            deal.is_open = True
            return
        if not draw.cards:
            raise DealError("no card is drawn")
        if draw.source and deal.stages:
            raise _from_the_hand()
        if draw.further:
            self._stage_the_facts()
        last = deal.stages[-1] if deal.stages else None
        stage = Stage(draw.cards, draw.owner, "" if last else deal.first_fate)
        if last and not draw.owner and {each.owner for each in deal.stages} == {last.owner}:
            stage.owner = last.owner  # "she" is whoever drew before
        is_anothers = last and stage.owner != last.owner
        is_restated = draw.cards == deal.size and not draw.further and not is_anothers
        follows = last and (
            draw.further or is_anothers or (last.fate and not self._is_one_stage(draw))
        )
        if not last or follows:
            if last and self._deck_has_changed:
                raise DealError("the deck changes between draws, which cannot be counted")
            if last and self._has_named_an_event:
                raise DealError("an event is named between draws; say which card it is about")
            deal.stages.append(stage)
            deal.draws_again = deal.lacks_a_start = False
        elif self._may_redraw and not deal.facts:
            deal.stages = deal.stages if is_restated else [stage]
            is_another_deal = self._may_overrule and not is_restated
            deal.inherits_replacement = is_another_deal and bool(deal.replace)
        elif not is_restated or deal.facts:
            raise ParseError(
                f"the text draws {counted(deal.size, 'card')} and {counted(draw.cards, 'card')}; "
                "for one draw after the other, write 'then' or 'another'"
            )
        self._may_redraw = self._speaks_of_the_first = False

    def _stage_the_facts(self) -> None:
        """In "if a king is drawn and kept", only the fact says that there is a first card."""
        deal = self.deal
        if deal.stages or not deal.facts:
            return
        facts = tuple(fact for fact, _ in deal.facts)
        if not (size := last_position(facts) or listed_cards(facts[-1])):
            raise DealError("the text does not say how many cards are drawn at first")
        deal.stages.append(Stage(size, is_known=True))
        deal.facts = [(fact, 1) for fact in facts]

    def _is_one_stage(self, draw: Draw) -> bool:
        """Whether the draw only says again what was drawn, after that was put back or kept."""
        return self._may_redraw and draw.cards == self.deal.size > 1

    def _share(self, owners: Sequence[str], cards: int | None) -> None:
        if self.deal.seats and cards is None and len(owners) == len(self.deal.seats):
            return
        if len(set(owners)) < len(owners) or self.deal.seats:
            raise DealError(f"cards are dealt twice to {listed(owners)}")
        self.deal.seats = dict.fromkeys(owners, cards)

    def _settle_replacement(self, replace: bool) -> None:
        deal = self.deal
        if self._may_overrule:
            for stage in deal.stages:
                stage.fate = "" if stage.fate in ("put back", "kept") else stage.fate
        elif deal.replace not in (None, replace):
            raise both_ways()
        deal.replace, deal.inherits_replacement, self._may_overrule = replace, False, False

    def _afterwards(self, fate: str, of_the_first: bool) -> None:
        deal = self.deal
        self._stage_the_facts()
        if not deal.stages:
            if fate not in ("put back", "kept"):
                raise DealError("the text does not say how many cards are taken out")
            if fate == "put back" and self._has_removed and not of_the_first:
                raise DealError("the cards that are removed may be those that are put back")
            deal.first_fate = fate
            return
        if self._may_overrule and fate in ("put back", "kept"):
            deal.replace = None
            for stage in deal.stages:
                stage.fate = "" if stage.fate in ("put back", "kept") else stage.fate
        # After two single draws, "the first card is put back" is about the one before the last.
        stage = deal.stages[-1]
        if len(deal.stages) == 2 and not deal.stages[0].fate and fate in ("put back", "kept"):
            stage = deal.stages[0]
        is_one_card = stage is deal.stages[-1] and stage.cards == 1
        if fate == "put back" and not (of_the_first or is_one_card or deal.replace):
            raise _only_some()
        if fate == "discarded" and of_the_first and not is_one_card:
            raise DealError("the text does not say whether the discarded card still counts")
        if stage.fate and (stage.fate == "put back") != (fate == "put back"):
            raise both_ways()
        stage.fate, self._may_overrule = fate, False

    def _fact(self, fact: said.Fact) -> None:
        deal, term = self.deal, fact.term
        is_over = all(stage.is_known and (stage.fate or stage.is_listed) for stage in deal.stages)
        is_sized = deal.seats or deal.is_open or deal.usual_size or deal.until
        if fact.is_drawn and is_over and not is_sized and (deal.stages or not deal.facts):
            deal.stages.append(Stage(listed_cards(term) or 0, is_listed=True))
        if not deal.stages and not deal.seats and not deal.is_open and not fact.is_drawn:
            subjects = [about.subject for about in tree.found_in(term, tree.About)]
            is_about_it = all(isinstance(each, tree.Hand) and not each.size for each in subjects)
            if not fact.introduced and is_about_it and not any(tree.found_in(term, tree.Players)):
                raise ParseError("this says what some cards are, but none have been drawn yet")
        if fact.is_of_the_last and deal.stages:
            assert isinstance(term, tree.About)
            if self._speaks_of_the_first and deal.size > 1:
                raise ParseError("the text does not say which cards are found to be so")
            term = tree.About(tree.Hand(deal.stages[-1].cards), term.term)
        deal.facts.append((term, len(deal.stages)))
        if deal.stages:
            deal.stages[-1].is_known = True


def listed_cards(term: Term) -> int | None:
    """How many cards the term is about, if its words say."""
    match term:
        case tree.About(tree.Owner(name), inner) if name == YOU.name:
            return listed_cards(inner)
        case tree.Made((name,), "") if name.ranks and name.category is Category.ONE_PAIR:
            return 2
        case tree.About(tree.Hand(None, False), _):
            return None
    sizes = {hand.size for hand in tree.found_in(term, tree.Hand) if hand.size}
    return sizes.pop() if len(sizes) == 1 else cards_named(term)


def is_replaced(deal: Deal) -> bool:
    """Whether every card is put back. A deal in which only some are cannot be counted."""
    if deal.inherits_replacement:
        raise DealError("the text does not say whether the new deal is with replacement too")
    fates = [stage.fate for stage in deal.stages[:-1] or deal.stages]
    # "A second card is removed" only says that it is drawn.
    fates += [stage.fate for stage in deal.stages[-1:] if stage.fate not in ("", "discarded")]
    if "put back" not in fates:
        if deal.replace and any(fates):
            raise both_ways()
        if deal.starts_afresh and not deal.replace:
            raise DealError("a later card may come from a whole deck; say 'with replacement'")
        return bool(deal.replace)
    are_single = all(stage.cards == 1 for stage in deal.stages) or deal.size == 2
    if deal.replace is False or set(fates) - {"put back", ""}:
        raise both_ways()
    if not deal.replace and ("" in fates or not are_single):
        raise _only_some()
    return True


def _only_some() -> ParseError:
    return ParseError(
        "the text puts back only some of the cards, or all at the end; if each is put back before "
        "the next is drawn, write 'with replacement'"
    )


def both_ways() -> ParseError:
    return ParseError("the text says both that cards are put back and that they are not")


def _from_the_hand() -> DealError:
    return DealError("cards may be drawn here from among those already drawn; name the deck")
