"""`solve`."""

import logging
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from math import sqrt
from typing import Literal

from .._counting.report.figures import odds_ratio, percentage
from .._counting.report.layout import Block, Line, Math
from .._errors import ParseError, PokerError, located
from .._events.parser import UnreadError
from .._formula import PLAIN
from .choices import verdict
from .results import Answer
from .sentences import placed
from .solving import solved, with_a_low_ace
from .statements import Said
from .tasks import Task, Unread, tasks_of
from .working import Worked, decimal, written

_log = logging.getLogger("pokerhands")

_NEAR_EXERCISES = {
    ("how many", "number of ways"): "How many five-card hands contain exactly two aces?",
    ("expect", "mean", "variance", "distribution"): (
        "Three cards are drawn from a standard deck. Find the mean of the number of hearts."
    ),
    ("independent", "exclusive"): (
        "One card is drawn from a standard deck. Let A be the event that it is a king. Let B be "
        "the event that it is red. Are A and B independent?"
    ),
    ("remove", "lost", "missing"): (
        "All the kings are removed from a standard deck. One card is drawn. Find the probability "
        "that it is a face card."
    ),
    ("given", " if "): (
        "Two cards are drawn from a standard deck without replacement. Find the probability that "
        "the second card is a king, given that the first card is a queen."
    ),
    ("",): (
        "Two cards are drawn from a standard deck without replacement. Find the probability that "
        "both are kings."
    ),
}


def solve(text: str, *, invalid: Literal["raise", "skip"] = "raise") -> tuple[Answer, ...]:
    """Answers a whole exercise about a deck of cards, as a book prints it.

    There is one answer for each thing that is asked, in order. Every word is read, or the exercise
    is refused. With `invalid="skip"`, a part that cannot be read is left out with a warning.
    """
    return answers_of(text, invalid, lambda error: _log.warning("skipped %s", error))


def answers_of(text: str, invalid: str, skip: Callable[[PokerError], object]) -> tuple[Answer, ...]:
    if invalid not in ("raise", "skip"):
        raise ParseError(f"invalid must be 'raise' or 'skip', not {invalid!r}", place=("invalid",))
    answers = []
    for each in answers_and_errors(text):
        if isinstance(each, Answer):
            answers.append(each)
        elif invalid == "raise":
            raise each
        else:
            skip(each)
    return tuple(answers)


def answers_and_errors(text: str) -> Iterator[Answer | PokerError]:
    """An error for each part that has no answer. Any error outside a part is raised."""
    if not isinstance(text, str):
        raise TypeError(f"text must be text, not {type(text).__name__}")
    try:
        tasks = tasks_of(text)
    except PokerError as error:
        raise _in_part(error, "", text) from None
    for task in tasks:
        try:
            if isinstance(task, Unread):
                raise task.error
            with located(placed(task.text)):
                found, reading = solved(task)
        except PokerError as error:
            if len(tasks) == 1:
                raise _in_part(error, task.part, text) from None
            yield _in_part(error, task.part, text)
            continue
        for at, each in enumerate(found):
            blocks = cache(partial(_blocks, task, each, reading, at))
            yield Answer(task.part, each.asks, each.value, each.reading, blocks)


def _in_part(error: PokerError, part: str, text: str) -> PokerError:
    """As one of the public errors, with a near exercise if the words were not read."""
    message = f"part ({part}), {error}" if part else str(error)
    if not isinstance(error, UnreadError):
        return type(error)(message, place=("text",))
    near = next(e for words, e in _NEAR_EXERCISES.items() if any(w in text.lower() for w in words))
    public = ParseError(f'{message.rstrip(".")}; try wording such as "{near}"', place=("text",))
    public._words = error._words
    return public


def _blocks(task: Task, worked: Worked, reading: Said, at: int) -> list[Block]:
    label = f"({task.part}) " if task.part else ""
    blocks: list[Block] = [Line([label + worked.reading]), *(Line([note]) for note in worked.notes)]
    figure = _figure(worked)
    if worked.asks == "variance":
        root = decimal(sqrt(worked.value))
        figure.append(f" is the variance, and its square root, {root}, is the standard deviation")
    blocks += [*worked.working(), Line(["Answer: ", *figure])]
    blocks += worked.remarks()
    if task.choices:
        blocks.append(Line([verdict(task.choices, worked.value)]))
    others: Sequence[Worked] = with_a_low_ace(reading)[at : at + 1]
    if others and others[0].value != worked.value and others[0].asks == worked.asks:
        note = "The ace is taken as high, and as no number. If it is the number 1, the answer is "
        blocks.append(Line([note, *_figure(others[0]), "."]))
    return blocks


def _figure(worked: Worked) -> list[str | Math]:
    value = worked.value
    if isinstance(value, bool):
        return [f"yes, they are {worked.asks}" if value else f"no, they are not {worked.asks}"]
    if worked.asks.startswith("odds"):
        return [odds_ratio(Fraction(value)) + worked.asks.removeprefix("odds")]
    exact = written(value)
    if value.denominator == 1:
        return [Math(exact)]
    rounded = percentage(Fraction(value)) if worked.asks == "probability" else decimal(value)
    return [Math(exact), f" = {rounded}"] if "/" in PLAIN.write(exact) else [rounded]
