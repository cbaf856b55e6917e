# Model-made translations.
practise = 練習 { $count } 道錯題
