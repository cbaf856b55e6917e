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
    } Hints look at this round alone, not at room for later machines.
coach-gain = 1. What can be gained here?
coach-gain-text = Just the number.
coach-place = 2. Where does the machine go?
coach-place-text = Marks its place and its turn on your floor.
coach-build = 3. Show the whole build
coach-build-text = Puts it on your floor. Undo brings yours back.
coach-pipes = Finish the pipes for me
coach-pipes-text = { $movable ->
        [true] All machines stay as you have them, and are
       *[false] Your machine stays as it stands, and is
    } connected for the highest gain. What you drew is kept if it can be finished at no extra cost.
coach-pipes-unplaced = First put the machine where you want it.
coach-put = { $count ->
        [1] Put it there
       *[other] Put them there
    }
coach-marked = The places are marked.
coach-gain-is = { $proven ->
        [true] The best build gains { $gain }.
       *[false] The best build found gains { $gain }. A better one may exist.
    }
coach-abandon = { $proven ->
        [true] The best build makes { $gain }, so abandoning ({ $abandon }) is better.
       *[false] The best build found makes { $gain }, less than abandoning ({ $abandon }).
    }
coach-no-fit = { $proven ->
        [true] No legal build exists. You can only abandon.
       *[false] The search found no build in time, but one may exist.
    }
coach-placed = { $proven ->
        [true] The best build has it in the marked place, turned so.
       *[false] The best found has it in the marked place, turned so.
    }
coach-built = { $proven ->
        [true] This is the best build: { $gain }.
       *[false] This is the best build found: { $gain }.
    } Undo brings yours back.
coach-kept = { $proven ->
        [true] Yours is already the best build: { $gain }.
       *[false] Nothing better than yours was found: { $gain }.
    }
coach-scope-spot = from this spot
coach-scope-machines = with the machines as they stand
coach-finished = { $proven ->
        [true] The best { $scope }: { $gain }.
       *[false] The best found { $scope }: { $gain }.
    } { $dropped ->
        [0] Nothing you drew was removed.
       *[other] It replaced { $dropped } of your pieces. You can undo.
    }
coach-unchanged = { $proven ->
        [true] Yours is already the best { $scope }: { $gain }.
       *[false] Nothing better than yours was found { $scope }: { $gain }.
    }
coach-stuck = { $proven ->
        [true] No legal build has the machine there, turned that way. Turn it or move it.
       *[false] The search found no way to connect it there. Try turning or moving it.
    }
coach-stuck-machines = { $proven ->
        [true] No legal build has the machines as they stand.
       *[false] No build was found with the machines as they stand.
    } Turn or move one, or put one back.
