// Recursion, one call for each meal, with the state in the parameters
#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int dy[] = {0, 0, 1, -1};
const int dx[] = {1, -1, 0, 0};

int go(vector<vector<int>>& board, int y, int x, int sz, int fed, int clock) {
    int n = board.size();
    vector<vector<int>> dist(n, vector<int>(n, -1));
    vector<tuple<int, int, int>> food;
    queue<pair<int, int>> q;
    q.push({y, x});
    dist[y][x] = 0;
    while (!q.empty()) {
        auto [cy, cx] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = cy + dy[i], nx = cx + dx[i];
            if (ny < 0 || ny >= n || nx < 0 || nx >= n) continue;
            if (dist[ny][nx] >= 0 || board[ny][nx] > sz) continue;
            dist[ny][nx] = dist[cy][cx] + 1;
            q.push({ny, nx});
            if (board[ny][nx] != 0 && board[ny][nx] < sz)
                food.emplace_back(dist[ny][nx], ny, nx);
        }
    }
    if (food.empty()) return clock;

    auto [len, fy, fx] = *min_element(food.begin(), food.end());
    board[fy][fx] = 0;
    // twin: at(clock + len); see(fy, fx); also(sz);
    if (fed + 1 == sz) return go(board, fy, fx, sz + 1, 0, clock + len);
    return go(board, fy, fx, sz, fed + 1, clock + len);
}

int main() {
    int n, sy = 0, sx = 0;
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> board[i][j];
            if (board[i][j] == 9) {
                sy = i;
                sx = j;
                board[i][j] = 0;
            }
        }
    }
    cout << go(board, sy, sx, 2, 0, 0) << '\n';
}
