## The legend and the captions

piece_drop = проламывает пол
piece_landing = приземляется
search_from_the_prince = Волна от принца
from_the_prince = Число ходов от принца
searched = здесь прошла волна
reachable = сюда можно дойти
his_way = путь принца
his_way_title = Путь к принцессе
seconds = Секунды

## Headlines

reaches_her = Принц доберётся до принцессы за { $seconds } секунд
cannot_reach_her = Принцу не добраться до принцессы

## Reasons

search_spreads = Обход в ширину берёт клетки из очереди, начиная с ближайших. Волна идёт от принца по уровню и вниз, но не вверх, и впервые доходит до принцессы через { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
sum_of_moves = Это { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    } и { $drops } { $drops ->
        [one] прыжок
        [few] прыжка
       *[many] прыжков
    } вниз, по { $each } секунд на каждый: { $moves } × { $each } = { $seconds }.
breaks_the_floor = Он проламывает пол в клетке { $places }.
drop_place = { $cell } на уровне { $level }
then_at = { $earlier }, затем в клетке { $later }
out_of_reach = Принц может побывать в { $cells } { $cells ->
        [one] клетке
       *[other] клетках
    }, но клетка принцессы, { $cell } на уровне { $level }, ему недоступна.
she_is_above = Она выше него, а подниматься он не умеет.
gets_no_lower = Ниже уровня { $level } ему не спуститься: под каждой доступной там клеткой стоит колонна.
shut_off = На её уровень он попадает, но от всех доступных там клеток её отделяют колонны.

## The shapes of `gen`

shape_random = 30% колонн; один путь оставлен свободным
shape_dense = 60% колонн; один путь оставлен свободным
shape_open = без колонн, из угла в угол
shape_shaft = сплошной камень и один извилистый ход
shape_layers = на каждом уровне свой лабиринт без циклов
shape_halls = залы с единственным спуском в противоположном углу
shape_perfect = лабиринты без циклов с единственным дальним спуском
shape_braided = лабиринты с циклами и единственным дальним спуском
shape_rooms = комнаты с единственным дальним спуском
shape_serpentine = змейки с единственным дальним спуском
shape_spiral = спирали с единственным дальним спуском
shape_staircase = коридоры лесенкой: самые длинные пути
shape_strip = прямые коридоры, туда и обратно

## The playground

action_drop = Проломить пол
