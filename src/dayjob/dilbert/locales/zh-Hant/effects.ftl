# Model-made translations. Others read these lines too, so 你 appears only as "你：",
# which the client replaces with the name of whoever played the card.

who-you = 你
who-target = 指定的同事
who-same-target = 該同事
who-other-party = 對方
who-sender = 出牌的人
who-everyone = 所有人
who-others = 其他所有人
who-team = 該計畫的團隊成員
who-neighbours = 坐隔壁的人
who-roommates = 同辦公室的其他人
who-men = 男性員工
who-women = 女性員工
who-in-hallways = 在走廊上的人
who-in-rooms = 在辦公室裡的人
who-knocked-down = 倒下的人
who-said-yes = 答「是」的人
who-said-no = 答「否」的人
room-chosen = 指定的辦公室
room-restroom = 沒人的廁所

does-nothing = 什麼事都沒發生。
do-happiness = { $who }：{ $per ->
        [project] 每有一個計畫，
        [memo] 每有一張備忘卡，
       *[none] {""}
    }快樂值 { $amount }。
do-trait = { $who }：{ NAME("trait", $trait) } { $amount }。
do-draw = { $who }：抽 { $count } 張備忘卡。
do-discard = { $who }：隨機棄一張牌。
do-steal = 從{ $who }手中隨機拿一張備忘卡。
do-swap-hands = 和{ $who }交換全部的備忘卡。
do-send = { $who }：移到{ $room }。
do-swap-places = 和{ $who }交換位置。
do-knock-down = { $who }：倒下。
do-stand-up = { $who }：站起來。
do-cubicle = { $who }：隔間{ $way ->
        [up] 遠離
       *[down] 靠近
    }老闆 { $steps } 格。
do-give-token = { $who }：得到「{ $token }」。
do-drop-token = { $who }：失去「{ $token }」。
do-excuse = { $who }：本輪不會因計畫扣快樂值。
do-ask = 請{ $who }以本人身分回答：{ $question }
do-leave = { $who }：退出一個計畫。
do-assign = { $who }：加入一個計畫。
do-dump = 把自己的一個計畫丟給{ $who }。
do-restaff = 重新指派一個計畫的團隊。
do-sign = 替一個計畫補上缺少的第一個簽名。
do-sign-named = 替一個計畫補上{ $signature }的簽名。
do-unsign = 一個計畫失去最新的簽名。
do-scrap = 換掉一個計畫，沒有人得分。
do-review = 老闆立刻確認一個計畫。
do-stand-in = 「{ $name }」到職，把自己的一個計畫丟給他。
do-boss = 老闆立刻{ $way ->
        [up] 退後
       *[down] 逼近
    } { $steps } 格。
do-boss-pace = 本輪老闆{ $way ->
        [up] 多
       *[down] 少
    }走 { $steps } 格。
do-hurry = 本回合移動 { $amount } 步。
do-consultant = 來了一位新顧問。
do-dismiss = 顧問走人。
do-close-room = 把故障告示移到{ $room }，那裡暫停一切效果。
do-roll = 擲一顆骰子。
do-cancel = 那張備忘卡無效。
do-reflect = 原封退回，改對出牌的人生效。
do-salvage = 把那張備忘卡收進手牌。
do-manual = 請依卡片文字手動調整。
if-high = 4–6 → { $effect }
if-low = 1–3 → { $effect }

when-any-memo = 回應任何備忘卡。
when-targeted = 回應指定自己的備忘卡。
when-review = 在老闆確認計畫之前使用。
when-discard = 在備忘卡放回牌堆底之前使用。
at-each-review = 每次確認計畫時：
holds-for-team = 團隊成員：
holds-for-all = 全體適用：
lasts-you = 對自己生效 { $rounds } 輪：
lasts-target = 對指定的同事生效 { $rounds } 輪：
lasts-game-you = 對自己永久生效：
lasts-game-target = 對指定的同事永久生效：

perk-through-walls = 可以穿過隔間板。
perk-work-tokens = 工作指示物 { $amount }。
perk-motivation = 移動力 { $amount }。
perk-no-running = 不能跑步。
perk-safe-running = 跑步擲出 6 也沒事。
perk-sure-footed = 別人撞不倒。
perk-no-memos = 不能使用備忘卡。
perk-memo-proof = 不受別人的備忘卡影響。
perk-thick-skin = 確認計畫時，每個扣分的計畫修正 { $amount }。
perk-cannot-win = 不能獲勝。
perk-score = 最終分數 { $amount }。

on-turn = 回合開始時 → { $effects }
on-memo = 使用備忘卡時 → { $effects }
on-run = 跑步時 → { $effects }
on-knock = 撞倒別人時 → { $effects }
on-knocked = 被撞倒時 → { $effects }
on-hallway = 停在走廊時 → { $effects }
on-stay = 原地不動時 → { $effects }
on-sign = 補上簽名時 → { $effects }
on-kill = 終結計畫時 → { $effects }
on-staffed = 被指派計畫時 → { $effects }
on-review = 每次確認計畫後 → { $effects }
on-game-end = 遊戲結束前一刻 → { $effects }
