route = { $hero } makes { $moves } { $moves ->
        [one] move
       *[other] moves
    }
prince = The prince
