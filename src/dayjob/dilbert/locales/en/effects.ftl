who-you = You
who-target = A colleague you pick
who-same-target = That colleague
who-other-party = The other employee
who-sender = Its sender
who-everyone = Everyone
who-others = Everyone else
who-team = The project's team
who-neighbours = Your cubicle neighbours
who-roommates = Others in your room
who-men = Male employees
who-women = Female employees
who-in-hallways = Everyone in a hallway
who-in-rooms = Everyone in a room
who-knocked-down = Everyone knocked down
who-said-yes = Yes
who-said-no = No
room-chosen = a room you pick
room-restroom = a free restroom

does-nothing = Nothing happens.
do-happiness = { $who }: { $amount } happiness{ $per ->
        [project] {" "}for each project they are on
        [memo] {" "}for each memo in hand
       *[none] {""}
    }.
do-trait = { $who }: { $amount } { NAME("trait", $trait) }.
do-draw = { $who }: draw { $count ->
        [one] a memo
       *[other] { $count } memos
    }.
do-discard = { $who }: discard a memo at random.
do-steal = { $who }: hand you a memo at random.
do-swap-hands = { $who }: swap all memos with you.
do-send = { $who }: go to { $room }.
do-swap-places = { $who }: swap places with you.
do-knock-down = { $who }: knocked down.
do-stand-up = { $who }: get up.
do-cubicle = { $who }: move { $steps ->
        [one] one cubicle
       *[other] { $steps } cubicles
    } { $way ->
        [up] away from
       *[down] towards
    } the Boss.
do-give-token = { $who }: get { $token }.
do-drop-token = { $who }: lose { $token }.
do-excuse = { $who }: lose nothing to projects this round.
do-ask = { $who }, in real life: { $question }
do-leave = { $who }: leave a project.
do-assign = { $who }: join a project.
do-dump = { $who }: take your place on a project.
do-restaff = A project is staffed afresh.
do-sign = Add a project's first missing signature.
do-sign-named = Add this signature to a project: { $signature }.
do-unsign = A project loses its latest signature.
do-scrap = A project is replaced, and nobody gains.
do-review = The Boss reviews a project at once.
do-stand-in = { $name } joins the company, and takes your place on a project.
do-boss = The Boss moves { $steps } { $way ->
        [up] up
       *[down] down
    } the track at once.
do-boss-pace = This round the Boss moves { $steps } { $way ->
        [up] more
       *[down] less
    }.
do-hurry = { $amount } movement this turn.
do-consultant = A new consultant arrives.
do-dismiss = The consultant leaves.
do-close-room = The out-of-order sign moves to { $room }, which does nothing while it hangs there.
do-roll = Roll a die.
do-cancel = That memo does nothing.
do-reflect = It goes back, as if you had played it on its sender.
do-salvage = Take that memo into your hand.
do-manual = Carry out the text by hand.
if-high = 4–6 → { $effect }
if-low = 1–3 → { $effect }

when-any-memo = Answer any memo.
when-targeted = Answer a memo aimed at you.
when-review = Play just before the Boss's review.
when-discard = Play before a memo goes under the deck.
at-each-review = At each review:
holds-for-team = For its team:
holds-for-all = For everyone:
lasts-you = { $rounds ->
        [one] For you, this round:
       *[other] For you, for { $rounds } rounds:
    }
lasts-target = { $rounds ->
        [one] For a colleague you pick, this round:
       *[other] For a colleague you pick, for { $rounds } rounds:
    }
lasts-game-you = For you, for good:
lasts-game-target = For a colleague you pick, for good:

perk-through-walls = Can pass through cubicle walls.
perk-work-tokens = Work tokens { $amount }.
perk-motivation = Motivation { $amount }.
perk-no-running = No running.
perk-safe-running = A running 6 is safe.
perk-sure-footed = Nobody can knock you down.
perk-no-memos = No playing memos.
perk-memo-proof = Safe from others' memos.
perk-thick-skin = { $amount } on each project that costs happiness.
perk-cannot-win = Cannot win.
perk-score = Final score { $amount }.

on-turn = As your turn begins → { $effects }
on-memo = When you play a memo → { $effects }
on-run = When you run → { $effects }
on-knock = When you knock someone down → { $effects }
on-knocked = When someone knocks you down → { $effects }
on-hallway = When you stop in a hallway → { $effects }
on-stay = When you stay put → { $effects }
on-sign = When you add a signature → { $effects }
on-kill = When you kill a project → { $effects }
on-staffed = When you are put on a project → { $effects }
on-review = After each review → { $effects }
on-game-end = Just before the end → { $effects }
