# A grid of lists of [mass, speed, direction], replaced by a new one at each move
import sys

input = sys.stdin.readline
dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 1, 1, 1, 0, -1, -1, -1]

n, m, k = map(int, input().split())
board = [[[] for _ in range(n)] for _ in range(n)]
for _ in range(m):
    r, c, mass, speed, d = map(int, input().split())
    board[r - 1][c - 1].append([mass, speed, d])


def move():
    moved = [[[] for _ in range(n)] for _ in range(n)]
    for r in range(n):
        for c in range(n):
            for mass, speed, d in board[r][c]:
                moved[(r + dr[d] * speed) % n][(c + dc[d] * speed) % n].append([mass, speed, d])
    return moved


def divide():
    for r in range(n):
        for c in range(n):
            count = len(board[r][c])
            if count < 2:
                continue
            mass = sum(ball[0] for ball in board[r][c]) // 5
            speed = sum(ball[1] for ball in board[r][c]) // count
            odd = sum(ball[2] % 2 for ball in board[r][c])
            first = 0 if odd == 0 or odd == count else 1
            board[r][c] = []
            if mass > 0:
                for d in range(first, 8, 2):
                    board[r][c].append([mass, speed, d])


for _ in range(k):
    board = move()
    # twin fly: [see(r, c, *ball) for r in range(n) for c in range(n) for ball in board[r][c]]
    divide()
    # twin merge: [see(r, c, *ball) for r in range(n) for c in range(n) for ball in board[r][c]]
print(sum(ball[0] for row in board for cell in row for ball in cell))
