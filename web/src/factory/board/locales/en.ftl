page-board = Analysis board
