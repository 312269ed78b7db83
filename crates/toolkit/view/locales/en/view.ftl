## What a scene has unless its problem says otherwise

moves = Moves
search = The search
searched = searched
route = the route
unsolved = Find the answer yourself

## Every view

level = Level { $level }
stage_and_level = { $stage }, level { $level }
levels_left_out = Levels { $first } to { $last } are left out.
numbered_in_order = { $name }, numbered in order
more_rows = … { $count } more

## The terminal

terminal_title = { $name } ({ $size })
terminal_answer = { $headline }. Answer: { $answer }
scaled_down = Scaled down to fit: each character stands for { $rows } { $rows ->
        [one] row
       *[other] rows
    } by { $columns } { $columns ->
        [one] column
       *[other] columns
    }.
see_the_page = To see every cell, add "-o page.html".
wave_among_obstacles = { $wave }, among obstacles
floor_among_obstacles = floor among obstacles
lettered = { $name } (a is 10, b is 11…)
partly_lettered = { $name } (a is 10, z is 35, { $symbol } is later)

## The picture

picture_title = { $name }  ·  { $size }  ·  answer: { $answer }

## The page's HTML

page_maze = Maze
page_answer = Answer
page_theme_label = Switch between light and dark
page_theme = Light or dark
page_no_script = This page needs JavaScript. For a still picture, ask for an .svg file.
page_player = The maze
page_board = The maze and its route
page_position = Position in the solution
page_first = To the start
page_back = Step back
page_toggle = Play or pause
page_forward = Step forward
page_last = To the end
page_speed = Speed
page_zoom_out = Zoom out
page_zoom_in = Zoom in
page_fit_hint = Show the whole maze
page_fit = Fit
page_why = Why
page_watch = Watch
page_legend = Legend
page_keys = Keyboard and mouse
page_space = Space
page_keys_toggle = play or pause
page_keys_step = one step
page_keys_part = one part
page_keys_ends = start, end
page_keys_zoom = zoom; or scroll, or pinch
page_arrows = arrows
page_keys_point = point at a cell, and pan; or drag
page_play = Play

## The page's script. It fills in these facts itself, so none of them can choose a plural.

page_pause = Pause
page_answer_is = Answer: { $answer }
page_ending = Play shows it from the start
page_ending_of_large = Play shows it from the start; zoom in to see single cells
page_walk = The walk
page_step = Step { $step } of { $steps }
page_spreading = Every cell up to distance { $distance }
page_spread = Every cell up to distance { $distance }, where the search ends
page_level_of = Level { $level } of { $levels }
page_dropped = ↓ Dropped to level { $level }
page_unreached = no way
page_failure = This browser cannot show the maze. { $cause }
