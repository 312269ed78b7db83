// Every move costs the same, so breadth-first search finds shortest routes: it takes cells from a
// queue in order of distance, and the first route to reach a cell is a shortest one.
//
// Two searches answer everything. The first starts at Theseus with the doors shut, and finds both
// the nearest exit and the key. The second starts afresh at the key with the doors open.
//
// Time and memory: O(N * M).
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Cell {
    int row, column;
};

// A winding route can be over 600,000 moves long, which is too much for 16 bits.
using Distances = vector<vector<int>>;

const int NEVER = 1000000000;
const Cell MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int rows, columns;
vector<string> maze;

Cell locate(char symbol) {
    int row = 0;
    while (maze[row].find(symbol) == string::npos) ++row;
    return {row, int(maze[row].find(symbol))};
}

// The cells marked T and K are floor too: the way out may lead back over the start.
bool can_enter(Cell cell, bool has_key) {
    if (cell.row < 0 || cell.row >= rows || cell.column < 0 || cell.column >= columns) return false;
    const char symbol = maze[cell.row][cell.column];
    return symbol == '-' ? has_key : symbol != '#';
}

// The fewest moves from `start` to each cell, or NEVER.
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
            // Mark a cell as it joins the queue. If it were marked as it leaves, it would join
            // once for each shortest route to it, and an open hall has billions of those.
            moves[next.row][next.column] = moves[cell.row][cell.column] + 1;
            waiting.push(next);
        }
    }
    return moves;
}

// The fewest moves to a border cell, and one more to step off the map; or NEVER.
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
    // An exit without doors is taken even where fetching the key would be quicker.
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

int main() {
    cin >> rows >> columns;
    maze.resize(rows);
    for (string& row : maze) cin >> row;
    cout << answer() << "\n";
}
