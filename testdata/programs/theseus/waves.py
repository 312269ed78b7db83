"""Searches wave by wave on a flat map, framed by a symbol that stands for freedom."""

import sys


def search(start: int, blocked: str) -> tuple[int | None, int | None]:
    """The moves to freedom, and to the key."""
    seen = bytearray(cell in blocked for cell in cells)
    seen[start] = True
    wave, moves, to_key = [start], 0, None
    while wave:
        following = []
        for at in wave:
            if cells[at] == "*":
                return moves, to_key
            if cells[at] == "K":
                to_key = moves
            for to in at - 1, at + 1, at - width, at + width:
                if not seen[to]:
                    seen[to] = True
                    following.append(to)
        wave, moves = following, moves + 1
    return None, to_key


_, columns, *rows = sys.stdin.read().split()
width = int(columns) + 2
cells = "*" * width + "".join(f"*{row}*" for row in rows) + "*" * width
free, key = search(cells.index("T"), "#-")
if free is not None:
    print(free)
elif key is None:
    print("No way No key")
else:
    print("No way", key, search(cells.index("K"), "#")[0] or "No way")
