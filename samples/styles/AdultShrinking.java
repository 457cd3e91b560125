// A shrinking ArrayList of int arrays, expiry times, rows from 1, StreamTokenizer
import java.io.*;
import java.util.*;

public class AdultShrinking {
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
    static int N, M, K;
    static int[][] who, until;
    static int[][][] pref;
    static List<int[]> list = new ArrayList<>(); // {number, x, y, direction}
    static int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};

    static int read() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static int pick(int[] s, int now, int wanted) {
        for (int d : pref[s[0]][s[3]]) {
            int x = s[1] + dx[d], y = s[2] + dy[d];
            if (x < 1 || x > N || y < 1 || y > N) continue;
            int smell = until[x][y] >= now ? who[x][y] : 0;
            if (smell == wanted) return d;
        }
        return -1;
    }

    static void spray(int now) {
        for (int[] s : list) {
            who[s[1]][s[2]] = s[0];
            until[s[1]][s[2]] = now + K;
        }
    }

    static int simulate() {
        spray(0);
        for (int time = 1; time <= 1000; time++) {
            boolean[][] taken = new boolean[N + 1][N + 1];
            for (Iterator<int[]> it = list.iterator(); it.hasNext(); ) {
                int[] s = it.next();
                int d = pick(s, time, 0);
                if (d < 0) d = pick(s, time, s[0]);
                s[1] += dx[d];
                s[2] += dy[d];
                s[3] = d;
                if (taken[s[1]][s[2]]) it.remove();
                taken[s[1]][s[2]] = true;
            }
            spray(time);
            // twin: for (int[] s : list) see(s[0], s[1], s[2]); also(list.toArray(), who, until);
            if (list.size() == 1) return time;
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        N = read();
        M = read();
        K = read();
        who = new int[N + 1][N + 1];
        until = new int[N + 1][N + 1];
        pref = new int[M + 1][4][4];
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= N; j++) {
                int no = read();
                if (no > 0) list.add(new int[] {no, i, j, 0});
            }
        list.sort(Comparator.comparingInt(s -> s[0]));
        for (int[] s : list) s[3] = read() - 1;
        for (int i = 1; i <= M; i++)
            for (int j = 0; j < 16; j++) pref[i][j / 4][j % 4] = read() - 1;
        System.out.println(simulate());
    }
}
