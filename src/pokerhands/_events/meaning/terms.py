"""The meaning of any term."""

from itertools import permutations

from ..._errors import DealError, ParseError
from ..._text import counted, quoted
from .. import tree
from ..building import cards_named, either, every
from ..events import Event, among, moved
from ..nouns import Noun
from ..tree import About, Term, at_least, bare_number, exactly
from . import cards, groups, order, patterns
from .conjunctions import check_is_one_event, settled
from .hands import made, no_pair
from .phrases import Phrase, linked, negated, so_many
from .scope import Scope
from .totals import total

_PLAYERS = Noun("player has", "players have")


def meaning_of(scope: Scope, term: Term) -> Phrase:
    match term:
        case tree.Bracket(inner) | tree.AnyOrder(inner):
            return meaning_of(scope, inner)
        case tree.Not(inner):
            return negated(meaning_of(scope, inner))
        case tree.Either(parts):
            return linked("or", [meaning_of(scope, part) for part in parts])
        case tree.Every(parts):
            check_is_one_event(scope, term)
            return linked("and", [meaning_of(scope, part) for part in settled(scope, parts)])
        case About():
            return _about(scope, term)
        case tree.InOrder(steps):
            return _in_order(scope, steps)
        case tree.Players():
            return _players(scope, term)
        case tree.Split():
            return meaning_of(scope, _shares(term))
        case tree.Meaning():
            return meaning_of(scope, _name_or_definition(scope, term))
        case tree.Made():
            return made(scope, term)
        case tree.NoPair(plural):
            return no_pair(scope, plural)
        case tree.ComesAt():
            return order.comes_at(scope, term)
        case tree.Before():
            return order.before(scope, term)
        case tree.Follows():
            return order.follows(scope, term)
        case tree.Higher():
            return order.higher(scope, term)
        case tree.Rising(falling):
            return order.rising(scope, falling)
        case tree.Alternate():
            return order.alternate(scope)
        case tree.Refused(reason):
            raise ParseError(reason)
        case tree.Name(name) | tree.Measured(name):
            raise DealError(f"{quoted(name)} is not defined")
        case tree.Rest():
            raise DealError("'other' needs cards that are named before it")
    return _of_cards(scope, term) or _of_patterns(scope, term)


def _of_cards(scope: Scope, term: Term) -> Phrase | None:
    match term:
        case tree.Some():
            return cards.some(scope, term)
        case tree.Counted(bounds, kind):
            return cards.counted(scope, bounds, kind)
        case tree.Only():
            return cards.all_of(scope, term)
        case tree.Entire(kind, number):
            return cards.entire(scope, scope.kinds.of(kind), number)
        case tree.BothOf(kind):
            return cards.both_of(scope, kind)
        case tree.Separate(parts):
            return cards.separate(scope, [_wanted(scope, part) for part in parts])
        case tree.Outnumbers():
            return cards.outnumbers(scope, term)
        case tree.Total():
            return total(scope, term)
    return None


def _wanted(scope: Scope, part: Term) -> tuple[int, int]:
    number = cards_named(part)
    if not number or not isinstance(part, tree.Some | tree.Counted):
        raise DealError("separate cards need plain numbers, as in '2 hearts and 1 ace'")
    return number, scope.kinds.of(part.kind)


def _of_patterns(scope: Scope, term: Term) -> Phrase:
    match term:
        case tree.Alike(bounds, group):
            return patterns.alike(scope, bounds, group)
        case tree.AllAlike(group):
            return patterns.all_alike(scope, group)
        case tree.Appear():
            return patterns.appear(scope, term)
        case tree.Unlike(size, group):
            at_least_those = size < scope.size and scope.doubts.takes_the_second()
            bounds = at_least(size) if at_least_those else exactly(size)
            return patterns.appear(scope, tree.Appear(bounds, group))
        case tree.OfEach():
            return patterns.of_each(scope, term)
        case tree.ShortSuits():
            return patterns.short_suits(scope, term)
        case tree.Shape(lengths):
            return patterns.shape(scope, lengths)
        case tree.Run(bounds):
            return patterns.run(scope, bounds)
        case tree.Bunch():
            return groups.alone(scope, term)
    assert isinstance(term, tree.Groups), term
    return groups.groups(scope, term.group, term.bunches)


def _name_or_definition(scope: Scope, meaning: tree.Meaning) -> Term:
    """A hand's definition takes its place. With any other term, the two must agree."""
    match meaning.term, meaning.definition:
        case tree.Made((name,), ""), tree.Alike(bounds, "rank"):
            # "A pair (two cards of one rank)" says what a pair is, and not what else may be there.
            if groups.SIZES.get(name.category) == (bare_number(bounds),):
                return meaning.term
    if isinstance(meaning.definition, tree.Made) and not isinstance(meaning.term, tree.Made):
        return meaning.term  # the name only says what the described hand is called
    is_hand = isinstance(meaning.term, tree.Made | tree.NoPair)
    return meaning.definition if is_hand or scope.doubts.takes_the_second() else meaning.term


def _about(scope: Scope, term: About) -> Phrase:
    packet = order.packet_of(scope, term.subject)
    setting = scope.setting
    is_everything = set(packet) == set(setting.hand or ())
    # In `count`, a reading must name a position if the outcomes are to be sequences.
    needs_no_name = setting.is_exercise or isinstance(term.subject, tree.Owner)
    if isinstance(term.subject, tree.Hand) or (is_everything and needs_no_name):
        is_inside = scope.subject is not None and list(packet) != list(scope.subject)
        if is_inside:
            raise DealError("a term about some cards cannot be inside one about others")
        return meaning_of(scope.about(packet), term.term)
    if scope.subject is not None and set(scope.subject) != set(setting.hand or ()):
        raise DealError("a term about a card or a player cannot be inside another")
    subject, is_plural = order.subject_text(scope, packet)
    inner = scope.about(packet)
    phrase = meaning_of(inner, term.term)
    if phrase.form == "clause":
        raise DealError("a term about a card or a player cannot be inside another")
    if subject.endswith("card"):
        if phrase.form != "sort":
            raise DealError("one card is of a kind, as in 'is a king', and makes no pattern")
        text = f"{subject} is {phrase.bracketed}"
    elif "cards" in subject and isinstance(term.term, tree.Only):
        sort = cards.being(scope.about(packet[:1]), scope.kinds.of(term.term.kind))
        text = f"{subject} are each " + (f"({sort.text})" if sort.is_negation else sort.bracketed)
    else:
        verb = "include" if "cards" in subject else "have" if is_plural else "has"
        text = f"{subject} {verb} {phrase.bracketed}"
    return Phrase(text, phrase.event, form="clause")


def _in_order(scope: Scope, steps: tuple[Term, ...]) -> Phrase:
    """The meaning of steps that follow one another, from the first card."""
    setting, parts, first = scope.setting, list[Term](), 1
    if scope.subject is not None:
        if not set(scope.subject) <= set(setting.order):
            raise DealError("a player's cards have no order")
        first = setting.order.index(scope.subject[0]) + 1
    start = first
    for step in steps:
        size = cards_named(step) or 0
        each = tree.Only(step.kind) if isinstance(step, tree.Counted) else step
        positions = tree.Positions(tuple(range(first, first + size)))
        parts.append(About(positions, each))
        first += size
    must_fill = setting.is_exercise or len(steps) == 1 or scope.subject is not None
    if must_fill and setting.size_is_known and first - start != scope.size:
        raise ParseError(
            f"the event gives the order of {counted(first - start, 'card')}, but there are "
            f"{scope.size}; say which, as in 'the first two cards are aces'"
        )
    return linked("and", [meaning_of(scope.about(None), part) for part in parts])


def _players(scope: Scope, term: tree.Players) -> Phrase:
    seats = [scope.setting.owners[name] for name in scope.setting.players]
    if scope.subject is not None:
        raise DealError("a term about a card or a player cannot be inside another")
    if len(seats) < 2:
        raise DealError("the event is about several players; give their number as `players`")
    if term.number not in (None, len(seats)):
        raise DealError(f"the event speaks of {term.number} players, but there are {len(seats)}")
    if len(set(map(len, seats))) > 1:
        raise DealError("the players have different numbers of cards; name each of them")
    hand = meaning_of(scope.about(seats[0]), term.term)
    if hand.form == "clause":
        raise DealError("a term about a card or a player cannot be inside another")
    events = [_shifted(hand.event, (seat[0] - seats[0][0]) * scope.space.row) for seat in seats]
    if term.bounds is None:
        who = Phrase("each player has", among(events, len(seats), len(seats)))
    else:
        who = so_many(term.bounds, _PLAYERS, lambda least, most: among(events, least, most))
    return Phrase(f"{who.text} {hand.bracketed}", who.event, who.link, "clause")


def _shifted(event: Event, bits: int) -> Event:
    return moved(event, lambda cards: cards << bits)


def _shares(split: tree.Split) -> Term:
    def shared(lengths: tuple[int, ...]) -> Term:
        each = zip(split.owners, lengths, strict=True)
        return every([About(owner, tree.Counted(exactly(n), split.kind)) for owner, n in each])

    return either(list(map(shared, dict.fromkeys(permutations(split.lengths)))))
