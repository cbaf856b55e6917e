report-legal = { NAME("machine", $machine) }: a legal build.
report-illegal = { NAME("machine", $machine) }: not a legal build. { $count ->
        [one] One fault:
       *[other] { $count } faults:
    }
report-sum = Revenue { $revenue } - cost { $cost } + chain bonus { $bonus } - chain bonus before { $before } = gain { $gain }
report-moved = The cost counts { $cost } for moving or turning { $count ->
        [one] one machine.
       *[other] { $count } machines.
    }
report-money = Money: { $before } before, { $after } after.
