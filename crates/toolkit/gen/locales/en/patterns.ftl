# What the shared patterns look like, for `gen --list`.

shape_braided = a maze with loops
shape_perfect = a maze with one route between any two cells
shape_open = an empty hall
shape_random = 30% walls at random
shape_dense = 39% walls at random, which barely leave a way
shape_rooms = rooms with a doorway in every wall
shape_baffles = a hall folded into wide lanes
shape_hserpentine = one corridor to and fro along the rows
shape_vserpentine = one corridor up and down the columns
shape_spiral = one corridor that winds inwards
shape_staircase = one diagonal corridor that turns at every cell
shape_strip = one straight corridor through solid rock
