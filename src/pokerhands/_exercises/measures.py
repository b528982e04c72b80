"""Answers about quantities: distributions, means and variances."""

from collections.abc import Sequence
from fractions import Fraction

from .._counting.report.layout import Block, Line, Math, Table
from .._errors import DealError, LimitError
from .._events import tree
from .._events.meaning.cards import noun_of
from .._events.meaning.kinds import PIPS, own_number
from .._events.meaning.naming import ALL_RANKS, cards_of
from .._events.meaning.phrases import Phrase
from .._events.meaning.terms import meaning_of
from .._events.meaning.totals import values_text
from .._events.tree import exactly
from .._formula import PLAIN, Part
from .._notation import RANK_PLURALS
from .._text import ordinal
from . import statements as said
from .chances import probability_of
from .experiment import Experiment, no_size
from .names import term_for
from .payoffs import payoffs
from .statements import Measure, Quantity
from .working import Worked, decimal, equals, reading, written

_MOST_VALUES = 60
_MOST_ROWS = 8  # with more, a book uses the formula

Outcomes = Sequence[tuple[Fraction, Fraction]]
"""Each value with its chance."""


def measured(experiment: Experiment, question: Measure) -> list[Worked]:
    quantity = experiment.names.quantity(question.quantity or _the_game(experiment))
    sentences: list[str] = []
    is_a_sum_of_games = isinstance(quantity, said.Winnings) and question.asks != "probability"
    if experiment.plays != 1 and not is_a_sum_of_games:
        raise DealError("of a game that is played several times, ask the mean of the profit")
    if isinstance(quantity, said.Draws):
        return _draws(experiment, question, quantity)
    if isinstance(quantity, said.Winnings):
        phrases, sentences = payoffs(experiment, quantity)
        name = "the profit"
    else:
        name = _name(experiment, quantity)
        if question.asks != "probability" and (short := _by_formula(experiment, quantity)):
            mean, variance, lines = short
            lines = lines if question.asks == "variance" else lines[:-1]
            return [_moment(experiment, question, name, mean, variance, lines)]
        phrases = _phrases(experiment, quantity)
    chances = {value: experiment.chance(phrase) for value, phrase in sorted(phrases.items())}
    outcomes = [(value, chance) for value, chance in chances.items() if chance]
    if question.asks == "probability":
        found = [probability_of(experiment, phrases[value], chance) for value, chance in outcomes]
        notes = [f"{name.capitalize()} is then {decimal(value)}." for value, _ in outcomes]
        return [each._replace(notes=(note,)) for each, note in zip(found, notes, strict=True)]
    mean = sum((value * chance for value, chance in outcomes), Fraction())
    variance = sum((value**2 * chance for value, chance in outcomes), Fraction()) - mean**2
    working = _table(outcomes, mean, variance if question.asks == "variance" else None)
    if (plays := experiment.plays) != 1:
        sentences.append(f"The game is played {plays} times.")
        working.append(Line([f"In {plays:,} games, it is {plays:,} times as much."]))
        mean, variance = mean * plays, variance * plays
    return [_moment(experiment, question, name, mean, variance, working, sentences)]


def _the_game(experiment: Experiment) -> Quantity | None:
    has_payoffs = any(isinstance(each, said.Pays) for each in experiment.statements)
    return said.Winnings() if has_payoffs and not experiment.names.last_variable else None


def _moment(
    experiment: Experiment,
    question: Measure,
    name: str,
    mean: Fraction,
    variance: Fraction,
    working: list[Block],
    sentences: Sequence[str] = (),
) -> Worked:
    text = reading(experiment, f"Find the {question.asks} of {name}", *sentences)
    if question.asks == "mean":
        return Worked("mean", mean, text, lambda: working)
    return Worked("variance", variance, text, lambda: working)


def _name(experiment: Experiment, quantity: Quantity) -> str:
    """The quantity in words. This also settles the cards that it is about."""
    experiment.read([tree.About(tree.Hand(), tree.Counted(tree.at_least(0), tree.Kind()))])
    if not experiment.deal.size or (experiment.deal.stages[1:] and experiment.condition):
        raise no_size()
    stages = experiment.deal.stages
    if stages[1:] and (stages[0].fate == "discarded" or stages[-1].cards > 1):
        raise DealError("the text does not say which of the cards are counted")
    match quantity:
        case said.NumberOf(kind):
            scope = experiment.scope
            return f"the number of {noun_of(scope, scope.kinds.of(kind)).many}"
        case said.Different(group):
            return f"the number of different {group}s"
    assert isinstance(quantity, said.Sum)
    return f"the total {values_text(_values(experiment, quantity))}"


def _values(experiment: Experiment, total: said.Sum) -> dict[int, int]:
    values = {rank: own_number(rank) for rank in PIPS} | {**experiment.conventions.values}
    if total.values:
        values = {rank: own_number(rank) for rank in PIPS}
        values |= dict.fromkeys(PIPS, total.values[-1]) if total.values[4:] else {}
        values |= dict(zip(ALL_RANKS[len(PIPS) :], total.values, strict=False))
    for rank in ALL_RANKS:
        if rank not in values and (experiment.deck.cards & cards_of([rank])):
            raise DealError(f"the text gives {RANK_PLURALS[rank]} no value")
    if experiment.deck.jokers:
        raise DealError("the text gives jokers no value")
    return {rank: values.get(rank, 0) for rank in ALL_RANKS}


def _phrases(experiment: Experiment, quantity: Quantity) -> dict[Fraction, Phrase]:
    size = experiment.deal.size
    numbers = range(size + 1)
    if isinstance(quantity, said.Sum):
        values = _values(experiment, quantity)
        numbers = range(min(values.values()) * size, max(values.values()) * size + 1)
        others = (values[0],) if values[0] != own_number(0) else ()
        quantity = said.Sum((*list(values.values())[len(PIPS) :], *others))
    if len(numbers) > _MOST_VALUES:
        raise LimitError(f"a table may have {_MOST_VALUES} values, not {len(numbers):,}")
    scope = experiment.scope
    return {Fraction(n): meaning_of(scope, term_for(quantity, exactly(n))) for n in numbers}


def _table(outcomes: Outcomes, mean: Fraction, variance: Fraction | None) -> list[Block]:
    def cell(value: Fraction) -> str:
        return PLAIN.write(written(value))

    header, rows = ["x", "P(x)", "x P(x)"], [[x, p, x * p] for x, p in outcomes]
    if variance is not None:
        header.append("x² P(x)")
        rows = [[x, p, product, x * product] for x, p, product in rows]
    table = Table(header, [list(map(cell, row)) for row in rows], ">" * len(header))
    blocks: list[Block] = [
        table,
        Line(["The mean is the sum of the third column: ", Math(written(mean))]),
    ]
    if variance is not None:
        square: list[Part] = ["(", *written(mean), ")", " * ", "(", *written(mean), ")"]
        difference = Math([*written(variance + mean**2), " - ", *square, *equals(variance)])
        words = "The variance is the sum of the fourth, less the square of the mean: "
        blocks.append(Line([words, difference]))
    return blocks


def _by_formula(
    experiment: Experiment, quantity: Quantity
) -> tuple[Fraction, Fraction, list[Block]] | None:
    """For a sum over many cards, each of which is as likely to be one card as another."""
    size, scope = experiment.deal.size, experiment.scope
    if isinstance(quantity, said.NumberOf) and size >= _MOST_ROWS:
        worth = [(1, scope.kinds.of(quantity.kind))]
    elif isinstance(quantity, said.Sum) and size > 1:
        worth = [(n, cards_of([rank])) for rank, n in _values(experiment, quantity).items()]
    else:
        return None
    if experiment.condition or experiment.deck.short:
        return None
    live = scope.space.live
    deck = live.bit_count()
    shares = [(n, Fraction((scope.kinds.spread(c) & live).bit_count(), deck)) for n, c in worth]
    mean = sum((n * share for n, share in shares), Fraction())
    variance = sum((n * n * share for n, share in shares), Fraction()) - mean**2
    shrinking = Fraction(1) if experiment.replace else Fraction(deck - size, deck - 1)
    factor: list[Part] = [] if experiment.replace else [" * ", *written(shrinking)]
    why = "" if experiment.replace else ", times (N - n)/(N - 1) as cards are not put back"
    one_mean, one_variance = Math(written(mean)), Math(written(variance))
    of_mean = Math([str(size), " * ", *written(mean), *equals(size * mean)])
    product = [str(size), " * ", *written(variance), *factor]
    of_variance = Math([*product, *equals(size * variance * shrinking)])
    working: list[Block] = [
        Line(["One card adds a mean of ", one_mean, ", with a variance of ", one_variance]),
        Line(["The mean for n cards is n times that: ", of_mean]),
        Line([f"The variance is n times that of one{why}: ", of_variance]),
    ]
    return size * mean, size * variance * shrinking, working


def _draws(experiment: Experiment, question: Measure, draws: said.Draws) -> list[Worked]:
    assert draws.until is not None
    kind, nth = draws.until.kind, draws.until.nth
    deal = experiment.deal
    deal.until = draws.until
    experiment.read([tree.ComesAt(nth, kind, exactly(2))])
    scope = experiment.scope
    cards, live = scope.kinds.of(kind), scope.space.live
    good, deck = (scope.kinds.spread(cards) & live).bit_count(), live.bit_count()
    if experiment.condition or experiment.deck.short or question.asks == "probability":
        raise DealError("of the number of draws, ask the mean, the variance or one probability")
    if not nth or good < (1 if experiment.replace else nth):
        raise DealError("the card that ends the draws may never come")
    if experiment.replace:
        chance = Fraction(good, deck)
        mean, variance = nth / chance, nth * (1 - chance) / chance**2
        method = (
            f"Each draw has the chance p = {good}/{deck}, and r = {nth} of the cards must come."
        )
        formulas = "r/p", "r(1 - p)/p²"
    else:
        mean = Fraction(nth * (deck + 1), good + 1)
        variance = mean * (deck - good) * (good + 1 - nth) / ((good + 1) * (good + 2))
        method = (
            f"The K = {good} cards cut the others of the N = {deck} into K + 1 runs, which are as "
            f"long as each other on average, and r = {nth} of the cards must come."
        )
        formulas = "r(N + 1)/(K + 1)", "the mean times (N - K)(K + 1 - r)/((K + 1)(K + 2))"
    working: list[Block] = [
        Line([method]),
        Line([f"The mean is {formulas[0]}: ", Math(written(mean))]),
    ]
    if question.asks == "variance":
        working.append(Line([f"The variance is {formulas[1]}: ", Math(written(variance))]))
    awaited = f"the {ordinal(nth)} {noun_of(scope, cards).one}"
    name = f"the number of draws up to and including {awaited}"
    if not draws.with_last:
        mean, name = mean - 1, f"the number of cards before {awaited}, not counting it"
        working.append(Line(["Without the last card, the mean is one less."]))
    return [_moment(experiment, question, name, mean, variance, working)]
