solution-best = { NAME("machine", $machine) }: the best build gains { $gain }. That is proven.
solution-best-found = { NAME("machine", $machine) }: the best build found gains { $gain }. The search stopped before it had a proof; none gains more than { $bound }.
solution-none = { NAME("machine", $machine) }: there is no legal build. That is proven.
solution-none-found = { NAME("machine", $machine) }: no build was found. The search stopped before it had a proof; none gains more than { $bound }.
solution-on-terms = Only builds with the place or the least gain that you asked for were counted.
solution-placements = Placements within { $margin } of the best:
solution-placement = { $at }, turn { $turn }: { $gain }
