/* A margin of two cells takes the sand that leaves, so no variable holds the loss until the end */
#include <stdio.h>

int n, a[505][505];
int dr[4] = {0, 1, 0, -1}, dc[4] = {-1, 0, 1, 0};

void blow(int r, int c, int d) {
    int sand = a[r][c], used = sand * 5 / 100;
    int fr = dr[d], fc = dc[d];
    a[r + 2 * fr][c + 2 * fc] += used;
    for (int side = 1; side < 4; side += 2) {
        int sr = dr[(d + side) % 4], sc = dc[(d + side) % 4];
        a[r + fr + sr][c + fc + sc] += sand / 10;
        a[r + sr][c + sc] += sand * 7 / 100;
        a[r + 2 * sr][c + 2 * sc] += sand / 50;
        a[r - fr + sr][c - fc + sc] += sand / 100;
        used += sand / 10 + sand * 7 / 100 + sand / 50 + sand / 100;
    }
    a[r + fr][c + fc] += sand - used;
    a[r][c] = 0;
}

int main(void) {
    int before = 0, after = 0;
    scanf("%d", &n);
    for (int i = 2; i < n + 2; i++)
        for (int j = 2; j < n + 2; j++) {
            scanf("%d", &a[i][j]);
            before += a[i][j];
        }
    int r = n / 2 + 2, c = n / 2 + 2;
    for (int leg = 0; r != 2 || c != 2; leg++) {
        int length = leg / 2 + 1;
        if (length == n) length--;
        for (int k = 0; k < length; k++) {
            r += dr[leg % 4];
            c += dc[leg % 4];
            // twin advance: also(r, c);
            blow(r, c, leg % 4);
            // twin scatter: CELLS(2, n) see(R, C, a[R][C]);
        }
    }
    for (int i = 2; i < n + 2; i++)
        for (int j = 2; j < n + 2; j++) after += a[i][j];
    printf("%d\n", before - after);
    return 0;
}
