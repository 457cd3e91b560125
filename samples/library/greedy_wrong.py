"""A learner's program for Greedy Shark, which goes down where it should go right."""

rows, columns = map(int, input().split())
sea = [[*map(int, input().split()), -1] for _ in range(rows)] + [[-1] * columns]
row = col = 0
total = sea[0][0]
while (row, col) != (rows - 1, columns - 1):
    if sea[row][col + 1] > sea[row + 1][col]:
        col += 1
    else:
        row += 1
    total += sea[row][col]
print(total)
