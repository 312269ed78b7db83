## Why judging stops

unreadable_source = cannot read { $source }: { $cause }
unknown_language = cannot tell the language of { $source }: a source ends in { $known }; to judge a ready program, write `judge -- COMMAND`
no_compiler = a { $language } source needs { $tools } on PATH; install it, or build the program elsewhere and write `judge -- COMMAND`
either = { $first } or { $second }
cannot_start = cannot start { $program }: { $cause }
system_failed = cannot go on judging: { $cause }
launcher_ended = cannot go on judging: the process that runs the tests ended

## Verdicts

verdict = { $code ->
        [AC] Accepted
        [WA] Wrong answer
        [TLE] Time limit exceeded
        [MLE] Memory limit exceeded
        [RE] Runtime error
       *[CE] Compile error
    } ({ $code })
random_test = a random { $size } maze
named_test = { $name } ({ $purpose })
compiler_gave_up = the compiler ran out of time or memory
not_a_program = the source compiles, but is not a program
used_memory = it used { $megabytes } MB or more
used_time = it used more than { $seconds } s of CPU time
waited = it had not ended after waiting for { $seconds } s
flooded = it wrote more than { $megabytes } MB
empty_output_file = it made OUTPUT.TXT and left it empty; was the file closed?
exited = it ended with exit code { $code }
killed = { $name ->
        [SIGSEGV] it was killed by signal { $signal } (SIGSEGV: an index out of range, or recursion too deep)
        [SIGABRT] it was killed by signal { $signal } (SIGABRT: a failed assertion or an uncaught exception)
        [SIGFPE] it was killed by signal { $signal } (SIGFPE: a division by zero)
       *[other] it was killed by signal { $signal }
    }

## Mistakes that any shortest-route problem invites

depth_first = The search is depth-first (recursion, or a stack), so where the maze has loops it finds some route and not the shortest. Use a breadth-first search, with a queue.
diagonal_moves = Diagonal moves are allowed. A move goes only to a cell that shares a side.
missing_move = A direction is never tried. A shortest route may need all of up, down, left and right; check the table of moves.
sixteen_bits = Distances overflow 16 bits (`short`, or Pascal's `integer` and `word`). Long routes need a 32-bit type, such as `int` or `longint`.
marks_when_popped = Cells are marked as visited when they leave the queue, so each goes in once for every shortest route to it and the queue explodes in open space. Mark a cell when it is pushed.
rescans_the_map = The whole map is scanned again for each wave of the search, which is too slow where the route is long. Keep the cells of the wave in a queue.
swapped_axes = Rows and columns are swapped somewhere: the program is right on square mazes and fails on others. The header gives the number of rows before the number of columns.
arrays_one_short = An array is just too small: the program fails only where a side of the maze is at the statement's limit. Leave room for counting from 1, a border, and a string's terminator.
