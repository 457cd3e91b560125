package io.sharkreplay.benchmarks.logs;

import io.sharkreplay.game.Simulation;
import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptAppender;
import net.openhft.chronicle.queue.ExcerptTailer;
import net.openhft.chronicle.wire.DocumentContext;

/**
 * A general event log at its best: Chronicle Queue with an excerpt for each turn, three raw integers for each event,
 * and one bulk copy for each excerpt. Unlike a replay, it holds no board, snapshots or checksums.
 */
public final class ChronicleBaseline {
    private static final int EVENT_BYTES = 3 * Integer.BYTES;
    // The first integer holds the subject, the facing and the type.
    private static final int FIELD_BITS = 4;
    private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;

    static {
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("chronicle.announcer.disable", "true");
    }

    private ChronicleBaseline() {}

    /** Gives the number of bytes in use. The file is longer, because the queue reserves room ahead. */
    public static long write(Simulation run, Path folder) {
        long used = 0;
        try (ChronicleQueue queue = open(folder);
                ExcerptAppender appender = queue.createAppender()) {
            Excerpt excerpt = new Excerpt();
            while (run.advance(excerpt)) {
                try (DocumentContext document = appender.writingDocument()) {
                    Bytes<?> bytes = bytesOf(document);
                    excerpt.moveTo(bytes);
                    used = bytes.writePosition();
                }
            }
        }
        return used;
    }

    /** Applies all turns to the world. The sink is that world, or ends with it. */
    public static void read(Path folder, World world, EventSink sink) {
        try (ChronicleQueue queue = open(folder);
                ExcerptTailer tailer = queue.createTailer()) {
            Excerpt excerpt = new Excerpt();
            while (true) {
                try (DocumentContext document = tailer.readingDocument()) {
                    if (!document.isPresent()) {
                        return;
                    }
                    world.beginTurn();
                    excerpt.play(bytesOf(document), sink);
                }
            }
        }
    }

    /** Waits until the queue is on the disk, as a recorder does when it closes. */
    public static void sync(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
            }
        }
    }

    private static ChronicleQueue open(Path folder) {
        // With the clock stopped, the queue never rolls over to a second file.
        return ChronicleQueue.singleBuilder(folder).timeProvider(() -> 0).build();
    }

    private static Bytes<?> bytesOf(DocumentContext document) {
        return Objects.requireNonNull(document.wire()).bytes();
    }

    /** The events of one turn, on their way to or from the queue. */
    private static final class Excerpt extends EventCollector {
        private byte[] data = new byte[EVENT_BYTES];
        private ByteBuffer buffer = ByteBuffer.wrap(data).order(ByteOrder.nativeOrder());

        @Override
        protected void add(EventType type, int subject, int first, int second, int facing) {
            reserve(buffer.position() + EVENT_BYTES);
            buffer.putInt((subject << FIELD_BITS | facing) << FIELD_BITS | type.code())
                    .putInt(first)
                    .putInt(second);
        }

        void moveTo(Bytes<?> bytes) {
            bytes.write(data, 0, buffer.position());
            buffer.clear();
        }

        void play(Bytes<?> bytes, EventSink sink) {
            // The queue pads an excerpt that is empty.
            int length = Math.toIntExact(bytes.readRemaining() / EVENT_BYTES * EVENT_BYTES);
            reserve(length);
            bytes.read(data, 0, length);
            for (int at = 0; at < length; at += EVENT_BYTES) {
                int head = buffer.getInt(at);
                EventType.ofCode(head & FIELD_MASK)
                        .send(
                                sink,
                                head >>> (2 * FIELD_BITS),
                                buffer.getInt(at + Integer.BYTES),
                                buffer.getInt(at + 2 * Integer.BYTES),
                                (head >>> FIELD_BITS) & FIELD_MASK);
            }
        }

        private void reserve(int length) {
            if (length > data.length) {
                data = Arrays.copyOf(data, 2 * length);
                buffer = ByteBuffer.wrap(data).order(ByteOrder.nativeOrder()).position(buffer.position());
            }
        }
    }
}
