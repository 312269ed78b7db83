## The legend and the captions

piece_drop = breaks the floor
piece_landing = lands
search_from_the_prince = Search from the prince
from_the_prince = Moves from the prince
searched = searched
reachable = reachable
his_way = his way
his_way_title = The way to the princess
seconds = Seconds

## Headlines

reaches_her = The prince reaches the princess in { $seconds } seconds
cannot_reach_her = The prince cannot reach the princess

## Reasons

search_spreads = Breadth-first search takes cells from a queue, the nearest first. It spreads from the prince, along each level and down but never up, and first meets the princess after { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
sum_of_moves = That is { $steps } { $steps ->
        [one] step
       *[other] steps
    } and { $drops } { $drops ->
        [one] drop
       *[other] drops
    }, at { $each } seconds each: { $moves } × { $each } = { $seconds }.
breaks_the_floor = He breaks the floor at { $places }.
drop_place = { $cell } on level { $level }
then_at = { $earlier }, then at { $later }
out_of_reach = The prince can reach { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, and the princess at { $cell } on level { $level } is not in reach.
she_is_above = She is above him, and he cannot climb.
gets_no_lower = He gets no lower than level { $level }: there is a column under every cell he reaches on it.
shut_off = He gets to her level, but columns shut her off from every cell he reaches there.

## The shapes of `gen`

shape_random = 30% columns, with one route kept clear
shape_dense = 60% columns, with one route kept clear
shape_open = no columns, from corner to corner
shape_shaft = solid but for one winding route
shape_layers = a different perfect maze on each level
shape_halls = halls joined by single holes in opposite corners
shape_perfect = perfect mazes joined by single far holes
shape_braided = mazes with loops joined by single far holes
shape_rooms = rooms joined by single far holes
shape_serpentine = serpentines joined by single far holes
shape_spiral = spirals joined by single far holes
shape_staircase = diagonal corridors: the longest routes
shape_strip = straight corridors, walked to and fro

## The playground

action_drop = Break the floor
