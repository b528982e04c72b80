"""Reads one hand in the text of PokerStars, which GGPoker and converters follow.

A line is known by how it ends, and its player by their whole name. So no name, and no chat, can
pass for an action.
"""

import re
from decimal import Decimal

from ...._errors import ParseError
from ...._text import quoted
from ..ledger import ZERO, Ledger, Player
from .found import AMOUNT, amount_of, cards_of
from .headers import currency_of, read_header
from .others import WHICH_WE_READ

SUMMARY = "*** SUMMARY ***"

_SIGN = r"[^\w\s().,\[\]-]?"
_AMOUNT = _SIGN + AMOUNT
_CARDS = r" \[(\w\w(?: \w\w)*)\]"
_ALL_IN = r"( and is all-in| and has reached the \S+ cap)*"

_SEAT = re.compile(
    rf"Seat (\d\d?): (.+) \(({_SIGN}){AMOUNT} in chips(?:, \S+ bounty)?\)"
    r"(?: is sitting out)?(?: out of hand \([a-z ]*\))?"
)
_LIKE_A_SEAT = re.compile(r"Seat \d\d?: .* in chips\b")
_ANTES = ("posts the ante", "posts an ante of")
_BLINDS = "small blind|big blind|small & big blinds|button blind|missed blind"
_BETS = r"calls|bets|Bet & Muck|brings in for|raises (?:\S+ )?to|completes it to|straddle"
_BET = re.compile(rf"({_BETS}|{'|'.join(_ANTES)}|posts (?:{_BLINDS})) {_AMOUNT}{_ALL_IN}")
_SHOWING = re.compile(rf"(folds|shows|stands pat on|discards \d cards?){_CARDS}(?: \(.*\))?")
_DRAW = re.compile(r"stands pat|discards \d cards?")
_COLLECTED = re.compile(rf"(.+) collected {_AMOUNT} from (?:main |side )?pot(?:-\d+)?")
_CASHED_OUT = re.compile(rf"(.+) cashed out the hand for {_AMOUNT}(?: \| Cash Out Fee \S+)?")
_GG_CASH_OUT = re.compile(rf"(Receives Cashout|Pays Cashout Risk) \({_AMOUNT}\)")
_UNCALLED = re.compile(rf"Uncalled bet \({_AMOUNT}\) returned to +(.+)")
_CASH_DROP = re.compile(rf"Cash Drop to Pot : total {_AMOUNT}")
_ENDS_IN_CARDS = re.compile(rf"(.+){_CARDS}")
_STREET = re.compile(rf"\*\*\* (?:(FIRST|SECOND|THIRD) )?([\w ]+) \*\*\*(?:{_CARDS})?(?:{_CARDS})?")
_A_BET_OR_CARDS = re.compile(r"(calls|bets|Bet &|raises|posts|folds|shows|Receives|Pays) ")

_CHARGE = re.compile(rf"\| (\w+) {_AMOUNT}")
_TOTAL = re.compile(rf"Total pot:? {_AMOUNT}(?: (?:Main|Side) pot[^|]*)?((?: ?{_CHARGE.pattern})*)")
_LAST_WORD = re.compile(r"Seat (\d\d?): +(.+)")
_SEEN = re.compile(rf"(?:showed|mucked){_CARDS}")
_WON = re.compile(rf" won \({_AMOUNT}\)")

_FIRST_ROUNDS = ("HOLE CARDS", "DEALING HANDS", "3rd STREET")
_RUNS = {None: 0, "FIRST": 0, "SECOND": 1, "THIRD": 2}


class HandReader:
    """Give `read` each line after the first, and then call `finish`."""

    def __init__(self, line: int, text: str) -> None:
        header = read_header(text)
        identity = f"{header.site} #{header.id}"
        self._ledger = Ledger(identity, line, header.id, header.game, header.currency)
        # A name may start or end with spaces, which are lost at either end of a line.
        self._players: dict[str, Player] = {}
        self._seats: dict[str, Player] = {}
        self._blinds: dict[str, Decimal] = {}
        self._heroes: set[str] = set()
        self._summed_up: set[str] = set()
        self._total: Decimal | None = None
        self._charges: list[tuple[str, str]] = []
        self._is_first_round = True
        self._read = self._table

    def read(self, text: str) -> None:
        if text == SUMMARY:
            self._read = self._summary
        else:
            self._read(text)

    def finish(self) -> Ledger:
        ledger = self._ledger
        is_whole = all(player.name in self._summed_up for player in ledger.dealt_in())
        if self._total is None or not is_whole:
            raise ParseError("the hand is cut short: its summary is missing or not whole")
        if len(self._heroes) == 1:
            ledger.hero = self._players[self._heroes.pop()]
        rake = sum((amount_of(amount) for _, amount in self._charges), ZERO)
        tax = amount_of(dict(self._charges).get("Tax", "0"))
        if tax and ledger.paid_out() + rake - tax == self._total:  # GGPoker may only list it
            rake -= tax
        ledger.close(self._total, rake)
        return ledger

    def _table(self, text: str) -> None:
        """The table's name, which may be missing."""
        self._read = self._seat
        if _LIKE_A_SEAT.match(text):
            self._seat(text)

    def _seat(self, text: str) -> None:
        if match := _SEAT.fullmatch(text):
            number, name, sign, stack = match.groups()
            if name.strip() in self._players or number in self._seats:
                raise ParseError(f"seat {number}, or the name {quoted(name)}, is there twice")
            player = self._ledger.seat(name, amount_of(stack))
            self._players[name.strip()] = self._seats[number] = player
            self._ledger.currency = self._ledger.currency or currency_of(sign)
        elif not self._players or _LIKE_A_SEAT.match(text):
            raise ParseError(f"expected a seat, but got {quoted(text)}; {WHICH_WE_READ}")
        else:
            self._read = self._event
            self._event(text)

    def _event(self, text: str) -> None:
        name, unread = text, None
        while name := name.rpartition(": ")[0]:
            if player := self._player(name):
                if self._action(player, action := text[len(name) + 2 :]):
                    return
                unread = action
        # Any other line, such as one about sitting out or a prize, bears on no field.
        if not self._other(text) and unread and _A_BET_OR_CARDS.match(unread):
            raise ParseError(f"cannot read the action {quoted(unread)}")

    def _player(self, name: str) -> Player | None:
        return self._players.get(name.strip())

    def _action(self, player: Player, text: str) -> bool:
        """Whether the text is an action."""
        if text in ("folds", "Bet & Muck folds"):
            self._ledger.fold(player)
        elif text == "checks":
            self._ledger.act(player)
        elif match := _BET.fullmatch(text):
            self._bet(player, match[1], amount_of(match[2]), is_all_in=bool(match[3]))
        elif match := _SHOWING.fullmatch(text):
            if match[1] != "shows":
                self._action(player, match[1].removesuffix(" on"))
            if not match[1].startswith("discards"):
                self._see(player, match[2])
        elif _DRAW.fullmatch(text):
            self._next_round()  # with a single draw, nothing else marks it
        elif match := _GG_CASH_OUT.fullmatch(text):
            # A player who cashed out and then won collects the pot, and pays back the rest of it.
            amount = amount_of(match[2])
            player.cashed_out += -amount if match[1].startswith("Pays") else amount
        else:
            return False
        player.is_dealt_in = True
        return True

    def _bet(self, player: Player, kind: str, amount: Decimal, is_all_in: bool) -> None:
        if kind in _ANTES:
            self._ledger.ante(player, amount)
        elif kind.startswith("posts"):
            self._blind(player, kind.removeprefix("posts "), amount, is_all_in)
        elif kind == "straddle":
            self._ledger.bet_to(player, amount)
        else:
            put_in = self._ledger.bet_to if kind.endswith(" to") else self._ledger.bet
            put_in(player, amount)
            self._ledger.act(player)

    def _blind(self, player: Player, kind: str, amount: Decimal, is_all_in: bool) -> None:
        dead = self._dead_part(kind, amount)
        live = amount - dead
        self._ledger.post_dead(player, dead)
        self._ledger.bet(player, live)
        if live and not is_all_in:
            self._blinds.setdefault(kind, live)
        self._blinds.setdefault("any", live)

    def _dead_part(self, kind: str, amount: Decimal) -> Decimal:
        if kind == "small & big blinds":
            small = self._blinds.get("small blind", ZERO)
            big = self._blinds.get("big blind") or amount - small
            return max(amount - big, ZERO)
        is_second = kind == "small blind" and bool(self._blinds)
        return amount if is_second or kind == "missed blind" else ZERO

    def _other(self, text: str) -> bool:
        """Whether the text is one of the lines that do not start with a name and a colon."""
        if text[0] == "*" and (match := _STREET.fullmatch(text)):
            self._street(*match.groups())
        elif text.startswith("Dealt to ") and self._deal(text.removeprefix("Dealt to ")):
            pass
        elif (match := _UNCALLED.fullmatch(text)) and (player := self._player(match[2])):
            self._ledger.give_back(player, amount_of(match[1]))
        elif (match := _COLLECTED.fullmatch(text)) and (player := self._player(match[1])):
            self._ledger.collect(player, amount_of(match[2]))
        elif (match := _CASHED_OUT.fullmatch(text)) and (player := self._player(match[1])):
            player.cashed_out += amount_of(match[2])
        elif match := _CASH_DROP.fullmatch(text):
            self._ledger.cash_drop += amount_of(match[1])
        elif self._player(text.partition(" cashed out the hand ")[0]):
            raise ParseError(f"cannot read {quoted(text)}")
        else:
            return False
        return True

    def _street(self, run: str | None, name: str, old: str | None, new: str | None) -> None:
        if name not in _FIRST_ROUNDS:
            self._next_round()
        if old:
            self._ledger.deal_board(_RUNS[run], cards_of(self._ledger, f"{old} {new or ''}"))

    def _next_round(self) -> None:
        self._is_first_round = False
        self._ledger.next_round()

    def _deal(self, name: str) -> bool:
        """After the name may come the cards that are kept, and then the new ones."""
        cards = ""
        while not (player := self._player(name)):
            if not (match := _ENDS_IN_CARDS.fullmatch(name)):
                return False
            name, cards = match[1], f"{match[2]} {cards}".strip()
        player.is_dealt_in = True
        if cards:
            player.cards = None
            self._see(player, cards)
        if self._is_first_round and " " in cards:  # in stud, each player has one card face up
            self._heroes.add(name.strip())
        return True

    def _see(self, player: Player, text: str) -> None:
        self._ledger.see(player, cards_of(self._ledger, text))

    def _summary(self, text: str) -> None:
        if match := _LAST_WORD.fullmatch(text):
            player = self._seats.get(match[1])
            if player and match[2].startswith(name := player.name.strip()):
                self._last_word(player, match[2].removeprefix(name))
        elif match := _TOTAL.fullmatch(text):
            self._total, self._charges = amount_of(match[1]), _CHARGE.findall(match[2])
        elif text.startswith("Total pot"):
            raise ParseError(f"cannot read {quoted(text)}")
        elif text.startswith("Board ["):
            board = cards_of(self._ledger, text.removeprefix("Board [").removesuffix("]"))
            if {*board} != {*self._ledger.boards.get(0, ())}:
                raise ParseError(f"{quoted(text)} is not the board that was dealt")

    def _last_word(self, player: Player, text: str) -> None:
        if text and text.count("[") == text.count("]") and text.count("(") == text.count(")"):
            self._summed_up.add(player.name)
        if "[" in text and (match := _SEEN.search(text)):
            self._see(player, match[1])
        if "not awarded" in text:
            player.not_awarded = sum(map(amount_of, _WON.findall(text)), ZERO) - player.collected
