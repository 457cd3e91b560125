# A Shark class and a dict of fish, no grid kept
from collections import deque


class Shark:
    def __init__(self, pos):
        self.pos = pos
        self.level = 2
        self.exp = 0

    def eat(self, pos):
        self.pos = pos
        self.exp += 1
        if self.exp == self.level:
            self.level += 1
            self.exp = 0


def distances(shark, fish, n):
    dist = {shark.pos: 0}
    todo = deque([shark.pos])
    while todo:
        r, c = todo.popleft()
        for nxt in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            if nxt in dist or min(nxt) < 0 or max(nxt) >= n:
                continue
            if fish.get(nxt, 0) <= shark.level:
                dist[nxt] = dist[(r, c)] + 1
                todo.append(nxt)
    return dist


def main():
    n = int(input())
    fish = {}
    for r in range(n):
        for c, v in enumerate(map(int, input().split())):
            if v == 9:
                shark = Shark((r, c))
            elif v:
                fish[(r, c)] = v

    seconds = 0
    while True:
        dist = distances(shark, fish, n)
        menu = [p for p in fish if p in dist and fish[p] < shark.level]
        if not menu:
            break
        target = min(menu, key=lambda p: (dist[p], p[0], p[1]))
        seconds += dist[target]
        del fish[target]
        shark.eat(target)
        # twin: at(seconds), see(shark.pos), also(shark.level, shark.exp)
    print(seconds)


if __name__ == "__main__":
    main()
