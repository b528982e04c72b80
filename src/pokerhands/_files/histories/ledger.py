"""What happened in one hand, whichever site wrote it down.

A site's reader reports each event by calling a method. The ledger is no betting engine: it adds up
the money, and refuses what cannot be.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from ..._cards import Cards, spelled
from ..._errors import ParseError
from ..._hands.pots import called
from ..._rules.games import GAMES
from ..._rules.rules import BOARD_SIZE
from ..._text import quoted

ZERO = Decimal(0)
_STUD_CARDS = 7


@dataclass(slots=True, eq=False)
class Player:
    """`staked` can be matched by others, and `dead` cannot. `this_round` is a part of `staked`."""

    name: str
    stack: Decimal
    is_dealt_in: bool = False
    has_folded: bool = False
    cards: Cards | None = None
    staked: Decimal = ZERO
    this_round: Decimal = ZERO
    dead: Decimal = ZERO
    collected: Decimal = ZERO
    cashed_out: Decimal = ZERO
    not_awarded: Decimal = ZERO


class Ledger:
    """`identity` is what the site knows the hand by, and `line` is where it starts in its file."""

    def __init__(self, identity: str, line: int, id: str, game: str, currency: str) -> None:
        self.identity, self.line = identity, line
        self.id, self.game, self.currency = id, game, currency
        self.rules = GAMES[game]
        self.account = ""  # names the amounts, if the currency alone would mix them with others
        self.players: list[Player] = []
        self.hero: Player | None = None
        self.boards: dict[int, Cards] = {}
        self.last_boards: tuple[Cards, ...] = ()  # as they were at the last action
        self.cash_drop = self.rake = self.total = ZERO
        self.bets: tuple[Decimal, ...] = ()
        self._seated: list[Player] = []
        self._antes: list[tuple[Player, Decimal]] = []

    def seat(self, name: str, stack: Decimal) -> Player:
        self._seated.append(Player(name, stack))
        return self._seated[-1]

    def ante(self, player: Player, amount: Decimal) -> None:
        self._antes.append((player, amount))
        player.staked += amount
        self._check_stack(player)

    def post_dead(self, player: Player, amount: Decimal) -> None:
        player.dead += amount
        self._check_stack(player)

    def bet(self, player: Player, amount: Decimal) -> None:
        """A blind, bet, call or raise that adds so much to what the player has put in."""
        player.this_round += amount
        player.staked += amount
        self._check_stack(player)

    def bet_to(self, player: Player, total: Decimal) -> None:
        """A bet that is written as the player's total for the round."""
        if total < player.this_round:
            raise ParseError(
                f"{quoted(player.name)} has put in {player.this_round:,} this round, "
                f"so cannot make it {total:,}"
            )
        self.bet(player, total - player.this_round)

    def act(self, player: Player) -> None:
        """A choice is made with the board as it stands, so no all-in came before this."""
        player.is_dealt_in = True
        self.last_boards = tuple(self.boards.values())

    def fold(self, player: Player) -> None:
        player.has_folded = True
        self.act(player)

    def give_back(self, player: Player, amount: Decimal) -> None:
        player.staked -= amount
        player.this_round -= amount

    def collect(self, player: Player, amount: Decimal) -> None:
        player.is_dealt_in = True
        player.collected += amount

    def next_round(self) -> None:
        for player in self._seated:
            player.this_round = ZERO

    def deal_board(self, number: int, board: Cards) -> None:
        """`board` is all that has been dealt so far of the board of that number."""
        may_share_one = self.rules.held[0] == _STUD_CARDS  # when the deck runs out
        if len(board) > (BOARD_SIZE if self.rules.board_size else int(may_share_one)):
            raise ParseError(f"{spelled(board)} cannot be a board of {self.game}")
        before = self.boards.get(number, ())
        if {*board[: len(before)]} != {*before}:  # GGPoker may reorder the flop
            raise ParseError(f"the board {spelled(before)} cannot become {spelled(board)}")
        self.boards[number] = board

    def see(self, player: Player, cards: Cards) -> None:
        """The player is seen to hold these cards, which need not be all."""
        most, known = self.rules.held[0], player.cards or ()
        if len(cards) > most:
            raise ParseError(f"{self.rules.a_player} cannot hold {spelled(cards)}")
        if self.rules.board_size and not {*known} <= {*cards}:  # they may be shown one by one
            together = tuple(dict.fromkeys(known + cards))
            if len(together) > most:
                raise ParseError(f"{quoted(player.name)} has other cards than {spelled(cards)}")
            player.cards = together
        elif not {*cards} < {*known}:
            player.cards = cards

    def dealt_in(self) -> list[Player]:
        return [player for player in self._seated if player.is_dealt_in]

    def paid_out(self) -> Decimal:
        return _sum(player.collected + player.not_awarded for player in self._seated)

    def close(self, total: Decimal, rake: Decimal) -> None:
        """Check that what went in, the pot and what came out are the same, and set the `bets`."""
        self.players, self.total, self.rake = self.dealt_in(), total, rake
        if not self.players:
            raise ParseError("the hand is cut short: nobody plays in it")
        if len(self._antes) == 1:  # one player paid for the whole table, and nobody matches that
            ((player, ante),) = self._antes
            player.staked -= ante
            player.dead += ante
        for player in self.players:
            if min(player.staked, player.not_awarded) < 0:
                raise _does_not_add_up(f"{quoted(player.name)} takes back too much")
        matched = called([player.staked for player in self.players])
        for player, stake in zip(self.players, matched, strict=True):
            player.staked = stake
        self.bets = tuple(player.staked + player.dead for player in self.players)
        if (put_in := _sum(self.bets) + self.cash_drop) != total:
            raise _does_not_add_up(f"{put_in:,} was put in a pot of {total:,}")
        if (paid := self.paid_out() + rake) != total:
            raise _does_not_add_up(f"with the rake, {paid:,} was paid from a pot of {total:,}")

    def _check_stack(self, player: Player) -> None:
        player.is_dealt_in = True
        if (put_in := player.staked + player.dead) > player.stack:
            raise ParseError(
                f"{quoted(player.name)} puts in {put_in:,}, from a stack of only {player.stack:,}"
            )


def _sum(amounts: Iterable[Decimal]) -> Decimal:
    return sum(amounts, ZERO)


def _does_not_add_up(why: str) -> ParseError:
    return ParseError(f"the hand does not add up: {why}")
