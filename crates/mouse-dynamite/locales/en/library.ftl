# What the library says. After a change, run `cargo messages`.

## Symbols

wall = wall
floor = floor
exterior_wall = exterior wall
mouse = mouse
entrance = entrance

## Mazes

second_maze = a second maze, where one is expected
open_to_outside = the maze is not closed: this { $symbol } is open to the outside
gap_in_the_wall = the maze is not closed: a gap here leaves the { $symbol } at { $cell } open to the outside
not_closed_help = wall the maze in with { $wall }, and check that its rows line up
wall_by_entrance = an interior wall is next to the entrance
wall_by_entrance_help = the statement promises none; make it floor, or move the entrance
entrance_walled_in = no free cell is next to the entrance
entrance_walled_in_help = the statement promises one; make room beside it

## Rules

out_of_range = { $setting } is { $value }, but must be from { $least } to { $most }
loaded_step_out_of_range = loaded_step is { $loaded_step }, but must be from step ({ $step }) to { $most }
symbol_invisible = { $setting } is { $symbol }, but must be visible ASCII
symbols_clash = { $first } and { $second } are both { $symbol }
symbols_clash_help = give each a symbol of its own

## Plans

not_an_action = an action is one of U D L R, u d l r, * and +
paws_full = he can carry only one thing at a time
no_dynamite_here = dynamite is at the entrance, not at { $cell }
no_mouse_here = no mouse waits at { $cell }
wall_in_the_way = there is a wall at { $cell }
no_dynamite = he carries no dynamite
wall_is_exterior = the wall at { $cell } is an exterior one
no_wall_here = there is no wall at { $cell }
no_cell_that_way = there is no cell that way
mouse_left_inside = the mouse at { $cell } is still inside
not_home = he ends at { $cell }, not at the entrance
