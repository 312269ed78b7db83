// Two breadth-first searches, through the standard streams.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int n, m;
vector<string> a;
vector<vector<int>> dist;
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int escape(pair<int, int> from, bool key) {
    dist.assign(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    q.push(from);
    dist[from.first][from.second] = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (r == 0 || c == 0 || r == n - 1 || c == m - 1) return dist[r][c] + 1;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (a[y][x] == '#' || (a[y][x] == '-' && !key) || dist[y][x] != -1) continue;
            dist[y][x] = dist[r][c] + 1;
            q.push({y, x});
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    a.assign(n, string(m, ' '));
    pair<int, int> start, key;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> a[r][c];
            if (a[r][c] == 'T') start = {r, c};
            if (a[r][c] == 'K') key = {r, c};
        }
    int plain = escape(start, false);
    int toKey = dist[key.first][key.second];
    if (plain != -1) {
        cout << plain << endl;
    } else if (toKey == -1) {
        cout << "No way No key" << endl;
    } else {
        int out = escape(key, true);
        cout << "No way " << toKey << " " << (out == -1 ? "No way" : to_string(out)) << endl;
    }
}
