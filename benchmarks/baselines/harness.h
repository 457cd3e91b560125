// What the textbook programs share: read every board on standard input, then print the answers or measure the speed.
#include <chrono>
#include <cstdio>
#include <vector>

#ifndef MAX_N
#define MAX_N 20
#endif

inline int read_number() {
    int value = 0;
    return scanf("%d", &value) == 1 ? value : 0;
}

// With an argument, prints runs per second, reading excluded, and the sum of one round's answers.
template <class Board> int run_all(int argc) {
    std::vector<Board> boards;
    for (int n; (n = read_number()) > 0;) boards.emplace_back(n);
    if (argc == 1) {
        for (const Board &board : boards) printf("%lld\n", static_cast<long long>(board.solve()));
        return 0;
    }
    auto start = std::chrono::steady_clock::now();
    long rounds = 0, sum = 0;
    double seconds;
    do {
        for (const Board &board : boards) sum += board.solve();
        rounds++;
        seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    } while (seconds < 3);
    printf("%f %ld\n", rounds * boards.size() / seconds, sum / rounds);
    return 0;
}
