# Model-made translations.

## The first game
learn-lesson = 第 { $number }/{ $count } 台機器
learn-place = 每一輪都有一台機器要放進工廠。點一下有圓圈的地板格，把它放上去。
learn-turn = 點機器可以旋轉。畫著圓點的是輸入，尖頭朝外的是輸出。
learn-piece = { $kind ->
        [supply] { NAME("color", $color) }供應槽
        [black] 黑色儲存槽
        [output] 儲存槽
        [machine] 機器
       *[pipe] 管線
    }
learn-add = 每個輸入和輸出都要接上。點一下淡色的{ learn-piece }。
learn-bill = 開始運轉了！機器帶來 ${ $revenue } 收入，每個新配件花費 $1。請按「建造」。
learn-draw = 換一座工廠。新機器需要綠色，但綠色供應槽只有一個。請沿著虛線，從綠色輸入拖到綠色管線。
learn-junction = 穿過其他管線是交叉，停在管線上就會分流。請按「建造」。
learn-erase = { $game ->
        [factory-fun] 這台需要紅色 1 點，上面那台輸出 1 點，剛好夠用。
       *[factory-funner] 這台需要藍色 1 點，上面那台輸出 3 點，夠用。
    }先按「橡皮擦」，再點有圓圈的儲存槽。
learn-chain = 移除不用錢。現在沿著虛線，從上面那台的輸出拖到新機器的輸入。
learn-bonus = 這就是生產鏈！輸入改由機器供應，遊戲結束時每 1 點可得 ${ $dot }。請按「建造」。
learn-move = 這座工廠很擠：舊機器擋住了新機器的橘色輸入。按住舊機器的中央，往上拖一格。
learn-rejoin = 移位要付 $2。現在把開口接回去：把綠色供應槽往上拖到它旁邊。
learn-moved = 放得下了！每次建造最多可以移位或旋轉兩台先前的機器。請按「建造」。
learn-undo = 不太對，沒關係。按「復原」再試一次。
learn-reset = 改動有點多，沒關係。按「本輪重來」，從頭放這台機器。
learn-carry = { learn-piece }在那裡接不上。按住它的中央，沿著虛線拖過去。
learn-remove = 有圓圈的{ learn-piece }不該在那裡。先按「橡皮擦」，再點它。
learn-erasing = 現在點一下有圓圈的{ learn-piece }。
learn-eraser-off = 橡皮擦還開著。再按一次「橡皮擦」把它收起來。
learn-let-go = 你手上拿著一個現在用不到的配件。
learn-put-back = 放回去
learn-keys-press = 用鍵盤：以方向鍵移到 { $from }，再按 Enter。
learn-keys-erase = 用鍵盤：移到 { $from }，再按 Delete。
learn-keys-draw = 用鍵盤：在 { $from } 按 D，依序移到 { $path }{ $sides ->
        [6] （Q、W、A、S 是斜向移動）
       *[4] {""}
    }，再按 Enter。
learn-keys-carry = 用鍵盤：在 { $from } 按 M，再到 { $path } 按 Enter。
learn-keys-button = 用鍵盤：{ $press ->
        [build] 按 B，再按 Enter
        [undo] 按 Ctrl+Z
        [reset] 用 Tab 移到「本輪重來」，再按 Enter
       *[other] 按 Esc
    }。
learn-done-title = 教學完成！
learn-done = { $game ->
        [factory-fun] 一局有十台機器，都要擠進同一張工廠圖板。每次建造可以移位或旋轉兩台先前的機器，每台 $2。供應槽和儲存槽可以拖到別處，每個 $1。有些機器會附贈供應槽。機器放不下就放棄建造。想賺大錢，就多接生產鏈。
       *[factory-funner] 一局有八台機器，都要擠進同一張工廠圖板。機器建造後就不能移位，記得在輸入和輸出旁留點空間。供應槽和儲存槽可以拖到別處，每個 $1。機器放不下就放棄建造。單人模式拿到 50 分就算好成績。
    }

## The rules
rules-title = 《{ NAME("title", $game) }》規則
rules-intro = 以下是本站整理的官方規則。官方沒寫到的地方由我們決定，並標示為「本站裁定」。
ruling = 本站裁定：
rules-goal = 遊戲目標
rules-goal-text = 遊戲共 { $rounds } 輪，每輪可以在工廠圖板加入一台機器並把它接好。機器帶來收入，其他配件都要付費。加上生產鏈獎勵後，金錢最多的玩家獲勝。
ruling-ties = 平手則共同獲勝。
rules-pieces = 配件
rules-machine = 機器的輸入以點數表示需要多少，輸出以數字表示生產多少。機器可以旋轉，不能翻面。有多種顏色的輸入或輸出，會配合管路需要的顏色。
rules-shapes = 每種顏色都有自己的形狀：紅色是圓形，{ $game ->
        [factory-fun] 橘色
       *[factory-funner] 黃色
    }是三角形，綠色是正方形，藍色是菱形，黑色是六角形或星形。
rules-reservoirs = 每種顏色的供應槽各有一個，每一邊都能無限供應。儲存槽有三個，各能收黑色以外的任一種顏色。黑色的最終產品要進黑色儲存槽。儲存槽只有一個入口。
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
rules-chain = 遊戲結束時，由機器供應的每個輸入點數可得 ${ $dot } 的生產鏈獎勵。
rules-solo = 單人模式
rules-solo-text = 八台機器一次來一台。沒有名次板塊，放棄建造也沒有處罰。50 分以上是好成績，45 分以下要再加油。
rules-ladder = 單人天梯
rules-ladder-text = 從任一張 A 面圖板開始。得到 50 分以上就升一級，從 B1 一路到 B6；45 分以下則降一級，介於中間就留在原級。
ruling-b-floors = B1 到 B6 是本站自行設計的圖板，和實體遊戲的 B 面不同，分數不能互相比較。
ruling-ladder = 最低只會降到 { $lowest }。用過提示、由電腦玩家代打，或從挑戰連結開始的遊戲都不計入天梯。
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
figure-chain = 生產鏈：兩個點數由機器供應，可得 { $pair }。
figure-openEnd = 不合法：末端沒接上。
figure-color = 不合法：藍色接進紅色輸入。
figure-shortage = 不合法：輸出 2，卻需要 3。
figure-loop = 不合法：機器接回自己，形成迴圈。
rules-credit = { $game ->
        [factory-fun] 《工廠樂翻天》由 Corné van Moorsel 設計，Cwali 與 Z-Man Games 出版。
       *[factory-funner] 《工廠樂翻天：升級版》由 Corné van Moorsel 設計、Cwali 出版。
    }dayjob 是非官方作品，圖像與文字皆為自製，中文由模型翻譯。

## Where Factory Fun differs
rules-fun-machine = 每台機器佔兩格。輸入以點數表示需要多少，輸出以數字表示生產多少。機器可以旋轉，不能翻面。
rules-fun-bonus = 有些機器會附贈一個供應槽，顏色固定或由你任選，同一次建造就能使用。
ruling-fun-bonus = 任選顏色的供應槽，之後建造時可以換顏色。
rules-fun-pipes = 一格可以放直管、彎管、三通、四通、兩條交叉而不相通的直管，或兩條彎管。其他配件都不能共用一格。
ruling-fun-stock = 管線和黑色儲存槽不限數量。選用配件「佔兩格的斜向交叉管」沒有收錄。
ruling-fun-names = 有十四台機器的原名無法辨識，名稱由本站自取。
ruling-fun-idle = 沒有連到機器的配件不能留在工廠圖板上。
rules-fun-cost = 新機器免費，並帶來一次收入。位置或方向和原本不同的管線、供應槽和儲存槽，每個的費用是 1。移除不用錢，已復原的也不計費。
rules-fun-moves = 每次建造最多可以移位或旋轉兩台先前的機器，每台的費用是 2。建造好的機器不能移除。
rules-fun-funds = 起始金錢是 2，建造後不能低於 1，處罰也只扣到 1。
rules-fun-controls-move = 要移動先前的機器，可以拖曳它的中央，或點選後按「移位」。再點一下可以旋轉。按「放回原位」就不必付費。
rules-fun-grab = 二到五人遊戲。大家準備好並倒數後，翻開和人數一樣多的機器。每人可以拿取一台，碰到就算。沒人拿的機器移出遊戲。接著同時建造。放棄建造的處罰是 $5，最後一台除外。
ruling-fun-leftovers = 如果沒有人拿取，也不會分配機器。
ruling-fun-solo = 可以一個人玩。十台機器一次來一台，放棄建造沒有處罰。
ruling-fun-ladder = 單人天梯是本站自訂的：從任一張經典圖板開始，再依序挑戰五張專家圖板。得到 { $up } 分以上就升一級，{ $down } 分以下則降一級。
ruling-fun-turns = 這個模式借自《工廠樂翻天：升級版》。場上翻開三台機器，玩家輪流拿取一台，再補滿。前一位還在建造時，下一位就可以拿取。每人十次，放棄建造沒有處罰。拿取時間到時，會拿到最前面的那台機器。
figure-move = 上面的機器花 2 移位，替新機器騰出空間。
figure-bonus = 左邊的機器附贈第二個紅色供應槽。
