int seconds_to_princess(Cell prince) {
    const int NEVER = 1000000000;
    if (symbol_at(prince) == '2') return 0;
    int best = NEVER;
    seen[prince.level][prince.row][prince.column] = true;
    for (Cell step : MOVES) {
        const Cell next = {prince.level + step.level, prince.row + step.row,
                           prince.column + step.column};
        if (!is_free(next) || seen[next.level][next.row][next.column]) continue;
        const int seconds = SECONDS_PER_MOVE + seconds_to_princess(next);
        if (seconds < best) best = seconds;
    }
    seen[prince.level][prince.row][prince.column] = false;
    return best;
}
