"""Hand histories that were made up for the tests and the fuzzer."""

import csv
import io

SIDE_POT = """\
PokerStars Hand #101: Hold'em No Limit ($0.50/$1.00 USD) - 2024/05/01 20:00:00 ET
Table 'Lyra' 6-max Seat #4 is the button
Seat 1: Ann ($20 in chips)
Seat 2: Bob ($100 in chips)
Seat 3: Cy ($60 in chips)
Seat 4: Di ($80 in chips)
Seat 6: Ed ($80 in chips) is sitting out
Ann: posts small blind $0.50
Bob: posts big blind $1
Di: posts small & big blinds $1.50
*** HOLE CARDS ***
Dealt to Bob [Qs Qd]
Cy: raises $3 to $4
Di: calls $3
Ann: raises $16 to $20 and is all-in
Bob: calls $19
Cy: calls $16
Di: folds
*** FLOP *** [Jh 7h 2c]
Bob: bets $80 and is all-in
Cy said, "Bob: folds"
Cy: calls $40 and is all-in
Uncalled bet ($40) returned to Bob
*** TURN *** [Jh 7h 2c] [3h]
*** RIVER *** [Jh 7h 2c 3h] [9d]
*** SHOW DOWN ***
Bob: shows [Qs Qd] (a pair of Queens)
Cy: mucks hand
Bob collected $79 from side pot
Ann: shows [Ah Kh] (a flush, Ace high)
Ann collected $62.50 from main pot
*** SUMMARY ***
Total pot $144.50 Main pot $62.50. Side pot $79. | Rake $3
Board [Jh 7h 2c 3h 9d]
Seat 1: Ann (small blind) showed [Ah Kh] and won ($62.50) with a flush, Ace high
Seat 2: Bob (big blind) showed [Qs Qd] and won ($79) with a pair of Queens
Seat 3: Cy mucked [As Jd]
Seat 4: Di (button) folded before Flop
"""

RUN_TWICE = """\
Poker Hand #HD202: Hold'em No Limit (€5/€10) - 2024/05/01 20:05:00
Table 'Vega' 6-max Seat #1 is the button
Seat 1: Hero (€1,000 in chips)
Seat 2: 7f3a (€1,200 in chips)
Hero: posts small blind €5
7f3a: posts big blind €10
*** HOLE CARDS ***
Dealt to Hero [Ac Kc]
Dealt to 7f3a
Hero: raises €990 to €1,000 and is all-in
7f3a: calls €990
Hero: shows [Ac Kc]
7f3a: shows [8s 8d]
*** FIRST FLOP *** [Kd 4s 2h]
*** FIRST TURN *** [Kd 4s 2h] [5d]
*** FIRST RIVER *** [Kd 4s 2h 5d] [Js]
*** SECOND FLOP *** [9h 6c 3d]
*** SECOND TURN *** [9h 6c 3d] [Qh]
*** SECOND RIVER *** [9h 6c 3d Qh] [2s]
*** FIRST SHOWDOWN ***
Hero collected €990 from pot
*** SECOND SHOWDOWN ***
7f3a collected €990 from pot
*** SUMMARY ***
Total pot €2,000 | Rake €15 | Jackpot €5 | Bingo €0 | Fortune €0 | Tax €0
Hand was run two times
FIRST Board [Kd 4s 2h 5d Js]
SECOND Board [9h 6c 3d Qh 2s]
Seat 1: Hero (button) showed [Ac Kc] and won (€990) with a pair of Kings, and lost with Ace high
Seat 2: 7f3a (big blind) showed [8s 8d] and lost with a pair of Eights, and won (€990) with a pair
"""

DRAW = """\
PokerStars Hand #303: Tournament #9, $1+$0.10 USD 5 Card Draw No Limit - Level I (10/20)
Table '9 1' 6-max Seat #1 is the button
Seat 1: Ann (1500 in chips)
Seat 2: Bob (1500 in chips)
Bob: posts the ante 20
Ann: posts small blind 10
Bob: posts big blind 20
*** DEALING HANDS ***
Dealt to Bob [2c 2d 9h Js Kd]
Ann: calls 10
Bob: checks
Bob: discards 3 cards [9h Js Kd]
Dealt to Bob [2c 2d] [2h 5s 6s]
Ann: stands pat
Bob: bets 40
Ann: raises 60 to 100
Bob: folds
Ann collected 140 from pot
*** SUMMARY ***
Total pot 140 | Rake 0
Seat 1: Ann (button) (small blind) collected (140)
Seat 2: Bob (big blind) folded after the Draw
"""

_ANN, _BOB, _CY = '"Ann @ AAAAAAAAA1"', '"Bob, Jr @ BBBBBBBB_2"', '"Cy @ home @ CCCCCCCC-3"'

# A PokerNow log's entries, oldest first. An empty one stands for another player's cards.
ENTRIES = f"""\
The player {_ANN} created the game with a stack of 20.
-- starting hand #1 (id: a1)  (No Limit Texas Hold'em) (dealer: {_CY}) --
Player stacks: #1 {_ANN} (20) | #2 {_BOB} (100) | #5 {_CY} (60)

Your hand is Q♠, Q♦

{_ANN} posts a small blind of 1
{_BOB} posts a big blind of 2
{_CY} posts a missing small blind of 1
{_CY} posts a missed big blind of 2
{_CY} raises to 4
{_ANN} raises to 20 and go all in
{_BOB} calls 20
{_CY} calls 20
Flop:  [J♥, 10♥, 2♣]
{_BOB} bets 80 and go all in
{_CY} calls 39 and go all in
Uncalled bet of 41 returned to {_BOB}
{_ANN} shows a A♥, K♥.
{_BOB} shows a Q♠, Q♦.
Turn: J♥, 10♥, 2♣ [3♥]
River: J♥, 10♥, 2♣, 3♥ [9♦]
{_ANN} collected 61 from pot with Flush, A High (combination: A♥, K♥, J♥, 10♥, 3♥)
{_BOB} collected 78 from pot with Pair, Q's (combination: Q♠, Q♦, J♥, 10♥, 9♦)
-- ending hand #1 --
{_CY} shows a A♠.
{_CY} shows a J♦.
-- starting hand #2 (id: a2)  Pot Limit Omaha Hi (dead button) --
Player stacks: #1 {_ANN} (61) | #2 {_BOB} (119)

Your hand is 2♠, 7♦, 8♦, K♣
{_ANN} posts a small blind of 1
{_BOB} posts a big blind of 2
The player "Ann @ NEWNEWNEW1" changed the ID from AAAAAAAAA1 to NEWNEWNEW1 because of a login.
"Ann @ NEWNEWNEW1" folds
Uncalled bet of 1 returned to {_BOB}
{_BOB} collected 2 from pot
-- ending hand #2 --
Undealt cards:  [9♣, K♦, K♠, 2♣, 7♣]
"""


def rows_of(entries=ENTRIES, day=1):
    """The rows of a log, with its header and then the newest."""
    rows = []
    for at, entry in enumerate(entries.split("\n")):
        seconds, counter = divmod(at, 100)
        order = (1_714_521_600_123 + day * 86_400_000 + seconds * 1000) * 100 + counter
        if entry:
            rows.append([entry, f"2024-05-{day:02}T00:00:{seconds % 60:02}.123Z", str(order)])
    return [["entry", "at", "order"], *reversed(rows)]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


LOG = as_csv(rows_of())
