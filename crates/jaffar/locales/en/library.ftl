# What the library says. After a change, run `cargo messages`.

## Symbols

column = column
floor = floor
prince = prince
princess = princess

## The statement's promises

prince_not_on_top = the prince must be on the top level
princess_not_at_bottom = the princess must be on the bottom level
princess_out_of_reach = the princess cannot be reached

## Routes

cell = level { $level }, row { $row }, column { $column }
not_a_move = a move is one of U, D, L, R and F
leaves_the_dungeon = it leaves the dungeon from { $cell }
column_in_the_way = a column stands at { $cell }
not_with_her = he ends at { $his }, and she is at { $hers }
