"""Tables, their clocks and their connections, for any game."""
