about =
    Finds the traveller's way to the camp. He wades only if there is no dry way.

    A map is a line `ROWS COLUMNS`, then its rows: . grass, # rock, ~ water, A traveller, B camp.
traveller = traveller
camp = camp
grass = grass
rock = rock
water = water
wading = wading
cannot_go = he cannot go that way from { $cell }
not_in_camp = he ends at { $cell }, not in the camp
from_the_start = Moves from the start
to_the_camp = The way to the camp
headline = { $moves ->
        [0] He cannot reach the camp
        [one] He reaches the camp in one move
       *[other] He reaches the camp in { $moves } moves
    }
