# A 5x5 table of shares that is turned with the tornado. The visited cell keeps its sand, which is never read again.
n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]
shares = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]]
outside = 0


def drop(r, c, amount):
    global outside
    if 0 <= r < n and 0 <= c < n:
        desert[r][c] += amount
    else:
        outside += amount


r = c = n // 2
dr, dc = 0, -1
length, walked, bends = 1, 0, 0
while (r, c) != (0, 0):
    r += dr
    c += dc
    # twin advance: also(r, c)
    rest = desert[r][c]
    for i in range(5):
        for j in range(5):
            part = desert[r][c] * shares[i][j] // 100
            rest -= part
            drop(r + i - 2, c + j - 2, part)
    drop(r + dr, c + dc, rest)
    # twin scatter: see(desert), also(outside)
    walked += 1
    if walked == length:
        walked = 0
        bends += 1
        dr, dc = -dc, dr
        shares = [list(row) for row in zip(*shares)][::-1]
        if bends % 2 == 0:
            length += 1
print(outside)
