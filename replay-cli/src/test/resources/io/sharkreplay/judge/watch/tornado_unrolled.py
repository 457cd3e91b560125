# A function and a loop for each direction, so that no line runs once in every turn.
n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
SHARES = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7), (0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)]
total = sum(map(sum, sand))


def across(r, c, way):
    heap, sand[r][c] = sand[r][c], 0
    parts = [(r + side, c + way * ahead, heap * share // 100) for ahead, side, share in SHARES]
    for y, x, amount in [*parts, (r, c + way, heap - sum(part[2] for part in parts))]:
        if 0 <= y < n and 0 <= x < n:
            sand[y][x] += amount


def along(r, c, way):
    heap, sand[r][c] = sand[r][c], 0
    parts = [(r + way * ahead, c + side, heap * share // 100) for ahead, side, share in SHARES]
    for y, x, amount in [*parts, (r + way, c, heap - sum(part[2] for part in parts))]:
        if 0 <= y < n and 0 <= x < n:
            sand[y][x] += amount


r = c = n // 2
for length in range(1, n + 1, 2):
    for _ in range(min(length, n - 1)):
        c -= 1
        across(r, c, -1)
    if length == n:
        break
    for _ in range(length):
        r += 1
        along(r, c, 1)
    for _ in range(length + 1):
        c += 1
        across(r, c, 1)
    for _ in range(length + 1):
        r -= 1
        along(r, c, -1)
print(total - sum(map(sum, sand)))
