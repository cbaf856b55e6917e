title-factory-funner = Factory Funner
blurb-factory-funner = Grab machines, and pipe them together on a floor that is always a little too small. 1 to 6 players, 8 rounds.
role-factory-funner = Floor
title-factory-fun = Factory Fun
blurb-factory-fun = The original, on squares: long machines, a bigger floor, and you may pay to move what you built. 1 to 5 players, 10 rounds.
role-factory-fun = Floor
factory-credit = Factory Funner is by Corné van Moorsel, published by Cwali. dayjob is unofficial, and its pictures and wording are its own.

## Options
option-edition = Edition
edition-classic = Classic
edition-2021 = 2021
option-floor = Floor
floor-own = One each
floor-classic = Classic { $letter }
floor-expert = Expert { $letter }
option-mode = Mode
mode-speed = Race
mode-turns = No speed
option-grab-clock = Grab clock
option-build-clock = Build clock

## Pieces
piece-supply = Supply: { NAME("color", $color) }
piece-output = Output reservoir
piece-black = Black reservoir
tray-pipe = Pipe shape { $number }
machine-revenue = Revenue { $revenue }
machine-takes = Takes { $list }
machine-makes = Makes { $list }
port-amount = { $amount } { NAME("color", $color) }
port-end-product = black end product

## Building
your-floor = Your floor
floor-of = The floor of { $name }
round-of = Round { $round }/{ $rounds }
money = Money
chain-bonus = Bonus
tool-undo = Undo
tool-redo = Redo
tool-reset = Reset
tool-left = Left
tool-right = Right
tool-eraser = Eraser
tool-pipes = Shapes
remove-piece = Remove
remove-run = Remove run
hint-place = Tap a free hex to place the machine, or drag it there.
hint-machine = Tap the machine to turn it. Drag its middle to move it, or a port to draw a pipe.
hint-suggested = Tap a faint piece to add it, or drag from a port to draw a pipe.
hint-draw = Drag from a port across the hexes to draw a pipe.
hint-legal = Build now, or look for a cheaper way.
hint-pipe = Tap again to turn it.
hint-armed = Tap the hex where it should go.
hint-eraser = Tap or swipe to rub out. Hold a pipe to clear its whole run. Tap Eraser again to draw.
hint-blocked = A machine stands there, and built machines never move.
hint-old-machine = { $name } stays put. You can draw from its ports.
verdict-legal = Everything is connected.
verdict-waiting = Waiting for the server's verdict. You can go on drawing.
bill-revenue = Revenue
bill-cost = Cost
bill-bonus = Chain bonus
bill-gain = Gain
build = Build
abandon = Abandon
abandon-title = Abandon { $name }?
abandon-text = { $penalty ->
        [0] This round's changes are dropped, and there is no penalty.
       *[other] This round's changes are dropped, and the penalty is { $penalty }.
    }
hint-no-stock = All three are in use. Move one, or free one by chaining its output.
hint-fix = Everything is joined, but something below is not allowed.
fault-count = { $count } to fix

## The race
ready = Ready
pass = Pass
take-back = Take it back
offer-taken = Taken
pick-ready = The machines turn up when everyone is ready.
pick-countdown = Touching is taking…
pick-grab = Grab a machine!
pick-turn = Your turn: take a machine.
pick-got = You have { $name }.
hand-first = First token: costs 1 this round.
hand-last = The last machine: free to abandon.
hand-last-token = Last token: 1 more if built, and free to abandon.
hand-dealt = A dealt machine: free to abandon.
doing-ready = not ready
doing-is-ready = ready
doing-grab = choosing
doing-build = building
doing-done = done
doing-nothing = no machine
doing-waiting = waiting
last-built = Built { $name }: { $gain }
last-abandoned = Abandoned { $name }: { $gain }
last-nothing = No machine
waiting-handed-in = Your build is in, and still secret.
waiting-abandoned = You abandoned this machine.
waiting-no-machine = You have no machine this round.

## The best build
best-built = Round { $round }: you made { $gain }
best-abandoned = Round { $round }: abandoned
best-rightly-abandoned = Round { $round }: right to abandon
best-headline = { $appraisal ->
        [matched] ★ The best possible!
        [matched-found] ★ Ties the best found
        [beat-found] ★ Beats the best found
        [missed-found] Best found: { $gain }
        [no-fit] It could not have fitted
        [only-loss] It fitted only at a loss
        [none-found] The search found no fit
       *[missed] The best was { $gain }
    }
compare-title = Round { $round }: { $name }
compare-own = Your build
compare-abandoned = Abandoned
compare-best = Best build
compare-found = Best found
compare-tie = Your build gains just as much.
compare-loss = Every build lost money, and abandoning is free.
compare-unproven = The search ran out of time, so a better build may exist.
compare-key = The new machine is outlined, new pieces stand on tinted hexes, and removed ones are dashed. Only this round's gain is compared, not the room left for later machines.

## The end
ending-solo = You scored { $score }
ending-good = { $good } or more is a good score. Well built!
ending-short = A good score is { $good }. Chains are the way there.
replay-final = The finished factory
replay-round = { $round ->
        [0] The start
       *[other] Round { $round } of { $rounds }
    }
replay-back = Previous round
replay-forward = Next round
ledger-start = Start: { $money }
ledger-chain = Bonus
save-picture = Save picture
picture-caption = Factory Funner · { $name } · { $score }

## The first game
learn-lesson = Machine { $number } of { $count }
learn-place = Each round brings one machine to fit in. Tap the middle hex to put this one down.
learn-turn = Tap the machine to turn it. Dots mark an input, and a pointed port is an output.
learn-connect = Every port must be joined. Tap the faint green supply, then the faint black reservoir.
learn-bill = It runs! The machine pays 7, and each new piece costs 1. Press Build.
learn-draw = Another factory. The new machine needs green, but you own one green supply. Drag from its port up to the green pipe.
learn-junction = Across another pipe you get a crossing, and into your own a junction. Press Build.
learn-erase = This one needs 1 blue, and the machine above makes 3: enough. Tap Eraser, then the marked reservoir.
learn-chain = Removing is free. Now drag from the blue output, through the empty hex, into the new machine.
learn-bonus = A chain! Each input dot that a machine feeds pays 3 at the end. Press Build.
learn-done-title = That is the whole game
learn-done = Eight machines, one floor. Machines never move once built, so leave room round their ports. Supplies and reservoirs can be dragged elsewhere, for 1 each. If a machine will not fit, abandon it. Alone, 50 is a good score.

## The rules
rules-title = Factory Funner: the rules
rules-intro = The published rules, in our own words. Where they are silent we have chosen, and marked the choice as a ruling.
ruling = Ruling:
rules-goal = The goal
rules-goal-text = In each of eight rounds you may add one machine to your floor and connect it. Machines pay, and all other pieces cost. After the chain bonus, the most money wins.
ruling-ties = Ties are shared.
rules-pieces = The pieces
rules-machine = A machine's inputs show dots for how much they need, and its outputs a number for how much they make. It can be turned but not mirrored. A port with several colours takes whichever its network needs.
rules-reservoirs = You own one supply of each colour, which gives any amount on all six sides. You own three output reservoirs, each for any one colour but black. Black end product goes to black reservoirs. A reservoir has one inlet.
rules-pipes = A pipe joins two to six sides of its hex. Pipes that use different sides can share a hex, where they cross without joining. Nothing else shares a hex.
ruling-stock = Pipes and black reservoirs never run out, and the classic edition seats six.
rules-legal = A legal floor
rules-network = Two openings that face each other are joined, except for two supplies. A network is everything joined through pipes and supplies.
rules-closed = Every port, pipe end and reservoir inlet must be joined to something.
rules-color = A network carries one colour, which all of its openings must accept.
rules-feeding = Inputs are fed by a supply or by machines, never both. Machines must make at least as much as the inputs need. You may split and merge.
rules-outlet = Outputs must reach an input or a reservoir. A surplus needs no drain.
ruling-drain = A surplus may have one.
rules-black = Each black output needs a black reservoir of its own.
ruling-black = In the 2021 edition they may share.
rules-loop = No product may return to a machine that it has passed.
ruling-loop = Every output in a network counts as feeding every input in it.
rules-idle = In the 2021 edition, pieces that serve no machine may not stay on the floor.
ruling-idle = The same holds in the classic edition.
rules-money = Money
rules-cost = The new machine is free, and pays its revenue once. Earlier machines never move. Removing any other piece is free. Each piece that was not there before, in that hex and facing that way, costs 1. What you undo costs nothing.
rules-funds = In the classic edition you start with 1. A build may not leave you below 0, and penalties stop there. In the 2021 edition you start with 10, and penalties have no floor.
ruling-funds = In the 2021 edition a build may leave you in debt.
rules-chain = At the end, each input dot that machines feed pays a chain bonus of 3.
rules-solo = Solo
rules-solo-text = Eight machines come one at a time. There are no tokens, and abandoning is free. 50 or more is a good result, and 45 or less a poor one.
rules-ladder = The solo ladder
rules-ladder-text = Start on any A floor. Score 50 or more to go up to the next floor, from B1 as far as B6. With 45 or less you go down one, and in between you stay.
ruling-b-floors = Floors B1 to B6 are our own designs, not the B sides in the box, so scores on them do not compare with the printed game's.
ruling-ladder = You never drop below A. A game does not count if you used hints, a bot moved for you, or the deal came from a link.
rules-race = The race
rules-grab = When all are ready, and after a countdown, one machine for each player turns up. Each may take one, and touching is taking. Then all build at once. Abandoning costs 2, except for the last machine or a dealt one.
ruling-grab = The grab ends when all have taken or passed. A single machine left goes to the player without one, as the last machine. In a close race the quicker reaction wins, not the quicker connection.
rules-tokens = From round 2, the first to grab pays 1 whether or not they build, and the player with the last machine gains 1 by building it. Two players use no First token.
rules-leftovers = If two or more machines are left, they leave the game in the classic edition, and are dealt out in the 2021 edition. If nobody takes any, each player is dealt one to try.
ruling-leftovers = Those dealt are the face-up machines, shuffled.
ruling-clocks = Clocks are optional. When time runs out, a legal draft is built and anything else is abandoned. A build can be taken back until the last player hands in.
rules-turns = No speed
rules-turns-text = Three machines lie face up. In turn each player takes one, and the row is refilled. The next may pick while the last still builds. Each has eight turns. There are no tokens, and abandoning is free. An empty deck is remade from abandoned machines.
ruling-turns = This mode is from the 2021 edition; we offer it for both. When a grab clock runs out, you get the first machine in the row.
rules-controls = Controls
rules-controls-place = Tap a hex to place the machine, and tap the machine to turn it. Drag any new machine, supply or reservoir by its middle to move it; its pipe follows. A faint piece is a suggestion: tap it to add it.
rules-controls-draw = Drag from a port, a pipe or the rim of a supply to draw pipes. Drawing over a reservoir replaces it.
rules-controls-erase = With the eraser, tap a piece, swipe along several, or hold a pipe to clear its whole run. You can also drag a reservoir off the floor.
rules-controls-keys = Keys: R turns, E is the eraser, Delete removes, Ctrl+Z undoes and Ctrl+Y redoes. A right click removes a piece, and with Shift its run.
figure-machine = A machine with two supplies and a reservoir: 8 − 3 = 5.
figure-pipes = Green splits at a junction, and crosses red.
figure-chain = A chain: two dots fed by a machine pay 6.
figure-openEnd = Not legal: an open end.
figure-color = Not legal: blue into a red input.
figure-shortage = Not legal: 2 made, 3 needed.
figure-loop = Not legal: the machine feeds itself.

## The bots
bot-random-factory-funner = Grabs anything and builds anywhere. Hard to lose to.
bot-easy-factory-funner = Goes for revenue, and sees few places. For a first game.
bot-greedy-factory-funner = Finds each round's best build, but never plans ahead.
bot-medium-factory-funner = Leaves room for later machines, but overlooks places.
bot-hard-factory-funner = Sees every place, and plans for what may come.
bot-random-factory-fun = { bot-random-factory-funner }
bot-easy-factory-fun = { bot-easy-factory-funner }
bot-greedy-factory-fun = { bot-greedy-factory-funner }
bot-medium-factory-fun = { bot-medium-factory-funner }
bot-hard-factory-fun = { bot-hard-factory-funner }
