// A grid of numbers with -1 for the shark, and an array of fish. Both are global, and each meal is undone.
#include <cstring>
#include <iostream>

struct Fish {
    int r, c, way;
    bool alive;
};

const int DR[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int DC[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
int sea[4][4], best;
Fish fish[17];

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

void swim() {
    for (int i = 1; i <= 16; i++) {
        Fish &f = fish[i];
        if (!f.alive) continue;
        while (!inside(f.r + DR[f.way], f.c + DC[f.way]) || sea[f.r + DR[f.way]][f.c + DC[f.way]] < 0) f.way = f.way % 8 + 1;
        int r = f.r + DR[f.way], c = f.c + DC[f.way], other = sea[r][c];
        sea[f.r][f.c] = other;
        if (other) fish[other].r = f.r, fish[other].c = f.c;
        sea[r][c] = i;
        f.r = r, f.c = c;
    }
}

void hunt(int r, int c, int score) {
    int oldSea[4][4];
    Fish oldFish[17];
    memcpy(oldSea, sea, sizeof sea);
    memcpy(oldFish, fish, sizeof fish);
    int meal = sea[r][c], way = fish[meal].way;
    fish[meal].alive = false;
    sea[r][c] = -1;
    score += meal;
    if (score > best) best = score;
    swim();
    sea[r][c] = 0;
    for (int far = 1; far < 4; far++) {
        int nr = r + DR[way] * far, nc = c + DC[way] * far;
        if (inside(nr, nc) && sea[nr][nc] > 0) hunt(nr, nc, score);
    }
    memcpy(sea, oldSea, sizeof sea);
    memcpy(fish, oldFish, sizeof fish);
}

int main() {
    for (int cell = 0; cell < 16; cell++) {
        int number, way;
        std::cin >> number >> way;
        sea[cell / 4][cell % 4] = number;
        fish[number] = {cell / 4, cell % 4, way, true};
    }
    hunt(0, 0, 0);
    std::cout << best << '\n';
}
