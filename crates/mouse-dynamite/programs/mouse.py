# @solution
# @think_in_trips
#
# @python_time
# @both
from __future__ import annotations

import os
import sys
# @solution
from functools import lru_cache
from heapq import heappop, heappush
# @both

ALARM, BLAST = 1000, 50

# @files
if os.path.exists("INPUT.TXT"):
    sys.stdin = open("INPUT.TXT")
    sys.stdout = open("OUTPUT.TXT", "w")

# @framed_lines
lines = ["", *sys.stdin.read().splitlines(), ""]
width = max(map(len, lines)) + 2
# @what_is_read
drawing = [(" " + line).ljust(width) for line in lines]
# @starter


def can_rescue() -> bool:
    # @your_search
    return False
# @solution

NEVER = 100000


def beside(cell: int) -> tuple[int, int, int, int]:
    return cell - width, cell + width, cell - 1, cell + 1


# @steps_to_each
@lru_cache(maxsize=10000)
def steps_from(start: int, maze: str, obstacles: str = "#%") -> list[int]:
    steps = [NEVER] * len(maze)
    steps[start] = 0
    queue = [start]
    for cell in queue:
        for near in beside(cell):
            if 0 <= near < len(maze) and steps[near] == NEVER and maze[near] not in obstacles:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


# @exterior_walls
def fenced(maze: str) -> str:
    outside = steps_from(0, maze)
    return "".join(
        "%" if symbol == "#" and any(outside[near] != NEVER for near in beside(cell)) else symbol
        for cell, symbol in enumerate(maze)
    )


def cells_of(maze: str, wanted: str) -> list[int]:
    return [cell for cell, symbol in enumerate(maze) if symbol == wanted]


# @fetching
def fetch_all(mice: frozenset[int], home: list[int]) -> int:
    return sum(home[mouse] + 2 * (home[mouse] - 1) for mouse in mice)


def can_rescue() -> bool:
    start = fenced("".join(drawing))
    entrance, all_mice = start.index("E"), frozenset(cells_of(start, "M"))
    straight = steps_from(entrance, start, "%")
    # @cheapest_first
    # @mice_apart
    queue, least = [(0, start, all_mice)], {(start, all_mice): 0}

    def offer(noise: int, maze: str, mice: frozenset[int]) -> None:
        if noise < least.get((maze, mice), ALARM):
            least[maze, mice] = noise
            heappush(queue, (noise, maze, mice))

    while queue:
        noise, maze, mice = heappop(queue)
        if noise > least[maze, mice]:
            continue
        way_out = steps_from(entrance, maze)
        # @blast_no_more
        if noise + fetch_all(mice, way_out) < ALARM:
            return True
        # @hopeless
        if noise + BLAST + fetch_all(mice, straight) >= ALARM:
            continue
        # @each_blast
        for wall in cells_of(maze, "#"):
            for side in beside(wall):
                if way_out[side] == NEVER:
                    continue
                after = maze[:wall] + " " + maze[wall + 1 :]
                onward, home = steps_from(side, after), steps_from(entrance, after)
                blasted = noise + 2 * way_out[side] + BLAST
                offer(blasted + home[side] - 1, after, mice)
                for mouse in mice:
                    offer(blasted + onward[mouse] + 2 * (home[mouse] - 1), after, mice - {mouse})
    return False
# @both


print("true" if can_rescue() else "false")
