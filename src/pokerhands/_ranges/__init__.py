"""Range text, and the weighted holdings that it stands for.

Text becomes tokens, then a tree, then a formula or a refusal. It does not use the grammar of
events, because a solver's export has hundreds of thousands of terms.

A formula is plain values, which the algebra combines, a pickle stores and Omaha text is printed
from. `weighing.py` turns it into nodes, which weigh a block of holdings at a time. A range of up to
four cards is listed at once; a larger one stays a tree of nodes.

What follows `with` is a `Condition`, which `narrowing.py` judges by the codes of `labels.py`, as do
`hits` and breakdowns. The scripts `order_starting_hands.py` and `order_omaha_hands.py` write the
`orders` behind percentages.
"""
