# Model-made translations.
grade-easy = 簡單
grade-medium = 中等
grade-hard = 困難
grade-fiendish = 魔鬼級
grade-easy-text = 工廠還小，只要動幾個配件。
grade-medium-text = 得挪出空間，可行的位置也不多。
grade-hard-text = 一部分的管路得重接。
grade-fiendish-text = 只有一個位置、一個方向，還得大幅改建。
puzzle-about = 把一台機器放進工廠，做出最高的淨賺：收入減去費用，再加上生產鏈獎勵的增減。每一題的答案都經過電腦證明。
puzzle-unknown = 這台伺服器沒有那一題，以下是現有的謎題。
puzzle-start = 從第一題開始
puzzle-continue = 下一道未解的謎題
puzzle-all-solved = 你全部都解開了。
puzzle-progress = 已解開 { $count }/{ $total }
puzzle-name = { NAME("grade", $grade) }第 { $number } 題
puzzle-tile = { $name }：目標 { $gain }
puzzle-tile-solved = { $name }：已解開，{ $gain }
puzzle-task = { $outcome ->
        [solved] ★ 解開了！{ $target } 就是最佳解。
        [short] 合法，但只有 { $gain }。目標是 { $target }。
       *[open] 這台機器能淨賺 { $target }，找出接法吧。
    }
puzzle-short-hint = 還有更好的接法。試試換位置、接生產鏈，或少用配件。
puzzle-solved-hint = 沒有比這更好的接法了。
puzzle-show-answer = 看答案
puzzle-answer = 淨賺 { $gain } 的解答
puzzle-to-board = 在分析盤開啟
puzzle-next = 下一題
puzzle-all = 所有謎題
