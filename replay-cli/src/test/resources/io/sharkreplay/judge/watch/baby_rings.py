# A search that runs once more than there are meals, and whose locals look like a further one
side = int(input())
tank = [[int(word) for word in input().split()] for _ in range(side)]
row, col = divmod(sum(tank, []).index(9), side)
tank[row][col] = 0
body, meals, clock = 2, 0, 0


def nearest():
    visited = {(row, col)}
    waiting = [(0, row, col)]
    best = None
    while waiting:
        steps, y, x = waiting.pop(0)
        if best and steps == best[0]:
            break
        for v, u in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
            if v in range(side) and u in range(side) and tank[v][u] <= body and (v, u) not in visited:
                visited.add((v, u))
                waiting.append((steps + 1, v, u))
                if tank[v][u] in range(1, body):
                    best = min(best or waiting[-1], waiting[-1])
    return best


meal = nearest()
while meal:
    way, row, col = meal
    tank[row][col] = 0
    clock += way
    meals += 1
    if meals == body:
        body, meals = body + 1, 0
    meal = nearest()
print(clock)
