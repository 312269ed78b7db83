exists = такое имя уже занято, а ничего перезаписано не будет; выберите другое
not_empty = папка не пуста (в ней есть { $entry }); выберите новую или пустую
invalid_test = тест { $name } не соответствует условию, и это ошибка самой программы
out_of_bounds = { $file } выходит за ограничения из условия пакета и в тесты не годится

## A package's statement

limits = Стандартные ввод и вывод; { $seconds } с и { $megabytes } МБ на тест.
sample_input = Ввод
sample_output = Вывод
examples = Примеры
scoring =
    ## Система оценки

    Тест относится к первой группе, под которую подходит. Баллы за группу начисляются, только если пройдены все её тесты. Примеры не оцениваются.

    { $groups }
scored_group = - Группа { $number }, тесты { $first }–{ $last }, { $points } { $points ->
        [one] балл
        [few] балла
       *[many] баллов
    }: { $about }{ $includes_earlier ->
        [true] . Нужны и все предыдущие группы.
       *[false] { "." }
    }

## A worksheet

variant_title = { $title }. Вариант { $number }
student_name = Фамилия, имя:
student_answer = Ответ:
key_title = { $title }: ответы
key_made_with = Составлено с --count { $count } --seed { $seed }. Маршрут записан так, как его принимает команда replay; могут найтись и другие, ничуть не хуже.
variant_answer = Вариант { $number }: { $answer }
