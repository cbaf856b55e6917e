solver-progress = { $state ->
        [busy] 伺服器的分析佇列已滿，稍後會自動再試……
        [offline] 連不上伺服器，稍後會自動再試……
        [failed] 伺服器沒有回答，請稍後再試。
       *[thinking] 計算中……
    }

## The best build
best-built = 第 { $round } 輪：你淨賺 { $gain }
best-abandoned = 第 { $round } 輪：放棄建造
best-rightly-abandoned = 第 { $round } 輪：放棄建造是對的
best-headline = { $appraisal ->
        [matched] ★ 這就是最佳解！
        [matched-found] ★ 追平已知最好的接法
        [beat-found] ★ 勝過已知最好的接法
        [missed-found] 已知最好的接法是 { $gain }
        [no-fit] 那台機器放不下，或是錢不夠
        [only-loss] 那台機器怎麼接都虧錢
        [none-found] 這次搜尋沒找到接法
       *[missed] 最佳解是 { $gain }
    }
best-moves = { $proven ->
        [true] 最佳解
       *[false] 已知最好的接法
    }會移動{ $count ->
        [1] 「{ $first }」
       *[other] 「{ $first }」和「{ $second }」
    }。
best-unmoved = 不移動機器的話，已證明最多是 { $gain }。
best-unmoved-none = 不移動機器的話，沒有合法的接法。
compare-title = 第 { $round } 輪：{ $name }
compare-own = 你的接法
compare-abandoned = 放棄建造
compare-best = 最佳解
compare-found = 已知最好
compare-tie = 你的接法淨賺一樣多，也是最佳解。
compare-beaten = 你的接法比電腦找到的賺得更多。
compare-loss = 怎麼接都虧錢，而放棄建造沒有處罰。
compare-unproven = 搜尋時間到了，可能還有更好的接法。
compare-key = 加框的是新機器，有底色的是新配件，虛線是移除的配件。這裡只比較該輪的淨賺，不考慮留給之後機器的空間。
