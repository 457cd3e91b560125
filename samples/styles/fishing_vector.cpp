// A vector that is sorted and shrinks, so that only its size tells a shark. The catch comes after the swim of the turn before.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Shark {
    int r, c, speed, way, size;
};

int R, C, M;
vector<Shark> sharks;

int take(int col) {
    auto top = sharks.end();
    for (auto it = sharks.begin(); it != sharks.end(); ++it)
        if (it->c == col && (top == sharks.end() || it->r < top->r)) top = it;
    if (top == sharks.end()) return 0;
    int size = top->size;
    sharks.erase(top);
    return size;
}

void swim() {
    for (Shark &s : sharks) {
        int &at = s.way < 3 ? s.r : s.c;
        int length = s.way < 3 ? R : C;
        int steps = s.speed % (2 * length - 2);
        at += s.way == 2 || s.way == 3 ? steps : -steps;
        while (at < 1 || at > length) {
            at = at < 1 ? 2 - at : 2 * length - at;
            s.way += s.way % 2 ? 1 : -1;
        }
    }
    sort(sharks.begin(), sharks.end(), [](const Shark &a, const Shark &b) {
        return a.r != b.r ? a.r < b.r : a.c != b.c ? a.c < b.c : a.size > b.size;
    });
    auto together = [](const Shark &a, const Shark &b) { return a.r == b.r && a.c == b.c; };
    sharks.erase(unique(sharks.begin(), sharks.end(), together), sharks.end());
}

int main() {
    cin >> R >> C >> M;
    sharks.resize(M);
    for (Shark &s : sharks) cin >> s.r >> s.c >> s.speed >> s.way >> s.size;
    int answer = take(1);
    // twin catch: for (Shark &s : sharks) { see(s.r, s.c, s.size); also(s.size, s.way); } also(answer);
    for (int col = 2; col <= C; col++) {
        swim();
        // twin swim fight: for (Shark &s : sharks) { see(s.r, s.c, s.size); also(s.size, s.way); } also(answer);
        answer += take(col);
        // twin catch: for (Shark &s : sharks) { see(s.r, s.c, s.size); also(s.size, s.way); } also(answer);
    }
    cout << answer << "\n";
}
