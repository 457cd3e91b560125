package io.sharkreplay.benchmarks.logs;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.ExtensionRegistryLite;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The obvious format, done properly: one length-delimited message per event, through one buffered gzip stream. */
public final class GzipBaseline {
    private static final int BUFFER = 1 << 16;

    private GzipBaseline() {}

    public static void write(Simulation run, Path file) throws IOException {
        try (OutputStream gzip = new GZIPOutputStream(Files.newOutputStream(file), BUFFER)) {
            CodedOutputStream out = CodedOutputStream.newInstance(gzip, BUFFER);
            TurnEvents events = new TurnEvents(run.world().size());
            for (; run.advance(events); events.reset(run.world().turn() + 1)) {
                for (int i = 0; i < events.size(); i++) {
                    out.writeMessageNoTag(events.get(i));
                }
            }
            out.flush();
        }
    }

    public static World read(Board board, Path file) throws IOException {
        World world = new World(board);
        try (InputStream gzip = new GZIPInputStream(Files.newInputStream(file), BUFFER)) {
            CodedInputStream in = CodedInputStream.newInstance(gzip, BUFFER);
            while (!in.isAtEnd()) {
                apply(in.readMessage(Event.parser(), ExtensionRegistryLite.getEmptyRegistry()), world);
            }
        }
        return world;
    }

    private static void apply(Event event, World world) {
        while (world.turn() < event.getTurn()) {
            world.beginTurn();
        }
        switch (event.getTypeCase()) {
            case MOVED ->
                world.moved(
                        event.getMoved().getShark(),
                        cell(event.getMoved().getFrom(), world),
                        cell(event.getMoved().getTo(), world),
                        Direction.ofCode(event.getMoved().getFacingValue()));
            case ATE ->
                world.ate(
                        event.getAte().getShark(),
                        cell(event.getAte().getAt(), world),
                        event.getAte().getFishSize());
            case GREW ->
                world.grew(
                        event.getGrew().getShark(),
                        event.getGrew().getSize(),
                        event.getGrew().getEaten());
            case EVICTED ->
                world.evicted(
                        event.getEvicted().getShark(),
                        event.getEvicted().getBy(),
                        cell(event.getEvicted().getAt(), world));
            case SMELL_DECAYED ->
                world.smellDecayed(
                        event.getSmellDecayed().getShark(),
                        cell(event.getSmellDecayed().getAt(), world));
            case SMELL_LAID ->
                world.smellLaid(
                        event.getSmellLaid().getShark(),
                        cell(event.getSmellLaid().getAt(), world),
                        event.getSmellLaid().getTurns());
            default -> throw new IllegalArgumentException("not an event of Baby or Adult Shark: " + event);
        }
    }

    private static int cell(Cell cell, World world) {
        return cell.getRow() * world.size() + cell.getCol();
    }
}
