"""What the names of categories and of described hands mean in a game."""

from collections.abc import Sequence

from ..._cards import ACE
from ..._errors import DealError
from ..._notation import RANK_NAMES, RANK_PLURALS, RANKS
from ..._rules.category import Category
from ..._rules.ranking import BADUGI_BY_SIZE, BY_SHAPE, HAND_SIZE, LOW_BY_TOP_RANK
from .. import tree
from ..events import ANY_NUMBER, Event, Makes, Scores, joined, opposite
from ..space import LARGEST_KERNEL_HAND, Space
from ..tree import NONE, Made, Named, at_least
from . import patterns
from .groups import SIZES, bunches_of, groups
from .naming import cards_of
from .phrases import Phrase, linked
from .scope import Scope

_ANY_LOW = Category.ACE_LOW
_NO_REPEAT = tree.Appear(NONE, "rank", at_least(2))
_FORMS: dict[Category, Sequence[str]] = {
    Category.ONE_PAIR: ["pair of {many[0]}"],
    Category.TWO_PAIR: ["two pair, {many[0]} up", "two pair, {many[0]} and {many[1]}"],
    Category.FULL_HOUSE: ["{many[0]} full", "{many[0]} full of {many[1]}"],
    Category.HIGH_CARD: ["{top} high"],
    **dict.fromkeys(
        (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH), ("{top}-high {category}",)
    ),
}


def made(scope: Scope, term: Made) -> Phrase:
    space, names, comparison = scope.space, term.names, term.comparison
    if comparison in ("at least", "at most"):
        return _at_least_or_most(scope, term)
    if scope.setting.is_exercise and scope.size > LARGEST_KERNEL_HAND:
        raise DealError(
            f"{scope.size} cards may hold several poker hands; write as in 'four cards of one rank'"
        )
    hands = _Hands(space)
    phrase = hands.compared(names, comparison)
    is_short = scope.size < space.rules.play.size
    if not (is_short or space.has_positions):
        return phrase
    # The engines rank one whole hand. Any other cards are judged by their pattern.
    is_plain = not (space.wild or space.ranking.lowball or space.rules.play.size != HAND_SIZE)
    are_groups = not comparison and all(name.category in SIZES for name in names)
    if is_plain and scope.size <= HAND_SIZE and are_groups:
        ways = [groups(scope, "rank", bunches_of(name)).event for name in names]
        return phrase._replace(event=joined(False, ways))
    if is_plain and scope.size == HAND_SIZE and not space.replace and space.copies == 1:
        return phrase._replace(event=_as_patterns(scope, phrase.event))
    if is_short and not space.has_positions:
        return phrase  # counting it says what is wrong
    raise _needs_one_hand()


def no_pair(scope: Scope, plural: bool) -> Phrase:
    """The meaning of "no pair", which in five cards is poker's lowest category."""
    has_high_card = Category.HIGH_CARD in scope.space.ranking.order
    is_no_poker_hand = scope.setting.is_exercise and scope.size > LARGEST_KERNEL_HAND
    size = scope.space.ranking.size
    if scope.size < size or is_no_poker_hand or not has_high_card:
        return patterns.appear(scope, _NO_REPEAT)
    is_in_doubt = scope.size > size or (plural and scope.setting.is_exercise)
    if is_in_doubt and scope.doubts.takes_the_second():
        return patterns.appear(scope, _NO_REPEAT)
    return made(scope, Made((Named(Category.HIGH_CARD),)))


def _at_least_or_most(scope: Scope, term: Made) -> Phrase:
    upwards, (name, *others) = term.comparison == "at least", term.names
    is_one_group = not others and not name.ranks and len(SIZES.get(name.category, ())) == 1
    if upwards and is_one_group and scope.size < scope.space.ranking.size:
        return patterns.alike(scope, at_least(SIZES[name.category][0]), "rank")
    # In a low game, more than a pair is a worse hand.
    if scope.space.ranking.lowball and name.category in BY_SHAPE.values():
        upwards ^= scope.doubts.takes_the_second()
    return made(scope, Made(term.names, "or better" if upwards else "or worse"))


def _as_patterns(scope: Scope, event: Event) -> Event:
    """The categories as patterns of ranks and suits, for five different cards with none wild."""
    if not isinstance(event, Makes):
        raise _needs_one_hand()
    suited, run = patterns.all_alike(scope, "suit").event, patterns.run(scope, None).event
    top_five = scope.holds(scope.dealt(cards_of(range(ACE - 4, ACE + 1))), HAND_SIZE, HAND_SIZE)
    is_royal = Category.ROYAL_FLUSH in scope.space.ranking.order and top_five
    no_repeat = patterns.appear(scope, _NO_REPEAT).event
    needs = {
        Category.ROYAL_FLUSH: [suited, is_royal],
        Category.STRAIGHT_FLUSH: [suited, run, opposite(is_royal)],
        Category.FLUSH: [suited, opposite(run)],
        Category.STRAIGHT: [run, opposite(suited)],
        Category.HIGH_CARD: [no_repeat, opposite(run), opposite(suited)],
    }
    needs |= {c: [groups(scope, "rank", bunches_of(Named(c))).event] for c in SIZES}
    return joined(False, (joined(True, needs[c]) for c in needs if c in event.categories))


def _needs_one_hand() -> DealError:
    return DealError(
        "this poker hand can be counted only in one hand of five or more cards, dealt at once and "
        "not put back; write as in 'a repeated rank' or 'all the same suit'"
    )


class _Hands:
    def __init__(self, space: Space) -> None:
        self._space, self._ranking = space, space.ranking

    def compared(self, written: Sequence[Named], comparison: tree.Comparison) -> Phrase:
        names, upwards = list(map(self._in_game, written)), "better" in comparison
        if not comparison:
            return linked("or", list(map(self._exactly, names)))
        if comparison.startswith("or"):
            spans = [(f"{_text(n)} {comparison}", self._from(n, upwards)) for n in names]
            return linked("or", [Phrase(text, event, ",") for text, event in spans])
        beyond = [(f"{comparison} {_text(n)}", opposite(self._from(n, not upwards))) for n in names]
        return linked("and", [Phrase(text, event, ",") for text, event in beyond])

    def _exactly(self, name: Named) -> Phrase:
        if not name.ranks:
            article = "a " if name.category.endswith(("flush", "straight", "house")) else ""
            return Phrase(
                _text(name), Makes(frozenset({name.category})), "", "hand", False, article
            )
        # Even a hand that cannot be made is a term about hands, and has their limits.
        strengths = self._strengths(name) or [0]
        link = "" if name.category is Category.ONE_PAIR else ","
        return Phrase(_text(name), Scores(strengths[0], strengths[-1]), link, "hand")

    def _from(self, name: Named, upwards: bool) -> Event:
        order = self._ranking.order
        if name.ranks:
            if not (strengths := self._strengths(name)):
                raise DealError(f"no hand of {self._space.rules.name} is {_text(name)}")
            return Scores(strengths[0], ANY_NUMBER) if upwards else Scores(0, strengths[-1])
        if name.category in order:
            index = order.index(name.category)
            return Makes(frozenset(order[: index + 1] if upwards else order[index:]))
        above = frozenset(order) & {Category.FIVE_OF_A_KIND}
        return Makes(above if upwards else frozenset(order) - above)

    def _strengths(self, name: Named) -> list[int]:
        return [
            strength
            for (category, ranks), strength in self._ranking.strengths.items()
            if category is name.category
            and (*dict.fromkeys(ranks),)[: len(name.ranks)] == name.ranks
        ]

    def _in_game(self, name: Named) -> Named:
        category, ranks = name.category, name.ranks
        if category in (_ANY_LOW, Category.TWO_PAIR, *BADUGI_BY_SIZE.values()):
            ranks = tuple(sorted(ranks, key=self._ranking.height, reverse=True))
        if category is _ANY_LOW and ranks:
            if ranks[0] not in LOW_BY_TOP_RANK:
                raise DealError(f"no low hand has a {RANK_NAMES[ranks[0]]} as its highest card")
            category, ranks = LOW_BY_TOP_RANK[ranks[0]], ranks if ranks[1:] else ()
        if (
            name == Named(Category.STRAIGHT_FLUSH, (ACE,))
            and Category.ROYAL_FLUSH in self._ranking.order
        ):
            category, ranks = Category.ROYAL_FLUSH, ()
        self._check_place(category)
        return Named(category, ranks)

    def _check_place(self, category: Category) -> None:
        """A count of 0 for another game's category would pass for an answer."""
        rules, order = self._space.rules, self._ranking.order
        optional = category in (Category.FIVE_OF_A_KIND, Category.ROYAL_FLUSH)
        if category in order or (
            optional and not rules.high.lowball and rules.high.size == HAND_SIZE
        ):
            return
        whose = "whose high hands are counted, from" if rules.low else "which runs from"
        raise DealError(
            f"{category} has no place in the order of {rules.name}, "
            f"{whose} {order[0]} to {order[-1]}"
        )


def _text(name: Named) -> str:
    category, ranks = name.category, name.ranks
    if not ranks:
        return str(category)
    run = "-".join(RANKS[rank] for rank in ranks) if ranks[1:] else RANK_NAMES[ranks[0]]
    if category in LOW_BY_TOP_RANK.values():
        return f"{run} low"
    if category in BADUGI_BY_SIZE.values():
        return f"{category}, {run}"
    form = _FORMS.get(category, ["{category}, {many[0]}"])[len(ranks) - 1]
    many = [RANK_PLURALS[rank] for rank in ranks]
    return form.format(category=category, top=RANK_NAMES[ranks[0]], many=many)
