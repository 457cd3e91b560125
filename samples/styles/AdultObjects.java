// Shark objects with an alive flag, Smell objects on a grid (null means none)
import java.util.Scanner;

public class AdultObjects {
    static final int[] DR = {0, -1, 1, 0, 0}, DC = {0, 0, 0, -1, 1};

    static class Smell {
        int owner, life;

        Smell(int owner, int life) {
            this.owner = owner;
            this.life = life;
        }
    }

    static class Shark {
        int id, r, c, dir;
        boolean alive = true;
        int[][] order = new int[5][4];

        void swim(Smell[][] air) {
            int free = 0, own = 0;
            for (int d : order[dir]) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nc < 0 || nr >= air.length || nc >= air.length) continue;
                if (air[nr][nc] == null) {
                    free = d;
                    break;
                }
                if (own == 0 && air[nr][nc].owner == id) own = d;
            }
            dir = free != 0 ? free : own;
            r += DR[dir];
            c += DC[dir];
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        Shark[] sharks = new Shark[m];
        Smell[][] air = new Smell[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int id = in.nextInt();
                if (id == 0) continue;
                Shark s = new Shark();
                s.id = id;
                s.r = i;
                s.c = j;
                sharks[id - 1] = s;
                air[i][j] = new Smell(id, k);
            }
        }
        for (Shark s : sharks) s.dir = in.nextInt();
        for (Shark s : sharks)
            for (int d = 1; d <= 4; d++)
                for (int p = 0; p < 4; p++) s.order[d][p] = in.nextInt();

        int remaining = m, turn = 0;
        while (remaining > 1 && turn < 1000) {
            turn++;
            for (Shark s : sharks) if (s.alive) s.swim(air);
            for (Smell[] row : air)
                for (int j = 0; j < n; j++)
                    if (row[j] != null && --row[j].life == 0) row[j] = null;
            for (Shark s : sharks) {
                if (!s.alive) continue;
                Smell here = air[s.r][s.c];
                if (here != null && here.owner != s.id) {
                    s.alive = false;
                    remaining--;
                } else {
                    air[s.r][s.c] = new Smell(s.id, k);
                }
            }
            // twin: for (Shark s : sharks) if (s.alive) { see(s.id, s.r, s.c); also(s.id, s.dir); } CELLS(0, n) if (air[R][C] != null) also(R, C, air[R][C].owner, air[R][C].life);
        }
        System.out.println(remaining == 1 ? turn : -1);
    }
}
