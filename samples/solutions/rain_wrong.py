"""Wizard Shark and Rain, with one mistake: a negative index reaches round the edge of the board."""

WAYS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]

n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]

for _ in range(m):
    way, steps = map(int, input().split())
    dr, dc = WAYS[way - 1]
    clouds = [((r + dr * steps) % n, (c + dc * steps) % n) for r, c in clouds]

    for r, c in clouds:
        water[r][c] += 1

    for r, c in clouds:
        for dr, dc in WAYS[1::2]:
            nr, nc = r + dr, c + dc
            if nr < n and nc < n and water[nr][nc] > 0:
                water[r][c] += 1

    wet = set(clouds)
    clouds = []
    for r in range(n):
        for c in range(n):
            if water[r][c] >= 2 and (r, c) not in wet:
                water[r][c] -= 2
                clouds.append((r, c))

print(sum(map(sum, water)))
