// A linked list of calloc'd sharks, flat cells, smells stamped with their turn
#include <stdio.h>
#include <stdlib.h>

typedef struct Shark {
    int no, pos, face;
    int rank[4][4];
    struct Shark *next;
} Shark;

typedef struct {
    int no, laid;
} Scent;

static int beside(int n, int pos, int d) {
    switch (d) {
    case 1: return pos >= n ? pos - n : -1;
    case 2: return pos + n < n * n ? pos + n : -1;
    case 3: return pos % n > 0 ? pos - 1 : -1;
    default: return pos % n < n - 1 ? pos + 1 : -1;
    }
}

int main(void) {
    int n, m, k, turn = 0;
    scanf("%d%d%d", &n, &m, &k);
    Shark *head = calloc(m, sizeof *head);
    Scent *sea = calloc(n * n, sizeof *sea);
    for (int p = 0; p < n * n; p++) {
        scanf("%d", &sea[p].no);
        if (sea[p].no) head[sea[p].no - 1].pos = p;
    }
    for (int i = 0; i < m; i++) {
        head[i].no = i + 1;
        head[i].next = i + 1 < m ? &head[i + 1] : NULL;
        scanf("%d", &head[i].face);
    }
    for (Shark *s = head; s; s = s->next)
        for (int i = 0; i < 16; i++) scanf("%d", &s->rank[i / 4][i % 4]);

    while (head->next && turn < 1000) {
        turn++;
        for (Shark *s = head; s; s = s->next) {
            int empty = 0, mine = 0;
            // worst rank first, so that the best one is written last
            for (int i = 3; i >= 0; i--) {
                int d = s->rank[s->face - 1][i], to = beside(n, s->pos, d);
                if (to < 0) continue;
                if (!sea[to].no || turn - sea[to].laid > k) empty = d;
                else if (sea[to].no == s->no) mine = d;
            }
            s->face = empty ? empty : mine;
            s->pos = beside(n, s->pos, s->face);
        }
        for (Shark **link = &head; *link;) {
            Shark *s = *link;
            if (sea[s->pos].laid == turn) {
                *link = s->next;
            } else {
                sea[s->pos] = (Scent){s->no, turn};
                link = &s->next;
            }
        }
        // twin: for (Shark *s = head; s; s = s->next) { see(s->no, s->pos); also(s->no, s->face); } CELLS(0, n) also(R, C, sea[R * n + C].no, sea[R * n + C].laid);
    }
    printf("%d\n", head->next ? -1 : turn);
    free(sea);
    free(head);
    return 0;
}
