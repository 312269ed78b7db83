// Checks that a test keeps every promise of the statement.
#include "strict.h"

// Floods the maze from the prince, turning what he reaches into columns.
bool reaches_princess(std::string cells, int rows, int columns) {
    const int area = rows * columns, princess = cells.find('2');
    std::vector<int> waiting = {int(cells.find('1'))};
    while (!waiting.empty()) {
        const int cell = waiting.back(), row = cell % area / columns, column = cell % columns;
        waiting.pop_back();
        if (cells[cell] == 'o') continue;
        cells[cell] = 'o';
        if (row > 0) waiting.push_back(cell - columns);
        if (row + 1 < rows) waiting.push_back(cell + columns);
        if (column > 0) waiting.push_back(cell - 1);
        if (column + 1 < columns) waiting.push_back(cell + 1);
        if (cell + area < int(cells.size())) waiting.push_back(cell + area);
    }
    return cells[princess] == 'o';
}

int main() {
    Input input;
    const std::vector<int> size = input.numbers(3, 2, 50);
    const int levels = size[0], rows = size[1], columns = size[2];
    std::string cells;
    for (int level = 0; level < levels; ++level) {
        if (level > 0) input.line("");
        cells += input.rectangle(rows, columns, ".o12");
    }
    input.finish();
    require_one('1', cells);
    require_one('2', cells);
    const auto level_of = [&](char symbol) { return int(cells.find(symbol)) / (rows * columns); };
    require(level_of('1') == 0, "the prince is on the top level");
    require(level_of('2') == levels - 1, "the princess is on the bottom level");
    require(reaches_princess(cells, rows, columns), "the prince can reach the princess");
    return VALID;
}
