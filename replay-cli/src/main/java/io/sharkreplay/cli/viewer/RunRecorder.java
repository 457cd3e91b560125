package io.sharkreplay.cli.viewer;

import static io.sharkreplay.world.WorldView.NO_CELL;
import static java.util.Map.entry;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.report.EventText;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Plays a part of a run, and packs its start, its events and their reasons as {@link Row}s. */
final class RunRecorder {
    /** The sprite beside an event's sentence; any other type gets an arrow. marks.js says which also mark the timeline. */
    private static final Map<EventType, String> ICONS = Map.ofEntries(
            entry(EventType.ATE, "meal"),
            entry(EventType.FISH_EATEN, "meal"),
            entry(EventType.GREW, "growth"),
            entry(EventType.EVICTED, "eviction"),
            entry(EventType.CAUGHT, "catch"),
            entry(EventType.SHARK_EATEN, "fight"),
            entry(EventType.VANISHED, "loss"),
            entry(EventType.SMELL_LAID, "smell"),
            entry(EventType.SMELL_DECAYED, "faded"),
            entry(EventType.SCORED, "score"),
            entry(EventType.CELL_SET, "amount"),
            entry(EventType.NUMBER_SET, "score"),
            entry(EventType.PIECE_PUT, "birth"),
            entry(EventType.PIECE_TAKEN, "taken"));

    private final Replay replay;
    private final PageRange range;
    private final EventText text;
    private final int base;
    private final Cursor cursor;

    /** Follows the cursor's world, one event at a time. */
    private final World world;

    private final PageLayers layers;
    private final PackedRows rows = new PackedRows();
    private final ReasonRecorder reasons;
    private final WrongTurnRecorder wrongTurns;

    /** The events of the current phase or turn that lie outside the window. */
    private int outside;

    /** The positions of the events of one turn that the other run lacks. */
    record Disputed(int turn, BitSet positions) {
        static Disputed none() {
            return new Disputed(-1, new BitSet());
        }
    }

    /** {@code base} is the number of the first column. */
    RunRecorder(Replay replay, PageRange range, Catalog catalog, int base) throws IOException {
        this.replay = replay;
        this.range = range;
        this.base = base;
        GameFacts facts = catalog.facts(replay.header());
        text = new EventText(replay.header(), facts);
        cursor = replay.cursorAt(range.from());
        world = cursor.world().copy();
        layers = new PageLayers(world, replay.header().layers(facts), range.window());
        reasons = new ReasonRecorder(catalog, replay, range, rows, layers.indexOf(SharkLayers.SHARKS));
        wrongTurns = new WrongTurnRecorder(catalog, replay, range, text, rows);
    }

    /** Writes the fields, once. */
    void write(Disputed disputed, Json out) throws IOException {
        out.put("start", world.turn());
        layers.addStart(rows);
        rows.endTurn();
        TurnEvents events = new TurnEvents(world.size());
        while (world.turn() < range.to() && cursor.advance(events)) {
            BitSet positions = cursor.world().turn() == disputed.turn() ? disputed.positions() : new BitSet();
            reasons.addTurn(world, cursor.world(), events, positions);
            world.beginTurn();
            wrongTurns.addTurn(world.turn());
            IntFunction<String> sentences = text.of(events);
            for (int index = 0; index < events.size(); index++) {
                addEvent(events, index, sentences, positions.get(index));
            }
            endPhase();
            if (world.turn() == replay.lastTurn()) {
                reasons.addAnswer(world);
            }
            rows.endTurn();
            events.reset(0);
        }
        out.put("end", world.turn()).put("reasonsEnd", reasons.lastTurn());
        layers.write(out.beginArray("layers"));
        rows.write(out.endArray());
    }

    private void addEvent(TurnEvents events, int index, IntFunction<String> sentences, boolean isDisputed)
            throws IOException {
        EventType type = events.type(index);
        if (type == EventType.PHASE_BEGAN) {
            endPhase();
            rows.add(Row.Kind.PHASE, new Row(0, NO_CELL).phase(events.value(index, 0)));
            return;
        }
        PageLayers.Change change = layers.apply(events, index);
        Row row = change.row();
        boolean isObserved = isObserved(type);
        if (!change.isInWindow() || !isObserved) {
            outside += isObserved ? 1 : 0;
            if (row.hasWrites()) {
                rows.add(Row.Kind.STATE, row);
            }
            return;
        }
        List<EventField> fields = type.fields();
        String sentence = sentences.apply(index);
        if (fields.contains(EventField.COL)) {
            int column = events.value(index, fields.indexOf(EventField.COL));
            sentence = sentence.replaceFirst("(?<!\\d)" + column + "(?!\\d)", Integer.toString(column + base));
        }
        row.icon(ICONS.getOrDefault(type, "move")).say(sentence, world.board());
        rows.add(isDisputed ? Row.Kind.DISPUTED : Row.Kind.EVENT, row);
    }

    /** A trace's world may need events that say nothing of the program. */
    private boolean isObserved(EventType type) {
        return switch (type) {
            case SMELL_LAID, SMELL_DECAYED -> replay.header().shows(Aspect.SMELLS);
            case SCORED -> replay.header().shows(Aspect.SCORE);
            default -> true;
        };
    }

    private void endPhase() throws IOException {
        layers.addTotals(rows);
        if (outside > 0) {
            rows.add(Row.Kind.OUTSIDE, new Row(outside, NO_CELL));
            outside = 0;
        }
    }
}
