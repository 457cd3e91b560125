// Holds a value of each form, plays three turns, and ends as its input says: 0 returns, 1 exits, 2 crashes, 3 hangs.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

struct Ball { array<int, 2> at; long long mass; };

vector<int> wide(500);
vector<int> crowd[1][1] = {{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}}};
set<tuple<int, int>> cells = {{1, 2}, {3, 4}};
map<pair<int, int>, int> masses = {{{1, 2}, 5}};
deque<Ball> balls = {{{1, 2}, 7}};
vector<bool> flags = {false, true};
string letters = ".C";
list<int> chain = {4, 5};
queue<int> line(deque<int>{3, 4, 5});
unordered_map<int, long long> hashed = {{4, 5}};
unordered_set<int> single = {4};
int total;

int main() {
    int ending, own = 0;
    scanf("%d", &ending);
    line.pop();
    for (int i = 0; i < 500; i++) wide[i] = i;
    for (int turn = 0; turn < 3; turn++) {
        for (int i = 0; i < 2; i++) // first loop
            total += 1 + i;
        for (int i = 0; i < 2; i++) // second loop
            own += 10 + i;
    }
    total = own = 99;
    if (ending == 1) exit(0);
    if (ending == 2) own = wide.at(500); // crash
    while (ending == 3) {} // hang
    return 0;
}
