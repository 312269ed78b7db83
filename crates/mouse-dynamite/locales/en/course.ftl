# All but the titles and the comments are Markdown.

## The statement

title = A Mouse with Dynamite
task =
    Some mice lie asleep in a guarded maze, and one brave mouse, our hero, has come to carry them all out. He starts at the entrance, next to an endless pile of dynamite. Sensors add up the noise that he makes, and the alarm goes off as soon as the total is $1000$ or more. Can he bring every mouse to the entrance without setting it off?

    The hero holds at most one thing at a time, a stick of dynamite or a mouse, and can put it down only at the entrance. He may do the following, in any order and as often as he likes.

    - Step to a floor cell that shares a side with his own. This adds $1$ to the noise, or $2$ if he holds something. A step onto the entrance adds nothing. Sleeping mice are not in his way.
    - Take a stick at the entrance, or pick up the mouse in his cell. This adds nothing, and he never has to do it.
    - Use up the stick that he holds on an interior wall that shares a side with his cell. The wall becomes floor and he stays where he is. This adds $50$.

    Think of the map as drawn on an endless blank sheet. The _outside_ is every cell that can be reached from far away by steps between cells that share a side, without entering a wall. A wall that shares a side with the outside is _exterior_, and dynamite does nothing to it. Every other wall is _interior_. Cells that are neither walls nor outside are _floor_.

    ## Input

    The input is the map, a row on each line, up to the end of the file. A `#` is a wall, { $has_dots ->
        [true] a `.` is an empty cell, whether floor or outside
       *[false] a space is an empty cell
    }, `M` is a floor cell with a mouse, and `E` is the floor cell of the entrance. Lines may differ in length and may begin with { $has_dots ->
        [true] dots
       *[false] spaces
    }. It is promised that:

    - there is exactly one `E`, a floor cell shares a side with it, and no interior wall does;
    - there are at most $400$ lines of at most $400$ symbols, and { $has_dots ->
        [true] each line has some symbol other than a dot
       *[false] no line is blank
    }{ $is_exported ->
        [true] ;
            - there are at most $1000$ floor cells and at most $12$ interior walls;
            - if there is an interior wall, then there are at most $10$ mice.
       *[false] { "." }
    }

    There may be no mice at all, and there may be a mouse that no blasting can reach.

    ## Output

    Print `true` if all the mice can be brought to the entrance with a total noise below $1000$, and `false` otherwise.
notes =
    ## Notes on the examples

    In example 1 the hero takes a stick one step to the left ($2$), blasts the wall ($50$), walks two steps to the mouse ($2$) and carries it three steps back ($2 + 2 + 0$), which makes $58$. In example 2 it is best to walk round, for $31$. In example 3 both walls in the way are exterior. In example 4 the least noise is $1425$.

    ## Source

    This is a retelling of “A Mouse with Dynamite”, question 94187 on Code Golf Stack Exchange, with bounds added. The mazes of examples 1, 2 and 4 come from there. That page counts the last of them as a success, which its own rules do not allow.

## The hints

steps_title = What to remember, step by step
steps_hint =
    Stop the hero at any moment. What must you know to go on? His cell is not enough. You also need what he carries, which walls are blasted and which mice are home. All that together is his _state_, and each step, blast or lift leads from one state to another and adds some noise.

    The question is whether he can get to a state with every mouse home while the noise is still below 1000. Exactly 1000 is too much. With no mice he is there at once, and if one mouse is out of all reach he never is.

    A search over these states is right, and solves tiny mazes. But take this one.

    { $input }

    It has { $walls } interior walls and { $mice } mice. That makes { $sets } choices of what is blasted and who is home, each to be multiplied by the cells and the loads. So single steps are too small. Begin with an easier question: what does one mouse cost, if nothing is blasted?

wave_title = One mouse, and the wave
wave_hint =
    To fetch a mouse you need its distance from the entrance. The difference of rows and columns will not do, since walls are in the way, and recursion finds some route but not the shortest. Take this maze.

    { $input }

    { $search }

    A mouse d steps away costs d on the way there, and 2 a step on the way back, where the last step is free. That makes 3d-2, or { $cost } here. If nothing is blasted, just add this up over the mice. What changes with dynamite?

trips_title = From steps to trips
trips_hint =
    The hero carries one thing at a time, and both the dynamite and safety are at the entrance. So a rescue is a series of round _trips_, of only three kinds:

    - carry dynamite out, blast a wall, and walk home with empty paws;
    - carry dynamite out, blast a wall, walk on to a mouse, and carry it home;
    - walk to a mouse and carry it home.

    Each leg is a shortest route in the maze as it then stands, which the wave gives you. Here is a maze, and its best rescue.

    { $input }

    { $trips }

    That makes { $cost }. Between trips he is at the entrance with empty paws, so the state is now just the map: which walls and which mice are still there.
listed_trip = - { $title }. Noise: { $cost }.

greed_title = Why the obvious choice fails
greed_hint =
    It seems wise to blast only when there is no other way. But here both mice can be reached on foot, for { $on_foot } in all.

    { $input }

    And yet the best rescue costs { $cost }:

    { $trips }

    A blast may pay as a mere shortcut, even for later dynamite. The side that a wall is blasted from matters too, and so does the mouse that comes home on that trip. No simple rule chooses these, so try them all.

    One thing is safe to assume. A blast never makes a route longer, so trips of the third kind may as well come last.

input_title = The traps of the input
input_hint =
    - There are no sizes: read lines up to the end of the file.
    - A space is floor, so read whole lines, with `getline` in C++, and do not trim them. `cin >>` and `split()` lose the spaces.
    - Lines differ in length. Pad them with spaces, and add a frame of spaces all round.
    - Then send a wave from a corner of the frame, through anything but walls. What it reaches is the outside. A wall that shares a side with that is exterior, even far from the edge of the drawing; a corner does not count. Give such walls another symbol.
    - Read INPUT.TXT from the current folder, with no path, and print only `true` or `false`.

    The starter already reads, pads and frames the lines.

search_title = The search over trips, and how to cut it short
search_hint =
    Trips differ in noise, so a plain queue will not do. Use Dijkstra's search: keep the states in a priority queue, always take the one with the least noise so far, and remember the least noise of each in a dictionary. The map itself, as one string, makes a good key, and a 64-bit mask of walls may be too short.

    In each state that you take:

    - if fetching all the mice that are left keeps the noise below 1000, answer `true`;
    - otherwise try every interior wall from every side that can be reached, with each mouse and with none.

    When the queue runs dry, answer `false`.

    Most states are hopeless, and can be dropped. Measure each mouse's distance d as if every interior wall were gone. It will still cost at least 3d-2, and one more blast costs 50. If even that reaches 1000, go no further.

    This is enough for the tests of `judge`. The number of states still grows very fast with the walls and the mice, and large mazes need much stronger bounds.

## The comments of the programs

think_in_trips =
    Think in trips, not steps. A trip carries dynamite out, blasts a wall, and comes home with or without a mouse. Trips that only fetch a mouse may as well come last, since a blast never makes a route longer.

    Between trips all that matters is the map, so we run Dijkstra's search on maps. Its time grows very fast with the walls and the mice.
python_time = The tests of `mouse-dynamite judge` fit in its usual limit of 2 seconds. Larger mazes need more.
what_is_read = '#' is a wall, a space is an empty cell, 'M' a mouse and 'E' the entrance.
framed_lines = Spaces count, so lines are read whole. They are padded and framed with spaces, so that the outside is all one piece.
your_search =
    YOUR SEARCH GOES HERE. Find out whether every mouse can be brought to the entrance with a noise below 1000.
    If you are stuck: mouse-dynamite learn hint 1
steps_to_each = Breadth-first search: the steps from the start to each cell, or NEVER. The map is one string, so a cell's neighbours are 1 and a row's width away.
exterior_walls = Walls that share a side with the outside become '%', and are never blasted.
fetching = Walks to each mouse and carries it home. The last step is onto the entrance, and free.
cheapest_first = The maps that trips lead to, the least noisy first, and the least noise known for each.
mice_apart = The mice that are left are kept apart from the walls, so that one search serves all states with the same walls.
blast_no_more = Try blasting no more, and fetching the mice that are left.
hopeless = Give up on this map if one more blast is too much even with no interior wall in the way of any mouse.
each_blast = Try each wall from each side. Then he walks home, or on to a mouse.
