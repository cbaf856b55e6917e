review-open = 覆盤
review-title = 覆盤
review-close = 回到結果
review-seat = 玩家
review-ask-again = 再試一次
review-retry = 從第 { $round } 輪再試
review-to-board = 分析盤
review-build-of = { $name } 的建造
review-summary = 開局預期約 { $start } 分，運氣 { $luck }，選擇 { $choices }，結果是 { $end } 分。
review-turning = 轉捩點在第 { $round } 輪，大約少了 { $cost } 分。
review-flawless = ★ 沒有哪一輪損失很多。
review-luck = { $sign ->
        [0] 運氣不好：這台機器比預期差了約 { $luck } 分。
        [2] 運氣不錯：這台機器比預期好了約 { $luck } 分。
       *[1] 這台機器和預期差不多。
    }
review-offer = { $sign ->
        [0] 運氣不好：可以拿的機器比平均差了約 { $luck } 分。
        [2] 運氣不錯：可以拿的機器比平均好了約 { $luck } 分。
       *[1] 可以拿的機器和平均差不多。
    }
review-no-machine = 這一輪沒有機器，預期總分少了約 { $luck } 分。
review-retry-short = 前面有一輪沒辦法照原樣重下，所以從那一輪接著玩。
review-grab = 改拿「{ $name }」的話，大約能多 { $loss } 分。至於拿到的這台：
review-hinted = 這一輪用過提示。
review-first-token = 兩邊的淨賺都不含第一名板塊的 $1。
review-last-token = 兩邊的淨賺都不含最後一名板塊的 $1，所以放棄建造算是少拿了它。
review-unpaid-token = 沒有錢的時候，放棄建造就不必付這 $1。
review-abandon-gain = 這一輪放棄建造算 { $gain }。
review-round-short = 第{ $round }輪
review-bar-waiting = 第 { $round } 輪：還沒算好
review-bar = 第 { $round } 輪：運氣 { $luck }，選擇少了 { $loss } 分，之後預期總分 { $after }
review-key-line = 預期總分：
review-key-luck = 運氣
review-key-choice = 選擇
