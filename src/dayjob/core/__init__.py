"""What a game is. Knows no game in particular."""
