// @solution
// @one_graph
//
// @first_is_shortest
// @both
#include <fstream>
#include <iostream>
#include <queue>
using namespace std;

struct Cell {
    int level, row, column;
};

const int MAX_SIDE = 50;
const int SECONDS_PER_MOVE = 5;

int levels, rows, columns;
// @what_is_read
char dungeon[MAX_SIDE][MAX_SIDE][MAX_SIDE];

char symbol_at(Cell cell) { return dungeon[cell.level][cell.row][cell.column]; }

// @starter
int seconds_to_princess(Cell prince) {
    // @your_search
    return 0;
}
// @solution
// @five_moves
const Cell MOVES[] = {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {1, 0, 0}};

bool seen[MAX_SIDE][MAX_SIDE][MAX_SIDE];

// @column_stops_a_drop
bool is_free(Cell cell) {
    const bool inside = 0 <= cell.level && cell.level < levels && 0 <= cell.row &&
                        cell.row < rows && 0 <= cell.column && cell.column < columns;
    return inside && symbol_at(cell) != 'o';
}

struct Visit {
    Cell cell;
    // @long_seconds
    int seconds;
};

int seconds_to_princess(Cell prince) {
    queue<Visit> waiting;
    seen[prince.level][prince.row][prince.column] = true;
    waiting.push({prince, 0});
    while (!waiting.empty()) {
        const Visit visit = waiting.front();
        waiting.pop();
        const Cell cell = visit.cell;
        if (symbol_at(cell) == '2') return visit.seconds;
        for (Cell step : MOVES) {
            const Cell next = {cell.level + step.level, cell.row + step.row,
                               cell.column + step.column};
            if (!is_free(next) || seen[next.level][next.row][next.column]) continue;
            // @mark_when_pushed
            seen[next.level][next.row][next.column] = true;
            waiting.push({next, visit.seconds + SECONDS_PER_MOVE});
        }
    }
    return -1;
}
// @both

int main() {
    // @files
    ifstream input_file("INPUT.TXT");
    ofstream output_file;
    if (input_file) output_file.open("OUTPUT.TXT");
    istream& in = input_file ? input_file : cin;
    ostream& out = input_file ? output_file : cout;

    in >> levels >> rows >> columns;
    Cell prince = {0, 0, 0};
    for (int level = 0; level < levels; ++level) {
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                // @empty_lines
                in >> dungeon[level][row][column];
                if (dungeon[level][row][column] == '1') prince = {level, row, column};
            }
        }
    }
    out << seconds_to_princess(prince) << "\n";
}
