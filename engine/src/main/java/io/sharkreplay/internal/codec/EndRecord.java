package io.sharkreplay.internal.codec;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.proto.file.End;
import io.sharkreplay.proto.file.IndexEntry;
import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The {@code End} record. */
public record EndRecord(
        Outcome outcome, int lastTurn, Map<EventType, Long> eventCounts, int digest, List<SnapshotPlace> index) {
    /** The most snapshots in a file, which bounds the memory of its index. */
    public static final int MAX_SNAPSHOTS = 60_000;

    /** An entry of the index. */
    public record SnapshotPlace(int turn, long offset) {}

    byte[] encode() {
        List<Long> counts = new ArrayList<>();
        for (EventType type : EnumCodes.EVENT_TYPES.constants()) {
            counts.add(eventCounts.getOrDefault(type, 0L));
        }
        while (counts.size() > EventType.standard().size() && counts.get(counts.size() - 1) == 0) {
            counts.remove(counts.size() - 1);
        }
        MessageWriter end = new MessageWriter()
                .number(End.ENDING_FIELD_NUMBER, EnumCodes.ENDINGS.encode(outcome.ending()))
                .optionalSigned(End.ANSWER_FIELD_NUMBER, outcome.answer())
                .number(End.LAST_TURN_FIELD_NUMBER, lastTurn)
                .packed(End.EVENT_COUNTS_FIELD_NUMBER, counts)
                .fixed(End.DIGEST_FIELD_NUMBER, digest);
        for (SnapshotPlace place : index) {
            end.message(
                    End.INDEX_FIELD_NUMBER,
                    new MessageWriter()
                            .number(IndexEntry.TURN_FIELD_NUMBER, place.turn())
                            .number(IndexEntry.OFFSET_FIELD_NUMBER, place.offset()));
        }
        end.packed(End.FURTHER_ANSWERS_FIELD_NUMBER, outcome.furtherNumbers());
        return new MessageWriter().message(ReplayFile.END_FIELD_NUMBER, end).toByteArray();
    }

    static EndRecord decode(byte[] payload) throws IOException {
        MessageReader end = new MessageReader(payload, ReplayFile.END_FIELD_NUMBER)
                .message(ReplayFile.END_FIELD_NUMBER, End.FURTHER_ANSWERS_FIELD_NUMBER, End.INDEX_FIELD_NUMBER);
        EventCounts counts = new EventCounts();
        int code = 0;
        for (long count : end.packed(End.EVENT_COUNTS_FIELD_NUMBER, EnumCodes.MOST)) {
            counts.add(EnumCodes.EVENT_TYPES.decode(++code), count);
        }
        List<SnapshotPlace> index = new ArrayList<>();
        for (int i = 0; i < end.count(End.INDEX_FIELD_NUMBER, MAX_SNAPSHOTS); i++) {
            MessageReader entry = end.element(End.INDEX_FIELD_NUMBER, i, IndexEntry.OFFSET_FIELD_NUMBER);
            index.add(new SnapshotPlace(
                    entry.number(IndexEntry.TURN_FIELD_NUMBER), entry.longNumber(IndexEntry.OFFSET_FIELD_NUMBER)));
        }
        Outcome outcome = new Outcome(
                EnumCodes.ENDINGS.decode(end.number(End.ENDING_FIELD_NUMBER)),
                end.optionalSigned(End.ANSWER_FIELD_NUMBER),
                end.packed(End.FURTHER_ANSWERS_FIELD_NUMBER, Answer.MAX_NUMBERS - 1));
        return new EndRecord(
                outcome,
                end.number(End.LAST_TURN_FIELD_NUMBER),
                counts.toMap(),
                end.number(End.DIGEST_FIELD_NUMBER),
                List.copyOf(index));
    }
}
