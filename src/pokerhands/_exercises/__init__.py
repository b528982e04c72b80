"""A whole exercise, as a book prints it, to an experiment and the answers to its questions.

`cleaning.py` undoes what a page does to the text, and `outline.py` splits it into parts and
sentences. `grammar/` extends the grammar of events, and turns a sentence into `statements.py`.
`tasks.py` gathers for each question the statements that reach it.

An `Experiment` turns those into a space to count in: `deck.py`, `deal.py` and `conventions.py` hear
their own statements, `names.py` replaces names, and `subjects.py` settles which cards each term is
about. `doubtful.py` and `people.py` refuse wordings whose sense depends on the deal. Only the cards
that a question concerns are dealt. `chances.py` and `measures.py` then answer.

Each parse, each statement that may or may not reach a part, and each `Doubts` choice is worked out.
An impossible one is dropped, and two values are a refusal. A parse is preferred to another only by
the `^` marks in the grammar, so a new wording that says nothing must be tried against facts that
look like it.
"""
