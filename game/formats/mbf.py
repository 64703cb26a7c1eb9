"""MBF boards: columns, rows, a 16-bit mine count, then each mine's column and row."""

from collections.abc import Iterator

from game.board.cells import Cell
from game.board.layout import Layout
from game.play.rules import checked_size
from game.text import InputError

MAX_SIDE = 255
HEADER_BYTES = 4


def read_mbf(data: bytes) -> Layout:
    if len(data) < HEADER_BYTES:
        raise InputError("The board is cut short: not even its size is there.")
    if len(data) != (expected := mbf_length(data)):
        raise InputError(
            "The board should be {n:,} byte long, but it has {actual:,}.",
            "The board should be {n:,} bytes long, but it has {actual:,}.",
            n=expected,
            actual=len(data),
        )
    rows, cols, _ = checked_size(*mbf_size(data))
    if offset := misplaced_mine(data):
        col, row = data[offset : offset + 2]
        if row >= rows or col >= cols:
            raise InputError(
                "A mine lies at row {row}, column {col}, outside the {cols}×{rows} board.",
                row=row + 1,
                col=col + 1,
                rows=rows,
                cols=cols,
            )
        raise InputError(
            "The mine at row {row}, column {col} is listed twice.", row=row + 1, col=col + 1
        )
    return Layout.from_cells(rows, cols, _mines(data))


def mbf_size(data: bytes) -> tuple[int, int, int]:
    """The rows, columns and mines that the header claims."""
    return data[1], data[0], int.from_bytes(data[2:HEADER_BYTES])


def mbf_length(data: bytes) -> int:
    """How long the header says that the whole is."""
    return HEADER_BYTES + 2 * int.from_bytes(data[2:HEADER_BYTES])


def misplaced_mine(data: bytes) -> int | None:
    """The offset of the first mine that is off the board or listed again."""
    rows, cols, _ = mbf_size(data)
    seen: set[Cell] = set()
    for row, col in _mines(data):
        if row >= rows or col >= cols or (row, col) in seen:
            return HEADER_BYTES + 2 * len(seen)
        seen.add((row, col))
    return None


def read_mbf_hex(text: str) -> Layout:
    try:
        data = bytes.fromhex("".join(text.split()))
    except ValueError:
        raise InputError("The board must be written as pairs of hex digits (0–9, a–f).") from None
    return read_mbf(data)


def write_mbf(layout: Layout) -> bytes:
    if max(layout.rows, layout.cols) > MAX_SIDE:
        raise ValueError(f"MBF holds boards of at most {MAX_SIDE}×{MAX_SIDE}")
    mines = b"".join(bytes((col, row)) for row, col in layout.mines())
    return bytes((layout.cols, layout.rows)) + layout.mine_count.to_bytes(2) + mines


def _mines(data: bytes) -> Iterator[Cell]:
    return zip(data[HEADER_BYTES + 1 :: 2], data[HEADER_BYTES::2], strict=True)
