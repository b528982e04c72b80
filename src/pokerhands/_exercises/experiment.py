"""An exercise's deck and deal as a space to count in, with the words that say just that."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, takewhile
from typing import Any

from .._counting.plan import Solution, solve
from .._errors import DealError, LimitError, ParseError
from .._events import tree
from .._events.building import rewritten, with_kinds_again
from .._events.events import Event, kinds_in, names_a_hand
from .._events.grammar.subjects import SOMEONE, YOU
from .._events.meaning.kinds import Kinds
from .._events.meaning.phrases import Phrase, linked
from .._events.meaning.scope import Scope
from .._events.meaning.setting import Doubts, Setting
from .._events.meaning.terms import meaning_of
from .._events.reader import last_position, with_minimums
from .._events.space import Packet, Space
from .._events.tree import About, Hand, Node, Positions, Term
from .._text import counted, figure, listed
from . import statements as said
from .conventions import ace_of, conventions_of
from .deal import deal_of, is_replaced
from .deck import deck_of, with_the_deck_in_doubt
from .doubtful import check_cards_are_clear, check_draws_are_clear
from .names import Names
from .people import check_people
from .statements import Statement
from .subjects import has, owners_in, settled, with_order_in_doubt

MOST_DRAWS = 1000

_ORDER = (
    Positions,
    tree.InOrder,
    tree.ComesAt,
    tree.Before,
    tree.Follows,
    tree.Alternate,
    tree.Rising,
)


class Experiment:
    """All that is said before a question. Once it has `read` the question's terms, it counts."""

    def __init__(self, statements: Sequence[Statement], doubts: Doubts) -> None:
        statements = _with_decks_apart(with_the_deck_in_doubt(statements, doubts))
        self.statements, self._doubts = statements, doubts
        self.conventions = conventions_of(statements)
        self.deck = deck_of(statements, self.conventions)
        self.deal = deal_of(statements)
        self.names = Names(statements, self.deal.until)
        self.condition: Phrase | None = None
        self.notes: list[str] = []
        self.plays = self._times_played()
        self.examples = [each.term for each in self._since_the_question(said.Example)]

    def _since_the_question(self, sort: type[Node]) -> list[Node]:
        def is_asked(each: Statement) -> bool:
            return isinstance(each, said.Earlier) and bool(each.questions)

        since = takewhile(lambda each: not is_asked(each), self.statements[::-1])
        return _of_sort(sort, list(since)[::-1])

    def that_stand(self, sort: type[Node]) -> list[Node]:
        """Those since the last question may add to those before it, or take their place."""
        found, new = _of_sort(sort, self.statements), self._since_the_question(sort)
        return new if 0 < len(new) < len(found) and self._doubts.takes_the_second() else found

    def _times_played(self) -> int:
        """What was said for an earlier question may still hold."""
        if plays := self._since_the_question(said.Plays):
            return min(each.times for each in plays)
        earlier = [each.times for each in _of_sort(said.Plays, self.statements)]
        return max(earlier) if earlier and self._doubts.takes_the_second() else 1

    def read(
        self, terms: Sequence[Term], condition: Term | None = None, to_count: bool = False
    ) -> list[Phrase]:
        """`to_count` keeps the outcomes that the text has, where a chance needs only some cards."""
        deal, names = self.deal, self.names
        facts = [*deal.facts, *([(condition, 0)] if condition else [])]
        deal.facts = [(self._as_condition(names.resolved(fact)), seen) for fact, seen in facts]
        terms = [
            tree.Every((tree.Bracket(t), *names.left_out)) if names.left_out else t for t in terms
        ]
        facts_first = (*(fact for fact, _ in deal.facts), *map(names.resolved, terms))
        in_full = with_kinds_again(facts_first)
        terms = in_full[len(deal.facts) :]
        deal.facts = [(fact, seen) for fact, (_, seen) in zip(in_full, deal.facts, strict=False)]
        is_dealt = deal.size > 1 or any(stage.fate for stage in deal.stages)
        if is_dealt and said.InTheDeck() in self.statements and has(terms, tree.Counted):
            raise ParseError("'in the deck' may be about the cards that are left; leave it out")
        check_cards_are_clear(self.deck, self.conventions, terms)
        if deal.size > 1:
            check_draws_are_clear(deal, terms)
        terms, known = settled(deal, terms, self._doubts)
        check_people(self.statements, deal.seats)
        self.replace = is_replaced(deal)
        self.in_turn = self.replace or len(deal.stages) > 1 or bool(deal.manners - {"at once"})
        has_commas = any(each.by_commas for each in tree.found_in(terms, tree.Every))
        if not to_count and (self.in_turn or (has_commas and deal.size == 2)):
            terms = [with_order_in_doubt(term, self._doubts) for term in terms]
        if self.deck.short:
            self.notes.append("It makes no difference which of those cards are taken out.")
        terms, known = self._without_unseen_cards(terms, known, to_count)
        self.scope = self._scope((*terms, *known), to_count)
        if deal.until:
            self._check_is_decided_by(deal.until, (*terms, *known))
        if known:
            self.condition = linked("and", [meaning_of(self.scope, fact) for fact in known])
        return [meaning_of(self.scope, term) for term in terms]

    def _check_is_decided_by(self, until: said.Until, terms: Sequence[Term]) -> None:
        """What would come after the deal has stopped is never seen."""
        cards_of = self.scope.kinds.of
        awaited = cards_of(until.kind)
        deciders = [(cards_of(t.kind), t.nth) for t in tree.found_in(terms, tree.ComesAt)]
        deciders += [(cards_of(t.first), 1) for t in tree.found_in(terms, tree.Follows)]
        deciders += [
            (cards_of(t.kind) | cards_of(t.other), 1) for t in tree.found_in(terms, tree.Before)
        ]
        if any(awaited & ~cards or nth > until.nth for cards, nth in deciders):
            raise DealError("the deal may stop before the cards that are asked about have come")

    def _as_condition(self, fact: Term) -> Term:
        """ "Given that one of them is a king" is said both for one and for at least one."""
        picks = [term for term in tree.found_in(fact, tree.Counted) if term.picks]
        is_open = len(picks) == 1 and tree.bare_number(picks[0].bounds) and not has(fact, tree.Rest)
        return with_minimums(fact) if is_open and self._doubts.takes_the_second() else fact

    def _without_unseen_cards(
        self, terms: list[Term], facts: list[Term], to_count: bool
    ) -> tuple[list[Term], list[Term]]:
        """Leaves out a first stage that is discarded, if nothing is asked or known of it."""
        stages, everything = self.deal.stages, (*terms, *facts)
        if len(stages) < 2 or stages[0].fate != "discarded" or to_count or self.replace:
            return terms, facts
        unseen = stages[0].cards
        named = [n for each in tree.found_in(everything, Positions) for n in each.numbers]
        has_own_subjects = all(isinstance(term, About) for term in everything)
        if min(named, default=0) <= unseen or not has_own_subjects or has(everything, Hand):
            return terms, facts
        self._check_size(self.deal.size)

        def earlier(node: Any) -> Any:
            is_place = isinstance(node, Positions)
            return Positions(tuple(n - unseen for n in node.numbers)) if is_place else node

        del stages[0]
        self.in_turn = len(stages) > 1 or bool(self.deal.manners - {"at once"})
        self.notes.append("Cards that are taken out unseen change no chance, so they are left in.")
        return [rewritten(t, earlier) for t in terms], [rewritten(f, earlier) for f in facts]

    def _scope(self, terms: Sequence[Term], to_count: bool) -> Scope:
        ace = ace_of(self.statements)
        has_runs = has(terms, tree.Run) or any(
            "straight" in name.category or name.category.endswith(("flush", "card"))
            for name in tree.found_in(terms, tree.Named)
        )
        if has_runs and ace == "low":
            raise DealError("the ace may be low in a straight, but it cannot be only low")
        is_only_high = ace == "high only" or (
            ace == "high" and has_runs and self._doubts.takes_the_second()
        )
        if ace == "high or low" and has(terms, tree.Height, tree.Higher, tree.Rising):
            raise DealError("the ace is both high and low, so cards cannot be compared")
        if self.deck.jokers and has(terms, tree.Made, tree.NoPair):
            raise DealError("the text does not say what a joker is worth in a poker hand")
        space = self.deck.space(not is_only_high, self._game(terms))
        setting = (
            self._seated(space, terms, to_count)
            if self.deal.seats
            else self._drawn(space, terms, to_count)
        )
        setting = replace(setting, is_exercise=True, conventions=self.conventions)
        return Scope(setting, self._doubts, Kinds(setting))

    def _game(self, terms: Sequence[Term]) -> str:
        """A game's own order of hands is for one whole hand of it."""
        names_a_hand = has(terms, tree.Made) and not self.deal.seats
        played = (each for each in _of_sort(said.Played, self.statements) if each.game != "high")
        return next((p.game for p in played if names_a_hand and p.cards == self.deal.size), "high")

    def _drawn(self, space: Space, terms: Sequence[Term], to_count: bool) -> Setting:
        deal, size = self.deal, self.deal.size
        positions = [n for each in tree.found_in(terms, Positions) for n in each.numbers]
        is_whole = any(len(p.numbers) != size for p in tree.found_in(terms, Positions))
        ordered = is_whole or has(terms, *_ORDER[1:], tree.Higher) or self.replace
        if not size:
            size = self._size_of_an_endless_deal(terms, min(positions, default=0) < 0)
            ordered = True
        self._check_size(size)
        if size == 1 and len(set(positions)) > 1:
            raise DealError("one card is drawn, but the text speaks of the first and the last")
        if to_count:
            is_in_doubt = (
                self.in_turn and size > 1 and not ordered and "at once" not in deal.manners
            )
            ordered = (
                ordered
                or ("in order" in deal.manners and not self._undoes_the_order())
                or (is_in_doubt and self._doubts.takes_the_second())
            )
            is_a_sequence = "at once" not in deal.manners and (deal.manners or has(terms, *_ORDER))
            if self.replace and not is_a_sequence:
                raise DealError("with replacement, only sequences are counted; write 'in order'")
        ordered = ordered and size > 1
        space = replace(space, size=size, ordered=ordered, replace=self.replace and ordered)
        hand = space.positions if deal.size or has(terms, tree.Before, tree.Follows) else None
        return Setting(space, space.live, hand, space.positions, {}, ())

    def _undoes_the_order(self) -> bool:
        return self.deal.inherits_order and self._doubts.takes_the_second()

    def _size_of_an_endless_deal(self, terms: Sequence[Term], from_the_end: bool) -> int:
        """How many cards to deal: as many as the terms are about."""
        if self.deal.until and has(terms, About):
            raise DealError("in a deal that stops at some card, ask when that card comes")
        if from_the_end or has(terms, tree.Before, tree.Follows):
            if self.replace:
                raise DealError("with replacement the deal has no end; say how many are drawn")
            return self.deck.size
        if not last_position(terms) or has(terms, tree.Alternate, tree.Rising):
            raise no_size()
        return last_position(terms)

    def _check_size(self, size: int) -> None:
        if self.replace and size > MOST_DRAWS:
            raise LimitError(f"at most {MOST_DRAWS:,} cards can be drawn, not {figure(size)}")
        if not self.replace and size > self.deck.size:
            raise DealError(f"{figure(size)} cards cannot be dealt from a deck of {self.deck.size}")

    @cached_property
    def _seats(self) -> dict[str, int]:
        seats = self.deal.seats
        equal, left_over = divmod(self.deck.size, len(seats))
        if left_over and None in seats.values():
            raise DealError(f"{self.deck.size} cards cannot be shared equally by {len(seats)}")
        return {name: equal if cards is None else cards for name, cards in seats.items()}

    def _seated(self, space: Space, terms: Sequence[Term], to_count: bool) -> Setting:
        seats, named = self._seats, owners_in(terms)
        self._check_size(sum(seats.values()))
        if not all(seats.values()) or (self.replace and set(seats.values()) != {1}):
            raise DealError("each player needs a card, and only single cards can be put back")
        if SOMEONE.name in named:
            raise DealError(
                "'a player' may be a certain one or any; write 'player 1' or 'some player'"
            )
        are_single = set(seats.values()) == {1}
        needs_all = to_count or has(terms, tree.Players) or are_single
        used = {name: size for name, size in seats.items() if needs_all or name in named}
        used = used or dict(seats)
        ends = list(accumulate(used.values()))
        owners: dict[str, Packet] = {
            name: range(end - size, end)
            for (name, size), end in zip(used.items(), ends, strict=True)
        }
        titles = tuple((name, range(seat[0], seat[-1] + 1)) for name, seat in owners.items())
        if len(set(used.values())) == 1 and not self.replace:
            space = replace(space, size=ends[0], players=len(used))
        elif to_count:
            raise DealError("deals can be counted only when each player has as many cards")
        else:
            space = replace(space, size=ends[-1], ordered=True, replace=self.replace)
        space = replace(space, titles=titles if space.has_positions else ())
        hand = space.positions if are_single and YOU.name not in named else None
        return Setting(space, space.live, hand, hand or (), owners, tuple(owners))

    def solution(self, *phrases: Phrase) -> Solution:
        """Count the deals in which all the phrases hold."""
        space = self.scope.space
        both = linked("and", phrases)
        self._check_short_cards(both.event)
        return solve(space, both.event, both.text, self.scope.names)

    def _check_short_cards(self, event: Event) -> None:
        space = self.scope.space
        for cards, _ in self.deck.short:
            some = self.scope.kinds.spread(cards)
            kinds = space.kinds_at(event, space.positions) if kinds_in(event) else []
            if names_a_hand(event) or any(kind & some not in (0, some) for kind in kinds):
                many = self.scope.kinds.name(cards).many
                raise DealError(f"the answer depends on which {many} are removed; name them")

    @property
    def given(self) -> list[Phrase]:
        return [self.condition] if self.condition else []

    @cached_property
    def outcomes(self) -> int:
        """How many meet the condition."""
        if not self.condition:
            return self.scope.space.total.value
        if not (ways := self.solution(self.condition).ways):
            raise DealError(f"it never happens that {self.condition.text}, so that cannot be given")
        return ways

    def chance(self, *phrases: Phrase) -> Fraction:
        return Fraction(self.solution(*phrases, *self.given).ways, self.outcomes)

    def sentences(self, to_count: bool = False) -> list[str]:
        """The deck and the deal, in words that have one meaning."""
        space, changes = self.scope.space, self.deck.sentences
        source = "the deck" if changes else "a standard deck"
        ranking = [] if space.ranking.wheel else ["The ace may only be high."]
        if space.game.name != "high":
            ranking.insert(0, f"Hands rank as in {space.game.name} poker: {space.rules.summary}.")
        replacement = " with replacement" if self.replace else ""
        if self.deal.seats:
            return [*changes, *self._seat_sentences(source, replacement), *ranking]
        order = (" in order" if to_count else " one after another") if space.ordered else ""
        size = self.deal.size
        cards = f"{counted(size, 'card')} {'is' if size == 1 else 'are'}" if size else "Cards are"
        if not size:
            order = " one after another"
        return [*changes, f"{cards} drawn{order}{replacement} from {source}.", *ranking]

    def _seat_sentences(self, source: str, replacement: str) -> list[str]:
        def dealt(size: int, whom: str) -> str:
            cards = f"{counted(size, 'card')} {'is' if size == 1 else 'are'}"
            return f"{cards} dealt{replacement} from {source} to {whom}."

        seats = self._seats
        if len(set(seats.values())) == 1:
            return [dealt(max(seats.values()), f"each of {listed(seats)}")]
        return [dealt(size, name) for name, size in seats.items()]


def _of_sort(sort: type[Node], statements: Sequence[object]) -> list[Node]:
    return [each for each in dict.fromkeys(statements) if isinstance(each, sort)]


def _with_decks_apart(statements: Sequence[Statement]) -> Sequence[Statement]:
    """A card from each of some like decks is as good as so many draws with replacement."""
    if said.FromEach() not in statements:
        return statements
    decks = {each.number for each in statements if isinstance(each, said.Copies)}
    changes = (said.Removed, said.Kept, said.Jokers)
    if len(decks) != 1 or any(isinstance(each, changes) for each in statements):
        raise DealError("a card from each deck needs some standard decks, as in 'two decks'")
    others = [each for each in statements if not isinstance(each, said.Copies)]
    at = others.index(said.FromEach())
    return [*others[:at], said.Draw(decks.pop()), said.Replacement(True), *others[at + 1 :]]


def no_size() -> DealError:
    return DealError("the text does not say how many cards are dealt")
