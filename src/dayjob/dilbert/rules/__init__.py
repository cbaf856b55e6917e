"""The rules, by topic. The numbers in their docstrings are those of the rules page."""
