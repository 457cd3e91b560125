/* Flat r*N+c cells in malloc'd arrays, state in main's locals */
#include <stdio.h>
#include <stdlib.h>

static int nearest(const int *cell, int n, int from, int size, int *steps)
{
    int *dist = malloc(sizeof(int) * n * n);
    int *queue = malloc(sizeof(int) * n * n);
    int head = 0, tail = 0, best = -1;

    for (int i = 0; i < n * n; i++)
        dist[i] = -1;
    dist[from] = 0;
    queue[tail++] = from;
    while (head < tail) {
        int p = queue[head++];
        if (best >= 0 && dist[p] > dist[best])
            break;
        if (cell[p] && cell[p] < size && (best < 0 || p < best))
            best = p;
        int next[4] = {p - n, p + n, p % n ? p - 1 : -1, (p + 1) % n ? p + 1 : -1};
        for (int d = 0; d < 4; d++) {
            int q = next[d];
            if (q < 0 || q >= n * n || dist[q] >= 0)
                continue;
            if (cell[q] <= size) {
                dist[q] = dist[p] + 1;
                queue[tail++] = q;
            }
        }
    }
    if (best >= 0)
        *steps = dist[best];
    free(dist);
    free(queue);
    return best;
}

int main(void)
{
    int n, pos = 0, size = 2, eaten = 0, elapsed = 0, steps = 0, target;

    scanf("%d", &n);
    int *cell = malloc(sizeof(int) * n * n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", cell + i);
        if (cell[i] == 9) {
            pos = i;
            cell[i] = 0;
        }
    }
    while ((target = nearest(cell, n, pos, size, &steps)) >= 0) {
        pos = target;
        cell[pos] = 0;
        elapsed += steps;
        // twin: at(elapsed); see(pos); also(size);
        if (++eaten == size) {
            size++;
            eaten = 0;
        }
    }
    printf("%d\n", elapsed);
    free(cell);
    return 0;
}
