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
    }提示只看這一輪，不考慮留給之後機器的空間。
coach-gain = 1. 這一輪能賺多少？
coach-gain-text = 只告訴你數字。
coach-place = 2. 機器該放哪裡？
coach-place-text = 在你的圖板上標出位置和方向。
coach-build = 3. 看完整的接法
coach-build-text = 直接放到你的圖板上，按「復原」就能回到你的接法。
coach-pipes = 幫我接完管線
coach-pipes-text = { $movable ->
        [true] 所有機器
       *[false] 機器
    }的位置和方向不變，用淨賺最多的方式接好。只要不必多花錢，就沿用你畫好的部分。
coach-pipes-unplaced = 請先把機器放到你想放的位置。
coach-put = 幫我放好
coach-marked = 位置已標示在圖板上。
coach-gain-is = { $proven ->
        [true] 最佳解淨賺 { $gain }。
       *[false] 已知最好的接法淨賺 { $gain }，可能還有更好的。
    }
coach-abandon = { $proven ->
        [true] 最佳解是 { $gain }，不如放棄建造（{ $abandon }）。
       *[false] 已知最好的接法是 { $gain }，不如放棄建造（{ $abandon }）。
    }
coach-no-fit = { $proven ->
        [true] 沒有合法的接法，只能放棄建造。
       *[false] 時間內沒找到接法，但不代表沒有。
    }
coach-placed = { $proven ->
        [true] 最佳解把機器放在標示的格子，方向如圖。
       *[false] 已知最好的接法把機器放在標示的格子，方向如圖。
    }
coach-built = { $proven ->
        [true] 這是最佳解：{ $gain }。
       *[false] 這是已知最好的接法：{ $gain }。
    }按「復原」可回到你的接法。
coach-kept = { $proven ->
        [true] 你的接法已經是最佳解：{ $gain }。
       *[false] 沒找到比你更好的接法：{ $gain }。
    }
coach-scope-spot = 這個位置
coach-scope-machines = 機器這樣擺時
coach-finished = { $proven ->
        [true] { $scope }的最佳解：{ $gain }。
       *[false] { $scope }已知最好的接法：{ $gain }。
    }{ $dropped ->
        [0] 沒有移除你畫的配件。
       *[other] 換掉了你的 { $dropped } 個配件，可按「復原」取回。
    }
coach-unchanged = { $proven ->
        [true] 你的接法已經是{ $scope }的最佳解：{ $gain }。
       *[false] { $scope }沒找到比你更好的接法：{ $gain }。
    }
coach-stuck = { $proven ->
        [true] 機器這樣放沒有合法的接法，請旋轉或移位。
       *[false] 沒找到這樣放的接法，試試旋轉或移位。
    }
coach-stuck-machines = { $proven ->
        [true] 機器這樣擺沒有合法的接法。
       *[false] 沒找到機器這樣擺的接法。
    }請旋轉、移位，或把機器放回原位。
