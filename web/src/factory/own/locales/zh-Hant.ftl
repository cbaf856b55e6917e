# Model-made translations.

floors-none = 家裡有這盒遊戲嗎？照著盒子裡的圖板畫一張，取個名字，就能用在單人模式、多人遊戲和天梯。
floors-text = 圖板存在這個瀏覽器裡。你可以在遊戲頁面選用，也可以在開局前替自己的座位選一張。
floors-draw = 畫一張圖板
floors-keep-this = 保存這張圖板
floors-keep-text = 存在這個瀏覽器裡，單人模式、遊戲桌和天梯就都能選用。
floors-name = 圖板名稱
floors-keep = 保存
floors-kept = 已保存為{ $name }。
floors-not-stored = 這個瀏覽器無法儲存，關掉頁面就會消失。請用分享連結留一份給自己。
floors-taken = 你已經有一張叫{ $name }的圖板了。請換個名稱，或取代它。
floors-replace = 取代原本那張
floors-refused = 這張圖板不能用來玩。
floors-play = 用這張開始玩
floors-edit = 修改
floors-rename = 改名
floors-delete = 刪除
floors-delete-text = 要刪除這張圖板嗎？已經開始的遊戲和傳出去的連結都不受影響。
floors-no-rung = 不放進天梯
floors-on-rung = 取代 { $rung }
floors-send = 分享這張圖板
floors-send-text = 連結包含圖板的名稱和形狀。打開的人可以直接玩，也可以保存。
floors-link = 這張圖板的連結
floors-sent = 朋友傳來的圖板
error-floors-newer = 這個瀏覽器裡的圖板是較新版本的 dayjob 存的，這個版本不能更動。
