#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

// The exit statuses that the problem package format asks of a validator.
const int VALID = 42, INVALID = 43;

void require(bool holds, const std::string& rule) {
    if (holds) return;
    std::cerr << "broken rule: " << rule << "\n";
    std::exit(INVALID);
}

// Standard input, line by line, with nothing forgiven.
class Input {
public:
    Input() : text(std::istreambuf_iterator<char>(std::cin), {}) {
        line_end = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    }

    bool at_end() const { return at == text.size(); }

    // A rule about the line that was read last.
    void check(bool holds, const std::string& rule) const {
        require(holds, rule + " (line " + std::to_string(line_number) + ")");
    }

    // The next line, which may hold only the given symbols.
    std::string line(const std::string& symbols) {
        ++line_number;
        check(!at_end(), "no line is missing");
        const size_t end = text.find(line_end, at);
        check(end != std::string::npos, "every line ends with LF, or every line with CRLF");
        const std::string found = text.substr(at, end - at);
        at = end + line_end.size();
        check(found.find_first_not_of(symbols) == std::string::npos,
              symbols.empty() ? "this line is empty" : "the only symbols are \"" + symbols + "\"");
        return found;
    }

    // A line of so many numbers, each from `least` to `most`.
    std::vector<int> numbers(size_t count, int least, int most) {
        std::vector<std::string> words(1);
        for (char symbol : line("0123456789 ")) {
            if (symbol == ' ') words.emplace_back();
            else words.back() += symbol;
        }
        check(words.size() == count, std::to_string(count) + " numbers, parted by single spaces");
        std::vector<int> values;
        for (const std::string& word : words) {
            const bool plain = !word.empty() && word.size() < 10 && word[0] != '0';
            check(plain && least <= std::stoi(word) && std::stoi(word) <= most,
                  "numbers are from " + std::to_string(least) + " to " + std::to_string(most) +
                      ", without leading zeros");
            values.push_back(std::stoi(word));
        }
        return values;
    }

    // The cells of a rectangle, in reading order.
    std::string rectangle(int rows, int columns, const std::string& symbols) {
        std::string cells;
        for (int row = 0; row < rows; ++row) {
            const std::string found = line(symbols);
            check(int(found.size()) == columns, "a row is as long as the header says");
            cells += found;
        }
        return cells;
    }

    void finish() const { check(at_end(), "nothing follows the maze"); }

private:
    std::string text, line_end;
    size_t at = 0;
    int line_number = 0;
};

void require_one(char symbol, const std::string& cells) {
    const size_t first = cells.find(symbol);
    require(first != std::string::npos && first == cells.rfind(symbol),
            std::string("there is exactly one ") + symbol);
}
