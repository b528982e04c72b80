"""The cards at the end of a hand: one board or several, and the live players' own."""

from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import combinations

from .._cards import Cards, CardsLike, parse
from .._errors import DealError, LimitError, PokerError, located
from .._readers import (
    Pile,
    board_pile,
    check_distinct,
    check_players,
    hand_piles,
    read_board,
    read_cards,
    read_hand,
)
from .._rules.game import GameLike, rules_of
from .._rules.rules import ANY_BOARDS, BOARD_SIZE, SHOWN_BOARDS, Rules
from .._text import counted, printable
from .hand import Hand, best_hand

MOST_BOARDS = 10


def read_last_cards(
    rules: Rules,
    names: Sequence[str],
    holdings: Sequence[CardsLike | None],
    board: CardsLike,
    boards: Iterable[CardsLike] | None,
) -> tuple[list[Cards], dict[int, Cards]]:
    """The boards, and the cards of each live player. A lone one need not make a hand."""
    live = {seat: holding for seat, holding in enumerate(holdings) if holding is not None}
    is_shown = len(live) > 1
    sizes = SHOWN_BOARDS if is_shown else ANY_BOARDS
    shown = (
        [_read_board(rules, board, sizes)]
        if boards is None
        else _read_boards(rules, board, boards, sizes)
    )
    if rules.is_dealt and not (rules.is_stud and shown[0]):
        check_players(rules, len(live))
    held = {}
    for seat, holding in live.items():
        with located(printable(names[seat]), "hands", seat):
            held[seat] = read_cards(rules, holding)
            for each in shown if is_shown else ():
                _check_hand(rules, held[seat], each)
    piles = hand_piles(names, (held.get(seat, ()) for seat in range(len(names))))
    check_distinct(rules, [*board_piles(shown), *piles])
    return shown, held


def _read_board(rules: Rules, text: CardsLike, sizes: range) -> Cards:
    with located("board", "board"):
        cards = read_cards(rules, text)
        if rules.is_stud and len(cards) > 1:
            raise DealError(f"{rules.name} has no board, but for one last card that all share")
    return cards if rules.is_stud else read_board(rules, cards, sizes)


def _read_boards(
    rules: Rules, board: CardsLike, boards: Iterable[CardsLike], sizes: range
) -> list[Cards]:
    if isinstance(boards, str | bytes | Set | Mapping) or not isinstance(boards, Iterable):
        raise TypeError(f"boards must have an item for each board, not be {type(boards).__name__}")
    with located("board", "board"):
        if parse(board):
            raise DealError("give either `board` or `boards`")
    if not (texts := list(boards)):
        raise DealError("there are no boards", place=("boards",))
    if len(texts) > MOST_BOARDS:
        raise LimitError(
            f"a hand may have {MOST_BOARDS} boards, not {len(texts):,}", place=("boards",)
        )
    found = []
    for number, text in enumerate(texts):
        try:
            found.append(_read_board(rules, text, sizes))
            if texts[1:] and not found[-1] and sizes is SHOWN_BOARDS:
                raise DealError("board: it has no cards")
        except PokerError as error:
            message = f"board {number + 1}{str(error).removeprefix('board')}"
            raise type(error)(message, place=("boards", number)) from None
    return found


def _check_hand(rules: Rules, held: Cards, board: Cards) -> None:
    if not (rules.is_stud and board):
        read_hand(rules, held, board)
    elif len(held) != rules.held[0] - 1:
        raise DealError(
            f"with a shared card, {rules.a_player} holds 6, but got {counted(len(held), 'card')}"
        )


def board_piles(boards: Sequence[Cards]) -> list[Pile]:
    """Each board without the first cards that it shares with an earlier one."""
    if len(boards) == 1:
        return [board_pile(boards[0])]
    shared = [0] * len(boards)
    for (_, earlier), (number, later) in combinations(enumerate(boards), 2):
        alike = (n for n in range(len(later) + 1) if sorted(earlier[:n]) == sorted(later[:n]))
        shared[number] = max(shared[number], *alike)
    return [
        Pile(board[first:], f"board {number + 1}", ("boards", number))
        for number, (board, first) in enumerate(zip(boards, shared, strict=True))
    ]


def last_hand(held: Cards, board: Cards, game: GameLike) -> Hand:
    return (
        best_hand(held + board, (), game)
        if rules_of(game).is_stud
        else best_hand(held, board, game)
    )


def check_finished(rules: Rules, boards: Sequence[Cards], held: Mapping[int, Cards]) -> None:
    """Refuse an unfinished board. In `high`, two cards a player are taken for hold'em."""
    has_five = rules.board_size or all(len(cards) == 2 for cards in held.values())
    shortest = min(map(len, boards))
    if has_five and shortest < BOARD_SIZE:
        raise DealError(
            f"the board has {shortest} cards, so nobody has won the pot yet; give all five, or "
            "use equity's `bets` for what each player can expect"
        )
