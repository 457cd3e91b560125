// Structs in a vector. Rows and columns are read from 1 and wrapped by % N, which shifts the whole board.
#include <cstdio>
#include <vector>
using namespace std;

struct Fire {
    int r, c, m, s, d;
};

int N, M, K;
int dr[] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[] = {0, 1, 1, 1, 0, -1, -1, -1};
vector<Fire> fires;
vector<int> cell[50][50];

void fly() {
    for (int i = 0; i < (int)fires.size(); i++) {
        Fire& f = fires[i];
        f.r = (f.r + (dr[f.d] + N) * f.s) % N;
        f.c = (f.c + (dc[f.d] + N) * f.s) % N;
        cell[f.r][f.c].push_back(i);
    }
}

void split() {
    vector<Fire> next;
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++) {
            int count = cell[r][c].size();
            int m = 0, s = 0, parities = 0;
            for (int i : cell[r][c]) {
                m += fires[i].m;
                s += fires[i].s;
                parities |= 1 << (fires[i].d % 2);
            }
            if (count == 1) next.push_back(fires[cell[r][c][0]]);
            if (count > 1 && m / 5 > 0)
                for (int d = parities == 3; d < 8; d += 2) next.push_back({r, c, m / 5, s / count, d});
            cell[r][c].clear();
        }
    }
    fires = next;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    fires.resize(M);
    for (Fire& f : fires) scanf("%d %d %d %d %d", &f.r, &f.c, &f.m, &f.s, &f.d);
    while (K--) {
        fly();
        // twin fly: for (Fire& f : fires) see(f.r, f.c, f.m, f.s, f.d);
        split();
        // twin merge: for (Fire& f : fires) see(f.r, f.c, f.m, f.s, f.d);
    }
    int total = 0;
    for (Fire& f : fires) total += f.m;
    printf("%d\n", total);
}
