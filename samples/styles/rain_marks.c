/* Counted from 1 inside a dry border; the sky is a grid of characters with 'C' for a cloud */
#include <stdio.h>
#include <string.h>

int n, m, a[52][52];
char sky[52][52], next[52][52];
int di[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
int dj[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};

int wrap(int v) {
    while (v < 1) v += n;
    while (v > n) v -= n;
    return v;
}

int main() {
    int i, j, d, s, sum = 0;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++) scanf("%d", &a[i][j]);
    memset(sky, '.', sizeof sky);
    sky[n][1] = sky[n][2] = sky[n - 1][1] = sky[n - 1][2] = 'C';

    while (m--) {
        scanf("%d %d", &d, &s);
        memset(next, '.', sizeof next);
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++)
                if (sky[i][j] == 'C') next[wrap(i + di[d] * s)][wrap(j + dj[d] * s)] = 'C';
        memcpy(sky, next, sizeof sky);
        // twin drift: CELLS(1, n) also(R, C, sky[R][C] == 'C');
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++)
                if (sky[i][j] == 'C') a[i][j]++;
        // twin rain: CELLS(1, n) see(R, C, a[R][C]);
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++)
                if (sky[i][j] == 'C')
                    a[i][j] += (a[i - 1][j - 1] > 0) + (a[i - 1][j + 1] > 0) + (a[i + 1][j - 1] > 0) + (a[i + 1][j + 1] > 0);
        // twin copy: CELLS(1, n) see(R, C, a[R][C]);
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++) {
                if (sky[i][j] == 'C') {
                    sky[i][j] = '.';
                } else if (a[i][j] >= 2) {
                    sky[i][j] = 'C';
                    a[i][j] -= 2;
                }
            }
        // twin evaporate: CELLS(1, n) { see(R, C, a[R][C]); also(R, C, sky[R][C] == 'C'); }
    }
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++) sum += a[i][j];
    printf("%d\n", sum);
    return 0;
}
