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
    unseen = bytearray(cells.encode().translate(bytes(chr(i) not in obstacles for i in range(256))))
    unseen[start] = False
    steps, key = (-width, width, -1, 1), cells.index("K")
    wave, moves, to_key = [start], 0, None
    while wave:
        next_wave = []
        moves += 1
        for cell in wave:
            for step in steps:
                if unseen[cell + step]:
                    neighbour = cell + step
                    if cells[neighbour] == "*":
                        return moves, to_key
                    if neighbour == key:
                        to_key = moves
                    # @mark_when_pushed
                    unseen[neighbour] = False
                    next_wave.append(neighbour)
        wave = next_wave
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
