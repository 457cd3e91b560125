// Constructs that a careless probe would break.
#include <algorithm>
#include <cstdio>
#include <functional>

int total;

template <typename T> T twice(T value) {
    return value + value;
}

int main() {
    int n;
    scanf("%d", &n);
    int sized[n + 2][n + 2]; // start
    int order[] = {3, 1, 2};
    std::sort(order, order + 3, [](int a, int b) {
        return a < b;
    });
    std::function<int(int)> sum = [&](int k) {
        return k == 0 ? 0 : k + sum(k - 1);
    };
    sized[1][1] = sum(order[2]) + twice(1);
    try {
        throw twice(1L);
    } catch (long thrown) {
        total = sized[1][1] + thrown;
    }
    printf("%d\n", total); // end
}
