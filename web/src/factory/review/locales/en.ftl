review-open = Review the game
review-title = Review
review-close = Back to the result
review-seat = Player
review-ask-again = Try again
review-retry = Try again from round { $round }
review-to-board = Analysis board
review-build-of = Build by { $name }
review-summary = About { $start } was to be expected. Luck made { $luck } and choices { $choices }, for { $end }.
review-turning = The turning point was round { $round }, which cost about { $cost }.
review-flawless = ★ No round cost much.
review-luck = { $sign ->
        [0] Bad luck: this machine was worth about { $luck } less than expected.
        [2] Good luck: this machine was worth about { $luck } more than expected.
       *[1] This machine was worth about what was expected.
    }
review-offer = { $sign ->
        [0] Bad luck: the offer was worth about { $luck } less than an average machine.
        [2] Good luck: the offer was worth about { $luck } more than an average machine.
       *[1] The offer was worth about as much as an average machine.
    }
review-no-machine = Going without a machine took about { $luck } off the expected score.
review-retry-short = An earlier round could not be played as before, so you go on from there.
review-grab = Grabbing { $name } instead was worth about { $loss } more. As for the build:
review-hinted = Hints were used in this round.
review-first-token = The First token's 1 is left out of both gains.
review-last-token = The Last token's 1 is left out of both gains, so abandoning counts as losing it.
review-unpaid-token = With no money left, abandoning leaves it unpaid.
review-abandon-gain = Abandoning counts { $gain } here.
review-round-short = R{ $round }
review-bar-waiting = Round { $round }: not yet worked out
review-bar = Round { $round }: luck { $luck }, the choice cost { $loss }, and { $after } was then expected
review-key-line = Expected final score:
review-key-luck = luck
review-key-choice = choice
