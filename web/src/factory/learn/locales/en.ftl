## The first game
learn-lesson = Machine { $number } of { $count }
learn-place = Each round brings one machine to fit in. Tap the marked { $sides ->
        [4] square
       *[6] hex
    } to put this one down.
learn-turn = Tap the machine to turn it. Dots mark an input, and a pointed port is an output.
learn-piece = { $kind ->
        [supply] { NAME("color", $color) } supply
        [black] black reservoir
        [output] reservoir
        [machine] machine
       *[pipe] pipe
    }
learn-add = Every port must be joined. Tap the faint { learn-piece }.
learn-bill = It runs! The machine pays { $revenue }, and each new piece costs 1. Press Build.
learn-draw = Another factory. The new machine needs green, but you own one green supply. Drag from its port up to the green pipe.
learn-junction = Across another pipe you get a crossing, and into your own a junction. Press Build.
learn-erase = { $game ->
        [factory-fun] This one needs 1 red, and the machine above makes 1: enough.
       *[factory-funner] This one needs 1 blue, and the machine above makes 3: enough.
    } Tap Eraser, then the marked reservoir.
learn-chain = Removing is free. Now drag from the freed output, through the empty { $sides ->
        [4] square
       *[6] hex
    }, into the new machine.
learn-bonus = A chain! Each input dot that a machine feeds pays { $dot } at the end. Press Build.
learn-move = A tight floor: the old machine blocks the new one's orange input. Drag the old machine up a row, by its middle.
learn-rejoin = Moving it costs 2. Now join its ports again: drag the green supply up beside it.
learn-moved = It fits! Each build may move or turn two earlier machines. Press Build.
learn-undo = Not quite. Press Undo, and try again.
learn-reset = Too much has moved. Press Reset, to begin this machine again.
learn-carry = The { learn-piece } cannot be joined there. Drag it by its middle, along the dots.
learn-remove = The marked { learn-piece } is not needed there. Tap Eraser, and then tap it.
learn-erasing = Now tap the marked { learn-piece }.
learn-eraser-off = The eraser is on. Tap Eraser again to put it away.
learn-let-go = You are holding a piece that is not needed yet.
learn-put-back = Put it back
learn-keys-press = By keys: go to { $from } with the arrows, and press Enter.
learn-keys-erase = By keys: go to { $from }, and press Delete.
learn-keys-draw = By keys: press D on { $from }, go to { $path }{ $sides ->
        [6] {" "}(Q, W, A and S go aslant)
       *[4] {""}
    }, and press Enter.
learn-keys-carry = By keys: press M on { $from }, and Enter on { $path }.
learn-keys-button = By keys: { $press ->
        [build] B, then Enter
        [undo] Ctrl+Z
        [reset] Tab to Reset, then Enter
       *[other] Esc
    }.
learn-done-title = That is the whole game
learn-done = { $game ->
        [factory-fun] Ten machines, one floor. A build may move or turn two earlier machines, for 2 each. Supplies and reservoirs can be dragged elsewhere, for 1 each. Some machines bring an extra supply. If a machine will not fit, abandon it. Chains are where the money is.
       *[factory-funner] Eight machines, one floor. Machines never move once built, so leave room round their ports. Supplies and reservoirs can be dragged elsewhere, for 1 each. If a machine will not fit, abandon it. Alone, 50 is a good score.
    }

## The rules
rules-title = { NAME("title", $game) }: the rules
rules-intro = The published rules, in our own words. Where they are silent we have chosen, and marked the choice as a ruling.
ruling = Ruling:
rules-goal = The goal
rules-goal-text = In each of { $rounds } rounds you may add one machine to your floor and connect it. Machines pay, and all other pieces cost. After the chain bonus, the most money wins.
ruling-ties = Ties are shared.
rules-pieces = The pieces
rules-machine = A machine's inputs show dots for how much they need, and its outputs a number for how much they make. It can be turned but not mirrored. A port with several colours takes whichever its network needs.
rules-shapes = Each colour has its shape: red is a circle, { $game ->
        [factory-fun] orange
       *[factory-funner] yellow
    } a triangle, green a square, blue a diamond, and black a hexagon or a star.
rules-reservoirs = You own one supply of each colour, which gives any amount on every side. You own three output reservoirs, each for any one colour but black. Black end product goes to black reservoirs. A reservoir has one inlet.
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
rules-chain = At the end, each input dot that machines feed pays a chain bonus of { $dot }.
rules-solo = Solo
rules-solo-text = Eight machines come one at a time. There are no tokens, and abandoning is free. 50 or more is a good result, and 45 or less a poor one.
rules-ladder = The solo ladder
rules-ladder-text = Start on any A floor. Score 50 or more to go up to the next floor, from B1 as far as B6. With 45 or less you go down one, and in between you stay.
ruling-b-floors = Floors B1 to B6 are our own designs, not the B sides in the box, so scores on them do not compare with the printed game's.
ruling-ladder = You never drop below { $lowest }. A game does not count if you used hints, a bot moved for you, or the deal came from a link.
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
rules-controls-place = Tap a { $sides ->
        [4] square
       *[6] hex
    } to place the machine, and tap the machine to turn it. Drag any new machine, supply or reservoir by its middle to move it; its pipe follows. A faint piece is a suggestion: tap it to add it.
rules-controls-draw = Drag from a port, a pipe or the rim of a supply to draw pipes. Drawing over a reservoir replaces it.
rules-controls-erase = With the eraser, tap a piece, swipe along several, or hold a pipe to clear its whole run. You can also drag a reservoir off the floor.
rules-controls-keys = Keys: R turns, E is the eraser, Delete removes, Ctrl+Z undoes and Ctrl+Y redoes. A right click removes a piece, and with Shift its run.
figure-machine = A machine with two supplies and a reservoir: 8 − 3 = 5.
figure-pipes = Green splits at a junction, and crosses red.
figure-chain = A chain: two dots fed by a machine pay { $pair }.
figure-openEnd = Not legal: an open end.
figure-color = Not legal: blue into a red input.
figure-shortage = Not legal: 2 made, 3 needed.
figure-loop = Not legal: the machine feeds itself.
rules-credit = { $game ->
        [factory-fun] Factory Fun is by Corné van Moorsel, published by Cwali and Z-Man Games.
       *[factory-funner] Factory Funner is by Corné van Moorsel, published by Cwali.
    } dayjob is unofficial, and its pictures and wording are its own.

## Where Factory Fun differs
rules-fun-machine = A machine covers two squares. Its inputs show dots for how much they need, and its outputs a number for how much they make. It can be turned but not mirrored.
rules-fun-bonus = Some machines bring a bonus supply, of one colour or of your choice. You may use it in the same build.
ruling-fun-bonus = A bonus supply of your choice may change colour in a later build.
rules-fun-pipes = A square holds a straight, a curve, a T, a four-way, two straights that cross without joining, or two curves. Nothing else shares a square.
ruling-fun-stock = Pipes and black reservoirs never run out. The optional diagonal crossing, which covers two squares, is left out.
ruling-fun-names = Fourteen of the machines have names of our own, since we could not read the printed ones.
ruling-fun-idle = Pieces that serve no machine may not stay on the floor.
rules-fun-cost = The new machine is free, and pays its revenue once. Each pipe, supply or reservoir that was not there before, in that square and facing that way, costs 1. Removing one is free, and what you undo costs nothing.
rules-fun-moves = A build may move or turn up to two earlier machines, for 2 each. A built machine never leaves the floor.
rules-fun-funds = You start with 2. A build may not leave you below 1, and penalties stop there.
rules-fun-controls-move = To move an earlier machine, drag it by its middle, or tap it and press Move. A second tap turns it. Put back returns it to its old place, which costs nothing.
rules-fun-grab = Two to five play. When all are ready, and after a countdown, one machine for each player turns up. Each may take one, and touching is taking. Machines that nobody takes leave the game. Then all build at once. Abandoning costs 5, except for the last machine.
ruling-fun-leftovers = If nobody takes a machine, none is dealt.
ruling-fun-solo = You may play alone. Ten machines come one at a time, and abandoning is free.
ruling-fun-ladder = The solo ladder is ours. It starts on any classic floor, and climbs through the five expert floors. Score { $up } or more to go up a floor. With { $down } or less you go down one.
ruling-fun-turns = This mode is borrowed from Factory Funner. Three machines lie face up. In turn each player takes one, and the row is refilled. The next may pick while the last still builds. Each has ten turns, and abandoning is free. When a grab clock runs out, you get the first machine in the row.
figure-move = The upper machine moves for 2, to make room for the new one.
figure-bonus = The machine on the left brings a second red supply.
