"""A learner's solution of Crabs, in which a crab that turns round at a wall forgets to walk."""

STEPS = {1: (-1, 0), 2: (0, 1), 3: (1, 0), 4: (0, -1)}

rows, columns, count, turns = map(int, input().split())
algae = [list(map(int, input().split())) for _ in range(rows)]
crabs = [list(map(int, input().split())) for _ in range(count)]
eaten = 0
for _ in range(turns):
    for crab in crabs:
        r, c = crab[0] + STEPS[crab[2]][0], crab[1] + STEPS[crab[2]][1]
        if 1 <= r <= rows and 1 <= c <= columns:
            crab[0], crab[1] = r, c
        else:
            crab[2] = (crab[2] + 1) % 4 + 1
    for r, c in {(crab[0] - 1, crab[1] - 1) for crab in crabs}:
        eaten += algae[r][c] // 2
        algae[r][c] -= algae[r][c] // 2
print(eaten)
