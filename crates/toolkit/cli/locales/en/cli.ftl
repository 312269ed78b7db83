## Lines on standard error

error = error: { $reason }
warning = warning: { $text }
note = note: { $text }
wrong = wrong: { $reason }
breach = breach: { $text }
about_file = { $file }: { $text }
error_and_mend = { $cause } ({ $mend })

## Inputs and outputs

stdin = standard input
stdin_twice = standard input (-) is named more than once
command_goes_first = if it is meant as a command, it goes first; --help lists them
input_too_large = it is past the size limit of { $limit } bytes
cannot_look_for_input = cannot look for INPUT.TXT in this folder: { $cause }
several_inputs = cannot choose among { $names }; keep one, or name it
cannot_list = cannot list the folder { $folder }: { $cause }
no_mazes_in = the folder { $folder } has no files
no_input_txt = there is no INPUT.TXT in the current folder
cannot_print = cannot write to standard output: { $cause }
cannot_write = cannot write { $file }: { $reason }
output_is_input = it is also an input; name another output file
output_is_folder = it is a folder
output_folder_missing = its folder does not exist
output_kept = { $file } is left as it was; the answers go to standard output
read_and_wrote = read { $input }, wrote { $output }
wrote = wrote { $file }
nothing_to_open =
    There is no INPUT.TXT beside the program. Put one there, or drag a file onto { $program }.exe:
    a maze is solved and drawn, your own program is tested, and a folder of programs is graded.

    To draw mazes with the mouse, open playground.html. To see all that the program can do, type
    `cmd` in this folder's address bar, press Enter, and then type `{ $program } --help`.
press_enter = Press Enter to close this window.
files_left = interrupted, with { $files } { $files ->
        [one] file
       *[other] files
    } not solved
mazes_left = interrupted, with its last { $mazes ->
        [one] maze
       *[other] { $mazes } mazes
    } not solved

## show, replay and validate

name_a_maze = name a maze, as in: { $program } show maze.txt
too_large_to_show = it is past the size limit of show, which is { $limit } { $what ->
        [cells] cells
        [side] levels, rows or columns
        [mazes] mazes in a file
       *[steps] steps in all
    }; `solve --json` still gives the answer and the way
one_of_several = { $file }, maze { $number } of { $count }
unknown_picture = end the name in .html for a page or .svg for a picture; for text, leave out -o and redirect the output
maze_and_route_piped = the maze and the route cannot both come from standard input
several_mazes = it holds { $count } mazes, and a route is for one
valid = valid
not_valid = not valid

## learn

no_such_hint = there is no such hint; they go from 1 to { $hints }
no_such_program = this problem has no solution in that language; choose from { $languages }
source_exists = it already exists, and may hold your work; choose another name

## gen

no_such_shape = no shape is called "{ $name }"; choose from { $shapes }
size_malformed = --size "{ $text }": write { $has_levels ->
        [true] LEVELSxROWSxCOLUMNS
       *[false] ROWSxCOLUMNS
    }, such as { $example }
size_too_small = --size "{ $text }": no maze is smaller than { $least } in any direction
size_too_large = --size "{ $text }": that is more than { $cells } cells

## export and worksheet

cannot_export = cannot export to { $target }: { $reason }
export_to_stdout = this command writes a folder or a zip file, not standard output
exported = wrote: { $target }: { $samples } samples, then { $secret } secret tests; limits { $seconds } s, { $megabytes } MB
name_refused = DOMjudge takes a problem's short name from its folder or zip file and allows only Latin letters, digits, _ and - in it, so it will refuse `{ $name }`; rename it, say to `{ $better }`
too_little_for_java = DOMjudge keeps { $megabytes } MB for the JVM itself, so under this limit one submission in Java or Kotlin disables that language; raise --memory-limit, or allow neither
tests_are_public = anybody can export these same tests; for tests of your own, give --seed a large number and keep it secret
ejudge_next = problem.cfg has the section for serve.cfg, and says where this folder goes
spaces_may_be_spoilt = these tests have leading and double spaces, which Codeforces and Polygon remove; for them, add --floor dot
worksheet_written = wrote { $target }: print sheet.html for the students ({ $count } { $count ->
        [one] variant
       *[other] variants
    }), and key.html for yourself

## judge

not_seconds = give seconds, such as 2 or 0.5, up to a day
no_time = no program runs in no time
no_such_folder = --save-in "{ $folder }": there is no such folder
cannot_save = cannot save the maze: { $cause }
interrupted = interrupted
building = building
testing = testing
investigating = looking for the cause, and for a smaller maze
test_unproven = its answer could not be proven, so it cannot be a test
test_not_valid = the statement does not allow this maze, so a right program may fail it; `validate` says why
failed_on = { $verdict } on test { $number }, { $test }: expected { $expected }, got { $got }
maze_of_size = a { $size } maze
built_as = { $is_built ->
        [true] Built
       *[false] Tried
    } as { $dialect }.
passed = Passed { $tests } { $tests ->
        [one] test
       *[other] tests
    } on mazes up to { $largest }, using at most { $seconds } s and { $megabytes } MB (limits: { $time_limit } s, { $has_allowance ->
        [true] { $memory_limit } MB plus room for its runtime
       *[false] { $memory_limit } MB
    }).
smallest = { $is_minimal ->
        [true] The smallest failing maze found is { $size }.
       *[false] The smallest failing maze found in the time given (see --shrink-time) is { $size }.
    }
smallest_saved = { $is_minimal ->
        [true] The smallest failing maze found is { $size }, saved as { $file }.
       *[false] The smallest failing maze found in the time given (see --shrink-time) is { $size }, saved as { $file }.
    }
own_test_saved = It fails on a maze that was added to the tests, saved as { $file }.
right_solution = The right solution
comparison =
    Expected: { $expected }
    Got:      { $got }
no_output = (nothing)
standard_error = Standard error:
cause = Cause: { $text }
caution = Warning: { $text }
source_line = line { $line }: { $text }
at_line = Line { $line }: { $text }
see_hint = Hint { $number } covers this: { $program } learn hint { $number }
no_cause = No cause could be proven. Follow your program on this maze by hand.
no_cause_over_limit = No cause could be proven. If your judge allows more, set --time-limit or --memory-limit.

## judge, for a class

no_sources_in = there is no source in { $folders }; `judge --help` lists the languages
not_sources = not judged, since their endings name no language: { $names }{ $more ->
        [0] { "" }
       *[other] , and { $more } more
    }
csv_is_source = it is named like a source, and --csv takes the name of the table
cannot_make_reports = cannot make a folder for the reports: { $cause }; choose another place with --save-in
reports_saved = each student's report and failing maze are in { $folder }
grading = grading
column_source = Source
column_verdict = Verdict
column_score = Score
column_cause = Cause
column_mistake = Mistake
column_report = Report
not_judged = Not judged: { $reason }
no_cause_found = No cause could be proven.
class_totals = Accepted: { $accepted } of { $judged }. Mean score: { $mean }.
commonest_mistakes = The commonest mistakes:
hint_in_brief = (Hint { $number })
score_of = { $source }: { $score } of 100

## Usage errors

usage_error =
    { $fault }

    { $usage }For more, add --help.
unknown_argument = unexpected argument '{ $argument }'
unknown_command = there is no command '{ $command }'
did_you_mean = { $fault }; did you mean '{ $meant }'?
value_missing = '{ $argument }' needs a value
value_refused = invalid value '{ $value }' for '{ $argument }': { $reason }
choose_from = choose from { $values }
takes_no_value = no value is wanted here
not_a_whole_number = give a whole number from { $least } to { $most }
arguments_missing = required arguments are missing: { $arguments }
argument_repeated = '{ $argument }' can be given only once
arguments_conflict = '{ $argument }' cannot be used with '{ $others }'
not_understood = the command line cannot be understood

## Help

heading_usage = Usage:
heading_commands = Commands
heading_arguments = Arguments
heading_options = Options
value_name = { $name }
with_choices = { $help } [possible values: { $values }]
with_default = { $help } [default: { $value }]
help_help = Prints this help
help_version = Prints the version
help_lang = The language of messages, in place of the system's

help_ending =
    Examples:
    { $examples }

    Exit status: 0 answered or accepted; 1 the thing checked is wrong; 2 unusable input or usage;
    3 out of time before the answer was proven.
where_to_begin = Not sure where to begin? Type: { $program } learn
example_show = see the answer, and why
example_solve = print the answer alone
example_json = answers and routes, a line of JSON each
example_replay = check a route
example_gen = make a maze
example_judge = find the smallest maze that a program gets wrong
example_grade = grade a folder of solutions
example_worksheet = variants to print, and their key
example_export = write a package for a contest system

help_solve = Prints the answer to each maze; this is what happens without a command
help_solve_inputs = The mazes; `-` or none for standard input. Several are solved in parallel
help_solve_output = Writes the answers to a file
help_solve_json = Prints a line of JSON for each maze, with its route or plan
help_solve_files = Reads INPUT.TXT and writes OUTPUT.TXT in the current folder, as the statements do

help_learn = Teaches the problem: its statement, hints, a starter and a solution
help_learn_statement = Prints the statement, with examples
help_learn_hint = Prints a hint; each gives away a little more
help_learn_number = The number of the hint, from 1
help_learn_starter = Prints a program that reads the input, and leaves the search to you
help_learn_solution = Prints a solution, with comments
help_learn_language = The programming language
help_learn_output = Writes the program to a new file

help_show = Draws and explains the solution: in the terminal, as a page or as a picture
help_show_input = The maze; `-` or none for standard input
help_show_output = Writes a page to play with (OUT.html) or a still picture (OUT.svg)
help_show_unsolved = Draws only the maze, without its solution

help_replay = Checks a route or plan, and prints what it takes
help_replay_file = The maze; `-` for standard input
help_replay_route = The route or plan, as `--json` prints it; `-` reads it from standard input

help_validate = Checks that files are exactly what a judge's tests must be
help_validate_inputs = The tests; `-` for standard input

help_gen = Prints a maze of a named shape
help_gen_shape = The kind of maze [default: the first that --list names]
help_gen_size = ROWSxCOLUMNS, or LEVELSxROWSxCOLUMNS where mazes have levels; it may pass the statement's
help_gen_seed = The same shape, size and seed always give the same bytes
help_gen_list = Names the shapes

help_worksheet = Writes mazes to print and solve with a pencil, each with another answer, and their key
help_worksheet_target = A new or empty folder
help_worksheet_count = The number of variants, up to { $most }
help_worksheet_seed = The same count and seed always give the same mazes

help_export = Writes a problem package for a contest system
help_export_target = A new or empty folder, or a new zip file; a name of a-z and 0-9 suits every system
help_export_layout = Which files to write: icpc is a problem package for DOMjudge and Kattis; ejudge is a problem's folder with scored groups; plain is just 001.in, 001.ans and so on
help_export_seed = Chooses the random tests. Keep it secret, and students cannot export the same ones
help_export_memory_limit = Peak memory for each maze [default: 256, which leaves DOMjudge room for Java]
help_export_floor = What stands for an empty cell. Choose dot for Codeforces and Polygon, which remove spaces from tests

help_judge = Tests a solution and finds the smallest maze that it gets wrong, or grades a whole class
help_judge_source = A C, C++, Pascal, Python, Go, Java, C# or Rust source, built with an installed compiler. Several, or a folder, are graded
help_judge_command = A ready program and its arguments, in place of a source
help_judge_test = Runs it on just these mazes, in place of the tests
help_add = Adds your own mazes to the tests: files, or folders of them
help_judge_json = Prints each verdict as one line of JSON
help_judge_csv = Grades the sources, and writes the table for a spreadsheet
help_time_limit = CPU time for each maze [default: the statement's]
help_memory_limit = Peak memory for each maze [default: the statement's]
help_judge_shrink_time = Stops looking for a smaller failing maze after this long [default: up to 4, or 2 in a class]
help_judge_seed = Chooses the random tests
help_judge_save_in = The folder for a failing maze, or for the `reports` of a class [default: the current one]

help_completions = Prints a script that makes your shell complete these commands
help_shell = The shell that will load the script
