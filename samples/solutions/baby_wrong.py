"""Baby Shark, with a mistake. `shark check baby` finds it."""

from collections import deque

side = int(input())
rows = [[int(word) for word in input().split()] for _ in range(side)]


def swim(origin, size):
    steps = {origin: 0}
    waiting = deque([origin])
    while waiting:
        row, col = here = waiting.popleft()
        if 0 < rows[row][col] < size:
            return here, steps[here]
        # Up and left come first, so the first fish found is surely the topmost and leftmost.
        for there in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
            if min(there) >= 0 and max(there) < side and there not in steps and rows[there[0]][there[1]] <= size:
                steps[there] = steps[here] + 1
                waiting.append(there)
    return origin, 0


shark = divmod(sum(rows, []).index(9), side)
size, hunger, clock = 2, 2, 0
while True:
    rows[shark[0]][shark[1]] = 0
    shark, distance = swim(shark, size)
    if distance == 0:
        break
    clock += distance
    hunger -= 1
    if hunger == 0:
        size = hunger = size + 1
print(clock)
