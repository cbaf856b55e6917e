# Model-made translations.
hint-no-room = 那裡放不下。請先把機器移開，或換個位置。
hint-setup-machine = 再點一下可以旋轉，拖曳中央可以移位。
hint-movable = 「{ $name }」移位或旋轉要付 { $cost }。可以拖曳，或再點一下旋轉。
hint-moved = 已移位，要付 { $cost }。
hint-must-stay = 建造好的機器可以移位，但不能移除。
move-machine = 移位
put-back = 放回原位
tool-zoom = 放大
zoom-note = 用兩指滑動圖板
tray-supply = { piece-supply }，還有 { $own } 個{ $any ->
        [0] {""}
       *[other] ，另有 { $any } 個可任選顏色
    }
machine-bonus-supply = 多給一個{ NAME("color", $color) }供應槽
bill-pieces = 配件
bill-moves = 移位
