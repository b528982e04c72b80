"""From an exercise's text to its tasks: each question, with all that is said for it.

What a stem says holds for its parts. Where a statement may or may not reach a question, the task
has a reading for each.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, get_args

from .._errors import LimitError, ParseError, PokerError
from .._events import tree
from .._events.building import rewritten
from .._events.parser import UnreadError
from .._events.tokens import tokens_of
from .._notation import RANK_NAMES, SUIT_NAMES
from . import statements as said
from .choices import Choice, choices_in
from .grammar import EXERCISES
from .outline import Part, Sentence, outline_of
from .sentences import (
    NOTHING,
    QUESTIONS,
    Readings,
    joined,
    only,
    placed,
    questions_last,
    read,
    says,
    then,
    without,
)
from .statements import EACH_PART, THE_LAST, THIS_HAND, Earlier, Fact

LONGEST_EXERCISE = 5000

_DEFINITIONS = (*get_args(said.Definition), said.Pays, said.Costs, said.Gambler)
_NEW_DEAL = (said.Draw, said.Shared, said.Removed, said.Kept, said.Until, Fact)
_CHANGES = (*_NEW_DEAL, said.Jokers, said.Copies, said.Replacement, said.Afterwards, said.Repeated)
_OF_REPLACEMENT = {said.Replacement, said.Afterwards}
_OPENS_AN_ENDING = {",", ";", "with", "without", "if", "when", "from", "assuming", "after"}
_ASKS_AGAIN = {"repeat", "redo", "rework"}
_CARD_WORDS = {*RANK_NAMES, *SUIT_NAMES, "red", "black", "face"}
_BREAK: Readings = ((Earlier(),),)


@dataclass(frozen=True)
class Task:
    """Each of the `readings` ends with the questions. The `fallbacks` are for when none will do.

    Its part says something `before` the question's sentence, `within` it and `after` it.
    """

    part: str
    text: str
    readings: Readings
    before: Readings
    within: Readings
    is_fragment: bool
    after: Readings = NOTHING
    fallbacks: Readings = ()
    choices: tuple[Choice, ...] = ()

    def adding(self, statements: Readings) -> Readings:
        return tuple(map(questions_last, then(self.readings, statements)))


class Unread(NamedTuple):
    """A part with no meaning. One that `may_say_more` than its question may bear on others."""

    part: str
    error: PokerError
    may_say_more: bool = False


class _Stem(NamedTuple):
    """The sentence that leads into the parts, and how it reads `alone`, if it does."""

    sentence: Sentence
    alone: Readings


def tasks_of(text: str) -> list[Task | Unread]:
    if len(text) > LONGEST_EXERCISE:
        raise LimitError(
            f"an exercise may have {LONGEST_EXERCISE:,} characters; give one at a time"
        )
    outline = outline_of(text, EXERCISES.vocabulary)
    if outline.sentences[1:]:
        with suppress(UnreadError):
            read(outline.sentences[0], "HEADING")
            outline = replace(outline, sentences=outline.sentences[1:])
    return _of_part(outline, NOTHING, None, is_last=True)


def _of_part(
    part: Part, standing: Readings, stem: _Stem | None, is_last: bool
) -> list[Task | Unread]:
    """`standing` is all that is said before the part."""
    choices = choices_in(part.parts)
    parts, sentences = () if choices else part.parts, list(part.sentences)
    if parts:
        sentences.sort(key=_asks_of_each_case)
    lead = sentences.pop() if parts and sentences else None
    is_part = standing != NOTHING
    asks_again = bool(stem and says(stem.alone, *QUESTIONS))
    tasks: list[Task] = []
    own = facts = since = NOTHING
    looks_ahead = False  # as "now suppose" does
    for sentence in sentences:
        may_be_short = bool(tasks) and sentence.is_question
        fills_in = (
            not tasks and _has_template(standing) and (sentence is sentences[0] or not is_part)
        )
        readings, is_fragment = _in_its_place(sentence, stem, may_be_short, fills_in)
        stem = None
        if says(readings, said.Restates):
            if not tasks:
                raise ParseError(f"{placed(sentence.text)}: no question comes before")
            again = then(without(tasks[-1].readings, *QUESTIONS), readings)
            tasks[-1] = replace(tasks[-1], readings=(*tasks[-1].readings, *again))
        elif says(readings, *QUESTIONS) and not _is_template(readings):
            conventions = only(since, said.Calls, said.AceIs, said.Value, said.OthersCount)
            if not looks_ahead:
                tasks = [_with_later_conventions(task, conventions) for task in tasks]
            # In "If the first is a king, what is ...? What is ...?" the condition may still hold.
            maybe = NOTHING if says(readings, Fact) else (*NOTHING, *facts)
            whole = then(standing, maybe, readings)
            tasks.append(Task(part.label, sentence.text, whole, own, readings, is_fragment))
            facts = only(readings, Fact) if says(readings, Fact) else facts
            standing = then(standing, _for_later_questions(sentence, readings, standing))
            since, looks_ahead = NOTHING, False
        else:
            readings = (
                _as_earlier(readings, with_facts=True) if _is_template(readings) else readings
            )
            if tasks and says(readings, Fact) and not says(since, Fact):
                standing = (*standing, *without(standing, Fact))  # it may take their place
            standing, own, since = (then(each, readings) for each in (standing, own, since))
            looks_ahead |= any(token.word == "now" for token in sentence.tokens)
    if parts:
        return [*tasks, *_of_parts(part, standing, lead, stem)]
    if not tasks and asks_again:
        again = ((said.Likewise(),),)
        tasks = [Task(part.label, part.text, then(standing, again), NOTHING, own, False)]
        since = NOTHING
    if not tasks:
        raise ParseError(f"{placed(' '.join(part.text.split()))}: no question is asked")
    if tasks[1:] and (choices or says(since, Fact)):
        raise ParseError("options or a fact after several questions may be for any of them")
    # A new deal that is described between two parts is for the second.
    if is_last or not (looks_ahead or says(since, *_NEW_DEAL)):
        tasks = [replace(task, readings=task.adding(since)) for task in tasks]
    return [replace(task, after=since, choices=choices) for task in tasks]


def _with_later_conventions(task: Task, conventions: Readings) -> Task:
    """They hold for an earlier question too, unless that had its own."""
    own = {type(statement) for reading in task.readings for statement in reading}
    return replace(task, readings=task.adding(without(conventions, *own)))


def _for_later_questions(sentence: Sentence, readings: Readings, standing: Readings) -> Readings:
    """A closing "if the kings are removed" may be for its own question alone."""
    earlier = _as_earlier(readings)
    closes_with_if = any(token.word == "if" for token in sentence.tokens[1:])
    if closes_with_if and says(standing, said.Draw) and not says(readings, said.Draw):
        return (*earlier, *without(earlier, *_CHANGES))
    return earlier


def _asks_of_each_case(sentence: Sentence) -> bool:
    """Such a question leads into the parts, though more of the stem may follow it."""
    return [token.word for token in sentence.tokens[:3]] == ["in", "which", "of"]


def _is_template(readings: Readings) -> bool:
    return EACH_PART in tree.found_in(only(readings, *QUESTIONS), tree.Name)


def _has_template(standing: Readings) -> bool:
    return EACH_PART in tree.found_in(standing, tree.Name)


def _as_earlier(readings: Readings, with_facts: bool = False) -> Readings:
    """What stands once a sentence's questions are answered."""

    def earlier(reading: said.Said) -> said.Said:
        questions = tuple(each for each in reading if isinstance(each, QUESTIONS))
        changes = tuple(each for each in reading if questions and isinstance(each, said.DeckChange))
        return (*(each for each in reading if each not in questions), Earlier(questions, changes))

    return tuple(map(earlier, readings if with_facts else without(readings, Fact)))


def _in_its_place(
    sentence: Sentence, stem: _Stem | None, may_be_short: bool = False, fills_in: bool = False
) -> tuple[Readings, bool]:
    """A part's first sentence may finish the stem, fill in its question, or stand alone. Also gives
    whether it is a fragment."""
    attempts = [(sentence, "SENTENCE", NOTHING)]
    if may_be_short or fills_in:
        attempts.insert(0 if fills_in else 1, (sentence, "FRAGMENT", NOTHING))
    if stem is not None:
        before = _as_earlier(stem.alone, with_facts=True)
        alone = [(sentence, "SENTENCE", before)] if stem.alone else []
        if _is_template(stem.alone):
            alone.insert(0, (sentence, "FRAGMENT", before))
        together = [(joined(stem.sentence, sentence), "SENTENCE", NOTHING)]
        attempts = [*alone, *together] if _is_template(stem.alone) else [*together, *alone]
    errors = []
    for words, symbol, before in attempts:
        try:
            return then(before, read(words, symbol)), symbol == "FRAGMENT" or words != sentence
        except UnreadError as error:
            errors.append(error)
    raise errors[0]


def _of_parts(
    part: Part, standing: Readings, lead: Sentence | None, stem: _Stem | None
) -> Iterator[Task | Unread]:
    if lead:
        try:
            alone, _ = _in_its_place(lead, stem)
        except UnreadError as error:
            if error.is_unknown:
                raise
            alone = _before_its_question(lead) if stem is None else ()
        is_for_the_parts = _is_template(alone) or (
            says(alone, *QUESTIONS) and not _asks(part.parts[0])
        )
        if says(alone, said.Relation) and is_for_the_parts and not _is_template(alone):
            alone = _for_each_pair(alone)
        if alone and lead.complete and not is_for_the_parts:
            if says(alone, *QUESTIONS):
                yield Task(part.label, lead.text, then(standing, alone), NOTHING, alone, False)
            standing = then(standing, _as_earlier(alone, with_facts=not says(alone, *QUESTIONS)))
            stem = None
        elif stem and stem.alone and not alone and not says(stem.alone, *QUESTIONS):
            standing, stem = then(standing, stem.alone, _BREAK), _Stem(lead, ())
        else:
            stem = _Stem(joined(stem.sentence, lead) if stem and not alone else lead, alone)
    found: list[Task | Unread] = []
    for each in part.parts:
        try:
            own = _of_part(_without_its_link(each), standing, stem, each is part.parts[-1])
        except PokerError as error:
            own = [Unread(each.label, error, _may_say_more(each, each is part.parts[-1]))]
        found += [_after_siblings(t, found) if isinstance(t, Task) else t for t in own]
        if isinstance(last := own[-1], Task) and not each.parts:
            standing = then(standing, _for_later_parts(last))
    yield from _with_the_ending_shared(found)


def _for_each_pair(readings: Readings) -> Readings:
    """In "are these events independent?", the parts may have the events."""

    def filled(node: object) -> object:
        is_open = isinstance(node, said.Relation) and not node.terms
        return replace(node, terms=(EACH_PART,)) if is_open else node  # type: ignore[type-var]

    return rewritten(readings, filled)


def _may_say_more(part: Part, is_last: bool) -> bool:
    """The last part may end with words that are for them all."""
    if len(part.sentences) > 1 or part.parts:
        return True
    words = [token.word for sentence in part.sentences for token in sentence.tokens]
    if words and words[0] in _ASKS_AGAIN:  # "repeat (a) with replacement" leaves (a) as it is
        return False
    return is_last and not _OPENS_AN_ENDING.isdisjoint(words)


def _before_its_question(lead: Sentence) -> Readings:
    """What a stem such as "find the probability that" says to a part with a question of its own."""
    try:
        return read(lead, "LEAD")
    except UnreadError:
        return ()


def _asks(part: Part) -> bool:
    """Whether it has a question of its own."""
    for sentence in part.sentences:
        with suppress(UnreadError):
            if says(read(sentence), *QUESTIONS):
                return True
    return bool(part.parts)


def _for_later_parts(task: Task) -> Readings:
    """Its definitions, its questions as earlier ones, and any new deal that is described after."""
    lasting = (said.Defines, said.Pays, said.Costs, said.Gambler)
    definitions = only(then(task.before, task.within), *lasting)
    questions = _as_earlier(only(task.within, *QUESTIONS)[:1])
    after = task.after if says(task.after, *_NEW_DEAL) else only(task.after, *_DEFINITIONS)
    found = then(definitions[:1], only(task.before, *_DEFINITIONS), questions, after)
    return tuple(tuple(s for s in each if not _is_for_one_part(s)) for each in found)


def _is_for_one_part(statement: said.Statement) -> bool:
    return isinstance(statement, said.Defines) and statement.name in (THIS_HAND, THE_LAST)


def _after_siblings(task: Task, siblings: Sequence[Task | Unread]) -> Task | Unread:
    """What an earlier part says of the deal may still hold, unless this one has its own."""
    earlier = [each for each in siblings if isinstance(each, Task)]
    for each in siblings:
        if isinstance(each, Unread) and each.may_say_more:
            return _resting_on(task, each)
    if _points_back(task.text) and any(_has_a_condition(each) for each in earlier):
        return Unread(task.part, ParseError("'also' may take in what an earlier part was given"))
    if says(task.before, said.Removed):
        removals = [only(each.before, said.Removed) for each in earlier]
        return replace(task, readings=(*task.readings, *_inserted(task, then(*removals))))
    if says(task.before, *_CHANGES) or not earlier:
        return task
    stated = next((each.before for each in earlier[::-1] if says(each.before, *_CHANGES)), None)
    if stated and not (says(task.within, *_CHANGES) and not says(stated, said.Draw)):
        task = replace(task, readings=(*task.readings, *_inserted(task, stated)))
    in_passing = without(earlier[0].within, *QUESTIONS, Fact, Earlier)
    return replace(task, fallbacks=_inserted(task, in_passing))


def _points_back(text: str) -> bool:
    """Whether it has an "also" before it names any card."""
    words = [token.word.removesuffix("s") for token in tokens_of(text)]
    before_a_card = takewhile(lambda word: word not in _CARD_WORDS, words[1:])
    return "also" in before_a_card


def _has_a_condition(task: Task) -> bool:
    questions = tree.found_in(task.within, said.Chance)
    return says(task.within, Fact) or any(question.condition for question in questions)


def _resting_on(task: Task, unread: Unread) -> Unread:
    return Unread(task.part, ParseError(f"it may rest on part ({unread.part}), which is not read"))


def _inserted(task: Task, statements: Readings) -> Readings:
    """Before what the task's own sentence says."""
    own = max(map(len, task.within))
    return tuple(
        (*reading[: len(reading) - own], *each, Earlier(), *reading[len(reading) - own :])
        for reading in task.readings
        for each in statements
    )


def _with_the_ending_shared(found: Sequence[Task | Unread]) -> list[Task | Unread]:
    """In "(a) two kings, (b) two aces, with replacement" the last words may be for every part."""
    *others, last = found
    if isinstance(last, Unread):
        rest_on_it = (_resting_on(each, last) if isinstance(each, Task) else each for each in found)
        return list(rest_on_it if last.may_say_more else found)
    ending = then(last.within if last.is_fragment else NOTHING, last.after)[0]
    tasks = [each for each in others if isinstance(each, Task)]
    # What another part says in its own way is not shared.
    varied = {type(s) for task in tasks for s in task.within[0] if s not in ending}
    if varied & _OF_REPLACEMENT:
        varied |= _OF_REPLACEMENT
    may_be_shared = [
        each
        for each in ending
        if isinstance(each, (*_CHANGES, *_DEFINITIONS, said.Played))
        and type(each) not in varied
        and (not isinstance(each, Fact) or each in last.after[0])
        and not (isinstance(each, said.Defines) and each.name == THIS_HAND)
    ]
    for_all = tuple(s for s in only(last.after, *_DEFINITIONS)[0] if not _is_for_one_part(s))

    def with_the_ending(task: Task) -> Task:
        task = replace(task, readings=task.adding((for_all,)))
        shared = tuple(each for each in may_be_shared if each not in task.within[0])
        return replace(task, readings=(*task.readings, *task.adding((shared,))))

    return [*(with_the_ending(each) if isinstance(each, Task) else each for each in others), last]


def _without_its_link(part: Part) -> Part:
    """The "and" or "or" before the next label."""
    if part.parts or not part.sentences:
        return part
    *others, last = part.sentences
    tokens = last.tokens
    while tokens and tokens[-1].word in ("and", "or", ",", ";") and not last.complete:
        tokens = tokens[:-1]
    return replace(part, sentences=(*others, *([last._replace(tokens=tokens)] if tokens else [])))
