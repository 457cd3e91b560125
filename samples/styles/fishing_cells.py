# A dict from cell to (speed, direction, size), counted from 1. The last swim is left out.
def fold(place, length):
    place = (place - 1) % (2 * length - 2)
    return (place + 1, False) if place < length else (2 * length - 1 - place, True)


def swim(sea, rows, cols):
    after = {}
    for (r, c), (speed, way, size) in sea.items():
        if way <= 2:
            r, turned = fold(r + (speed if way == 2 else -speed), rows)
        else:
            c, turned = fold(c + (speed if way == 3 else -speed), cols)
        if turned:
            way = (0, 2, 1, 4, 3)[way]
        if (r, c) not in after or after[r, c][2] < size:
            after[r, c] = (speed, way, size)
    return after


def main():
    rows, cols, count = map(int, input().split())
    sea = {}
    for _ in range(count):
        r, c, speed, way, size = map(int, input().split())
        sea[r, c] = (speed, way, size)
    basket = 0
    for angler in range(1, cols + 1):
        below = [cell for cell in sea if cell[1] == angler]
        if below:
            basket += sea.pop(min(below))[2]
        if angler < cols:
            sea = swim(sea, rows, cols)
        # twin: [see(cell, sea[cell][2]) for cell in sea], also(basket, sea)
    print(basket)


main()
