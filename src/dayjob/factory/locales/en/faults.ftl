color-red = red
color-yellow = yellow
color-orange = orange
color-green = green
color-blue = blue
color-black = black
color-red-yellow = red-or-yellow
color-any = any-colour

fault-off-floor = This piece is off the floor.
fault-overlap = Two pieces stand in one space. Only pipes can share one.
fault-overlap-pipes = Two pipes in this space use the same side.
fault-wrong-machine-missing = { NAME("machine", $machine) } is not on the floor yet.
fault-wrong-machine-extra = This { NAME("machine", $machine) } does not belong here: the round adds one { NAME("machine", $new) } and nothing more.
fault-machine-moved = { NAME("machine", $machine) } was built earlier, so it cannot move, turn or leave.
fault-machine-moved-gone = { NAME("machine", $machine) } was built earlier, so it must stay on the floor.
fault-machine-moved-many = One build may move or turn only { $most } earlier machines.
fault-stock-supply = You have only { $most ->
        [1] one { NAME("color", $color) } supply
       *[other] { $most } { NAME("color", $color) } supplies
    }.
fault-stock-any-color = Your bonus supply of any colour is used more than once.
fault-stock-output = You have only { $most } output reservoirs.
fault-color = This network mixes { NAME("color", $first) } and { NAME("color", $second) }. It can carry only one colour.
fault-color-black = Black end product and black reservoirs go only with each other.
fault-supply-mix = A supply and a machine's output cannot share a network.
fault-shared-black = Each black output needs a black reservoir of its own.
fault-loop = These machines feed each other. No product may return to a machine it has passed.
fault-loop-self = This machine feeds itself. No product may return to a machine it has passed.
fault-open-end-input = The { NAME("color", $color) } input of { NAME("machine", $machine) } is not joined to anything.
fault-open-end-output = The { NAME("color", $color) } output of { NAME("machine", $machine) } is not joined to anything.
fault-open-end-pipe = This pipe has an open end.
fault-open-end-reservoir = Nothing is joined to this reservoir's inlet.
fault-shortage = The inputs here need { $need }, but the outputs make only { $have }.
fault-shortage-unfed = Nothing feeds this input. It needs a supply or a machine's output.
fault-no-outlet = This product has nowhere to go. It needs a reservoir or a machine's input.
fault-idle = These pieces serve no machine. Join them to one, or remove them.
fault-idle-supply = This supply feeds no machine. Join it to one, or remove it.
fault-funds = This build costs { $cost }, which is { $short } more than you can pay.
