# Model-made translations.
grade-easy = 簡單
grade-medium = 中等
grade-hard = 困難
grade-fiendish = 魔鬼級
grade-easy-text = 工廠還小，只要動幾個配件。
grade-medium-text = 得挪出空間，可行的位置也不多。
grade-hard-text = 一部分的管路得重接。
grade-fiendish-text = 只有一個位置、一個方向，還得大幅改建。
puzzle-about = 把一台機器放進工廠，想辦法淨賺最多：收入減去費用，再加上生產鏈獎勵的增減。每一題的答案都經過電腦證明。
puzzle-unknown = 這台伺服器沒有那一題，以下是現有的謎題。
puzzle-start = 從第一題開始
puzzle-continue = 下一道未解的謎題
puzzle-all-solved = 你全部都解開了。
puzzle-none-left = 每一題你都做過了。
puzzle-progress = 已解開 { $count }/{ $total }
puzzle-name = { NAME("grade", $grade) }第 { $number } 題
puzzle-tile = { $name }：{ $standing ->
        [solved] 已解開，{ $gain }
        [revealed] 看過答案
       *[open] 目標 { $gain }
    }
puzzle-task = { $outcome ->
        [solved] ★ 解開了！{ $target } 就是最佳解。
        [copied] 沒錯，這就是答案：{ $target }。
        [short] 合法，但只有 { $gain }。目標是 { $target }。
       *[open] 這台機器能淨賺 { $target }，找出接法吧。
    }
puzzle-short-hint = 還有更好的接法。試試換位置、接生產鏈，或少用配件。
puzzle-solved-hint = 沒有比這更好的接法了。
puzzle-show-answer = 看答案
puzzle-reveal-text = 看過答案後還是可以練習，但這一題就不會算是解開了。
puzzle-revealed = 看過答案
puzzle-answer = 淨賺 { $gain } 的答案
puzzle-to-board = 在分析盤開啟
puzzle-next = 下一題
puzzle-all = 所有謎題
