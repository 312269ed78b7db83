// Searches over whole trips from the entrance, cheapest first. Prints 1 or 0.
#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int FAR = 100000, LIMIT = 1000;
int width;

// Distances from a cell, through any symbols but the blocked ones.
vector<int> flood(const string &maze, int from, const string &blocked) {
    vector<int> d(maze.size(), FAR), queue = {from};
    d[from] = 0;
    for (size_t i = 0; i < queue.size(); i++)
        for (int step : {-width, -1, 1, width}) {
            int to = queue[i] + step;
            if (to < 0 || to >= (int)maze.size() || d[to] < FAR) continue;
            if (blocked.find(maze[to]) == string::npos) d[to] = d[queue[i]] + 1, queue.push_back(to);
        }
    return d;
}

long fetchAll(const string &maze, const vector<int> &d) {
    long cost = 0;
    for (size_t i = 0; i < maze.size(); i++)
        if (maze[i] == 'M') cost += 3 * d[i] - 2;
    return cost;
}

bool canRescue(const string &start) {
    int door = start.find('E'), size = start.size();
    map<string, int> best;
    set<pair<int, string>> queue;
    auto offer = [&](const string &maze, int cost) {
        if (cost < LIMIT && (!best.count(maze) || cost < best[maze])) queue.insert({best[maze] = cost, maze});
    };
    for (offer(start, 0); !queue.empty();) {
        auto [cost, maze] = queue.extract(queue.begin()).value();
        if (cost > best[maze]) continue;
        vector<int> d = flood(maze, door, "#%");
        if (cost + fetchAll(maze, d) < LIMIT) return true;
        // With every wall gone, each mouse must still be carried home.
        if (cost + 50 + fetchAll(maze, flood(maze, door, "%")) / 2 >= LIMIT) continue;
        for (int wall = 0; wall < size; wall++)
            for (int side : {wall - width, wall - 1, wall + 1, wall + width}) {
                if (maze[wall] != '#' || d[side] == FAR) continue;
                string next = maze;
                next[wall] = ' ';
                int blast = cost + 2 * d[side] + 50;
                offer(next, blast + d[side] - 1);
                vector<int> onward = flood(next, side, "#%"), home = flood(next, door, "#%");
                for (int mouse = 0; mouse < size; mouse++) {
                    if (next[mouse] != 'M') continue;
                    next[mouse] = ' ';
                    offer(next, blast + onward[mouse] + 2 * (home[mouse] - 1));
                    next[mouse] = 'M';
                }
            }
    }
    return false;
}

int main() {
    vector<string> lines = {""};
    for (string line; getline(cin, line);) lines.push_back(" " + line), width = max<int>(width, line.size() + 2);
    lines.push_back("");
    string maze;
    for (string &line : lines) maze += line + string(width - line.size(), ' ');
    vector<int> outside = flood(maze, 0, "#");
    for (size_t i = 0; i < maze.size(); i++)
        for (int step : {-width, -1, 1, width})
            if (maze[i] == '#' && outside[i + step] < FAR) maze[i] = '%';
    cout << canRescue(maze) << endl;
}
