"""What are my chances: exact methods, sampling and outs.

A `Spot` gives each player known cards, then perhaps a weighted choice of holdings, then blanks.
`plan.py` counts the work of each exact method that applies, and takes the cheapest. Its costs are
fixed figures, so a question gets the same method on every machine.

Suits that the spot treats alike are interchangeable, so only the lowest of the matchups or boards
that differ by such a swap is played. A pot is 5,040 units, which any number of winners divide
evenly. Sums are doubles, which hold these whole numbers exactly up to 2^53 and never overflow.
"""
