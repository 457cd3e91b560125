// Vectors local to main and passed by reference; the clouds are pairs, with a grid of where they were
#include <cstdio>
#include <utility>
#include <vector>
using namespace std;
typedef vector<vector<int>> Grid;

const int dx[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int dy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

int wetCorners(const Grid& water, int x, int y) {
    int n = water.size(), count = 0;
    for (int d = 1; d < 8; d += 2) {
        int nx = x + dx[d], ny = y + dy[d];
        if (nx >= 0 && nx < n && ny >= 0 && ny < n && water[nx][ny] != 0) count++;
    }
    return count;
}

void evaporate(Grid& water, vector<pair<int, int>>& clouds) {
    int n = water.size();
    vector<vector<bool>> was(n, vector<bool>(n));
    for (auto& p : clouds) was[p.first][p.second] = true;
    clouds.clear();
    for (int x = 0; x < n; x++) {
        for (int y = 0; y < n; y++) {
            if (was[x][y] || water[x][y] < 2) continue;
            water[x][y] -= 2;
            clouds.push_back({x, y});
        }
    }
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    Grid water(n, vector<int>(n));
    for (auto& row : water)
        for (int& w : row) scanf("%d", &w);
    vector<pair<int, int>> clouds = {{n - 2, 0}, {n - 2, 1}, {n - 1, 0}, {n - 1, 1}};
    for (int i = 0; i < m; i++) {
        int d, s;
        scanf("%d %d", &d, &s);
        for (auto& p : clouds) {
            p.first = (p.first + dx[d - 1] * (s % n) + n) % n;
            p.second = (p.second + dy[d - 1] * (s % n) + n) % n;
        }
        // twin drift: for (auto& p : clouds) also(p.first, p.second);
        for (auto& p : clouds) water[p.first][p.second]++;
        // twin rain: CELLS(0, n) see(R, C, water[R][C]);
        for (auto& p : clouds) water[p.first][p.second] += wetCorners(water, p.first, p.second);
        // twin copy: CELLS(0, n) see(R, C, water[R][C]);
        evaporate(water, clouds);
        // twin evaporate: CELLS(0, n) see(R, C, water[R][C]); for (auto& p : clouds) also(p.first, p.second);
    }
    int total = 0;
    for (auto& row : water)
        for (int w : row) total += w;
    printf("%d\n", total);
}
