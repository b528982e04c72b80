"""Where the equity comes from.

Parts are added up in the pass that finds the equity. The sweep adds each finished board to each of
its new cards, or of its ten flops, and the walk adds each deal to a row for its strength or share.
Otherwise each card or label is a spot of its own. When sampling, the kernel writes out its deals
and NumPy sorts them. A part's errors allow for two deals too rare to have been seen.
"""
