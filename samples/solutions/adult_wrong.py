"""Adult Shark, with a mistake that is in no list. `shark check adult` finds its turn all the same."""

import sys

numbers = map(int, sys.stdin.read().split())
side, count, lasting = next(numbers), next(numbers), next(numbers)
grid = [[next(numbers) for _ in range(side)] for _ in range(side)]
heading = {shark: next(numbers) for shark in range(1, count + 1)}
liking = {(shark, way): [next(numbers) for _ in range(4)] for shark in heading for way in (1, 2, 3, 4)}
owner, fades_at = {}, {}


def sharks():
    return sorted((shark, row, col) for row, line in enumerate(grid) for col, shark in enumerate(line) if shark)


def destination(shark, row, col, turn):
    around = {1: (row - 1, col), 2: (row + 1, col), 3: (row, col - 1), 4: (row, col + 1)}
    choices = [way for way in liking[shark, heading[shark]] if 0 <= min(around[way]) and max(around[way]) < side]
    for way in choices:
        if fades_at.get(around[way], 0) < turn:
            heading[shark] = way
            return around[way]
    for way in choices:
        if owner[around[way]] == shark:
            return around[way]


for turn in range(1, 1001):
    swimming = sharks()
    for shark, row, col in swimming:
        owner[row, col], fades_at[row, col] = shark, turn - 1 + lasting
    grid = [[0] * side for _ in range(side)]
    for shark, row, col in swimming:
        row, col = destination(shark, row, col, turn)
        grid[row][col] = grid[row][col] or shark
    if len(sharks()) == 1:
        print(turn)
        break
else:
    print(-1)
