advice-did = { $did ->
        [built] 這一輪 { $gain }
       *[abandoned] 放棄建造，這一輪算 { $gain }
    }
advice-sound = { advice-did }，看不出有明顯更好的選擇
advice-later = { advice-did }，但之後大約會少賺 { $later }
advice-now = { advice-did }，比建議少 { $now }
advice-both = { advice-did }，比建議少 { $now }，之後大約還會少賺 { $later }
advice-trade = { advice-did }，比建議少 { $now }，之後大約只補得回 { $later }
advice-why = { $count ->
        [0] 。
        [1] ：{ $a }。
       *[2] ：{ $a }，而且{ $b }。
    }
reason-supply-shut-in = { NAME("color", $color) }供應槽被圍住了
reason-output-shut-in = 多出來的{ NAME("color", $color) }輸出被圍住了
reason-floor-cut = 工廠被切成了兩半
reason-last-reservoir = 最後一個儲存槽用掉了
reason-fewer-fit = 還沒出現的 { $of } 台機器裡，放得下的從 { $there } 台變成 { $here } 台
reason-fewer-chains = 還沒出現的 { $of } 台機器裡，能接成生產鏈的從 { $there } 台變成 { $here } 台
reason-poorer-fits = 下一台機器的平均淨賺從 { $there } 變成 { $here }
reason-chain-missed = 少接了一條生產鏈
reason-more-pieces = 多買了 { $more } 個配件
