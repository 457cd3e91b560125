# Transposes a board three times. Input 1 makes each turn long, and 2 crashes in the second.
def transposed(grid):
    turned = [[0, 0], [0, 0]]
    for r in range(2):
        for c in range(2):
            turned[r][c] = grid[c][r]  # write
    return turned


def main():
    mode = int(input())
    board = [[1, 2], [3, 4]]
    for turn in range(3):
        spins = 0  # start
        board = transposed(board)  # copy
        board[0][0] += 10  # bump
        while mode == 1 and spins < 6000:
            spins += 1
        if mode == 2 and turn == 1:
            spins = board[2][0]  # crash
        spins = 0  # end


main()
