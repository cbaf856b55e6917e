# Model-made translations.
drawing-legend =
    { $colors }、? 多色；(R) 供應槽；{"{"}R{"}"} 儲存槽
    { $machine } 機器；R2 是 2 點的輸入或輸出，> < ^ v 是流向；### 柱子；* 新放置
    管線在字母處相通；在 X 處交叉而不相通，記號相同的端點是同一條管線。

drawing-side-E = 右
drawing-side-SE = 右下
drawing-side-S = 下
drawing-side-SW = 左下
drawing-side-W = 左
drawing-side-NW = 左上
drawing-side-N = 上
drawing-side-NE = 右上
drawing-list = { $first }、{ $next }

drawing-nothing = 沒有任何變動。
drawing-remove = 移除 { $count } 個配件：
drawing-add = 加上 { $count } 個配件：
drawing-place = 把「{ NAME("machine", $machine) }」（{ $number } 號機器）放在 { $at }，{ $degrees ->
        [0] 不旋轉：
       *[other] 順時針旋轉 { $degrees } 度：
    }
drawing-move = 把「{ NAME("machine", $machine) }」（{ $number } 號機器）從 { $old } 移到 { $at }，{ $degrees ->
        [0] 方向不變：
       *[other] 再順時針旋轉 { $degrees } 度：
    }
drawing-bonus-supply = 它讓你多一個{ NAME("color", $color) }供應槽。
drawing-input = { NAME("color", $color) }輸入 { $amount } 點，朝{ NAME("drawing-side", $side) }
drawing-output = { NAME("color", $color) }輸出 { $amount } 點，朝{ NAME("drawing-side", $side) }
drawing-end-product = 黑色輸出，朝{ NAME("drawing-side", $side) }

drawing-entry = { $at }：{ $piece }
drawing-shared = { $at }：{ $piece }（與同格的其他管線不相通）
drawing-machine = 「{ NAME("machine", $machine) }」（{ $number } 號機器）
drawing-supply = { NAME("color", $color) }供應槽
drawing-output-reservoir = 儲存槽，入口朝{ NAME("drawing-side", $side) }
drawing-black-reservoir = 黑色儲存槽，入口朝{ NAME("drawing-side", $side) }
drawing-straight = 直管線，連接{ $first }和{ $last }
drawing-wide-bend = 緩彎管線，連接{ $first }和{ $last }
drawing-bend = 彎管線，連接{ $first }和{ $last }
drawing-sharp-bend = 急彎管線，連接{ $first }和{ $last }
drawing-junction = { $count } 向管線，連接{ $sides }和{ $last }

picture-round = 第 { $round } 輪，共 { $rounds } 輪
picture-offered = 可拿取
picture-held = 座位 { $seat } 要建造
picture-to-build = 待建造
picture-loose = { $caption }：{ NAME("machine", $machine) }（{ $number } 號機器）
picture-standing = 座位 { $seat }：金錢 { $money } + 生產鏈獎勵 { $bonus } = { $score }
picture-position = 要建造{ NAME("machine", $machine) }（{ $number } 號機器），金錢 { $money }
