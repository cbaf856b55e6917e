"""Turns the search, which is plain Python, into machine code. Nothing here knows the game."""
