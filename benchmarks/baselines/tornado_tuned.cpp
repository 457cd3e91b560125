// Tornado, answer only. The desert has a margin of two cells, which collects the lost sand, so no write needs a test.
#include "tuned.h"

class Game {
public:
    Game(int n, Input& input) : n(n), width(n + 4), sand(width * width) {
        for (int row = 2; row < n + 2; row++)
            for (int col = 2; col < n + 2; col++) total += sand[row * width + col] = input.number();
    }

    int64_t solve() {
        const int ways[] = {-1, width, 1, -width};
        int at = width * width / 2;
        for (int leg = 0, left = n * n - 1; left > 0; leg++) {
            const int ahead = ways[leg % 4], aside = ways[(leg + 1) % 4];
            for (int step = 0; step <= leg / 2 && left > 0; step++, left--) scatter(at += ahead, ahead, aside);
        }
        for (int row = 2; row < n + 2; row++)
            for (int col = 2; col < n + 2; col++) total -= sand[row * width + col];
        return total;
    }

private:
    const int n, width;
    std::vector<uint32_t> sand;
    int64_t total = 0;

    void scatter(int at, int ahead, int aside) {
        const uint64_t heap = sand[at];
        const uint32_t one = heap / 100, two = heap / 50, five = heap / 20, seven = heap * 7 / 100, ten = heap / 10;
        sand[at] = 0;
        for (int side : {aside, -aside}) {
            sand[at - ahead + side] += one;
            sand[at + 2 * side] += two;
            sand[at + side] += seven;
            sand[at + ahead + side] += ten;
        }
        sand[at + 2 * ahead] += five;
        sand[at + ahead] += heap - five - 2 * (one + two + seven + ten);
    }
};

int main() { return answer_all<Game>(); }
