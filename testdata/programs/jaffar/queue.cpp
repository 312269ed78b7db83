// One breadth-first search over all levels, through files that it opens in place of the streams.
#include <array>
#include <cstdio>
#include <cstring>
#include <queue>

char cell[51][51][52];
int seconds[51][51][51];
const int moves[][3] = {{0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {0, -1, 0}, {1, 0, 0}};

int main() {
    int h, m, n;
    if (!freopen("INPUT.TXT", "r", stdin) || !freopen("OUTPUT.TXT", "w", stdout)) return 1;
    if (scanf("%d %d %d", &h, &m, &n) != 3) return 1;
    memset(seconds, -1, sizeof seconds);
    std::queue<std::array<int, 3>> q;
    int *answer = nullptr;
    for (int z = 0; z < h; z++)
        for (int y = 0; y < m; y++)
            for (int x = 0; x < n; x++) {
                if (scanf(" %c", &cell[z][y][x]) != 1) return 1;
                if (cell[z][y][x] == '1') q.push({z, y, x}), seconds[z][y][x] = 0;
                if (cell[z][y][x] == '2') answer = &seconds[z][y][x];
            }
    for (; !q.empty(); q.pop()) {
        auto [z, y, x] = q.front();
        for (auto &move : moves) {
            int a = z + move[0], b = y + move[1], c = x + move[2];
            if (a < 0 || b < 0 || c < 0 || a >= h || b >= m || c >= n) continue;
            if (cell[a][b][c] == 'o' || seconds[a][b][c] >= 0) continue;
            seconds[a][b][c] = seconds[z][y][x] + 5;
            q.push({a, b, c});
        }
    }
    printf("%d", *answer);
}
