about =
    Finds the quickest way down a layered dungeon.

    A maze is a line `LEVELS ROWS COLUMNS`, then the levels from the top with a blank line between them: . floor, o column, 1 prince, 2 princess. The answer is the seconds, 5 a move, or `No way`.

## Known mistakes

levels_sized_by_rows = The array of levels is sized by another number of the header: the program fails only where there are more levels than that. The header is levels, rows, columns.
too_few_sweeps = Distances are filled in by a fixed number of passes over the map, which follow only routes with few turns back. A breadth-first search follows every route in one go.
columns_ignored = Columns are walked through. In the tests a column is the Latin letter `o`, not a zero, a capital or the Cyrillic letter of the statement.
edges_wrap_around = A move off the edge of a level comes back in somewhere else, as in a flat array. Check the row and the column against their bounds, not just the index.
climbs = The prince climbs to the level above. He can only break the floor and fall.
drop_overwrites = A fall overwrites a shorter distance on the level below, or shuts one out. A cell under a hole may be reached sooner from its own level: keep the smaller distance.
falls_onto_columns = The prince falls without a look at the cell below. He can fall only onto a free one.
falls_many_levels = One move falls through several levels. Each level is a move of its own, and the prince may stop on any of them.
falls_at_once = The prince takes the first hole that he comes to. A farther one may be better, or the only one that leads to her: search all levels as one graph.
moves_not_seconds = The number of moves is printed. The answer is in seconds: multiply by 5.
off_by_one_move = The count is off by one move, as when cells are counted rather than moves. The start is at 0 seconds, and the move onto the princess counts.
fall_costs_differently = A fall is not charged like a step. Breaking the floor takes 5 seconds too.
negative_indices = A move up from the first row or left from the first column is not refused. In Python the index -1 is the last cell, so the prince comes back in on the far side. Check that both are at least 0.

## The groups of tests

group_two_levels = two levels, and the other sizes at most { $side }
group_small = all three sizes at most { $side }

## The worksheet, in Markdown

worksheet_task =
    The levels of this dungeon lie one below the other, with level 1 on top. In one move the prince either steps to a free cell of his level that shares a side with his own, or breaks the floor and drops to the same cell of the next level, if that is free. He never falls unless he chooses to, and cannot climb.

    Each move takes 5 seconds. How soon can he be with the princess? Draw his route, and write the number of seconds.
