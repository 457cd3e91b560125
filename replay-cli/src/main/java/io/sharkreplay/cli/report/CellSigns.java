package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what the cells of a window hold as short ASCII signs, each layer by its {@link Look}, and explains the signs. */
final class CellSigns {
    /** By {@link Heading#code()}. */
    private static final List<String> ARROWS = List.of("", "^", "v", "<", ">", "^<", "^>", "v<", "v>");

    private static final int MOST_NUMBERED_ON_A_CELL = 3;
    private static final int LEGEND_SIGN_WIDTH = 5;

    private final WorldView world;
    private final Style style;
    private final LayerWords words;

    /** The topmost layer comes first. */
    private final List<Layer> layers;

    /** By the name of a layer, and then by cell: the pieces in the window. */
    private final Map<String, Map<Integer, List<Piece>>> pieces = new HashMap<>();

    /** By rank, which follows the layers: the explanation of a sign that has been written. */
    private final Map<Integer, String> legend = new TreeMap<>();

    private @Nullable Grid owners;
    private @Nullable Grid lifetimes;

    CellSigns(Schema schema, WorldView world, Window window, Style style) {
        this.world = world;
        this.style = style;
        words = new LayerWords(schema);
        layers = new ArrayList<>(schema.layers());
        Collections.reverse(layers);
        for (Layer layer : layers) {
            if (layer instanceof Pieces some) {
                Map<Integer, List<Piece>> byCell = new TreeMap<>();
                for (Piece piece : window.pieces(world, some)) {
                    byCell.computeIfAbsent(piece.cell(), cell -> new ArrayList<>())
                            .add(piece);
                }
                pieces.put(layer.name(), byCell);
            } else if (layer.look().form() == Look.Form.OWNER && owners == null) {
                owners = (Grid) layer;
            } else if (layer.look().form() == Look.Form.LIFETIME && owners == null) {
                lifetimes = (Grid) layer;
            }
        }
    }

    /** The sign of a cell: those of its layers, joined by slashes. */
    String of(int cell) {
        List<String> parts = new ArrayList<>();
        boolean ownerIsHere = false;
        for (Layer layer : layers) {
            if (layer instanceof Pieces some) {
                List<Piece> here = pieces.getOrDefault(layer.name(), Map.of()).getOrDefault(cell, List.of());
                if (here.size() > (isNumbered(some) ? MOST_NUMBERED_ON_A_CELL : 1)) {
                    parts.add(crowd(some, here.size()));
                    continue;
                }
                for (Piece piece : here) {
                    boolean isOwner = isNumbered(some) && owners != null && world.get(owners, cell) == piece.id();
                    parts.add(piece(piece, isOwner));
                    ownerIsHere |= isOwner;
                }
            } else if (layer instanceof Grid grid
                    && !Objects.equals(grid, lifetimes)
                    && !(ownerIsHere && Objects.equals(grid, owners))) {
                value(grid, cell).ifPresent(parts::add);
            }
        }
        return parts.isEmpty() ? style.dim(".") : String.join("/", parts);
    }

    /** The marker of a {@link Look.Form#COLUMN} counter. */
    String marker(Layer counter) {
        String sign = counter.look().sign().isEmpty() ? "v" : counter.look().sign();
        // Markers stand outside the board, and come last.
        legend.put(
                2 * (layers.size() + layers.indexOf(counter)),
                explanation(counter, "", sign, Messages.get("cli.legend.column", words.layer(counter))));
        return sign;
    }

    /**
     * Adds the explanations of the signs that were written. The keys name the layers, since another picture may show other layers.
     * Of two explanations for one sign, the longer covers more.
     */
    void addLegendTo(Map<String, String> all) {
        legend.forEach((rank, line) -> all.merge(
                layers.get(rank / 2 % layers.size()) + "." + rank % 2,
                line,
                (one, other) -> other.length() > one.length() ? other : one));
    }

    /** The pieces of a layer that are in the window. */
    Stream<Piece> pieces(Pieces layer) {
        return pieces.getOrDefault(layer.name(), Map.of()).values().stream().flatMap(List::stream);
    }

    static boolean isNumbered(Pieces layer) {
        return layer.isNumbered() && layer.look().form() == Look.Form.NUMBERED;
    }

    private Optional<String> value(Grid grid, int cell) {
        int value = world.get(grid, cell);
        Look.Form form = grid.look().form();
        if (value == 0 && form != Look.Form.AMOUNT) {
            return Optional.empty();
        }
        if (Objects.equals(grid, owners)) {
            String sign = value + ":" + (lifetimes == null ? "" : world.get(lifetimes, cell));
            explain(grid, "", sign, () -> Messages.get("cli.legend.owner", words.layer(grid), value));
            return Optional.of(style.smell(value, sign));
        }
        explain(grid, "", "n", () -> Messages.get("cli.legend.amount", words.layer(grid)));
        return Optional.of(value == 0 ? style.dim("0") : Integer.toString(value));
    }

    private String crowd(Pieces layer, int count) {
        String sign = count + "x" + layer.look().sign();
        legend.putIfAbsent(
                2 * layers.indexOf(layer) + 1, line(sign, Messages.get("cli.legend.crowd", words.layer(layer), count)));
        return style.shark(layers.indexOf(layer) + 1, sign);
    }

    /** The sign, the id, the label, the arrow, and for a piece on its own mark the turns that the mark has left. */
    private String piece(Piece piece, boolean isOnOwnMark) {
        Pieces layer = piece.layer();
        List<Attribute> drawn = layer.attributes().stream()
                .filter(attribute -> attribute.isFacing()
                        || attribute.name().equals(layer.look().label()))
                .toList();
        String label = "";
        String arrow = "";
        for (Attribute attribute : drawn) {
            if (attribute.isFacing()) {
                arrow = ARROWS.get(piece.get(attribute));
            } else {
                label = isNumbered(layer) ? "=" + piece.get(attribute) : Integer.toString(piece.get(attribute));
            }
        }
        String turns = isOnOwnMark && lifetimes != null
                ? (arrow.isEmpty() ? ":" : "") + world.get(lifetimes, piece.cell())
                : "";
        String sign = name(piece) + label + arrow + turns;
        String variant = turns.isEmpty() ? "" : ".onOwnMark";
        explain(layer, layer.isNumbered() && !isNumbered(layer) ? ".only" : variant, sign, () -> {
            String word = isNumbered(layer)
                    ? Messages.get("event.numbered", words.piece(layer), piece.id())
                    : words.piece(layer);
            return drawn.isEmpty() ? word : word + ": " + words.attributes(drawn, piece::get);
        });
        return layer.look().sign().isEmpty()
                ? sign
                : style.shark(layer.isNumbered() ? piece.id() : layers.indexOf(layer) + 1, sign);
    }

    static String name(Piece piece) {
        String sign = piece.layer().look().sign();
        if (isNumbered(piece.layer())) {
            return sign + piece.id();
        }
        return sign.isEmpty() ? "o" : sign;
    }

    /** The first sign of a layer is its example, unless a later one is on its own mark and so has more to explain. */
    private void explain(Layer layer, String variant, String sign, Supplier<String> meaning) {
        int rank = 2 * layers.indexOf(layer);
        if (!legend.containsKey(rank) || variant.equals(".onOwnMark")) {
            legend.put(rank, explanation(layer, variant, sign, meaning.get()));
        }
    }

    private String explanation(Layer layer, String variant, String sign, String meaning) {
        return words.text("legend." + layer + variant).orElseGet(() -> line(sign, meaning));
    }

    private static String line(String sign, String meaning) {
        return Style.pad(sign, LEGEND_SIGN_WIDTH) + " " + meaning;
    }
}
