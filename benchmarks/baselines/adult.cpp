// Adult Shark as it is taught: each turn, move every living shark and count down the smell of every cell.
#include "harness.h"

struct Smell {
    int shark, turns;
};
static Smell smells[MAX_N][MAX_N];

struct Shark {
    int row, col, facing;
    bool gone;
};

struct Board {
    int n, m, k;
    std::vector<Shark> start;
    std::vector<int> preferences;

    explicit Board(int size) : n(size), m(read_number()), k(read_number()), start(m), preferences(16 * m) {
        for (int i = 0; i < n * n; i++) {
            if (int number = read_number()) start[number - 1] = {i / n, i % n, 0, false};
        }
        for (Shark &shark : start) shark.facing = read_number() - 1;
        for (int &way : preferences) way = read_number() - 1;
    }

    bool step_onto(int wanted, int index, Shark &shark) const {
        static const int ROWS[] = {-1, 1, 0, 0}, COLS[] = {0, 0, -1, 1};
        for (int rank = 0; rank < 4; rank++) {
            int way = preferences[16 * index + 4 * shark.facing + rank];
            int row = shark.row + ROWS[way], col = shark.col + COLS[way];
            if (row >= 0 && row < n && col >= 0 && col < n && smells[row][col].shark == wanted) {
                shark = {row, col, way, false};
                return true;
            }
        }
        return false;
    }

    int solve() const {
        std::vector<Shark> sharks = start;
        for (int row = 0; row < n; row++)
            for (int col = 0; col < n; col++) smells[row][col] = {};
        for (int turn = 0, left = m;; turn++) {
            for (int i = 0; i < m; i++) {
                if (sharks[i].gone) continue;
                Smell &here = smells[sharks[i].row][sharks[i].col];
                sharks[i].gone = here.turns == k;
                if (sharks[i].gone) left--;
                else here = {i + 1, k};
            }
            if (left == 1) return turn;
            if (turn == 1000) return -1;
            for (int i = 0; i < m; i++) {
                if (!sharks[i].gone && !step_onto(0, i, sharks[i])) step_onto(i + 1, i, sharks[i]);
            }
            for (int row = 0; row < n; row++) {
                for (int col = 0; col < n; col++) {
                    Smell &smell = smells[row][col];
                    if (smell.turns > 0 && --smell.turns == 0) smell.shark = 0;
                }
            }
        }
    }
};

int main(int argc, char **) { return run_all<Board>(argc); }
