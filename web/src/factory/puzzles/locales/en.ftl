page-puzzles = Puzzles
