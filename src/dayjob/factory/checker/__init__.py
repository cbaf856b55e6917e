"""Whether a build is legal, and what it gains. It knows one position, and nothing of a game."""
