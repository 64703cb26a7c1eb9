"""Other programs' files, and analysis."""

TEXT = {
    # Other programs' files
    "bad.file.at_byte": "{format}, byte {place:,}: {reason}",
    "bad.file.at_line": "{format}, line {place:,}: {reason}",
    "bad.file.empty": "The file is empty.",
    "bad.file.unknown": (
        "This is not a replay, board or position in any format that the game reads."
    ),
    "bad.file.too_big": "The file is larger than {megabytes:,} MB.",
    "bad.file.cut_short": "it ends too early.",
    "bad.file.size": (
        "a board of {cols:,}×{rows:,} cannot be opened: each side must be from 1 to {most:,}."
    ),
    "bad.file.mines": (
        "a board of this size needs from 1 to {most:,} {most:mine|mines}, not {found:,}."
    ),
    "bad.file.too_many_events": "it has more than {most:,} events.",
    "bad.file.mine_off_board": "a mine lies off the board.",
    "bad.file.mine_twice": "a mine is listed twice.",
    "bad.file.mine_count": "it claims {expected:,} {expected:mine|mines}, but has {found:,}.",
    "bad.file.event_code": "the event code {value} is unknown.",
    "bad.file.version": "version {value} is not supported.",
    "bad.file.mode": "game mode {value} has rules that are not supported.",
    "bad.file.missing": "“{name}” is missing.",
    "bad.file.value": "“{value}” is not a valid value for “{name}”.",
    "bad.file.ragged": "this row has {found:,} {found:cell|cells}, but should have {expected:,}.",
    "bad.file.character": "“{value}” is not a cell.",
    "bad.file.number": "the {value} in column {col:,} does not match the mines around it.",
    "bad.file.no_layout": (
        "this ID holds no mines. Copy the game ID, not the seed, after the first click."
    ),
    "bad.file.ambiguous": "“{value}” could be read in more than one way.",
    "bad.file.left_over": "unexpected data follows the end.",
    "bad.file.size_line": (
        "the size is given as {rows:,} {rows:row|rows} of {cols:,}, but the board has {height:,} "
        "of {width:,}."
    ),
    "bad.file.blank_line": (
        "this blank line may part two boards. Take it out, or paste one board at a time."
    ),
    "bad.file.too_many_games": "it holds more than {most:,} games.",
    "bad.file.in_game": "Game {number:,} of the set: {reason}",
    "bad.file.unclear": "This grid can be read in two ways: “{first}” or “{second}”.",
    "bad.file.no_count": "This position does not say how many mines it has.",
    "bad.file.count": "This position has room for 0 to {most:,} {most:mine|mines}, not {found:,}.",
    "bad.file.no_board": (
        "This link opens a page or deals a new board, so it holds no mines to read."
    ),
    "bad.file.option": "{reason} Add {option}.",
    "notation.file": "{format}",
    "notation.link": "A link to this game",
    "notation.stars": "* is a mine",
    "notation.x": "x is a mine",
    "notation.leetcode": "LeetCode 529",
    "notation.matrix": "−1 is a mine",
    "notation.nine": "9 is a mine",
    "notation.binary": "1 is a mine",
    "notation.spaces": "* is a mine and each space is a cell",
    "notation.emoji": "💣 is a mine",
    "notation.codewars": "? is covered",
    "notation.minesweepr": "x is covered",
    "notation.metasweeper": "10 is covered",
    "notation.letters": "H is covered",
    "notation.emoji-light": "⬜ is covered",
    "notation.emoji-dark": "⬛ is covered",
    "notation.blanks": "each blank is a 0",
    "bad.export.undo": (
        "This game was undone or retried, so a replay file would pass it off as played in one go."
    ),
    "bad.export.too_big": (
        "{format} holds boards of at most {side:,}×{side:,} with {mines:,} {mines:mine|mines}."
    ),
    "bad.export.marks": "EVF cannot hold question marks. Export this game as RAWVF.",
    "bad.position": (
        "A position is written as columns x rows x mines, a colon, and a character for each cell; "
        "at most {most}×{most}."
    ),
    # Opening files, and analysis
    "nav.analyse": "Analyse",
    "files.open": "Open a file…",
    "files.title": "Open a replay, board or position",
    "files.note": (
        "Replays from Arbiter, Viennasweeper, Clone and Metasweeper; board files; backups; or a "
        "link or grid, in the box below. Up to 1,000 files of 32 MB. You can also drop or paste "
        "them on any page."
    ),
    "files.pick": "Choose files…",
    "files.read_text": "Read the text below",
    "files.text": "A board or position as text",
    "files.pasted": "Pasted text",
    "files.too_many": "Nothing was read: choose at most {most:,} files, of {megabytes} MB in all.",
    "files.import": "Add {count:,} {count:game|games} to my progress",
    "files.import.note": "Did you play these? The coach can learn from them. They set no records.",
    "files.unreadable": "The browser could not read this file.",
    "files.replay": "Replay",
    "files.race": "Race it",
    "files.analyse": "Analyse",
    "files.play": "Play this board",
    "files.edit": "Edit its mines",
    "files.follow": "Open this link",
    "files.restore": "Restore it",
    "files.backup": (
        "A backup of this game. Restoring it adds its games to yours, and takes its settings."
    ),
    "files.size": (
        "{rows:,} {rows:row|rows}, {cols:,} {cols:column|columns}, {mines:,} {mines:mine|mines}"
    ),
    "files.size.uncounted": "{rows:,} {rows:row|rows}, {cols:,} {cols:column|columns}",
    "files.count": "How many mines in all?",
    "files.unclear": "This can be read in more than one way. Choose the one that you meant.",
    "files.show_mines": "Show its mines",
    "files.picture": "The board as it was read",
    "files.bad_paste": "The pasted text could not be opened. {reason}",
    "replay.player": "Played by {name}",
    "replay.export.evf": "Save the game as EVF",
    "replay.export.rawvf": "Save the game as RAWVF",
    "replay.export.mbf": "Save the board as MBF",
    "analyse.mode": "What to edit",
    "analyse.mode.position": "Position",
    "analyse.mode.layout": "Mine layout",
    "analyse.clear": "Clear",
    "analyse.tools": "What a click puts in a cell",
    "analyse.how": (
        "Choose a value, then the cells to put it in. With keys: 0 to 8, F for a flag, or Delete."
    ),
    "analyse.no_mines": "A board needs at least one mine and one safe cell.",
    "analyse.play": "Play this board",
    "analyse.from_game": "Take my current game",
    "analyse.save": "Save as a file",
    "analyse.limits": "Up to 100×100. Taking a game in progress marks it as played with help.",
    "analyse.too_big": "Boards of up to {most}×{most} can be analysed or edited.",
    "analyse.layout.note": "Click a cell, or press Enter on it, to add or remove a mine.",
    "analyse.conflict": "This position is impossible: the framed numbers cannot all be right.",
    "analyse.count": "This position is impossible: the numbers do not fit that many mines.",
    "analyse.flags": "Count flags as mines",
    "analyse.flags.ignored": "Flags are not counted as mines.",
    "analyse.flags.trusted": "This holds if the flags are right.",
    "analyse.flags.conflict": "The flags cannot all be mines: see the framed cells.",
    "analyse.flags.count": "The flags cannot all be mines, with these numbers and this many mines.",
    "analyse.safe": (
        "Cells that are certainly safe: {count:,}. Each figure is the chance of a mine, in percent."
    ),
    "analyse.solved": "Every covered cell is a mine: this board is cleared.",
    "mark.conflict": "in conflict",
}
