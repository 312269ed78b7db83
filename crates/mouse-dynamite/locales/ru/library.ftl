# What the library says. After a change, run `cargo messages`.

## Symbols

wall = стена
floor = пол
exterior_wall = внешняя стена
mouse = мышь
entrance = вход

## Mazes

second_maze = здесь начинается второй лабиринт, а нужен один
open_to_outside = лабиринт не замкнут: до этого символа { $symbol } можно дойти снаружи
gap_in_the_wall = лабиринт не замкнут: через эту брешь можно дойти снаружи до символа { $symbol } в клетке { $cell }
not_closed_help = обнесите лабиринт стеной из { $wall } и проверьте, не съехали ли строки
wall_by_entrance = рядом со входом стоит внутренняя стена
wall_by_entrance_help = по условию её там нет; замените её полом или перенесите вход
entrance_walled_in = рядом со входом нет свободной клетки
entrance_walled_in_help = по условию она есть; освободите место рядом со входом

## Rules

out_of_range = { $setting } равно { $value }, а должно быть от { $least } до { $most }
loaded_step_out_of_range = loaded_step равно { $loaded_step }, а должно быть от step ({ $step }) до { $most }
symbol_invisible = для { $setting } задан символ { $symbol }, а нужен видимый символ ASCII
symbols_clash = для { $first } и { $second } задан один и тот же символ { $symbol }
symbols_clash_help = символы должны различаться

## Plans

not_an_action = действия обозначаются знаками U D L R, u d l r, * и +
paws_full = нести можно только что-то одно
no_dynamite_here = динамит лежит на клетке входа, а не в клетке { $cell }
no_mouse_here = в клетке { $cell } нет мыши
wall_in_the_way = в клетке { $cell } стена
no_dynamite = у мышонка нет с собой динамита
wall_is_exterior = стена в клетке { $cell } внешняя
no_wall_here = в клетке { $cell } нет стены
no_cell_that_way = в той стороне нет клетки
mouse_left_inside = в клетке { $cell } осталась мышь
not_home = мышонок остановился в клетке { $cell }, а не на клетке входа
