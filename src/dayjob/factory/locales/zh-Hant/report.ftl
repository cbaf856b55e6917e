# Model-made translations.
report-legal = { NAME("machine", $machine) }：建造合法。
report-illegal = { NAME("machine", $machine) }：建造不合法，有 { $count } 個錯誤：
report-sum = 收入 { $revenue } - 費用 { $cost } + 生產鏈獎勵 { $bonus } - 原有的生產鏈獎勵 { $before } = 淨賺 { $gain }
report-moved = 費用中有 { $cost } 用於移位或旋轉 { $count } 台機器。
report-money = 金錢：建造前 { $before }，建造後 { $after }。
