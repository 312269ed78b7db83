# What the library says. After a change, run `cargo messages`.

## Symbols

wall = стена
floor = пол
door = дверь
theseus = Тесей
key = ключ

## Routes

not_a_move = ходы обозначаются буквами U, D, L и R
already_out = Тесей уже вышел из лабиринта
wall_in_the_way = в клетке { $cell } стена
door_is_locked = дверь в клетке { $cell } без ключа не открыть
still_inside = Тесей остановился в клетке { $cell } и не шагнул за край
not_on_the_key = Тесей остановился в клетке { $cell }, а раз выхода нет, дойти нужно до ключа
nowhere_to_go = Тесею не добраться ни до выхода, ни до ключа, поэтому маршрут должен быть пустым
