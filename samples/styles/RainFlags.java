// The clouds are a grid of booleans, and each phase is a method
import java.io.*;
import java.util.*;

public class RainFlags {
    static int N;
    static int[][] A;
    static boolean[][] cloud;
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {-1, -1, 0, 1, 1, 1, 0, -1};

    static void moveAndRain(int d, int s) {
        boolean[][] moved = new boolean[N][N];
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                if (!cloud[r][c]) continue;
                int nr = Math.floorMod(r + DR[d] * s, N);
                int nc = Math.floorMod(c + DC[d] * s, N);
                moved[nr][nc] = true;
                A[nr][nc]++;
            }
        }
        cloud = moved;
    }

    static void copyWater() {
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                if (!cloud[r][c]) continue;
                for (int d = 1; d < 8; d += 2) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (nr < 0 || nc < 0 || nr >= N || nc >= N) continue;
                    if (A[nr][nc] > 0) A[r][c]++;
                }
            }
        }
    }

    static void makeClouds() {
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                cloud[r][c] = !cloud[r][c] && A[r][c] >= 2;
                if (cloud[r][c]) A[r][c] -= 2;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        A = new int[N][N];
        for (int r = 0; r < N; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < N; c++) A[r][c] = Integer.parseInt(st.nextToken());
        }
        cloud = new boolean[N][N];
        cloud[N - 1][0] = cloud[N - 1][1] = cloud[N - 2][0] = cloud[N - 2][1] = true;
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            moveAndRain(Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()));
            // twin drift rain: see(A); also(cloud);
            copyWater();
            // twin copy: see(A);
            makeClouds();
            // twin evaporate: see(A); also(cloud);
        }
        int sum = 0;
        for (int[] row : A) for (int water : row) sum += water;
        System.out.println(sum);
    }
}
