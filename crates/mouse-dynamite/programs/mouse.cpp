// @solution
// @think_in_trips
// @both
#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int ALARM = 1000, BLAST = 50;

// @what_is_read
vector<string> drawing;
int width;

// @framed_lines
void read_drawing(istream& in) {
    drawing.push_back("");
    for (string line; getline(in, line);) {
        drawing.push_back(" " + line.substr(0, line.find('\r')));
        width = max(width, int(drawing.back().size()) + 1);
    }
    drawing.push_back("");
    for (string& row : drawing) row.resize(width, ' ');
}

// @starter
bool can_rescue() {
    // @your_search
    return false;
}
// @solution
const int NEVER = 100000;

// @steps_to_each
vector<int> steps_from(int start, const string& maze, const string& obstacles = "#%") {
    vector<int> steps(maze.size(), NEVER), queue = {start};
    steps[start] = 0;
    for (size_t head = 0; head < queue.size(); ++head) {
        const int cell = queue[head];
        for (int next : {cell - width, cell + width, cell - 1, cell + 1}) {
            if (next < 0 || next >= int(maze.size()) || steps[next] != NEVER) continue;
            if (obstacles.find(maze[next]) != string::npos) continue;
            steps[next] = steps[cell] + 1;
            queue.push_back(next);
        }
    }
    return steps;
}

vector<int> cells_of(const string& maze, char wanted) {
    vector<int> cells;
    for (int cell = 0; cell < int(maze.size()); ++cell) {
        if (maze[cell] == wanted) cells.push_back(cell);
    }
    return cells;
}

// @exterior_walls
string fenced(string maze) {
    const vector<int> outside = steps_from(0, maze);
    for (int wall : cells_of(maze, '#')) {
        for (int side : {wall - width, wall + width, wall - 1, wall + 1}) {
            if (outside[side] != NEVER) maze[wall] = '%';
        }
    }
    return maze;
}

string cleared(string maze, int cell) {
    maze[cell] = ' ';
    return maze;
}

// @fetching
long long fetch_all(const vector<int>& mice, const vector<int>& home) {
    long long noise = 0;
    for (int mouse : mice) noise += home[mouse] + 2 * (home[mouse] - 1);
    return noise;
}

// @cheapest_first
set<pair<int, string>> waiting;
map<string, int> least;

void offer(int noise, const string& maze) {
    if (noise >= (least.count(maze) ? least[maze] : ALARM)) return;
    waiting.erase({least[maze], maze});
    least[maze] = noise;
    waiting.insert({noise, maze});
}

bool can_rescue() {
    string start;
    for (const string& row : drawing) start += row;
    start = fenced(start);
    const int entrance = start.find('E');
    const vector<int> straight = steps_from(entrance, start, "%");
    offer(0, start);
    while (!waiting.empty()) {
        const int noise = waiting.begin()->first;
        const string maze = waiting.begin()->second;
        waiting.erase(waiting.begin());
        const vector<int> mice = cells_of(maze, 'M'), way_out = steps_from(entrance, maze);
        // @blast_no_more
        if (noise + fetch_all(mice, way_out) < ALARM) return true;
        // @hopeless
        if (noise + BLAST + fetch_all(mice, straight) >= ALARM) continue;
        // @each_blast
        for (int wall : cells_of(maze, '#')) {
            for (int side : {wall - width, wall + width, wall - 1, wall + 1}) {
                if (way_out[side] == NEVER) continue;
                const string after = cleared(maze, wall);
                const vector<int> onward = steps_from(side, after), home = steps_from(entrance, after);
                const int blasted = noise + 2 * way_out[side] + BLAST;
                offer(blasted + home[side] - 1, after);
                for (int mouse : mice) {
                    offer(blasted + onward[mouse] + 2 * (home[mouse] - 1), cleared(after, mouse));
                }
            }
        }
    }
    return false;
}
// @both

int main() {
    // @files
    ifstream input_file("INPUT.TXT");
    ofstream output_file;
    if (input_file) output_file.open("OUTPUT.TXT");
    istream& in = input_file ? input_file : cin;
    ostream& out = input_file ? output_file : cout;

    read_drawing(in);
    out << (can_rescue() ? "true" : "false") << "\n";
}
