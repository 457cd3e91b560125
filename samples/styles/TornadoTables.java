// A table of offsets for each direction, and a visited grid that tells when to turn
import java.util.Scanner;

public class TornadoTables {
    static int[] dx = {0, 1, 0, -1}, dy = {-1, 0, 1, 0};
    static int[] percent = {1, 1, 2, 2, 7, 7, 10, 10, 5};
    static int[][] sx = {
        {-1, 1, -2, 2, -1, 1, -1, 1, 0}, {-1, -1, 0, 0, 0, 0, 1, 1, 2},
        {-1, 1, -2, 2, -1, 1, -1, 1, 0}, {1, 1, 0, 0, 0, 0, -1, -1, -2}
    };
    static int[][] sy = {
        {1, 1, 0, 0, 0, 0, -1, -1, -2}, {-1, 1, -2, 2, -1, 1, -1, 1, 0},
        {-1, -1, 0, 0, 0, 0, 1, 1, 2}, {-1, 1, -2, 2, -1, 1, -1, 1, 0}
    };

    static int spread(int[][] map, int x, int y, int d) {
        int n = map.length, sand = map[x][y], left = sand, out = 0;
        map[x][y] = 0;
        for (int i = 0; i <= 9; i++) {
            int nx = x + (i < 9 ? sx[d][i] : dx[d]);
            int ny = y + (i < 9 ? sy[d][i] : dy[d]);
            int amount = i < 9 ? sand * percent[i] / 100 : left;
            left -= amount;
            if (nx < 0 || ny < 0 || nx >= n || ny >= n) out += amount;
            else map[nx][ny] += amount;
        }
        return out;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] map = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) map[i][j] = sc.nextInt();
        boolean[][] visited = new boolean[n][n];
        int x = n / 2, y = n / 2, d = 3, answer = 0;
        while (x != 0 || y != 0) {
            visited[x][y] = true;
            int turned = (d + 1) % 4;
            if (!visited[x + dx[turned]][y + dy[turned]]) d = turned;
            x += dx[d];
            y += dy[d];
            // twin advance: also(x, y);
            answer += spread(map, x, y, d);
            // twin scatter: see(map); also(answer);
        }
        System.out.println(answer);
    }
}
