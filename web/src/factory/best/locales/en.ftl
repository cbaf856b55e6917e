solver-progress = { $state ->
        [busy] The server's queue for analysis is full. Trying again shortly…
        [offline] The server is out of reach. Trying again shortly…
        [failed] The server gave no answer. Try again later.
       *[thinking] Working it out…
    }

## The best build
best-built = Round { $round }: you made { $gain }
best-abandoned = Round { $round }: abandoned
best-rightly-abandoned = Round { $round }: right to abandon
best-headline = { $appraisal ->
        [matched] ★ The best possible!
        [matched-found] ★ Ties the best found
        [beat-found] ★ Beats the best found
        [missed-found] Best found: { $gain }
        [no-fit] No room or no money for it
        [only-loss] It fitted only at a loss
        [none-found] The search found no fit
       *[missed] The best was { $gain }
    }
best-moves = { $proven ->
        [true] The best build
       *[false] The best found
    } moves { $count ->
        [1] { $first }
       *[other] { $first } and { $second }
    }.
best-unmoved = With no machine moved, { $gain } is proven best.
best-unmoved-none = With no machine moved, there is no legal build.
compare-title = Round { $round }: { $name }
compare-own = Your build
compare-abandoned = Abandoned
compare-best = Best build
compare-found = Best found
compare-tie = Your build gains just as much.
compare-beaten = Your build gains more than the search found.
compare-loss = Every build lost money, and abandoning is free.
compare-unproven = The search ran out of time, so a better build may exist.
compare-key = The new machine is outlined, new pieces stand on a tint, and removed ones are dashed. Only this round's gain is compared, not the room left for later machines.
