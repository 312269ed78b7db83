// Mistake: the circular queue holds 2048 cells, on the belief that a wavefront is at most N + M long.
#include <stdio.h>
#include <string.h>
#define Q 2048
int n, m, d[1000000], q[Q];
char g[1000001];
int bfs(int s, int key) {
    int head = 0, tail = 1, step[4] = {1, -1, m, -m};
    memset(d, -1, sizeof d);
    q[0] = s;
    d[s] = 0;
    while (head != tail) {
        int v = q[head];
        head = (head + 1) % Q;
        if (v < m || v >= (n - 1) * m || v % m == 0 || v % m == m - 1) return d[v] + 1;
        for (int i = 0; i < 4; i++) {
            int u = v + step[i];
            if (d[u] >= 0 || g[u] == '#' || (g[u] == '-' && !key)) continue;
            d[u] = d[v] + 1;
            q[tail] = u;
            tail = (tail + 1) % Q;
        }
    }
    return -1;
}
int main(void) {
    freopen("INPUT.TXT", "r", stdin);
    freopen("OUTPUT.TXT", "w", stdout);
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", g + i * m);
    int t = strchr(g, 'T') - g, k = strchr(g, 'K') - g;
    int x = bfs(t, 0), y = d[k];
    if (x > 0) printf("%d\n", x);
    else if (y < 0) puts("No way No key");
    else if ((x = bfs(k, 1)) > 0) printf("No way %d %d\n", y, x);
    else printf("No way %d No way\n", y);
    return 0;
}
