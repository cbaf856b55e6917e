# Model-made translations.
title-dilbert = 呆伯特桌遊
blurb-dilbert = 能閃就閃，能推就推。老闆高升的那一天，最快樂的人獲勝。3 到 6 人，可加入電腦玩家。
role-dilbert = 角色
cover-memo-1 = 速效方案：今年邁入第三年。
cover-memo-2 = 減少會議委員會：每天開會。
cover-memo-3 = 開源節流：目前已經超出預算。
office-credit = 《呆伯特桌遊》由 Eric Lang 設計（Hyperion，2006），改編自 Scott Adams 的漫畫。dayjob 是非官方作品，這裡的地圖、數值、卡牌與圖像皆為自製，中文由模型撰寫。

## Options
option-starter = 起始玩家
starter-first = 第一個座位
starter-random = 隨機
option-real-players = 針對玩家本人的卡牌
real-players-in = 使用
real-players-out = 不使用
option-answer-clock = 回應備忘卡的時限
option-turn-clock = 每個決定的時限

## The screen
office-round = 第 { $round } 輪
the-boss = 老闆
boss-gap = 老闆離最快樂的人 { $gap } 格，每輪走 { $pace } 格
boss-close = 遊戲可能在本輪結束！
standings = 分數（含辦公桌隔間）
happiness = 快樂值
cubicle = 隔間
barred = 不能獲勝
tab-memos = 備忘卡
tab-projects = 計畫
tab-people = 員工
tab-log = 紀錄
hallway-space = 走廊 { $space }
floor-plan = 平面圖
plan-keys = 用方向鍵移動，Page Down 和 Page Up 依序跳到亮起的位置（辦公室優先），按 Enter 選擇。
plan-way = 按 Shift+Tab 到平面圖。
place-steps = 走 { $steps } 步
place-run = 要跑步，擲到 { $roll } 以上
place-closed = 故障中
place-signature = { $wanted ->
        [mine] 你的計畫需要這裡的簽名
       *[theirs] 有計畫需要這裡的簽名
    }
place-present = 在這裡的人：{ $names }
pawn = { $name }：{ $place }{ $pose ->
        [down] ，倒在地上
       *[up] {""}
    }
die-face = 骰子 { $value } 點
happening = 目前狀況
each-round = 每輪
signed = 已簽名
unsigned = 未簽名
the-hallway = 走廊
consultant-here = 顧問：{ $name }
volunteered = 被自願的
nobody-on-it = 沒有人負責（{ $amount }）。
sheet = 快樂值 { $happiness } · 隔間 { $cubicle } · 備忘卡 { $memos } · 計畫 { $busy }/{ $tokens }
is-down = 倒下：只能走路，站起來要花 2 步。
token-holder = 持有者
token-rule = （{ $rule }）
no-memos = 你沒有備忘卡。
why-not-restroom = 在廁所裡不能用
why-not-banned = 你現在不能使用備忘卡
why-not-not-your-turn = 輪到你時，移動前才能用
why-not-answer-only = 時機還沒到
why-not-no-effect = 現在用了沒有效果
standing-orders = 什麼時候等我回應
orders-always = 每次都等
orders-mine = 只在影響到我的時候
orders-never = 不用等我

## Decisions
walk-prompt = 輪到你了：可以先用備忘卡，再選亮起的位置（{ $reach } 步）。數字是跑步要擲到的點數。
walk-after-run = 你擲出 { $die }，可以走 { $reach } 步。請選亮起的位置。
walk-needs-roll = 要用跑的，而且要擲到 { $roll } 以上。
walk-too-far = 到不了。
walk-knocks = 你會撞倒 { $names }。
walk-chosen = 要走 { $steps } 步，再按一次就確定。
run = 跑步
run-risk = 加一顆骰子，擲出 6 關禁閉
run-safe = 加一顆骰子
stay-put = 不移動
stay-here = 留在原地
go = 走
other-route = 換條路
room-closed = 故障中：這裡什麼都不會發生。
room-signature = 簽名：{ $signature }。
room-wanted = { $count ->
        [0] 目前沒有計畫需要。
       *[other] 有 { $count } 個計畫需要。
    }
room-stops = 進入後必須停下。
room-restroom-rule = 只能容納一人。在這裡不能使用備忘卡，也不受備忘卡影響。
play-memo = 使用
aim-project = 哪一個計畫？
aim-target = 要對誰用？
aim-room = 哪一間辦公室？
discard-prompt = 你的備忘卡超過五張，請選一張棄掉。
discard-which = 要棄掉哪一張？
sign-prompt = 你可以補上一個簽名：{ $signature }。
sign-left = { $left ->
        [none] 終結計畫，快樂值 +2
       *[other] 簽完還差：{ $left }
    }
sign-team = { $outcome }（成員：{ $names }）
sign-nothing = 不簽
pause-review = 老闆要來確認計畫了。
pause-discard = 有一張備忘卡要放回牌堆底。
pause-memo = 有人使用了備忘卡。
answer-with = 回應：{ $name }
no-answer = 不回應
on-your-honour = { $source }，請摸著良心回答：
reply-yes = 是
reply-no = 否
adjust-prompt = 請手動執行這張卡。
adjust-what = 調整
adjust-how = 內容
adjust-apply = 套用
adjust-done = 完成
adjust-happiness = 快樂值
adjust-motivation = 移動力
adjust-apathy = 冷漠
adjust-incompetence = 無能
adjust-offensiveness = 顧人怨
adjust-cubicle = 隔間（+1 是遠離老闆）
adjust-draw = 抽一張備忘卡
adjust-discard = 隨機棄牌
adjust-knock-down = 撞倒
adjust-stand-up = 站起來
adjust-send = 移到辦公室
adjust-leave = 退出計畫
adjust-assign = 加入計畫
adjust-sign = 補上簽名
adjust-unsign = 移除簽名
adjust-scrap = 換掉計畫
adjust-boss = 移動老闆
you-label = 你：
name-label = { $name }：
nothing-to-answer = 你沒有可以回應的卡。
may-answer = 你有可以回應的卡。
carry-on = 繼續
walk-down = 你倒下了：起身花 2 步，這回合不能跑。請選亮起的位置（{ $reach } 步）。
walk-only = 輪到你了：可以先用備忘卡，再選亮起的位置（{ $reach } 步）。
last-review = 上一輪確認計畫，你的快樂值變動 { $change }。
open-hand = 備忘卡（{ $count }）
cubicle-row = 辦公桌隔間，從靠近老闆算起
picked-as = 當時{ $why }

## The log
event-because = { $told }（{ $reason }）
event-turn = { $by ->
        [nobody] 老闆的回合
       *[someone] { $name } 的回合
    }
event-draw = { $name } 抽了 { $amount } 張備忘卡
event-play = { $name } 使用「{ $what }」{ $on ->
        [none] {""}
       *[other] → { $on }
    }
event-cancel = { $name } 擋下了「{ $what }」
event-reflect = { $name } 把「{ $what }」退回給 { $other }
event-salvage = { $name } 把那張備忘卡撿了回來
event-discard = { $name } 棄了一張牌
event-steal = { $name } 拿走 { $other } 的一張備忘卡
event-swap-hands = { $name } 和 { $other } 交換備忘卡
event-move = { $name } 走到{ $place }
event-stay = { $name } 留在原地
event-run = { $name } 跑步，擲出 { $amount }
event-roll = 擲出 { $amount }
event-table = { $what }：{ $outcome }
event-send = { $name } 被移到{ $place }
event-knock-down = { $name } 倒下了
event-stand-up = { $name } 站了起來
event-hurry = { $name }：移動 { $change } 步
event-happiness = { $name }：快樂值 { $change }
event-trait = { $name }：{ $what } { $change }
event-cubicle = { $name } 和 { $other } 換隔間，{ $amount ->
        [1] 遠離
       *[other] 靠近
    }老闆
event-token = { $name } 得到「{ $what }」
event-token-gone = { $name } 失去「{ $what }」
event-excuse = { $name } 本輪不用被老闆檢討
event-expire = { $name } 的「{ $what }」失效了
event-yes = { $name } 回答「是」
event-no = { $name } 回答「否」
event-project = 新計畫：{ $what }
event-join = { $name } 被指派到「{ $what }」
event-leave = { $name } 退出「{ $what }」
event-sign = 「{ $what }」拿到{ $signature }的簽名
event-unsign = 「{ $what }」失去{ $signature }的簽名
event-kill = { $by ->
        [nobody] 「{ $what }」終結了
       *[someone] { $name } 終結了「{ $what }」
    }
event-scrap = 「{ $what }」喊卡了
event-stand-in = { $name } 到職了
event-consultant = 來了一位顧問：{ $what }
event-consultant-gone = { $what }走了
event-close = { $what }故障中
event-adjust = { $name } 手動調整
event-review = 老闆確認「{ $what }」
event-pace = 本輪老闆會走 { $amount } 格
event-boss = 老闆{ $way ->
        [up] 退後
       *[down] 逼近
    } { $steps } 格，來到 { $what }
event-end = 老闆高升了，遊戲結束。

## The end
chart = 每個人在各回合的快樂值
replay = 重播
replay-at = 第 { $round } 輪，第 { $step } 回合，共 { $last } 回合
previous-turn = 上一回合
next-turn = 下一回合

## The first turn
guide-intro = 直接和三位電腦玩家玩一局。輪到你的第一個回合時，會有導覽帶你認識畫面。
guide-track = 你是「{ $name }」。{ $ability }上方是快樂值軌道，老闆每輪從右邊逼近，碰到最快樂的員工時遊戲結束。快樂值加上隔間的分數，最高的人獲勝。點分數可以看明細。
guide-projects = 計畫每輪都會扣團隊成員的快樂值，有粗邊的是你的。把缺的簽名跑完就能終結計畫，拿到最後一個簽名的人，快樂值 +2。
guide-tab = 每回合抽一張備忘卡，移動之前，點一下亮起的卡就能使用。有些卡能回應別人，所以每用一張，遊戲都會稍停一下；按「繼續」就不用等。
guide-plan = 接著移動。選一個亮起的位置，看看路線和效果，再按「走」。畫著筆的辦公室有計畫需要的簽名，圈起來的筆是你的計畫要的。
guide-skip = 略過
guide-next = 下一步

## The rules
office-published = 官方規則
office-rulings = 本站裁定（官方沒寫到的地方）
office-content = 遊戲內容：{ $name }
office-content-text = 以下都不是原版盒裝的內容，而是這張遊戲桌的內容包。辦公桌隔間從靠近老闆算起，分數是 { $cubicles }。
content-rooms = 辦公室
content-consultants = 顧問卡
content-tokens = 指示物
office-rule-goal = 三到六位員工想辦法閃工作。快樂值從 0 開始，範圍是 −27 到 27。結束時，快樂值加上辦公桌隔間和其他修正，最高分的人獲勝。
office-rule-setup = 角色隨機分配。每人有移動力、冷漠、無能、顧人怨四項特質和一種能力，起手三張備忘卡。最近做過最爛工作的人當起始玩家，坐最靠近老闆的隔間，−5 分。針對員工的效果看角色，針對玩家的效果看本人。
office-rule-turn = 輪到你時先抽一張備忘卡；手牌超過五張就要棄到五張。依卡上寫的時機使用備忘卡，並亮給大家看。接著走路，最多走移動力的步數；或是跑步，加一顆骰子。跑步擲出 6 會倒在禁閉室，回合結束。
office-rule-moving = 牆不能穿過。一間辦公室算一格，要從門進出。進入會議室或卡爾的辦公室必須停下。要經過站在走廊上的人，只能把他撞倒，而且不能停在別人的格子。倒下的人下回合只能走路，站起來要花 2 步。
office-rule-rooms = 停在有簽名的辦公室，可以立刻把簽名補到任何一個缺它的計畫。接著必須進行辦公室擲骰，或照該處的指示做。廁所只能容納一位同性別的員工，在裡面不能使用備忘卡，也不受備忘卡影響。
office-rule-projects = 計畫會指派最符合條件、又還有工作指示物的兩位員工；每人三個，威利兩個。平手時由隔間較靠近老闆的人負責。補上最後一個簽名的人終結計畫，快樂值 +2，然後立刻翻開新計畫並指派。
office-rule-cards = 會議室可能請來顧問，效果適用所有人，直到被換掉或棄掉。棄牌面朝下放到牌堆底。移動隔間時，和隔壁的人互換。路人Ted 不能成為備忘卡的目標，也不受會議室影響。
office-rule-boss = 所有人的回合結束後，老闆依序確認計畫，各計畫生效，然後他在快樂值軌道上逼近 3 格。只有在這時候，他追上任何員工，遊戲才會結束。之後備忘卡不能再改變快樂值，但鼠伯特的能力還能發動。
office-ruling-goal = 分數沒有上下限。平手時，隔間離老闆較遠的人獲勝。
office-ruling-setup = 計畫的數量等於玩家人數。桌主把起始玩家排在第一個座位，或改為隨機。針對本人的問題憑良心回答，電腦玩家隨機回答；桌主也可以拿掉這些卡。
office-ruling-turn = 一般的備忘卡在抽牌之後、移動之前使用，張數不限。每用一張，遊戲會稍停一下等人回應。不論手上有沒有回應卡都會被問到，除非自己設定不用等。回應不能再被回應。
office-ruling-moving = 不能斜走。可以少走，也可以不動。穿過別人就會撞倒他，不用多花步數。
office-ruling-rooms = 留在原本的辦公室也會生效，但被效果移過去則不會。
office-ruling-projects = 計畫依卡上的順序指派兩位不同的員工。沒有人能接，位置就空著。
office-ruling-cards = 顧問由會議室的擲骰決定。換隔間不會改變回合順序。單獨使用時，「沉睡的上司」讓老闆走 0 格，「呆伯特法則」走 6 格。路人Ted 可以被指派計畫、會擋住走廊，但不計分。資源回收者可以撿走要放回牌堆底的備忘卡。
office-ruling-boss = 老闆和員工在同一格，就算追上。

## The bots
bot-random-dilbert = 隨便出牌、隨便走。
bot-easy-dilbert = 有時精明、有時亂來，適合新手。
bot-medium-dilbert = 總是選眼前最有利的一步。
bot-hard-dilbert = 會估算勝率，把備忘卡留到最後關頭。
