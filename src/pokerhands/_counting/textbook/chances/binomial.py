"""The chance for cards that are put back: the binomial formula, and its like for more kinds."""

from fractions import Fraction
from functools import reduce
from operator import mul

from ...._errors import LimitError
from ...._events.events import Effort, Event, opposite
from ...._formula import Chance, as_chance, choose, lowest_terms
from ...._text import listed
from ..kinds.builds import Builder
from ..kinds.names import Names
from ..kinds.picks import Build, Take
from ..kinds.summaries import summary
from ..sets import one_of
from .reasoning import MOST_SHOWN_TERMS, Reasoning, added_up

_MOST_NAMED_KINDS = 4
_MOST_PACKETS = 10
_EFFORT = 20_000  # and more for each draw, which may have a term of its own
_EFFORT_PER_DRAW = 100


def by_binomial(names: Names, event: Event) -> Reasoning | None:
    """None if there are too many terms to show, unless they differ in just one number."""
    space = names.space
    packets = space.packets(event)
    if len(packets) > _MOST_PACKETS:
        return None
    is_one_count = len(packets) == len(space.kinds_at(event, packets[0][:1])) == 1
    most = len(space.dealt) if is_one_count else MOST_SHOWN_TERMS
    wanted = _cases(names, event, most)
    unwanted = _cases(names, opposite(event), len(wanted) - 1 if wanted else most)
    builds = unwanted or wanted
    if not builds:
        return None
    method = f"Each card is put back, so {_each_draw(names, builds)}"
    found = added_up(method, [(summary(names, each), _chance(names, each)) for each in builds])
    return found.as_complement() if unwanted else found


def _cases(names: Names, event: Event, most: int) -> list[Build] | None:
    space = names.space
    effort = Effort(_EFFORT + _EFFORT_PER_DRAW * len(space.dealt))
    try:
        return Builder(space, list(names.kinds), effort).cases(space.unknown_part(event), most)
    except LimitError:
        return None


def _takes(build: Build) -> list[Take]:
    """The picks of a build that could have gone otherwise."""
    takes = (pick for pick in build if isinstance(pick, Take))
    return [take for take in takes if take.number and take.cards != take.live]


def _chance(names: Names, build: Build) -> Chance:
    factors = []
    for take in _takes(build):
        factors.append(as_chance(choose(take.room, take.number)))
        factors.append(_of_one_draw(names, take.cards) ** take.number)
    return reduce(mul, factors)


def _of_one_draw(names: Names, cards: int) -> Chance:
    return lowest_terms(Fraction(cards.bit_count(), names.space.live.bit_count()))


def _each_draw(names: Names, builds: list[Build]) -> str:
    space = names.space
    takes = [take for build in builds for take in _takes(build)]
    kinds = list(dict.fromkeys(take.cards for take in sorted(takes, key=lambda take: take.rest)))
    sentence = "the draws are independent."
    if len(kinds) <= _MOST_NAMED_KINDS:
        chances = (f"{_of_one_draw(names, k)} for {one_of(space, k, space.live)}" for k in kinds)
        sentence = f"at every draw the chance is {listed(chances)}."
    if all(take.number == take.room for take in takes):
        return f"{sentence} Multiply the chances of the draws."
    formula = "binomial" if len(kinds) <= 2 else "multinomial"
    return (
        f"{sentence} By the {formula} formula, choose which draws give each kind, and multiply "
        "by the chances of the draws."
    )
