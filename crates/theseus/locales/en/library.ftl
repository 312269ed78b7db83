# What the library says. After a change, run `cargo messages`.

## Symbols

wall = wall
floor = floor
door = door
theseus = Theseus
key = key

## Routes

not_a_move = a move is one of U, D, L and R
already_out = he has already left the maze
wall_in_the_way = there is a wall at { $cell }
door_is_locked = the door at { $cell } needs the key
still_inside = he ends at { $cell }, and has not stepped off the map
not_on_the_key = he ends at { $cell }; with no way out, the goal is the key
nowhere_to_go = he can reach neither an exit nor the key, so the route is empty
