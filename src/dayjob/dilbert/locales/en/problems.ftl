pack-sound = { $name } is sound: { $rooms } rooms, { $characters } characters, { $projects } projects, { $memos } memos, { $consultants } consultants.

## What a value should have been
pack-an-id = an id: up to 40 letters, digits and hyphens
pack-a-space = a space: its column's letter and its row's number, such as c3
pack-a-row = a row of up to 26 marks: . hallway, # wall, = cubicle wall, or a letter
pack-a-letter = one letter or digit

## Ids and the map
pack-id-taken = this id is already used by { $earlier }
pack-no-name = it has no name
pack-room-id = a room's id cannot be a space's name, or `restroom`
pack-row-length = { $count } spaces, but the first row has { $first }
pack-stray-letter = no room has the letter { $letter }
pack-letter-taken = another room has the letter { $letter } too
pack-door-not-hallway = its door { $door } is not a hallway space
pack-door-not-beside = its door { $door } is not beside it on the map
pack-one-heck = exactly one room must have "kind": "heck"
pack-room-cut-off = this room is unreachable from { $start }
pack-hallway-cut-off = the hallway at { $space } is unreachable from { $start }

## Rooms, people and cards
pack-no-start = there is no room { $id } to start in
pack-restroom-start = a restroom holds one employee, of its own sex
pack-stand-in-start = the stand-in must start on a hallway space
pack-restroom-sex = a restroom needs a "sex", and no other room has one
pack-table-lines = a table has six lines, not { $count }
pack-no-signature = there is no signature { $id }
pack-signature-twice = it names a signature twice
pack-signature-not-given = no room gives the signature { $id }
pack-needs-lasts = a memo with triggers or perks needs "lasts"
pack-does-nothing = it does nothing; give it "effects", or make it "manual"
pack-holder = only a memo played on your turn has a target
pack-manual-text = a manual card needs its "text"

## Effects
pack-needs-you = this happens to the whole office, so there is no `you`
pack-needs-target = only a memo played on your turn, or a knock, has a target
pack-needs-sender = only an answer to a memo has a sender
pack-needs-project = only a project, or a memo played on your turn, has a project
pack-needs-room = name the "room": only a memo played on your turn can choose one
pack-needs-memo = this needs "when": "any-memo" or "targeted"
pack-needs-aimed = this needs "when": "targeted"
pack-needs-discard = this needs "when": "discard"
pack-needs-ask = this needs an `ask` before it
pack-needs-roll = this needs a `roll` before it
pack-needs-stand-in = this needs the pack's "stand_in"
pack-reviews-itself = a project cannot review itself
pack-no-room = there is no room { $id }
pack-no-token = there is no token { $id }
