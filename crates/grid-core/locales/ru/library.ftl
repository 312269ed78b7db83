# What grid-core says. After a change, run `cargo messages`.

## Parts of other messages

cell = (строка { $row }, столбец { $column })
both = { $first } и { $second }
axis = { $axis ->
        [levels] уровни
        [rows] строки
       *[columns] столбцы
    }
extent = { $count } { $axis ->
        [levels] { $count ->
            [one] уровень
            [few] уровня
           *[many] уровней
        }
        [rows] { $count ->
            [one] строка
            [few] строки
           *[many] строк
        }
       *[columns] { $count ->
            [one] столбец
            [few] столбца
           *[many] столбцов
        }
    }
placed = строка { $line }, позиция { $column }: { $cause }
help = совет: { $mend }
skipped_title = строка { $line }: пропущено название: { $text }
skipped_fence = строка { $line }: пропущена граница блока кода: { $text }
system_error = { $kind ->
        [NotFound] нет такого файла или папки
        [PermissionDenied] нет прав доступа
        [AlreadyExists] такой файл уже есть
        [IsADirectory] это папка, а не файл
        [NotADirectory] вместо одной из папок в пути стоит файл
        [StorageFull] на диске нет места
        [QuotaExceeded] исчерпана дисковая квота
        [FileTooLarge] файл слишком велик
        [ReadOnlyFilesystem] диск доступен только для чтения
        [InvalidFilename] недопустимое имя файла
        [OutOfMemory] не хватает памяти
       *[other] { $text }
    }

## The file

unreadable = не удаётся прочитать: { $cause }
empty_input = ввод пуст: лабиринта в нём нет
no_maze_follows = после этой строки нет лабиринта
binary_data = это двоичные данные, а не текст: в них есть байт 0x{ $byte }
binary_data_help = сохраните лабиринт как обычный текст
line_too_long = эта строка слишком длинна для лабиринта
no_rows_for_long = прочитано уже несколько мегабайт, а строк лабиринта всё нет
wrong_file_help = проверьте, тот ли это файл
text_after_end_of_file = после символа конца файла DOS идёт ещё текст
text_after_end_of_file_help = удалите байт 0x1A или этот текст
text_after_maze = лабиринт закончился, а текст продолжается
text_after_maze_help = удалите его: в файле один лабиринт, а название пишут над строкой с размерами

## Limits

maze_too_large = лабиринт слишком велик: предел числа клеток — { $cells }, а без строки с размерами предел стороны — { $side }
maze_too_large_help = возьмите лабиринт поменьше
header_too_large = указаны слишком большие размеры: предел числа клеток — { $cells }
header_too_large_help = проверьте размеры или возьмите лабиринт поменьше
drawing_too_large = лабиринт слишком велик: предел числа клеток — { $cells }
file_too_large = файл слишком велик: предел числа { $unit ->
        [cells] клеток
        [rows] строк
       *[bytes] байтов
    } — { $limit }
too_large_help = проверьте, тот ли это файл, или возьмите лабиринт поменьше

## Symbols

named_symbol = { $symbol } ({ $name })
unknown_symbol = неизвестный символ { $symbol }; допустимы { $known }
unknown_symbol_help = замените его одним из допустимых
zero_help = это цифра ноль, а нужна латинская буква 'o'
dash_help = похоже, редактор превратил в тире один или несколько знаков '-'; наберите их заново
look_alike_help = наберите символ { $symbol } в латинской раскладке
separator_help = замените его одним из допустимых или разделите им все клетки
missing_marker = в лабиринте, который начинается здесь, нет символа { $letter } ({ $name })
missing_marker_help = поставьте символ { $letter } на одну из свободных клеток
missing_marker_in_drawing_help = добавьте символ { $marker }; если же это часть другого лабиринта, уберите пустую строку между ними
second_marker = второй символ { $letter } ({ $name }); первый стоит в строке { $line }, позиция { $column }
second_marker_help = символ { $letter } в лабиринте ровно один; уберите лишний
partly_spaced = в этой строке одни клетки разделены пробелами, а другие нет
partly_spaced_help = если это свободная клетка, напишите { $floor }, иначе уберите пробел
tab = ширина табуляции неизвестна
tab_help = замените её пробелами
formula_help = электронная таблица приняла это за формулу; задайте ячейкам текстовый формат и наберите заново
empty_field = здесь пустая ячейка таблицы
empty_field_help = если это свободная клетка, напишите { $floor }
crowded_field = здесь в одной ячейке таблицы несколько символов
crowded_field_help = каждому символу нужна своя ячейка

## The header

header_count = в строке с размерами { $found } { $found ->
        [one] число
        [few] числа
       *[many] чисел
    }, а нужно { $needed }
header_malformed = в строке с размерами должно быть { $needed } целых числа и больше ничего
header_help = укажите размеры ({ $axes }), например `{ $example }`
header_or_row = непонятно, размеры это или строка лабиринта: среди его символов есть цифры
header_or_row_help = запишите размеры в одну строку через `x` или добавьте такую строку над лабиринтом
header_zero = один из размеров равен 0
header_zero_help = каждый размер должен быть не меньше 1
header_alone = размеры есть, а строк лабиринта нет
header_alone_help = допишите лабиринт под размерами
title_or_row_help = если это строка лабиринта, оставьте в ней только его символы; если название — удалите его или напишите под ним размеры
header_late_help = если это размеры, удалите всё, что выше, начиная со строки { $line }
header_differs = в лабиринте { $found }, а в размерах указано: { $claimed }
header_differs_help = напишите `{ $mended }`
header_swapped = похоже, { $swapped } перепутаны: в лабиринте { $found }, а в размерах указано: { $claimed }
header_swapped_help = порядок такой: { $axes }; напишите `{ $mended }`
header_exceeds_help = добавьте недостающие { $axis } или напишите `{ $mended }`

## Rows and levels

row_length = в этой строке { $found } { $found ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а { $has_header ->
        [true] по размерам должно быть
       *[false] в первой —
    } { $expected }
row_short_help = строка коротка: добавьте { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }
row_long_help = строка длинна: уберите { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }
extra_rows = строк больше, чем указано в размерах ({ $rows })
extra_rows_help = удалите лишние строки или исправьте размеры
rows_in_all = всего в лабиринте { $rows } { $rows ->
        [one] строка
        [few] строки
       *[many] строк
    } длины { $columns }, а по размерам строк должно быть { $claimed_rows }, длиной { $claimed_columns }
rows_in_all_help = добавьте недостающее или исправьте размеры
levels_unmarked = непонятно, где кончаются уровни: нет ни размеров, ни пустых строк между уровнями
levels_unmarked_help = добавьте строку с размерами (уровни, строки, столбцы) или оставьте пустые строки только между уровнями
level_height = на уровне { $level }, { $is_above ->
        [true] над
       *[false] под
    } этой пустой строкой, { $rows } { $rows ->
        [one] строка
        [few] строки
       *[many] строк
    }, а { $has_header ->
        [true] по размерам должно быть
       *[false] на первом —
    } { $expected }
level_height_help = строк на всех уровнях должно быть поровну, а пустые строки ставят только между уровнями

## Breaches of the exact format

no_maze = в файле нет лабиринта
byte_order_mark = файл начинается с метки кодировки { $encoding } (BOM)
byte_order_mark_help = сохраните его как обычный текст ASCII
no_last_line_end = после последней строки нет перевода строки
mixed_line_ends = переводы строк LF и CRLF идут вперемешку
line_ends_help = заканчивайте все строки одинаково: либо LF, либо CRLF
line_above_header = над размерами не должно быть никаких строк
blank_line_in_drawing = пустых строк быть не должно
blank_line = эта пустая строка лишняя
extra_line_help = удалите её
header_inexact = в строке с размерами должны быть только числа, через один пробел
size_out_of_range = { $axis }: их должно быть от { $least } до { $most }
no_blank_line = этот уровень не отделён от предыдущего пустой строкой
row_characters = в этой строке { $found } { $found ->
        [one] символ
        [few] символа
       *[many] символов
    }, а по размерам должно быть { $expected }
too_many_breaches = нарушений уже { $breaches }, дальше файл не проверялся

## Routes

illegal_step = шаг { $number } ({ $letter }) невозможен: { $reason }
unfinished = цель не достигнута: { $reason }
