# All but the titles and the comments are Markdown.

## The statement

title = Theseus and the Key
task =
    Theseus wants to get out of a labyrinth, and he has its map: a rectangle of cells, each of them floor, a wall or a door. One move takes him to a cell that shares a side with his own. He can never enter a wall, and he can enter a door only after he has been to the cell with the key. The key opens every door, as often as he likes. When he stands on a cell of the first or last row or column, one more move takes him off the map, and he is free.

    Theseus distrusts doors. If he can leave without passing one, he does so by a shortest such route, even where the key would get him out sooner. Only otherwise does he walk to the key by a shortest route, and then look for the shortest way out from there. Find out how he fares.

    ## Input

    The first line holds the number of rows $N$ and the number of columns $M$ ($2 ≤ N, M ≤ 1000$). Each of the next $N$ lines holds one row of $M$ symbols:

    - `.` is floor, `#` is a wall and `-` is a door;
    - `T` is the floor cell where Theseus starts, and there is exactly one;
    - `K` is the floor cell with the key, and there is exactly one.

    ## Output

    Print one line, with the letter case shown here:

    - if he can leave without passing a door, the number of moves that this takes;
    - if he cannot, and cannot reach the key either, `No way No key`;
    - if he fetches the key in $A$ moves and leaves in $B$ further moves, `No way A B`;
    - if he fetches the key in $A$ moves and still cannot leave, `No way A No way`.
notes =
    ## Source

    This is a retelling of the problem “Labirint minotavra” (The Minotaur's Labyrinth) from acmp.ru, with its samples.

## The hints

state_title = What to remember about Theseus
state_hint =
    Follow Theseus through this maze.

    { $input }

    He goes right for the key, and then back over the same cells to the door. The answer is `{ $answer }`. So it is worth entering a cell twice, because with the key he can do more there.

    All that matters for the rest of his way is his row, his column and whether he has the key. How he got there does not. That is called his _state_. From a state there are up to four moves: up, down, left and right.

    The key is picked up once and never lost, so the walk has two parts. In the first, doors are walls. In the second, which starts at the key, they are floor. Each part asks the same question: what are the fewest moves from one cell to the others?

depth_title = Why recursion will not do
depth_hint =
    Take this maze, with a gap on its right side. In the pictures below the numbers count the moves.

    { $input }

    { $search }

wave_title = The wave and its queue
wave_hint =
    Take this maze. Theseus has no key yet, so the door stops him.

    { $input }

    { $search }

    Do not write the same check four times. Keep the changes of the row and the column for the four moves in two small arrays, and loop over them.

answer_title = From two waves to the answer
answer_hint =
    Write the search once, as a function of its start and of whether doors open. Let it clear d first. Take the same maze again.

    { $input }

    The first wave starts at `T`, with the doors shut:

    { $first }

    Look over all four sides for the least d that is not -1. If there is one, add 1 for the step off the map, print that, and stop: the key does not matter then. This is right for a start on the border too.

    Here there is none, so the answer starts with `No way`. Next comes the d of the key's cell, or `No key` if that is -1, which ends the answer.

    The second wave starts afresh at `K`, with the doors open. The cells `T` and `K` are floor like any other.

    { $second }

    Look over the sides in the same way, and print the moves or `No way`. Here the whole answer is `{ $answer }`.

input_title = The traps of the input and the output
input_hint =
    - The sizes stand together on the first line: rows, then columns. In Pascal read them with `readln`, so that the end of that line is not taken for a row.
    - A row is one word of up to 1000 symbols, and Free Pascal's short `string` keeps only 255. Use `ansistring`, or Delphi's mode.
    - In Python, `sys.stdin.readline()` keeps the line end, and `input()` does not.
    - Read INPUT.TXT from the current folder, with no path. In Pascal, close OUTPUT.TXT at the end, or it stays empty.
    - Write exactly `No way` and `No key`, with one space between all words and numbers.
    - Print only the answer: no prompts, and no wait for a key.

    The starter already reads the input rightly.

sizes_title = How large the arrays must be
sizes_hint =
    - The map is up to { $side } by { $side }, which is a million cells. That makes 1 MB of symbols and 4 MB of distances. Make the arrays global, since the stack may be too small for them.
    - Each cell joins the queue at most once, so give it room for a million. With two 4-byte numbers a cell, that is 8 MB.
    - Check the row and the column against their bounds before you look at the cell. In Python the index -1 is no error: it means the last element.
    - On one winding maze the answer is `{ $answer }`. So 16 bits are too few, and Pascal needs `longint`. If some number stands for infinity, it must be larger still.
    - In Python a million numbers in lists take too much memory, and a million pairs take too long. Join the rows into one string, number the cells, mark them in a `bytearray`, and count waves in place of keeping each cell's distance.

## The comments of the programs

two_searches = Two searches answer everything. The first starts at Theseus with the doors shut, and finds both the nearest exit and the key. The second starts afresh at the key with the doors open.
what_is_read = The maze is indexed by row and column: '.' is floor, '#' a wall, '-' a door, 'T' Theseus and 'K' the key.
your_search =
    YOUR SEARCH GOES HERE. Find the fewest moves out without doors, or else to the key and out from there, and return the answer as text.
    If you are stuck: theseus learn hint 1
long_routes = A winding route can be over 600,000 moves long, which is too much for 16 bits.
markers_are_floor = The cells marked T and K are floor too: the way out may lead back over the start.
moves_to_each = Finds the fewest moves from the start to each cell. Those out of reach get NEVER.
step_off = The fewest moves to a border cell, and one more to step off the map; or NEVER.
free_exit_first = An exit without doors is taken even where fetching the key would be quicker.
flat_and_framed = One string is much quicker than a table: a cell is a number, and its neighbours are 1 and a row's width away. A frame of '*' stands for the outside, so no bounds need checking.
waves_in_lists = Gives the moves out of the maze and to the key, or None. It takes the queue a whole wave at a time, so no cell needs its distance kept.
