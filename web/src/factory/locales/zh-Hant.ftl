# Model-made translations.
title-factory-funner = 工廠樂翻天：升級版
blurb-factory-funner = 搶下機器，再用管線把它們接起來，只是工廠的空間總是不太夠。1 到 6 人，共 8 輪。
role-factory-funner = 工廠圖板
title-factory-fun = 工廠樂翻天
blurb-factory-fun = 方格上的初代作品：機器佔兩格、工廠更大，蓋好的機器還能花錢搬動。1 到 5 人，共 10 輪。
role-factory-fun = 工廠圖板
factory-credit = 《工廠樂翻天：升級版》由 Corné van Moorsel 設計、Cwali 出版。dayjob 是非官方作品，圖像與文字皆為自製，中文由模型翻譯。

## Options
option-edition = 版本
edition-classic = 經典版
edition-2021 = 2021 版
option-floor = 工廠圖板
floor-own = 每人各一張
floor-classic = 經典 { $letter }
floor-expert = 專家 { $letter }
option-mode = 模式
mode-speed = 競速模式
mode-turns = 輪流模式
option-grab-clock = 拿取時限
option-build-clock = 建造時限

## Pieces
piece-supply = { NAME("color", $color) }供應槽
piece-output = 儲存槽
piece-black = 黑色儲存槽
tray-pipe = 管線形狀 { $number }
machine-revenue = 收入 { $revenue }
machine-takes = 輸入：{ $list }
machine-makes = 輸出：{ $list }
port-amount = { NAME("color", $color) } { $amount } 點
port-end-product = 黑色最終產品

## Building
your-floor = 你的工廠圖板
floor-of = { $name } 的工廠圖板
round-of = 第 { $round }/{ $rounds } 輪
money = 金錢
chain-bonus = 獎勵
tool-undo = 復原
tool-redo = 重做
tool-reset = 本輪重來
tool-left = 左轉
tool-right = 右轉
tool-eraser = 橡皮擦
tool-pipes = 形狀
remove-piece = 移除
remove-run = 移除整段
hint-place = 點一個空的地板格放置機器，或把機器拖過去。
hint-machine = 點機器可以旋轉。拖曳中央可以移位，從輸入或輸出拖曳可以畫管線。
hint-suggested = 點淡色的配件就能放置，或從輸入、輸出拖曳畫管線。
hint-draw = 從輸入或輸出拖曳到其他地板格，就能畫出管線。
hint-legal = 可以建造了，或再找找更省的接法。
hint-pipe = 再點一下可以旋轉。
hint-armed = 點一下要放置的地板格。
hint-eraser = 點一下或滑過就能移除，長按管線移除整段。再按一次橡皮擦回到畫管線。
hint-blocked = 那一格有機器，建造好的機器不能移位。
hint-old-machine = 「{ $name }」不能移位，但可以從它畫管線。
verdict-legal = 全部都接好了。
verdict-waiting = 正在等伺服器判定，你可以繼續畫。
bill-revenue = 收入
bill-cost = 費用
bill-bonus = 生產鏈獎勵
bill-gain = 淨賺
build = 建造
abandon = 放棄建造
abandon-title = 要放棄建造「{ $name }」嗎？
abandon-text = { $penalty ->
        [0] 本輪的變更會取消，沒有處罰。
       *[other] 本輪的變更會取消，處罰是 ${ $penalty }。
    }
hint-no-stock = 三個儲存槽都用掉了。可以搬一個過來，或接成生產鏈空出一個。
hint-fix = 都接上了，但下面還有不合規則的地方。
fault-count = { $count } 個問題

## The race
ready = 準備好了
pass = 不拿
take-back = 收回修改
offer-taken = 已被拿走
pick-ready = 大家都準備好，機器就會翻開。
pick-countdown = 碰到就算拿取……
pick-grab = 快拿一台機器！
pick-turn = 輪到你了，請拿取一台機器。
pick-got = 你拿到「{ $name }」。
hand-first = 第一名板塊：本輪要付 1。
hand-last = 最後一台機器：放棄建造沒有處罰。
hand-last-token = 最後一名板塊：建造多得 1，放棄建造沒有處罰。
hand-dealt = 分配到的機器：放棄建造沒有處罰。
doing-ready = 準備中
doing-is-ready = 已準備
doing-grab = 挑選中
doing-build = 建造中
doing-done = 已完成
doing-nothing = 沒有機器
doing-waiting = 等待中
last-built = 建造{ $name }：{ $gain }
last-abandoned = 放棄{ $name }：{ $gain }
last-nothing = 沒有機器
waiting-handed-in = 你的建造已送出，別人還看不到。
waiting-abandoned = 你放棄建造這台機器。
waiting-no-machine = 你這一輪沒有機器。

## The best build
best-built = 第 { $round } 輪：你淨賺 { $gain }
best-abandoned = 第 { $round } 輪：放棄建造
best-rightly-abandoned = 第 { $round } 輪：放棄建造是對的
best-headline = { $appraisal ->
        [matched] ★ 這就是最佳解！
        [matched-found] ★ 追平已知最好的接法
        [beat-found] ★ 勝過已知最好的接法
        [missed-found] 已知最好的接法是 { $gain }
        [no-fit] 那台機器本來就放不下
        [only-loss] 那台機器怎麼接都虧錢
        [none-found] 這次搜尋沒找到接法
       *[missed] 最佳解是 { $gain }
    }
compare-title = 第 { $round } 輪：{ $name }
compare-own = 你的建造
compare-abandoned = 放棄建造
compare-best = 最佳解
compare-found = 已知最好
compare-tie = 你的建造淨賺一樣多，也是最佳解。
compare-loss = 怎麼接都虧錢，而放棄建造沒有處罰。
compare-unproven = 搜尋時間到了，可能還有更好的接法。
compare-key = 加框的是新機器，有底色的是新配件，虛線是移除的配件。這裡只比較該輪的淨賺，不考慮留給之後機器的空間。

## The end
ending-solo = 你得到 { $score } 分
ending-good = { $good } 分以上就是好成績，蓋得漂亮！
ending-short = 好成績是 { $good } 分，多接幾條生產鏈試試。
replay-final = 完工的工廠
replay-round = { $round ->
        [0] 遊戲開始
       *[other] 重播：第 { $round }/{ $rounds } 輪
    }
replay-back = 上一輪
replay-forward = 下一輪
ledger-start = 起始金錢 { $money }
ledger-chain = 獎勵
save-picture = 儲存圖片
picture-caption = 工廠樂翻天：升級版 · { $name } · { $score } 分

## The first game
learn-lesson = 第 { $number }/{ $count } 台機器
learn-place = 每一輪都有一台機器要放進工廠。點正中間的地板格，把它放下。
learn-turn = 點機器可以旋轉。畫著圓點的是輸入，尖頭朝外的是輸出。
learn-connect = 每個輸入和輸出都要接上。點淡色的綠色供應槽，再點淡色的黑色儲存槽。
learn-bill = 開始運轉了！機器帶來 $7 收入，每個新配件花費 $1。請按「建造」。
learn-draw = 換一座工廠。新機器需要綠色，但綠色供應槽只有一個。從它的綠色輸入往上拖到綠色管線。
learn-junction = 穿過其他管線是交叉，停在管線上就會分流。請按「建造」。
learn-erase = 這台需要藍色 1 點，上面那台輸出 3 點，夠用。先按「橡皮擦」，再點圈起來的儲存槽。
learn-chain = 移除不用錢。現在從藍色輸出拖過空的地板格，接進新機器。
learn-bonus = 這就是生產鏈！由機器供應的每個輸入點數，結束時可得 $3。請按「建造」。
learn-done-title = 教學完成！
learn-done = 八台機器，一張工廠圖板。機器建造後就不能移位，記得在輸入和輸出旁留點空間。供應槽和儲存槽可以拖到別處，每個 $1。機器放不下就放棄建造。單人模式拿到 50 分就算好成績。

## The rules
rules-title = 遊戲規則
rules-intro = 以下是本站整理的官方規則。官方沒寫到的地方由我們決定，並標示為「本站裁定」。
ruling = 本站裁定：
rules-goal = 遊戲目標
rules-goal-text = 遊戲共八輪，每輪可以在工廠圖板加入一台機器並把它接好。機器帶來收入，其他配件都要付費。加上生產鏈獎勵後，金錢最多的玩家獲勝。
ruling-ties = 平手則共同獲勝。
rules-pieces = 配件
rules-machine = 機器的輸入以點數表示需要多少，輸出以數字表示生產多少。機器可以旋轉，不能翻面。有多種顏色的輸入或輸出，會配合管路需要的顏色。
rules-reservoirs = 每種顏色的供應槽各有一個，六邊都能無限供應。儲存槽有三個，各能收黑色以外的任一種顏色。黑色的最終產品要進黑色儲存槽。儲存槽只有一個入口。
rules-pipes = 一條管線連接地板格的二到六邊。用到不同邊的管線可以共用一格，彼此交叉而不相通。其他配件都不能共用一格。
ruling-stock = 管線和黑色儲存槽不限數量，經典版也可以六人玩。
rules-legal = 合法的工廠
rules-network = 兩個開口相對就算接上，但兩個供應槽不算。經由管線和供應槽連在一起的，就是一條管路。
rules-closed = 每個輸入、輸出、管線末端和儲存槽入口都必須接上。
rules-color = 一條管路只輸送一種顏色，而且每個開口都要能接受。
rules-feeding = 輸入可以由供應槽或機器供應，但不能兩者並用。機器的輸出總和不能少於輸入的需要。可以分流，也可以合流。
rules-outlet = 輸出必須接到輸入或儲存槽。多出來的產品不必排掉。
ruling-drain = 多出來的產品也可以接儲存槽。
rules-black = 每個黑色輸出都要有自己的黑色儲存槽。
ruling-black = 2021 版可以共用。
rules-loop = 不能有迴圈：產品不能回到經過的機器。
ruling-loop = 同一條管路的每個輸出，都視為供應其中每個輸入。
rules-idle = 在 2021 版，沒有連到機器的配件不能留在工廠圖板上。
ruling-idle = 經典版也一樣。
rules-money = 金錢
rules-cost = 新機器免費，並帶來一次收入。先前的機器不能移位。移除其他配件不用錢。位置或方向和原本不同的配件，每個的費用是 1。已復原的不計費。
rules-funds = 經典版的起始金錢是 1，建造後不能低於 0，處罰也只扣到 0。2021 版的起始金錢是 10，處罰沒有下限。
ruling-funds = 在 2021 版，建造後可以負債。
rules-chain = 遊戲結束時，由機器供應的每個輸入點數可得 $3 的生產鏈獎勵。
rules-solo = 單人模式
rules-solo-text = 八台機器一次來一台。沒有名次板塊，放棄建造也沒有處罰。50 分以上是好成績，45 分以下要再加油。
rules-ladder = 單人天梯
rules-ladder-text = 從任一張 A 面圖板開始。得到 50 分以上就升一級，從 B1 一路到 B6；45 分以下則降一級，介於中間就留在原級。
ruling-b-floors = B1 到 B6 是本站自行設計的圖板，和實體遊戲的 B 面不同，分數不能互相比較。
ruling-ladder = 最低只會降到 A。用過提示、由電腦玩家代打，或從挑戰連結開始的遊戲都不計入天梯。
rules-race = 競速模式
rules-grab = 大家準備好並倒數後，翻開和人數一樣多的機器。每人可以拿取一台，碰到就算。接著同時建造。放棄建造的處罰是 $2，最後一台或分配到的機器除外。
ruling-grab = 所有人都決定是否拿取後，拿取階段結束。只剩一台時，直接交給還沒有機器的玩家，算是最後一台。差距很小時，比的是誰反應快，不是誰網路快。
rules-tokens = 從第 2 輪起，最先拿取的玩家不論是否建造都要付 1；拿到最後一台的玩家，建造就多得 1。兩人遊戲不用第一名板塊。
rules-leftovers = 剩下兩台以上時，經典版會移出遊戲，2021 版則隨機分配。如果沒有人拿取，每人分配一台試試看。
ruling-leftovers = 分配的就是翻開的那幾台，洗混後發下。
ruling-clocks = 時限可以自由選用。時間到時，合法的草稿會直接建造，否則視為放棄建造。最後一位玩家送出之前，都可以收回修改。
rules-turns = 輪流模式
rules-turns-text = 場上翻開三台機器。玩家輪流拿取一台，再補滿。前一位還在建造時，下一位就可以拿取。每人八次。沒有名次板塊，放棄建造也沒有處罰。牌堆用完時，用放棄建造的機器重組。
ruling-turns = 這個模式出自 2021 版，本站兩個版本都能用。拿取時間到時，會拿到最前面的那台機器。
rules-controls = 操作方式
rules-controls-place = 點地板格放置機器，點機器旋轉。拖曳新機器、供應槽或儲存槽的中央可以移位，管線會跟著走。淡色的配件是建議，點一下就會放置。
rules-controls-draw = 從輸入、輸出、管線或供應槽的邊緣拖曳，就能畫管線。畫過儲存槽會把它換掉。
rules-controls-erase = 用橡皮擦點一個配件、滑過好幾個，或長按管線移除整段。也可以把儲存槽拖出工廠圖板。
rules-controls-keys = 鍵盤：R 旋轉，E 橡皮擦，Delete 移除，Ctrl+Z 復原，Ctrl+Y 重做。滑鼠右鍵移除配件，加按 Shift 移除整段。
figure-machine = 一台機器、兩個供應槽和一個儲存槽：8 − 3 = 5。
figure-pipes = 綠色在這裡分流，並和紅色交叉。
figure-chain = 生產鏈：兩個點數由機器供應，可得 6。
figure-openEnd = 不合法：末端沒接上。
figure-color = 不合法：藍色接進紅色輸入。
figure-shortage = 不合法：輸出 2，卻需要 3。
figure-loop = 不合法：機器接回自己，形成迴圈。

## The bots
bot-random-factory-funner = 隨便拿、隨便蓋，想輸給它都難。
bot-easy-factory-funner = 只挑收入高的，想到的位置不多，適合新手。
bot-greedy-factory-funner = 每一輪都找最佳解，但不替之後打算。
bot-medium-factory-funner = 會替之後的機器留空間，但常漏看好位置。
bot-hard-factory-funner = 每個位置都算過，還會設想接下來的機器。
bot-random-factory-fun = { bot-random-factory-funner }
bot-easy-factory-fun = { bot-easy-factory-funner }
bot-greedy-factory-fun = { bot-greedy-factory-funner }
bot-medium-factory-fun = { bot-medium-factory-funner }
bot-hard-factory-fun = { bot-hard-factory-funner }
