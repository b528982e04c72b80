"""Counts without working.

- `by_cell` counts kinds, patterns, order and players, cell by cell, merging the deals that leave
  the same event.
- `by_census` counts poker hands alone, up to seven natural cards or in Omaha, in the kernel:
  multisets of ranks as if there were no flushes, and then a correction for each suit.
- `by_rank` counts other poker hands, and suits crossed with ranks, rank by rank, with inclusion and
  exclusion over the suits that flush.
- `by_hand` tries Omaha hands with kinds, and described badugis, one by one. It also lists and
  simulates.
- `by_shape` counts every shape at once, and `by_position` lists deals in order.

`plan.py` picks among the first four for a count. Work is measured in steps, each one term tried
against one class of hands, and too many are refused.
"""
