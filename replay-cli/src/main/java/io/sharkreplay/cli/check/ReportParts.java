package io.sharkreplay.cli.check;

import io.sharkreplay.internal.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The parts of a terminal report, of which the most useful are kept when there is no room for all. */
final class ReportParts {
    /** A part that may be cut is worth showing with this many lines. */
    private static final int FEWEST_LINES = 4;

    private final List<Section> parts = new ArrayList<>();

    /** What a part is about, from the most useful to the least. */
    enum Topic {
        FINDING,
        PLACE,
        CAUSE,
        OTHER_FAILURES,
        EVIDENCE,
        BOARDS,
        REASONS,
        EVENTS,
        ADVICE,
        COMMANDS,
        BOARD_BEFORE,
        LEGEND;

        /** A list is of use without its end, and a picture is not. */
        boolean mayBeCut() {
            return this != BOARDS && this != BOARD_BEFORE;
        }
    }

    private record Section(int position, Topic topic, List<String> lines) {}

    /** Adds lines that go on from the part before. */
    void add(Topic topic, List<String> lines) {
        if (!lines.isEmpty()) {
            parts.add(new Section(parts.size(), topic, lines));
        }
    }

    /** Adds lines after a blank one. */
    void addApart(Topic topic, List<String> lines) {
        add(
                topic,
                lines.isEmpty()
                        ? lines
                        : Stream.concat(Stream.of(""), lines.stream()).toList());
    }

    /** At most so many lines, in the order in which they were added. */
    List<String> within(int room) {
        Map<Integer, List<String>> kept = new TreeMap<>();
        int left = room;
        for (Section part :
                parts.stream().sorted(Comparator.comparing(Section::topic)).toList()) {
            boolean fits = part.lines().size() <= left;
            boolean isOrphan = part.topic() == Topic.LEGEND && !kept.containsKey(part.position() - 1);
            if (!isOrphan && (fits || (part.topic().mayBeCut() && left >= FEWEST_LINES))) {
                List<String> lines = cut(part.lines(), left, "check.moreOnPage");
                kept.put(part.position(), lines);
                left -= lines.size();
            }
        }
        return kept.values().stream().flatMap(List::stream).toList();
    }

    /** At most so many of the lines. The last then says how many are left out, in the text with this key. */
    static List<String> cut(List<String> lines, int most, String key) {
        return lines.size() <= most
                ? lines
                : Stream.concat(
                                lines.stream().limit(most - 1),
                                Stream.of("  " + Messages.get(key, lines.size() - most + 1)))
                        .toList();
    }
}
