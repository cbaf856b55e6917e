# Model-made translations.
page-puzzles = 謎題
