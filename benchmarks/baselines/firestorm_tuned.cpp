// Firestorm, answer only. The field is bytes with an empty margin, so melting has no branch.
#include <algorithm>

#include "tuned.h"

using Field = std::vector<uint8_t>;

static int largest_lump(Field& ice, int width) {
    size_t largest = 0;
    std::vector<int> lump;
    for (int start = 0; start < width * width; start++) {
        if (!ice[start]) continue;
        ice[start] = 0;
        lump.assign(1, start);
        for (size_t i = 0; i < lump.size(); i++)
            for (int way : {-width, width, -1, 1}) {
                const int next = lump[i] + way;
                if (ice[next]) ice[next] = 0, lump.push_back(next);
            }
        largest = std::max(largest, lump.size());
    }
    return static_cast<int>(largest);
}

int main() {
    static Input input;
    for (int exponent; (exponent = input.number()) > 0;) {
        const int n = 1 << exponent, width = n + 2, first = width + 1;
        int storms = input.number();
        Field ice(width * width), turned(width * width);
        for (int row = 0; row < n; row++)
            for (int col = 0; col < n; col++) ice[first + row * width + col] = input.number();
        while (storms--) {
            const int mask = (1 << input.number()) - 1;
            for (int row = 0; row < n; row++)
                for (int col = 0; col < n; col++)
                    turned[first + row * width + col] =
                        ice[first + ((row & ~mask) | (~col & mask)) * width + ((col & ~mask) | (row & mask))];
            const uint8_t* __restrict from = turned.data();
            uint8_t* __restrict to = ice.data();
            for (int at = first; at < width * width - first; at++) {
                const int icy = !!from[at - width] + !!from[at + width] + !!from[at - 1] + !!from[at + 1];
                to[at] = from[at] - ((icy < 3) & !!from[at]);
            }
        }
        long long total = 0;
        for (uint8_t amount : ice) total += amount;
        printf("%lld\n%d\n", total, largest_lump(ice, width));
    }
}
