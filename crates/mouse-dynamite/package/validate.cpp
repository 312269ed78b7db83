// Checks that a test keeps every promise of the statement.
#include <algorithm>
#include <utility>

#include "strict.h"

const int MAX_SIDE = 400, MAX_FLOOR = 1000, MAX_WALLS = 12, MAX_MICE_WITH_WALLS = 10;
const char EMPTY = ' ', OUTSIDE = '~';

// The drawing, in a frame of empty cells that joins up all of the outside.
std::vector<std::string> map(MAX_SIDE + 2, std::string(MAX_SIDE + 2, EMPTY));

void read_map() {
    Input input;
    for (int row = 1; !input.at_end(); ++row) {
        const std::string line = input.line(EMPTY + std::string("#ME"));
        input.check(row <= MAX_SIDE && int(line.size()) <= MAX_SIDE,
                    "there are at most " + std::to_string(MAX_SIDE) + " rows and columns");
        input.check(line.find_first_not_of(EMPTY) != std::string::npos, "no line has only empty cells");
        map[row].replace(1, line.size(), line);
    }
}

void mark_outside() {
    std::vector<std::pair<int, int>> waiting = {{0, 0}};
    while (!waiting.empty()) {
        const int row = waiting.back().first, column = waiting.back().second;
        waiting.pop_back();
        if (std::min(row, column) < 0 || std::max(row, column) > MAX_SIDE + 1) continue;
        char& symbol = map[row][column];
        if (symbol == '#' || symbol == OUTSIDE) continue;
        require(symbol == EMPTY, "neither the entrance nor a mouse is outside");
        symbol = OUTSIDE;
        waiting.insert(waiting.end(),
                       {{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}});
    }
}

bool touches(int row, int column, char symbol) {
    return map[row - 1][column] == symbol || map[row + 1][column] == symbol ||
           map[row][column - 1] == symbol || map[row][column + 1] == symbol;
}

void require_at_most(int count, int most, const std::string& things) {
    require(count <= most, "there are at most " + std::to_string(most) + " " + things);
}

int main() {
    read_map();
    mark_outside();
    std::string floor;
    int walls = 0;
    for (int row = 1; row <= MAX_SIDE; ++row) {
        for (int column = 1; column <= MAX_SIDE; ++column) {
            const char symbol = map[row][column];
            if (symbol != '#' && symbol != OUTSIDE) floor += symbol;
            if (symbol == 'E') {
                const bool has_room = touches(row, column, EMPTY) || touches(row, column, 'M');
                require(has_room, "a free cell is next to the entrance");
            }
            if (symbol != '#' || touches(row, column, OUTSIDE)) continue;
            require(!touches(row, column, 'E'), "no interior wall is next to the entrance");
            ++walls;
        }
    }
    require_one('E', floor);
    require_at_most(floor.size(), MAX_FLOOR, "floor cells");
    require_at_most(walls, MAX_WALLS, "interior walls");
    const int mice = std::count(floor.begin(), floor.end(), 'M');
    if (walls > 0) require_at_most(mice, MAX_MICE_WITH_WALLS, "mice, given an interior wall");
    return VALID;
}
