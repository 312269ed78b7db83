## The legend and the captions

piece_hero = the hero
piece_sealed_mouse = mouse that is sealed off
piece_dynamite = dynamite
piece_blast = blast
carrying_mouse = carrying mouse
carrying_dynamite = carrying dynamite
outside = outside
interior_wall = interior wall
search_on_foot = Search without dynamite
search_through_walls = Search with any amount of dynamite
reachable_on_foot = reachable without dynamite
reachable_through_walls = reachable with dynamite
steps_on_foot = Steps from the entrance, no blasts
steps_through_walls = Steps from the entrance, through walls
steps_after_blasts = After the blasts
the_trips = the trips
trip_title = Trip { $number } of { $count }: { $blasts ->
        [true] { $brings_mouse ->
            [true] blast a wall, bring a mouse back
           *[false] blast a wall
        }
       *[false] { $brings_mouse ->
            [true] fetch a mouse
           *[false] walk
        }
    }

## The table of trips

column_trip = Trip
column_blast = Blast
column_mouse = Mouse
column_cost = Cost
counter = Counter
blast_at = { $number } at { $cell }
alarm = alarm

## Headlines

no_mice = There are no mice to rescue
all_get_out = Every mouse gets out, at a cost of { $cost }
alarm_goes_off = The alarm goes off before the last mouse is out
undecided = The search stopped before it could tell
sealed_off = { $mice ->
        [1] A mouse is sealed off
       *[other] { $mice } mice are sealed off
    }

## Reasons

doing_nothing = { $limit ->
        [0] Doing nothing costs 0, which is not below the limit of 0.
       *[other] Doing nothing costs 0, which is below the limit of { $limit }.
    }
beyond_any_blast = { $mice ->
        [1] The mouse at { $last } is
       *[other] The mice at { $others } and { $last } are
    } out of reach even with every interior wall blasted away.
more_mice = { $more } more
no_rescue = Exterior walls cannot be blasted, so there is no rescue at any cost.
all_in_reach = { $mice ->
        [1] The mouse
        [2] Both mice
       *[other] All { $mice } mice
    } can be reached { $blasts ->
        [0] without dynamite.
       *[other] without dynamite, but blasting opens a shortcut.
    }
none_in_reach = { $mice ->
        [1] The mouse cannot
        [2] Neither mouse can
       *[other] None of the { $mice } mice can
    } be reached without dynamite.
some_in_reach = { $walled_in } of the { $mice } mice cannot be reached without dynamite.
no_plan_found = No plan has been found.
plan_too_long = { $is_optimal ->
        [true] The best plan
       *[false] The best plan found
    } costs { $cost }, and is too long to draw.
plan_costs = { $is_optimal ->
        [true] The best plan
       *[false] The best plan found
    } takes { $trips } { $trips ->
        [one] trip
       *[other] trips
    } and costs { $blasts ->
        [0] { $cost }, all
        [one] { $cost }: { $blasting } for { $blasts } blast and { $walking }
       *[other] { $cost }: { $blasting } for { $blasts } blasts and { $walking }
    } for walking, at { $step } a step or { $loaded_step } with a load (the step onto the entrance is free).
limit_reached = The counter reaches the limit on trip { $trip }.
below_the_limit = { $cost } is below the limit of { $limit }. { $is_optimal ->
        [true] No plan costs less.
       *[false] A cheaper plan may exist, but none costs less than { $bound }.
    }
not_below_the_limit = { $is_optimal ->
        [true] No plan costs less, and { $bound } is not below the limit of { $limit }.
       *[false] It is proven that no plan costs less than { $bound }, and that is not below the limit of { $limit }.
    }
proven_only = It is proven only that no plan costs less than { $bound }, so one below the limit of { $limit } may exist. { $cause ->
        [time] A longer --time-limit may settle it.
        [memory] The rest of the proof needs more memory than the solver takes.
       *[interrupted] The search was interrupted.
    }

## The shapes of `gen`

shape_rooms = rooms with a doorway in every wall
shape_perfect = a maze with one route between any two cells
shape_braided = a maze with loops
shape_serpentine = one corridor to and fro along the rows
shape_spiral = one corridor that winds inwards
shape_noise = 35% walls at random, which shut some mice in
shape_hall = a few mice and no interior walls
shape_crowd = a hall nearly full of mice
shape_rock = mice sealed in solid rock
shape_shortcut = mice a long walk or one blast away
shape_ragged = an uneven outline, with some walls inside
shape_islands = two halls with the outside between them: false
shape_under_limit = a hall that costs 999, or as near below as fits
shape_at_limit = a hall that costs 1000, or as near above as fits

## The playground

setting_limit = Alarm at
setting_step = Step
setting_loaded_step = With a load
setting_blast = Blast
action_mouse = Take the mouse
action_dynamite = Take dynamite
not_yet_decided = It is not yet known whether the alarm goes off
