import java.util.Scanner;

/** A grid of objects, counted from 1, in static fields. */
public class FishingObjects {
    static class Shark {
        int speed;
        int dr;
        int dc;
        int size;
    }

    static int rows;
    static int cols;
    static int total;
    static Shark[][] sea;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        sea = new Shark[rows + 1][cols + 1];
        for (int left = in.nextInt(); left > 0; left--) {
            Shark shark = new Shark();
            sea[in.nextInt()][in.nextInt()] = shark;
            int speed = in.nextInt();
            int way = in.nextInt();
            shark.speed = speed % (2 * (way < 3 ? rows : cols) - 2);
            shark.dr = way == 1 ? -1 : way == 2 ? 1 : 0;
            shark.dc = way == 4 ? -1 : way == 3 ? 1 : 0;
            shark.size = in.nextInt();
        }
        for (int angler = 1; angler <= cols; angler++) {
            fish(angler);
            swim();
            // twin: for (int r = 1; r <= rows; r++) for (int c = 1; c <= cols; c++) if (sea[r][c] != null) { see(r, c, sea[r][c].size); also(r, c, sea[r][c].dr, sea[r][c].dc); } also(total);
        }
        System.out.println(total);
    }

    static void fish(int col) {
        for (int r = 1; r <= rows; r++) {
            if (sea[r][col] != null) {
                total += sea[r][col].size;
                sea[r][col] = null;
                return;
            }
        }
    }

    static void swim() {
        Shark[][] next = new Shark[rows + 1][cols + 1];
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                if (sea[r][c] != null) {
                    place(sea[r][c], r, c, next);
                }
            }
        }
        sea = next;
    }

    static void place(Shark shark, int r, int c, Shark[][] next) {
        for (int step = 0; step < shark.speed; step++) {
            if (r + shark.dr < 1 || r + shark.dr > rows || c + shark.dc < 1 || c + shark.dc > cols) {
                shark.dr = -shark.dr;
                shark.dc = -shark.dc;
            }
            r += shark.dr;
            c += shark.dc;
        }
        if (next[r][c] == null || next[r][c].size < shark.size) {
            next[r][c] = shark;
        }
    }
}
