/* Sharks only in the smell grid: a cell whose smell is fresh holds its shark */
#include <stdio.h>
#include <string.h>

int n, m, k;
int owner[20][20], left[20][20];
int dir[401], pri[401][5][4];
int di[5] = {0, -1, 1, 0, 0}, dj[5] = {0, 0, 0, -1, 1};

int choose(int i, int j)
{
    int me = owner[i][j], back = 0;
    for (int p = 0; p < 4; p++) {
        int d = pri[me][dir[me]][p];
        int ni = i + di[d], nj = j + dj[d];
        if (ni < 0 || nj < 0 || ni >= n || nj >= n) continue;
        if (left[ni][nj] == 0) return d;
        if (owner[ni][nj] == me && !back) back = d;
    }
    return back;
}

int step(void)
{
    int arrive[20][20], count = 0;
    memset(arrive, 0, sizeof arrive);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (left[i][j] != k) continue;
            int me = owner[i][j], d = choose(i, j);
            int *spot = &arrive[i + di[d]][j + dj[d]];
            dir[me] = d;
            if (*spot == 0 || me < *spot) *spot = me;
        }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (arrive[i][j]) {
                owner[i][j] = arrive[i][j];
                left[i][j] = k;
                count++;
            } else if (left[i][j] > 0 && --left[i][j] == 0) {
                owner[i][j] = 0;
            }
        }
    // twin: CELLS(0, n) { if (arrive[R][C]) see(R, C, arrive[R][C]); also(R, C, owner[R][C], left[R][C], dir[arrive[R][C]]); }
    return count;
}

int main(void)
{
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &owner[i][j]);
            if (owner[i][j]) left[i][j] = k;
        }
    for (int s = 1; s <= m; s++) scanf("%d", &dir[s]);
    for (int s = 1; s <= m; s++)
        for (int d = 1; d <= 4; d++)
            for (int p = 0; p < 4; p++) scanf("%d", &pri[s][d][p]);

    for (int t = 1; t <= 1000; t++) {
        if (step() == 1) {
            printf("%d\n", t);
            return 0;
        }
    }
    puts("-1");
    return 0;
}
