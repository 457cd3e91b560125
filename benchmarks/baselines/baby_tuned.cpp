// Baby Shark by the engine's algorithm, for the answer alone. A search stamps the cells that it visits, inside a
// border of walls, so nothing is cleared. Once no fish blocks the shark, the nearest is found among each row's bits.
#include <algorithm>
#include <climits>
#include <cstdlib>

#include "tuned.h"

class Game {
public:
    Game(int n, Input &input) : width(n + 2), sea(width * width, WALL), stamps(sea.size()), queue(sea.size()) {
        for (int row = 1; row <= n; row++) {
            for (int cell = row * width + 1; cell <= row * width + n; cell++) {
                int fish = input.number();
                if (fish == SHARK) shark = cell, fish = 0;
                sea[cell] = fish;
            }
        }
    }

    long long solve() {
        long long turns = 0;
        for (int size = 2; size <= LARGEST_FISH; size++) {
            for (int meal = 0; meal < size; meal++) {
                int steps = eat_nearest(size);
                if (steps == 0) return turns;
                turns += steps;
            }
        }
        return turns + eat_the_rest();
    }

private:
    static constexpr int LARGEST_FISH = 6, SHARK = 9, NO_PREY = INT_MAX;
    static constexpr uint8_t WALL = 255;

    const int width;
    std::vector<uint8_t> sea;
    std::vector<int> stamps, queue;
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

    long long eat_the_rest() {
        const int words = (width + 63) / 64;
        std::vector<uint64_t> fish(width * words);
        int left = 0;
        for (int row = 1; row < width - 1; row++) {
            for (int col = 1; col < width - 1; col++) {
                bool is_fish = sea[row * width + col] != 0;
                fish[row * words + col / 64] |= uint64_t{is_fish} << col % 64;
                left += is_fish;
            }
        }
        auto has_fish = [&](int row, int col) { return fish[row * words + col / 64] >> col % 64 & 1; };
        // A fish is ranked by its distance, then its row, then its column.
        auto rank = [](int64_t distance, int64_t row, int64_t col) { return distance << 32 | row << 16 | col; };
        long long turns = 0;
        for (int row = shark / width, col = shark % width; left > 0; left--) {
            int64_t best = rank(2 * width, 0, 0);
            auto look = [&](int at) {
                if (at < 0 || at >= width) return;
                const int away = std::abs(at - row), reach = (best >> 32) - away;
                const uint64_t *bits = &fish[at * words], from_here = ~uint64_t{0} << col % 64;
                int low = col / 64, high = low;
                uint64_t before = bits[low] & ~from_here, after = bits[high] & from_here;
                while (!before && low > std::max(col - reach, 0) / 64) before = bits[--low];
                while (!after && high < std::min(col + reach, width - 1) / 64) after = bits[++high];
                auto offer = [&](int found) { best = std::min(best, rank(away + std::abs(found - col), at, found)); };
                if (before) offer(64 * low + 63 - __builtin_clzll(before));
                if (after) offer(64 * high + __builtin_ctzll(after));
            };
            if (has_fish(row - 1, col)) {
                best = rank(1, row - 1, col);
            } else if (has_fish(row, col - 1)) {
                best = rank(1, row, col - 1);
            } else if (has_fish(row, col + 1)) {
                best = rank(1, row, col + 1);
            } else if (has_fish(row + 1, col)) {
                best = rank(1, row + 1, col);
            } else {
                look(row);
                for (int away = 1; away <= best >> 32 && away < width; away++) look(row - away), look(row + away);
            }
            turns += best >> 32;
            row = best >> 16 & 0xFFFF;
            col = best & 0xFFFF;
            fish[row * words + col / 64] &= ~(uint64_t{1} << col % 64);
        }
        return turns;
    }
};

int main() { return answer_all<Game>(); }
