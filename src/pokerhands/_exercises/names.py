"""Puts what an exercise has named in the place of each name."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeGuard, get_args

from .._errors import DealError
from .._events import tree
from .._events.building import either, facts_of, rewritten
from .._events.grammar.hands import WELL_KNOWN
from .._events.tree import Bounds, Made, Name, Term
from .._text import quoted
from . import statements as said
from .grammar.quantities import DRAWS
from .statements import A_WIN, THE_LAST, THIS_HAND, Quantity, Statement, Until

_MOST_NODES = 2000


def is_quantity(meaning: object) -> TypeGuard[Quantity]:
    return isinstance(meaning, get_args(Quantity)) and not isinstance(meaning, Name)


class Names:
    def __init__(self, statements: Sequence[Statement], until: Until | None) -> None:
        self._until = until
        self.events: dict[Name | Made, Term] = {}
        self.variables: dict[str, Quantity] = {DRAWS: said.Draws()}
        self.last_variable: Quantity | None = None
        self.last_pair: tuple[Term, ...] = ()
        self.left_out: list[Term] = []
        self._last_term: Term | None = None
        self._is_still_open = False  # to another way to win
        wins = [
            s.term for s in statements if isinstance(s, said.Pays) and s.term and s.money.amount > 0
        ]
        pays_otherwise = any(
            isinstance(s, said.Pays) and not s.term and s.money.amount > 0 for s in statements
        )
        self._win = either(wins) if wins and not pays_otherwise else None
        for statement in statements:
            self._hear(statement)

    def _hear(self, statement: Statement) -> None:
        match statement:
            case said.Defines(name, tree.Not() as term) if name == THE_LAST:
                self.left_out.append(term)
            case said.Defines(Name(name), meaning) if is_quantity(meaning):
                self.variables[name] = self.last_variable = meaning
            case said.Defines(name, meaning) if name == A_WIN and self._is_still_open:
                self.events[name] = either([self.events[name], meaning])  # type: ignore[list-item]
            case said.Defines(name, meaning):
                self._is_still_open |= name == A_WIN
                self.events[name] = meaning  # type: ignore[assignment]
                self._last_term, self.last_pair = name, ()
            case said.Earlier(questions):
                self._is_still_open &= not questions
                for question in questions:
                    if isinstance(question, said.Measure) and question.quantity:
                        self.last_variable = question.quantity
                    elif isinstance(question, said.Relation):
                        self.last_pair = question.terms or self.last_pair
                    elif isinstance(question, said.Chance | said.Likewise) and question.term:
                        self._last_term = self._with_the_last(question.term)

    def _with_the_last(self, term: Term) -> Term:
        """For "that this happens", and "at least one" of the kind in the question before."""
        last = self._last_term
        kinds = [kind for kind in tree.found_in(last, tree.Kind) if kind != tree.Kind()]
        first = next(tree.found_in(term, tree.Kind), None)

        def change(node: Any) -> Any:
            if node == THE_LAST and last:
                return tree.Bracket(last)
            is_again = node == first == tree.Kind(tests=(tree.Again(),))
            return kinds[0] if is_again and len(set(kinds)) == 1 else node

        return rewritten(term, change)

    def resolved(self, term: Term, depth: int = 0) -> Term:
        def change(node: Any) -> Any:
            if node == A_WIN and self._win and node not in self.events:
                return tree.Bracket(self.resolved(self._win, depth + 1)) if not depth else node
            if node in WELL_KNOWN and node not in self.events:
                return WELL_KNOWN[node]
            if isinstance(node, Name):
                if node not in self.events or depth > len(self.events):
                    raise DealError(f"{quoted(node.name)} is not defined as an event")
                return tree.Bracket(self.resolved(self.events[node], depth + 1))
            if isinstance(node, Made):
                return self._hand(node)
            if self._until and isinstance(node, tree.Counted) and not facts_of(node.kind):
                node = tree.Measured(DRAWS, node.bounds)
            if isinstance(node, tree.Measured):
                return term_for(self.quantity(Name(node.name)), node.bounds)
            return node

        if THIS_HAND in self.events and len(list(tree.found_in(term, Made))) != 1:
            raise DealError("the text does not say which hand 'this' is")
        found = rewritten(self._with_the_last(term), change)
        if sum(1 for _ in tree.found_in(found, tree.Kind)) > _MOST_NODES:
            raise DealError("the names stand for too long an event")
        return found

    def _hand(self, made: Made) -> Term:
        defined = {n for hand in self.events if isinstance(hand, Made) for n in hand.names}
        if THIS_HAND in self.events:
            return tree.Meaning(made, self.events[THIS_HAND])
        if made in self.events:
            return tree.Meaning(made, self.events[made])
        if defined and (
            made.comparison or {n.category for n in made.names} & {n.category for n in defined}
        ):
            raise DealError("a hand that the text defines can only be asked about by itself")
        return made

    def quantity(self, quantity: Quantity | None) -> Quantity:
        quantity = quantity or self.last_variable
        if isinstance(quantity, Name):
            if quantity.name not in self.variables:
                raise DealError(f"{quoted(quantity.name)} is not defined as a number")
            quantity = self.variables[quantity.name]
        if quantity is None:
            raise DealError("the question does not say of what, as in 'the number of hearts'")
        if isinstance(quantity, said.Draws):
            if not (until := quantity.until or self._until) or self._until not in (None, until):
                raise DealError("the number of draws needs one card that ends them, after 'until'")
            return replace(quantity, until=until)
        return quantity


def term_for(quantity: Quantity, bounds: Bounds) -> Term:
    """The term that says that the quantity has one of those values."""
    bounds = tuple(tree.Bound(each.least, each.most) for each in bounds)
    match quantity:
        case said.NumberOf(kind):
            return tree.Counted(bounds, kind)
        case said.Different(group):
            return tree.Appear(bounds, group)
        case said.Sum(values):
            return tree.Total(bounds, values)
        case said.Draws(Until(kind, nth), with_last):
            shifted = bounds if with_last else tuple(map(_one_later, bounds))
            return either([tree.ComesAt(nth, kind, (each,)) for each in shifted])
    raise DealError("a probability cannot be asked of winnings; name the cards instead")


def _one_later(bound: tree.Bound) -> tree.Bound:
    (unbounded,) = tree.at_least(bound.least + 1)
    return tree.Bound(unbounded.least, min(bound.most + 1, unbounded.most))
