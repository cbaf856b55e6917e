advice-did = { $did ->
        [built] { $gain } now
       *[abandoned] Abandoning makes { $gain } now
    }
advice-sound = { advice-did }, and no choice looks much better
advice-later = { advice-did }, but costs about { $later } later
advice-now = { advice-did }, which is { $now } less than the advice
advice-both = { advice-did }, { $now } less than the advice, and costs about { $later } more later
advice-trade = { advice-did }, { $now } less than the advice, and wins back only about { $later } later
advice-why = { $count ->
        [0] .
        [1] : { $a }.
       *[2] : { $a }, and { $b }.
    }
reason-supply-shut-in = it shuts in the { NAME("color", $color) } supply
reason-output-shut-in = it shuts in the spare { NAME("color", $color) } output
reason-floor-cut = it cuts the floor in two
reason-last-reservoir = it spends the last reservoir
reason-fewer-fit = { $here } of the { $of } unseen machines would fit, not { $there }
reason-fewer-chains = { $here } of the { $of } unseen machines could chain, not { $there }
reason-poorer-fits = the next machine would gain { $here } on average, not { $there }
reason-chain-missed = it misses a chain
reason-more-pieces = it buys { $more } more pieces
