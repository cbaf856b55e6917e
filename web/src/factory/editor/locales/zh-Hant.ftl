# Model-made translations.
hint-no-room = 那裡放不下。請先把機器移開，或換個位置。
hint-setup-machine = 再點一下可以旋轉，拖曳中央可以移位。
hint-movable = 「{ $name }」移位或旋轉要付 ${ $cost }。可以拖曳，或再點一下旋轉。
hint-moved = 已移位，要付 ${ $cost }。
hint-must-stay = 建造好的機器可以移位，但不能移除。
move-machine = 移位
put-back = 放回原位
tool-zoom = 放大
zoom-note = 用兩指或滾輪滑動圖板
tray-supply = { piece-supply }，還有 { $own } 個{ $any ->
        [0] {""}
       *[other] ，另有 { $any } 個可任選顏色
    }
machine-bonus-supply = 多給一個{ NAME("color", $color) }供應槽
bill-pieces = 配件
bill-moves = 移位
tray-output = { piece-output }，還有 { $left } 個

## The keys
keys-title = 圖板上的按鍵
keys-line = 方向鍵移動，Enter 點選，R 旋轉，D 畫管線。按 ? 看所有按鍵。
keys-drawing = 用方向鍵{ $sides ->
        [6] 和 Q、W、A、S{" "}
       *[4] {""}
    }拉出管線。Enter 完成，Esc 取消。
key-arrows = 移動游標
key-slants = 往左上、右上、左下、右下移動
key-press = 放置機器、淡色的配件或手上的配件。在交叉處則是選一條管線。
key-tray = 放置配件：1 是機器，2 到 5 是供應槽，6 和 7 是儲存槽
key-turn = 右轉、左轉
key-draw = 從這裡畫管線，移動後按 Enter。
key-move = 拿起配件，移動後按 Enter。
key-remove = 移除配件、移除整段管線
key-undo = 復原、重做
key-fault = 跳到下一個問題
key-verdict = 讓螢幕報讀軟體唸出判定
key-buttons = 跳到「建造」等按鈕
key-zoom = 放大或縮小，畫面會跟著游標。
key-cancel = 放開管線或配件

## Edits, spoken
say-pipes = { $cells } 的管線
say-removed = 已移除：{ $pieces }
say-selected = 已選取：{ $piece }
say-held = 手上拿著：{ $piece }
say-drawing = 開始畫管線。
say-let-go = 沒有變動。
say-eraser-on = 橡皮擦已開啟。
say-eraser-off = 橡皮擦已關閉。
say-fault-at = { $cells }：{ $fault }
say-no-fault = 沒有問題。
