// Holds a value of each form, plays three turns, and ends as its input says: 0 returns, 1 exits, 2 crashes, 3 hangs.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { int at[2]; long long mass; } Ball;

int wide[500];
int crowd[1][1][12] = {{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}}};
short cells[2][2] = {{1, 2}, {3, 4}};
int masses[2][3] = {{0}, {0, 0, 5}};
static Ball balls[] = {{{1, 2}, 0}};
bool flags[] = {false, true};
char letters[] = {'.', 'C'};
int total;

int main(void) {
    int ending, own = 0;
    scanf("%d", &ending);
    balls[0].mass = 7;
    for (int i = 0; i < 500; i++) wide[i] = i;
    for (int turn = 0; turn < 3; turn++) {
        for (int i = 0; i < 2; i++) // first loop
            total += 1 + i;
        for (int i = 0; i < 2; i++) // second loop
            own += 10 + i;
    }
    total = own = 99;
    if (ending == 1) exit(0);
    if (ending == 2) own = *(volatile int *) 0; // crash
    while (ending == 3) {} // hang
    return 0;
}
