"""Finds every puzzle in a text, among titles and notes. Internal: use `recognise.read_games`.

`classify` gives each line one kind, and `account` sees that each line which looks like puzzle
data ends up in a puzzle. Where a line could be read in two ways, the text is refused.
"""
