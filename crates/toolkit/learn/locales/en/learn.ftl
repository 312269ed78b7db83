# All but the comments are Markdown.

guide =
    # { $title }: where to begin

    Step 1. Read the statement, and solve its examples on paper.

    ```
    { $program } learn statement
    ```

    Step 2. If you do not see how to solve it, take the hints one by one, and think after each. They assume no knowledge of searches.

    ```
    { $program } learn hint 1
    ```

    { $hints }

    Step 3. Save a starter. It already reads the input, and marks the place for your search. The languages are { $languages }.

    ```
    { $program } learn starter { $language } -o { $file }
    ```

    Step 4. Write the search in any editor, and have it tested. If it is wrong, you get a small maze that it fails on and, where that can be told, the cause. The language's compiler must be installed.

    ```
    { $program } judge { $file }
    ```

    Step 5. Once it is accepted, or if you are quite stuck, read a solution with comments.

    ```
    { $program } learn solution { $language }
    ```

    To see any maze solved and explained, write it in a file and type `{ $program } show maze.txt`.
listed_hint = { $number }. { $title }

statement =
    # { $title }

    Limits: { $seconds } s and { $megabytes } MB a test. Read INPUT.TXT and write OUTPUT.TXT, or use standard input and output.

    { $task }

    { $examples }

    { $notes }
example =
    ## Example { $number }

    { $input }

    Answer:

    { $answer }

hint =
    # Hint { $number } of { $count }. { $title }

    { $text }

    { $onward }
next_hint = Try it yourself first. The next hint: `{ $program } learn hint { $number }`
last_hint = That was the last hint. Now write the program; `{ $program } learn` tells how to get a starter and have it tested.

## Demonstrations

depth_first =
    The first idea is usually recursion: go to a neighbour that has not been visited, from there to another, and back out of dead ends. That is depth-first search. It does find a route, but only the first that it stumbles on. If it tries the moves in the order up, down, left, right, it walks like this:

    { $route }

    That takes { $moves } moves. But here are the true distances, and { $shortest } are enough:

    { $distances }

    Another order of moves fails on another maze. Unmarking a cell on the way back does find the best route, but by trying them all, and a hall of just 7 by 7 cells has 575 million routes from corner to corner.

    So go the other way round: find all cells that are one move away, then all that are two moves away, and so on, like a wave on water. How would you remember which cells the wave has just reached?

breadth_first =
    Breadth-first search keeps the wave in a queue: cells join at its end and leave from its front, so the nearer ones always come out first. An array d holds the moves to each cell, and -1 where the wave has not been.

    ```
    d[start] := 0; put the start in the queue
    while the queue is not empty:
        take a cell from its front
        for each neighbour that can be entered:
            if d[neighbour] = -1:
                d[neighbour] := d[cell] + 1
                put the neighbour in the queue
    ```

    Here it is on this maze. { $has_levels ->
        [true] The levels are drawn side by side, and a cell is (level,row,column).
       *[false] A cell is (row,column).
    } The numbers are d, and a dot stands for -1. At first the queue holds only the start, { $start }.

    { $first }

    { $steps }

    A cell gets its number as it joins the queue, not as it leaves. So it joins only once, and the whole search takes a step for each cell in reach.

    A queue can be a plain array with two indices, head and tail. At first head is 1 and tail is 0. To put a cell in, add 1 to tail and write it there. To take one, read it at head and add 1 to head. The queue is empty once head has passed tail. Python has `collections.deque` for this, and C++ has `queue`.
wave_step = Step { $number }. Take { $cell }. { $count ->
        [0] It has no new neighbours.
        [1] Its new neighbour { $added } gets { $distance }.
       *[other] Its new neighbours { $added } get { $distance }.
    } { $is_empty ->
        [true] The queue is empty.
       *[false] The queue: { $queue }.
    }

## Comments that any problem's programs may have

files = If there is an INPUT.TXT, read it and write OUTPUT.TXT. Otherwise use standard input and output.
dialects = With these lines the program builds in Free Pascal, Delphi and PascalABC.NET alike.
array_queue = The queue is the part of this array from head to tail. A cell joins it at most once, so it needs room for all the cells.
mark_when_pushed = Mark a cell as it joins the queue. If it were marked as it leaves, it would join once for each shortest route to it, and an open hall has billions of those.
first_is_shortest = Every move costs the same, so breadth-first search finds shortest routes: it takes cells in order of distance, and the first route to reach a cell is a shortest one.
