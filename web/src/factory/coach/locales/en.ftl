option-hints = Hints
option-hints-on = On
option-hints-off = Off
option-hints-solo = Only if alone
ending-hinted = Used hints: { $names }
ending-hinted-solo = Played with hints
ledger-hinted = hint

coach-open = Hint
coach-title = Hints
coach-on-record = { $players ->
        [1] The result will say that you used hints, and will not count for the ladder.
       *[other] The result will say that you used hints.
    } Hints aim at your final score, without knowing which machines come next.
coach-gain = 1. What should I aim for?
coach-gain-text = Just the number.
coach-place = 2. Where does the machine go?
coach-place-text = Marks its place and its turn on your floor.
coach-build = 3. Show the whole build
coach-build-text = Puts it on your floor. Undo brings yours back.
coach-pipes = Finish the pipes for me
coach-pipes-text = { $movable ->
        [true] All machines stay as you have them, and are
       *[false] Your machine stays as it stands, and is
    } connected for the best final score. What you drew is kept if it is about as good.
coach-pipes-unplaced = First put the machine where you want it.
coach-hide = Hide mark
coach-put = { $count ->
        [1] Put it there
       *[other] Put them there
    }
coach-marked = The places are marked.
coach-aim = Aim for { $gain }.
coach-abandon = The advice is to abandon.
coach-greedy = Another build makes { $words }
coach-why-not = Why not { $gain }?
coach-placed = The advice has it in the marked place, turned so.
coach-built = This is the advice: { $gain }. Undo brings yours back.
coach-kept = Yours is already the advice: { $gain }.
coach-finished = Connected, for { $gain }. { $dropped ->
        [0] Nothing you drew was removed.
       *[other] It replaced { $dropped } of your pieces. You can undo.
    }
coach-unchanged = { $movable ->
        [true] With the machines as they stand
       *[false] From this spot
    }, no pipes look better than yours: { $gain }.
coach-stuck = { $movable ->
        [true] No way was found to connect the machines as they stand. Turn or move one, or put one back.
       *[false] No way was found to connect it there. Turn it or move it.
    }
