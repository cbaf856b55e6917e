# Model-made translations.

pack-sound = 「{ $name }」沒有問題：{ $rooms } 間辦公室、{ $characters } 個角色、{ $projects } 個專案、{ $memos } 張備忘卡、{ $consultants } 張顧問卡。

## What a value should have been
pack-an-id = 正確的 id：以英文字母開頭，最多 40 個英文字母、數字或連字號
pack-a-space = 格子的名稱：直欄的字母加橫列的數字，例如 c3
pack-a-row = 地圖的一列：最多 26 個記號，. 是走廊，# 是牆，= 是隔間牆，字母是辦公室
pack-a-letter = 一個英文字母或數字

## Ids and the map
pack-id-taken = 這個 id 已經被 { $earlier } 用了
pack-no-name = 沒有名稱
pack-room-id = 辦公室的 id 不能是格子的名稱，也不能是 `restroom`
pack-row-length = 這一列有 { $count } 格，第一列卻有 { $first } 格
pack-stray-letter = 沒有辦公室使用字母 { $letter }
pack-letter-taken = 另一間辦公室也用了字母 { $letter }
pack-door-not-hallway = 它的門 { $door } 不在走廊上
pack-door-not-beside = 它的門 { $door } 在地圖上不在它旁邊
pack-one-heck = 必須剛好有一間是禁閉室（"kind": "heck"）
pack-room-cut-off = 從 { $start } 走不到這間辦公室
pack-hallway-cut-off = 從 { $start } 走不到 { $space } 的走廊

## Rooms, people and cards
pack-no-start = 起點 { $id } 不是任何一間辦公室
pack-restroom-start = 一間廁所只能有一位員工，而且性別要相符
pack-stand-in-start = 替身的起點必須是走廊的格子
pack-restroom-sex = 廁所必須有 "sex"，其他辦公室則不能有
pack-table-lines = 擲骰表要有 6 行，這裡有 { $count } 行
pack-no-signature = 沒有 { $id } 這個簽名
pack-signature-twice = 同一個簽名寫了兩次
pack-signature-not-given = 沒有辦公室會給 { $id } 這個簽名
pack-needs-lasts = 有 triggers 或 perks 的備忘卡必須有 "lasts"
pack-does-nothing = 這張卡沒有作用；請加上 "effects"，或設成 "manual"
pack-holder = 只有在自己回合打出的備忘卡才有目標
pack-manual-text = 手動執行的卡必須有 "text"

## Effects
pack-needs-you = 這是對全公司的效果，所以沒有 `you`
pack-needs-target = 只有在自己回合打出的備忘卡，或撞倒別人時，才有目標
pack-needs-sender = 只有回應備忘卡時才有 `sender`
pack-needs-project = 只有專案本身，或在自己回合打出的備忘卡，才能作用在專案上
pack-needs-room = 請寫明 "room"：只有在自己回合打出的備忘卡才能選辦公室
pack-needs-memo = 這個效果需要 "when": "any-memo" 或 "targeted"
pack-needs-aimed = 這個效果需要 "when": "targeted"
pack-needs-discard = 這個效果需要 "when": "discard"
pack-needs-ask = 前面要先有一個 `ask`
pack-needs-roll = 前面要先有一個 `roll`
pack-needs-stand-in = 這個效果需要內容包裡有 "stand_in"
pack-reviews-itself = 專案不能檢討自己
pack-no-room = 沒有 { $id } 這間辦公室
pack-no-token = 沒有 { $id } 這個指示物
