## The legend and the captions

piece_hero = мышонок
piece_sealed_mouse = замурованная мышь
piece_dynamite = динамит
piece_blast = взрыв
carrying_mouse = несёт мышь
carrying_dynamite = несёт динамит
outside = снаружи
interior_wall = внутренняя стена
search_on_foot = Волна без динамита
search_through_walls = Волна, если динамита не жалеть
reachable_on_foot = доступно без динамита
reachable_through_walls = доступно с динамитом
steps_on_foot = Число шагов от входа, без взрывов
steps_through_walls = Число шагов от входа, сквозь стены
steps_after_blasts = После взрывов
the_trips = вылазки
trip_title = Вылазка { $number } из { $count }: { $blasts ->
        [true] { $brings_mouse ->
            [true] взорвать стену и принести мышь
           *[false] взорвать стену
        }
       *[false] { $brings_mouse ->
            [true] принести мышь
           *[false] пройтись
        }
    }

## The table of trips

column_trip = Вылазка
column_blast = Взрыв
column_mouse = Мышь
column_cost = Шум
counter = Счётчик
blast_at = { $number } в { $cell }
alarm = тревога

## Headlines

no_mice = Спасать некого: мышей нет
all_get_out = Все мыши спасены, на счётчике шума { $cost }
alarm_goes_off = Тревога поднимется раньше, чем спасут последнюю мышь
undecided = Поиск остановился, не найдя ответа
sealed_off = { $mice ->
        [1] Одна мышь замурована
        [one] Замурована { $mice } мышь
        [few] Замурованы { $mice } мыши
       *[many] Замуровано { $mice } мышей
    }

## Reasons

doing_nothing = { $limit ->
        [0] Если ничего не делать, шум равен 0, а это не меньше порога 0.
       *[other] Если ничего не делать, шум равен 0, а это меньше порога { $limit }.
    }
beyond_any_blast = { $mice ->
        [1] До мыши в клетке { $last }
       *[other] До мышей в клетках { $others } и { $last }
    } не добраться, даже если взорвать все внутренние стены.
more_mice = ещё { $more }
no_rescue = Внешние стены динамит не берёт, поэтому спасти всех нельзя ни при каком пороге.
all_in_reach = { $mice ->
        [1] До мыши
        [2] До обеих мышей
       *[other] До всех мышей (их { $mice })
    } можно дойти { $blasts ->
        [0] без динамита.
       *[other] без динамита, но взрыв сокращает дорогу.
    }
none_in_reach = Без динамита не дойти { $mice ->
        [1] до мыши
        [one] ни до одной из { $mice } мыши
       *[other] ни до одной из { $mice } мышей
    }.
some_in_reach = Без динамита не дойти до { $walled_in } { $walled_in ->
        [one] мыши
       *[other] мышей
    } из { $mice }.
no_plan_found = Ни одного плана найти не удалось.
plan_too_long = { $is_optimal ->
        [true] Лучший план
       *[false] Лучший из найденных планов
    } даёт шум { $cost }, но слишком длинен, чтобы его нарисовать.
plan_costs = { $is_optimal ->
        [true] В лучшем плане
       *[false] В лучшем из найденных планов
    } { $trips } { $trips ->
        [one] вылазка
        [few] вылазки
       *[many] вылазок
    }, и шум равен { $blasts ->
        [0] { $cost }, весь
        [one] { $cost }: { $blasting } за { $blasts } взрыв и { $walking }
        [few] { $cost }: { $blasting } за { $blasts } взрыва и { $walking }
       *[many] { $cost }: { $blasting } за { $blasts } взрывов и { $walking }
    } от ходьбы, по { $step } за шаг налегке и по { $loaded_step } с ношей (шаг на вход бесшумен).
limit_reached = Счётчик доходит до порога в вылазке { $trip }.
below_the_limit = { $cost } меньше порога { $limit }. { $is_optimal ->
        [true] Более тихого плана нет.
       *[false] Возможно, есть план и потише, но шума меньше { $bound } не бывает.
    }
not_below_the_limit = { $is_optimal ->
        [true] Более тихого плана нет, а { $bound } не меньше порога { $limit }.
       *[false] Доказано, что любой план даёт шум хотя бы { $bound }, а это не меньше порога { $limit }.
    }
proven_only = Доказано лишь, что любой план даёт шум хотя бы { $bound }, так что план тише порога { $limit } не исключён. { $cause ->
        [time] Возможно, поможет --time-limit побольше.
        [memory] Чтобы закончить доказательство, нужно больше памяти, чем отведено поиску.
       *[interrupted] Поиск был прерван.
    }

## The shapes of `gen`

shape_rooms = комнаты с проходом в каждой стене
shape_perfect = лабиринт, где между любыми двумя клетками ровно один путь
shape_braided = лабиринт с циклами
shape_serpentine = один коридор змейкой по строкам
shape_spiral = один коридор, закрученный к центру
shape_noise = 35% случайных стен, часть мышей заперта
shape_hall = несколько мышей и ни одной внутренней стены
shape_crowd = зал, почти заполненный мышами
shape_rock = мыши, замурованные в сплошной скале
shape_shortcut = до мышей либо долгий обход, либо один взрыв
shape_ragged = неровный контур и немного стен внутри
shape_islands = два зала, разделённые внешним пространством: false
shape_under_limit = зал с шумом 999 или как можно ближе к нему снизу
shape_at_limit = зал с шумом 1000 или как можно ближе к нему сверху

## The playground

setting_limit = Тревога при
setting_step = Шаг
setting_loaded_step = С ношей
setting_blast = Взрыв
action_mouse = Взять мышь
action_dynamite = Взять динамит
not_yet_decided = Поднимется ли тревога, пока неизвестно
