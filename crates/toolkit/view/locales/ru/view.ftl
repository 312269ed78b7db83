## What a scene has unless its problem says otherwise

moves = Ходы
search = Поиск
searched = здесь прошла волна
route = маршрут
unsolved = Найдите ответ сами

## Every view

level = Уровень { $level }
stage_and_level = { $stage }, уровень { $level }
levels_left_out = Уровни с { $first } по { $last } не показаны.
numbered_in_order = { $name } и его номер
more_rows = … и ещё { $count }

## The terminal

terminal_title = { $name } ({ $size })
terminal_answer = { $headline }. Ответ: { $answer }
scaled_down = Рисунок уменьшен: один знак заменяет { $rows } { $rows ->
        [one] строку
        [few] строки
       *[many] строк
    } и { $columns } { $columns ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    }.
see_the_page = Чтобы увидеть каждую клетку, добавьте "-o page.html".
wave_among_obstacles = { $wave }, среди препятствий
floor_among_obstacles = пол среди препятствий
lettered = { $name } (a — это 10, b — 11…)
partly_lettered = { $name } (a — это 10, z — 35, { $symbol } — дальше)

## The picture

picture_title = { $name }  ·  { $size }  ·  ответ: { $answer }

## The page's HTML

page_maze = Лабиринт
page_answer = Ответ
page_theme_label = Переключить светлую и тёмную тему
page_theme = Светлая или тёмная тема
page_no_script = Этой странице нужен JavaScript. Чтобы получить картинку, укажите файл .svg.
page_player = Лабиринт
page_board = Лабиринт и маршрут
page_position = Место в решении
page_first = В начало
page_back = Шаг назад
page_toggle = Пуск или пауза
page_forward = Шаг вперёд
page_last = В конец
page_speed = Скорость
page_zoom_out = Мельче
page_zoom_in = Крупнее
page_fit_hint = Показать лабиринт целиком
page_fit = Весь
page_why = Почему
page_watch = Этапы
page_legend = Обозначения
page_keys = Клавиатура и мышь
page_space = Пробел
page_keys_toggle = пуск или пауза
page_keys_step = на один шаг
page_keys_part = на один этап
page_keys_ends = в начало, в конец
page_keys_zoom = масштаб; можно и колесом или двумя пальцами
page_arrows = стрелки
page_keys_point = выбрать клетку и сдвинуть карту; её можно и перетаскивать
page_play = Пуск

## The page's script. It fills in these facts itself, so none of them can choose a plural.

page_pause = Пауза
page_answer_is = Ответ: { $answer }
page_ending = «Пуск» покажет всё с начала
page_ending_of_large = «Пуск» покажет всё с начала; отдельные клетки видны при увеличении
page_walk = Путь
page_step = Шаг { $step } из { $steps }
page_spreading = Все клетки на расстоянии до { $distance }
page_spread = Все клетки на расстоянии до { $distance }; здесь поиск кончается
page_level_of = Уровень { $level } из { $levels }
page_dropped = ↓ Прыжок на уровень { $level }
page_unreached = не дойти
page_failure = Этот браузер не может показать лабиринт. { $cause }
