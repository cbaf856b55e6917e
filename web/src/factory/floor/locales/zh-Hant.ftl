# Model-made translations.
say-empty = 空格
say-crossing = 交叉
say-place = { $cells } 的{ $piece }
say-new = { $piece }，新放置
say-pipe = 管線：{ $sides }
say-opening = { $state ->
        [joined] ，接到 { $cell }
        [chained] ，接到 { $cell }，成為生產鏈
        [walled] ，對著牆
       *[open] ，對著 { $cell }，還沒接上
    }
say-open-end = { NAME("drawing-side", $side) }方有還沒接上的{ $color ->
        [none] 開口
       *[other] { NAME("color", $color) }開口
    }
say-suggested = 建議：{ $piece }
say-was = 已移除：{ $piece }
say-fault = 問題：{ $fault }
