"""Chooses the ranks of a hand in stages, such as that of the pair and then those of the rest.

Hands whose stages have as many options are one case.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple, TypeAlias

from ...._events.nouns import Noun
from ...._events.space import Space
from ...._formula import choose, number, product
from ...._notation import RANK_NAMES, RANK_PLURALS, RANKS
from ...._text import NUMBER_NAMES, counted, listed
from ..working import WorkedCase, WorkedStep, case, step
from .categories import GROUP_NAMES

_JOKERS = Noun("joker", "jokers")
_MOST_LISTED = 10

Ranks: TypeAlias = frozenset[int]
Options: TypeAlias = frozenset[Ranks]


class Role(NamedTuple):
    """A rank from which so many cards are `drawn`, of those `live`, to join those `held`."""

    drawn: int
    held: int
    live: int


Roles: TypeAlias = tuple[tuple[Role, int], ...]
"""Each with how many ranks have it."""


class Stage(NamedTuple):
    """`options` are those after one choice in the earlier stages. After other choices there are as
    many, but they are other ones unless the stage is `steady`."""

    options: Options
    steady: bool = True

    @property
    def sure(self) -> Ranks:
        return reduce(and_, self.options)

    @property
    def pool(self) -> Ranks:
        return reduce(or_, self.options) - self.sure

    @property
    def look(self) -> tuple[int, int, int]:
        return len(self.options), len(self.sure), len(self.pool)


def staged(hands: Iterable[Sequence[Ranks]]) -> list[list[Stage]]:
    """Each hand is the ranks that it has in each role."""
    later = defaultdict(list)
    for first, *others in hands:
        later[first].append(others)
    groups: dict[object, list[tuple[Ranks, list[Stage]]]] = defaultdict(list)
    for first, endings in later.items():
        for stages in staged(endings) if endings[0] else [[]]:
            groups[tuple(stage.look for stage in stages)].append((first, stages))
    return [_merged(group) for group in groups.values()]


def _merged(group: list[tuple[Ranks, list[Stage]]]) -> list[Stage]:
    firsts, endings = zip(*group, strict=True)
    later = [
        Stage(stages[0].options, stages[0].steady and len(set(stages)) == 1)
        for stages in zip(*endings, strict=True)
    ]
    return [Stage(frozenset(firsts)), *later]


def by_role(roles: dict[int, Role]) -> tuple[Roles, list[Ranks]]:
    """The roles, with the largest groups first, and the ranks that have each."""
    order = sorted(set(roles.values()), key=lambda role: (role.drawn + role.held, role))[::-1]
    ranks = [frozenset(rank for rank in roles if roles[rank] == role) for role in order]
    return tuple(zip(order, map(len, ranks), strict=True)), ranks


def case_of(space: Space, roles: Roles, stages: list[Stage], unfit: int, why: str) -> WorkedCase:
    """So many ways to choose the cards are `unfit`, and that is `why`."""
    steps, picks, parts = [], [], []
    for (role, times), stage in zip(roles, stages, strict=True):
        drawn, held, live = role
        group = f"the {GROUP_NAMES.get(drawn + held, 'group')}{'s' if times > 1 else ''}"
        left = " left" if live < space.suits else ""
        sure = sorted(stage.sure, reverse=True) if stage.steady and not stage.pool else []
        if sure:
            cards = listed(f"the {live} {_noun(rank).after(live)}{left}" for rank in sure)
            cards = f"each of {cards}" if times > 1 else cards
            more = f"{NUMBER_NAMES[drawn]} {'more ' if held > 0 else ''}"
            parts += [more + _noun(rank).after(drawn) for rank in sure]
        else:
            steps.append(ranks_step(space, stage, f"for {group}"))
            which = f"each rank for {group}" if times > 1 else f"the rank for {group}"
            if not unfit:
                which = "each of those ranks" if times > 1 else "that rank"
            cards = f"the {counted(live, 'card')}{left} of {which}"
            parts.append(_amount(space, role, times))
        ways = (choose(live, drawn) if drawn > 1 else number(live)) ** times
        picks.append(step(f"{NUMBER_NAMES[drawn]} of {cards}", ways))
        if not unfit:
            steps.append(step(f"choose {picks[-1].label}", ways))
    if unfit:
        label = f"choose {listed(pick.label for pick in picks)}"
        label += f", leaving out the {counted(unfit, 'way')} {why}"
        steps.append(step(label, product(pick.formula for pick in picks) - unfit))
    return case(listed(parts), *steps)


def _amount(space: Space, role: Role, times: int) -> str:
    sort = "known " if role.held else ("new " if space.given else "")
    ranks = f"a {sort}rank" if times == 1 else f"each of {NUMBER_NAMES[times]} {sort}ranks"
    short = f" with {role.live} left" if role.held + role.live < space.suits else ""
    return f"{NUMBER_NAMES[role.drawn]} of {ranks}{short}"


def ranks_step(space: Space, stage: Stage, purpose: str) -> WorkedStep:
    options, sure, pool = stage.options, stage.sure, stage.pool
    size = len(next(iter(options))) - len(sure)
    every = choose(len(pool), size)
    unfit = every.value - len(options)
    kept = listed(map(_name, sorted(sure, reverse=True))) if sure else ""
    if sure and not stage.steady:
        kept = f"the {counted(len(sure), 'rank')} that must go with those"
    if not size:
        return step(f"take {kept} {purpose}", number(1))
    if unfit > len(options):
        which = f": {_sets(options, 'or')}" if stage.steady else " that fit"
        label = f"choose the ranks {purpose}, from {len(options)} sets{which}"
        return step(label, number(len(options)))
    which = _pool(space, pool) if stage.steady else f"{len(pool)} other ranks that fit"
    label = (f"take {kept}, and " if sure else "") + f"choose {NUMBER_NAMES[size]} of the {which}"
    if not unfit:
        return step(f"{label} {purpose}", every)
    which = f"the {counted(unfit, 'set')} that"
    if stage.steady and unfit <= _MOST_LISTED:
        sets = {sure | frozenset(some) for some in combinations(pool, size)} - options
        which = f"{_sets(sets, 'and')}, which"
    return step(f"{label} {purpose}, leaving out {which} would make another hand", every - unfit)


def _noun(rank: int) -> Noun:
    return Noun(RANK_NAMES[rank], RANK_PLURALS[rank]) if rank < len(RANKS) else _JOKERS


def _name(rank: int) -> str:
    return f"the {_noun(rank).one}"


def _letters(ranks: Iterable[int]) -> list[str]:
    return [RANKS[rank] if rank < len(RANKS) else "joker" for rank in sorted(ranks, reverse=True)]


def _pool(space: Space, pool: Ranks) -> str:
    others, ranks = {*space.ranking.ranks} - pool, f"{len(pool)} ranks"
    if not others:
        return ranks
    if len(pool) > 3 and max(pool) - min(pool) == len(pool) - 1:
        return f"{ranks} from {_name(min(pool))} to {_name(max(pool))}"
    if len(others) < len(pool):
        return f"{ranks} other than {listed(_letters(others))}"
    return f"{ranks} {listed(_letters(pool))}"


def _sets(sets: Iterable[Ranks], conjunction: str) -> str:
    names = ["-".join(_letters(ranks)) for ranks in sorted(sets, key=sorted, reverse=True)]
    if len(names) > _MOST_LISTED:
        return f"{', '.join(names[:3])} and so on"
    return listed(names, conjunction)
