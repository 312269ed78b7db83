// Checks that a test keeps every promise of the statement.
#include "strict.h"

int main() {
    Input input;
    const std::vector<int> size = input.numbers(2, 2, 1000);
    const std::string cells = input.rectangle(size[0], size[1], ".#-TK");
    input.finish();
    require_one('T', cells);
    require_one('K', cells);
    return VALID;
}
