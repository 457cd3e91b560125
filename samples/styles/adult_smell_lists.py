# Sharks on a grid, smells as [owner, left] lists laid at the start of each turn
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
facing = [0] + list(map(int, input().split()))
priority = [None]
for _ in range(m):
    priority.append([list(map(int, input().split())) for _ in range(4)])

smell = [[[0, 0] for _ in range(n)] for _ in range(n)]
dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]


def update_smell():
    for x in range(n):
        for y in range(n):
            if board[x][y]:
                smell[x][y] = [board[x][y], k]
            elif smell[x][y][1] > 0:
                smell[x][y][1] -= 1
                if smell[x][y][1] == 0:
                    smell[x][y][0] = 0


def move():
    moved = [[0] * n for _ in range(n)]
    for x in range(n):
        for y in range(n):
            num = board[x][y]
            if num == 0:
                continue
            blank, mine = [], []
            for d in priority[num][facing[num] - 1]:
                nx, ny = x + dx[d], y + dy[d]
                if 0 <= nx < n and 0 <= ny < n:
                    if smell[nx][ny][1] == 0:
                        blank.append((nx, ny, d))
                    elif smell[nx][ny][0] == num:
                        mine.append((nx, ny, d))
            nx, ny, facing[num] = blank[0] if blank else mine[0]
            if moved[nx][ny] == 0 or num < moved[nx][ny]:
                moved[nx][ny] = num
    return moved


for second in range(1, 1001):
    update_smell()
    board = move()
    # twin: old = __import__("copy").deepcopy(smell); update_smell(); see(board), also(facing, smell); smell = old
    if max(map(max, board)) == 1:
        print(second)
        break
else:
    print(-1)
