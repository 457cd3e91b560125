import java.util.*;
import java.util.stream.*;

/** Holds a value of each form, plays three turns, and ends as its input says: 0 returns, 1 exits, 2 crashes, 3 hangs. */
public class Forms {
    record Cell(int row, int col) {}

    record Ball(int[] at, int mass) {}

    static int[] wide = IntStream.range(0, 500).toArray();
    static List<?>[][] crowd = {{IntStream.range(0, 12).boxed().toList()}};
    static Set<List<Integer>> cells = new HashSet<>(List.of(List.of(1, 2), List.of(3, 4)));
    static Map<Cell, Integer> masses = new HashMap<>(Map.of(new Cell(1, 2), 5));
    static Deque<Ball> balls = new ArrayDeque<>(List.of(new Ball(new int[] {1, 2}, 7)));
    static boolean[] flags = {false, true};
    static char[] letters = {'.', 'C'};
    static int total;

    public static void main(String[] args) {
        int ending = new Scanner(System.in).nextInt();
        int own = 0;
        for (int turn = 0; turn < 3; turn++) {
            for (int i = 0; i < 2; i++) // first loop
                total += 1 + i;
            for (int i = 0; i < 2; i++) // second loop
                own += 10 + i;
        }
        total = own = 99;
        if (ending == 1) System.exit(0);
        if (ending == 2) own = wide[500]; // crash
        while (ending == 3) {} // hang
    }
}
