# What the library says. After a change, run `cargo messages`.

## Symbols

column = колонна
floor = пол
prince = принц
princess = принцесса

## The statement's promises

prince_not_on_top = принц должен быть на верхнем уровне
princess_not_at_bottom = принцесса должна быть на нижнем уровне
princess_out_of_reach = до принцессы не добраться

## Routes

cell = (уровень { $level }, строка { $row }, столбец { $column })
not_a_move = ходы обозначаются буквами U, D, L, R и F
leaves_the_dungeon = из клетки { $cell } он ведёт за пределы подземелья
column_in_the_way = в клетке { $cell } стоит колонна
not_with_her = принц остановился в клетке { $his }, а принцесса ждёт в клетке { $hers }
