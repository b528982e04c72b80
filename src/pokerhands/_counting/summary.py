"""The category of a hand of any size, from the few facts about it that matter."""

from collections.abc import Iterable

from .._cards import ACE
from .._rules.category import Category
from .._rules.ranking import BY_SHAPE, HAND_SIZE, Ranking

NO_STRAIGHT, LOWER_STRAIGHT, ACE_HIGH_STRAIGHT = range(3)

# The least that each category needs of its two commonest ranks. A kicker is always there.
_NEEDS = {
    category: (shape[0], 2 if 2 in shape[shape[0] :] else 0) for shape, category in BY_SHAPE.items()
}


def straight_sets(ranking: Ranking) -> dict[int, int]:
    """Each straight as a set of ranks, highest first, with its sort."""
    return {
        sum(1 << rank for rank in run): ACE_HIGH_STRAIGHT if run[0] == ACE else LOWER_STRAIGHT
        for run in ranking.straights.values()
    }


def category_from(
    ranking: Ranking, commonest: tuple[int, int], straight: int, flushes: Iterable[int]
) -> Category:
    """`commonest` is how many cards the two commonest ranks have. `straight` is the best sort of
    straight among all ranks, and `flushes` the same within each suit that has a flush."""
    first, second = min(commonest[0], HAND_SIZE), commonest[1]
    made = {Category.HIGH_CARD}
    made.update(c for c, needs in _NEEDS.items() if first >= needs[0] and second >= needs[1])
    if straight:
        made.add(Category.STRAIGHT)
    for sort in flushes:
        made.update((Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)[: sort + 1])
    return next(category for category in ranking.order if category in made)
