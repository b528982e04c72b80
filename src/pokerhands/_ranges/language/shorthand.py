"""Omaha players' shorthand, and the text that could be either it or ProPokerTools' syntax."""

import re

from ..._errors import DealError
from ..._notation import CARD, SUITS, is_cards
from ..._text import quoted
from .plain import rank_index, singles, unreadable
from .tokens import LIST, RANK, SUIT

_ENDINGS = {"ds": "xxyy", "ss": "xxyz", "r": "wxyz"}
_CARDS = rf"(?>(?:{RANK}(?:{SUIT})?)+)"
_WITH_UNKNOWNS = re.compile(rf"(?P<before>x*+)(?P<known>{_CARDS})(?P<after>x*+)", re.IGNORECASE)
_WITH_ENDING = re.compile(
    rf"(?P<ranks>(?>{RANK}+))(?P<unknown>x*+|\**+)(?P<ending>ds|ss|[rso])", re.IGNORECASE
)
_SUITED_RANKS = re.compile(rf"\({RANK}+\)|{RANK}", re.IGNORECASE)
_PLAYERS_ENDINGS = {
    "ds": "$ds for double-suited hands",
    **dict.fromkeys(("ss", "s"), "$ss for single-suited hands"),
    **dict.fromkeys("ro", ":wxyz for rainbow hands"),
}
_ALONE = {"ds": ("xxyy", " for double-suited"), "r": ("wxyz", " for rainbow")}
_ALONE |= {"any": ("*", " for every holding")}


def without_shorthand(text: str, held: int) -> tuple[str, str]:
    """Turn shorthand into a ProPokerTools term and a pattern of suits, such as AA and xxyy."""
    if match := _WITH_ENDING.fullmatch(text):
        shape = _ENDINGS.get(match["ending"].lower())
        if shape and _written(match["ranks"], match["unknown"]) == held:
            return match["ranks"], shape
    known, unknown = _known_and_unknown(text)
    is_clear = len(unknown) > 1 or not CARD.search(known)
    if unknown and is_clear and _written(known, unknown) == held:
        return known + "*" * len(unknown), ""
    return text, ""


def players_meaning(text: str, held: int) -> tuple[str, str] | None:
    """For text that is no shorthand here, but that a player may well mean as such: the term to
    write for that meaning, and the rest of the advice."""
    known, unknown = _known_and_unknown(text)
    written = _written(known, unknown)
    if (unknown and written == held) or (len(unknown) > 1 and 4 <= written < held):
        return f"{known}*", " for any other cards"
    if not (match := _WITH_ENDING.fullmatch(text)):
        return None if text == "R" else _ALONE.get(text.lower())
    ranks, unknown, ending = match["ranks"], match["unknown"], match["ending"].lower()
    written = _written(ranks, unknown)
    if written == 1 or written > held or ("*" in unknown and (written < 4 or len(ending) < 2)):
        return None
    first, second, *others = singles(ranks + "*" * len(unknown))
    if not others and ending == "o":
        return f"{first}x{second}y", " for offsuit cards"
    if not others and ending == "s" and first != second:
        return f"{first}x{second}x", " for suited cards"
    return ranks, _PLAYERS_ENDINGS[ending]


def _known_and_unknown(text: str) -> tuple[str, str]:
    """Split a text such as AAxx into its cards or ranks, and the x's at one end."""
    match = _WITH_UNKNOWNS.fullmatch(text)
    if not match or (match["before"] and match["after"]):
        return "", ""
    return match["known"], match["before"] or match["after"]


def _written(known: str, unknown: str) -> int:
    return len(singles(known)) + len(unknown)


def is_whole(text: str, held: int) -> bool:
    """Whether the term has a card, a rank or a star for each held card, shorthand included."""
    generic, shape = without_shorthand(re.sub("[() ]|[-–+].*", "", text), held)
    return bool(shape) or text.lower() == "random" or len(singles(generic)) == held


def without_brackets(text: str, term: str, held: int) -> str:
    """Round brackets give bare ranks a suit, and are otherwise punctuation. So are square ones
    round a whole holding that cannot be a list."""
    if re.fullmatch(LIST, text):
        items = text[1:-1].split(",")
        is_holding = is_cards("".join(items)) or len(set(items)) < len(items)
        return "".join(items) if is_holding and len(singles("".join(items))) == held else text
    bare = re.sub("[()]", "", text)
    if bare == text or is_cards(bare):
        return bare
    ranks = singles(bare) if _SUITED_RANKS.fullmatch(text) else []
    may_be_suited = len(set(map(rank_index, ranks))) == len(ranks) > 1
    return bare if text == f"({bare})" and not may_be_suited else _with_suits(text, term, held)


def _with_suits(text: str, term: str, held: int) -> str:
    if re.match(r"[\d.]*[.%]\d*\(", text):
        raise unreadable(term, "in Omaha a weight follows its term, as in AA@50")
    groups = _SUITED_RANKS.findall(text)
    suits = [singles(group.strip("()")) for group in groups]
    if "".join(groups) != text or sum(map(len, suits)) != held:
        raise unreadable(
            term,
            f"brackets give suits only where all {held} ranks are written, and nothing else; "
            "write suited ranks as in AxKx, or leave the brackets out",
        )
    if len(suits) > len(SUITS) or any(len({*map(rank_index, s)}) < len(s) for s in suits):
        raise DealError(
            f"in {quoted(term)} each bracket and each other card has a suit of its own, "
            "which no holding can"
        )
    letters = zip("xyzw", suits, strict=False)
    return "".join(rank + letter for letter, ranks in letters for rank in ranks)
