hint-no-room = There is no room there. Move a machine out of the way, or try elsewhere.
hint-setup-machine = Tap again to turn it. Drag its middle to move it.
hint-movable = { $name }: moving or turning it costs { $cost }. Drag it, or tap it again.
hint-moved = Moving it costs { $cost }.
hint-must-stay = A built machine may move, but never leave the floor.
move-machine = Move
put-back = Put back
tool-zoom = Zoom
zoom-note = Two fingers or the wheel slide the floor
tray-supply = { piece-supply }, { $own } left{ $any ->
        [0] {""}
       *[other] , and { $any } of any colour
    }
machine-bonus-supply = Gives one more { NAME("color", $color) } supply
bill-pieces = Pieces
bill-moves = Moves
tray-output = { piece-output }, { $left } left

## The keys
keys-title = Keys on the floor
keys-line = Arrows move, Enter taps, R turns, D draws a pipe. Press ? for all keys.
keys-drawing = Lead the pipe with the arrows{ $sides ->
        [6] {" "}and Q, W, A, S
       *[4] {""}
    }. Enter ends it, and Esc takes it back.
key-arrows = Move the cursor
key-slants = Move to the upper left, upper right, lower left or lower right
key-press = Put down the machine, a faint piece or what you hold. At a crossing, choose a pipe.
key-tray = Put down a piece: 1 is the machine, 2 to 5 the supplies, 6 and 7 the reservoirs
key-turn = Turn right, or left
key-draw = Draw a pipe from here. Move, then press Enter.
key-move = Pick up a piece. Move, then press Enter.
key-remove = Remove a piece, or a whole run of pipes
key-undo = Undo, redo
key-fault = Go to the next fault
key-verdict = Have a screen reader say the verdict
key-buttons = Go to the buttons, such as Build
key-zoom = Zoom in or out. The view follows the cursor.
key-cancel = Let go of the pipe or piece

## Edits, spoken
say-pipes = { $count ->
        [one] Pipe
       *[other] Pipes
    } on { $cells }
say-removed = Removed: { $pieces }
say-selected = Selected: { $piece }
say-held = Holding: { $piece }
say-drawing = Drawing a pipe.
say-let-go = Nothing changed.
say-eraser-on = Eraser on.
say-eraser-off = Eraser off.
say-fault-at = At { $cells }: { $fault }
say-no-fault = Nothing to fix.
