"""Working for any hand whose cards all play, with known cards or a description. The ranks are
chosen first, and then the suits, which matter only to a flush."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from ...._budget import checkpoint
from ...._cards import ids_of
from ...._events.events import Event, Grade, happens, kinds_in, samples, scores_in
from ...._events.space import Space
from ...._formula import choose
from ...._notation import SUIT_NAMES
from ...._rules.category import Category
from ...._rules.play import Play
from ...._text import NUMBER_NAMES, counted, listed
from ..working import WorkedCase, Working, case, step
from .categories import can_derive
from .stages import Role, by_role, case_of, ranks_step, staged
from .whole import labelled, textbook_cases

# The ranks alone do not tell these two apart.
_ALSO = {
    Category.HIGH_CARD: " with no straight or flush",
    Category.STRAIGHT: " with a straight but no flush",
}


def can_go_by_ranks(space: Space, event: Event) -> bool:
    """Any kinds of card in the event must be whole ranks."""
    blocks = [space.wild, *space.all_ranks]
    whole = all(kind & block in (0, block) for kind in kinds_in(event) for block in blocks)
    all_play = space.rules.play in (Play.BEST_FIVE, Play.ALL_THREE)
    return whole and all_play and space.size == space.ranking.size


def derive_five(space: Space, event: Event) -> Working:
    order, whole = space.ranking.order, set[Category]()
    wanted = set(order)
    if not kinds_in(event):
        grades = [Grade(category) for category in order]
        if scores_in(event):
            grades = [Grade(value[0], at) for value, at in space.ranking.strengths.items()]
        wanted = {grade.category for grade in grades if grade.category and happens(event, grade)}
        if can_derive(space):
            whole = wanted - {grade.category for grade in grades if not happens(event, grade)}
    parts = _by_category(space, event, wanted - whole)
    cases = {c: textbook_cases(space, c) if c in whole else parts.get(c, ()) for c in order}
    return labelled({category: some for category, some in cases.items() if some})


def _by_category(
    space: Space, event: Event, wanted: Container[Category]
) -> dict[Category, list[WorkedCase]]:
    found, wild = defaultdict(list), space.wild & space.live
    for taken in samples(wild, space.to_draw)[: space.to_draw + 1]:
        wilds = taken.bit_count()
        label = f"choose {NUMBER_NAMES[wilds]} of the {counted(wild.bit_count(), 'wild card')}"
        label = label if wild.bit_count() > 1 else "take the wild card"
        steps = [step(label, choose(wild.bit_count(), wilds))] if wilds else []
        title = [counted(wilds, "wild card") if wilds else "no wild card"] if wild else []
        for category, naturals in _Naturals(space, event, wanted, space.given | taken).cases():
            label = ", ".join(filter(None, [*title, naturals.label]))
            found[category].append(case(label, *steps, *naturals.steps))
    return found


class _Naturals:
    """The natural cards that complete a hand."""

    def __init__(self, space: Space, event: Event, wanted: Container[Category], hand: int) -> None:
        self._space = space
        self._event = event
        self._wanted = wanted
        self._hand = hand
        self._known, self._live = hand & ~space.wild, space.live & ~space.wild
        self._held = [card // space.suits for card in ids_of(self._known)]
        self._size = space.size - hand.bit_count()
        self._pools = {rank: space.of_rank(rank) & self._live for rank in space.ranking.ranks}
        self._samples = {rank: samples(cards) for rank, cards in self._pools.items()}
        can_flush = space.ranking.has_flushes and self._size + len(self._held) > 1
        self._suits = {
            number: {rank for rank, cards in self._pools.items() if cards & suit}
            for number, suit in enumerate(space.all_suits)
            if can_flush and not self._known & ~suit
        }

    def cases(self) -> Iterator[tuple[Category, WorkedCase]]:
        if self._size:
            yield from self._in_one_suit()
            yield from self._in_mixed_suits()
        elif made := self._made((), bool(self._suits)):
            yield made, case("")

    def _made(self, drawn: tuple[int, ...], suited: bool) -> Category | None:
        """None unless the event happens."""
        ranking, ranks = self._space.ranking, tuple(sorted([*self._held, *drawn], reverse=True))
        value = ranking.wild_value(ranks, suited)
        if value[0] not in self._wanted:
            return None
        cards = sum(self._samples[rank][drawn.count(rank)] for rank in set(drawn))
        grade = Grade(value[0], ranking.strengths[value])
        return value[0] if happens(self._event, grade, self._hand | cards) else None

    def _in_one_suit(self) -> Iterator[tuple[Category, WorkedCase]]:
        alike = defaultdict(list)
        for suit, ranks in self._suits.items():
            alike[frozenset(ranks)].append(suit)
        for pool, suits in alike.items():
            hands = defaultdict(list)
            for drawn in combinations(pool, self._size):
                if made := self._made(drawn, suited=True):
                    hands[made].append([frozenset(drawn)])
            if not hands:
                continue
            where, which = "one suit", step("choose the suit", choose(len(suits), 1))
            if len(suits) < self._space.suits:
                where = listed((f"{SUIT_NAMES[suit]}s" for suit in suits), "or")
                which = step(f"choose {where}", which.formula)
            for made, sets in hands.items():
                ((stage,),) = staged(sets)
                steps = [
                    *([which] if len(suits) > 1 else []),
                    ranks_step(self._space, stage, f"in {'that suit' if suits[1:] else where}"),
                ]
                yield made, case(f"all in {where}", *steps)

    def _in_mixed_suits(self) -> Iterator[tuple[Category, WorkedCase]]:
        hands, sizes = defaultdict(list), {r: cards.bit_count() for r, cards in self._pools.items()}
        checkpoint()
        for drawn in combinations_with_replacement(sizes, self._size):
            if any(drawn.count(rank) > sizes[rank] for rank in drawn):
                continue
            if made := self._made(drawn, suited=False):
                counts = Counter(drawn)
                suits = self._suits.values() if len(counts) == self._size else ()
                flushes = sum(ranks.issuperset(drawn) for ranks in suits)
                if flushes < prod(comb(sizes[rank], times) for rank, times in counts.items()):
                    roles, ranks = by_role(
                        {r: Role(n, self._held.count(r), sizes[r]) for r, n in counts.items()}
                    )
                    hands[made, roles, flushes].append(ranks)
        for (made, roles, flushes), sets in hands.items():
            for stages in staged(sets):
                found = case_of(self._space, roles, stages, flushes, "to make a flush")
                yield made, found._replace(label=found.label + _ALSO.get(made, ""))
