"""Counts with their working.

Whole categories with no known cards are computed from their working. Any other working is derived
when it is first wanted, and must add up to the engine's count. Cases that differ only in which
suit, rank or player plays a part are one, and positions that the event does not ask about are left
for a last step.

- `kinds/` deals cell by cell until the event is decided, and also tries the complement, and
  inclusion and exclusion.
- `chances/` gives a probability in fractions: one card by the addition rule, a tree for cards in
  turn, or the binomial formula. `choice.py` picks one, or leaves it to combinations.
- `hands/` has the textbook's formulas for categories and wild cards, a grading of each multiset of
  ranks, and outs for the last card or two.
"""
