## Lines on standard error

error = ошибка: { $reason }
warning = внимание: { $text }
note = примечание: { $text }
wrong = неверно: { $reason }
breach = нарушение: { $text }
about_file = { $file }: { $text }
error_and_mend = { $cause } ({ $mend })

## Inputs and outputs

stdin = стандартный ввод
stdin_twice = стандартный ввод (-) указан больше одного раза
command_goes_first = если это команда, её пишут первой; список команд покажет --help
input_too_large = файл слишком велик: предел числа байтов — { $limit }
cannot_look_for_input = не удаётся поискать INPUT.TXT в этой папке: { $cause }
several_inputs = подходит несколько файлов: { $names }; оставьте один или укажите нужный
cannot_list = не удаётся просмотреть папку { $folder }: { $cause }
no_mazes_in = в папке { $folder } нет файлов
no_input_txt = в текущей папке нет файла INPUT.TXT
cannot_print = не удаётся писать в стандартный вывод: { $cause }
cannot_write = не удаётся записать { $file }: { $reason }
output_is_input = это один из входных файлов; выберите для вывода другое имя
output_is_folder = это папка
output_folder_missing = такой папки нет
output_kept = файл { $file } остался прежним; ответы идут в стандартный вывод
read_and_wrote = прочитан { $input }, записан { $output }
wrote = записан файл { $file }
nothing_to_open =
    Рядом с программой нет файла INPUT.TXT. Положите его туда или перетащите на { $program }.exe
    другой файл: лабиринт программа решит и нарисует, ваше решение проверит, а папку с решениями оценит.

    Чтобы рисовать лабиринты мышью, откройте playground.html. Чтобы узнать, что ещё умеет программа,
    наберите `cmd` в адресной строке этой папки, нажмите Enter и введите `{ $program } --help`.
press_enter = Нажмите Enter, чтобы закрыть окно.
files_left = прервано; осталось нерешённых файлов: { $files }
mazes_left = прервано; осталось нерешённых лабиринтов: { $mazes }

## show, replay and validate

name_a_maze = укажите файл с лабиринтом, например: { $program } show maze.txt
too_large_to_show = show столько не нарисует: предел числа { $what ->
        [cells] клеток
        [side] уровней, строк или столбцов
        [mazes] лабиринтов в файле
       *[steps] шагов
    } — { $limit }; ответ и маршрут всё равно даст `solve --json`
one_of_several = { $file }, лабиринт { $number } из { $count }
unknown_picture = имя страницы должно оканчиваться на .html, а картинки — на .svg; чтобы получить текст, уберите -o и перенаправьте вывод
maze_and_route_piped = со стандартного ввода можно прочитать либо лабиринт, либо маршрут
several_mazes = лабиринтов в файле { $count }, а маршрут проверяется на одном
valid = соответствует условию
not_valid = не соответствует условию

## learn

no_such_hint = подсказки с таким номером нет: они идут от 1 до { $hints }
no_such_program = решения этой задачи на таком языке нет; выберите другой: { $languages }
source_exists = такой файл уже есть, и в нём может быть ваша работа; выберите другое имя

## gen

no_such_shape = лабиринта вида «{ $name }» нет; есть такие: { $shapes }
size_malformed = --size "{ $text }": пишите { $has_levels ->
        [true] УРОВНИxСТРОКИxСТОЛБЦЫ
       *[false] СТРОКИxСТОЛБЦЫ
    } через латинскую x, например { $example }
size_too_small = --size "{ $text }": наименьшие размеры лабиринта — { $least }
size_too_large = --size "{ $text }": предел числа клеток — { $cells }

## export and worksheet

cannot_export = не удаётся создать { $target }: { $reason }
export_to_stdout = эта команда создаёт папку или zip-архив и в стандартный вывод не пишет
exported = создан пакет { $target }: примеров — { $samples }, скрытых тестов — { $secret }; ограничения: { $seconds } с, { $megabytes } МБ
name_refused = DOMjudge берёт короткое имя задачи из имени папки или архива и допускает в нём только латинские буквы, цифры, _ и -, так что `{ $name }` он не примет; переименуйте пакет, например в `{ $better }`
too_little_for_java = DOMjudge отводит { $megabytes } МБ самой JVM, и при таком ограничении первая же посылка на Java или Kotlin отключит этот язык; увеличьте --memory-limit или запретите оба
tests_are_public = эти же тесты может получить кто угодно; чтобы они были только у вас, задайте в --seed большое число и не сообщайте его
ejudge_next = в problem.cfg лежит раздел для serve.cfg и сказано, куда положить эту папку
spaces_may_be_spoilt = в этих тестах есть начальные и двойные пробелы, а Codeforces и Polygon их удаляют; для них добавьте --floor dot
worksheet_written = создана папка { $target }: распечатайте sheet.html для учеников ({ $count } { $count ->
        [one] вариант
        [few] варианта
       *[many] вариантов
    }) и key.html для себя

## judge

not_seconds = нужно число секунд, например 2 или 0.5, и не больше суток
no_time = за нулевое время не отработает ни одна программа
no_such_folder = --save-in "{ $folder }": такой папки нет
cannot_save = не удаётся сохранить лабиринт: { $cause }
interrupted = прервано
building = компиляция
testing = тестирование
investigating = поиск причины и лабиринта поменьше
test_unproven = ответ для этого лабиринта доказать не удалось, поэтому в тесты он не годится
test_not_valid = такой лабиринт не соответствует условию, и верная программа вправе на нём ошибиться; причину назовёт `validate`
failed_on = { $verdict } на тесте { $number }, { $test }. Верный ответ: { $expected }, ваш: { $got }
maze_of_size = лабиринт { $size }
built_as = { $is_built ->
        [true] Язык программы
       *[false] Язык, выбранный для компиляции
    }: { $dialect }.
passed = { $tests ->
        [one] Пройден { $tests } тест
        [few] Пройдено { $tests } теста
       *[many] Пройдено { $tests } тестов
    } на лабиринтах до { $largest }; на тест уходило не больше { $seconds } с и { $megabytes } МБ (ограничения: { $time_limit } с, { $has_allowance ->
        [true] { $memory_limit } МБ и запас на среду выполнения
       *[false] { $memory_limit } МБ
    }).
smallest = { $is_minimal ->
        [true] Наименьший найденный контрпример — лабиринт { $size }.
       *[false] Наименьший контрпример, найденный за отведённое время (см. --shrink-time), — лабиринт { $size }.
    }
smallest_saved = { $is_minimal ->
        [true] Наименьший найденный контрпример — лабиринт { $size }; он сохранён в файле { $file }.
       *[false] Наименьший контрпример, найденный за отведённое время (см. --shrink-time), — лабиринт { $size }; он сохранён в файле { $file }.
    }
own_test_saved = Программа не справилась с лабиринтом, добавленным к тестам; он сохранён в файле { $file }.
right_solution = Верное решение
comparison =
    Верный ответ: { $expected }
    Ваш ответ:    { $got }
no_output = (ничего)
standard_error = Поток ошибок:
cause = Причина: { $text }
caution = Внимание: { $text }
source_line = строка { $line }: { $text }
at_line = Строка { $line }: { $text }
see_hint = Об этом — подсказка { $number }: { $program } learn hint { $number }
no_cause = Точно установить причину не удалось. Выполните свою программу на этом лабиринте вручную, шаг за шагом.
no_cause_over_limit = Точно установить причину не удалось. Если в вашей тестирующей системе ограничения мягче, задайте --time-limit или --memory-limit.

## judge, for a class

no_sources_in = в { $folders } нет исходных текстов; языки перечислены в `judge --help`
not_sources = не проверены, потому что по расширению не узнать язык: { $names }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    }
csv_is_source = так называют исходный текст, а после --csv нужно имя таблицы
cannot_make_reports = не удаётся создать папку для отчётов: { $cause }; укажите другое место в --save-in
reports_saved = отчёты и контрпримеры для учеников лежат в папке { $folder }
grading = проверка работ
column_source = Работа
column_verdict = Вердикт
column_score = Баллы
column_cause = Причина
column_mistake = Код ошибки
column_report = Отчёт
not_judged = Не проверена: { $reason }
no_cause_found = Точно установить причину не удалось.
class_totals = Принято работ: { $accepted } из { $judged }. Средний балл: { $mean }.
commonest_mistakes = Самые частые ошибки:
hint_in_brief = (Подсказка { $number })
score_of = { $source }: { $score } { $score ->
        [one] балл
        [few] балла
       *[many] баллов
    } из 100

## Usage errors

usage_error =
    { $fault }

    { $usage }Подробности покажет --help.
unknown_argument = непонятный аргумент '{ $argument }'
unknown_command = команды '{ $command }' нет
did_you_mean = { $fault }; может быть, имелось в виду '{ $meant }'?
value_missing = после '{ $argument }' нужно значение
value_refused = значение '{ $value }' не подходит для '{ $argument }': { $reason }
choose_from = выберите одно из: { $values }
takes_no_value = здесь значение не нужно
not_a_whole_number = нужно целое число от { $least } до { $most }
arguments_missing = не хватает аргументов: { $arguments }
argument_repeated = '{ $argument }' можно указать только один раз
arguments_conflict = '{ $argument }' нельзя указывать вместе с '{ $others }'
not_understood = не удалось разобрать командную строку

## Help

heading_usage = Использование:
heading_commands = Команды
heading_arguments = Аргументы
heading_options = Параметры
value_name = { $name ->
        [COMMAND] КОМАНДА
        [DIR] ПАПКА
        [FILE] ФАЙЛ
        [FLOOR] ПОЛ
        [LANGUAGE] ЯЗЫК
        [LAYOUT] ФОРМАТ
        [MB] МБ
        [NAME] ИМЯ
        [OPTIONS] ПАРАМЕТРЫ
        [OUT] ВЫВОД
        [ROUTE] МАРШРУТ
        [SECONDS] СЕКУНДЫ
        [SHAPE] ВИД
        [SHELL] ОБОЛОЧКА
        [SIZE] РАЗМЕР
        [SOURCE] ПРОГРАММА
       *[other] { $name }
    }
with_choices = { $help } [варианты: { $values }]
with_default = { $help } [по умолчанию { $value }]
help_help = Показывает эту справку
help_version = Показывает номер версии
help_lang = Язык сообщений, если не подходит язык системы

help_ending =
    Примеры:
    { $examples }

    Код завершения: 0 — ответ получен или решение принято; 1 — проверка нашла ошибку;
    2 — негодный ввод или аргументы; 3 — время вышло раньше, чем ответ был доказан.
where_to_begin = Не знаете, с чего начать? Наберите: { $program } learn
example_show = ответ с объяснением
example_solve = только ответ
example_json = ответы и маршруты в JSON
example_replay = проверить маршрут
example_gen = создать лабиринт
example_judge = проверить свою программу
example_grade = оценить папку с работами
example_worksheet = варианты для печати и ответы
example_export = пакет для тестирующей системы

help_solve = Печатает ответ для каждого лабиринта; это же происходит и без команды
help_solve_inputs = Файлы с лабиринтами; `-` или ничего — стандартный ввод. Несколько файлов решаются параллельно
help_solve_output = Записывает ответы в файл
help_solve_json = Печатает для каждого лабиринта строку JSON с маршрутом или планом
help_solve_files = Читает INPUT.TXT и пишет OUTPUT.TXT в текущей папке, как требует условие

help_learn = Учит решать задачу: условие, подсказки, заготовка и решение
help_learn_statement = Печатает условие с примерами
help_learn_hint = Печатает подсказку; каждая следующая открывает чуть больше
help_learn_number = Номер подсказки, начиная с 1
help_learn_starter = Печатает заготовку: ввод она уже читает, а поиск остаётся вам
help_learn_solution = Печатает решение с комментариями
help_learn_language = Язык программирования
help_learn_output = Записывает программу в новый файл

help_show = Рисует и объясняет решение: в терминале, на странице или на картинке
help_show_input = Файл с лабиринтом; `-` или ничего — стандартный ввод
help_show_output = Записывает страницу с анимацией (ИМЯ.html) или картинку (ИМЯ.svg)
help_show_unsolved = Рисует только лабиринт, без решения

help_replay = Проверяет маршрут или план и печатает, во что он обходится
help_replay_file = Файл с лабиринтом; `-` — стандартный ввод
help_replay_route = Маршрут или план в том виде, как его печатает `--json`; `-` — стандартный ввод

help_validate = Проверяет, что тесты в точности соответствуют условию
help_validate_inputs = Файлы с тестами; `-` — стандартный ввод

help_gen = Печатает лабиринт заданного вида
help_gen_shape = Вид лабиринта [по умолчанию первый из списка --list]
help_gen_size = СТРОКИxСТОЛБЦЫ, а если есть уровни, УРОВНИxСТРОКИxСТОЛБЦЫ; можно и больше, чем в условии
help_gen_seed = Номер варианта: при тех же виде, размере и номере лабиринт всегда тот же
help_gen_list = Перечисляет виды лабиринтов

help_worksheet = Составляет варианты для решения на бумаге, все с разными ответами, и ответы к ним
help_worksheet_target = Новая или пустая папка
help_worksheet_count = Число вариантов, не больше { $most }
help_worksheet_seed = Номер набора: при тех же числе вариантов и номере лабиринты всегда те же

help_export = Создаёт пакет задачи для тестирующей системы
help_export_target = Новая или пустая папка либо новый zip-архив; имя из a-z и 0-9 подойдёт любой системе
help_export_layout = Какие файлы записать: icpc — пакет ICPC для DOMjudge и Kattis; ejudge — папка задачи с группами тестов и баллами; plain — только 001.in, 001.ans и так далее
help_export_seed = Номер набора случайных тестов. Не сообщайте его, и ученики не получат те же тесты
help_export_memory_limit = Память на один лабиринт [по умолчанию 256: столько хватает и для Java в DOMjudge]
help_export_floor = Чем обозначать пустую клетку: space — пробелом, dot — точкой. Точка нужна для Codeforces и Polygon, которые удаляют из тестов лишние пробелы

help_judge = Проверяет программу и находит наименьший контрпример или оценивает работы всего класса
help_judge_source = Исходный текст на C, C++, Паскале, Python, Go, Java, C# или Rust; компилятор должен быть установлен. Если их несколько или это папка, выставляются баллы
help_judge_command = Готовая программа и её аргументы вместо исходного текста
help_judge_test = Запускает программу только на этих лабиринтах
help_add = Добавляет к тестам ваши лабиринты: файлы или целые папки
help_judge_json = Печатает каждый вердикт одной строкой JSON
help_judge_csv = Выставляет баллы и записывает таблицу для Excel или LibreOffice
help_time_limit = Процессорное время на один лабиринт [по умолчанию как в условии]
help_memory_limit = Память на один лабиринт [по умолчанию как в условии]
help_judge_shrink_time = Сколько времени искать контрпример поменьше [по умолчанию до 4, а для класса до 2]
help_judge_seed = Номер набора случайных тестов
help_judge_save_in = Папка, куда сохранить контрпример или отчёты `reports` для класса [по умолчанию текущая]

help_completions = Печатает сценарий, с которым оболочка сама дополняет эти команды
help_shell = Оболочка, для которой нужен сценарий
