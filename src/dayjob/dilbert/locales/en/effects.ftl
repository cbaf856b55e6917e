# The parts of a card's sentences. pack/sentences.py joins them.
word-gap = {" "}
sentence-gap = {" "}
comma = {", "}
and = {" and "}
comma-and = {", and "}
full-stop = {"."}

## Subjects
party-you = you
party-you-again = you
party-they = they
party-host = whoever brought them in
party-anyone = anyone
party-each-member = each team member
party-a-member = a team member
party-target = a colleague you pick
party-target-again = that colleague
party-other-party = the other employee
party-sender = its sender
party-everyone = everyone
party-others = everyone else
party-all-but = everyone but { $name }
party-team = everyone on { $project }
party-neighbours = { $own } cubicle neighbours
party-roommates = everyone else in { $own } room
party-men = male employees
party-women = female employees
party-in-hallways = everyone in a hallway
party-in-rooms = everyone in a room
party-knocked-down = everyone who is knocked down
party-said-yes = those who say yes
party-said-no = those who say no
party-happiest = the happiest employee
party-saddest = the least happy employee
party-highest-motivation = whoever has the most Motivation
party-lowest-motivation = whoever has the least Motivation
party-highest-apathy = whoever has the most Apathy
party-lowest-apathy = whoever has the least Apathy
party-highest-incompetence = whoever has the most Incompetence
party-lowest-incompetence = whoever has the least Incompetence
party-highest-offensiveness = whoever has the most Offensiveness
party-lowest-offensiveness = whoever has the least Offensiveness
party-nearest-boss = whoever sits nearest the Boss
party-farthest-from-boss = whoever sits farthest from the Boss
party-busiest = whoever is on the most projects
party-least-busy = whoever is on the fewest projects
party-most-memos = whoever holds the most memos
party-fewest-memos = whoever holds the fewest memos
own-your = your
own-their = their
own-named = { $name }'s
project-chosen = a project you pick
project-chosen-again = that project
project-any = a project
project-this = this project
project-named = “{ $name }”
room-chosen = a room you pick
room-restroom = a free restroom

## What a subject does
do-happiness = { $way ->
        [up] gain
       *[down] lose
    }{ $s } { $size } happiness{ $per ->
        [project] {" "}per project
        [memo] {" "}per memo in hand
       *[none] {""}
    }
do-trait = { $way ->
        [up] gain
       *[down] lose
    }{ $s } { $size } { NAME("trait", $trait) }
do-draw = draw{ $s } { $count ->
        [one] a memo
       *[other] { $count } memos
    }
do-discard = discard{ $s } a memo at random
do-steal = take{ $s } a random memo from { $whom }
do-swap-hands = swap{ $s } all memos with { $whom }
do-send = go{ $es } to { $room }
do-swap-places = swap{ $s } places with { $whom }
do-knock-down = { $is } knocked down
do-stand-up = get{ $s } up
do-cubicle = move{ $s } { $size ->
        [one] one cubicle
       *[other] { $size } cubicles
    } { $way ->
        [up] away from
       *[down] towards
    } the Boss
do-give-token = get{ $s } { $token }
do-drop-token = lose{ $s } { $token }
do-excuse = lose{ $s } nothing to projects this round
do-ask = { $is } asked, in real life: “{ $question }”
do-leave = leave{ $s } { $project }
do-assign = { $is } put on { $project }
do-dump = pass{ $es } { $project } on to { $whom }
do-hurry = may move { $size } more this turn
do-salvage = take{ $s } the memo that is being thrown away

## What happens with no subject
does-nothing = Nothing happens.
do-restaff = { $project } is staffed afresh
do-sign = { $project } gets { $signature ->
        [named] the signature of { $name }
       *[none] its first missing signature
    }
do-unsign = { $project } loses its latest signature
do-scrap = { $project } is replaced, and nobody gains from it
do-review = the Boss reviews { $project } at once
do-stand-in = { $name } joins the company, and takes { $own } place on { $project }
do-boss = the Boss moves { $size } { $way ->
        [up] back up
       *[down] down
    } the track at once
do-boss-pace = this round the Boss moves { $size } { $way ->
        [up] more
       *[down] less
    }
do-consultant = a new consultant arrives
do-dismiss = the consultant leaves
do-close-room = { $room } is out of order until the sign moves on
do-roll = a die is rolled
do-cancel = that memo does nothing
do-reflect = that memo hits its sender instead
do-manual = the text is carried out by hand

## When
if-high = on a 4 to 6
if-low = on a 1 to 3
when-any-memo = Play this in answer to any memo.
when-targeted = Play this in answer to a memo aimed at you.
when-review = Play this just before the Boss's review.
when-discard = Play this as a memo goes under the deck.
at-each-review = at each review
on-arrival = on arrival
lasts = { $size ->
        [one] this round
       *[other] for { $size } rounds
    }
lasts-game = from now on
on-turn = whenever { $who } begin{ $s } a turn
on-memo = whenever { $who } play{ $s } a memo
on-run = whenever { $who } run{ $s }
on-knock = whenever { $who } knock{ $s } someone down
on-knocked = whenever { $who } { $is } knocked down
on-hallway = whenever { $who } stop{ $s } in a hallway
on-stay = whenever { $who } stay{ $s } put
on-sign = whenever { $who } add{ $s } a signature
on-kill = whenever { $who } kill{ $s } a project
on-staffed = whenever { $who } { $is } put on a project
on-review = after each review
on-game-end = just before the game ends

## What holds for a subject
perk-through-walls = can walk through cubicle walls
perk-work-tokens = can be on { $size } { $way ->
        [up] more
       *[down] fewer
    } { $size ->
        [one] project
       *[other] projects
    } than usual
perk-motivation = { $has } { $size } { $way ->
        [up] more
       *[down] less
    } Motivation
perk-no-running = { $is } barred from running
perk-safe-running = can roll a 6 on a run without going to Heck
perk-sure-footed = { $is } safe from being knocked down
perk-no-memos = { $is } barred from playing memos
perk-memo-proof = { $is } safe from others' memos
perk-thick-skin = lose{ $s } { $size } { $way ->
        [up] less
       *[down] more
    } happiness to each project
perk-cannot-win = { $is } barred from winning
perk-score = score{ $s } { $size } { $way ->
        [up] more
       *[down] less
    } at the end
