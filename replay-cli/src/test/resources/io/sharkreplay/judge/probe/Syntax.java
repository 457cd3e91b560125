import java.util.*;

/** Constructs that a careless probe would break. */
public class Syntax {
    enum Way { UP, DOWN }

    static class Bag extends AbstractList<Integer> {
        int size;

        Bag(int size) { this.size = twice(size); }

        @Override public Integer get(int index) { return index; }

        @Override public int size() { return size; }
    }

    static int total = twice(0);

    static int twice(int value) {
        return 2 * value;
    }

    static void fail(long wide, double wider) {
        throw new IllegalStateException();
    }

    void solve() {
        total += new Scanner(System.in).nextInt(); // start
        Bag bag = new Bag(
                total > 0 ? 1 : 2);
        bag.forEach(item -> total += item);
        try {
            fail(1, 2);
        } catch (IllegalStateException e) {
            total += switch (Way.DOWN) {
                case UP -> 0;
                case DOWN -> twice(2);
            };
        }
        System.out.println(total); // end
    }

    public static void main(String[] args) {
        new Thread(null, () -> new Syntax().solve(), "", 1 << 20).start();
    }
}
