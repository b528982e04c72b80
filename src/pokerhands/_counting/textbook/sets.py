"""What a working calls a set of cards, found from the set alone.

A set is cut into blocks, each of which is some ranks in some suits, such as the red kings.
"""

from collections import defaultdict
from typing import NamedTuple

from ..._cards import ids_of
from ..._events.nouns import CARDS, Noun
from ..._events.space import Space
from ..._notation import RANK_NAMES, RANK_PLURALS, RANKS, SUIT_NAMES, SUITS
from ..._text import listed, with_article

_FACES = [RANKS.index(rank) for rank in "KQJ"]
_COLOURS = {(3, 0): "black", (2, 1): "red"}
_JOKERS = Noun("joker", "jokers")
_MOST_LISTED_RANKS = 3


class _Choice(NamedTuple):
    """The ranks or the suits that a block `has`, or else those that it `lacks`, highest first.
    Both are empty if any will do."""

    has: list[int]
    lacks: list[int]


_ANY = _Choice([], [])


def noun_of(space: Space, cards: int, among: int) -> Noun:
    """A name that tells the cards from the others that they are `among`."""
    blocks = blocks_of(space, cards, among)
    if len(blocks) > 1 and is_negative(space, cards, among):
        one, many = one_of(space, ~cards, among), noun_of(space, ~cards, among).many
        return Noun(f"card that is not {one}", f"cards that are not {many}")
    return _any_of([_block_noun(space, block, among) for block in blocks])


def one_of(space: Space, cards: int, among: int) -> str:
    """As in "a king or a heart", or "the ace of spades"."""
    if not among & ~cards:
        return "any card"
    if is_negative(space, cards, among):
        return with_article(noun_of(space, cards, among).one)
    names = []
    for block in blocks_of(space, cards, among):
        name = _block_noun(space, block, among).one
        is_unique = block.bit_count() == 1 and space.copies == 1
        names.append(f"the {name}" if is_unique else with_article(name))
    return listed(names, "or")


def blocks_of(space: Space, cards: int, among: int) -> list[int]:
    """The cards as blocks of ranks in suits. Blocks may overlap, as kings and hearts do."""
    cards &= among
    if not cards or cards == among:
        return [cards]
    jokers, naturals = cards & space.jokers, cards & ~space.jokers
    if jokers and naturals:
        return [*blocks_of(space, naturals, among), jokers]
    if (
        jokers
        or cards == _spanned(space.all_ranks, cards) & _spanned(space.named_suits, cards) & among
    ):
        return [cards]
    whole = [
        sum(group & among for group in groups if not group & among & ~cards)
        for groups in (space.all_ranks, space.named_suits)
    ]
    by_suits: dict[int, int] = defaultdict(int)
    for rank in space.all_ranks:
        if rank & cards & ~(whole[0] | whole[1]):
            rest = rank & cards & ~whole[1]
            by_suits[_spanned(space.named_suits, rest)] |= rest
    return [block for block in (*whole, *by_suits.values()) if block]


def is_negative(space: Space, cards: int, among: int) -> bool:
    """Whether the set is best named by what its cards are not."""
    blocks = blocks_of(space, cards, among)
    if len(blocks) == 1:
        return _only_lacks(space, blocks[0], among)
    others = blocks_of(space, ~cards, among)
    if any(_only_lacks(space, block, among) for block in others):
        return False
    return len(others) < len(blocks) or any(_only_lacks(space, block, among) for block in blocks)


def _only_lacks(space: Space, block: int, among: int) -> bool:
    if not block or block & space.jokers:
        return False
    ranks, suits = _choices(space, block, among)
    return bool(ranks.lacks or suits.lacks) and not (ranks.has or suits.has)


def spelled_out(space: Space, cards: int) -> str:
    """As in "Ks Kh", with each copy of a card."""
    return " ".join(_letters(space, card) for card in ids_of(cards))


def _letters(space: Space, card: int) -> str:
    rank, suit = divmod(card, space.suits)
    return RANKS[rank] + SUITS[suit % len(SUITS)] if rank < len(RANKS) else _JOKERS.one


def _spanned(groups: list[int], cards: int) -> int:
    return sum(group for group in groups if group & cards)


def _choices(space: Space, block: int, among: int) -> tuple[_Choice, _Choice]:
    """The ranks and the suits that name a block."""
    ranks = {rank: space.of_rank(rank) for rank in space.ranking.ranks}
    suits = dict(reversed(list(enumerate(space.named_suits))))
    suit_choice = _choice(suits, block, among)
    rank_choice = _choice(ranks, block, among)
    has = [rank for rank, cards in ranks.items() if cards & block]
    if len(rank_choice.lacks) > _MOST_LISTED_RANKS and _is_run(has):
        rank_choice = _Choice(has, [])
    if block == among & _spanned(space.all_ranks, block):
        return rank_choice, _ANY
    if block == among & _spanned(space.named_suits, block):
        return _ANY, suit_choice
    return rank_choice, suit_choice


def _choice(groups: dict[int, int], block: int, among: int) -> _Choice:
    has = [number for number, cards in groups.items() if cards & block]
    lacks = [number for number, cards in groups.items() if cards & among and not cards & block]
    return _Choice([], lacks) if len(lacks) < len(has) else _Choice(has, [])


def _block_noun(space: Space, block: int, among: int) -> Noun:
    if block == among or not block:
        return CARDS
    if block & space.jokers:
        return _JOKERS
    ranks, suits = _choices(space, block, among)
    noun = _noun_having(space, ranks.has, suits.has)
    if ranks == suits == _ANY:
        return Noun("card that is not a joker", "cards that are not jokers")
    excluded = [_noun_having(space, ranks.lacks, [])] if ranks.lacks else []
    excluded += [_noun_having(space, [], suits.lacks)] if suits.lacks else []
    if not excluded:
        return noun
    one = " or ".join(with_article(each.one) for each in excluded)
    many = " or ".join(each.many for each in excluded)
    return Noun(f"{noun.one} that is not {one}", f"{noun.many} that are not {many}")


def _noun_having(space: Space, ranks: list[int], suits: list[int]) -> Noun:
    if len(ranks) > _MOST_LISTED_RANKS and _is_run(ranks):
        span = f"from {RANK_NAMES[ranks[-1]]} to {RANK_NAMES[ranks[0]]}"
        return Noun(*(f"{form} {span}" for form in _noun_having(space, [], suits)))
    noun = CARDS
    if ranks == _FACES:
        noun = Noun("face card", "face cards")
    elif ranks:
        noun = _any_of([Noun(RANK_NAMES[rank], RANK_PLURALS[rank]) for rank in ranks])
    if not suits:
        return noun
    if len(space.named_suits) != len(SUITS):
        numbers = listed((suit + 1 for suit in reversed(suits)), "or")
        return Noun(*(f"{form} of suit {numbers}" for form in noun))
    for pair, colour in _COLOURS.items():
        if tuple(suits) == pair:
            return Noun(*(f"{colour} {form}" for form in noun))
    of_suits = _any_of([Noun(SUIT_NAMES[suit], f"{SUIT_NAMES[suit]}s") for suit in suits])
    return Noun(*(f"{form} of {of_suits.many}" for form in noun)) if ranks else of_suits


def _is_run(ranks: list[int]) -> bool:
    return ranks[0] - ranks[-1] == len(ranks) - 1


def _any_of(nouns: list[Noun]) -> Noun:
    return Noun(*(listed(forms, "or") for forms in zip(*nouns, strict=True)))
