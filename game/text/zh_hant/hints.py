"""Hints."""

TEXT = {
    # Hints. Begin none with {cell} or {cells}: its letter would be made a capital.
    "list.gap": "",
    "list.comma": "、",
    "list.semicolon": "；",
    "list.and": "{first} 和 {last}",
    "list.more": "{first}；另有 {count:,} 處",
    "count.mines": "{number} 顆地雷",
    "count.more_mines": "{number} 顆地雷",
    "hint.why": "為什麼？",
    "explain.step": "第 {step} 步，共 {count} 步",
    "explain.back": "上一步",
    "explain.next": "下一步",
    "hint.show": "看答案",
    "hint.close": "關閉提示",
    "hint.first.free": "從哪裡開始都可以：第一下一定安全。",
    "hint.first.marked": "從圈起來的格子開始，它是安全的。",
    "hint.first.blind": "這個盤面已事先放好地雷，第一下只能用猜的。",
    "hint.look.single": "看看亮起的數字和它周圍的格子。",
    "hint.look.singles": "逐一看看亮起的數字。",
    "hint.look.pair": "比較亮起的數字：其中有些共用未翻開的格子。",
    "hint.look.chain": "亮起的數字環環相扣。假設某個數字旁的一格是地雷，看看會推出什麼。",
    "hint.look.count": (
        "整個盤面共有 {total} 顆地雷。扣掉已能確定的，再把剩下的地雷數和亮起的數字比一比。"
    ),
    "hint.look.counter": "整個盤面共有 {total} 顆地雷。你已能確定其中幾顆？",
    "hint.answer.one": "翻開打勾的格子。",
    "hint.answer.many": "翻開所有打勾的格子。",
    "hint.answer.unflag": "請先拔掉插錯的旗子。",
    "hint.wrong_flags.one": "虛線框裡的旗子插錯了：那一格不可能是地雷。",
    "hint.wrong_flags.many": "虛線框裡的旗子都插錯了：那些格子不可能是地雷。",
    "hint.wrong_flags.at": "插錯的旗子：{cells}。",
    "hint.guess": (
        "沒有一定安全的格子，只能用猜的。框起來的格子是最佳選擇，是地雷的機率為 {percent}%。"
    ),
    "hint.guess.estimate": (
        "盤面太複雜，無法完整計算，也沒找到安全格。框起來的格子看來最好，是地雷的機率約為 "
        "{percent}%。"
    ),
    "hint.guess.flagged": "那一格的旗子並沒有把握；要翻開它，請先拔掉旗子。",
    "hint.none_in_view": "光靠畫面上的數字推不出安全格。請捲動到盤面的其他地方再試一次。",
    "hint.clue": "{place} 處的 {number}",
    "hint.clue.chip": "{number}",
    "hint.spoken.clues": "數字：{places}。",
    "hint.spoken.mines": "地雷：{places}。",
    "hint.spoken.safe": "安全：{places}。",
    "hint.full.one": "{a} 周圍只有一格未翻開，所以那一格是地雷。",
    "hint.full.many": "{a} 周圍只有 {n} 格未翻開，所以它們都是地雷。",
    "hint.full.rest": "{a} 還差 {need}，周圍又只剩 {n} 個未知格，所以{n:那一格是|它們都是}地雷。",
    "hint.satisfied.none": "{a} 周圍沒有地雷，所以相鄰的格子都安全。",
    "hint.satisfied.one": "{a} 周圍已有 1 顆地雷，所以它周圍其餘的格子都安全。",
    "hint.satisfied.many": "{a} 周圍已有 {n} 顆地雷，所以它周圍其餘的格子都安全。",
    "hint.earlier": "先前的推理已經表明 {cells} 是安全的。",
    "hint.reduced": "扣掉已知的地雷，{a} 相當於 {first}，{b} 相當於 {second}。",
    "hint.compare": "比較 {a} 和 {b}。",
    "hint.pattern.1-1": "這是 1-1 定式。",
    "hint.pattern.hole": "這是凹洞定式。",
    "hint.pattern.1-2": "這是 1-2 定式。",
    "hint.pattern.1-2-1": "這是 1-2-1 定式的一半。",
    "hint.pattern.1-2-2-1": "這是 1-2-2-1 定式的一半。",
    "hint.pattern.overlap": "這裡有兩個數字的範圍重疊。",
    "hint.subset": (
        "{a} 還差 {need}，只能在它與 {b} 的共用格裡。這樣 {b} 也滿足了，"
        "所以它周圍其餘的格子都安全。"
    ),
    "hint.excess": (
        "{a} 還差 {need}，但 {b} 只容許共用格裡再有 {allowed} 顆。所以 {a} "
        "獨有的{n:那個未知格是|未知格都是}地雷。"
    ),
    "hint.chain.suppose": "假設 {cell} 是地雷。",
    "hint.chain.safe": "這時 {a} 的地雷已經夠了，於是 {cells} 安全。",
    "hint.chain.mine": "這時 {a} 還差 {need}，又只剩 {room} 格可放，於是 {cells} {n:是|都是}地雷。",
    "hint.chain.pair.safe": (
        "這時 {a} 還差 {need}，至少有 {least} 顆在它與 {b} 的共用格裡。這已滿足 {b}，於是 {cells} "
        "安全。"
    ),
    "hint.chain.pair.mine": (
        "這時 {a} 還差 {need}，但 {b} 只容許共用格裡再有 {allowed} 顆，於是 {cells} "
        "{n:是|都是}地雷。"
    ),
    "hint.chain.too_many": "但這樣 {a} 周圍就有 {count}，產生矛盾。",
    "hint.chain.too_few": "但這樣 {a} 還差 {need}，卻只剩 {room} 格可放，產生矛盾。",
    "hint.chain.no_room": "但這樣 {a} 還差 {need}，卻已無處可放，產生矛盾。",
    "hint.chain.clash": (
        "但這樣 {a} 還差 {need}，至少有 {least} 顆在共用格裡，而 {b} 只容許再有 {allowed} 顆，"
        "產生矛盾。"
    ),
    "hint.chain.if_mine": "分兩種情況。先假設 {cell} 是地雷。",
    "hint.chain.if_safe": "再改成假設 {cell} 安全。",
    "hint.chain.summary": "那麼不論其餘的地雷怎麼擺，這 {n} 個數字都無法同時滿足。",
    "hint.chain.suppose.mine": "假設 {cell} 是安全的。",
    "hint.chain.so.mine": "所以 {cell} 不可能安全，它是地雷。",
    "hint.chain.so": "所以 {cell} 不可能是地雷，它是安全的。",
    "hint.count.place": "{n:一個數字|簡單的推理}就能確定 {count}，只是還沒插旗。",
    "hint.count.no_mines": "整個盤面沒有地雷，所以每一格都安全。",
    "hint.count.none_left": (
        "整個盤面共有 {total} 顆地雷，位置{total:已|都已}確定，所以其餘的格子都安全。"
    ),
    "hint.count.total": "算算地雷數：整個盤面共有 {left}。",
    "hint.count.left": "算算地雷數：共 {total} 顆，扣掉已知的 {known} 顆，還剩 {left}。",
    "hint.count.used_up.one": (
        "這個數字還差 {need}，剛好用完剩下的地雷。所以不與它相鄰的未知格都安全。"
    ),
    "hint.count.used_up.apart": (
        "這些數字沒有共用格，合計還差 {need}，剛好用完剩下的地雷。所以不與它們相鄰的未知格都安全。"
    ),
    "hint.count.used_up.apart_but_known": (
        "這些數字只共用已知的地雷，合計還差 {need}，剛好用完剩下的地雷。"
        "所以不與它們相鄰的未知格都安全。"
    ),
    "hint.count.used_up.many": (
        "這些數字合起來至少還差 {need}，剛好用完剩下的地雷。所以不與它們相鄰的未知格都安全。"
    ),
    "hint.count.too_many": (
        "如果 {cell} 是地雷，連同{n:這個|這些}數字所需的地雷，至少要 {count}，但只剩 {left} 顆。"
    ),
    "hint.count.too_few": (
        "如果 {cell} 是地雷，受{n:這個|這些}數字限制，未知格連它在內最多只放得下 {count}，但還剩 "
        "{left} 顆。"
    ),
    "hint.count.mismatch": (
        "如果 {cell} 是地雷，不論怎麼滿足{n:這個|這些}數字，都無法剛好用完剩下的 {left} 顆地雷。"
    ),
    "mark.clue": "提示：看這裡",
    "mark.shared": "提示：共用格",
    "mark.mine": "提示：地雷",
    "mark.safe": "提示：安全",
    "mark.wrong": "提示：插錯的旗子",
    "mark.guess": "提示：最佳猜測",
    "mark.lit": "提示：未確定",
    "mark.known": "提示：已知的地雷",
    "mark.if-mine": "提示：假設是地雷",
    "mark.if-safe": "提示：假設安全",
    "mark.need": "還差 {count} 顆",
}
