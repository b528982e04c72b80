"""Equity for arrays of spots.

Rows become sets of cards with their suits sorted, and the kernel gets runs of rows that share a
board. Pairs of known hands share work only if one board is given for all, or none. A sampled row
has a seed of its own, made from the caller's and its cards. With weights, a histogram counts a
share within 10^-12 below the edge of a bin as on it; without them, no rounding can move a count.
"""
