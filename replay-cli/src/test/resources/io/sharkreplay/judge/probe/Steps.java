import java.util.Scanner;

/** Transposes a board three times. Input 1 makes each turn long, and 2 crashes in the second. */
public class Steps {
    static int[][] transposed(int[][] grid) {
        int[][] turned = new int[2][2];
        for (int r = 0; r < 2; r++) {
            for (int c = 0; c < 2; c++) {
                turned[r][c] = grid[c][r]; // write
            }
        }
        return turned;
    }

    public static void main(String[] args) {
        int mode = new Scanner(System.in).nextInt();
        int[][] board = {{1, 2}, {3, 4}};
        for (int turn = 0; turn < 3; turn++) {
            int spins = 0; // start
            board = transposed(board); // copy
            board[0][0] += 10; // bump
            while (mode == 1 && spins < 6000) {
                spins++;
            }
            if (mode == 2 && turn == 1) spins = board[2][0]; // crash
            spins = 0; // end
        }
    }
}
