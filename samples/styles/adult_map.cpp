// std::map for the sharks and for the smells, inside a Tank class
#include <array>
#include <iostream>
#include <map>
#include <vector>
using namespace std;
using Pos = pair<int, int>;

class Tank {
    struct Fish { Pos at; int dir; };
    struct Smell { int id, ttl; };
    int n, m, k;
    map<int, Fish> sharks;
    map<Pos, Smell> smells;
    vector<array<array<int, 4>, 4>> table;

    Fish decide(int id, const Fish& f) const {
        static const int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};
        vector<Fish> own;
        for (int d : table[id][f.dir - 1]) {
            Pos p(f.at.first + dr[d], f.at.second + dc[d]);
            if (p.first < 0 || p.second < 0 || p.first >= n || p.second >= n) continue;
            auto it = smells.find(p);
            if (it == smells.end()) return {p, d};
            if (it->second.id == id) own.push_back({p, d});
        }
        return own.front();
    }

public:
    void read() {
        cin >> n >> m >> k;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int id;
                cin >> id;
                if (!id) continue;
                sharks[id].at = {r, c};
                smells[{r, c}] = {id, k};
            }
        for (auto& s : sharks) cin >> s.second.dir;
        table.resize(m + 1);
        for (int id = 1; id <= m; id++)
            for (auto& row : table[id])
                for (int& d : row) cin >> d;
    }

    void tick() {
        for (auto& [id, f] : sharks) f = decide(id, f);
        for (auto it = smells.begin(); it != smells.end();)
            it = --it->second.ttl == 0 ? smells.erase(it) : next(it);
        for (auto it = sharks.begin(); it != sharks.end();) {
            Smell& s = smells[it->second.at];
            if (s.ttl == k) {
                it = sharks.erase(it);
            } else {
                s = {it->first, k};
                ++it;
            }
        }
        // twin: for (auto& [id, f] : sharks) { see(id, f.at.first, f.at.second); also(id, f.dir); } for (auto& [p, s] : smells) also(p.first, p.second, s.id, s.ttl);
    }

    bool done() const { return sharks.size() == 1; }
};

int main() {
    Tank tank;
    tank.read();
    int answer = -1;
    for (int sec = 1; sec <= 1000; ++sec) {
        tank.tick();
        if (tank.done()) {
            answer = sec;
            break;
        }
    }
    cout << answer << "\n";
}
