// Ball objects in a list, which wait in a grid of queues between the move and the merge
import java.util.*;

public class FireballQueues {
    static class Ball {
        int r, c, m, s, d;

        Ball(int r, int c, int m, int s, int d) {
            this.r = r;
            this.c = c;
            this.m = m;
            this.s = s;
            this.d = d;
        }
    }

    static int N;
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1}, dc = {0, 1, 1, 1, 0, -1, -1, -1};
    static List<Ball> balls = new ArrayList<>();
    static Queue<Ball>[][] map;

    static void move() {
        for (Ball b : balls) {
            b.r = (b.r + N + dr[b.d] * (b.s % N)) % N;
            b.c = (b.c + N + dc[b.d] * (b.s % N)) % N;
            map[b.r][b.c].add(b);
        }
    }

    static void merge(int r, int c) {
        int count = map[r][c].size(), mass = 0, speed = 0;
        boolean odd = false, even = false;
        while (!map[r][c].isEmpty()) {
            Ball b = map[r][c].poll();
            mass += b.m;
            speed += b.s;
            if (b.d % 2 == 0) even = true;
            else odd = true;
            balls.remove(b);
        }
        if (mass / 5 == 0) return;
        for (int d = odd && even ? 1 : 0; d < 8; d += 2) balls.add(new Ball(r, c, mass / 5, speed / count, d));
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        int M = sc.nextInt(), K = sc.nextInt();
        map = new Queue[N][N];
        for (Queue<Ball>[] row : map) Arrays.setAll(row, c -> new LinkedList<Ball>());
        for (int i = 0; i < M; i++)
            balls.add(new Ball(sc.nextInt() - 1, sc.nextInt() - 1, sc.nextInt(), sc.nextInt(), sc.nextInt()));
        while (K-- > 0) {
            move();
            // twin fly: for (Ball b : balls) see(b.r, b.c, b.m, b.s, b.d);
            for (int r = 0; r < N; r++) {
                for (int c = 0; c < N; c++) {
                    if (map[r][c].size() >= 2) merge(r, c);
                    else map[r][c].clear();
                }
            }
            // twin merge: for (Ball b : balls) see(b.r, b.c, b.m, b.s, b.d);
        }
        int answer = 0;
        for (Ball b : balls) answer += b.m;
        System.out.println(answer);
    }
}
