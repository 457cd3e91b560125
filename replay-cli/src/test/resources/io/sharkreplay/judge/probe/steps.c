// Transposes a board three times. Input 1 makes each turn long, and 2 crashes in the second.
#include <stdio.h>
#include <string.h>

int board[2][2] = {{1, 2}, {3, 4}};

void transpose(void) {
    int turned[2][2] = {{0}};
    for (int r = 0; r < 2; r++) {
        for (int c = 0; c < 2; c++) {
            turned[r][c] = board[c][r]; // write
        }
    }
    memcpy(board, turned, sizeof board); // copy
}

int main(void) {
    int mode;
    scanf("%d", &mode);
    for (int turn = 0; turn < 3; turn++) {
        int spins = 0; // start
        transpose();
        board[0][0] += 10; // bump
        while (mode == 1 && spins < 6000) {
            spins++;
        }
        if (mode == 2 && turn == 1) spins = *(volatile int *) 0; // crash
        spins = 0; // end
    }
    return 0;
}
