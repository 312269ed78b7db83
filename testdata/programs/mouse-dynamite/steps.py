"""Right but slow: Dijkstra's search over single steps."""

import heapq
import sys
from collections.abc import Iterator

Cell = tuple[int, int]
State = tuple[Cell, str, frozenset[Cell], frozenset[Cell]]  # place, load, walls left, mice left


def around(cell: Cell) -> list[Cell]:
    r, c = cell
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def actions(state: State) -> Iterator[tuple[int, State]]:
    at, load, walls, mice = state
    if not load and at == door:
        yield 0, (at, "dynamite", walls, mice)
    if not load and at in mice:
        yield 0, (at, "mouse", walls, mice - {at})
    for to in around(at):
        if to == door:
            yield 0, (to, "", walls, mice)
        elif to in walls:
            if load == "dynamite":
                yield 50, (at, "", walls - {to}, mice)
        elif to in inside:
            yield 2 if load else 1, (to, load, walls, mice)


def can_rescue(start: State) -> bool:
    best, queue = {start: 0}, [(0, 0, start)]
    while queue:
        cost, _, state = heapq.heappop(queue)
        if state[0] == door and not state[3]:
            return True
        for price, after in actions(state):
            if cost + price < best.get(after, 1000):
                best[after] = cost + price
                heapq.heappush(queue, (cost + price, len(best), after))
    return False


lines = sys.stdin.read().splitlines()
drawn = {(r, c): symbol for r, line in enumerate(lines) for c, symbol in enumerate(line)}
frame = {(r, c) for r in range(-1, len(lines) + 1) for c in range(-1, max(map(len, lines)) + 1)}
outside, todo = set(), [(-1, -1)]
while todo:
    cell = todo.pop()
    if cell in frame and cell not in outside and drawn.get(cell) != "#":
        outside.add(cell)
        todo += around(cell)
inside = {cell for cell in drawn if cell not in outside and outside.isdisjoint(around(cell))}
door = next(cell for cell in drawn if drawn[cell] == "E")
interior = frozenset(cell for cell in inside if drawn[cell] == "#")
print(can_rescue((door, "", interior, frozenset(cell for cell in drawn if drawn[cell] == "M"))))
