about =
    Finds the way out of a maze that has a key and doors.

    A maze is a line `ROWS COLUMNS`, then its rows: . floor, # wall, - door, T Theseus, K key. The answer is MOVES, `No way TO_KEY FROM_KEY`, `No way TO_KEY No way` or `No way No key`.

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

## The groups of tests

group_free_exit = both sides at most { $side }, and he leaves without the key
group_key = both sides at most { $side }, and he leaves with the key
group_no_way_out = both sides at most { $side }, and he cannot leave

## The worksheet, in Markdown

worksheet_task =
    One move takes Theseus to a cell that shares a side with his own. He never enters a wall, and enters a door only once he has been to the key, which opens every door. From a cell on the edge of the map, one more move takes him out.

    He cannot leave without a door, so he takes a shortest way to the key, in $A$ moves, and then a shortest way out, in $B$ moves. Draw his route, and write the answer as `No way A B`.
