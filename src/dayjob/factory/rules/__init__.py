"""A game from round to round: its state, its actions, and what each seat may see."""
