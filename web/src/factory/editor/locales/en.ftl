hint-no-room = There is no room there. Move a machine out of the way, or try elsewhere.
hint-setup-machine = Tap again to turn it. Drag its middle to move it.
hint-movable = { $name }: moving or turning it costs { $cost }. Drag it, or tap it again.
hint-moved = Moving it costs { $cost }.
hint-must-stay = A built machine may move, but never leave the floor.
move-machine = Move
put-back = Put back
tool-zoom = Zoom
zoom-note = Two fingers slide the floor
tray-supply = { piece-supply }, { $own } left{ $any ->
        [0] {""}
       *[other] , and { $any } of any colour
    }
machine-bonus-supply = Gives one more { NAME("color", $color) } supply
bill-pieces = Pieces
bill-moves = Moves
