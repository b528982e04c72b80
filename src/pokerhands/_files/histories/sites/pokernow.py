"""Reads the hands of a PokerNow log. Each bet in it is the player's total for the round."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cache, partial
from tempfile import SpooledTemporaryFile

from ...._cards import Cards
from ...._errors import ParseError, PokerError
from ...._text import quoted
from ..ledger import ZERO, Ledger, Player
from .found import AMOUNT, WHOLE_FILE, Fault, Found, Lines, Remark, amount_of, cards_of, fault_in
from .log_rows import STACKS, Layout, Log, Row

_KEPT_IN_MEMORY = 2**22  # bytes of a log
_GAMES = {
    "Texas Hold'em": "holdem",
    "Omaha Hi": "omaha",
    "Omaha Hi/Lo": "omaha-hilo",
    "Omaha 5 Hi": "omaha5",
    "Omaha 5 Hi/Lo": "omaha5-hilo",
}

_ID = r"[A-Za-z0-9_-]{10}"
_START = "-- starting hand #"
_OPENING = re.compile(
    rf"{_START}(?P<number>\d{{1,9}}) +(?:\(id: \w+\) +)?"
    r"\(?(?:No|Pot) Limit (?P<game>[^()]+?)(?:(?<=Hi/Lo) \(?8 or Better\)?)?\)? +"
    r"\((?:dealer: .*|dead button)\) --"
)
_END = re.compile(r"-- ending hand #(\d+) --")
_STACK = re.compile(rf'#\d\d? (?>"(.*?) @ ({_ID})" )\({AMOUNT}\)(?: \| |$)')
_OWN_CARDS = "Your hand is "
_BY_A_PLAYER = re.compile(rf'".*? @ ({_ID})" (.*)')
_BLINDS = "small blind|big blind|straddle|missed big blind|bet"
_BET = re.compile(
    rf"(calls|bets|raises to|posts (?:a (?:{_BLINDS}|missing small blind)|an ante) of) {AMOUNT}"
    r"(?: \(bomb pot bet\)| and go all in)*"
)
_SHOWS = re.compile(r"shows a (.+)\.")
_COLLECTED = re.compile(rf"collected {AMOUNT} from pot(?: with .*)?")
_UNCALLED = re.compile(rf'Uncalled bet of {AMOUNT} returned to ".* @ ({_ID})"')
_STREET = re.compile(r"(?:flop|turn|river)( \(second (?:run|board)\))?: (.*\[.*\])", re.IGNORECASE)
_NEW_ID = re.compile(rf'The player ".*" changed the ID from ({_ID}) to ({_ID}) because .*')
_BOUNTY = re.compile(r"collected \S+ from the \S+ bounty")
# Other rows are notices, which bear on no field.
_AN_ACTION = re.compile(r"(calls|bets|raises|posts|checks|folds|shows|collected|wins|gained)\b")
_A_PLAY = re.compile(
    rf'(flop|turn|river)\b|uncalled |-- |your hand|player stacks|".*" {_AN_ACTION.pattern}',
    re.IGNORECASE,
)
_LOST_TO_A_FORMULA = ("#NAME?", "#ERROR!", "#VALUE!", "Err:")
_SHORT_CARDS = str.maketrans("♣♦♥♠,[]", "cdhs   ", "\ufe0f")
_EXACT_ORDER = re.compile(r"\d{13}(\d\d)(?:[.,]0+)?")  # milliseconds, and a counter
_ROUNDED = (
    'a spreadsheet has rounded the column "order", so the log no longer says whose "Your hand" is; '
    "name a `player`, or use the log as downloaded"
)
_SORTED_BY_TIME = (
    'the log was sorted by its time, which many rows share; sort it by the column "order", or use '
    "it as downloaded"
)
_DIGITS_TO_A_SECOND = len("20240501200000")


def read_log(layout: Layout | None, lines: Lines) -> Iterator[Found]:
    """The hands of the log, and of any that have been joined to it."""
    while layout:
        with SpooledTemporaryFile(_KEPT_IN_MEMORY) as spool:
            log = Log(layout, lines, spool)
            yield from _hands(log)
        layout = log.next


def _hands(log: Log) -> Iterator[Found]:
    if log.is_sorted_by_time:
        yield Fault(WHOLE_FILE, ParseError(_SORTED_BY_TIME))
        return
    has_told_of_rounding = False
    for hand in _cut_into_hands(log):
        if not isinstance(hand, _Hand):
            yield hand
            continue
        yield hand.finish()
        if hand.has_lost_its_hero and not has_told_of_rounding:
            has_told_of_rounding = True
            yield Remark(hand.own_line, _ROUNDED)


def _cut_into_hands(log: Log) -> Iterator["_Hand | Fault | Remark"]:
    """Each hand, after whatever there is to say of the rows before the first."""
    own_ids = cache(partial(_own_ids, log))
    current: _Hand | Fault | Remark | None = None
    for row in log:
        line, entry, _, _ = row
        if entry is not None and entry.startswith(_START):
            if current:
                yield current
            current = _Hand(row, own_ids)
        elif isinstance(current, _Hand):
            current.read(row)
        elif (error := _damage(entry)) and not isinstance(current, Fault):
            current = Fault(line, error)
        elif not current and _A_PLAY.match(entry or ""):
            current = Remark(line, "left out a hand whose start is not in the log")
    if current:
        yield current


def _damage(entry: str | None) -> ParseError | None:
    if entry is None:
        return ParseError("the row is cut short or damaged: it needs an entry, a time and an order")
    if entry.startswith(_LOST_TO_A_FORMULA):
        return ParseError("a spreadsheet took this row for a formula; use the log as downloaded")
    return None


def _own_ids(log: Log) -> set[str]:
    """The ids of whoever is seen to show a card of "Your hand", before and after any change."""
    ids: set[str] = set()
    own: set[str] = set()
    changes: list[set[str]] = []
    for _, entry, _, _ in log:
        if entry is None or entry.startswith(_START):
            own = set()
        elif entry.startswith(_OWN_CARDS):
            own = {*entry.removeprefix(_OWN_CARDS).split(", ")}
        elif (who := _BY_A_PLAYER.fullmatch(entry)) and (shown := _SHOWS.fullmatch(who[2])):
            if own.issuperset(shown[1].split(", ")):
                ids.add(who[1])
        elif change := _NEW_ID.fullmatch(entry):
            changes.append({*change.groups()})
    return ids.union(*(change for change in changes if change & ids))


class _Hand:
    """The rows from one start to the next, since cards may be shown after a hand has ended."""

    def __init__(self, start: Row, own_ids: Callable[[], set[str]]) -> None:
        self._own_ids = own_ids
        self._players: dict[str, Player] = {}  # by id
        self._stacks_order = self._own_order = ""
        self._own_cards: Cards = ()
        self.own_line = 0
        self._has_ended = self.has_lost_its_hero = False
        self._fault: Fault | None = None
        line, entry, at, order = start
        if (opening := _OPENING.fullmatch(entry or "")) and opening["game"] in _GAMES:
            # A spreadsheet may write the time another way.
            when = re.sub(r"\D", "", at)[:_DIGITS_TO_A_SECOND] or order
            number, game = opening["number"], _GAMES[opening["game"]]
            self._ledger = Ledger(f"PokerNow #{number} {when}", line, number, game, "chips")
            self._ledger.account = "PokerNow chips"
        else:
            game = opening["game"] if opening else (entry or "").removeprefix(_START)
            error = ParseError(f"the game in {quoted(game)} is not one that is known here")
            self._fault = Fault(line, error)

    def read(self, row: Row) -> None:
        line, entry, _, order = row
        if self._fault:
            return
        try:
            if entry is not None and (who := _BY_A_PLAYER.fullmatch(entry)):
                self._action(*who.groups())
            elif error := _damage(entry):
                raise error
            else:
                self._other(line, entry or "", order)
        except PokerError as error:
            self._fault = fault_in(line, entry or "", error)

    def finish(self) -> Found:
        if self._fault:
            return self._fault
        ledger = self._ledger
        if not self._has_ended:
            return Remark(ledger.line, f"left out hand #{ledger.id}, which was not finished")
        try:
            ledger.close(ledger.paid_out(), rake=ZERO)
            if self._own_cards and (hero := self._hero()):
                ledger.hero = hero
                ledger.see(hero, self._own_cards)
        except PokerError as error:
            return Fault(ledger.line, error)
        return ledger

    def _hero(self) -> Player | None:
        """Each player's cards have a row, in seat order after the stacks, and a log has only its
        owner's. So the counters that end their orders tell the seat, unless they are rounded."""
        own, stacks = map(_EXACT_ORDER.fullmatch, (self._own_order, self._stacks_order))
        players = self._ledger.players
        if own and stacks and 0 <= (seat := int(own[1]) - int(stacks[1]) - 1) < len(players):
            return players[seat]
        owners = [self._players[id] for id in self._own_ids() if id in self._players]
        self.has_lost_its_hero = not owners
        return next((player for player in players if player in owners), None)

    def _action(self, id: str, text: str) -> None:
        if not _AN_ACTION.match(text) or _BOUNTY.fullmatch(text):
            return
        ledger, player = self._ledger, self._player(id)
        if shown := _SHOWS.fullmatch(text):
            ledger.see(player, self._cards(shown[1]))
        elif self._has_ended:
            raise ParseError(f"{quoted(text)} comes after the end of hand #{ledger.id}")
        elif text == "folds":
            ledger.fold(player)
        elif text == "checks":
            ledger.act(player)
        elif bet := _BET.fullmatch(text):
            self._bet(player, bet[1], amount_of(bet[2]))
        elif collected := _COLLECTED.fullmatch(text):
            ledger.collect(player, amount_of(collected[1]))
        else:
            raise ParseError(f"cannot read the action {quoted(text)}")

    def _bet(self, player: Player, kind: str, amount: Decimal) -> None:
        if kind == "posts an ante of":
            self._ledger.ante(player, amount)
        elif kind == "posts a missing small blind of":
            self._ledger.post_dead(player, amount)
        else:
            self._ledger.bet_to(player, amount)
            if not kind.startswith("posts"):
                self._ledger.act(player)

    def _other(self, line: int, entry: str, order: str) -> None:
        ledger = self._ledger
        if change := _NEW_ID.fullmatch(entry):
            if change[1] in self._players:
                self._players[change[2]] = self._players[change[1]]
        elif not _A_PLAY.match(entry):
            return
        elif self._has_ended:
            raise ParseError(f"{quoted(entry)} comes after the end of hand #{ledger.id}")
        elif street := _STREET.fullmatch(entry):
            if not street[1]:
                ledger.next_round()
            ledger.deal_board(1 if street[1] else 0, self._cards(street[2]))
        elif uncalled := _UNCALLED.fullmatch(entry):
            ledger.give_back(self._player(uncalled[2]), amount_of(uncalled[1]))
        elif (end := _END.fullmatch(entry)) and end[1] == ledger.id:
            self._has_ended = True
        elif entry.startswith(STACKS) and not self._players:
            self._seat(entry.removeprefix(STACKS))
            self._stacks_order = order
        elif entry.startswith(_OWN_CARDS) and not self._own_cards:
            self._own_cards = self._cards(entry.removeprefix(_OWN_CARDS))
            self.own_line, self._own_order = line, order
        else:
            raise ParseError(f"cannot read {quoted(entry)} as a part of hand #{ledger.id}")

    def _seat(self, text: str) -> None:
        seats, at = [], 0
        while at < len(text):
            if not (seat := _STACK.match(text, at)):
                raise ParseError(f"cannot read the stack in {quoted(text[at:])}")
            seats.append(seat.groups())
            at = seat.end()
        names = [name for name, _, _ in seats]
        for name, id, stack in seats:
            if id in self._players:
                raise ParseError(f"the player {quoted(name)} is there twice")
            unique = name if names.count(name) == 1 else f"{name} @ {id}"
            self._players[id] = self._ledger.seat(unique, amount_of(stack))

    def _player(self, id: str) -> Player:
        if id not in self._players:
            raise ParseError(f"the player {id} is not in the stacks of hand #{self._ledger.id}")
        return self._players[id]

    def _cards(self, text: str) -> Cards:
        if not any(suit in text for suit in "♣♦♥♠"):
            raise ParseError(
                f"the suits of {quoted(text)} are lost, as when a log is saved in another "
                "encoding than UTF-8; use it as downloaded"
            )
        names = text.translate(_SHORT_CARDS).replace("10", "T").split()
        return cards_of(self._ledger, " ".join(names))
