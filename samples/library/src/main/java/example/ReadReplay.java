package example;

import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.NullMarked;

/** Prints how a replay ends. */
@NullMarked
public final class ReadReplay {
    private ReadReplay() {}

    public static void main(String[] args) throws IOException {
        try (Replay replay = Replay.open(Path.of(args[0]))) {
            World world = replay.worldAt(replay.lastTurn());
            System.out.println("turn " + world.turn() + ", size " + world.sharkSize(1));
        }
    }
}
