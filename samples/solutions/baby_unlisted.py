"""Baby Shark, with a mistake that is in no list. `shark check baby` finds its turn and its rule all the same."""

from collections import deque

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
row, col = divmod(sum(board, []).index(9), n)
size, eaten, time = 2, 0, 0

while True:
    board[row][col] = 0
    steps, queue, fish = {(row, col): 0}, deque([(row, col)]), []
    while queue:
        r, c = queue.popleft()
        if 0 < board[r][c] < size:
            fish.append((steps[r, c], r, c))
        for cell in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if min(cell) >= 0 and max(cell) < n and cell not in steps and board[cell[0]][cell[1]] <= size:
                steps[cell] = steps[r, c] + 1
                queue.append(cell)
    if not fish:
        break
    distance, row, col = min(fish, key=lambda one: (one[0], one[1] + one[2]))
    time += distance
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(time)
