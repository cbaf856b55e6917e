review-open = 覆盤
review-title = 覆盤
review-close = 回到結果
review-seat = 玩家
review-ask-again = 再試一次
review-retry = 從這裡再試一次
review-build-of = { $name } 的建造
review-summary = { $proven ->
        [true] 各輪合計少賺 { $total }。
       *[false] 各輪合計至少少賺 { $total }。
    }第 { $round } 輪差最多，少賺 { $loss }。
review-refining = 還有 { $left } 輪正在嘗試移動機器……
review-flawless = { $proven ->
        [true] ★ 每一輪都是最佳選擇。
       *[false] 每一輪都沒找到更好的選擇。
    }
review-proven = { $kind ->
        [matched] ★ 這就是最佳解。
        [no-fit] ★ 放棄建造是對的：沒有合法的接法。
        [rightly-abandoned] ★ 放棄建造是對的：怎麼接都不會更好。
        [better-abandoned] 少賺 { $loss }：放棄建造（{ $best }）才是最佳選擇。
       *[missed] 少賺 { $loss }：最佳解是 { $best }。
    }
review-unproven = { $kind ->
        [matched] 追平已知最好的接法，可能還有更好的。
        [ahead] 勝過已知最好的接法，可能還有更好的。
        [no-fit] 目前沒找到接法，但不代表沒有。
        [rightly-abandoned] 放棄建造不輸已知最好的接法，但可能還有更好的。
        [better-abandoned] 至少少賺 { $loss }：已知最好的選擇是放棄建造（{ $best }）。
       *[missed] 至少少賺 { $loss }：已知最好的接法是 { $best }。
    }
review-hinted = 這一輪用過提示。
review-first-token = 兩邊的淨賺都不含第一名板塊的 $1。
review-last-token = 兩邊的淨賺都不含最後一名板塊的 $1，所以放棄建造算是少拿了它。
review-unpaid-token = 沒有錢的時候，放棄建造就不必付這 $1。
review-abandon-gain = 這一輪放棄建造算 { $gain }。
review-round-short = 第{ $round }輪
review-bar-waiting = 第 { $round } 輪：淨賺 { $gain }
review-bar = 第 { $round } 輪：淨賺 { $gain }，{ $proven ->
        [true] 少賺 { $loss }
       *[false] 至少少賺 { $loss }
    }
review-key-gained = 淨賺
review-key-missed = 少賺
review-key-best = 最佳選擇
review-key-unproven = 尚未證明
