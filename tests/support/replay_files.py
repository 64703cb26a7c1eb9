"""The replay readers, and small files of each format for them to read."""

from struct import pack

from game.board.layout import Layout
from game.formats.files.replays import avf, evf, mvf, rawvf, rmv
from game.formats.files.replays.export import write_evf, write_rawvf
from game.jobs import finish
from game.play.record import Event, Kind, Record
from game.play.rules import Rules

READERS = {
    "avf": avf.reading_avf,
    "rmv": rmv.reading_rmv,
    "mvf": mvf.reading_mvf,
    "evf": evf.reading_evf,
    "rawvf": rawvf.reading_rawvf,
}
TESTS = (
    ("rmv", rmv.looks_like_rmv),
    ("mvf", mvf.looks_like_mvf),
    ("rawvf", rawvf.looks_like_rawvf),
    ("evf", evf.looks_like_evf),
    ("avf", avf.looks_like_avf),
    ("mvf", mvf.looks_like_old_mvf),
)

ROWS, COLS = 16, 30
MINES = [(0, 2), (1, 0), (15, 29)]
LAYOUT = Layout.from_cells(ROWS, COLS, MINES)
# Open a corner, flag its mine, chord with the middle button, and open the rest.
CLICKS = [
    (0, "lc", 8, 8),
    (100, "lr", 8, 8),
    (300, "mv", 8, 24),
    (400, "rc", 8, 24),
    (500, "rr", 8, 24),
    (600, "mv", 8, 8),
    (700, "mc", 8, 8),
    (800, "mr", 8, 8),
    (1900, "mv", 300, 100),
    (2000, "lc", 300, 100),
    (2350, "lr", 300, 100),
]
CODES = {
    kind: code
    for code, kind in enumerate(
        ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"], 1
    )
}
AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}


def recognised_as(data):
    return next((name for name, test in TESTS if test(data)), None)


def read(data):
    return finish(READERS[recognised_as(data)](data))


def record_of(clicks=CLICKS, **options):
    record = Record(Rules(ROWS, COLS, len(MINES)), LAYOUT, **{"left_chord": False, **options})
    record.events = [Event(time, Kind(kind), x, y) for time, kind, x, y in clicks]
    return record


def mine_list(mines, first=0):
    return pack(">BBH", COLS, ROWS, len(mines)) + bytes(
        place + first for row, col in mines for place in (col, row)
    )


def avf_file(clicks=CLICKS, *, name=b"Ann", mines=MINES, marks=False):
    data = b"\x34\0\0\0\0\6" + pack(">BBH", COLS - 1, ROWS - 1, len(mines))
    data += bytes(place + 1 for mine in mines for place in mine)
    data += b"[x[" + bytes([17 if marks else 127]) + b"x[3|W30H16M3|1.2.2020|B4T3,25]xyz"
    for time, kind, x, y in clicks:
        high, low = divmod(time // 1000 + 1, 256)
        code = AVF_CODES.get(kind, kind)
        data += bytes([code, x >> 8, low, x & 255, time % 1000 // 10, y >> 8, high, y & 255])
    return data + bytes(8) + b"cs=" + b"\r" * 17 + b"Skin: 1\r" + name + b"\rMinesweeper Arbiter"


def rmv_file(clicks=CLICKS, *, version=2, name=b"Ann", flags=(), extra=b"", properties=None):
    left, top = (12, 56) if version == 1 else (0, 0)
    events = b"".join(
        pack(">BIhh", CODES[kind], time << 8, x + left, y + top) + b"\x12\0\0"
        for time, kind, x, y in clicks
    )
    events += extra + b"\x10\0\0\0"
    preflags = bytes(place for row, col in flags for place in (col, row))
    sections = [
        b"Viennasweeper",
        b"\0\1" + bytes([len(name)]) + name,
        bytes(4) + mine_list(MINES),
        preflags and pack(">H", len(flags)) + preflags,
        properties or (b"\0\0\0\3" if version == 1 else b"\0\0\0\3\4\0\x10"),
    ]
    sections = [b"3BV:4#", *sections] if version == 1 else [*sections, b"\0\0"]
    head = b"*rmv" + pack(">H", version) + bytes(4 if version == 1 else 6)
    head += b"".join(pack(">H", len(section)) for section in sections)
    return head + pack(">IH", len(events), 2) + b"".join(sections) + events + b"cs"


def mouse_samples(clicks, left, middle, right):
    held = 0
    for time, kind, x, y in clicks:
        held ^= 0 if kind == "mv" else {"l": left, "m": middle, "r": right}[kind[0]]
        yield time, held, x, y


def mvf_file(clicks=CLICKS, *, version=b"5", name=b"Ann", key=1234, marks=False):
    width, start = (5, 96) if version in b"58" else (6, 83)
    data = (b"\x11Minesweeper Clone".ljust(27) + version).ljust(start) + bytes([marks])
    data += mine_list(MINES, 1) + bytes([len(name)]) + name
    data += key.to_bytes(2) + len(clicks).to_bytes(3)
    order = mvf.bit_order(key, width)
    for time, held, x, y in mouse_samples(clicks, 4, 2, 1):
        if width == 5:
            plain = held | y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28
        else:
            plain = held | y + 32 << 3 | x + 32 << 14 | time << 25
        shuffled = sum((plain >> bit & 1) << place for bit, place in enumerate(order))
        data += shuffled.to_bytes(width, "little")
    return data


def old_mvf_file(clicks=CLICKS, *, version="0.96"):
    data = mine_list(MINES) + b"\0\0"
    for time, held, x, y in mouse_samples(clicks, 1, 2, 4):
        data += pack(">BBBHHx", time // 1000, time % 1000 // 10, held, x, y)
    name = b"Ann".ljust(100)
    footer = {"0.96": name + b"x" * 22, "0.76": name + b"1" * 10, "older": b"1" * 10}[version]
    return data + pack(">HB", clicks[-1][0] // 1000, clicks[-1][0] % 1000 // 10) + footer


def evf_file(clicks=CLICKS, *, version=4, name=b"Ann", size=16, mode=0, extra=b""):
    """Version 4 is marked as converted, and has a metric."""
    data = bytes([version, 0x08]) + b"\x80" * (version >= 3)
    data += pack(">BBHBHH", ROWS, COLS, len(MINES), size, mode, 4)
    bitmap = sum(1 << ROWS * COLS - 1 - row * COLS - col for row, col in MINES).to_bytes(60)
    if version < 4:
        data += bytes(3) + b"program\0" + name + b"\0" + b"x\0" * (5 + (version >= 2)) + bitmap
        for time, kind, x, y in clicks:
            data += bytes([CODES[kind]]) + time.to_bytes(3) + pack(">HH", x, y)
        return data + extra + (bytes(33) if version % 2 else b"\xff")
    data += bytes(4) + b"XX" + bytes(16) + b"program\0converter\0gbk\0" + name + b"\0\0\0"
    data += b"\0\2id" + bitmap + b"\0\1speed\0" + extra
    now = at_x = at_y = 0
    for time, kind, x, y in clicks:
        data += pack(">BHBBhh", 255, time - now, CODES[kind], 0, x - at_x, y - at_y)
        now, at_x, at_y = time, x, y
    return data + b"\0\0\2cs"


def made_files():
    """The game of CLICKS in every layout that is read, each under its format and version."""
    return {
        "avf": avf_file(),
        **{f"rmv {version}": rmv_file(version=version) for version in (1, 2)},
        **{f"mvf {digit}": mvf_file(version=digit.encode()) for digit in "5678"},
        **{f"mvf {name}": old_mvf_file(version=name) for name in ("0.96", "0.76", "older")},
        **{f"evf {version}": evf_file(version=version) for version in range(5)},
        "evf ours": write_evf(record_of()),
        "rawvf": write_rawvf(record_of()),
    }
