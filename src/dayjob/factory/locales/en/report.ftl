report-legal = { NAME("machine", $machine) }: a legal build.
report-illegal = { NAME("machine", $machine) }: not a legal build. { $count ->
        [one] One fault:
       *[other] { $count } faults:
    }
report-sum = Revenue { $revenue } - cost { $cost } + chain bonus { $bonus } - chain bonus before { $before } = gain { $gain }
report-money = Money: { $before } before, { $after } after.
