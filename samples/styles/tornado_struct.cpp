// A tornado struct that moves itself, called from four loops for each ring
#include <cstdio>
#include <vector>
using namespace std;

struct Share {
    int ahead, aside, percent;
};

const Share SHARES[] = {{2, 0, 5},  {1, 1, 10}, {1, -1, 10}, {0, 1, 7},  {0, -1, 7},
                        {0, 2, 2},  {0, -2, 2}, {-1, 1, 1},  {-1, -1, 1}};
int N;
vector<vector<int>> sand;
long long gone;

void put(int y, int x, int amount) {
    if (y < 0 || y >= N || x < 0 || x >= N) gone += amount;
    else sand[y][x] += amount;
}

struct Tornado {
    int y, x;

    void step(int dy, int dx) {
        y += dy;
        x += dx;
        // twin advance: also(y, x);
        int all = sand[y][x];
        for (const Share& s : SHARES) {
            int part = all * s.percent / 100;
            put(y + dy * s.ahead + dx * s.aside, x + dx * s.ahead + dy * s.aside, part);
            sand[y][x] -= part;
        }
        put(y + dy, x + dx, sand[y][x]);
        sand[y][x] = 0;
        // twin scatter: CELLS(0, N) see(R, C, sand[R][C]); also(gone);
    }
} wind;

int main() {
    scanf("%d", &N);
    sand.assign(N, vector<int>(N));
    for (auto& row : sand)
        for (int& cell : row) scanf("%d", &cell);
    wind = {N / 2, N / 2};
    for (int len = 1; len < N; len += 2) {
        for (int i = 0; i < len; i++) wind.step(0, -1);
        for (int i = 0; i < len; i++) wind.step(1, 0);
        for (int i = 0; i <= len; i++) wind.step(0, 1);
        for (int i = 0; i <= len; i++) wind.step(-1, 0);
    }
    for (int i = 1; i < N; i++) wind.step(0, -1);
    printf("%lld\n", gone);
}
