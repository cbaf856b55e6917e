# Model-made translations.
office-picture-round = 第 { $round } 輪：老闆在快樂值 { $boss }
office-picture-employee = { $number } { $name }（{ $place }）：快樂值 { $happiness }，分數 { $score }{ $down ->
        [yes] ，倒下
       *[no] {""}
    }
office-picture-project = { $name }：團隊 { $team }；還需要 { $signatures }
office-picture-consultant = 顧問：{ $name }
office-picture-closed = 已關閉：{ $name }
office-picture-memo = 手牌：{ $name }
