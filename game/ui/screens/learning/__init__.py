"""The rules, the tutorial and the lessons."""
