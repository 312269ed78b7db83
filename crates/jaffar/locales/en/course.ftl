# All but the titles and the comments are Markdown.

## The statement

title = Jaffar's Dungeon
task =
    Jaffar keeps the princess at the very bottom of his dungeon, and the prince has got in at the very top. The dungeon is a stack of $h$ levels, each a grid of $m$ rows and $n$ columns. A cell is either free or filled by a pillar.

    The prince has two kinds of move, and each takes $5$ seconds:

    - he steps to a free cell of his level that shares a side with his own;
    - he breaks the floor and drops to the cell right below him, one level down, if there is such a cell and it is free.

    He never falls unless he chooses to, and he cannot climb. How soon can he be in the princess's cell?

    ## Input

    The first line holds $h$, $m$ and $n$ ($2 ≤ h, m, n ≤ 50$). The levels follow from the top down, with one empty line between each level and the next. A level is $m$ lines of $n$ symbols:

    - `.` is a free cell, and the small Latin letter `o` is a pillar;
    - `1` is the free cell where the prince starts: there is exactly one, on the top level;
    - `2` is the free cell of the princess: there is exactly one, on the bottom level.

    The prince can always reach the princess.

    ## Output

    Print the least number of seconds that he needs.
notes =
    ## Source

    This is a retelling of problem 99 from acmp.ru.

## The hints

state_title = What to remember about the prince
state_hint =
    It is tempting to solve one level at a time: go to the nearest hole, and drop. Try that here.

    { $input }

    The prince can drop at once, but then he is cut off for good. He must walk two cells first, and the answer is { $seconds }.

    So treat the dungeon as a whole. Wherever the prince is, all that matters for the rest of his way is three numbers: his level, row and column. How he got there does not. That is called his _state_.

    From a state there are up to five moves: to the four neighbours on the level, and to the cell one level down. Each is allowed if that cell exists and has no pillar, and each takes the same time. So you need the fewest moves from one cell to another, times 5.

depth_title = Why recursion will not do
depth_hint =
    Take this dungeon. In the pictures below its levels stand side by side, and the numbers count the moves.

    { $input }

    { $search }

wave_title = The wave and its queue
wave_hint =
    Take this dungeon.

    { $input }

    { $search }

    The answer is the number in the princess's cell times 5, which here makes { $seconds }.

    Do not write the same check five times. Keep the changes of the level, the row and the column for the five moves in three small arrays, and loop over them.

input_title = The traps of the input
input_hint =
    - The sizes stand together on the first line: levels, rows, columns. In Pascal read them with `readln`, so that the end of that line is not taken for a row.
    - There is an empty line between two levels, but none after the last. The safest way is to read lines until one is not empty.
    - A row is one word, without spaces. In C++ `cin >>` skips line ends by itself. In Python, `sys.stdin.read().split()` gives the sizes and then all the rows.
    - A pillar is the small Latin letter `o`, not a zero. The cells `1` and `2` are free too, so test for "not a pillar".
    - Read INPUT.TXT from the current folder, with no path. In Pascal, close OUTPUT.TXT at the end, or it stays empty.
    - Print only the number: no prompts, and no wait for a key.

    The starter does all of this already.

sizes_title = How large the arrays must be
sizes_hint =
    - The map and the distances are arrays of { $side } by { $side } by { $side }, which is { $cells } cells. At 4 bytes a cell that is half a megabyte. Make them global, since the stack may be too small for them.
    - Each cell joins the queue at most once, so an array of { $cells } cells is enough for it. A shorter one passes small tests and fails large ones.
    - Check that the level, the row and the column are each within their bounds before you look at the cell. In Python the index -1 is no error: it means the last element.
    - On one winding dungeon the answer is { $seconds }. Free Pascal's `integer` may end at 32767, so use `longint`.
    - In Python, make each row anew, as in `[[-1] * n for _ in range(m)]`. Multiplying a list of lists repeats one and the same row.

## The comments of the programs

one_graph = Take the whole dungeon as one graph, in which a cell has up to five neighbours: four on its own level and one below. Solving one level at a time is harder than it looks, because the first hole that the prince comes to is not always the best.
what_is_read = The dungeon is indexed by level, row and column: '.' is floor, 'o' a pillar, '1' the prince and '2' the princess.
your_search =
    YOUR SEARCH GOES HERE. Find the fewest moves from the prince to the princess, and return the seconds that they take.
    If you are stuck: jaffar learn hint 1
five_moves = Four moves on a level, and one down. There is no move up.
column_stops_a_drop = Check the bounds first. A pillar stops a drop from above just as it stops a step.
long_seconds = A winding route can take over 200,000 seconds, which is too much for 16 bits.
empty_lines = This skips the empty lines between levels.
separate_rows = The moves to each cell, or -1 until the wave gets there. Each row is a list of its own.
