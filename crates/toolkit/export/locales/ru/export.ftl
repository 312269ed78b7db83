exists = такое имя уже занято, а export ничего не перезаписывает; выберите другое
not_empty = папка не пуста (в ней есть { $entry }); выберите новую или пустую
invalid_test = тест { $name } не соответствует условию, и это ошибка самой программы

## A package's statement

limits = Стандартные ввод и вывод; { $seconds } с и { $megabytes } МБ на тест.
sample_input = Ввод
sample_output = Вывод
