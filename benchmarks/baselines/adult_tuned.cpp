// Adult Shark by the engine's algorithm, for the answer alone. A cell is a byte of flags, a move is one look-up,
// and smells wait in a queue for the turn at which they decay.
#include <array>
#include <deque>

#include "tuned.h"

class Game {
public:
    Game(int n, Input &input)
        : width(n + 2), offsets{-width, width, -1, 1}, cells(width * width, SMELLY), owners(cells.size()),
          renewed_at(cells.size()), sharks(input.number()), smell_turns(input.number()) {
        // The border keeps a smell of nobody's, and so needs no test of its own.
        for (int row = 1; row <= n; row++) {
            for (int cell = row * width + 1; cell <= row * width + n; cell++) {
                cells[cell] = 0;
                if (int number = input.number()) sharks[number - 1] = {number, cell, {}, 0, 0};
            }
        }
        for (Shark &shark : sharks) shark.facing = input.number() - 1;
        for (Shark &shark : sharks) {
            for (uint8_t &order : shark.orders) {
                for (int rank = 0; rank < 4; rank++) order |= (input.number() - 1) << 2 * rank;
            }
        }
    }

    int solve() {
        for (int turn = 0;; turn++) {
            if (sharks.size() == 1) return turn;
            if (turn == LAST_TURN) return -1;
            decay_smells(turn);
            lay_smells(turn);
            look_around();
            move();
        }
    }

private:
    static constexpr int LAST_TURN = 1000;
    static constexpr uint8_t SMELLY = 1, CLAIMED = 2, RENEWED = 4;

    struct Shark {
        int number, cell;
        // By facing, the four ways in the order of preference, two bits each.
        uint8_t orders[4];
        uint8_t facing;
        // A bit for each way without a smell.
        uint8_t clean_ways;
    };

    // By order and set of ways: the first of them in that order.
    static constexpr auto FIRST_OF = [] {
        std::array<std::array<uint8_t, 16>, 256> first{};
        for (int order = 0; order < 256; order++) {
            for (int ways = 0; ways < 16; ways++) {
                for (int rank = 3; rank >= 0; rank--) {
                    int way = order >> 2 * rank & 3;
                    if (ways >> way & 1) first[order][ways] = way;
                }
            }
        }
        return first;
    }();

    const int width, offsets[4];
    std::vector<uint8_t> cells;
    // Both are large, and are read only where a cell's flags call for it.
    std::vector<int> owners, renewed_at;
    // The living, by rising number.
    std::vector<Shark> sharks;
    const int smell_turns;
    // For each turn whose smells are still there, their cells.
    std::deque<std::vector<int>> laid;

    void decay_smells(int turn) {
        if (turn < smell_turns) return;
        uint8_t *flags = cells.data();
        for (int cell : laid.front()) {
            if (!(flags[cell] & RENEWED) || renewed_at[cell] == turn - smell_turns) flags[cell] = 0;
        }
        laid.pop_front();
    }

    void lay_smells(int turn) {
        uint8_t *flags = cells.data();
        int *owner = owners.data(), *queue = laid.emplace_back(sharks.size()).data();
        for (const Shark &shark : sharks) {
            int cell = *queue++ = shark.cell;
            if (flags[cell] & SMELLY) {
                flags[cell] = SMELLY | RENEWED;
                renewed_at[cell] = turn;
            } else {
                flags[cell] = SMELLY;
                owner[cell] = shark.number;
            }
        }
    }

    // A loop of its own, with no branch, so that the processor can wait for many cache misses at once.
    void look_around() {
        const uint8_t *flags = cells.data();
        const int down = width;
        for (Shark &shark : sharks) {
            const uint8_t *at = flags + shark.cell;
            int smelly = (at[-down] & SMELLY) | (at[down] & SMELLY) << 1 | (at[-1] & SMELLY) << 2 | (at[1] & SMELLY) << 3;
            shark.clean_ways = smelly ^ 15;
        }
    }

    int ways_onto_own_smell(const Shark &shark) const {
        int ways = 0;
        for (int way = 0; way < 4; way++) ways |= (owners[shark.cell + offsets[way]] == shark.number) << way;
        return ways;
    }

    // The first shark to claim a cell has the lowest number, and stays.
    void move() {
        uint8_t *flags = cells.data();
        Shark *kept = sharks.data();
        for (const Shark &shark : sharks) {
            int ways = shark.clean_ways ? shark.clean_ways : ways_onto_own_smell(shark);
            int way = FIRST_OF[shark.orders[shark.facing]][ways], cell = shark.cell + offsets[way];
            if (flags[cell] & CLAIMED) continue;
            flags[cell] |= CLAIMED;
            *kept = shark;
            kept->cell = cell;
            kept++->facing = way;
        }
        sharks.resize(kept - sharks.data());
    }
};

int main() { return answer_all<Game>(); }
