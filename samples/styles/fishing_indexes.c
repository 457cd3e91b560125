/* A grid of indexes into parallel arrays, counted from 0, with -1 for an empty cell. */
#include <stdio.h>
#include <string.h>

int rows, cols, count;
int who[100][100], next[100][100];
int speed[10000], way[10000], size[10000];

/* Moves along a line of this length, and turns the shark round if it ends on the way back. */
static int along(int at, int length, int shark, int forward) {
    int lap = 2 * length - 2;
    int place = (at + (forward ? speed[shark] : lap - speed[shark] % lap)) % lap;
    if (place < length) return place;
    way[shark] ^= 1;
    return lap - place;
}

int main(void) {
    if (scanf("%d %d %d", &rows, &cols, &count) != 3) return 1;
    memset(who, -1, sizeof who);
    for (int i = 0; i < count; i++) {
        int r, c;
        if (scanf("%d %d %d %d %d", &r, &c, &speed[i], &way[i], &size[i]) != 5) return 1;
        way[i]--;
        who[r - 1][c - 1] = i;
    }
    int sum = 0;
    for (int col = 0; col < cols; col++) {
        int top = 0;
        while (top < rows && who[top][col] < 0) top++;
        if (top < rows) {
            sum += size[who[top][col]];
            who[top][col] = -1;
        }
        memset(next, -1, sizeof next);
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int i = who[r][c], y = r, x = c;
                if (i < 0) continue;
                if (way[i] < 2) y = along(r, rows, i, way[i] == 1);
                else x = along(c, cols, i, way[i] == 2);
                if (next[y][x] < 0 || size[next[y][x]] < size[i]) next[y][x] = i;
            }
        }
        memcpy(who, next, sizeof who);
        // twin: for (int p = 0, i; p < rows * cols; p++) if ((i = who[p / cols][p % cols]) >= 0) { see(p, size[i]); also(p, way[i]); } also(sum);
    }
    printf("%d\n", sum);
    return 0;
}
