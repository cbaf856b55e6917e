review-open = Review the game
review-title = Review
review-close = Back to the result
review-seat = Player
review-ask-again = Try again
review-retry = Try again from here
review-build-of = Build by { $name }
review-summary = { $proven ->
        [true] { $total } missed in all.
       *[false] At least { $total } missed in all.
    } Round { $round } cost the most: { $loss }.
review-refining = Still trying to move machines in { $left ->
        [1] 1 round
       *[other] { $left } rounds
    }…
review-flawless = { $proven ->
        [true] ★ The best choice in every round.
       *[false] No better choice was found in any round.
    }
review-proven = { $kind ->
        [matched] ★ The best possible.
        [no-fit] ★ Right to abandon: no legal build existed.
        [rightly-abandoned] ★ Right to abandon: no build did better.
        [better-abandoned] This cost { $loss }: abandoning ({ $best }) was best.
       *[missed] This cost { $loss }: the best was { $best }.
    }
review-unproven = { $kind ->
        [matched] Ties the best found. A better build may exist.
        [ahead] Beats the best found. A better build may exist.
        [no-fit] No build was found, but one may exist.
        [rightly-abandoned] Abandoning did as well as the best found. A better build may exist.
        [better-abandoned] This cost at least { $loss }: abandoning ({ $best }) was the best found.
       *[missed] This cost at least { $loss }: the best found was { $best }.
    }
review-hinted = Hints were used in this round.
review-first-token = The First token's 1 is left out of both gains.
review-last-token = The Last token's 1 is left out of both gains, so abandoning counts as losing it.
review-unpaid-token = With no money left, abandoning leaves it unpaid.
review-abandon-gain = Abandoning counts { $gain } here.
review-round-short = R{ $round }
review-bar-waiting = Round { $round }: gained { $gain }
review-bar = Round { $round }: gained { $gain }, missed { $proven ->
        [true] { $loss }
       *[false] at least { $loss }
    }
review-key-gained = Gained
review-key-missed = Missed
review-key-best = Best choice
review-key-unproven = Not proven
