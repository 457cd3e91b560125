package io.sharkreplay.internal.codec;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.proto.file.End;
import io.sharkreplay.proto.file.IndexEntry;
import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The {@code End} record. */
public record EndRecord(
        Outcome outcome, int lastTurn, Map<EventType, Long> eventCounts, int digest, List<SnapshotPlace> index) {
    /** The most snapshots in a file, which keeps the index within {@link #MAX_BYTES}. */
    public static final int MAX_SNAPSHOTS = 60_000;

    private static final int MAX_BYTES = 1 << 20;

    /** An entry of the index. */
    public record SnapshotPlace(int turn, long offset) {}

    byte[] encode() {
        End.Builder end = End.newBuilder()
                .setEndingValue(EnumCodes.ENDINGS.encode(outcome.ending()))
                .setLastTurn(lastTurn)
                .setDigest(digest);
        outcome.answer().ifPresent(end::setAnswer);
        long[] counts = EnumCodes.EVENT_TYPES.constants().stream()
                .mapToLong(type -> eventCounts.getOrDefault(type, 0L))
                .toArray();
        int length = counts.length;
        while (length > EventType.standard().size() && counts[length - 1] == 0) {
            length--;
        }
        Arrays.stream(counts, 0, length).forEach(end::addEventCounts);
        for (SnapshotPlace place : index) {
            end.addIndex(IndexEntry.newBuilder().setTurn(place.turn()).setOffset(place.offset()));
        }
        return new MessageWriter()
                .bytes(ReplayFile.END_FIELD_NUMBER, end.build().toByteArray())
                .toByteArray();
    }

    static EndRecord decode(byte[] payload) throws IOException {
        End end = End.parseFrom(
                new MessageReader(payload, ReplayFile.END_FIELD_NUMBER).bytes(ReplayFile.END_FIELD_NUMBER, MAX_BYTES));
        Map<EventType, Long> counts = new EnumMap<>(EventType.class);
        for (EventType type : EventType.values()) {
            counts.put(type, 0L);
        }
        for (int code = 1; code <= end.getEventCountsCount(); code++) {
            counts.put(EnumCodes.EVENT_TYPES.decode(code), end.getEventCounts(code - 1));
        }
        OptionalLong answer = end.hasAnswer() ? OptionalLong.of(end.getAnswer()) : OptionalLong.empty();
        return new EndRecord(
                new Outcome(EnumCodes.ENDINGS.decode(end.getEndingValue()), answer),
                end.getLastTurn(),
                counts,
                end.getDigest(),
                end.getIndexList().stream()
                        .map(entry -> new SnapshotPlace(entry.getTurn(), entry.getOffset()))
                        .toList());
    }
}
