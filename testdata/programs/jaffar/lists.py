"""A breadth-first search on nested lists, which walls up the cells that it has seen."""

import sys
from collections import deque

words = iter(sys.stdin.read().split())
h, m, n = int(next(words)), int(next(words)), int(next(words))
levels: list[list[list[str]]] = [[] for _ in range(h)]
for z in range(h):
    levels[z] = [list(next(words)) for _ in range(m)]
queue = deque((0, y, x, 0) for y in range(m) for x in range(n) if levels[0][y][x] == "1")
while queue:
    z, y, x, moves = queue.popleft()
    for a, b, c in (z + 1, y, x), (z, y - 1, x), (z, y + 1, x), (z, y, x - 1), (z, y, x + 1):
        if a < h and 0 <= b < m and 0 <= c < n and levels[a][b][c] != "o":
            if levels[a][b][c] == "2":
                print(5 * (moves + 1))
                sys.exit()
            levels[a][b][c] = "o"
            queue.append((a, b, c, moves + 1))
