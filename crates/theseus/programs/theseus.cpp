// @solution
// @first_is_shortest
//
// @two_searches
// @both
#include <algorithm>
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Cell {
    int row, column;
};

int rows, columns;
// @what_is_read
vector<string> maze;

Cell locate(char symbol) {
    int row = 0;
    while (maze[row].find(symbol) == string::npos) ++row;
    return {row, int(maze[row].find(symbol))};
}

// @starter
string answer() {
    // @your_search
    return to_string(0);
}
// @solution
// @long_routes
using Distances = vector<vector<int>>;

const int NEVER = 1000000000;
const Cell MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// @markers_are_floor
bool can_enter(Cell cell, bool has_key) {
    if (cell.row < 0 || cell.row >= rows || cell.column < 0 || cell.column >= columns) return false;
    const char symbol = maze[cell.row][cell.column];
    return symbol == '-' ? has_key : symbol != '#';
}

// @moves_to_each
Distances search_from(Cell start, bool has_key) {
    Distances moves(rows, vector<int>(columns, NEVER));
    queue<Cell> waiting;
    moves[start.row][start.column] = 0;
    waiting.push(start);
    while (!waiting.empty()) {
        const Cell cell = waiting.front();
        waiting.pop();
        for (Cell step : MOVES) {
            const Cell next = {cell.row + step.row, cell.column + step.column};
            if (!can_enter(next, has_key) || moves[next.row][next.column] != NEVER) continue;
            // @mark_when_pushed
            moves[next.row][next.column] = moves[cell.row][cell.column] + 1;
            waiting.push(next);
        }
    }
    return moves;
}

// @step_off
int moves_to_leave(const Distances& moves) {
    int nearest = NEVER;
    for (int row = 0; row < rows; ++row) {
        nearest = min({nearest, moves[row].front(), moves[row].back()});
    }
    for (int column = 0; column < columns; ++column) {
        nearest = min({nearest, moves.front()[column], moves.back()[column]});
    }
    return nearest == NEVER ? NEVER : nearest + 1;
}

string answer() {
    // @free_exit_first
    const Distances from_start = search_from(locate('T'), false);
    const int without_key = moves_to_leave(from_start);
    if (without_key != NEVER) return to_string(without_key);

    const Cell key = locate('K');
    const int to_key = from_start[key.row][key.column];
    if (to_key == NEVER) return "No way No key";

    const int with_key = moves_to_leave(search_from(key, true));
    const string ending = with_key == NEVER ? "No way" : to_string(with_key);
    return "No way " + to_string(to_key) + " " + ending;
}
// @both

int main() {
    // @files
    ifstream input_file("INPUT.TXT");
    ofstream output_file;
    if (input_file) output_file.open("OUTPUT.TXT");
    istream& in = input_file ? input_file : cin;
    ostream& out = input_file ? output_file : cout;

    in >> rows >> columns;
    maze.resize(rows);
    for (string& row : maze) in >> row;
    out << answer() << "\n";
}
