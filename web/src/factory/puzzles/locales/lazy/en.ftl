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
puzzle-none-left = You have been through them all.
puzzle-progress = { $count } of { $total } solved
puzzle-name = { NAME("grade", $grade) } { $number }
puzzle-tile = { $name }: { $standing ->
        [solved] solved for { $gain }
        [revealed] answer seen
       *[open] find { $gain }
    }
puzzle-task = { $outcome ->
        [solved] ★ Solved! Nothing beats { $target }.
        [copied] Yes, that is the answer: { $target }.
        [short] Legal, but only { $gain }. Find { $target }.
       *[open] This machine fits for { $target }. Find it.
    }
puzzle-short-hint = There is a better way. Try another place, a chain, or fewer pieces.
puzzle-solved-hint = That is the best build there is.
puzzle-show-answer = Show answer
puzzle-reveal-text = Once you have seen the answer, you can still build it, but this puzzle will not count as solved.
puzzle-revealed = answer seen
puzzle-answer = An answer for { $gain }
puzzle-to-board = Open on the analysis board
puzzle-next = Next puzzle
puzzle-all = All puzzles
