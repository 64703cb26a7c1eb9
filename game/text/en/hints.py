"""Hints."""

TEXT = {
    # Hints. A sentence that begins with a placeholder is given its capital letter later.
    "list.gap": " ",
    "list.comma": ", ",
    "list.semicolon": "; ",
    "list.and": "{first} and {last}",
    "list.more": "{first}; and {count:,} more",
    "count.mines": "{number} {number:mine|mines}",
    "count.more_mines": "{number} more {number:mine|mines}",
    "hint.why": "Why?",
    "explain.step": "Step {step} of {count}",
    "explain.back": "Back",
    "explain.next": "Next",
    "hint.show": "Show me",
    "hint.close": "Close the hint",
    "hint.first.free": "Start anywhere: the first click is always safe.",
    "hint.first.marked": "Start on the ringed cell: it is safe.",
    "hint.first.blind": "This board was laid in advance, so the first click is a guess.",
    "hint.look.single": "Look at the lit number, and the cells around it.",
    "hint.look.singles": "Look at the lit numbers, one at a time.",
    "hint.look.pair": "Compare the lit numbers: some of them share covered cells.",
    "hint.look.chain": (
        "The lit numbers form a chain. Try a mine beside one, and follow what it would force."
    ),
    "hint.look.count": (
        "The board has {total} {total:mine|mines}. Take away any that are certain, and compare "
        "what is left with the lit {n:number|numbers}."
    ),
    "hint.look.counter": "The board has {total} {total:mine|mines}. How many can you place?",
    "hint.answer.one": "Open the ticked cell.",
    "hint.answer.many": "Open the ticked cells.",
    "hint.answer.unflag": "Take off the wrong {n:flag|flags} first.",
    "hint.wrong_flags.one": "The flag in the dashed frame is wrong: that cell cannot be a mine.",
    "hint.wrong_flags.many": "The flags in dashed frames are wrong: those cells cannot be mines.",
    "hint.wrong_flags.at": "Wrongly flagged: {cells}.",
    "hint.guess": (
        "No cell is certainly safe, so you have to guess. The framed cell is the best bet: its "
        "chance of a mine is {percent}%."
    ),
    "hint.guess.estimate": (
        "This position is too tangled to work out in full, and no safe cell was found. The framed "
        "cell looks best, at roughly {percent}%."
    ),
    "hint.guess.flagged": "Your flag there is not proven; take it off to open the cell.",
    "hint.none_in_view": (
        "The numbers in view prove no cell safe. Scroll to another part of the board and ask again."
    ),
    "hint.clue": "the {number} at {place}",
    "hint.clue.chip": "the {number}",
    "hint.spoken.clues": "{n:Number|Numbers}: {places}.",
    "hint.spoken.mines": "{n:Mine|Mines}: {places}.",
    "hint.spoken.safe": "Safe: {places}.",
    "hint.full.one": "{a} touches only one covered cell, so that is a mine.",
    "hint.full.many": "{a} touches only {n} covered {n:cell|cells}, so they are mines.",
    "hint.full.rest": (
        "{a} needs {need} and has only {n} unknown {n:cell|cells} left, so "
        "{n:that is a mine|they are mines}."
    ),
    "hint.satisfied.none": "{a} touches no mine, so its neighbours are safe.",
    "hint.satisfied.one": "{a} already touches its mine, so anything else that it touches is safe.",
    "hint.satisfied.many": (
        "{a} already touches its {n} {n:mine|mines}, so anything else that it touches is safe."
    ),
    "hint.earlier": "Earlier reasoning showed that {cells} {n:is|are} safe.",
    "hint.reduced": "Known mines aside, {a} counts as {first} and {b} as {second}.",
    "hint.compare": "Compare {a} with {b}.",
    "hint.pattern.1-1": "This is the 1-1 pattern.",
    "hint.pattern.hole": "This is the hole pattern.",
    "hint.pattern.1-2": "This is the 1-2 pattern.",
    "hint.pattern.1-2-1": "This is one half of the 1-2-1 pattern.",
    "hint.pattern.1-2-2-1": "This is one half of the 1-2-2-1 pattern.",
    "hint.pattern.overlap": "Two numbers overlap here.",
    "hint.subset": (
        "{a} needs {need}, which can only be in the {s:cell|cells} that it shares with {b}. That "
        "satisfies {b} too, so anything else that it touches is safe."
    ),
    "hint.excess": (
        "{a} needs {need}, but {b} allows only {allowed} in the {s:cell|cells} that they share. So "
        "the other unknown {n:cell|cells} of {a} {n:is a mine|are mines}."
    ),
    "hint.chain.suppose": "Suppose that {cell} were a mine.",
    "hint.chain.safe": "{a} would have all it needs, so {cells} would be safe.",
    "hint.chain.mine": (
        "{a} would need {need}, with only {room} {room:cell|cells} left. So {cells} would be "
        "{n:a mine|mines}."
    ),
    "hint.chain.pair.safe": (
        "{a} would need {need}, with at least {least} in the {s:cell|cells} that it shares with "
        "{b}. That would satisfy {b}, so {cells} would be safe."
    ),
    "hint.chain.pair.mine": (
        "{a} would need {need}, but {b} would allow only {allowed} in the {s:cell|cells} that they "
        "share. So {cells} would be {n:a mine|mines}."
    ),
    "hint.chain.too_many": "But then {a} would touch {count}: too many.",
    "hint.chain.too_few": (
        "But then {a} would need {need}, with only {room} {room:cell|cells} left."
    ),
    "hint.chain.no_room": "But then {a} would need {need}, with no cell left.",
    "hint.chain.clash": (
        "But then {a} would need {need}, with at least {least} in the {s:cell|cells} that it "
        "shares with {b}, which allows only {allowed}."
    ),
    "hint.chain.if_mine": "There are two cases. First, say that {cell} is a mine.",
    "hint.chain.if_safe": "Now say instead that {cell} is safe.",
    "hint.chain.summary": (
        "Then, however the other mines were placed, these {n} {n:number|numbers} could not all be "
        "right."
    ),
    "hint.chain.suppose.mine": "Suppose that {cell} were safe.",
    "hint.chain.so.mine": "So {cell} cannot be safe: it is a mine.",
    "hint.chain.so": "So {cell} cannot be a mine: it is safe.",
    "hint.count.place": (
        "{n:One number proves|Simple patterns prove} {count} that you have not flagged."
    ),
    "hint.count.no_mines": "The board has no mines, so every cell is safe.",
    "hint.count.none_left": (
        "The board has {total} {total:mine|mines}, and {total:it is|they are all} known. So every "
        "other cell is safe."
    ),
    "hint.count.total": "Count the mines: the board has {left}.",
    "hint.count.left": "Count the mines: {total} in all, less the {known} known, leaves {left}.",
    "hint.count.used_up.one": (
        "This number needs {need}, and no others are left. So every unknown cell that it does not "
        "touch is safe."
    ),
    "hint.count.used_up.apart": (
        "These numbers share no cells and need {need} in all, and no others are left. So every "
        "unknown cell that they do not touch is safe."
    ),
    "hint.count.used_up.apart_but_known": (
        "These numbers share only known mines and need {need} in all, and no others are left. So "
        "every unknown cell that they do not touch is safe."
    ),
    "hint.count.used_up.many": (
        "Together these numbers need at least {need}, and no others are left. So every unknown "
        "cell that they do not touch is safe."
    ),
    "hint.count.too_many": (
        "If {cell} were a mine, it and {n:this number|these numbers} would take at least {count}: "
        "too many, with {left} left."
    ),
    "hint.count.too_few": (
        "If {cell} were a mine, {n:this number|these numbers} would let the unknown cells, that "
        "one included, hold only {count}: too few, with {left} left."
    ),
    "hint.count.mismatch": (
        "If {cell} were a mine, no way of satisfying {n:this number|these numbers} would use "
        "exactly the {left} {left:mine|mines} left."
    ),
    "mark.clue": "hint: look here",
    "mark.shared": "hint: shared",
    "mark.mine": "hint: mine",
    "mark.safe": "hint: safe",
    "mark.wrong": "hint: wrong flag",
    "mark.guess": "hint: best guess",
    "mark.lit": "hint: undecided",
    "mark.known": "hint: known mine",
    "mark.if-mine": "hint: supposed mine",
    "mark.if-safe": "hint: supposed safe",
    "mark.need": "needs {count} more",
}
