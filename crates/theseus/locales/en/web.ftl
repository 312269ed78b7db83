## The legend and the captions

piece_key = the key
carrying_key = carrying the key
through_a_door = through a door
without_key = Without the key
with_key = With the key
search_without_key = Search without the key
search_with_key = Search with the key
from_the_start = Moves from the start, no doors
from_the_key = Moves from the key
searched_without_key = searched without the key
reachable_without_key = reachable without the key
searched_with_key = searched with the key
reachable_with_key = reachable with the key
way_out = the way out
way_out_title = The way out
way_to_key = the way to the key
way_to_key_title = The way to the key

## Headlines

walks_out = Theseus walks out in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
reaches_nothing = Theseus reaches neither an exit nor the key
needs_key = Theseus needs the key to get out
key_is_useless = Theseus finds the key, but no way out

## Reasons

free_exit = { $walk ->
        [0] He starts on the border, and stepping off the map is one move.
        [one] With the doors shut, the nearest border cell is { $exit }, { $walk } move away. Stepping off the map makes { $moves }.
       *[other] With the doors shut, the nearest border cell is { $exit }, { $walk } moves away. Stepping off the map makes { $moves }.
    }
exit_comes_first = He looks for the key only when there is no other way out, even if a door would be quicker.
by_breadth_first = The distances come from breadth-first search, which takes cells from a queue, the nearest first.
shut_in = { $cells ->
        [1] Without the key he can reach only his own cell, which is not on the border: "No way".
       *[other] Without the key he can reach { $cells } cells, and none of them is on the border: "No way".
    }
shut_in_with_key = With every door open he can reach { $cells } cells, and none of them is on the border: "No way" again.
key_behind_door = The key at { $key } lies behind a door that only it could open: "No key".
key_walled_off = The key at { $key } is walled off from him: "No key".
key_in_reach = The key at { $key } is among them, { $moves } { $moves ->
        [one] move
       *[other] moves
    } away.
exit_with_key = From the key, with every door open, the nearest border cell is { $exit }, { $walk } { $walk ->
        [one] move
       *[other] moves
    } away. Stepping off the map makes { $moves }.

## The shapes of `gen`

shape_exit = a maze with loops and an open exit far away
shape_near = a hall whose exit is three moves away, in the last rows
shape_no_key = a maze with loops whose key is behind doors
shape_no_exit = a maze with loops, a far key and no way out
shape_doors = a perfect maze in which doors open short cuts
shape_noise = walls and doors at random, with no fence: any answer
