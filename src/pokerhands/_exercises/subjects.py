"""Settles how many cards a deal has, and which of them each term is about."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .._errors import DealError
from .._events import tree
from .._events.building import are_alike, cards_named, kind_of, rewritten
from .._events.grammar.subjects import BRIDGE_HAND, SEATS, SOMEONE, YOU
from .._events.meaning.setting import Doubts
from .._events.reader import last_position
from .._events.tree import About, Hand, Owner, Positions, Term
from .._rules.category import Category
from .._rules.ranking import HAND_SIZE
from .deal import Deal, Stage, both_ways, is_replaced, listed_cards
from .grammar.deals import LATEST, LOST, NO_ONE_SIZE, OPPONENT, PARTNER

_OWN_SUBJECT = (
    tree.Players,
    tree.Split,
    tree.ComesAt,
    tree.Before,
    tree.Follows,
    tree.Higher,
    tree.Rising,
    tree.Alternate,
)
_OF_ANY_SIZE = (Category.ONE_PAIR, Category.THREE_OF_A_KIND)


def has(tree_of: object, *sorts: type) -> bool:
    return any(any(True for _ in tree.found_in(tree_of, sort)) for sort in sorts)


def owners_in(terms: object) -> set[str]:
    return {owner.name for owner in tree.found_in(terms, Owner)}


def settled(deal: Deal, terms: Sequence[Term], doubts: Doubts) -> tuple[list[Term], list[Term]]:
    """Completes the deal. Gives the terms and the facts, each about the cards that it means."""
    _seat_the_players(deal, terms)
    _check_who_is_meant(deal, terms)
    if deal.lacks_a_start and not has(terms, Positions, tree.InOrder):
        raise DealError("the text does not say what is drawn before the remaining cards")
    if not deal.seats:
        deal.draws_again = deal.draws_again or _asks_for_another(deal, terms)
        _complete(deal, terms, doubts)
        terms = [_with_unseen_cards_in_doubt(deal, term, doubts) for term in terms]
        deal.facts = [(_with_unseen_cards_in_doubt(deal, f, doubts), n) for f, n in deal.facts]
    facts = [_with_places(deal, fact, ()) for fact, _ in deal.facts]
    terms = [_with_places(deal, term, facts) for term in terms]
    named = last_position((*terms, *facts))
    drawn = len(deal.stages)
    if drawn and named > deal.size and (deal.stages[-1].fate or deal.draws_again):
        deal.stages.append(Stage(named - deal.size))
    facts = [
        _about(deal, f, seen or drawn, doubts)
        for f, (_, seen) in zip(facts, deal.facts, strict=True)
    ]
    terms = [_asked_about(deal, term, facts, doubts) for term in terms]
    return terms, facts


def _check_who_is_meant(deal: Deal, terms: Sequence[Term]) -> None:
    """ "He" and "his partner" are given seats, unless they may be about a seat that is named."""
    owners = [owner.name for owner in tree.found_in((deal.facts, terms), Owner)]
    aliases, seats = _aliases(deal), set(owners) & deal.seats.keys()
    is_clear = owners[:1] and owners[0] in aliases and not seats & set(aliases.values())
    if seats and aliases.keys() & set(owners) and not is_clear:
        raise DealError("the text does not say which of the players is 'you' or 'he'; name each")


def _aliases(deal: Deal) -> dict[str, str]:
    seats = list(deal.seats)
    if seats == list(SEATS):
        return {YOU.name: SEATS[0], PARTNER: SEATS[2]}
    if seats and YOU.name not in seats and seats[0] == "player 1":
        return {YOU.name: seats[0], **({OPPONENT: seats[1]} if len(seats) == 2 else {})}
    drawer = deal.stages[0].owner if deal.stages else ""
    return {drawer: YOU.name} if drawer else {}


def _asks_for_another(deal: Deal, terms: Sequence[Term]) -> bool:
    """As in "a card is drawn and is a king; find the chance of another king"."""
    alone = [term for term in terms if listed_cards(term) == 1 or has(term, Hand)]
    is_another = any(some.article == "another" for some in tree.found_in(alone, tree.Some))
    if not is_another or len(deal.stages) != 1 or has((terms, deal.facts), Positions, tree.Next):
        return False
    if deal.facts and not has(terms, Hand):
        return True
    if len(list(tree.found_in(alone, tree.Kind))) == 1:
        raise DealError("the text does not say how many cards are drawn for 'another'")
    return False


def _with_unseen_cards_in_doubt(deal: Deal, term: Term, doubts: Doubts) -> Term:
    """After a card is lost, "the first card" may be that one or the first of those drawn."""
    if len(deal.stages) != 2 or deal.stages[0].fate != "discarded":
        return term
    lost, drawn = (stage.cards for stage in deal.stages)
    if drawn == 1 or not 0 < last_position(term) <= drawn or not doubts.takes_the_second():
        return term

    def later(node: Any) -> Any:
        is_place = isinstance(node, Positions)
        return (
            Positions(tuple(n + lost if n > 0 else n for n in node.numbers)) if is_place else node
        )

    return rewritten(term, later)


def _seat_the_players(deal: Deal, terms: Sequence[Term]) -> None:
    everything = (tuple(terms), tuple(fact for fact, _ in deal.facts))
    drawers = dict.fromkeys(stage.owner or YOU.name for stage in deal.stages)
    if len(drawers) > 1:
        if deal.seats or not all(has(fact, Owner, Positions) for fact, _ in deal.facts):
            raise DealError("with several players, every fact says whose cards it is about")
        deal.seats = {
            name: sum(s.cards for s in deal.stages if (s.owner or YOU.name) == name)
            for name in drawers
        }
        deal.replace, deal.stages = is_replaced(deal), []
        return
    is_bridge = BRIDGE_HAND in (deal.usual_size, deal.size)
    has_partners = PARTNER in owners_in(everything) or has(everything, tree.Players)
    seats = owners_in(everything) & set(SEATS)
    if not deal.seats and ((seats and not seats <= {*drawers}) or (is_bridge and has_partners)):
        if deal.size not in (0, BRIDGE_HAND) or not (is_bridge or deal.usual_size is None):
            raise DealError("the text does not say how many cards each player has")
        deal.seats, deal.stages = dict.fromkeys(SEATS, BRIDGE_HAND), []
    if deal.seats and deal.stages:
        sizes = set(deal.seats.values())
        if len(deal.stages) > 1 or sizes not in ({deal.size}, {None}):
            raise DealError("cards are both drawn and dealt to players; name who gets each")
        deal.seats, deal.stages = dict.fromkeys(deal.seats, deal.size), []


def _complete(deal: Deal, terms: Sequence[Term], doubts: Doubts) -> None:
    """Adds the stages that the text describes only by what they hold."""
    if deal.times is not None or deal.until:
        fate = deal.stages[0].fate if deal.stages else deal.first_fate
        if fate and deal.replace not in (None, fate == "put back"):
            raise both_ways()
        deal.replace = fate == "put back" if fate else deal.replace
    if deal.times is not None:
        if deal.size > 1 or deal.facts:
            raise DealError("only the draw of a single card can be repeated")
        if deal.replace is None:
            raise DealError("the text repeats a draw; say whether it is with replacement")
        deal.stages = [Stage(deal.times)]
        deal.manners.add("in turn")
    if deal.until:
        if deal.size > 1:
            raise DealError("the text draws both so many cards and until one comes")
        deal.stages, deal.is_open = [], True
        return
    if not deal.stages:
        size = _unsaid_size(deal, [*(fact for fact, _ in deal.facts), *terms])
        if deal.first_fate and not size:
            size = last_position(tuple(terms))
        deal.stages = [Stage(size, fate=deal.first_fate, is_listed=True)] if size else []
        return
    last = deal.stages[-1]
    sizes = {listed_cards(term) for term in terms}
    is_done = last.fate == "discarded" or (bool(last.fate) and last.is_known) or deal.draws_again
    is_done = is_done or (bool(last.fate) and deal.size == 1 and sizes != {1})
    size = sizes.pop() if len(sizes) == 1 else None
    # After "a red card is drawn", "getting a heart" may be about that card or the next.
    if last.is_listed and not is_done and not has(tuple(terms), Hand, Positions, tree.Next):
        is_done = doubts.takes_the_second()
    deal.draws_again = deal.draws_again or (last.is_listed and has(tuple(terms), Positions))
    if is_done and size and not has(tuple(terms), Positions, tree.Next):
        is_whole = size == deal.size and last.fate == "discarded" and has(tuple(terms), Hand)
        takes_in_the_first = deal.size == 1 and size > 1 and last.fate != "discarded"
        if takes_in_the_first and not last.is_known and has(tuple(terms), tree.InOrder):
            deal.stages.append(Stage(size - 1))
        elif takes_in_the_first and not last.is_known:
            raise DealError("the text draws one card, and asks about more; say how many are drawn")
        elif not is_whole and LOST not in owners_in(tuple(terms)):
            deal.stages.append(Stage(size))
    elif is_done and deal.draws_again and not has(tuple(terms), Positions, tree.Next):
        raise DealError("the text does not say how many cards are drawn from the rest")


def _unsaid_size(deal: Deal, terms: Sequence[Term]) -> int | None:
    """That of the game, of a hand that is named, or of the cards that are listed as drawn."""
    spoken = {hand.size for hand in tree.found_in(tuple(terms), Hand) if hand.size}
    if len(spoken) == 1 and not has(tuple(terms), Positions):
        return spoken.pop()
    if deal.usual_size:
        return deal.usual_size
    if deal.usual_size == NO_ONE_SIZE and has(terms, tree.Made):
        return None
    names = [name for made in tree.found_in(tuple(terms), tree.Made) for name in made.names]
    if any(name.category not in _OF_ANY_SIZE for name in names):
        return HAND_SIZE
    if names or any(map(_may_be_one_card, tree.found_in(terms, tree.Every))):
        return None
    sizes = {listed_cards(t) for t in terms if listed_cards(t) or not has(t, Hand, Positions)}
    if any(size and size < last_position(tuple(terms)) for size in sizes) or (
        has(tuple(terms), Positions) and sizes == {1}
    ):
        return None
    is_in_order = all(isinstance(term, tree.InOrder) for term in terms)
    return sizes.pop() if len(sizes) == 1 and (is_in_order or not deal.is_open) else None


def _may_be_one_card(term: tree.Every) -> bool:
    """Whether one card could be all that is listed, as in "a spade and an ace"."""
    kinds = [part.kind for part in term.parts if isinstance(part, tree.Some)]
    return len(kinds) == len(term.parts) == cards_named(term) and not are_alike(kinds)


def _with_places(deal: Deal, term: Term, facts: Sequence[Term]) -> Term:
    """With positions for "the next card" and "the lost card", and a seat for "you"."""
    known = last_position((term, *facts))
    known = known if known and not deal.stages[1:] else deal.size
    if deal.stages[1:] and not deal.stages[-1].fate and not deal.stages[-1].is_known:
        known = deal.size - deal.stages[-1].cards
    lost = [at for at, stage in enumerate(deal.stages) if stage.fate == "discarded"]
    seats, aliases = list(deal.seats), _aliases(deal)

    def change(node: Any) -> Any:
        nonlocal known
        match node:
            case Positions(numbers) if min(numbers) > 0:
                known = max(numbers)
            case tree.Next(size):
                deal.draws_again, known = True, known + size
                return Positions(tuple(range(known - size + 1, known + 1)))
            case Owner(name) if name == LATEST and deal.stages[1:]:
                return Positions(deal.positions(len(deal.stages) - 1, len(deal.stages)))
            case Owner(name, size) if name == LOST:
                if len(lost) != 1 or size not in (None, deal.stages[lost[0]].cards):
                    raise DealError("the text does not say which cards are lost or removed")
                return Positions(deal.positions(lost[0], lost[0] + 1))
            case Owner(name, size) if not seats and aliases.get(name, name) in (
                YOU.name,
                SOMEONE.name,
            ):
                return Hand(size)
            case Owner(name) if name in aliases:
                return replace(node, name=aliases[name])
            case About(Hand(None, False), inner) if not seats and has(inner, About, tree.InOrder):
                return inner
        return node

    return rewritten(term, change)


def _about(deal: Deal, fact: Term, stages: int, doubts: Doubts) -> Term:
    """A fact is about the stage just drawn, or about all the cards that are in play so far."""
    if len(deal.stages) < 2:
        return fact
    last, whole = deal.positions(stages - 1, stages), deal.positions(0, stages)
    seen = last if any(s.fate == "discarded" for s in deal.stages[: stages - 1]) else whole
    size, is_it = listed_cards(fact), Hand() in tree.found_in(fact, Hand)
    if size is not None:
        return _bound(fact, whole if size == len(whole) else last)
    is_open = seen != last and (len(last) > 1 or is_it)
    return _bound(fact, last if is_open and doubts.takes_the_second() else seen)


def _asked_about(deal: Deal, term: Term, facts: Sequence[Term], doubts: Doubts) -> Term:
    size, whole = listed_cards(term), deal.positions(0, len(deal.stages))
    if len(deal.stages) < 2:
        known = last_position(tuple(facts))
        is_the_rest = known and size == deal.size - known and not has(term, Positions)
        if is_the_rest and size != 1 and not has(term, Hand, tree.Rest):
            is_the_rest = not doubts.takes_the_second()
        is_another = isinstance(term, tree.Some) and term.article == "another"
        return _bound(term, whole[known:]) if is_the_rest or (known and is_another) else term
    *earlier, last = deal.stages
    kept = [at for at, stage in enumerate(deal.stages) if stage.fate != "discarded"]
    seen = deal.positions(kept[0] if kept else 0, len(deal.stages))
    final = deal.positions(len(earlier), len(deal.stages))
    if size == len(whole):
        return term
    if size == len(seen) or seen == final:
        return _bound(term, seen)
    is_clear = has(term, Hand) or any(stage.is_known for stage in earlier)
    if size == last.cards and is_clear and not isinstance(term, tree.Counted):
        return _bound(term, final)
    is_open = size == last.cards or any(stage.is_known for stage in earlier)
    is_open = is_open and not (isinstance(term, tree.Counted) and term.picks)
    is_open = is_open or (last.cards > 1 and (size or 0) <= last.cards)
    return _bound(term, final if is_open and doubts.takes_the_second() else seen)


def _bound(term: Term, positions: tuple[int, ...]) -> Term:
    """With those positions as the subject of whatever has none of its own."""
    match term:
        case About(Hand(size, plural), inner):
            if size not in (None, len(positions)) or (plural and len(positions) == 1):
                raise DealError("the text does not say which of the cards it means")
            return About(Positions(positions), inner)
        case About():
            return term
        case tree.Every(parts) | tree.Either(parts) if has(parts, About, *_OWN_SUBJECT):
            return replace(term, parts=tuple(_bound(part, positions) for part in parts))
        case tree.Not(inner) | tree.Bracket(inner) if has(inner, About, *_OWN_SUBJECT):
            return replace(term, term=_bound(inner, positions))
    return term if isinstance(term, _OWN_SUBJECT) else About(Positions(positions), term)


def with_order_in_doubt(term: Term, doubts: Doubts) -> Term:
    """Of cards drawn one after another, "a king and a queen" may be meant in that order."""
    match term:
        case About(Hand() as hand, inner):
            return About(hand, with_order_in_doubt(inner, doubts))
        case tree.Every(parts) if all(isinstance(p, tree.Some) and kind_of(p) for p in parts):
            if cards_named(term) and len(set(parts)) > 1 and doubts.takes_the_second():
                return tree.InOrder(parts)
    return term
