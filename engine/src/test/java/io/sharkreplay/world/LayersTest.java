package io.sharkreplay.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final Attribute WEIGHT = Attribute.named("weight");
    private static final Grid DEPTH = Grid.named("depth");
    private static final Pieces STONES = Pieces.anonymous("stones", WEIGHT, Attribute.FACING);
    private static final Pieces BOATS = Pieces.numbered("boats");
    private static final Counter TOLL = Counter.named("toll");
    private static final Schema SCHEMA = new Schema(List.of(DEPTH, STONES, BOATS, TOLL), List.of("flow"), Texts.NONE);
    private static final int UP = Heading.UP.code();

    private final World world = emptyWorld();
    private final LayerWriter writer = new LayerWriter(world, world);

    private static World emptyWorld() {
        World world = new World(Board.layered(2, 3, SCHEMA, new int[][] {new int[6], {}, {}, {0}}));
        world.beginTurn();
        return world;
    }

    @Test
    void aWriteIsOneEventAndOneThatChangesNothingIsNone() {
        TurnEvents events = new TurnEvents(3);
        events.reset(0);
        world.listen(events);
        writer.add(DEPTH, 4, 7);
        writer.set(DEPTH, 4, 7);
        writer.add(TOLL, 0);
        writer.put(STONES, 1, 9, UP);
        writer.move(world.piece(STONES, 1), 1);
        writer.set(world.piece(STONES, 1), WEIGHT, 9);
        assertThat(events.toList())
                .extracting(event -> event.hasCellSet() || event.hasPiecePut())
                .containsExactly(true, true);
        assertThat(world.get(DEPTH, 4)).isEqualTo(7);
    }

    @Test
    void aLayerHasItsOwnPositionInEachSchema() {
        Schema shorter = new Schema(List.of(TOLL, DEPTH), List.of("flow"), Texts.NONE);
        assertThat(List.of(SCHEMA, shorter, Schema.NONE, SCHEMA))
                .extracting(schema -> schema.indexOf(TOLL))
                .containsExactly(3, 0, -1, 3);
        assertThat(List.of(shorter, SCHEMA))
                .extracting(schema -> schema.indexOf(DEPTH))
                .containsExactly(1, 0);
    }

    @Test
    void aPieceFliesAcrossJoinedEdgesHoweverFar() {
        writer.put(BOATS, 0);
        writer.fly(world.piece(BOATS, 1), Heading.UP_LEFT, Integer.MAX_VALUE);
        assertThat(world.pieceCell(BOATS, 1)).isEqualTo(5);
    }

    @Test
    void aNewPieceGetsTheLowestFreeId() {
        IntStream.range(0, 3).forEach(cell -> writer.put(BOATS, cell));
        writer.take(world.piece(BOATS, 2));
        writer.put(BOATS, 5);
        assertThat(world.pieces(BOATS)).extracting(Piece::cell).containsExactly(0, 5, 2);
    }

    @Test
    void anonymousPiecesAreAMultisetAndNumberedOnesAreNot() {
        World other = emptyWorld();
        LayerWriter reversed = new LayerWriter(other, other);
        for (int cell : new int[] {1, 1, 4}) {
            writer.put(STONES, cell, 2, UP);
        }
        for (int cell : new int[] {4, 1, 1}) {
            reversed.put(STONES, cell, 2, UP);
        }
        assertThat(world).isEqualTo(other);

        reversed.move(other.piece(STONES, 2), 4);
        assertThat(LayerDifferences.cells(world, other, List.of(STONES)).stream())
                .containsExactly(1, 4);

        List.of(0, 2).forEach(cell -> writer.put(BOATS, cell));
        List.of(2, 0).forEach(cell -> reversed.put(BOATS, cell));
        assertThat(LayerDifferences.any(world, other, List.of(BOATS))).isTrue();
    }

    @Test
    void aRejectedEventReachesNoListenerAndChangesNothing() {
        writer.put(STONES, 1, 9, UP);
        writer.set(DEPTH, 0, Integer.MAX_VALUE);
        World before = world.copy();
        TurnEvents events = new TurnEvents(3);
        events.reset(0);
        world.listen(events);
        List<Runnable> faults = List.of(
                () -> world.phaseBegan(1),
                () -> world.cellSet(0, 6, 0, 1),
                () -> world.cellSet(0, 1, 5, 1),
                () -> world.cellSet(1, 0, 0, 1),
                () -> world.numberSet(3, 1, 2),
                () -> world.piecePut(1, 1, 0, new int[] {1, UP}),
                () -> world.piecePut(1, 2, 0, new int[] {1}),
                () -> world.piecePut(1, 2, 0, new int[] {1, 99}),
                () -> world.piecePut(2, SCHEMA.maxPieces() + 1, 0, new int[0]),
                () -> world.pieceMoved(1, 1, 0, 2, Heading.NONE),
                () -> world.pieceMoved(1, 1, 1, -1, Heading.NONE),
                () -> world.pieceChanged(1, 1, 1, 2, 0, 1),
                () -> world.pieceTaken(1, 2, 1),
                () -> world.moved(1, 0, 1, Direction.UP),
                () -> writer.add(DEPTH, 0, 1),
                () -> writer.add(TOLL, 1L << 31),
                () -> writer.put(STONES, 0, 1L << 31, UP),
                () -> writer.set(Grid.named("other"), 0, 1));
        for (Runnable fault : faults) {
            assertThatThrownBy(fault::run).isInstanceOf(IllegalArgumentException.class);
        }
        assertThat(events.toList()).isEmpty();
        assertThat(world).isEqualTo(before);
    }

    @Test
    void aDeclarationPastALimitIsRefusedWithThatLimit() {
        List<Grid> grids = IntStream.rangeClosed(0, Schema.MAX_LAYERS)
                .mapToObj(i -> Grid.named("grid" + i))
                .toList();
        Attribute[] attributes = IntStream.rangeClosed(0, Pieces.MAX_ATTRIBUTES)
                .mapToObj(i -> Attribute.named("value" + i))
                .toArray(Attribute[]::new);
        assertThatThrownBy(() -> new Schema(grids, List.of(), Texts.NONE)).hasMessageContaining("16");
        assertThatThrownBy(() -> Pieces.anonymous("many", attributes)).hasMessageContaining("8");
        assertThatThrownBy(() -> new Schema(grids.subList(0, 3), List.of(), Texts.NONE).checkFits(2048 * 2048))
                .hasMessageContaining(String.valueOf(Schema.MAX_VALUES));
        assertThatThrownBy(() -> new Schema(List.of(DEPTH, Counter.named("depth")), List.of(), Texts.NONE))
                .hasMessageContaining("depth");
        assertThatThrownBy(() -> Grid.named("<b>")).hasMessageContaining("<b>");
    }

    @Test
    void eachHeadingsOppositeStepsBack() {
        for (Heading way : Heading.values()) {
            assertThat(List.of(way.opposite().rowStep(), way.opposite().colStep()))
                    .containsExactly(-way.rowStep(), -way.colStep());
        }
    }
}
