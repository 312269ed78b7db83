about =
    Proves whether every mouse can be rescued before the alarm goes off.

    A maze is drawn with # wall, space floor, M mouse and E entrance. A step counts 1, or 2 with dynamite or a mouse; a blast counts 50. The answer is `true` if a rescue stays below 1000.

## Options

help_limit = The count at which the alarm goes off [default: 1000, or the rules file's]
help_rules = Takes the limit, [costs] and [symbols] from a TOML file
help_optimal = Goes on to prove the least cost, and prints it after the answer
help_time_limit = Gives up on a maze after this long; what is not proven by then is `unknown` [default: 60]
not_seconds = give a number of seconds, such as 10 or 0.5

## A rules file

unknown_key = unknown key `{ $key }`
unknown_key_help = the keys are limit; under [costs], step, loaded_step and blast; under [symbols], floor, wall, exterior_wall, mouse and entrance
needs_number = this must be a whole number, without quotes, and neither negative nor huge
needs_symbol = this must be a character in quotes, such as "#"
needs_table = this name heads a table: write it in square brackets, on a line of its own
given_twice = this is given twice
curly_quotes = these are curly quotes, as a word processor types them
curly_quotes_help = type straight quotes, as in "#"
grouped_digits = the digits of this number are parted by a space or a comma
grouped_digits_help = write them together, as in 1500
not_toml = this line is not valid TOML
not_toml_help = write one setting a line, such as `limit = 500` or `wall = "#"`

## Solving and replaying

status = { $has_plan ->
        [true] least cost { $bounds }
       *[false] least cost { $bounds }, no plan yet
    }
cut_short = { $cause ->
        [interrupted] interrupted
        [memory] the proof needs more memory than the solver takes
       *[time] out of time
    }: the least cost is in { $bounds }; { $plan }
best_plan_is = the best plan is { $plan }
best_plan_in_json = --json gives the best plan
best_plan_too_long = the best plan is too long to write
no_plan_yet = no plan yet
sets_off_the_alarm = it sets off the alarm: it costs { $cost }, and the limit is { $limit }

## Known mistakes

limit_inclusive = A cost of exactly 1000 is accepted. The alarm goes off when 1000 is reached: the answer is true only below it.
entrance_charged = The step onto the entrance is charged. It costs nothing, with or without a load.
leaving_is_free = The step off the entrance is not charged. Only the step onto it is free.
load_weighs_nothing = A step with a load is charged 1. Carrying dynamite or a mouse makes each step cost 2.
every_step_costs_two = A step with empty paws is charged 2. It costs 1; only a load makes it 2.
way_home_not_counted = A walk back to the entrance is not counted. Every trip ends there, and is paid for.
blasts_are_free = Blasts are not charged. Each adds 50 to the counter.
dynamite_not_fetched = Walls are paid for, but not the walks with dynamite. Each blast takes its own trip from the entrance, at 2 a step.
walls_ignored = The distance to a mouse is taken as the difference of rows plus that of columns, as if there were no walls. A wall must be walked round or blasted.
never_blasts = Dynamite is never used. An interior wall can be blasted, for 50 and the trip.
no_short_cuts = Walls are blasted only when a mouse cannot be reached otherwise. A blast can also pay for itself as a short cut.
returns_empty = After a blast the hero always walks back empty. He may walk on to a mouse and carry it home on the same trip.
mice_block_the_way = Mice are obstacles, or must be picked up when stepped on. The hero may walk over a mouse, even with dynamite, and fetch it later.
each_mouse_alone = Each mouse is costed as if it were the only one. A blasted wall stays open, and is paid for once.
unreachable_mice_ignored = A mouse that no blasting can reach is left out of the count. It makes the answer false.
no_mice_is_false = A maze without mice is answered false. There is nobody to rescue, at a cost of 0: true.
blasts_exterior_walls = Exterior walls are blasted. A wall that shares a side with the outside cannot be, even away from the edge of the drawing.
spares_corner_walls = A wall that touches the outside only at a corner is taken for exterior. It is interior unless it shares a side with the outside.
assumes_a_rectangle = Rows are taken to be equally long: the program fails only where they are not. Pad them with spaces after reading.
leading_spaces_lost = Leading spaces are lost: the program fails only where a row starts with one. Read whole lines, and do not trim them.

## The groups of tests

group_no_walls = no interior walls, and at most { $mice } mice
group_walls = at most { $walls } interior walls and { $mice } mice
group_full = any number of walls and mice

## The worksheet, in Markdown

worksheet_task =
    The hero starts at the entrance, and must carry every mouse there. A step to a cell that shares a side with his own makes a noise of 1, or 2 with a load; a step onto the entrance makes none. Mice are not in his way. He carries one thing at a time: a mouse, or a stick of dynamite from the entrance. The stick removes one interior wall beside him, with a noise of 50.

    What is the least noise in all? Mark what he blasts, and write the number.
