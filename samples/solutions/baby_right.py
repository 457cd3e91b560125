"""Baby Shark, solved a ring of cells at a time."""

import sys


def next_meal(water, start, size):
    """The distance and the cell of the fish to eat, or None."""
    ring, visited, distance = {start}, {start}, 0
    while ring:
        distance += 1
        beside = {(row + down, col + right) for row, col in ring for down, right in ((-1, 0), (0, -1), (0, 1), (1, 0))}
        ring = {cell for cell in beside - visited if cell in water and water[cell] <= size}
        visited |= ring
        edible = [cell for cell in ring if 0 < water[cell] < size]
        if edible:
            return distance, min(edible)
    return None


def main():
    side, *numbers = map(int, sys.stdin.read().split())
    water = {divmod(index, side): number for index, number in enumerate(numbers)}
    shark = divmod(numbers.index(9), side)
    water[shark] = 0
    size, meals, clock = 2, 0, 0
    while True:
        meal = next_meal(water, shark, size)
        if meal is None:
            break
        distance, shark = meal
        water[shark] = 0
        clock += distance
        meals += 1
        if meals == size:
            size, meals = size + 1, 0
    print(clock)


main()
