/* Faulty: a depth-first search that enters each cell once. */
#include <stdio.h>
#include <string.h>

char map[1002][1002], seen[1002][1002];
int n, m, best, to_key;

void go(int r, int c, int moves, int key) {
    if (!map[r][c]) {
        if (!best || moves < best) best = moves;
        return;
    }
    if (seen[r][c] || map[r][c] == '#' || (map[r][c] == '-' && !key)) return;
    seen[r][c] = 1;
    if (map[r][c] == 'K' && !key) to_key = moves;
    go(r + 1, c, moves + 1, key);
    go(r, c - 1, moves + 1, key);
    go(r - 1, c, moves + 1, key);
    go(r, c + 1, moves + 1, key);
}

void from(char symbol) {
    memset(seen, 0, sizeof seen);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            if (map[r][c] == symbol) go(r, c, 0, symbol == 'K');
}

int main(void) {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 1; r <= n; r++)
        if (scanf("%s", map[r] + 1) != 1) return 1;
    from('T');
    if (best) return printf("%d\n", best) < 0;
    if (!to_key) return puts("No way No key") < 0;
    from('K');
    printf(best ? "No way %d %d\n" : "No way %d No way\n", to_key, best);
}
