# Model-made translations.
solution-best = { NAME("machine", $machine) }：最佳解淨賺 { $gain }，已證明。
solution-best-found = { NAME("machine", $machine) }：目前找到最好的建造方式，淨賺 { $gain }。搜尋在完成證明前停止；任何建造方式都不會超過 { $bound }。
solution-none = { NAME("machine", $machine) }：沒有合法的建造方式，已證明。
solution-none-found = { NAME("machine", $machine) }：沒有找到建造方式。搜尋在完成證明前停止；任何建造方式都不會超過 { $bound }。
solution-unmoved-best = 不移動機器時，最佳解淨賺 { $gain }，已證明。
solution-unmoved-best-found = 不移動機器時，目前找到最好的建造方式淨賺 { $gain }，尚未證明。
solution-unmoved-none = 不移動機器時，沒有合法的建造方式，已證明。
solution-unmoved-none-found = 不移動機器時，沒有找到建造方式，尚未證明。
solution-on-moves = 只計入{ $moves ->
        [0] 不移動機器
       *[other] 最多移動 { $moves } 台機器
    }的建造方式。
solution-searching = 已經過 { $spent } 秒，仍在計算。按 Ctrl+C 可結束。
solution-searching-until = 已經過 { $spent } 秒，仍在計算；搜尋最多 { $seconds } 秒（--seconds）。按 Ctrl+C 可結束。
solution-on-terms = 只計入符合你指定的位置或最低淨賺的建造方式。
solution-placements = 與最佳解相差 { $margin } 以內的擺法：
solution-placements-unmoved = 不移動機器時，與最佳解相差 { $margin } 以內的擺法：
solution-placement = { $at }，旋轉 { $turn } 次：{ $gain }
