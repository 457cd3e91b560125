# One long search that restarts at each meal; the clock travels in the heap
import heapq
import sys

input = sys.stdin.readline

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]

heap = []
seen = set()
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            sea[i][j] = 0
            heap.append((0, i, j))
            seen.add((i, j))

body = 2
belly = 0
answer = 0

while heap:
    t, y, x = heapq.heappop(heap)

    if 0 < sea[y][x] < body:
        sea[y][x] = 0
        answer = t
        belly += 1
        if belly == body:
            body += 1
            belly = 0
        # forget everything and search on from here
        heap = []
        seen = {(y, x)}
        # twin: at(answer), see(y, x), also(body, belly)

    for ny, nx in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
        if not (0 <= ny < n and 0 <= nx < n):
            continue
        if (ny, nx) in seen or sea[ny][nx] > body:
            continue
        seen.add((ny, nx))
        heapq.heappush(heap, (t + 1, ny, nx))

print(answer)
