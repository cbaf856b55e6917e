list-separator = ,{" "}
sentence-separator = .{" "}
loading = Loading…
close = Close
cancel = Cancel
theme = Light or dark
front-page = Front page
cannot-show = This cannot be shown
unofficial = dayjob is unofficial and free. The games belong to their designers and publishers: if you like one, buy the box.

## The front page
play-solo = Play solo
play-with-friends = Play with friends
learn = Learn to play
rules = Rules
player = Player
your-name = Your name
open-table = Open a table
open-table-text = You will get a link to send. Nobody needs an account.
my-games = Your games
your-move = Your move
status-waiting = Not started
status-playing = Round { $round }
status-finished = Scored { $score }
open-record = Replay a record
open-record-text = Choose a record that was saved at the end of a game.

## Seats
game = Game
sit-down = Sit down
take-over = Take over
take-over-from = Take over from a bot
watching = You are watching. Every seat is taken.
add = Add
add-bot = Add a bot
local-player = Another player on this device
bot-random = random
bot-name = Bot { $letter }
bot-of-strength = { $name } ({ $strength })
bot-seat = bot ({ NAME("bot", $bot) })
bot-standing-in = a bot is standing in
you = you
host = host
online = online
away = away
spectator = spectator
spectators = { $count } watching
role-any = { $role }: any
move-up = Move { $name } up
seat-menu = The seat of { $name }
move-seat = Move to another device
replace-link = Replace the private link
private-link = Private link
private-link-text = Whoever opens this link plays as { $name }, so send it to nobody else.
let-bot-play = Let a bot stand in
give-seat-back = Give the seat back
leave-seat = Leave the seat
free-seat = Free the seat
free-seat-text = A bot plays on, and anyone with the table's link can take over from it.
latecomer-hint = A latecomer who opens the table's link can take over this seat.
bot-has-your-seat = A bot has your seat
take-seat-back = I'm back
start = { $count ->
        [one] Start alone
       *[other] Start with { $count } players
    }
needs-players = At least { $count } must play
host-will-start = The host will start the game.

## At the table
table-menu = Table
invite = Invite friends
scan-to-join = Scan to join or watch
qr-code = The QR code of this table's link
nobody-can-reach = Only this computer can reach the server. To invite friends on the same network, start it again with this option; the table will still be here:
big-screen = Open the big screen
copy = Copy
copied = Copied.
share = Share
chat = Chat
send = Send
pause = Pause
paused = Paused
resume = Resume
sound-on = Sound on
sound-off = Sound off
notify-me = Notify me
offline = Offline. Reconnecting; nothing is lost.
time-left = Time left
time-short = Your time is nearly up.
back-online = Back online.
resumed = The game goes on.
game-started = The game has started.
now-seated = At the table: { $names }.
chat-lines = Messages
chat-unread = Unread messages: { $count }
waiting-for = Waiting for { $names }.
pass-device = Pass the device to { $name }
i-am = I am { $name }
play-again = Play again
play-another-deal = Play another deal
rematch = Rematch
join-rematch = Join the rematch
tally = Wins so far
tally-wins = { $wins } of { $games }
clock-off = Off
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
ending-winners = { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    }
ending-unfinished = An unfinished game
ledger-extras = Other
ledger-score = Score
save-record = Save record
bot-easy = easy
bot-medium = medium
bot-greedy = greedy
bot-hard = hard
bot-strength = Strength { $level } of { $most }
play-bots = Play against bots
pack-in-use = Content pack: { $name }
pack-text = A pack holds the map and the cards. To play with your own, choose its JSON file.
upload-pack = Upload a content pack

## The board of a daily deal
daily-board = Leaderboard
daily-rank = Rank
daily-against = vs bot
daily-hinted = used hints
daily-nobody = Nobody has finished this deal.
daily-players = { $count ->
        [one] 1 player has finished.
       *[other] { $count } players have finished.
    }
daily-par = The { NAME("bot", $bot) } bot scores { $score } on this deal.
daily-par-pending = The bot is still playing this deal…

## Refusals, by the server's codes
error-other = Something went wrong: { $message }
error-offline = The server cannot be reached.
error-unknown-game = This page cannot show that game.
error-unreadable = That cannot be read: { $message }
error-too-large = That is too large for the server.
error-not-found = There is no such page.
error-already-started = The game has already started.
error-bad-chat = A chat line is 1 to 500 characters.
error-bad-move = You cannot move that way.
error-bad-name = A name is 1 to 32 characters.
error-bad-order = The seats have just changed. Try again.
error-bad-token = This device no longer holds that seat. You are watching.
error-bot-seat = That seat belongs to a bot.
error-busy = The server is busy. Try again in a moment.
error-daily-seat = A daily deal is played to the end by whoever began it.
error-damaged-table = This version of dayjob cannot open this table. It has been kept as it is.
error-game-over = The game is over.
error-host-only = Only the host can do that.
error-illegal-build = That build is not legal.
error-illegal-record = That record breaks the rules: { $message }
error-no-daily = There is no such daily deal.
error-no-seat = That seat is gone.
error-no-table = There is no such table on this server. Check the link.
error-no-token = Only a seated player can do that.
error-not-now = That is not possible now.
error-not-over = The game is not over yet.
error-not-playing = The game is not in progress.
error-paused = The game is paused.
error-seat-taken = Someone has just taken that seat.
error-server-full = This server is full. Try again later.
error-stale-prompt = Too late: the game has moved on.
error-store-away = The server cannot save just now, so nothing changed. Try again in a moment.
error-maybe-stored = The server cannot tell whether that was saved. Check in a moment, before you try again.
move-waits = The server cannot save just now. Your move is kept, and will be sent again.
error-table-changed = The table has just changed. Try again.
error-table-full = Every seat is taken.
error-taken = Someone was quicker. Take another!
error-too-fast = Too many requests. Wait a moment.
error-too-few = The game needs more players.
error-too-many-connections = There are too many connections.
