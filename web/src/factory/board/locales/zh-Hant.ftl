# Model-made translations.
page-board = 分析盤
