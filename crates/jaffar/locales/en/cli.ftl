about =
    Finds the quickest way down a layered dungeon.

    A maze is a line `LEVELS ROWS COLUMNS`, then the levels from the top with a blank line between them:
    { "." } floor, o column, 1 prince, 2 princess. The answer is the seconds, 5 a move, or `No way`.

## What each test of `judge` is for

case_one_fall = she is right below him
case_corners = from the first cell to the last
case_backwards = he must go up the rows and to the left
case_round_a_column = a column is in the way
case_column_below = he cannot fall onto a column
case_solid_below = he cannot fall through a column
case_late_drop = a late fall must not overwrite an early one
case_early_drop = an early fall is the long way round
case_trap_below = the nearest hole is a dead end
case_deep = more levels than rows or columns
case_long_fall = each level fallen takes its own five seconds
case_step_off_a_shaft = he must leave a shaft half way down
case_no_climbing = going back up would be quicker
case_no_climbing_high = climbing would be quicker, above the last level
case_no_climbing_deep = climbing would be quicker, below the first level
case_wide = more columns than rows
case_tall = more rows than columns
case_row_ends = the end of a row does not touch the next row
case_level_ends = the last row does not touch the next level
case_no_wrapping = opposite sides do not touch
case_every_direction = a spiral needs all four moves
case_halls = open levels, where the first route found is not the shortest
case_ring = two ways round a block
case_two_holes = the farther hole is the better one
case_zigzag = he crosses each level in turn
case_open_max_2_2 = the most levels, and the smallest
case_strip_2_2_max = the longest rows, and the fewest
case_strip_2_max_2 = the most rows, and the shortest
case_serpentine_3_15_15 = more moves than a byte counts
case_open_10_10_10 = open levels with billions of shortest routes
case_open_2_20_20 = two halls with billions of shortest routes
case_halls_5_12_15 = halls whose shortest routes multiply
case_spiral_9_15_15 = one corridor with no choices
case_serpentine_2_max_max = the largest level, walked in full
case_layers_12_21_30 = a different maze on each level
case_dense_30_17_11 = many columns, and more levels than rows
case_braided_21_31_25 = mazes with loops, one below the other
case_staircase_43_49_48 = just too many moves for 16 bits
case_open_nearmax = open levels just below the size limit
case_staircase_nearmax = a very long route just below the size limit
case_shaft_max = the most input to read, and little to search
case_staircase_max = a very long route: too many moves for 16 bits
case_double_spiral = the longest route: nearly half of all the cells
case_serpentine_max = too many seconds for 16 bits
case_backward_spiral = a long route from the last corner
case_backward_staircase = a very long route, from the last corner
case_open_max = the largest open maze
case_backward_open = the largest open maze, from the last corner
case_random_max = the largest field of random columns
case_layers_max = the largest stack of different mazes
case_rooms_max = the largest stack of rooms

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
