"""The page's exercise: each part's answer, and the words that could not be read."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from fastapi import Request, Response

from .._errors import PokerError
from .._events.tokens import tokens_of
from .._exercises.answers import answers_and_errors
from .._exercises.results import Answer
from .arguments import Body
from .blocks import for_page
from .form import page_router
from .work import answer

router = page_router()


class ExerciseForm(Body):
    exercise: str


@router.post("/solve")
async def post_solve(form: ExerciseForm, request: Request) -> Response:
    def work() -> dict[str, Any]:
        try:
            found = list(answers_and_errors(form.exercise))
        except PokerError as error:
            found = [error]
        errors = [each for each in found if isinstance(each, PokerError)]
        return {
            "answers": list(map(_worked, found)) if len(errors) < len(found) else [],
            "marked": _marked(form.exercise, errors),
            "mistakes": {"exercise": "\n".join(map(str, errors))},
        }

    return await answer(request, work)


def _worked(found: Answer | PokerError) -> dict[str, Any]:
    """A part with no answer keeps its place, so that a printed copy shows the gap."""
    if isinstance(found, PokerError):
        which = str(found).partition(",")[0] if str(found).startswith("part (") else "a question"
        return {"gap": f"There is no answer to {which}."}
    _, *working = found._blocks()  # the first is the reading
    return {"part": found.part, "reading": found.reading, "blocks": for_page(working)}


def _marked(text: str, errors: Iterable[PokerError]) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it could not be read; or nothing, if none is marked.

    The reader saw a tidied text, so its words are found again among those that were typed.
    """
    sentences = [error._words for error in errors if error._words]
    if not sentences:
        return []
    tokens, is_unread = tokens_of(text), [False] * len(text)
    for words in sentences:
        read, typed = [word for word, _ in words], [token.text for token in tokens]
        blamed = set()
        for kind, start, end, first, last in SequenceMatcher(
            None, read, typed, False
        ).get_opcodes():
            if kind == "equal":
                blamed |= {first + at for at in range(end - start) if words[start + at][1]}
            elif any(is_blamed for _, is_blamed in words[start:end]) and start and first:
                blamed |= {*range(first, min(last, first + end - start))}  # tidying changed these
        for at in blamed:
            start = tokens[at - 1].end if at - 1 in blamed else tokens[at].start
            is_unread[start : tokens[at].end] = [True] * (tokens[at].end - start)
    pieces = groupby(zip(text, is_unread, strict=True), key=lambda each: each[1])
    return [("".join(letter for letter, _ in piece), unread) for unread, piece in pieces]
