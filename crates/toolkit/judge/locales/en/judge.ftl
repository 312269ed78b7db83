## Why judging stops

unreadable_source = cannot read { $source }: { $cause }
unknown_language = cannot tell the language of { $source }: a source ends in { $known }; to judge a ready program, write `judge -- COMMAND`
no_compiler = this source needs { $tools }, which was not found; install it, add its folder to PATH, or build the program elsewhere and write `judge -- COMMAND`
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

compiler_gave_up = the compiler ran out of time or memory
not_a_program = the source compiles, but is not a program
used_memory = it used { $megabytes } MB or more
used_time = it used more than { $seconds } s of CPU time
waited = it had not ended after waiting for { $seconds } s
flooded = it wrote more than { $megabytes } MB

exited = it ended with exit code { $code }
crashed = it crashed with status { $status } ({ $name ->
        [access-violation] an access violation: an index out of range, or a bad pointer
        [stack-overflow] a stack overflow: recursion too deep, or a local array too large
        [division-by-zero] a division by zero
        [aborted] a failed assertion, an uncaught exception or an overrun local array
        [heap-corruption] a corrupt heap: a write outside an array, or memory freed twice
        [illegal-instruction] an illegal instruction, as when a function ends without returning its value
       *[missing-library] a DLL that it needs is missing, or is of another version
    })
killed = { $name ->
        [SIGSEGV] it was killed by signal { $signal } (SIGSEGV: an index out of range, or recursion too deep)
        [SIGABRT] it was killed by signal { $signal } (SIGABRT: a failed assertion or an uncaught exception)
        [SIGFPE] it was killed by signal { $signal } (SIGFPE: a division by zero)
       *[other] it was killed by signal { $signal }
    }

pascal_error = Run-time error { $number } of Pascal: { $number ->
        [2] the file is not there.
        [3] the folder is not there.
        [5] the file may not be opened.
        [100] it reads past the end of the file.
        [101] the disk is full.
        [102] the file variable was never assigned.
        [103] the file is not open.
        [104] the file is not open for reading.
        [105] the file is not open for writing.
        [106] a number was expected in the input, and something else came.
        [200] a division by zero.
        [201] an index or a value is out of its range.
        [202] the stack is full.
        [203] the memory is full.
        [204] a pointer was freed that is not valid.
        [207] an invalid operation on real numbers.
        [215] an integer overflows.
        [216] it touched memory that is not its own, most often by an index far out of range.
        [217] an exception that nothing caught.
       *[other] see the compiler's manual.
    }

## Building

dialect = { $name ->
        [c] C
        [old-c] C89, with the habits of old compilers and Visual C
        [cpp] C++20
        [old-cpp] C++14, with the habits of old compilers and Visual C++
        [pascal-abc] PascalABC.NET
        [free-pascal] Free Pascal, whose `integer` has 16 bits and whose `string` holds 255 characters
        [own-pascal] Free Pascal, in the mode that the source sets
        [delphi] Free Pascal in Delphi's dialect, with a 32-bit `integer` and long strings
        [python] Python 3
        [go] Go
        [java] Java, from UTF-8
        [java-1251] Java, from CP1251
        [mono] C# with Mono
        [dotnet] C# with .NET
       *[rust] Rust 2021
    }
old_habits = This is not standard C or C++: a missing #include, `gets`, `void main`, `scanf_s`, `__int64` or the like. Old compilers and Visual C++ take it, but other judges will not.
source_encoding = The file is not saved as UTF-8, and Python refuses its Russian letters. Save it as UTF-8, or make `# coding: cp1251` its first line.
pascal_abc = This is PascalABC.NET, which Free Pascal cannot build. Put the folder of its compiler, pabcnetcclear, on PATH; or declare the variables before `begin`, and use `readln` and `writeln`.
compile_error = { $name ->
        [undeclared-name] A name here is not declared. Check its spelling, and declare it before it is used.
        [duplicate-name] A name is declared a second time. In Pascal, letter case does not make a new name.
        [semicolon-before-else] This `else` belongs to no `if`. Pascal allows no semicolon before `else`, and needs `begin` and `end` round several statements.
        [unbalanced-blocks] The blocks do not add up: one is left open, or closed too often. Match each `begin` with its `end`, or each opening brace with a closing one. A Pascal program ends with `end.`
        [missing-semicolon] The compiler expected a statement or a declaration to end here. Look for a missing semicolon on this line, and at the end of the one above.
        [missing-colon] Python expected a colon, as after `if`, `else`, `for`, `while` and `def`.
        [unbalanced-brackets] A bracket here has no partner.
        [unbracketed-comparison] `and` or `or` is given something that is not a condition. In Pascal they come before comparisons, so write `(a = b) and (c = d)`.
        [wrong-type] A value here has another type than the one needed, such as text in place of a number.
        [loop-variable] A `for` loop needs a local variable of its own, which nothing inside the loop changes.
        [indentation] The indentation is wrong. The lines of a block start at the same place, further right than the line that opens it; use only spaces.
       *[foreign-character] There is a character here that the language does not allow, such as a Russian letter or a curly quote.
    }

## Warnings

missing_return = A function ends here without returning its value. In C++ the program may then crash or hang: return a value, or make the function `void`.
warned_uninitialised = A variable is read here before it has been given a value.
assignment_in_condition = This condition assigns with `=`. To compare, write `==`.
empty_body = A semicolon right after the condition is its whole body.
wrong_format = The format of `scanf` or `printf` does not fit its argument. Check the type, and the `&`.
warned_index = An index runs past the end of its array here.
no_effect = This expression does nothing. Is it `==` for `=`, or `a[i, j]` for `a[i][j]`?
two_byte_character = This is more than one character: a Russian letter takes two bytes. The symbols of a maze are Latin.
negative_index = An index is negative here. Python does not stop at that, but counts from the end.
right_by_luck = It is right only by luck, and may fail on another judge. { $fault }
same_output = The program printed `{ $output }` on all { $mazes } mazes tried, whatever their answers. Check that its search runs at all, that it may enter the cells with the start and the goal, and that the answer is taken from it.

## What a checked build or a runtime shows

fault = { $name ->
        [deep-recursion] The recursion goes too deep for the stack: either it never ends, because cells are not marked before the call, or it follows a long route cell by cell. Use a breadth-first search, with a queue.
        [large-locals] The local arrays do not fit in the stack. Make them global, or smaller.
        [missing-return] A function ends without returning its value. Return one on every path, or make the function `void`.
        [missing-file] The program opens a file that is not there. Read INPUT.TXT from the current folder, with no path, or read standard input.
        [file-not-open] A file is used while it is not open. Assign and open it first, and close it last.
        [reads-past-the-end] The program reads on after the input has ended. Count the lines: none follows the last row, and nobody will press Enter.
        [not-a-number] A number is read where the input has something else. The sizes stand together on the first line, and the rows are text.
        [wrong-count-of-values] There are not as many values as names to unpack them into.
        [empty-container] Something is taken from a queue or a list that is empty. Check for that first.
        [index-out-of-range] An index is outside its array or string. Check the bounds before the cell is looked at, and that the array is large enough.
        [range-check] An index is outside its array or string, or a value does not fit its type. Check the bounds before the cell is looked at, and that the array and the type are large enough.
        [overflow] A number does not fit its type.
        [division-by-zero] A number is divided by zero.
        [unassigned-name] A variable is used that has not been given a value on this maze.
        [invalid-address] The program touches memory that is not its own: through a null pointer, or an index far out of range.
       *[crash] The program stops with an error.
    }
runtime_said = The error is: { $words }
uninitialised = The answer depends on what happens to be in memory: a local variable or array is read before it is set. Clear it first, or make it global.
shared_rows = Multiplying a list of lists repeats one and the same row, so a change to one row shows in all. With separate rows the answer is right. Write `[[0] * n for _ in range(m)]`.
too_small_for_large_mazes = An array or a type is too small: the program passes small mazes, and overruns it on one of { $cells } cells. A queue needs room for every cell of the largest maze, and the map for its longest sides.
stopped_at = When it was stopped, it was at line { $line }: { $text }

## What the output shows

no_such_file = There is no file { $file } where it runs.
wrong_output_file = The answer goes to the file { $file }. Write OUTPUT.TXT in the current folder, or standard output.
output_file_empty = The program makes OUTPUT.TXT, but leaves it empty. In Pascal and Python, close the file before the program ends; and check that the answer is written to it, not to the screen.
exit_code = The answer is right, but the program then ends with an error, and a judge counts that as a failure. It must end with exit code 0: `return 0`, and nothing that can fail after the answer.
waits_after_answer = The answer is right, but the program does not end after it. Remove any wait for a key or a pause.
spacing = The answer is right but for its spaces. Put one between every two words or numbers.
extra_output = The program prints more than the answer. A judge compares the whole output, so remove prompts, labels and debugging, and print the answer once.
no_output = { $fails_all ->
        [true] The program prints nothing at all. Check that it reaches the line that prints.
       *[false] On some mazes the program ends without printing anything, such as one whose answer is `{ $answer }`. Some case never reaches a line that prints.
    }

## What another form of input shows

input_form = { $name ->
        [empty-line-not-read] The empty line between two levels is taken for a row. Read it and throw it away, after each level but the last.
        [empty-line-read-after-last-level] An empty line is read after the last level too, but there is none. Read one only between levels.
        [empty-line-read-before-first-row] A line is skipped before the first row, but the rows begin right under the sizes. Skip empty lines only between levels.
        [rest-of-header-read-as-row] The end of the first line is left unread after the sizes, and is taken for the first row. Use `readln` for the sizes in Pascal, or call `getline` once more in C++.
        [line-ends-read-as-cells] The maze is read character by character, and line ends are taken for cells. Skip them: `readln` after each row, `cin >> c`, or `scanf(" %c")`.
        [header-read-by-lines] Each size is read from a line of its own, but they stand together on the first line. Split that line.
        [cells-split-by-spaces] The cells are expected to be parted by spaces, but a row is one word. Take its characters.
       *[header-order] The sizes are read in the wrong order. The first line gives levels, if there are any, then rows, then columns.
    }
mended_by_form = With the input written that way, it is right on { $mended } of { $tried } mazes that it fails.

## What the time shows

never_ends = { $is_slow ->
        [true] The program does not end even on a maze of { $cells } cells, so this is not slowness: some loop never ends.
       *[false] The program fills its memory even on a maze of { $cells } cells: some loop keeps adding to a queue or a list.
    } Check that each cell is marked when it is first reached, and that each loop comes nearer to its end, even where there is no way.
too_much_memory = The program passes the memory limit even on a maze of { $cells } cells. Either its arrays are too large, so multiply their sizes by the bytes of an element, or some loop keeps adding to them.
growth_figures = { $is_hall ->
        [true] In an open hall
       *[false] In one long corridor
    }, { $is_measurable ->
        [true] it takes { $short } s on { $few } cells and { $long } s on { $many }: the cells to the power { $power }.
       *[false] it takes next to no time even on { $many } cells.
    }
growth = { $name ->
        [tries-every-route] The recursion's time explodes in open space, as when it tries every route. There are far too many. Use a breadth-first search, which visits each cell once.
        [explodes-in-halls] The time explodes in open space, as when a cell goes into the queue once for each route to it. Mark a cell when it is pushed.
        [relaxing-recursion] The recursion is quick in a corridor but not in open space, as when it enters a cell again each time it finds a shorter way there. A breadth-first search reaches each cell by the shortest way at once.
        [slow-in-halls] The time grows faster than the cells where the search has a wide front. That suggests cells that are visited again and again, or work over the whole queue for each cell, such as `pop(0)` or `in` on a list.
        [slow-in-corridors] The time grows with the square of the route's length. That suggests a pass over the whole map for each step, or a route that is copied at each step. Keep only the cells of the wave, in a queue.
        [superlinear] The time grows much faster than the cells, in any maze. That suggests a pass over many cells for each cell, such as looking for it in a list. Keep the visited cells in an array or a set, and the wave in a queue.
       *[linear-but-slow] In a hall and in a corridor the time grows only in step with the cells, as it should. So look for slow reading, printing for each cell, heavy containers, or a search that is repeated.
    }

## Known mistakes

modelled = The program behaved as this mistake does on { $mazes } mazes, failing { $failures }.
modelled_with_another = On { $mazes } mazes the program behaved as this mistake does together with some other.
partly_modelled = It printed { $matched } of the { $foretold } wrong answers that this mistake gives. It may have another mistake too.
two_mistakes = { $first } And there is a second mistake. { $second }

## Mistakes that any shortest-route problem invites

depth_first = The search is depth-first (recursion, or a stack), so where the maze has loops it finds some route and not the shortest. Use a breadth-first search, with a queue.
diagonal_moves = Diagonal moves are allowed. A move goes only to a cell that shares a side.
missing_move = A direction is never tried. A shortest route may need all of up, down, left and right; check the table of moves.
sixteen_bits = Distances overflow 16 bits (`short`, or Pascal's `integer` and `word`). Long routes need a 32-bit type, such as `int` or `longint`.
marks_when_popped = Cells are marked as visited when they leave the queue, so each goes in once for every shortest route to it and the queue explodes in open space. Mark a cell when it is pushed.
rescans_the_map = The whole map is scanned again for each wave of the search, which is too slow where the route is long. Keep the cells of the wave in a queue.
swapped_axes = Rows and columns are swapped somewhere: the program is right on square mazes and fails on others. The header gives the number of rows before the number of columns.
arrays_one_short = An array is just too small: the program fails only where a side of the maze is at the statement's limit. Leave room for counting from 1, a border, and a string's terminator.
swapped_start = The search starts from the wrong cell: the start's row and column are swapped. Keep them in the same order everywhere.
line_end_kept = The line end is kept as a part of each row, so the maze seems one column wider. Strip it, or take the width from the first line.

group_medium = at most { $cells } cells
group_full = any size
