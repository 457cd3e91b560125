# The clouds are a set of cells, each order is read when it is due, and the phases are loops in a row
n, m = map(int, input().split())
basket = [list(map(int, input().split())) for _ in range(n)]
dy = [0, 0, -1, -1, -1, 0, 1, 1, 1]
dx = [0, -1, -1, 0, 1, 1, 1, 0, -1]
clouds = {(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)}

for _ in range(m):
    d, s = map(int, input().split())
    clouds = {((y + dy[d] * s) % n, (x + dx[d] * s) % n) for y, x in clouds}
    # twin drift: [also(*cloud) for cloud in clouds]
    for y, x in clouds:
        basket[y][x] += 1
    # twin rain: see(basket)
    for y, x in clouds:
        for k in (2, 4, 6, 8):
            ny, nx = y + dy[k], x + dx[k]
            if 0 <= ny < n and 0 <= nx < n and basket[ny][nx] > 0:
                basket[y][x] += 1
    # twin copy: see(basket)
    fresh = set()
    for y in range(n):
        for x in range(n):
            if basket[y][x] >= 2 and (y, x) not in clouds:
                basket[y][x] -= 2
                fresh.add((y, x))
    clouds = fresh
    # twin evaporate: see(basket), [also(*cloud) for cloud in clouds]

print(sum(map(sum, basket)))
