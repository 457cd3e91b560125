/* Parallel arrays with a count, compacted in place, and grids of sums */
#include <stdio.h>
#include <string.h>
#define MOST 10005

int n, count, turns;
int y[MOST], x[MOST], mass[MOST], speed[MOST], way[MOST];
int here[50][50], masses[50][50], speeds[50][50], odd[50][50];
const int dy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dx[8] = {0, 1, 1, 1, 0, -1, -1, -1};

void add(int r, int c, int m, int s, int d) {
    y[count] = r;
    x[count] = c;
    mass[count] = m;
    speed[count] = s;
    way[count] = d;
    count++;
}

int main(void) {
    scanf("%d %d %d", &n, &count, &turns);
    for (int i = 0; i < count; i++) {
        scanf("%d %d %d %d %d", &y[i], &x[i], &mass[i], &speed[i], &way[i]);
        y[i]--;
        x[i]--;
    }
    for (int t = 0; t < turns; t++) {
        memset(here, 0, sizeof here);
        memset(masses, 0, sizeof masses);
        memset(speeds, 0, sizeof speeds);
        memset(odd, 0, sizeof odd);
        for (int i = 0; i < count; i++) {
            y[i] = ((y[i] + dy[way[i]] * speed[i]) % n + n) % n;
            x[i] = ((x[i] + dx[way[i]] * speed[i]) % n + n) % n;
            here[y[i]][x[i]]++;
            masses[y[i]][x[i]] += mass[i];
            speeds[y[i]][x[i]] += speed[i];
            odd[y[i]][x[i]] += way[i] % 2;
        }
        // twin fly: for (int i = 0; i < count; i++) see(y[i], x[i], mass[i], speed[i], way[i]);
        int before = count;
        count = 0;
        for (int i = 0; i < before; i++)
            if (here[y[i]][x[i]] == 1) add(y[i], x[i], mass[i], speed[i], way[i]);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (here[r][c] < 2 || masses[r][c] < 5) continue;
                int mixed = odd[r][c] > 0 && odd[r][c] < here[r][c];
                for (int d = 0; d < 4; d++) add(r, c, masses[r][c] / 5, speeds[r][c] / here[r][c], 2 * d + mixed);
            }
        // twin merge: for (int i = 0; i < count; i++) see(y[i], x[i], mass[i], speed[i], way[i]);
    }
    int sum = 0;
    for (int i = 0; i < count; i++) sum += mass[i];
    printf("%d\n", sum);
    return 0;
}
