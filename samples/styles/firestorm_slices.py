# Blocks are turned by slices and zip, and the search for the lump wipes the grid
from collections import deque

power, storms = map(int, input().split())
size = 2**power
ice = [list(map(int, input().split())) for _ in range(size)]


def around(r, c):
    cells = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [(y, x) for y, x in cells if 0 <= y < size and 0 <= x < size and ice[y][x] > 0]


for level in map(int, input().split()):
    side = 2**level
    for top in range(0, size, side):
        for left in range(0, size, side):
            block = [row[left : left + side] for row in ice[top : top + side]]
            for i, row in enumerate(zip(*block[::-1])):
                ice[top + i][left : left + side] = row
    # twin rotate: see(ice)
    melting = [(r, c) for r in range(size) for c in range(size) if ice[r][c] > 0 and len(around(r, c)) < 3]
    for r, c in melting:
        ice[r][c] -= 1
    # twin melt: see(ice)

print(sum(map(sum, ice)))
largest = 0
for r in range(size):
    for c in range(size):
        if ice[r][c] > 0:
            ice[r][c] = 0
            queue, cells = deque([(r, c)]), 0
            while queue:
                cells += 1
                for y, x in around(*queue.popleft()):
                    ice[y][x] = 0
                    queue.append((y, x))
            largest = max(largest, cells)
print(largest)
