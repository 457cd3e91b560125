// Blocks are found by recursion and turned in place; the cells that melt wait in a queue
#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

int N, Q, A[64][64];
bool visited[64][64];
int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

bool icy(int r, int c) {
    return r >= 0 && r < N && c >= 0 && c < N && A[r][c] > 0;
}

void spin(int r, int c, int len, int target) {
    if (len > target) {
        for (int k = 0; k < 4; k++) spin(r + k / 2 * len / 2, c + k % 2 * len / 2, len / 2, target);
        return;
    }
    for (int i = 0; i < len; i++)
        for (int j = 0; j < i; j++) swap(A[r + i][c + j], A[r + j][c + i]);
    for (int i = 0; i < len; i++) reverse(A[r + i] + c, A[r + i] + c + len);
}

int dfs(int r, int c) {
    visited[r][c] = true;
    int cells = 1;
    for (int d = 0; d < 4; d++)
        if (icy(r + dr[d], c + dc[d]) && !visited[r + dr[d]][c + dc[d]]) cells += dfs(r + dr[d], c + dc[d]);
    return cells;
}

int main() {
    scanf("%d %d", &N, &Q);
    N = 1 << N;
    for (int i = 0; i < N * N; i++) scanf("%d", &A[i / N][i % N]);
    for (int t = 0; t < Q; t++) {
        int L;
        scanf("%d", &L);
        spin(0, 0, N, 1 << L);
        // twin rotate: CELLS(0, N) see(R, C, A[R][C]);
        queue<pair<int, int>> melts;
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                int near = 0;
                for (int d = 0; d < 4; d++) near += icy(r + dr[d], c + dc[d]);
                if (A[r][c] > 0 && near <= 2) melts.push({r, c});
            }
        }
        for (; !melts.empty(); melts.pop()) A[melts.front().first][melts.front().second]--;
        // twin melt: CELLS(0, N) see(R, C, A[R][C]);
    }
    int sum = 0, most = 0;
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++) {
            sum += A[r][c];
            if (icy(r, c) && !visited[r][c]) most = max(most, dfs(r, c));
        }
    }
    printf("%d\n%d\n", sum, most);
}
