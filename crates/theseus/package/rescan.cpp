Distances search_from(Cell start, bool has_key) {
    Distances moves(rows, vector<int>(columns, NEVER));
    moves[start.row][start.column] = 0;
    for (int wave = 0, last_wave = 0; wave <= last_wave; ++wave) {
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (moves[row][column] != wave) continue;
                for (Cell step : MOVES) {
                    const Cell next = {row + step.row, column + step.column};
                    if (can_enter(next, has_key) && moves[next.row][next.column] == NEVER) {
                        moves[next.row][next.column] = last_wave = wave + 1;
                    }
                }
            }
        }
    }
    return moves;
}
