// Each phase returns a new grid
import java.util.*;

public class FirestormCopies {
    static int n;
    static int[] dy = {-1, 1, 0, 0}, dx = {0, 0, -1, 1};

    static boolean hasIce(int[][] map, int y, int x) {
        return y >= 0 && x >= 0 && y < n && x < n && map[y][x] > 0;
    }

    static int[][] rotate(int[][] map, int len) {
        int[][] tmp = new int[n][n];
        for (int y = 0; y < n; y += len)
            for (int x = 0; x < n; x += len)
                for (int i = 0; i < len; i++)
                    for (int j = 0; j < len; j++)
                        tmp[y + j][x + len - 1 - i] = map[y + i][x + j];
        return tmp;
    }

    static int[][] melt(int[][] map) {
        int[][] tmp = new int[n][];
        for (int y = 0; y < n; y++) {
            tmp[y] = map[y].clone();
            for (int x = 0; x < n; x++) {
                int cnt = 0;
                for (int d = 0; d < 4; d++) if (hasIce(map, y + dy[d], x + dx[d])) cnt++;
                if (cnt < 3 && map[y][x] > 0) tmp[y][x]--;
            }
        }
        return tmp;
    }

    static int lump(int[][] map, boolean[][] seen, int y, int x) {
        if (!hasIce(map, y, x) || seen[y][x]) return 0;
        seen[y][x] = true;
        int cells = 1;
        for (int d = 0; d < 4; d++) cells += lump(map, seen, y + dy[d], x + dx[d]);
        return cells;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = 1 << sc.nextInt();
        int q = sc.nextInt();
        int[][] map = new int[n][n];
        for (int y = 0; y < n; y++) for (int x = 0; x < n; x++) map[y][x] = sc.nextInt();
        for (int t = 0; t < q; t++) {
            map = rotate(map, 1 << sc.nextInt());
            // twin rotate: see(map);
            map = melt(map);
            // twin melt: see(map);
        }
        int total = 0, biggest = 0;
        boolean[][] seen = new boolean[n][n];
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                total += map[y][x];
                biggest = Math.max(biggest, lump(map, seen, y, x));
            }
        }
        System.out.println(total);
        System.out.println(biggest);
    }
}
