"""The working for an exercise's answer, as a book would give it."""

from collections.abc import Sequence
from fractions import Fraction

from ..._events.events import size_of
from ..._events.space import Space
from ..._formula import PLAIN, Chance, Part, Ratio, lowest_terms, shortened, symbols
from ..plan import Solution
from ..textbook.chances.choice import as_one_hand, in_fractions
from ..textbook.chances.reasoning import Reasoning
from ..textbook.kinds.shortest import derive_kinds
from ..textbook.working import Working
from .figures import is_long, rounded
from .layout import Block, Line, Math, Steps
from .setting import equals, what_matters
from .worked import MOST_PRINTED_CASES, by_method, notation, of_cases, working

_MOST_TERMS = 400  # in an event; one with more has no working short enough to search for
_MOST_STEPS = 80
_MOST_PACKETS = 10  # with more, each case is too long to read


def chance_working(solution: Solution, in_turn: bool) -> list[Block]:
    """Ends with the probability in lowest terms, or rounded if those are too long to read.

    `in_turn` says that the exercise draws the cards one after another. Give the space `titles` to
    have seats called by their names.
    """
    space = solution.space
    chance = Fraction(solution.ways, space.total.value)
    if chance in (0, 1):
        which = "Every" if chance else "No"
        outcome = "card" if len(space.positions) == 1 else space.outcomes.removesuffix("s")
        return [Line([f"{which} {outcome} has this."]), _probability([str(chance)])]
    if size_of(solution.event) > _MOST_TERMS and len(space.positions) > 1:
        return _by_counting(solution, space.without_spare_cards(solution.event), ())
    if reasoning := in_fractions(space, solution.event, solution.names, in_turn):
        assert reasoning.total.value == chance, "the working and the engine disagree"
        return _in_fractions(reasoning)
    if space.has_positions:
        return _by_counting(solution, *_cases_with_positions(solution))
    return _by_counting(solution, space, solution.working)


def ways_working(solution: Solution) -> list[Block]:
    """The working for a question that asks how many."""
    return [*notation(solution.working), *working(solution)]


def _in_fractions(reasoning: Reasoning) -> list[Block]:
    blocks: list[Block] = [Line([reasoning.method])]
    # With one step, the last line would only say the same again.
    if len(reasoning.steps) == 1:
        blocks = [Line([f"{reasoning.method} There is one case: {reasoning.steps[0][0]}."])]
    elif reasoning.steps:
        blocks.append(Steps([(label, Math(_step(chance))) for label, chance in reasoning.steps]))
    total = reasoning.total
    parts = [*shortened([total]), *_over_one_denominator(total)]
    return [*blocks, _probability([*parts, *_in_lowest_terms(total.value, parts)])]


def _step(chance: Chance) -> list[Part]:
    parts = shortened([chance])
    return [*parts, *_in_lowest_terms(chance.value, parts)] if parts[1:] else [*parts]


def _over_one_denominator(total: Chance) -> list[Part]:
    """The step that adds like fractions, such as "= 16/52" after 4/52 + 13/52 - 1/52."""
    written = list(symbols([total]))
    below = {symbol.below for symbol in written if isinstance(symbol, Ratio)}
    is_sum = all(isinstance(s, Ratio) or s in ("1", " + ", " - ", "(", ")") for s in written)
    if len(written) == 1 or len(below) != 1 or not is_sum:
        return []
    (denominator,) = below
    return [" = ", Ratio(str(total.value * int(denominator)), denominator)]


def _in_lowest_terms(value: Fraction, so_far: Sequence[Part]) -> list[Part]:
    """Nothing if the equation `so_far` already ends with them."""
    if is_long(value.denominator):
        return [" ≈ ", *rounded(value)]
    lowest = lowest_terms(value)
    last_side = PLAIN.write(so_far).rpartition(" = ")[2]
    return [] if last_side.replace(",", "") == str(lowest) else [" = ", lowest]


def _probability(parts: Sequence[Part]) -> Line:
    return Line(["Probability: ", Math(parts)])


def _by_counting(solution: Solution, needed: Space, cases: Working) -> list[Block]:
    """The `cases` are in the part of the deal that is `needed`."""
    space = solution.space
    chance = Fraction(solution.ways, space.total.value)
    total = needed.total.value
    ways = int(chance * total)
    blocks = notation(cases)
    if len(needed.dealt) < len(space.positions):
        blocks.append(Line([f"{what_matters(needed)}: ", equals(needed.total), " ways in all."]))
    else:
        blocks.append(Line([f"All {needed.outcomes}, equally likely: ", equals(needed.total)]))
    if cases and _is_readable(cases):
        assert sum(case.ways for case in cases) == ways, "the working and the engine disagree"
        blocks += of_cases(cases, total)
    else:
        blocks += by_method(solution.method, ways, total)
    if is_long(chance.denominator):
        return [*blocks, _probability(["≈ ", *rounded(chance)])]
    parts = [lowest_terms(chance) if is_long(total) else Ratio(f"{ways:,}", f"{total:,}")]
    return [*blocks, _probability([*parts, *_in_lowest_terms(chance, parts)])]


def _is_readable(cases: Working) -> bool:
    every = [each for case in cases for each in (case, *case.unwanted)]
    return (
        len(every) <= MOST_PRINTED_CASES and sum(len(case.steps) for case in every) <= _MOST_STEPS
    )


def _cases_with_positions(solution: Solution) -> tuple[Space, Working]:
    """The smallest deal in which the event has the same chance, and its cases there."""
    space, event = solution.space, solution.event
    needed = space.without_spare_cards(event)
    if len(needed.packets(event)) > _MOST_PACKETS:
        return needed, ()
    dealing = needed
    if not space.replace:
        dealing = needed = space.as_hands(event)
        if len(needed.groups) == 1:
            dealing, event = as_one_hand(needed, event)  # whose working can choose suits or ranks
    return needed, derive_kinds(dealing, event, solution.names, MOST_PRINTED_CASES)
