route = { $hero } делает { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
prince = Принц
