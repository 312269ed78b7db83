own_name = English

## The engine

too_large = The playground takes mazes of up to { $cells } cells. The programs take larger ones.
link_broken = This link is damaged, most likely cut short when it was copied. Ask for the whole link, or for the maze as a file.
link_newer = This link is of version { $version }, made by a newer playground than this one. Open it there.
first_of_several = the text holds { $count } mazes, and the first is shown
searching = Searching for the best plan…
your_turn = Your turn: find the best way
step_refused = That cannot be done: { $reason }.
not_a_maze = This cannot be solved yet
piece_fault = the fault

## The page's HTML

site_problems = Problem
site_language = Language
site_mode = Mode
site_draw = Draw
site_try = Try it yourself
site_tools = Tools
site_undo = Undo
site_redo = Redo
site_maze = Maze
site_start_from = Start from
site_another = Another maze of this shape
site_levels = Levels
site_rows = Rows
site_columns = Columns
site_text = Text or file
site_download = INPUT.TXT
site_link = Copy link
site_solution = Solution
site_statement = Statement
site_hints = Hints
site_hints_about = Open them one at a time, and think after each.
site_hidden = The solution is hidden while you try. Walk with the arrows, or tap where to go.
site_how_to_draw = Drag over the maze to paint, and again to erase. Drag a piece to move it.
site_keys = Keyboard
site_arrows = arrows
site_keys_cursor = on the maze, choose a cell
site_keys_paint = paint that cell, or erase it
site_keys_line = paint a line
site_keys_tool = choose a tool
site_keys_undo = undo, redo
site_keys_paste = paste a maze
site_keys_walk = while you try: act, take a step back
site_up = Up
site_down = Down
site_left = Left
site_right = Right
site_take_back = Take a step back
site_restart = Start again
site_compare = Show the best
site_text_about = The maze as INPUT.TXT holds it. Edit it, paste another, or open a file. A file can also be dropped on the page.
site_open_file = Open a file
site_copy = Copy
site_use = Use this maze
site_close = Close

## The page's script. It fills in these facts itself, so none of them can choose a plural.

own_maze = Your own maze
examples = The statement's examples
shapes = Generated
example = Example { $number }
hint = { $number }. { $title }
hand = pan, and look at cells
link_copied = The link is copied. It holds the whole maze.
text_copied = The maze is copied.
cannot_copy = The browser does not allow copying here. Select the text or the address, and copy it by hand.
file_too_large = This file is too large to be a maze for the playground.
bounds = The least cost is from { $lower } to { $cost }
bound = The least cost is at least { $lower }
gave_up = the search has stopped
walk_on = Walk with the arrows, or tap where to go.
walk_is_best = Done, with { $total }: nothing is better!
walk_is_longer = Done, with { $total }. The best is { $best }: try again?
walk_is_shorter = Done, with { $total }. But the statement has him go another way, which takes { $best }.
walk_is_unranked = Done, with { $total }. The best is not proven yet.
best_is = The best is { $best }, and the answer is “{ $answer }”.
answer_is = The answer is “{ $answer }”.
best_unknown = The best is not proven yet.
