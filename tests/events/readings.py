"""A plain judge of readings, written from the manual, and events drawn from the grammar.

A deal is a tuple of (rank, suit) pairs, in which a joker has None for both.
"""

import re
from collections import Counter
from functools import cache
from itertools import combinations, pairwise, permutations
from operator import eq, gt

from pokerhands._events import rules
from pokerhands._events.grammar import EVENTS

RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
SUITS = ["club", "diamond", "heart", "spade"]
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"]
RANK, SUIT, NTH = (f"({'|'.join(words)})" for words in (RANKS, SUITS, ORDINALS))
BOUND = r"(?:no|(?:exactly |at least |at most |more than |fewer than |\d+ to )?\d+)"
NUMBERS = rf"({BOUND}(?: or {BOUND})*)"
SHORT = ["void", "singleton", "doubleton"]
GROUP = "(suit|rank|colour)s?"
PLACES = r"(the first \d+ cards|cards \d+(?:(?:,| and| to) \d+)+)"


SMALL_HANDS = {
    (2,): "one pair",
    (2, 2): "two pair",
    (3,): "three of a kind",
    (4,): "four of a kind",
}


class UnknownError(Exception):
    pass


def allows(numbers, n):
    def fits(bound):
        *words, last = bound.replace("no", "exactly 0").split()
        form, k = " ".join(words), int(last)
        if form.endswith(" to"):
            return int(words[0]) <= n <= k
        tests = {"at least": n >= k, "at most": n <= k, "more than": n > k, "fewer than": n < k}
        return tests.get(form, n == k)

    return any(map(fits, numbers.split(" or ")))


def colour(suit):
    return None if suit is None else "red" if suit in (1, 2) else "black"


VALUE_OF = {
    "suit": lambda card: card[1],
    "rank": lambda card: card[0],
    "colour": lambda card: colour(card[1]),
}


def positions(places):
    numbers = list(map(int, re.findall(r"\d+", places)))
    if places.startswith("the first"):
        return range(numbers[0])
    return range(numbers[0] - 1, numbers[1]) if " to " in places else [n - 1 for n in numbers]


def higher(one, other, aces_low):
    def height(deal, nth):
        rank = deal[ORDINALS.index(nth)][0]
        return -1 if aces_low and rank == 12 else rank

    return lambda deal: height(deal, one) > height(deal, other)


def total(numbers, text):
    values = {name: int(value) for name, value in map(str.split, text.split(", "))}
    worth = [values.get(name, values.get("others", rank + 2)) for rank, name in enumerate(RANKS)]
    return lambda deal: allows(numbers, sum(worth[rank] for rank, _ in deal))


def split(text, link):
    parts, depth = [""], 0
    for piece in re.split(f"({link}|[()])", text):
        depth += (piece == "(") - (piece == ")")
        if piece == link and not depth:
            parts.append("")
        else:
            parts[-1] += piece
    return parts


class Judge:
    """`ranking` and `wild_rank` are the game's. A hand is so many `cards`."""

    def __init__(self, ranking, wild_rank, suits, cards):
        self.ranking, self.wild_rank, self.suits, self.cards = ranking, wild_rank, suits, cards
        self.value = cache(self._value)

    def read(self, text):
        """A function that decides the event for a deal."""
        if match := re.fullmatch(
            r"((?:\d+ (?:\(.*?\)|[^()])*?(?: and )?)+) as separate cards", text
        ):
            return self.separate(split(match[1], " and "))
        parts = split(text, " and ")
        if all(part.startswith("a group of") for part in parts):
            return self.groups(parts)
        for link, combine in ((" or ", any), (" and ", all)):
            if len(parts := split(text, link)) > 1:
                try:
                    tests = list(map(self.read, parts))
                except UnknownError:
                    continue
                return lambda deal, c=combine, tests=tests: c(test(deal) for test in tests)
        for pattern, meaning in self.forms():
            if match := re.fullmatch(pattern, text):
                try:
                    return meaning(*match.groups())
                except UnknownError:
                    continue
        raise UnknownError(text)

    def forms(self):
        def negation(text):
            test = self.read(text)
            return lambda deal: not test(deal)

        def measured(measure):
            return lambda numbers, *more: lambda deal: allows(numbers, measure(deal, *more))

        def with_cards(deal, group, numbers):
            return sum(allows(numbers, n) for n in self.lengths(deal, group))

        def short(deal, names, suits):
            lengths = self.lengths(deal, "suit")
            lengths = [lengths[SUITS.index(suit)] for suit in re.findall(SUIT, suits)] or lengths
            return sum(length < 3 and SHORT[length] in names for length in lengths)

        def each_is(places, text):
            test = self.read(text)
            return lambda deal: all(test([deal[at]]) for at in positions(places))

        def include(places, text):
            test = self.read(text)
            return lambda deal: test([deal[at] for at in positions(places)])

        def compare(outcome):
            def meaning(one, other):
                one, other = self.kind(one), self.kind(other)
                return lambda deal: outcome(sum(map(one, deal)), sum(map(other, deal)))

            return meaning

        def comes(wanted):
            def meaning(nth, text, position):
                kind, n, at = self.kind(text), ORDINALS.index(nth), ORDINALS.index(position)
                return lambda deal: wanted == (sum(map(kind, deal[: at + 1])) > n)

            return meaning

        return [
            (r"\((.*)\)", self.read),
            ("(?:it is not the case that|not) (.*)", negation),
            ("(?:the hand has|the card is) (.*)", self.read),
            (rf"the {NTH} card is higher than the {NTH} card( \(aces low\))?", higher),
            (rf"the {NTH} (.*) comes by the {NTH} card", comes(True)),
            (rf"the {NTH} (.*) comes after the {NTH} card", comes(False)),
            ("an? (.*) comes before any (.*)", self.comes_before),
            ("the colours alternate", lambda: lambda d: all(colour(a[1]) != colour(b[1]) for a, b in pairwise(d))),
            ("the very same card", lambda: lambda deal: len(set(deal)) == 1),
            ("all different cards", lambda: lambda deal: len(set(deal)) == len(deal)),
            ("more (.*?) than (.*)", compare(gt)),
            ("more (.*) than (.*)", compare(gt)),
            ("more (.*? than .*?) than (.*)", compare(gt)),
            ("as many (.*) as (.*)", compare(eq)),
            (rf"a total of {NUMBERS} \((.*)\)", total),
            (r"(player \d+(?:(?:,| and) player \d+)+) together have (.*)", self.player_has),
            (rf"the {NTH} card is (.*)", self.card_is),
            (rf"the {NTH} (.*) is the {NTH} card", self.comes_at),
            (r"(player \d+) has (.*)", self.player_has),
            (rf"(each|{NUMBERS[1:-1]}) players? ha(?:s|ve) (.*)", self.players_have),
            (rf"{NUMBERS} cards? of the same {GROUP}", measured(lambda d, g: max(self.lengths(d, g)))),
            (rf"all of the same {GROUP}", lambda g: lambda d: max(self.lengths(d, g)) == len(d)),
            (rf"{NUMBERS} repeated {GROUP}", measured(lambda d, g: with_cards(d, g, "at least 2"))),
            (rf"{NUMBERS} (?:different )?{GROUP}", measured(lambda d, g: with_cards(d, g, "at least 1"))),
            (rf"all \d+ {GROUP}", lambda g: lambda d: all(self.lengths(d, g))),
            (rf"{NUMBERS} cards? of each {GROUP}", lambda n, g: lambda d: all(allows(n, k) for k in self.lengths(d, g))),
            (rf"{NUMBERS} {GROUP} with {NUMBERS} cards?", measured(with_cards)),
            (rf"{NUMBERS} ((?:(?:{'|'.join(SHORT)})s?(?: or )?)+)((?: (?:in|or) (?:{SUIT[1:-1]})s)*)", measured(short)),
            (f"{PLACES} are each (.*)", each_is),
            (f"{PLACES} include (.*)", include),
            (r"(?:shape )?(\d+(?:-\d+)+)", lambda s: lambda d: sorted(self.lengths(d, "suit")) == sorted(map(int, s.split("-")))),
            (rf"{NUMBERS} consecutive ranks?", measured(self.longest_run)),
            ("(.*) or (better|worse)", self.compared),
            ("(better|worse) than (.*)", lambda way, name: self.compared(name, f"{way} than")),
            ("(.*)", lambda name: self.compared(name, "")),
            ("only (.*)", self.only),
            (r"all (\d+) (.*)", self.whole_kind),
            ("(?:the|any|an?) (.*)", lambda kind: self.so_many("at least 1", kind)),
            (rf"{NUMBERS} (.*)", self.so_many),
        ]  # fmt: skip

    def kind(self, text):
        if text.startswith("("):
            if match := re.fullmatch(r"\(cards? other than (.*)\)", text):
                others = self.kind(match[1])
                return lambda card: not others(card)
            kinds = list(map(self.kind, text[1:-1].split(" or ")))
            return lambda card: any(kind(card) for kind in kinds)
        match = re.fullmatch(
            rf"(non-)?(?:(red|black) )?(?:{RANK}|{SUIT}|(face card|wild card|joker|card))(?:e?s)?"
            rf"(?: of {SUIT}s)?(?: higher than {RANK})?(?: lower than {RANK})?"
            rf"(?: from {RANK} to {RANK})?",
            text,
        )
        if not match:
            raise UnknownError(text)
        non, shade, name, suit, noun, of_suit, above, below, first, last = match.groups()

        def fits(card):
            rank, its_suit = card
            facts = [
                not shade or colour(its_suit) == shade,
                not name or rank == RANKS.index(name),
                not (suit or of_suit) or its_suit == SUITS.index(suit or of_suit),
                noun != "face card" or rank in (9, 10, 11),
                noun != "wild card" or rank in (None, self.wild_rank),
                noun != "joker" or rank is None,
                not above or (rank is not None and rank > RANKS.index(above)),
                not below or (rank is not None and rank < RANKS.index(below)),
                not first or rank in range(RANKS.index(first), RANKS.index(last) + 1),
            ]
            return all(facts) != bool(non)

        return cache(fits)

    def so_many(self, numbers, text):
        kind = self.kind(text)
        return lambda deal: allows(numbers, sum(map(kind, deal)))

    def only(self, text):
        kind = self.kind(text)
        return lambda deal: all(map(kind, deal))

    def separate(self, parts):
        numbered = [part.split(" ", 1) for part in parts]
        kinds = [self.kind(text) for number, text in numbered for _ in range(int(number))]
        return lambda deal: any(
            all(kind(card) for kind, card in zip(kinds, cards, strict=True))
            for cards in permutations(deal, len(kinds))
        )

    def groups(self, parts):
        wanted = [re.fullmatch(r"a group of (\d+) (.*)", part).groups() for part in parts]
        words = wanted[0][1].split()
        group = words[-1] if "one" in words else "rank"
        if "one" not in words and not re.match(RANK, words[0]):
            group = "suit" if re.match(SUIT, words[0]) else "colour"
        value_of = VALUE_OF[group]
        kinds = [self.kind("card" if " one " in text else text) for _, text in wanted]

        def test(deal):
            found = {
                value_of(card): [c for c in deal if value_of(c) == value_of(card)] for card in deal
            }
            found.pop(None, None)
            for chosen in permutations(found, len(wanted)):
                each = zip(wanted, kinds, chosen, strict=True)
                fit = all(len(found[v]) == int(n) and kind(found[v][0]) for (n, _), kind, v in each)
                further = [v for v in found if v not in chosen and len(found[v]) > 1]
                if fit and not (group == "rank" and further):
                    return True
            return False

        return test

    def comes_before(self, text, other_text):
        kind, other = self.kind(text), self.kind(other_text)
        return lambda deal: next((not other(c) for c in deal if kind(c) or other(c)), False)

    def whole_kind(self, size, text):
        kind = self.kind(text)

        def different(deal):
            return {
                card if card[0] is not None else at for at, card in enumerate(deal) if kind(card)
            }

        return lambda deal: len(different(deal)) == int(size)

    def card_is(self, nth, text):
        test, at = self.read(text), ORDINALS.index(nth)
        return lambda deal: test(deal[at : at + 1])

    def comes_at(self, nth, text, position):
        kind, n, at = self.kind(text), ORDINALS.index(nth), ORDINALS.index(position)
        return lambda deal: [i for i, card in enumerate(deal) if kind(card)][n : n + 1] == [at]

    def hands(self, deal):
        return [deal[at : at + self.cards] for at in range(0, len(deal), self.cards)]

    def player_has(self, players, text):
        test, numbers = self.read(text), list(map(int, re.findall(r"\d+", players)))
        return lambda deal: test([card for n in numbers for card in self.hands(deal)[n - 1]])

    def players_have(self, numbers, text):
        test = self.read(text)
        if numbers == "each":
            return lambda deal: all(map(test, self.hands(deal)))
        return lambda deal: allows(numbers, sum(map(test, self.hands(deal))))

    def lengths(self, deal, group):
        values = {"suit": range(self.suits), "rank": self.ranking.ranks, "colour": ("red", "black")}
        counts = Counter(map(VALUE_OF[group], deal))
        return [counts[value] for value in values[group]]

    def longest_run(self, deal):
        ladder = "".join("x" if n else " " for n in self.lengths(deal, "rank"))
        ladder += ladder[0] * (self.ranking.wheel and " " in ladder)
        return max(map(len, ladder.split()), default=0)

    def _value(self, deal):
        if len(deal) < 5:
            groups = Counter(rank for rank, _ in deal)
            ranks = sorted(groups, key=lambda rank: (groups[rank], rank), reverse=True)
            sizes = tuple(groups[rank] for rank in ranks if groups[rank] > 1)
            return SMALL_HANDS.get(sizes, "high card"), tuple(ranks)

        def of(five):
            naturals = [card for card in five if card[0] not in (None, self.wild_rank)]
            ranks = tuple(sorted((rank for rank, _ in naturals), reverse=True))
            return self.ranking.wild_value(ranks, len({suit for _, suit in naturals}) <= 1)

        category, ranks = max(map(of, combinations(deal, 5)), key=self.ranking.merit)
        return str(category), tuple(dict.fromkeys(ranks))

    def compared(self, name, way):
        category, ranks = described(name)
        order = ["five of a kind", *map(str, self.ranking.order)]
        if self.ranking.lowball:
            order = [*order[1:], "five of a kind"]
        elif "royal flush" not in order:
            order.insert(order.index("straight flush"), "royal flush")
        if category not in order:
            raise UnknownError(name)
        sign = -1 if self.ranking.lowball else 1

        def merit(category, its):
            return -order.index(category), [
                sign * self.ranking.height(r) for r in its[: len(ranks)]
            ]

        def test(deal):
            made, bar = merit(*self.value(tuple(deal))), merit(category, ranks)
            ways = {"better": made >= bar, "worse": made <= bar, "": made == bar}
            return {**ways, "better than": made > bar, "worse than": made < bar}[way]

        return test


def described(name):
    """The category, and the leading ranks."""
    if match := re.fullmatch(r"((?:\w-)+\w) low", name):
        ranks = tuple(map("23456789TJQKA".index, match[1].split("-")))
        return f"{RANKS[ranks[0]]} low", ranks
    for pattern, category in [
        (f"pair of {RANK}e?s", "one pair"),
        (f"two pair, {RANK}e?s (?:up|and {RANK}e?s)", "two pair"),
        (f"{RANK}e?s full(?: of {RANK}e?s)?", "full house"),
        (f"{RANK} high", "high card"),
        *((f"{RANK}-high {c}", c) for c in ("flush", "straight", "straight flush")),
        *((f"{n} of a kind, {RANK}e?s", f"{n} of a kind") for n in ("three", "four", "five")),
    ]:
        if match := re.fullmatch(pattern, name):
            return category, tuple(RANKS.index(rank) for rank in match.groups() if rank)
    return name, ()


WORDS = {
    "number": "one, 1, two, 2, 2, three, 3, four, 5, zero",
    "numeral": "ten, 9, 10",
    "ordinal": "first, first, second, 3rd",
    "dashed_numbers": "2-2-1, 3-1-1, 2-1-1-1, 3-2, 2-1, 1-3, 3-2-1-1",
    "dashed_ranks": "K-Q-J-T-9, 9-K",
    "plural_rank": "aces, kings, queens, jacks, tens, 10's",
    "rank_letter": "A, K, Q",
    "unknown": "a, a, b, c",
    "lone_letter": "K",
    "rank_with_s": "As, Qs, 10s",
    "short_card": "Ah, Kd, 10c",
    "suit_sign": "♠, ♥",
    "category": "pair, one pair, trips, quads, two pair, full house, flush, straight, "
    "straight flush, high card, royal flush",
}
EXTRAS = 0.25  # how often a part that may be left out is there


class DeadEndError(Exception):
    pass


def drawn_from_the_grammar(generator, without=(), symbol="asked"):
    """`without` are the symbols that are never used."""

    def words(pattern, depth):
        match pattern:
            case rules.Words(choices):
                return [generator.choice(sorted(choices))]
            case rules.Row(parts):
                return [word for part in parts for word in words(part, depth)]
            case rules.Choice((part, rules.Row(()))) | rules.Repeat(part):
                return words(part, depth) if generator.random() < EXTRAS else []
            case rules.Choice(options):
                return first_of(list(options), depth)
            case rules.Symbol(name) if name in WORDS:
                return [generator.choice(WORDS[name].split(", "))]
            case rules.Symbol(name) if name in without or depth > 24:
                raise DeadEndError
            case rules.Symbol(name):
                return first_of([rule.pattern for rule in EVENTS.rules_of(name)], depth + 1)
        return []

    def first_of(options, depth):
        """Short forms are the likelier."""
        weights = [0.4 ** len(getattr(option, "parts", "x")) for option in options]
        for option in generator.choices(options, weights, k=2):
            try:
                return words(option, depth)
            except DeadEndError:
                continue
        raise DeadEndError

    while True:
        try:
            return " ".join(words(rules.Symbol(symbol, ""), 0))
        except DeadEndError:
            continue
