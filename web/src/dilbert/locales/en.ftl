title-dilbert = Dilbert: The Board Game
blurb-dilbert = Dodge work, pass it on, and be the happiest one left when the Boss is promoted away. 3 to 6 players, people or bots.
role-dilbert = Character
cover-memo-1 = Quick Win: now in its third year.
cover-memo-2 = Meeting Reduction Task Force: meets daily.
cover-memo-3 = Cost Cutting: over budget.
office-credit = Dilbert: The Board Game is by Eric Lang (Hyperion, 2006), after Scott Adams's strip. dayjob is unofficial. The map, numbers, cards and pictures here are our own.

## Options
option-starter = Who starts
starter-first = The first seat
starter-random = Random
option-real-players = Cards about real players
real-players-in = In
real-players-out = Left out
option-answer-clock = Time to answer a memo
option-turn-clock = Clock for each decision

## The screen
office-round = Round { $round }
the-boss = The Boss
boss-gap = The Boss is { $gap } away, and closes { $pace } a round
boss-close = The game may end this round!
standings = Scores, with cubicles counted
happiness = Happiness
cubicle = Cubicle
barred = cannot win
tab-memos = Memos
tab-projects = Projects
tab-people = People
tab-log = Log
hallway-space = Hallway { $space }
floor-plan = Floor plan
plan-keys = Arrow keys move about. Page Down and Page Up go through the lit places, rooms first. Enter chooses.
plan-way = Shift+Tab goes to the plan.
place-steps = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
place-run = A run, and a roll of { $roll } or more
place-closed = Out of order
place-signature = { $wanted ->
        [mine] Your project needs its signature
       *[theirs] A project needs its signature
    }
place-present = Here: { $names }
pawn = { $name }: { $place }{ $pose ->
        [down] , knocked down
       *[up] {""}
    }
die-face = Roll of { $value }
happening = What is happening
each-round = each round
signed = signed
unsigned = still needed
the-hallway = the hallway
consultant-here = Consultant: { $name }
volunteered = Was volunteered
nobody-on-it = Nobody is on it ({ $amount }).
sheet = Happiness { $happiness } · Cubicle { $cubicle } · Memos { $memos } · Projects { $busy }/{ $tokens }
is-down = Knocked down: must walk, and getting up costs 2.
token-holder = Its holder
token-rule = ({ $rule })
no-memos = You have no memos.
why-not-restroom = Not from the restroom
why-not-banned = You may not play memos now
why-not-not-your-turn = On your turn, before you move
why-not-answer-only = Kept for the right moment
why-not-no-effect = Nothing for it to do now
standing-orders = Pause for my answer
orders-always = Always
orders-mine = Only when it affects me
orders-never = Never

## Decisions
walk-prompt = Your turn: play lit memos, then pick a lit place ({ $reach } steps). Numbers are rolls needed to run there.
walk-after-run = You rolled { $die }, so you have { $reach } steps. Pick a lit place.
walk-needs-roll = needs a run, and a roll of { $roll } or more.
walk-too-far = is out of reach.
walk-knocks = You will knock down { $names }.
walk-chosen = Steps: { $steps }. Press again to confirm.
run = Run
run-risk = adds a die; a 6 is Heck
run-safe = adds a die
stay-put = Stay…
stay-here = Stay here
go = Go
other-route = Other route
room-closed = Out of order: nothing happens here.
room-signature = Signature: { $signature }.
room-wanted = { $count ->
        [0] No project needs it.
        [one] One project needs it.
       *[other] { $count } projects need it.
    }
room-stops = Entering ends your move.
room-restroom-rule = Holds one. Here you cannot play memos, and they cannot touch you.
play-memo = Play it
aim-project = Which project?
aim-target = On whom?
aim-room = Which room?
discard-prompt = You hold more than five memos. Pick one to discard.
discard-which = Discard which?
sign-prompt = You can add one signature: { $signature }.
sign-left = { $left ->
        [none] Kills it: +2 for you
       *[other] Then still needs: { $left }
    }
sign-team = { $outcome } (team: { $names })
sign-nothing = Sign nothing
pause-review = The Boss is about to review the projects.
pause-discard = A memo is going under the deck.
pause-memo = A memo was played.
answer-with = Answer: { $name }
no-answer = No answer
on-your-honour = { $source }, on your honour:
reply-yes = Yes
reply-no = No
adjust-prompt = Carry out this card by hand.
adjust-what = Adjust
adjust-how = How
adjust-apply = Apply
adjust-done = Done
adjust-happiness = Happiness
adjust-motivation = Motivation
adjust-apathy = Apathy
adjust-incompetence = Incompetence
adjust-offensiveness = Offensiveness
adjust-cubicle = Cubicle (+1 is farther)
adjust-draw = Draw a memo
adjust-discard = Discard at random
adjust-knock-down = Knock down
adjust-stand-up = Stand up
adjust-send = Send to a room
adjust-leave = Leave a project
adjust-assign = Join a project
adjust-sign = Add a signature
adjust-unsign = Remove a signature
adjust-scrap = Replace a project
adjust-boss = Move the Boss
you-label = You:
name-label = { $name }:
nothing-to-answer = You have no answer to this.
may-answer = You can answer this.
carry-on = Continue
walk-down = You are knocked down: getting up costs 2, and you cannot run. Pick a lit place ({ $reach } steps).
walk-only = Your turn: play lit memos, then pick a lit place ({ $reach } steps).
last-review = The last review: { $change } for you.
open-hand = Memos ({ $count })
cubicle-row = Cubicles, from the Boss outwards
picked-as = Picked as: { $why }

## The log
event-because = { $told } ({ $reason })
event-turn = { $by ->
        [nobody] The Boss's turn
       *[someone] { $name }'s turn
    }
event-draw = { $name } draws { $amount ->
        [one] a memo
       *[other] { $amount } memos
    }
event-play = { $name } plays { $what }{ $on ->
        [none] {""}
       *[other] {" "}→ { $on }
    }
event-cancel = { $name } cancels { $what }
event-reflect = { $name } sends { $what } back to { $other }
event-salvage = { $name } fishes the memo out of the bin
event-discard = { $name } discards a memo
event-steal = { $name } takes a memo from { $other }
event-swap-hands = { $name } swaps memos with { $other }
event-move = { $name } goes to { $place }
event-stay = { $name } stays put
event-run = { $name } runs, and rolls { $amount }
event-roll = A roll of { $amount }
event-table = { $what }: { $outcome }
event-send = { $name } ends up in { $place }
event-knock-down = { $name } is knocked down
event-stand-up = { $name } gets up
event-hurry = { $name }: { $change } movement
event-happiness = { $name }: { $change } happiness
event-trait = { $name }: { $change } { $what }
event-cubicle = { $name } swaps cubicles with { $other }, { $amount ->
        [1] away from
       *[other] towards
    } the Boss
event-token = { $name } gets { $what }
event-token-gone = { $name } loses { $what }
event-excuse = { $name } is excused from this round's review
event-expire = { $what } wears off for { $name }
event-yes = { $name } says yes
event-no = { $name } says no
event-project = A new project: { $what }
event-join = { $name } is put on { $what }
event-leave = { $name } is off { $what }
event-sign = { $what } is signed: { $signature }
event-unsign = { $what } loses a signature: { $signature }
event-kill = { $by ->
        [nobody] { $what } is killed
       *[someone] { $name } kills { $what }
    }
event-scrap = { $what } is scrapped
event-stand-in = { $name } joins the company
event-consultant = A consultant arrives: { $what }
event-consultant-gone = { $what } leaves
event-close = { $what } is out of order
event-adjust = { $name } makes a manual adjustment
event-review = The Boss reviews { $what }
event-pace = This round the Boss will move { $amount }
event-boss = The Boss moves { $steps } { $way ->
        [up] back
       *[down] closer
    }, to { $what }
event-end = The Boss is promoted away. The game is over.

## The end
chart = Everyone's happiness, turn by turn
replay = Replay
replay-at = Round { $round }, turn { $step } of { $last }
previous-turn = Previous turn
next-turn = Next turn

## The first turn
guide-intro = Play a real game against three bots. On your first turn, a guide shows you round the screen.
guide-track = You are { $name }. { $ability } The Boss comes down this track each round. When he meets the happiest employee the game ends, and the best score wins: happiness plus cubicle. Press the scores for details.
guide-projects = Projects cost their team happiness every round. Yours have a heavy edge. Fetch the missing signatures to kill one: the last signature earns 2.
guide-tab = You draw a memo each turn. Before moving, pick any lit one to play it. A few answer other people's memos, so the table pauses briefly after each; Continue skips the wait.
guide-plan = Then move. Pick a lit place to see the path and what the room does, and press Go. A pen marks a signature that a project needs, and a ringed pen one that yours does.
guide-skip = Skip
guide-next = Next

## The rules
office-published = The published rules
office-rulings = Our rulings, where those are silent
office-content = The content: { $name }
office-content-text = None of this comes from the box: it is this table's content pack. The cubicles, from the Boss outwards, are worth { $cubicles }.
content-rooms = Rooms
content-consultants = Consultants
content-tokens = Tokens
office-rule-goal = Three to six employees dodge work. Happiness starts at 0, and stays between −27 and 27. At the end, each scores happiness plus cubicle plus other modifiers, and the highest wins.
office-rule-setup = Characters are dealt at random. Each has Motivation, Apathy, Incompetence, Offensiveness and an ability, and starts with three memos. Whoever last had the worst job starts, in the cubicle nearest the Boss, worth −5. Effects on employees test the character, and effects on players test the real person.
office-rule-turn = On your turn, draw a memo, and discard down to five whenever you hold more. Play memos when they say, showing each to everyone. Then walk up to your Motivation, or run and add a die. A running 6 puts you in Heck, knocked down, and ends your turn.
office-rule-moving = Walls block. A room is one space, entered by its doors. Entering the Conference Room or Carol's office ends the move. You pass someone standing in a hallway only by knocking them down, and you cannot stop on anyone. Knocked down, you must walk next turn, and getting up costs 2.
office-rule-rooms = If you end in a room with a signature, you may put it at once on any project that lacks it. Then you must roll on the room's table, or follow its instruction. A restroom holds one employee of its own sex, who can neither play memos nor be affected by them.
office-rule-projects = A project takes the two employees who best fit its criteria and have a free work token: three each, and two for Wally. Ties go to the cubicle nearer the Boss. Whoever adds its last signature kills it and gains 2. It is replaced and staffed at once.
office-rule-cards = The Conference Room may bring a consultant, who affects everyone until replaced or discarded. Discards go face down under their deck. A cubicle moves by swapping with a neighbour. Ted cannot be the target of a memo, and the Conference Room does not touch him.
office-rule-boss = After everyone's turn, the Boss reviews the projects in order, and each takes effect. Then he moves 3 down the track. The game ends only then, if he has reached any employee. After that no memo changes happiness, but Ratbert's ability can still act.
office-ruling-goal = Scores are not capped. A tie goes to the cubicle farther from the Boss.
office-ruling-setup = There is one project for each player. The host seats the starter first, or leaves it to chance. The table asks real players on their honour, a bot's answer is random, and the host can leave those cards out.
office-ruling-turn = Memos for before your turn are played after the draw, any number of them. After each, the table pauses briefly for answers. It asks everyone, whatever they hold, unless their standing orders say otherwise. An answer cannot be answered.
office-ruling-moving = There are no diagonals. You may stop short, or stay. Moving through someone knocks them down at no extra cost.
office-ruling-rooms = A room acts if you stay in it too, but not when an effect puts you there.
office-ruling-projects = A project takes two different employees, in the card's order. If nobody can, the place stays empty.
office-ruling-cards = Consultants come by the room's roll. Cubicles do not change the turn order. Alone, The Boss naps makes him move 0, and The Dilbert Principle 6. Ted is a stand-in who can be put on projects, blocks hallways and never scores. The Garbageman takes a memo that is going under the deck.
office-ruling-boss = Being level with an employee counts as reaching them.

## The bots
bot-random-dilbert = Plays memos and walks about at random.
bot-easy-dilbert = Often sensible, often not. For a first game.
bot-medium-dilbert = Does what looks best right now.
bot-hard-dilbert = Weighs its chances, and saves memos for the end.
