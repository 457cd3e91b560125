// Baby Shark by the engine's algorithm, for the answer alone. A search stamps the cells that it visits, inside a
// border of walls, so nothing is cleared; and a count of each size spares the last, fruitless search.
#include <algorithm>
#include <climits>

#include "tuned.h"

class Game {
public:
    Game(int n, Input &input) : width(n + 2), sea(width * width, WALL), stamps(sea.size()), queue(sea.size()) {
        for (int row = 1; row <= n; row++) {
            for (int cell = row * width + 1; cell <= row * width + n; cell++) {
                int fish = input.number();
                if (fish == SHARK) shark = cell, fish = 0;
                sea[cell] = fish;
                fish_of_size[fish]++;
            }
        }
    }

    long long solve() {
        long long turns = 0;
        // Past the largest fish, growing changes nothing.
        for (int size = 2, meals = 0, edible = fish_of_size[1]; edible > 0;) {
            int steps = eat_nearest(size);
            if (steps == 0) break;
            turns += steps;
            edible--;
            if (size <= LARGEST_FISH && ++meals == size) {
                edible += fish_of_size[size++];
                meals = 0;
            }
        }
        return turns;
    }

private:
    static constexpr int LARGEST_FISH = 6, SHARK = 9, NO_PREY = INT_MAX;
    static constexpr uint8_t WALL = 255;

    const int width;
    std::vector<uint8_t> sea;
    std::vector<int> stamps, queue;
    int fish_of_size[LARGEST_FISH + 1] = {};
    int shark = 0, searches = 0;

    // The steps to the meal, or 0 if none can be reached.
    int eat_nearest(int size) {
        const int stamp = ++searches, down = width;
        int head = 0, tail = 0, prey = NO_PREY, steps = 0;
        auto visit = [&](int cell) {
            if (stamps[cell] == stamp || sea[cell] > size) return;
            stamps[cell] = stamp;
            queue[tail++] = cell;
            if (sea[cell] != 0 && sea[cell] < size) prey = std::min(prey, cell);
        };
        for (visit(shark); prey == NO_PREY; steps++) {
            if (head == tail) return 0;
            for (int ring_end = tail; head < ring_end; head++) {
                int cell = queue[head];
                visit(cell - down);
                visit(cell - 1);
                visit(cell + 1);
                visit(cell + down);
            }
        }
        sea[prey] = 0;
        shark = prey;
        return steps;
    }
};

int main() { return answer_all<Game>(); }
