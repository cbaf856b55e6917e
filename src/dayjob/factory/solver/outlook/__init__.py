"""What a floor is worth in the rounds to come, for the bots. It is compiled with the search."""
