// Fishing King as it is taught: a grid of sharks. Each turn, shorten every speed by whole laps, and swim the rest
// step by step into a fresh grid.
#include <cstring>
#include <utility>

#include "harness.h"

struct Shark {
    int speed, way, size;
};
static Shark grids[2][MAX_N][MAX_N];

struct Board {
    int rows, columns;
    std::vector<Shark> start;

    explicit Board(int height) : rows(height), columns(read_number()), start(rows * columns) {
        for (int left = read_number(); left > 0; left--) {
            int row = read_number() - 1, col = read_number() - 1;
            start[row * columns + col] = {read_number(), read_number() - 1, read_number()};
        }
    }

    void swim(Shark shark, int row, int col, Shark (*next)[MAX_N]) const {
        static const int ROWS[] = {-1, 1, 0, 0}, COLS[] = {0, 0, 1, -1};
        int lap = 2 * ((shark.way < 2 ? rows : columns) - 1);
        for (int steps = shark.speed % lap; steps > 0; steps--) {
            int ahead_row = row + ROWS[shark.way], ahead_col = col + COLS[shark.way];
            if (ahead_row < 0 || ahead_row >= rows || ahead_col < 0 || ahead_col >= columns) shark.way ^= 1;
            row += ROWS[shark.way];
            col += COLS[shark.way];
        }
        if (shark.size > next[row][col].size) next[row][col] = shark;
    }

    long long solve() const {
        auto sea = grids[0], next = grids[1];
        for (int i = 0; i < rows * columns; i++) sea[i / columns][i % columns] = start[i];
        long long score = 0;
        for (int angler = 0; angler < columns; angler++) {
            for (int row = 0; row < rows; row++) {
                if (sea[row][angler].size > 0) {
                    score += std::exchange(sea[row][angler].size, 0);
                    break;
                }
            }
            memset(next, 0, sizeof grids[0]);
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < columns; col++) {
                    if (sea[row][col].size > 0) swim(sea[row][col], row, col, next);
                }
            }
            std::swap(sea, next);
        }
        return score;
    }
};

int main(int argc, char **) { return run_all<Board>(argc); }
