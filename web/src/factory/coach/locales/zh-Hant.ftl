option-hints = 提示
option-hints-on = 開
option-hints-off = 關
option-hints-solo = 僅限單人
ending-hinted = 用過提示：{ $names }
ending-hinted-solo = 這局用過提示
ledger-hinted = 提示

coach-open = 提示
coach-title = 提示
coach-on-record = { $players ->
        [1] 結算時會註明你用過提示，而且這局不計入單人天梯。
       *[other] 結算時會註明你用過提示。
    }提示以最後的總分為目標，但不知道之後會來哪些機器。
coach-gain = 1. 這一輪該賺多少？
coach-gain-text = 只告訴你數字。
coach-place = 2. 機器該放哪裡？
coach-place-text = 在你的圖板上標出位置和方向。
coach-build = 3. 看完整的接法
coach-build-text = 直接放到你的圖板上，按「復原」就能回到你的接法。
coach-pipes = 幫我接完管線
coach-pipes-text = { $movable ->
        [true] 所有機器
       *[false] 機器
    }的位置和方向不變，用對總分最有利的方式接好。只要差不多一樣好，就沿用你畫好的部分。
coach-pipes-unplaced = 請先把機器放到你想放的位置。
coach-hide = 隱藏標記
coach-put = 幫我放好
coach-marked = 位置已標示在圖板上。
coach-aim = 目標是淨賺 { $gain }。
coach-abandon = 建議放棄建造。
coach-greedy = 另一種接法{ $words }
coach-why-not = 為何不賺 { $gain }？
coach-placed = 建議把機器放在標示的格子，方向如圖。
coach-built = 這是建議的接法：{ $gain }。按「復原」可回到你的接法。
coach-kept = 你的接法和建議一樣：{ $gain }。
coach-finished = 接好了，淨賺 { $gain }。{ $dropped ->
        [0] 沒有移除你畫的配件。
       *[other] 換掉了你的 { $dropped } 個配件，可按「復原」取回。
    }
coach-unchanged = { $movable ->
        [true] 機器這樣擺
       *[false] 放在這個位置
    }，看不出有比你更好的接法：{ $gain }。
coach-stuck = { $movable ->
        [true] 沒找到機器這樣擺的接法。請旋轉、移位，或把機器放回原位。
       *[false] 沒找到這樣放的接法，請旋轉或移位。
    }
