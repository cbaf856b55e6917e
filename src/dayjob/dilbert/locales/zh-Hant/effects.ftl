# Model-made translations.
word-gap = {""}
sentence-gap = {""}
comma = ，
and = ，並且
comma-and = ，而
full-stop = 。

## Subjects
party-you = 你
party-you-again = 就
party-they = 就
party-host = 請來顧問的人
party-anyone = 任何人
party-each-member = 每位團隊成員
party-a-member = 團隊成員
party-target = 一位指定的同事
party-target-again = 那位同事
party-other-party = 對方
party-sender = 出牌的人
party-everyone = 所有人
party-others = 其他所有人
party-all-but = { $name }以外的所有人
party-team = 參與{ $project }的人
party-neighbours = { $own }的左右鄰座
party-roommates = { $own }所在辦公室裡的其他人
party-men = 男性員工
party-women = 女性員工
party-in-hallways = 在走廊上的人
party-in-rooms = 在辦公室裡的人
party-knocked-down = 倒下的人
party-said-yes = 答「是」的人
party-said-no = 答「否」的人
party-happiest = 最快樂的人
party-saddest = 最不快樂的人
party-highest-motivation = 移動力最高的人
party-lowest-motivation = 移動力最低的人
party-highest-apathy = 最冷漠的人
party-lowest-apathy = 最不冷漠的人
party-highest-incompetence = 最無能的人
party-lowest-incompetence = 最不無能的人
party-highest-offensiveness = 最顧人怨的人
party-lowest-offensiveness = 最不顧人怨的人
party-nearest-boss = 坐得離老闆最近的人
party-farthest-from-boss = 坐得離老闆最遠的人
party-busiest = 專案最多的人
party-least-busy = 專案最少的人
party-most-memos = 備忘卡最多的人
party-fewest-memos = 備忘卡最少的人
own-your = 你
own-their = 他
own-named = { $name }
project-chosen = 一個指定的專案
project-chosen-again = 那個專案
project-any = 一個專案
project-this = 這個專案
project-named = 「{ $name }」
room-chosen = 一間指定的辦公室
room-restroom = 沒人的廁所

## What a subject does
do-happiness = { $per ->
        [project] 每參與一個專案就
        [memo] 每持有一張備忘卡就
       *[none] {""}
    }{ $way ->
        [up] 獲得
       *[down] 失去
    } { $size } 點快樂值
do-trait = { $way ->
        [up] 增加
       *[down] 減少
    } { $size } 點「{ NAME("trait", $trait) }」
do-draw = 抽 { $count } 張備忘卡
do-discard = 隨機棄掉一張備忘卡
do-steal = 從{ $whom }手中隨機拿走一張備忘卡
do-swap-hands = 和{ $whom }交換所有的備忘卡
do-send = 移到{ $room }
do-swap-places = 和{ $whom }交換位置
do-knock-down = 倒在地上
do-stand-up = 站起來
do-cubicle = 往{ $way ->
        [up] 遠離
       *[down] 靠近
    }老闆的方向搬 { $size } 個隔間
do-give-token = 得到「{ $token }」
do-drop-token = 失去「{ $token }」
do-excuse = 在本輪不會因專案失去快樂值
do-ask = 要由玩家本人照實回答：「{ $question }」
do-leave = 退出{ $project }
do-assign = 被指派到{ $project }
do-dump = 把{ $project }丟給{ $whom }
do-hurry = 在這回合可以多走 { $size } 步
do-salvage = 把那張要丟掉的備忘卡撿進手牌

## What happens with no subject
does-nothing = 什麼事都沒發生。
do-restaff = 重新指派{ $project }的團隊
do-sign = { $project }拿到{ $signature ->
        [named] { $name }的簽名
       *[none] 它缺的第一個簽名
    }
do-unsign = { $project }失去最新的簽名
do-scrap = { $project }被換掉，沒有人因此得分
do-review = 老闆立刻檢討{ $project }
do-stand-in = 「{ $name }」到職，替{ $own }接下{ $project }
do-boss = 老闆立刻{ $way ->
        [up] 退後
       *[down] 逼近
    } { $size } 格
do-boss-pace = 老闆本輪{ $way ->
        [up] 多
       *[down] 少
    }走 { $size } 格
do-consultant = 來了一位新顧問
do-dismiss = 顧問走人
do-close-room = { $room }掛上故障告示，在告示移走前沒有任何效果
do-roll = 擲一顆骰子
do-cancel = 那張備忘卡無效
do-reflect = 那張備忘卡改對出牌的人生效
do-manual = 請依卡片文字手動調整

## When
if-high = 擲出 4 到 6 時
if-low = 擲出 1 到 3 時
when-any-memo = 可以用來回應任何備忘卡。
when-targeted = 有備忘卡指定你時可以使用。
when-review = 在老闆檢討專案之前使用。
when-discard = 有備忘卡要放回牌堆底時使用。
at-each-review = 每次老闆檢討時
on-arrival = 顧問一到
lasts = { $size ->
        [1] 在本輪
       *[other] 在 { $size } 輪之內
    }
lasts-game = 從現在起
on-turn = 每當{ $who }的回合開始
on-memo = 每當{ $who }使用備忘卡
on-run = 每當{ $who }跑步
on-knock = 每當{ $who }撞倒別人
on-knocked = 每當{ $who }被撞倒
on-hallway = 每當{ $who }停在走廊
on-stay = 每當{ $who }原地不動
on-sign = 每當{ $who }補上簽名
on-kill = 每當{ $who }終結專案
on-staffed = 每當{ $who }被指派專案
on-review = 每次老闆檢討完專案
on-game-end = 遊戲結束前一刻

## What holds for a subject
perk-through-walls = 可以穿過隔間板
perk-work-tokens = 能接的專案比平常{ $way ->
        [up] 多
       *[down] 少
    } { $size } 個
perk-motivation = { $way ->
        [up] 增加
       *[down] 減少
    } { $size } 點移動力
perk-no-running = 不能跑步
perk-safe-running = 跑步擲出 6 也不會被關禁閉
perk-sure-footed = 不會被撞倒
perk-no-memos = 不能使用備忘卡
perk-memo-proof = 不受別人的備忘卡影響
perk-thick-skin = 在每個專案{ $way ->
        [up] 少
       *[down] 多
    }扣 { $size } 點快樂值
perk-cannot-win = 不能獲勝
perk-score = 在結算時{ $way ->
        [up] 多
       *[down] 少
    }得 { $size } 分
