// One global shark struct, a walled border, and ordered sets as BFS layers
#include <bits/stdc++.h>
using namespace std;

struct Shark {
    int r, c, size, eat, time;
} shark;

int N;
int MAP[22][22];
bool chk[22][22];

bool findFish() {
    memset(chk, 0, sizeof(chk));
    set<pair<int, int>> layer = {{shark.r, shark.c}};
    chk[shark.r][shark.c] = true;
    for (int depth = 0; !layer.empty(); depth++) {
        set<pair<int, int>> nextLayer;
        for (auto p : layer) {
            int r = p.first, c = p.second;
            if (MAP[r][c] >= 1 && MAP[r][c] < shark.size) {
                MAP[r][c] = 0;
                shark.r = r;
                shark.c = c;
                shark.time += depth;
                // twin: at(shark.time); see(r, c); also(shark.size);
                return true;
            }
            for (int k = 0; k < 4; k++) {
                int nr = r + "0121"[k] - '1';
                int nc = c + "1210"[k] - '1';
                if (chk[nr][nc] || MAP[nr][nc] > shark.size) continue;
                chk[nr][nc] = true;
                nextLayer.insert({nr, nc});
            }
        }
        layer.swap(nextLayer);
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N;
    for (auto& row : MAP) fill(row, row + 22, 1000);
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            cin >> MAP[i][j];
            if (MAP[i][j] == 9) {
                shark = {i, j, 2, 0, 0};
                MAP[i][j] = 0;
            }
        }
    }
    while (findFish()) {
        shark.eat++;
        if (shark.eat == shark.size) {
            shark.size++;
            shark.eat = 0;
        }
    }
    cout << shark.time << endl;
    return 0;
}
