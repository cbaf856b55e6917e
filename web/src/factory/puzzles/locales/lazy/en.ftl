grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-fiendish = Fiendish
grade-easy-text = A small factory, and a few pieces to change.
grade-medium-text = Something must make way, and few places will do.
grade-hard-text = Part of the factory must be laid again.
grade-fiendish-text = One place, one turn, and a great deal to rebuild.
puzzle-about = Fit one machine into a factory for the best gain there is: its revenue, less what you buy, plus the change in chain bonus. The solver has proven every answer.
puzzle-unknown = This server has no such puzzle. Here are the ones it has.
puzzle-start = Start with the first
puzzle-continue = Next unsolved puzzle
puzzle-all-solved = You have solved them all.
puzzle-progress = { $count } of { $total } solved
puzzle-name = { NAME("grade", $grade) } { $number }
puzzle-tile = { $name }: find { $gain }
puzzle-tile-solved = { $name }: solved for { $gain }
puzzle-task = { $outcome ->
        [solved] ★ Solved! Nothing beats { $target }.
        [short] Legal, but only { $gain }. Find { $target }.
       *[open] This machine fits for { $target }. Find it.
    }
puzzle-short-hint = There is a better way. Try another place, a chain, or fewer pieces.
puzzle-solved-hint = That is the best build there is.
puzzle-show-answer = Show answer
puzzle-answer = An answer for { $gain }
puzzle-to-board = Open on the analysis board
puzzle-next = Next puzzle
puzzle-all = All puzzles
