# What the shared patterns look like, for `gen --list`.

shape_braided = лабиринт с циклами
shape_perfect = лабиринт, где между любыми двумя клетками ровно один путь
shape_open = пустой зал
shape_random = 30% стен, расставленных случайно
shape_dense = 39% случайных стен: пройти едва удаётся
shape_rooms = комнаты с проходом в каждой стене
shape_baffles = зал, разгороженный на широкие полосы
shape_hserpentine = один коридор змейкой по строкам
shape_vserpentine = один коридор змейкой по столбцам
shape_spiral = один коридор, закрученный к центру
shape_staircase = один коридор лесенкой, с поворотом в каждой клетке
shape_strip = один прямой коридор в сплошной скале
