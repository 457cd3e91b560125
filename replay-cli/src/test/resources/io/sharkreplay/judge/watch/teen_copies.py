# A grid of [number, facing] that each call copies. An eaten fish has the number 0.
import copy

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]
best = 0


def swim(sea, shark):
    for number in range(1, 17):
        found = [(r, c) for r in range(4) for c in range(4) if sea[r][c][0] == number]
        for r, c in found:
            for turns in range(8):
                way = (sea[r][c][1] + turns) % 8
                nr, nc = r + DR[way], c + DC[way]
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                    sea[r][c][1] = way
                    sea[r][c], sea[nr][nc] = sea[nr][nc], sea[r][c]
                    break


def hunt(sea, r, c, score):
    global best
    sea = copy.deepcopy(sea)
    score += sea[r][c][0]
    sea[r][c][0] = 0
    way = sea[r][c][1]
    swim(sea, (r, c))
    best = max(best, score)
    for far in range(1, 4):
        nr, nc = r + DR[way] * far, c + DC[way] * far
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0] > 0:
            hunt(sea, nr, nc, score)


rows = [list(map(int, input().split())) for _ in range(4)]
hunt([[[row[2 * c], row[2 * c + 1] - 1] for c in range(4)] for row in rows], 0, 0, 0)
print(best)
