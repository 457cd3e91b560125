package io.sharkreplay.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/**
 * Baby Shark and Adult Shark as the problem statements tell them, from the text of the input and with none of the engine's code:
 * distances by relaxation, smells by counting down.
 */
final class Models {
    private static final int[] ROW_STEP = {0, -1, 1, 0, 0};
    private static final int[] COL_STEP = {0, 0, 0, -1, 1};
    private static final int FAR = 1 << 20;

    private Models() {}

    /** A line for each meal: turn, row, column and the size after it. */
    static List<String> babyMeals(String input) {
        Scanner in = new Scanner(input);
        int n = in.nextInt();
        int[] sea = new int[n * n];
        Arrays.setAll(sea, cell -> in.nextInt());
        int at = Arrays.stream(sea).boxed().toList().indexOf(9);
        List<String> meals = new ArrayList<>();
        for (int size = 2, eaten = 0, turn = 0; ; ) {
            sea[at] = 0;
            int[] far = distances(sea, n, at, size);
            int best = -1;
            for (int cell = 0; cell < sea.length; cell++) {
                if (sea[cell] > 0 && sea[cell] < size && far[cell] < (best < 0 ? FAR : far[best])) {
                    best = cell;
                }
            }
            if (best < 0) {
                return meals;
            }
            at = best;
            turn += far[best];
            eaten = (eaten + 1) % size;
            size += eaten == 0 ? 1 : 0;
            meals.add(turn + " " + at / n + " " + at % n + " " + size);
        }
    }

    private static int[] distances(int[] sea, int n, int start, int size) {
        int[] far = new int[sea.length];
        Arrays.fill(far, FAR);
        far[start] = 0;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int cell = 0; cell < sea.length; cell++) {
                for (int way = 1; way <= 4; way++) {
                    int next = step(cell, way, n);
                    if (next >= 0 && sea[next] <= size && far[cell] + 1 < far[next]) {
                        far[next] = far[cell] + 1;
                        changed = true;
                    }
                }
            }
        }
        return far;
    }

    /** For each turn, four numbers a cell: the shark, its facing, the smell's owner and its turns left. */
    static List<int[]> adultSeas(String input) {
        Scanner in = new Scanner(input);
        int n = in.nextInt();
        int m = in.nextInt();
        int k = in.nextInt();
        int[] grid = new int[n * n];
        Arrays.setAll(grid, cell -> in.nextInt());
        int[] facing = new int[m + 1];
        Arrays.setAll(facing, shark -> shark == 0 ? 0 : in.nextInt());
        int[] orders = new int[16 * m];
        Arrays.setAll(orders, i -> in.nextInt());
        int[] owner = new int[n * n];
        int[] left = new int[n * n];
        List<int[]> seas = new ArrayList<>();
        while (true) {
            int[] sea = new int[4 * n * n];
            for (int cell = 0; cell < grid.length; cell++) {
                left[cell] = grid[cell] > 0 ? k : Math.max(left[cell] - 1, 0);
                owner[cell] = grid[cell] > 0 ? grid[cell] : left[cell] > 0 ? owner[cell] : 0;
                System.arraycopy(
                        new int[] {grid[cell], facing[grid[cell]], owner[cell], left[cell]}, 0, sea, 4 * cell, 4);
            }
            seas.add(sea);
            if (seas.size() > 1000
                    || Arrays.stream(grid).filter(shark -> shark > 0).count() == 1) {
                return seas;
            }
            int[] after = new int[n * n];
            for (int cell = 0; cell < grid.length; cell++) {
                int shark = grid[cell];
                for (int attempt = 0; shark > 0 && attempt < 8; attempt++) {
                    int way = orders[16 * (shark - 1) + 4 * (facing[shark] - 1) + attempt % 4];
                    int next = step(cell, way, n);
                    if (next >= 0 && owner[next] == (attempt < 4 ? 0 : shark)) {
                        facing[shark] = way;
                        after[next] = after[next] == 0 ? shark : Math.min(after[next], shark);
                        break;
                    }
                }
            }
            System.arraycopy(after, 0, grid, 0, grid.length);
        }
    }

    private static int step(int cell, int way, int n) {
        int row = cell / n + ROW_STEP[way];
        int col = cell % n + COL_STEP[way];
        return row < 0 || col < 0 || row >= n || col >= n ? -1 : row * n + col;
    }
}
