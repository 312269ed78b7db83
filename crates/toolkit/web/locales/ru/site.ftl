own_name = Русский

## The engine

too_large = Здесь можно работать с лабиринтами до { $cells } клеток. Лабиринты побольше решают сами программы.
link_broken = Ссылка повреждена: скорее всего, её скопировали не целиком. Попросите прислать её ещё раз или передать лабиринт файлом.
link_newer = Это ссылка версии { $version }: её создала более новая страница, чем эта. Откройте ссылку там.
first_of_several = лабиринтов в тексте { $count }; показан первый
searching = Ищем лучший план…
your_turn = Ваш ход: найдите лучший путь
step_refused = Так нельзя: { $reason }.
not_a_maze = Это пока не решить
piece_fault = место ошибки

## The page's HTML

site_problems = Задача
site_language = Язык
site_mode = Режим
site_draw = Рисовать
site_try = Пройти самому
site_tools = Инструменты
site_undo = Отменить
site_redo = Вернуть
site_maze = Лабиринт
site_start_from = С чего начать
site_another = Другой лабиринт того же вида
site_levels = Уровней
site_rows = Строк
site_columns = Столбцов
site_text = Текст, файл
site_download = INPUT.TXT
site_link = Ссылка
site_solution = Решение
site_statement = Условие
site_hints = Подсказки
site_hints_about = Открывайте их по одной и после каждой думайте сами.
site_hidden = Пока вы пробуете, решение скрыто. Ходите стрелками или нажимайте, куда идти.
site_how_to_draw = Проведите по лабиринту, чтобы рисовать, и ещё раз, чтобы стереть. Фишки можно перетаскивать.
site_keys = Клавиатура
site_arrows = стрелки
site_keys_cursor = выбрать клетку на лабиринте
site_keys_paint = закрасить её или стереть
site_keys_line = провести линию
site_keys_tool = выбрать инструмент
site_keys_undo = отменить, вернуть
site_keys_paste = вставить лабиринт
site_keys_walk = когда идёте сами: действие, шаг назад
site_up = Вверх
site_down = Вниз
site_left = Влево
site_right = Вправо
site_take_back = Взять шаг назад
site_restart = Начать заново
site_compare = Лучший результат
site_text_about = Так лабиринт записан в INPUT.TXT. Исправьте его, вставьте другой или откройте файл. Файл можно и просто перетащить на страницу.
site_open_file = Открыть файл
site_copy = Скопировать
site_use = Взять этот лабиринт
site_close = Закрыть

## The page's script. It fills in these facts itself, so none of them can choose a plural.

own_maze = Ваш лабиринт
examples = Примеры из условия
shapes = Случайные лабиринты
example = Пример { $number }
hint = { $number }. { $title }
hand = двигать карту и смотреть клетки
link_copied = Ссылка скопирована. В ней записан весь лабиринт.
text_copied = Лабиринт скопирован.
cannot_copy = Браузер не разрешает здесь копировать. Выделите текст или адрес и скопируйте его вручную.
file_too_large = Этот файл слишком велик для здешнего лабиринта.
bounds = Наименьший шум — от { $lower } до { $cost }
bound = Наименьший шум — не меньше { $lower }
gave_up = поиск остановлен
walk_on = Ходите стрелками или нажимайте, куда идти.
walk_is_best = Готово! Ваш результат — { $total }, и лучше не бывает.
walk_is_longer = Готово: { $total }. Но можно и за { $best }. Попробуете ещё?
walk_is_shorter = Готово: { $total }. Но по условию он идёт другим путём, и выходит { $best }.
walk_is_unranked = Готово: { $total }. Лучший результат пока не доказан.
best_is = Лучший результат — { $best }, а ответ — «{ $answer }».
answer_is = Ответ — «{ $answer }».
best_unknown = Лучший результат пока не доказан.
