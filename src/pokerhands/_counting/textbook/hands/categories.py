"""Textbook derivations of the categories: five cards from any deck, and six or seven from one
of four suits. A hand is split by its shape: how many cards it has of each of its ranks."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from ...._cards import ACE
from ...._events.space import Space
from ...._formula import Formula, choose, number
from ...._notation import RANK_NAMES, SUITS
from ...._rules.category import Category
from ...._rules.play import Play
from ...._rules.ranking import HAND_SIZE, LOW_BY_TOP_RANK
from ...._rules.wild import single_cards, whole_ranks
from ...._text import NUMBER_NAMES, listed
from ..working import WorkedCase, WorkedStep, case, step

Shape: TypeAlias = tuple[int, ...]

GROUP_NAMES = {5: "five of a kind", 4: "four of a kind", 3: "triple", 2: "pair", 1: "single card"}

# The shapes of each category that is made of equal ranks, by the size of the hand.
_SHAPES: dict[Category, dict[int, list[Shape]]] = {
    Category.FIVE_OF_A_KIND: {5: [(5,)]},
    Category.FULL_HOUSE: {
        5: [(3, 2)],
        6: [(3, 2, 1), (3, 3)],
        7: [(3, 2, 1, 1), (3, 2, 2), (3, 3, 1)],
    },
    Category.THREE_OF_A_KIND: {5: [(3, 1, 1)], 6: [(3, 1, 1, 1)], 7: [(3, 1, 1, 1, 1)]},
    Category.TWO_PAIR: {
        5: [(2, 2, 1)],
        6: [(2, 2, 1, 1), (2, 2, 2)],
        7: [(2, 2, 1, 1, 1), (2, 2, 2, 1)],
    },
    Category.ONE_PAIR: {5: [(2, 1, 1, 1)], 6: [(2, 1, 1, 1, 1)], 7: [(2, 1, 1, 1, 1, 1)]},
    Category.HIGH_CARD: {size: [(1,) * size] for size in (5, 6, 7)},
}
_FEWEST_RANKS = 8  # with fewer, some choices for seven cards have no options
_TOP_RANKS = {category: rank for rank, category in LOW_BY_TOP_RANK.items()}


def can_derive(space: Space) -> bool:
    usual_deck = space.has_real_cards and len(space.ranking.ranks) >= _FEWEST_RANKS
    if space.live != space.deck or space.rules.play is not Play.BEST_FIVE:
        return False
    wild = space.rules.deck.named_wild
    ranks_left = len(space.ranking.ranks) - len(whole_ranks(wild))
    if space.ranking.has_the_bug or single_cards(wild) or (wild and ranks_left < HAND_SIZE - 1):
        return False
    plain = usual_deck and not space.wild and not space.ranking.lowball
    return space.size == HAND_SIZE or (plain and space.size in (6, 7))


class Textbook:
    """The cases of each category, in a hand with no wild card."""

    def __init__(self, space: Space) -> None:
        self.ranking, self.size, self.suits = space.ranking, space.size, space.suits
        self.wild_ranks = set(whole_ranks(space.rules.deck.named_wild))
        self.ranks = len(space.ranking.ranks) - len(self.wild_ranks)
        self.spare = space.size - HAND_SIZE
        self.runs = list(space.ranking.straights.values())
        self.straights = len(self.runs)
        self.names_royal = Category.ROYAL_FLUSH in space.ranking.order
        self.choose_suit = step("choose the suit", choose(self.suits, 1))

    def cases(self, category: Category) -> Iterator[WorkedCase]:
        match category:
            case Category.ROYAL_FLUSH:
                yield self.royal_flush()
            case Category.STRAIGHT_FLUSH:
                yield from self.straight_flushes()
            case Category.FOUR_OF_A_KIND:
                yield self.four_of_a_kind()
            case Category.FLUSH:
                yield from map(self.flush, range(HAND_SIZE, self.size + 1))
            case Category.STRAIGHT:
                shapes = (shape for sizes in _SHAPES.values() for shape in sizes.get(self.size, ()))
                for shape in sorted(shape for shape in shapes if len(shape) >= HAND_SIZE):
                    if not self.beats_straights(shape):
                        yield self.many_ranks(shape, straight=True)
            case _ if category in _TOP_RANKS:
                yield self.low(_TOP_RANKS[category])
            case _:
                for shape in _SHAPES[category][self.size]:
                    many = len(shape) >= HAND_SIZE
                    yield self.many_ranks(shape, straight=False) if many else self.few_ranks(shape)

    def beats_straights(self, shape: Shape) -> bool:
        """Whether the shape outranks a straight, as trips do in one order of the short deck."""
        order = self.ranking.order
        return shape[0] == 3 and order.index(Category.THREE_OF_A_KIND) < order.index(
            Category.STRAIGHT
        )

    def royal_flush(self) -> WorkedCase:
        return case(
            "ten to ace in one suit",
            step("take the ranks ten, jack, queen, king and ace", number(1)),
            self.choose_suit,
            *self.any_others(self.spare, self.ranks * self.suits - HAND_SIZE, "left"),
        )

    def straight_flushes(self) -> Iterator[WorkedCase]:
        if not self.names_royal and not self.spare:
            runs = step(self.straight_label(), number(self.straights))
            yield case("five ranks in a row in one suit", runs, self.choose_suit)
            return
        if not self.names_royal:
            yield self.royal_flush()
        yield case(
            "five ranks in a row in one suit, below ace high",
            step(
                f"{self.straight_label()}, leaving out the royal flush", number(self.straights) - 1
            ),
            self.choose_suit,
            *self.any_others(
                self.spare,
                self.ranks * self.suits - HAND_SIZE - 1,
                "left once the card that would make a higher straight flush is set aside",
            ),
        )

    def four_of_a_kind(self) -> WorkedCase:
        return case(
            "four cards of one rank",
            step("choose the rank of the four of a kind", choose(self.ranks, 1)),
            step("choose four cards of that rank", choose(self.suits, 4)),
            *self.any_others(self.size - 4, (self.ranks - 1) * self.suits, "left in other ranks"),
        )

    def flush(self, suited: int) -> WorkedCase:
        return case(
            f"{NUMBER_NAMES[suited]} cards of one suit with no straight flush",
            self.choose_suit,
            self.distinct_ranks(suited, straight=False, suited=True),
            *self.any_others(self.size - suited, self.ranks * (self.suits - 1), "of other suits"),
        )

    def low(self, top: int) -> WorkedCase:
        height, name = self.ranking.height, RANK_NAMES[top]
        below = sum(height(rank) < height(top) for rank in self.ranking.ranks)
        label, ranks = f"choose four of the {below} ranks below it", choose(below, HAND_SIZE - 1)
        if any(run[0] == top for run in self.runs):
            label, ranks = f"{label}, leaving out the set that makes a straight", ranks - 1
        suits = [step("choose a suit for each card", number(self.suits) ** HAND_SIZE)]
        return case(
            f"five different ranks, of which the {name} is the highest",
            step(f"take the {name} as the top rank", number(int(top in self.ranking.ranks))),
            step(label, ranks),
            *(self.suits_without_flush((1,) * HAND_SIZE) if self.ranking.has_flushes else suits),
        )

    def few_ranks(self, shape: Shape) -> WorkedCase:
        """The case for a shape of under five ranks, in which no straight or flush is possible."""
        steps, ranks_left = [], self.ranks
        for group, times in Counter(shape).items():
            if group == times == 1:
                steps += self.any_others(1, ranks_left * self.suits, "left in other ranks")
                continue
            which = "rank" if times == 1 else f"{NUMBER_NAMES[times]} ranks"
            left = f" from the {ranks_left} left" if steps else ""
            label = f"choose the {which} for the {_groups(group, times)}{left}"
            steps.append(step(label, choose(ranks_left, times)))
            steps += self.suits_for(group, times)
            ranks_left -= times
        return case(describe(shape), *steps)

    def suits_for(self, group: int, times: int) -> list[WorkedStep]:
        if group == 1:
            return [step("choose a suit for each single card", number(self.suits) ** times)]
        which = {
            1: ["that rank"],
            2: ["the higher rank", "the lower rank"],
            3: ["the highest rank", "the middle rank", "the lowest rank"],
        }[times]
        cards = f"{NUMBER_NAMES[group]} cards"
        return [step(f"choose {cards} of {rank}", choose(self.suits, group)) for rank in which]

    def many_ranks(self, shape: Shape, straight: bool) -> WorkedCase:
        """With five ranks or more, straights and flushes must be kept in or out."""
        steps = [self.distinct_ranks(len(shape), straight)]
        ending = "with a straight but no flush" if straight else "with no straight or flush"
        if self.beats_straights(shape):
            label = f"choose {NUMBER_NAMES[len(shape)]} different ranks"
            steps, ending = [step(label, choose(self.ranks, len(shape)))], "with no flush"
        if shape[0] > 1:
            times = shape.count(shape[0])
            which = f"{NUMBER_NAMES[times]} of the {NUMBER_NAMES[len(shape)]} ranks"
            label = f"choose {which} for the {_groups(shape[0], times)}"
            steps.append(step(label, choose(len(shape), times)))
        return case(f"{describe(shape)} {ending}", *steps, *self.suits_without_flush(shape))

    def distinct_ranks(self, count: int, straight: bool, suited: bool = False) -> WorkedStep:
        with_straight = self.sets_with_a_straight(count)
        if straight and count == HAND_SIZE:
            return step(self.straight_label(), with_straight)
        where, run = (" in that suit", "straight flush") if suited else ("", "straight")
        ranks = f"choose {NUMBER_NAMES[count]} different ranks{where}"
        if count == HAND_SIZE:
            runs = f"{self.straights} sets that make" if self.straights > 1 else "set that makes"
            label = f"{ranks}, leaving out the {runs} a {run}"
        else:
            extra, others = NUMBER_NAMES[count - HAND_SIZE], self.ranks - HAND_SIZE
            label = (
                f"{ranks}{' that' if straight else ', leaving out the sets that'} hold a {run}: "
                f"the ace-high one with {extra} of the {others} other ranks, or one of the "
                f"{self.straights - 1} lower ones with {extra} of the {others - 1} other ranks "
                "that would not make it higher"
            )
        return step(label, with_straight if straight else choose(self.ranks, count) - with_straight)

    def sets_with_a_straight(self, count: int) -> Formula:
        """Each set is counted once, under its highest straight."""
        extra, others = count - HAND_SIZE, self.ranks - HAND_SIZE
        if not extra:
            return number(self.straights)
        return choose(others, extra) + number(self.straights - 1) * choose(others - 1, extra)

    def straight_label(self) -> str:
        lowest = self.runs[-1]
        highest = span = f"the {RANK_NAMES[self.runs[0][0]]}"
        if self.straights > 1:
            ace_low = " (ace low)" if lowest[-1] == ACE else ""
            span = f"from the {RANK_NAMES[lowest[0]]}{ace_low} to {highest}"
        return f"choose the top card of the straight, {span}"

    def suits_without_flush(self, shape: Shape) -> list[WorkedStep]:
        suits, singles = number(self.suits), shape.count(1)
        if shape[0] == 1:
            label = "choose a suit for each card, leaving out the ways in which "
            if not self.spare:
                return [step(f"{label}all five match", suits**HAND_SIZE - suits)]
            flushes = number(1)
            for off_suit in range(1, self.spare + 1):
                flushes += choose(self.size, off_suit) * number(self.suits - 1) ** off_suit
            odd = "one is" if self.spare == 1 else "one or two are"
            label += f"all are of one suit, or just {odd} of the 3 other suits"
            return [step(label, suits**self.size - suits * flushes)]
        if shape[1] == 2:
            label = (
                "choose two cards for each pair and a suit for each single card, leaving out the "
                "flushes: one suit in all five ranks, and one of 3 others in each pair"
            )
            all_ways = choose(len(SUITS), 2) ** 2 * suits**singles
            return [step(label, all_ways - suits * number(self.suits - 1) ** 2)]
        group = shape[0]
        label = "choose a suit for each single card, leaving out the flushes: "
        if singles == 4:
            label += f"all four in one of the {GROUP_NAMES[group]}'s {group} suits"
            formula = suits**singles - group
        else:
            label += (
                "all five in one suit, or four in one of the pair's 2 suits "
                "and the fifth in one of 3 others"
            )
            formula = suits**singles - suits - number(group) * choose(singles, 4) * (self.suits - 1)
        return [*self.suits_for(group, 1), step(label, formula)]

    def any_others(self, count: int, cards: int, which: str) -> list[WorkedStep]:
        if not count:
            return []
        return [
            step(f"choose {NUMBER_NAMES[count]} of the {cards} cards {which}", choose(cards, count))
        ]


def _groups(group: int, times: int) -> str:
    return GROUP_NAMES[group] + ("s" if times > 1 else "")


def describe(shape: Shape) -> str:
    if shape[0] == 1:
        return f"{NUMBER_NAMES[len(shape)]} different ranks"
    if len(shape) == 1:
        return f"{NUMBER_NAMES[shape[0]]} cards of one rank"
    groups = Counter(shape).items()
    return listed(f"{NUMBER_NAMES[times]} {_groups(group, times)}" for group, times in groups)
