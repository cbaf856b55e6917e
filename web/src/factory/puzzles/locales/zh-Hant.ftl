# Model-made translations.
page-puzzles = 謎題
practise = 練習 { $count } 道錯題
