// A vector of sharks in every cell, rows from 1, one recursive call for each second
#include <bits/stdc++.h>
using namespace std;
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)

int N, M, K;
vector<int> room[22][22];
pair<int, int> scent[22][22];  // shark, seconds left
int look[405], order_[405][5][5];
int dy[] = {0, -1, 1, 0, 0};
int dx[] = {0, 0, 0, -1, 1};

int findDir(int y, int x, int id, int want) {
    FOR(p, 1, 4) {
        int d = order_[id][look[id]][p];
        int ny = y + dy[d], nx = x + dx[d];
        if (ny >= 1 && ny <= N && nx >= 1 && nx <= N && scent[ny][nx].first == want) return d;
    }
    return 0;
}

int play(int t, int alive) {
    if (alive == 1) return t;
    if (t == 1000) return -1;

    FOR(y, 1, N) FOR(x, 1, N)
        if (!room[y][x].empty()) scent[y][x] = make_pair(room[y][x][0], K);

    vector<array<int, 3>> moves;
    FOR(y, 1, N) FOR(x, 1, N) {
        if (room[y][x].empty()) continue;
        int id = room[y][x][0];
        int d = findDir(y, x, id, 0);
        if (d == 0) d = findDir(y, x, id, id);
        look[id] = d;
        moves.push_back({y + dy[d], x + dx[d], id});
        room[y][x].clear();
    }
    for (auto& mv : moves) room[mv[0]][mv[1]].push_back(mv[2]);

    FOR(y, 1, N) FOR(x, 1, N) {
        if (room[y][x].size() > 1) {
            sort(room[y][x].begin(), room[y][x].end());
            alive -= room[y][x].size() - 1;
            room[y][x].resize(1);
        }
        if (scent[y][x].second > 0 && --scent[y][x].second == 0) scent[y][x].first = 0;
    }
    // twin: CELLS(1, N) { for (int id : room[R][C]) { see(R, C, id); also(id, look[id]); } also(R, C, scent[R][C].first, scent[R][C].second); }
    return play(t + 1, alive);
}

int main() {
    cin >> N >> M >> K;
    FOR(y, 1, N) FOR(x, 1, N) {
        int v;
        cin >> v;
        if (v) room[y][x].push_back(v);
    }
    FOR(i, 1, M) cin >> look[i];
    FOR(i, 1, M) FOR(d, 1, 4) FOR(p, 1, 4) cin >> order_[i][d][p];
    cout << play(0, M);
    return 0;
}
