say-empty = Empty
say-crossing = Crossing
say-place = { $piece } on { $cells }
say-new = { $piece }, new
say-pipe = Pipe: { $sides }
say-opening = { $state ->
        [joined] , joined to { $cell }
        [chained] , chained to { $cell }
        [walled] , against a wall
       *[open] , open to { $cell }
    }
say-open-end = An open { $color ->
        [none] end
       *[other] { NAME("color", $color) } end
    } at the { NAME("drawing-side", $side) }
say-suggested = Suggested: { $piece }
say-was = Removed: { $piece }
say-fault = Fault: { $fault }
