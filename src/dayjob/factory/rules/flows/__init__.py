"""The three ways of getting machines to players: solo, the race, and in turn."""
