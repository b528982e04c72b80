"""What is said about one count, whatever the format."""

from collections.abc import Iterable
from fractions import Fraction

from ..._events.events import Makes, Scores
from ..._formula import Binomial, Part, Ratio, Symbol, symbols
from ..plan import Solution
from ..textbook.working import SPARE_CARDS, WorkedCase, Working
from .figures import is_long, odds, percentage
from .layout import Block, Heading, Line, Math, Steps
from .setting import amount, equals, setting, what_matters

MOST_PRINTED_CASES = 30
_CASES_IN_A_SHORTENED_TEXT = 10
_LONGEST_SHORT_WORKING = 8  # steps
_PLAIN_PRODUCT = 2  # so many steps need no words in a complement


def answer(
    reading: str, solution: Solution, condition: Solution | None, simulation: object = None
) -> list[Block]:
    """With a condition, `solution` is that of both it and the event."""
    parts = [condition, solution] if condition else [solution]
    total = condition.ways if condition else solution.space.total.value
    chance = Fraction(solution.ways, total)
    blocks: list[Block] = [Heading(reading), setting(solution.space)]
    cases = [each for part in parts for case in part.working for each in (case, *case.unwanted)]
    if sum(len(case.steps) for case in cases) > _LONGEST_SHORT_WORKING:
        blocks.append(Line([f"Answer: {solution.ways:,} of {total:,} = {percentage(chance)}"]))
    blocks += notation(case for part in parts for case in part.working)
    if condition:
        blocks += [Heading(f"The condition: {condition.reading}"), *working(condition)]
        blocks.append(Heading(f"Both: {solution.reading}"))
    label = "Probability, both over the condition" if condition else "Probability"
    blocks += [*working(solution), probability(solution.ways, total, label)]
    if not condition and isinstance(solution.event, Makes | Scores):
        from .otherwise import counted_otherwise  # a table of categories does not wait for it

        blocks += counted_otherwise(solution)
    if simulation:
        blocks.append(Line([f"Observed: {simulation}; exact: {percentage(chance)}"]))
    return blocks


def notation(cases: Iterable[WorkedCase]) -> list[Block]:
    formulas = (step.formula for case in cases for step in case.steps)
    if not any(isinstance(symbol, Binomial) for symbol in symbols(formulas)):
        return []
    meaning = " is the number of ways to choose k of n things, in any order."
    return [Line([Math([Binomial("n", "k")]), meaning])]


def working(solution: Solution) -> list[Block]:
    cases, total = solution.working, solution.space.total.value
    if not cases:
        return by_method(solution.method, solution.ways, total)
    if cases[0].steps[-1].label != SPARE_CARDS:
        return of_cases(cases, total)
    needed, spare = solution.space.without_spare_cards(solution.event), cases[0].steps[-1].formula
    cases = tuple(case._replace(steps=case.steps[:-1]) for case in cases)
    factors = Math([*amount(solution.ways // spare.value), " * ", *amount(spare.value)])
    return [
        Line([f"{what_matters(needed)}: ", equals(needed.total), " ways in all."]),
        *of_cases(cases, needed.total.value),
        Line(["The other cards can then be dealt in ", equals(spare), " ways."]),
        _ways("Ways for the whole deal", Math([*factors, *_comes_to(solution.ways)]), total),
    ]


def by_method(method: str, ways: int, total: int) -> list[Block]:
    """The method and the result, for a count with no steps to show."""
    about = ["≈ "] if is_long(ways) else []
    return [Line([method]), _ways("Ways", Math([*about, *amount(ways)]), total)]


def of_cases(cases: Working, total: int) -> list[Block]:
    """The steps of each case, and their sum out of the `total`."""
    if len(cases) > 1:
        return [*_by_case(cases, "Case"), _ways("Ways in all", _sum_of(cases), total)]
    (case,) = cases
    blocks: list[Block] = []
    if any(len(each.steps) > _PLAIN_PRODUCT for each in case.unwanted):
        blocks = [*_by_case(case.unwanted, "Unwanted case"), Line(["By the complement:"])]
    return [*blocks, _steps(case), _ways("Ways", _sum_of(cases), total)]


def _ways(label: str, ways: Math, total: int) -> Line:
    out_of: list[str | Math] = [" of ", amount(total)] if is_long(total) else [f" of {total:,}"]
    return Line([f"{label}: ", ways, *out_of])


def _comes_to(ways: int) -> list[Part]:
    return [" ≈ " if is_long(ways) else " = ", *amount(ways)]


def _by_case(cases: Working, name: str) -> list[Block]:
    blocks: list[Block] = []
    for number, case in enumerate(shown := _shown(cases), 1):
        blocks += [Line([f"{name} {number}: {case.label}"]), _steps(case)]
        blocks.append(Line([f"Ways in case {number}: ", equals(case.product)]))
    if others := cases[len(shown) :]:
        which, ways = f"{len(shown) + 1} to {len(cases)}", sum(case.ways for case in others)
        blocks.append(Line([f"Ways in cases {which}, which are not printed: {ways:,}"]))
    return blocks


def _shown(cases: Working) -> Working:
    return cases[:_CASES_IN_A_SHORTENED_TEXT] if len(cases) > MOST_PRINTED_CASES else cases


def probability(ways: int, total: int, label: str = "Probability") -> Line:
    chance = Fraction(ways, total)
    fraction: list[Symbol] = [Ratio(f"{ways:,}", f"{total:,}")]
    above, below = chance.as_integer_ratio()
    if below != total:
        fraction += [" = ", Ratio(str(above), str(below)) if below > 1 else str(above)]
    words = f" = {percentage(chance)}, odds {odds(chance)}"
    if chance in (0, 1):
        words = f", so it {'always' if ways else 'never'} happens"
    return Line([f"{label}: ", Math(fraction), words])


def equation(solution: Solution) -> Math:
    return _sum_of(solution.working) if solution.working else Math([f"{solution.ways:,}"])


def _sum_of(cases: Working) -> Math:
    if len(cases) == 1:
        return equals(cases[0].product)
    total = sum(case.ways for case in cases)
    ways = [case.ways for case in _shown(cases)]
    if len(ways) < len(cases):
        ways.append(total - sum(ways))
    terms = [part for each in ways for part in (" + ", *amount(each))]
    return Math([*terms[1:], *_comes_to(total)])


def _steps(case: WorkedCase) -> Steps:
    return Steps([(step.label, equals(step.formula)) for step in case.steps])
