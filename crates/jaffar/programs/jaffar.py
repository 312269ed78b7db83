# @solution
# @one_graph
#
# @first_is_shortest
# @both
from __future__ import annotations

import os
import sys
# @solution
from collections import deque
# @both

SECONDS_PER_MOVE = 5

# @files
if os.path.exists("INPUT.TXT"):
    sys.stdin = open("INPUT.TXT")
    sys.stdout = open("OUTPUT.TXT", "w")

levels, rows, columns = map(int, input().split())
# @empty_lines
lines = sys.stdin.read().split()
# @what_is_read
dungeon = [lines[level * rows : (level + 1) * rows] for level in range(levels)]


def locate(symbol: str) -> tuple[int, int, int]:
    number = next(i for i, line in enumerate(lines) if symbol in line)
    return number // rows, number % rows, lines[number].index(symbol)


def seconds_between(prince: tuple[int, int, int], princess: tuple[int, int, int]) -> int:
    # @starter
    # @your_search
    return 0
    # @solution
    # @separate_rows
    moves = [[[-1] * columns for _ in range(rows)] for _ in range(levels)]
    moves[prince[0]][prince[1]][prince[2]] = 0
    queue = deque([prince])
    while queue:
        level, row, column = queue.popleft()
        # @five_moves
        for z, y, x in (
            (level, row - 1, column),
            (level, row + 1, column),
            (level, row, column - 1),
            (level, row, column + 1),
            (level + 1, row, column),
        ):
            # @column_stops_a_drop
            if z < levels and 0 <= y < rows and 0 <= x < columns:
                if moves[z][y][x] == -1 and dungeon[z][y][x] != "o":
                    # @mark_when_pushed
                    moves[z][y][x] = moves[level][row][column] + 1
                    queue.append((z, y, x))
    return SECONDS_PER_MOVE * moves[princess[0]][princess[1]][princess[2]]
    # @both


print(seconds_between(locate("1"), locate("2")))
