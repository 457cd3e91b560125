// Baby Shark as it is taught: for each meal, reset the visited table and search outwards until a ring holds a fish.
#include <cstring>
#include <queue>
#include <tuple>

#include "harness.h"

static int grid[MAX_N][MAX_N];
static bool visited[MAX_N][MAX_N];

struct Place {
    int steps, row, col;
    bool operator<(const Place &other) const {
        return std::tie(steps, row, col) < std::tie(other.steps, other.row, other.col);
    }
};

struct Board {
    int n;
    std::vector<int> cells;

    explicit Board(int size) : n(size), cells(size * size) {
        for (int &cell : cells) cell = read_number();
    }

    bool find_meal(Place &shark, int size) const {
        static const int STEPS[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
        memset(visited, 0, sizeof visited);
        visited[shark.row][shark.col] = true;
        std::queue<Place> open;
        bool found = false;
        for (open.push(shark); !open.empty() && !(found && open.front().steps >= shark.steps); open.pop()) {
            for (const auto &step : STEPS) {
                Place next{open.front().steps + 1, open.front().row + step[0], open.front().col + step[1]};
                if (next.row < 0 || next.row >= n || next.col < 0 || next.col >= n) continue;
                int fish = grid[next.row][next.col];
                if (visited[next.row][next.col] || fish > size) continue;
                visited[next.row][next.col] = true;
                open.push(next);
                if (fish > 0 && fish < size && (!found || next < shark)) {
                    shark = next;
                    found = true;
                }
            }
        }
        return found;
    }

    int solve() const {
        Place shark{};
        for (int i = 0; i < n * n; i++) {
            grid[i / n][i % n] = cells[i] % 9;
            if (cells[i] == 9) shark = {0, i / n, i % n};
        }
        for (int size = 2, meals = 0; find_meal(shark, size);) {
            grid[shark.row][shark.col] = 0;
            meals = (meals + 1) % size;
            size += meals == 0;
        }
        return shark.steps;
    }
};

int main(int argc, char **) { return run_all<Board>(argc); }
