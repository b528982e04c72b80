"""`count` and `frequencies`."""

from .._cards import CardsLike
from .._errors import DealError
from .._rules.category import Category
from .._rules.game import GameLike
from .._text import quoted
from .arguments import read_space
from .engines.by_shape import count_shapes
from .plan import Solution, checked_ways, solve, solve_categories
from .results import Count, Frequencies, count_of


def count(
    event: Category | str,
    *,
    cards: int | None = None,
    given: CardsLike = "",
    board: CardsLike = "",
    dead: CardsLike = "",
    game: GameLike = "high",
    ranks: int | None = None,
    suits: int | None = None,
    players: int = 1,
    replace: bool = False,
) -> Count:
    """Counts the hands in which an event, such as "two aces given at least one ace", happens.

    `cards` is the size of the hand. `given` and `board` cards are in every hand, and `dead` cards
    in none. `ranks` and `suits` resize the deck. In Omaha a hand is the held cards, `given` among
    them, with a board. `players` deals several hands, and `replace` puts each card back.
    """
    from .._events import reader  # the table of categories does not wait for the grammar
    from .._events.meaning.setting import Setting, plain_setting

    def setting_of(asked: object) -> Setting:
        last = reader.last_position(asked)
        space = read_space(cards, given, board, dead, game, ranks, suits, players, replace, last)
        return plain_setting(space, size_is_known=cards is not None or not last)

    question = reader.read_question(reader.read_trees(event, "event"), setting_of, checked_ways)
    space = question.space
    both, names = question.both, question.names
    if question.condition is None:
        return count_of(solve(space, both.event, both.text, names))
    solution = solve(space, both.event, both.text, names)
    condition = solve(space, question.condition.event, question.condition.text, names)
    if not condition.ways:
        raise DealError(
            f"the condition {quoted(condition.reading)} never happens, so nothing has a "
            "probability given it",
            place=("event",),
        )
    return count_of(solution, condition, question.reading)


def is_by_category(by: str) -> bool:
    return by.strip().lower() in ("category", "categories")


def frequencies(
    *,
    cards: int | None = None,
    given: CardsLike = "",
    board: CardsLike = "",
    dead: CardsLike = "",
    game: GameLike = "high",
    ranks: int | None = None,
    suits: int | None = None,
    replace: bool = False,
    by: str | None = None,
) -> Frequencies:
    """The `count` of every category, best first. A hand counts once, under its best category.

    `by` sorts hands another way: by how many they have of a kind of card such as "aces", by how
    many "suits" or "ranks" appear, or by their "shape". "category" is the default.
    """
    space = read_space(cards, given, board, dead, game, ranks, suits, put_back=replace)
    if by is None or (isinstance(by, str) and is_by_category(by)):
        if replace:
            raise DealError(
                "`replace` goes with kinds of card only; give one as `by`, such as 'aces'",
                place=("replace",),
            )
        return Frequencies({c: count_of(each) for c, each in solve_categories(space).items()})
    from .._events.sorting import read_sorting

    subject, phrase, names = read_sorting(by, space)
    found: dict[int | str, Solution] = {}
    if subject == "shape":
        for lengths, ways in sorted(count_shapes(space).items(), key=lambda each: -each[1]):
            each = phrase(lengths)
            found["-".join(map(str, lengths))] = Solution(space, each.event, each.text, names, ways)
    else:
        for number, each in enumerate(map(phrase, range(space.size + 1))):
            found[number] = solve(space, each.event, each.text, names)
    return Frequencies(
        {value: count_of(each) for value, each in found.items() if each.ways}, subject
    )
