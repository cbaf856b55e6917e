# Model-made translations.

floor-too-large = 這張圖板有 { $count } 格，但提示和電腦玩家最多只能處理 { $most } 格。
floor-in-parts = 這張圖板分成不相連的 { $count } 塊，最小的一塊有 { $size } 格。請把它們連起來，或只留一塊。
floor-no-machine = 這張圖板蓋不了任何機器：放不下一台機器和它的供應槽、儲存槽。
floor-bad-name = 圖板的名稱要有 1 到 { $most } 個看得見的字。
floor-name-twice = 有兩張圖板都叫 { $name }。
