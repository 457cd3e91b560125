// Static fields, rows counted from 1, a distance table scanned after each BFS
import java.util.*;

public class BabyStatics {
    static int N, sharkR, sharkC, size = 2, cnt, time;
    static int[][] map, dist;
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    static void bfs() {
        dist = new int[N + 1][N + 1];
        for (int[] row : dist) Arrays.fill(row, -1);
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {sharkR, sharkC});
        dist[sharkR][sharkC] = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nr = cur[0] + dr[d], nc = cur[1] + dc[d];
                if (nr < 1 || nc < 1 || nr > N || nc > N) continue;
                if (dist[nr][nc] != -1 || map[nr][nc] > size) continue;
                dist[nr][nc] = dist[cur[0]][cur[1]] + 1;
                q.add(new int[] {nr, nc});
            }
        }
    }

    static boolean hunt() {
        bfs();
        int min = Integer.MAX_VALUE, fr = 0, fc = 0;
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                if (map[i][j] != 0 && map[i][j] < size && dist[i][j] > 0 && dist[i][j] < min) {
                    min = dist[i][j];
                    fr = i;
                    fc = j;
                }
            }
        }
        if (fr == 0) return false;
        map[fr][fc] = 0;
        sharkR = fr;
        sharkC = fc;
        time += min;
        // twin: at(time); see(fr, fc); also(size);
        if (++cnt == size) {
            size++;
            cnt = 0;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        map = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                map[i][j] = sc.nextInt();
                if (map[i][j] == 9) {
                    sharkR = i;
                    sharkC = j;
                    map[i][j] = 0;
                }
            }
        }
        while (hunt()) {}
        System.out.println(time);
    }
}
