"""What is in each game's box: the grid, the pieces and the editions, read from `../data`."""
