package example;

import io.sharkreplay.testkit.GameContract;
import java.util.Map;

/** The test kit checks the reader, the solvers, the mistakes and the texts. Only an example can check the rules. */
class CrabsTest extends GameContract {
    CrabsTest() {
        super("crabs");
    }

    /** Both crabs face right, so the second turns round. They share 4 of the 9, and then eat 3 of the 6 and 1 of the 3. */
    @Override
    protected Map<String, String> examples() {
        return Map.of("""
                2 3 2 2
                3 9 6
                0 0 0
                1 1 2
                1 3 2
                """, "8");
    }
}
