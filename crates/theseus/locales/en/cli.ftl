about =
    Finds the way out of a maze that has a key and doors.

    A maze is a line `ROWS COLUMNS`, then its rows: . floor, # wall, - door, T Theseus, K key.
    The answer is MOVES, `No way TO_KEY FROM_KEY`, `No way TO_KEY No way` or `No way No key`.

## What each test of `judge` is for

case_on_the_border = he starts on the border: one move
case_border_and_floor = he starts on the border, beside more border
case_exit_up = the only exit is in the top row
case_exit_down = the only exit is in the bottom row
case_exit_left = the only exit is in the first column
case_exit_right = the only exit is in the last column
case_walled_in = he cannot move, and corners are no way out
case_doors_all_round = a door on the border needs the key too
case_key_then_door = the key opens a door on the border
case_key_no_exit = the key is of no use
case_key_is_the_exit = the key lies in the only gap
case_past_the_key = the way out leads over the key
case_back_past_start = the way from the key leads over his start
case_key_behind_door = the key is behind a door
case_inner_door = a door inside, and a gap beyond it
case_three_doors = one key opens every door
case_door_to_nowhere = a door opens, but there is no exit
case_long_way_free = a free exit is taken though the key is quicker
case_round_to_the_key = a door would shorten the way to the key
case_door_short_cut = with the key, a door shortens the way out
case_nearest_exit = the nearest exit is neither first nor last
case_nearest_door = the nearest door is neither first nor last
case_nearest_on_foot = the exit that looks nearest is a long walk
case_wide = many more columns than rows
case_tall = many more rows than columns
case_hall_exit = a hall, where the first route found is not the shortest
case_hall_key = a hall crossed twice
case_ring = two ways round a block
case_diagonal_key = the key touches his room only at a corner
case_thin = two rows: every cell is on the border
case_strip_3_255 = the longest row that a short string holds
case_strip_3_257 = the key is just past a short string's end
case_strip_300_3 = more rows and moves than a byte counts
case_open_22_22 = a hall with billions of shortest routes
case_open_20_30 = a wide hall with billions of shortest routes
case_open_30_20 = a tall hall with billions of shortest routes
case_hserpentine_41_41 = one corridor with no choices
case_doors_61_61 = doors that open short cuts
case_noise_2_max = the widest strip
case_noise_max_2 = the tallest strip
case_strip_3_max = a corridor to the last column
case_strip_max_3 = a corridor to the last row
case_far_right = he starts in the last columns
case_far_down = he starts in the last rows
case_rooms_99_101 = rooms with many routes between them
case_spiral_151_151 = a route of over 10,000 moves
case_open_200_200 = a hall of middling size
case_vserpentine_301_301 = a route too long for a signed 16-bit number
case_long_exit = a free exit too far for 16 bits
case_staircase_400_400 = a route too long for 16 bits that turns at every cell
case_hserpentine_nearmax_nearmax = half a million moves, just below the size limit
case_near_max_max = the most input to read, and little to search
case_staircase_max_max = the longest route: two cells in three
case_open_max_max = the largest hall, searched twice
case_far_exit = the largest spiral, with a free exit
case_dense_max_max = the largest field of random walls
case_doors_max_max = the largest maze with doors
case_no_key_max_max = the largest maze whose key is out of reach
case_no_exit_max_max = the largest maze with no way out
case_wide_wave = he starts in the middle of the largest hall
case_tree = a wave of 16,384 cells, too many for a short queue

## Known mistakes

short_strings = Rows are cut off after 255 characters, as in Pascal's short `string`. A row may have 1000: use `ansistring`, or read character by character.
start_on_border = A start on the border is missed: the exit is looked for only on stepping into a cell. From the border Theseus leaves in one move.
side_missed = A side of the maze is not taken for an exit. Theseus can leave from the first and last row and from the first and last column; check the border test for an off-by-one.
not_the_nearest_exit = Of several exits, the first or last one met is reported, not the nearest. Take the minimum over the border, or stop the search at the first border cell.
doors_need_no_key = Doors are walked through without the key. Until he has it, a door is a wall.
doors_never_open = Doors stay shut even with the key. The search from the key must pass through them.
border_door_needs_no_key = A door on the border is taken for an exit without the key. It is locked like any other.
border_door_never_opens = A door on the border is not taken for an exit even with the key. Theseus steps into it, and then off the map.
one_door_only = The key is used up by the first door. It opens every door, any number of times.
key_through_doors = The way to the key goes through doors. They stay locked until the key is in hand.
key_before_exit = The key is fetched although there is an exit without doors. That exit always comes first, even where the key is nearer or would be quicker.
key_blocks_the_way = The key's cell is not walked over on the way to a free exit. `K` is floor too.
start_blocks_the_way = The start cell is not walked over on the way back from the key. `T` is floor too.
visited_not_reset = Cells visited by the first search stay marked in the search from the key. Reset the marks: Theseus may have to walk back.
second_search_from_start = The way out with the key is measured from Theseus's start. It begins at the key.
last_step_not_counted = The step off the edge of the map is not counted. Leaving from a border cell is one more move.
one_move_too_many = A count is one too high, as when cells are counted rather than moves. The start is at distance 0, and picking up the key is not a move.
total_after_key = The last number includes the way to the key. It counts only the moves made after the key is picked up.
small_infinity = Long routes are taken for no route: the number that stands for infinity is too small. A route can have over 600,000 moves.
no_way_left_out = The leading `No way` is left out. It comes first whenever there is no exit without doors, even if the key then gets him out.
no_key_worded_wrongly = Where the key cannot be reached, the whole answer is `No way No key`.
no_exit_worded_wrongly = Where the key is reached but there is still no exit, the answer is `No way`, the moves to the key, and `No way` again.
letter_case = The letter case is wrong: write exactly `No way` and `No key`.
