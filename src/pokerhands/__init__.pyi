from ._cards import Card as Card
from ._cards import parse as parse
from ._counting.count import Count as Count
from ._counting.count import count as count
from ._counting.count import frequencies as frequencies
from ._counting.working import Case as Case
from ._counting.working import Step as Step
from ._errors import DealError as DealError
from ._errors import LimitError as LimitError
from ._errors import ParseError as ParseError
from ._errors import PokerError as PokerError
from ._files.tally import Tally as Tally
from ._files.tally import tally as tally
from ._hands.arrays import encode as encode
from ._hands.arrays import places as places
from ._hands.arrays import strengths as strengths
from ._hands.deal import deal as deal
from ._hands.hand import Hand as Hand
from ._hands.hand import rank as rank
from ._hands.showdown import Showdown as Showdown
from ._hands.showdown import showdown as showdown
from ._kernel import strength as strength
from ._rules.category import Category as Category
from ._rules.game import Game as Game

__version__: str
