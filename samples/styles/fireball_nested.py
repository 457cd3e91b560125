# One list of [(row, column), mass, speed, direction], and a dict of the cells that they reach
from collections import defaultdict

WAYS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def solve():
    size, count, orders = map(int, input().split())
    fires = []
    for _ in range(count):
        y, x, m, s, d = map(int, input().split())
        fires.append([(y - 1, x - 1), m, s, d])

    while orders > 0:
        orders -= 1
        landed = defaultdict(list)
        while fires:
            (y, x), m, s, d = fires.pop()
            landed[(y + WAYS[d][0] * s) % size, (x + WAYS[d][1] * s) % size].append((m, s, d))
        # twin fly: [see(*cell, *fire) for cell in landed for fire in landed[cell]]
        for cell, group in landed.items():
            if len(group) == 1:
                fires.append([cell, *group[0]])
                continue
            masses, speeds, ways = zip(*group)
            if sum(masses) >= 5:
                alike = len({d % 2 for d in ways}) == 1
                for d in (0, 2, 4, 6) if alike else (1, 3, 5, 7):
                    fires.append([cell, sum(masses) // 5, sum(speeds) // len(group), d])
        # twin merge: [see(*fire[0], *fire[1:]) for fire in fires]
    return sum(fire[1] for fire in fires)


print(solve())
