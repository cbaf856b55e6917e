solution-best = { NAME("machine", $machine) }: the best build gains { $gain }. That is proven.
solution-best-found = { NAME("machine", $machine) }: the best build found gains { $gain }. The search stopped before it had a proof; none gains more than { $bound }.
solution-none = { NAME("machine", $machine) }: there is no legal build. That is proven.
solution-none-found = { NAME("machine", $machine) }: no build was found. The search stopped before it had a proof; none gains more than { $bound }.
solution-unmoved-best = With no machine moved, the best build gains { $gain }. That is proven.
solution-unmoved-best-found = With no machine moved, the best build found gains { $gain }. That is not proven.
solution-unmoved-none = With no machine moved, there is no legal build. That is proven.
solution-unmoved-none-found = With no machine moved, no build was found. That is not proven.
solution-on-moves = Only builds that move { $moves ->
        [0] no machine
        [1] at most one machine
       *[other] at most { $moves } machines
    } were counted.
solution-searching = Still at work after { $spent } seconds. Ctrl+C quits.
solution-searching-until = Still at work after { $spent } seconds; the search gets { $seconds } (--seconds). Ctrl+C quits.
solution-on-terms = Only builds with the place or the least gain that you asked for were counted.
solution-placements = Placements within { $margin } of the best:
solution-placements-unmoved = With no machine moved, placements within { $margin } of the best:
solution-placement = { $at }, turn { $turn }: { $gain }
