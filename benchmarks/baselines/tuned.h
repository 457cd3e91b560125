// What the tuned programs share: read standard input in large pieces, and print the answer to each board on it.
#include <cstdint>
#include <cstdio>
#include <vector>

class Input {
public:
    // The next number, or 0 at the end.
    int number() {
        int letter = next();
        while (letter != EOF && letter < '0') letter = next();
        int value = 0;
        for (; letter >= '0'; letter = next()) value = 10 * value + (letter - '0');
        return value;
    }

private:
    unsigned char buffer[1 << 16];
    size_t at = 0, end = 0;

    int next() {
        if (at == end) {
            at = 0;
            end = fread(buffer, 1, sizeof buffer, stdin);
            if (end == 0) return EOF;
        }
        return buffer[at++];
    }
};

template <class Game> int answer_all() {
    static Input input;
    for (int n; (n = input.number()) > 0;) printf("%lld\n", static_cast<long long>(Game(n, input).solve()));
    return 0;
}
