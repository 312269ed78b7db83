// Take the whole dungeon as one graph, in which a cell has up to five neighbours: four on its own
// level and one below. Every move takes the same time, so breadth-first search finds the quickest
// route: it takes cells from a queue in order of distance, and the first route to reach a cell is a
// shortest one.
//
// Solving one level at a time is harder than it looks. The first hole that the prince comes to is
// not always the best, and he lands on different cells of the next level at different times.
//
// Time and memory: O(h * m * n).
#include <iostream>
#include <queue>
using namespace std;

struct Cell {
    int level, row, column;
};

const int MAX_SIDE = 50;
const int SECONDS_PER_MOVE = 5;
// There is no move up.
const Cell MOVES[] = {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {1, 0, 0}};

int levels, rows, columns;
char dungeon[MAX_SIDE][MAX_SIDE][MAX_SIDE];
bool seen[MAX_SIDE][MAX_SIDE][MAX_SIDE];

char symbol_at(Cell cell) { return dungeon[cell.level][cell.row][cell.column]; }

// A column stops a drop from above just as it stops a step.
bool is_free(Cell cell) {
    const bool inside = 0 <= cell.level && cell.level < levels && 0 <= cell.row &&
                        cell.row < rows && 0 <= cell.column && cell.column < columns;
    return inside && symbol_at(cell) != 'o';
}

struct Visit {
    Cell cell;
    // A winding route can take over 200,000 seconds, which is too much for 16 bits.
    int seconds;
};

int seconds_to_princess(Cell prince) {
    queue<Visit> waiting;
    seen[prince.level][prince.row][prince.column] = true;
    waiting.push({prince, 0});
    // The statement promises a route, so the queue does not run dry before she is found.
    while (!waiting.empty()) {
        const Visit visit = waiting.front();
        waiting.pop();
        const Cell cell = visit.cell;
        if (symbol_at(cell) == '2') return visit.seconds;
        for (Cell step : MOVES) {
            const Cell next = {cell.level + step.level, cell.row + step.row,
                               cell.column + step.column};
            if (!is_free(next) || seen[next.level][next.row][next.column]) continue;
            // Mark a cell as it joins the queue. If it were marked as it leaves, it would join
            // once for each shortest route to it, and an open hall has billions of those.
            seen[next.level][next.row][next.column] = true;
            waiting.push({next, visit.seconds + SECONDS_PER_MOVE});
        }
    }
    return -1;
}

int main() {
    cin >> levels >> rows >> columns;
    Cell prince = {0, 0, 0};
    for (int level = 0; level < levels; ++level) {
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                // Reading with >> skips line ends, and so the empty lines between levels.
                cin >> dungeon[level][row][column];
                if (dungeon[level][row][column] == '1') prince = {level, row, column};
            }
        }
    }
    cout << seconds_to_princess(prince) << "\n";
}
