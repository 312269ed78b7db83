# @solution
# @first_is_shortest
#
# @two_searches
# @both
from __future__ import annotations

import os
import sys

# @files
if os.path.exists("INPUT.TXT"):
    sys.stdin = open("INPUT.TXT")
    sys.stdout = open("OUTPUT.TXT", "w")

rows, columns = map(int, input().split())
# @what_is_read
maze = sys.stdin.read().split()
# @starter


def answer() -> str:
    # @your_search
    return "0"
# @solution

# @flat_and_framed
width = columns + 2
cells = "*" * width + "".join("*" + row + "*" for row in maze) + "*" * width


# @waves_in_lists
def search_from(start: int, obstacles: str) -> tuple[int | None, int | None]:
    # @markers_are_floor
    closed = bytearray(symbol in obstacles for symbol in cells)
    closed[start] = True
    wave, moves, to_key = [start], 0, None
    while wave:
        next_wave = []
        for cell in wave:
            symbol = cells[cell]
            if symbol == "*":
                return moves, to_key
            if symbol == "K":
                to_key = moves
            for neighbour in cell - width, cell + width, cell - 1, cell + 1:
                if not closed[neighbour]:
                    # @mark_when_pushed
                    closed[neighbour] = True
                    next_wave.append(neighbour)
        wave, moves = next_wave, moves + 1
    return None, to_key


def answer() -> str:
    to_leave, to_key = search_from(cells.index("T"), "#-")
    # @free_exit_first
    if to_leave is not None:
        return str(to_leave)
    if to_key is None:
        return "No way No key"
    to_leave, _ = search_from(cells.index("K"), "#")
    return f"No way {to_key} {'No way' if to_leave is None else to_leave}"
# @both


print(answer())
