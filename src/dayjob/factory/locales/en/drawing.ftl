drawing-legend =
    { $colors }, ? several; (R) supply; {"{"}R{"}"} reservoir
    { $machine } machine; R2 port of 2 dots, with its flow > < ^ v; ### pillar; * new
    Lines join at a letter. At X they cross: ends marked alike are one pipe.

drawing-side-E = right
drawing-side-SE = lower right
drawing-side-S = bottom
drawing-side-SW = lower left
drawing-side-W = left
drawing-side-NW = upper left
drawing-side-N = top
drawing-side-NE = upper right
drawing-list = { $first }, { $next }

drawing-nothing = Nothing changes.
drawing-remove = Remove { $count ->
        [one] 1 piece:
       *[other] { $count } pieces:
    }
drawing-add = Add { $count ->
        [one] 1 piece:
       *[other] { $count } pieces:
    }
drawing-place = Place { NAME("machine", $machine) } (machine { $number }) on { $at }, { $degrees ->
        [0] not turned:
       *[other] turned { $degrees } degrees clockwise:
    }
drawing-move = Move { NAME("machine", $machine) } (machine { $number }) from { $old } to { $at }, { $degrees ->
        [0] without turning it:
       *[other] turning it { $degrees } degrees clockwise:
    }
drawing-bonus-supply = It adds one { NAME("color", $color) } supply to your stock.
drawing-input = { NAME("color", $color) } input of { $amount }, facing { NAME("drawing-side", $side) }
drawing-output = { NAME("color", $color) } output of { $amount }, facing { NAME("drawing-side", $side) }
drawing-end-product = black output, facing { NAME("drawing-side", $side) }

drawing-entry = { $at }: { $piece }
drawing-shared = { $at }: { $piece } (not joined to other pipes here)
drawing-machine = { NAME("machine", $machine) } (machine { $number })
drawing-supply = { NAME("color", $color) } supply
drawing-output-reservoir = output reservoir, inlet facing { NAME("drawing-side", $side) }
drawing-black-reservoir = black reservoir, inlet facing { NAME("drawing-side", $side) }
drawing-straight = straight pipe, { $first } to { $last }
drawing-wide-bend = wide bend, { $first } to { $last }
drawing-bend = bend, { $first } to { $last }
drawing-sharp-bend = sharp bend, { $first } to { $last }
drawing-junction = { $count }-way pipe, joining { $sides } and { $last }

picture-round = Round { $round } of { $rounds }
picture-offered = On offer
picture-held = For seat { $seat }
picture-to-build = To build
picture-loose = { $caption }: { NAME("machine", $machine) } (machine { $number })
picture-standing = Seat { $seat }: money { $money } + chain bonus { $bonus } = { $score }
picture-position = { NAME("machine", $machine) } (machine { $number }) to build, with money { $money }
