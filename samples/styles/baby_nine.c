// Globals, the 9 moves on the grid, distances by depth-first relaxation
#include <stdio.h>
#define INF 9999

int N, a[22][22], d[22][22];
int big = 2, ate, sec;

void spread(int x, int y, int len) {
    if (x < 1 || y < 1 || x > N || y > N) return;
    if (a[x][y] != 9 && a[x][y] > big) return;
    if (d[x][y] <= len) return;
    d[x][y] = len;
    spread(x - 1, y, len + 1);
    spread(x, y - 1, len + 1);
    spread(x, y + 1, len + 1);
    spread(x + 1, y, len + 1);
}

int main() {
    int i, j;
    scanf("%d", &N);
    for (i = 1; i <= N; i++)
        for (j = 1; j <= N; j++)
            scanf("%d", &a[i][j]);

    for (;;) {
        int sx = 0, sy = 0, tx = 0, ty = 0, low = INF;
        for (i = 1; i <= N; i++)
            for (j = 1; j <= N; j++) {
                d[i][j] = INF;
                if (a[i][j] == 9) {
                    sx = i;
                    sy = j;
                }
            }
        spread(sx, sy, 0);
        for (i = 1; i <= N; i++)
            for (j = 1; j <= N; j++) {
                if (a[i][j] == 0 || a[i][j] == 9) continue;
                if (a[i][j] < big && d[i][j] < low) {
                    low = d[i][j];
                    tx = i;
                    ty = j;
                }
            }
        if (low == INF) break;
        a[sx][sy] = 0;
        a[tx][ty] = 9;
        sec += low;
        // twin: at(sec); see(tx, ty); also(big);
        ate++;
        if (ate == big) {
            big++;
            ate = 0;
        }
    }
    printf("%d\n", sec);
    return 0;
}
