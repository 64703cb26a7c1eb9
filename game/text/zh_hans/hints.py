"""Hints."""

TEXT = {
    # Hints. Begin none with {cell} or {cells}: its letter would be made a capital.
    "list.gap": "",
    "list.comma": "、",
    "list.semicolon": "；",
    "list.and": "{first} 和 {last}",
    "list.more": "{first}；另有 {count:,} 处",
    "count.mines": "{number} 颗雷",
    "count.more_mines": "{number} 颗雷",
    "hint.why": "为什么？",
    "explain.step": "第 {step} 步，共 {count} 步",
    "explain.back": "上一步",
    "explain.next": "下一步",
    "hint.show": "看答案",
    "hint.close": "关闭提示",
    "hint.first.free": "随便点一格：首次点击必定安全。",
    "hint.first.marked": "从带圆圈的格子开始，它是安全的。",
    "hint.first.blind": "本局已预先布好雷，第一下只能猜。",
    "hint.look.single": "看看高亮的数字和它周围的格子。",
    "hint.look.singles": "逐个看看高亮的数字。",
    "hint.look.pair": "比较高亮的数字：其中一些有共用的未翻开格。",
    "hint.look.chain": "高亮的数字环环相扣。假设某个数字旁的一格是雷，看看能推出什么。",
    "hint.look.count": "全盘共有 {total} 颗雷。减去已能确定的，再把剩下的雷数和高亮的数字比一比。",
    "hint.look.counter": "全盘共有 {total} 颗雷。你已能确定其中几颗？",
    "hint.answer.one": "翻开打钩的格子。",
    "hint.answer.many": "翻开所有打钩的格子。",
    "hint.answer.unflag": "先撤掉标错的旗。",
    "hint.wrong_flags.one": "虚线框里的旗标错了：那一格不可能是雷。",
    "hint.wrong_flags.many": "虚线框里的旗都标错了：那些格子不可能是雷。",
    "hint.wrong_flags.at": "标错的旗：{cells}。",
    "hint.guess": "没有必定安全的格子，只能猜了。框出的格子是最佳选择，是雷的概率为 {percent}%。",
    "hint.guess.estimate": (
        "局面太复杂，无法算尽，也没找到安全格。框出的格子看来最好，是雷的概率约为 {percent}%。"
    ),
    "hint.guess.flagged": "那一格的旗并无把握；要翻开它，请先撤旗。",
    "hint.none_in_view": "仅凭屏幕内的数字推不出安全格。请滚动到雷区的其他位置再试。",
    "hint.clue": "{place} 处的 {number}",
    "hint.clue.chip": "{number}",
    "hint.spoken.clues": "数字：{places}。",
    "hint.spoken.mines": "雷：{places}。",
    "hint.spoken.safe": "安全：{places}。",
    "hint.full.one": "{a} 周围只有一格未翻开，所以那一格是雷。",
    "hint.full.many": "{a} 周围只有 {n} 格未翻开，所以它们都是雷。",
    "hint.full.rest": "{a} 还差 {need}，周围又只剩 {n} 个未知格，所以{n:那一格是|它们都是}雷。",
    "hint.satisfied.none": "{a} 周围没有雷，所以相邻格都安全。",
    "hint.satisfied.one": "{a} 周围已有 1 颗雷，所以它周围的其余格子都安全。",
    "hint.satisfied.many": "{a} 周围已有 {n} 颗雷，所以它周围的其余格子都安全。",
    "hint.earlier": "之前的推理已经表明 {cells} 是安全的。",
    "hint.reduced": "减去已知的雷，{a} 相当于 {first}，{b} 相当于 {second}。",
    "hint.compare": "比较 {a} 和 {b}。",
    "hint.pattern.1-1": "这是 1-1 定式。",
    "hint.pattern.hole": "这是挖坑定式。",
    "hint.pattern.1-2": "这是 1-2 定式。",
    "hint.pattern.1-2-1": "这是 1-2-1 定式的一半。",
    "hint.pattern.1-2-2-1": "这是 1-2-2-1 定式的一半。",
    "hint.pattern.overlap": "这里两个数字的范围有重叠。",
    "hint.subset": (
        "{a} 还差 {need}，只能在它与 {b} 的共用格中。这样 {b} 也满足了，"
        "所以它周围的其余格子都安全。"
    ),
    "hint.excess": (
        "{a} 还差 {need}，但 {b} 只允许共用格中再有 {allowed} 颗。所以 {a} "
        "独有的{n:那个未知格是|未知格都是}雷。"
    ),
    "hint.chain.suppose": "假设 {cell} 是雷。",
    "hint.chain.safe": "此时 {a} 的雷已够，于是 {cells} 安全。",
    "hint.chain.mine": "此时 {a} 还差 {need}，又只剩 {room} 格可放，于是 {cells} {n:是|都是}雷。",
    "hint.chain.pair.safe": (
        "此时 {a} 还差 {need}，至少有 {least} 颗在它与 {b} 的共用格中。这已满足 {b}，于是 {cells} "
        "安全。"
    ),
    "hint.chain.pair.mine": (
        "此时 {a} 还差 {need}，但 {b} 只允许共用格中再有 {allowed} 颗，于是 {cells} {n:是|都是}雷。"
    ),
    "hint.chain.too_many": "但这样 {a} 周围就有 {count}，矛盾。",
    "hint.chain.too_few": "但这样 {a} 还差 {need}，却只剩 {room} 格可放，矛盾。",
    "hint.chain.no_room": "但这样 {a} 还差 {need}，却已无处可放，矛盾。",
    "hint.chain.clash": (
        "但这样 {a} 还差 {need}，至少有 {least} 颗在共用格中，而 {b} 只允许再有 {allowed} 颗，"
        "矛盾。"
    ),
    "hint.chain.if_mine": "分两种情况。先假设 {cell} 是雷。",
    "hint.chain.if_safe": "再改为假设 {cell} 安全。",
    "hint.chain.summary": "那么无论其余的雷怎么摆，这 {n} 个数字都无法同时满足。",
    "hint.chain.suppose.mine": "假设 {cell} 是安全的。",
    "hint.chain.so.mine": "所以 {cell} 不可能安全，它是雷。",
    "hint.chain.so": "所以 {cell} 不可能是雷，它是安全的。",
    "hint.count.place": "{n:一个数字|简单的推理}就能确定 {count}，只是还没插旗。",
    "hint.count.no_mines": "全盘没有雷，所以每一格都安全。",
    "hint.count.none_left": "全盘共有 {total} 颗雷，位置{total:已|都已}确定，所以其余格子都安全。",
    "hint.count.total": "数一数雷：全盘共有 {left}。",
    "hint.count.left": "数一数雷：共 {total} 颗，减去已知的 {known} 颗，还剩 {left}。",
    "hint.count.used_up.one": (
        "这个数字还差 {need}，正好用完剩下的雷。所以不与它相邻的未知格都安全。"
    ),
    "hint.count.used_up.apart": (
        "这些数字没有共用格，合计还差 {need}，正好用完剩下的雷。所以不与它们相邻的未知格都安全。"
    ),
    "hint.count.used_up.apart_but_known": (
        "这些数字只共用已知的雷，合计还差 {need}，正好用完剩下的雷。"
        "所以不与它们相邻的未知格都安全。"
    ),
    "hint.count.used_up.many": (
        "这些数字合起来至少还差 {need}，正好用完剩下的雷。所以不与它们相邻的未知格都安全。"
    ),
    "hint.count.too_many": (
        "如果 {cell} 是雷，连同{n:这个|这些}数字所需的雷，至少要 {count}，但只剩 {left} 颗。"
    ),
    "hint.count.too_few": (
        "如果 {cell} 是雷，受{n:这个|这些}数字限制，未知格连它在内最多只能放下 {count}，但还剩 "
        "{left} 颗。"
    ),
    "hint.count.mismatch": (
        "如果 {cell} 是雷，无论怎样满足{n:这个|这些}数字，都无法正好用完剩下的 {left} 颗雷。"
    ),
    "mark.clue": "提示：看这里",
    "mark.shared": "提示：共用格",
    "mark.mine": "提示：雷",
    "mark.safe": "提示：安全",
    "mark.wrong": "提示：标错的旗",
    "mark.guess": "提示：最佳猜测",
    "mark.lit": "提示：未确定",
    "mark.known": "提示：已知的雷",
    "mark.if-mine": "提示：假设是雷",
    "mark.if-safe": "提示：假设安全",
    "mark.need": "还差 {count} 颗",
}
