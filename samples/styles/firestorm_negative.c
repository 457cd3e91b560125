/* Counted from 1 inside a border, with a scratch grid that is copied back. Ice goes on melting below zero. */
#include <stdio.h>

int n, q, ice[66][66], tmp[66][66], seen[66][66];

void turn(int len) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            tmp[r - r % len + c % len + 1][c - c % len + len - r % len] = ice[r + 1][c + 1];
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            ice[r][c] = tmp[r][c];
}

void melt(void) {
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            int icy = (tmp[r - 1][c] > 0) + (tmp[r + 1][c] > 0) + (tmp[r][c - 1] > 0) + (tmp[r][c + 1] > 0);
            if (icy < 3) ice[r][c]--;
        }
}

int fill(int r, int c) {
    if (seen[r][c] || ice[r][c] <= 0) return 0;
    seen[r][c] = 1;
    return 1 + fill(r - 1, c) + fill(r + 1, c) + fill(r, c - 1) + fill(r, c + 1);
}

int main(void) {
    int level, sum = 0, best = 0;
    scanf("%d %d", &n, &q);
    n = 1 << n;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &ice[r][c]);
    while (q--) {
        scanf("%d", &level);
        turn(1 << level);
        // twin rotate: CELLS(1, n) if (ice[R][C] > 0) see(R, C, ice[R][C]);
        melt();
        // twin melt: CELLS(1, n) if (ice[R][C] > 0) see(R, C, ice[R][C]);
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            if (ice[r][c] > 0) sum += ice[r][c];
            int cells = fill(r, c);
            if (cells > best) best = cells;
        }
    printf("%d\n%d\n", sum, best);
    return 0;
}
