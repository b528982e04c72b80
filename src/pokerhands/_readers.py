"""Reads the cards of a game, and refuses those that its deck cannot deal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ._cards import JOKER, Card, Cards, CardsLike, parse, spelled
from ._errors import DealError, Place, located
from ._rules.rules import SHOWN_BOARDS, Rules
from ._text import counted, printable, quoted, spanned


class Pile(NamedTuple):
    """Some of a deal's cards, with their `name` in a message and the argument that gave them."""

    cards: Cards
    name: str
    place: Place = ()


def board_pile(cards: Cards) -> Pile:
    return Pile(cards, "the board", ("board",))


def dead_pile(cards: Cards) -> Pile:
    return Pile(cards, "the dead cards", ("dead",))


def hand_piles(names: Sequence[str], hands: Iterable[Cards]) -> list[Pile]:
    return [
        Pile(cards, f"{printable(names[seat])}'s hand", ("hands", seat))
        for seat, cards in enumerate(hands)
    ]


def read_cards(rules: Rules, text: CardsLike) -> Cards:
    """Cards that can all come from the game's deck."""
    cards = parse(text)
    seen = set()
    for card in cards:
        if card not in rules.deck:
            hint = "; add one with `jokers`" if card is JOKER and rules.may_be_wild else ""
            raise DealError(f"{card} is not in the deck of {rules.name}{hint}")
        if card in seen and card is not JOKER:
            raise DealError(f"{card} appears twice")
        seen.add(card)
    _check_jokers(rules, cards.count(JOKER))
    return cards


def read_board(rules: Rules, text: CardsLike, sizes: range = SHOWN_BOARDS) -> Cards:
    """By default, a board on which hands can be shown."""
    with located("board", "board"):
        board = read_cards(rules, text)
        if rules.board_size and len(board) not in sizes:
            raise DealError(f"{rules.name} needs {spanned(sizes)} board cards, not {len(board)}")
        if board and rules.is_dealt and not rules.board_size:
            raise DealError(f"{rules.name} has no board")
        return board


def read_dead(rules: Rules, text: CardsLike) -> Cards:
    with located("dead cards", "dead"):
        return read_cards(rules, text)


def read_hand(rules: Rules, text: CardsLike, board: Cards = (), finished: bool = True) -> Cards:
    """One player's cards, which must make a hand with the board, and perhaps a `finished` one."""
    held = read_cards(rules, text)
    if rules.may_be_omaha(len(held), len(board)):
        raise DealError(
            f"{spelled(held)} on a board of three has two meanings; name the game omaha to play "
            f"exactly two held cards, or write {spelled(held + board)} with no `board` for the "
            "best five of all seven"
        )
    if not rules.allows(len(held), len(board), finished):
        found = counted(len(held), "card")
        if board and not rules.board_size:
            found += f" and {len(board)} on the board"
        holder = f"{rules.a_player} holds" if rules.is_dealt else "a hand has"
        raise DealError(f"{holder} {spanned(rules.held_sizes(finished))} cards, but got {found}")
    check_distinct(rules, [Pile(held, "the hand"), board_pile(board)])
    return held


def check_size(size: int, term: str, rules: Rules) -> None:
    """Refuses a holding of the wrong size. In stud and draw games, the rest are dealt."""
    held = rules.held[0]
    if size == held or (size < held and not rules.board_size):
        return
    if size < held:
        hint = "; write * for each unknown card"
    else:
        hint = "; put commas only between holdings" if " " in term and size % held == 0 else ""
    raise DealError(
        f"{quoted(term)} has {counted(size, 'card')}, but {rules.a_player} holds {held}{hint}"
    )


def read_hand_and_board(
    rules: Rules, text: CardsLike, board: CardsLike, argument: str
) -> tuple[Cards, Cards]:
    """`text` is the `argument` of that name. With no `board`, one may follow the held cards."""
    with located("board", "board"):
        board = parse(board)
    with located("", argument):
        held = read_cards(rules, text)
        if not board and held[rules.held_then_board[1]]:
            held, board = (held[part] for part in rules.held_then_board)
            read_board(rules, board)
    board = read_board(rules, board)
    with located("", argument):
        return read_hand(rules, held, board, finished=False), board


def check_distinct(rules: Rules, piles: Iterable[Pile]) -> None:
    """Refuses a card that is in more piles than the deck allows, at the place of the last."""
    found: dict[Card, str] = {}
    jokers = 0
    for cards, name, place in piles:
        for card in cards:
            if card is JOKER:
                jokers += 1
                _check_jokers(rules, jokers, f" with the one in {name}", place)
            elif card in found:
                message = f"{card} appears twice: in {found[card]} and in {name}"
                raise DealError(message, place=place)
            found[card] = name


def _check_jokers(rules: Rules, count: int, where: str = "", place: Place = ()) -> None:
    if count > rules.deck.jokers:
        message = f"there are {count} jokers{where}, but the deck has {rules.deck.jokers}"
        raise DealError(message, place=place)


def check_players(rules: Rules, players: int, dead: int = 0, argument: str = "hands") -> None:
    """Refuses more players than the deck can deal to."""
    needed, left = players * rules.held[0] + rules.board_size, len(rules.deck) - dead
    if needed > left:
        besides = f" besides {counted(dead, 'dead card')}" if dead else ""
        raise DealError(
            f"too many players: {players} of {rules.name} need {needed} cards, "
            f"but the deck has {left}{besides}",
            place=(argument,),
        )
