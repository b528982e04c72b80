"""What an event is, how English says it, and how it is read. It knows no engine.

Text becomes tokens, then every likeliest syntax tree, then one meaning or a refusal. The reading is
printed from that meaning. An event is a tree over three terms: so many of a set of cards, a set of
categories, and a span of strengths.

- `grammar/` has the wordings. Each rule is a pattern beside the function that builds its node.
- `rules.py` and `parser.py` keep every likeliest match of a symbol at a token, so ambiguity costs
  polynomial time. The parser is our own because rules act as they match: they drop readings that
  make no sense for cards, which keeps a sentence to milliseconds.
- `meaning/` turns a tree into an event and its reading. Where words have two meanings it asks
  `Doubts` which to take, and is run for each.
- `reader.py` counts the meanings. Those that hold for the same hands are one, and two are refused.
"""
