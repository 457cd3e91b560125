import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Map;
import java.util.TreeMap;

/** Adult Shark. A smell keeps the last turn that it blocks, so nothing has to be counted down. */
public class AdultRight {
    static final StreamTokenizer INPUT = new StreamTokenizer(new InputStreamReader(System.in));

    static int side;
    static int[] smellOwner;
    static int[] smellUntil;
    static int[] heading;
    static int[][][] liking;

    public static void main(String[] args) throws IOException {
        side = read();
        int count = read();
        int lasting = read();
        Map<Integer, Integer> cellOfShark = new TreeMap<>();
        for (int cell = 0; cell < side * side; cell++) {
            cellOfShark.put(read(), cell);
        }
        cellOfShark.remove(0);
        heading = new int[count + 1];
        liking = new int[count + 1][5][];
        for (int shark = 1; shark <= count; shark++) {
            heading[shark] = read();
        }
        for (int line = 0; line < 4 * count; line++) {
            liking[line / 4 + 1][line % 4 + 1] = new int[] {read(), read(), read(), read()};
        }
        System.out.println(play(cellOfShark, lasting));
    }

    static int play(Map<Integer, Integer> cellOfShark, int lasting) {
        smellOwner = new int[side * side];
        smellUntil = new int[side * side];
        for (int turn = 1; turn <= 1000; turn++) {
            for (int shark : cellOfShark.keySet()) {
                smellOwner[cellOfShark.get(shark)] = shark;
                smellUntil[cellOfShark.get(shark)] = turn - 1 + lasting;
            }
            Map<Integer, Integer> sharkOfCell = new TreeMap<>();
            for (int shark : cellOfShark.keySet()) {
                sharkOfCell.putIfAbsent(move(shark, cellOfShark.get(shark), turn), shark);
            }
            cellOfShark.clear();
            for (int cell : sharkOfCell.keySet()) {
                cellOfShark.put(sharkOfCell.get(cell), cell);
            }
            if (cellOfShark.size() == 1) {
                return turn;
            }
        }
        return -1;
    }

    static int move(int shark, int from, int turn) {
        for (boolean ownWillDo : new boolean[] {false, true}) {
            for (int way : liking[shark][heading[shark]]) {
                int row = from / side + (way == 1 ? -1 : way == 2 ? 1 : 0);
                int col = from % side + (way == 3 ? -1 : way == 4 ? 1 : 0);
                int to = row * side + col;
                boolean inside = Math.min(row, col) >= 0 && Math.max(row, col) < side;
                if (inside && (smellUntil[to] < turn || (ownWillDo && smellOwner[to] == shark))) {
                    heading[shark] = way;
                    return to;
                }
            }
        }
        throw new IllegalStateException("a shark can always go back where it came from");
    }

    static int read() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
