# What grid-core says. After a change, run `cargo messages`.

## Parts of other messages

cell = row { $row }, column { $column }
both = { $first } and { $second }
axis = { $axis ->
        [levels] levels
        [rows] rows
       *[columns] columns
    }
extent = { $count } { $axis ->
        [levels] { $count ->
            [one] level
           *[other] levels
        }
        [rows] { $count ->
            [one] row
           *[other] rows
        }
       *[columns] { $count ->
            [one] column
           *[other] columns
        }
    }
placed = line { $line }, column { $column }: { $cause }
help = help: { $mend }
skipped_title = line { $line }: skipped a title: { $text }
skipped_fence = line { $line }: skipped a code fence: { $text }
system_error = { $kind ->
        [NotFound] No such file or directory
       *[other] { $text }
    }

## The file

unreadable = cannot read it: { $cause }
empty_input = empty input: there is no maze in it
no_maze_follows = no maze follows this line
binary_data = this is binary data, not text: it holds the byte 0x{ $byte }
binary_data_help = save the maze as plain text
line_too_long = this line is too long to belong to a maze
no_rows_for_long = megabytes of input have held no maze row
wrong_file_help = check that this is the right file
text_after_end_of_file = text follows a DOS end-of-file byte
text_after_end_of_file_help = remove the byte 0x1A, or this text
text_after_maze = text follows the end of the maze
text_after_maze_help = remove it; a file holds one maze, and a title goes above the header

## Limits

maze_too_large = the maze is past the size limit of { $cells } cells, or of { $side } a side without a header
maze_too_large_help = use a smaller maze
header_too_large = the header's sizes are past the size limit of { $cells } cells
header_too_large_help = check the sizes, or use a smaller maze
drawing_too_large = the maze is past the size limit of { $cells } cells
file_too_large = the file is past the size limit of { $limit } { $unit ->
        [cells] cells
        [rows] rows
       *[bytes] bytes
    }
too_large_help = check that this is the right file, or use a smaller maze

## Symbols

named_symbol = { $symbol } ({ $name })
unknown_symbol = unknown symbol { $symbol }; the symbols are { $known }
unknown_symbol_help = replace it with one of the symbols
zero_help = this is the digit zero, where the letter 'o' is meant
dash_help = an editor may have made this dash from one '-' or several; type them again
look_alike_help = write the ASCII symbol { $symbol }
separator_help = replace it with one of the symbols, or part all the cells with it
missing_marker = no { $letter } ({ $name }) in the maze that starts here
missing_marker_help = put one { $letter } on a floor cell
missing_marker_in_drawing_help = add one { $marker }; if this is part of another maze, remove the blank line between them
second_marker = a second { $letter } ({ $name }); the first is on line { $line }, column { $column }
second_marker_help = a maze has exactly one { $letter }; remove the other
partly_spaced = white space parts some cells of this row, but not all
partly_spaced_help = write { $floor } if it is floor, or remove it
tab = a tab has no known width
tab_help = replace it with spaces
formula_help = a spreadsheet took this for a formula; format its cells as text, and type it again
empty_field = a cell of the spreadsheet is empty here
empty_field_help = write { $floor } if it is floor
crowded_field = a cell of the spreadsheet holds several symbols here
crowded_field_help = give each symbol a cell of its own

## The header

header_count = the header has { $found } { $found ->
        [one] number
       *[other] numbers
    }, but needs { $needed }
header_malformed = the header must be { $needed } whole numbers and nothing else
header_help = write the number of { $axes }, as in `{ $example }`
header_or_row = this may be a header or a row, because digits are symbols of the maze
header_or_row_help = write the header on one line with `x` between its sizes, or add such a header above the rows
header_zero = the header gives a size of 0
header_zero_help = every size is at least 1
header_alone = no rows follow the header
header_alone_help = add the maze below it
title_or_row_help = if this is a row, leave only the symbols in it; if it is a title, remove it, or put the sizes under it
header_late_help = if this is a header, remove the rows above it, from line { $line }
header_differs = the maze has { $found }, but the header says { $claimed }
header_differs_help = write `{ $mended }`
header_swapped = { $swapped } look swapped: the maze has { $found }, but the header says { $claimed }
header_swapped_help = the order is { $axes }, so write `{ $mended }`
header_exceeds_help = add the missing { $axis }, or write `{ $mended }`

## Rows and levels

row_length = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but { $has_header ->
        [true] the header says
       *[false] the first row has
    } { $expected }
row_short_help = the row is short: add { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
row_long_help = the row is long: remove { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
extra_rows = more rows than the header says ({ $rows })
extra_rows_help = remove the extra rows, or correct the header
rows_in_all = the maze has { $rows } { $rows ->
        [one] row
       *[other] rows
    } of { $columns } cells in all, but the header says { $claimed_rows } of { $claimed_columns }
rows_in_all_help = add what is missing, or correct the header
levels_unmarked = cannot tell where the levels end: there is no header, and no blank lines set them apart
levels_unmarked_help = add a header (levels, rows, columns), or a blank line between levels only
level_height = level { $level }, { $is_above ->
        [true] above
       *[false] below
    } this blank line, has { $rows } { $rows ->
        [one] row
       *[other] rows
    }, but { $has_header ->
        [true] the header says
       *[false] the first has
    } { $expected }
level_height_help = give every level the same rows, with a blank line between levels only

## Breaches of the exact format

no_maze = there is no maze in the file
byte_order_mark = the file starts with a { $encoding } byte order mark
byte_order_mark_help = save it as plain ASCII
no_last_line_end = the last line has no line end
mixed_line_ends = LF and CRLF line ends are mixed
line_ends_help = end every line with LF, or every line with CRLF
line_above_header = a line above the header is not part of the format
blank_line_in_drawing = a blank line is not part of the format
blank_line = this blank line is not part of the format
extra_line_help = remove it
header_inexact = the header is not just its numbers, parted by single spaces
size_out_of_range = the number of { $axis } is out of the range { $least } to { $most }
no_blank_line = no blank line parts this level from the last
row_characters = this row has { $found } { $found ->
        [one] character
       *[other] characters
    }, but the header says { $expected }
too_many_breaches = stopped looking after { $breaches } breaches

## Routes

illegal_step = step { $number } ({ $letter }) is illegal: { $reason }
unfinished = it stops short of the goal: { $reason }
