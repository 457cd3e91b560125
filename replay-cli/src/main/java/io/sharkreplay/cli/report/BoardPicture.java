package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws the layers of part of a world, in ASCII only: arrows and box lines are twice as wide on a Korean console. */
public final class BoardPicture {
    private static final int MOST_PIECE_LINES = 16;
    private static final String BETWEEN_BOARDS = "    ";

    private final WorldView world;
    private final Window window;
    private final BitSet marked;
    private final Style style;
    private final Notation notation;
    private final Schema schema;
    private final CellSigns signs;
    private final List<String> tokens = new ArrayList<>();

    /** For each counter that is drawn over a column: its marker, or nothing if that column is outside the window. */
    private final Map<Counter, String> markers = new LinkedHashMap<>();

    /** A picture in which the {@code marked} cells stand in brackets. It has only what the run shows. */
    public BoardPicture(RunHeader run, WorldView world, Window window, BitSet marked, Notation notation) {
        this.notation = notation;
        this.world = world;
        this.window = window;
        this.marked = marked;
        style = notation.style();
        schema = SharkGames.drawnLayers(run, notation.facts());
        signs = new CellSigns(schema, world, window, style);
        for (int cell : window.cells(world.board())) {
            tokens.add(signs.of(cell));
        }
        for (Layer layer : schema.layers()) {
            if (layer instanceof Counter counter && layer.look().form() == Look.Form.COLUMN) {
                long across = world.get(counter) - window.col();
                markers.put(counter, across >= 0 && across < window.width() ? signs.marker(counter) : "");
            }
        }
    }

    /** The board, its counters, and a line for each piece in it that has attributes. */
    public List<String> lines() {
        return lines(cellWidth());
    }

    /** Two pictures of the same window under their titles: side by side if that fits, else one above the other. */
    public static List<String> pair(
            String leftTitle, BoardPicture left, String rightTitle, BoardPicture right, int columns) {
        int cellWidth = Math.max(left.cellWidth(), right.cellWidth());
        List<String> lefts = left.titled(leftTitle, cellWidth);
        List<String> rights = right.titled(rightTitle, cellWidth);
        List<String> lines = new ArrayList<>();
        if (widest(lefts) + BETWEEN_BOARDS.length() + widest(rights) > columns) {
            lines.addAll(lefts);
            lines.add("");
            lines.addAll(rights);
            return lines;
        }
        for (int i = 0; i < Math.max(lefts.size(), rights.size()); i++) {
            String line = Style.pad(i < lefts.size() ? lefts.get(i) : "", widest(lefts))
                    + BETWEEN_BOARDS
                    + (i < rights.size() ? rights.get(i) : "");
            lines.add(line.stripTrailing());
        }
        return lines;
    }

    /** What the signs in these pictures mean, how cells are counted and, if the first is cropped, what it shows. */
    public static List<String> notes(BoardPicture... pictures) {
        Map<String, String> legend = new LinkedHashMap<>();
        for (BoardPicture picture : pictures) {
            picture.signs.addLegendTo(legend);
        }
        BoardPicture first = pictures[0];
        List<String> notes = new ArrayList<>();
        legend.values().forEach(line -> notes.add(first.style.dim(line)));
        if (first.notation.base() == 0 && first.notation.facts().inputCountsFromOne()) {
            notes.add(first.style.dim(Messages.get("cli.countsFromZero")));
        }
        Window shown = first.window;
        if (!shown.isWhole(first.world.board())) {
            notes.add(Messages.get(
                    "cli.cropped",
                    first.label(shown.row()),
                    first.label(shown.row() + shown.height() - 1),
                    first.label(shown.col()),
                    first.label(shown.col() + shown.width() - 1),
                    first.world.board().rows(),
                    first.world.board().columns()));
        }
        return notes;
    }

    private int cellWidth() {
        return Math.max(widest(tokens), label(window.col() + window.width() - 1).length());
    }

    private List<String> titled(String title, int cellWidth) {
        List<String> lines = new ArrayList<>(List.of(style.bold(title)));
        lines.addAll(lines(cellWidth));
        return lines;
    }

    private List<String> lines(int cellWidth) {
        int labelWidth = label(window.row() + window.height() - 1).length();
        String margin = " ".repeat(labelWidth + 1);
        List<String> lines = new ArrayList<>();
        // A marker outside the window leaves an empty line, so that two pictures stay level.
        markers.forEach((counter, marker) -> lines.add(
                marker.isEmpty()
                        ? ""
                        : (margin
                                        + " ".repeat(1 + (int) (world.get(counter) - window.col()) * (cellWidth + 2))
                                        + centre(marker, cellWidth + 2))
                                .stripTrailing()));
        StringBuilder ruler = new StringBuilder(margin + " ");
        for (int across = 0; across < window.width(); across++) {
            ruler.append(" " + align(label(window.col() + across), cellWidth) + " ");
        }
        String border = margin + style.dim("+" + "-".repeat(window.width() * (cellWidth + 2)) + "+");
        lines.add(style.dim(ruler.toString().stripTrailing()));
        lines.add(border);
        for (int down = 0; down < window.height(); down++) {
            String label = label(window.row() + down);
            lines.add(style.dim(" ".repeat(labelWidth - label.length()) + label + " |")
                    + row(down, cellWidth)
                    + style.dim("|"));
        }
        lines.add(border);
        LayerWords words = new LayerWords(schema);
        for (Layer layer : schema.layers()) {
            if (layer instanceof Counter counter && layer.look().form() == Look.Form.TOTAL) {
                lines.add(margin + words.layer(counter) + " " + world.get(counter));
            }
        }
        pieceLines(words).forEach(line -> lines.add(margin + line));
        return lines;
    }

    /** Pieces on marked cells come first, since only so many are listed. Of anonymous pieces, those are the only ones. */
    private List<String> pieceLines(LayerWords words) {
        List<Piece> listed = new ArrayList<>();
        for (Layer layer : schema.layers()) {
            if (layer instanceof Pieces pieces) {
                signs.pieces(pieces)
                        .filter(piece -> pieces.isNumbered() || marked.isEmpty() || marked.get(piece.cell()))
                        .filter(piece -> pieces.attributes().stream()
                                .anyMatch(attribute -> !attribute.isFacing() && piece.get(attribute) != 0))
                        .forEach(listed::add);
            }
        }
        listed.sort(Comparator.comparing((Piece piece) -> !marked.get(piece.cell()))
                .thenComparingInt(piece -> piece.layer().isNumbered() ? piece.id() : 0));
        List<String> lines = new ArrayList<>();
        listed.stream().limit(MOST_PIECE_LINES).forEach(piece -> lines.add(pieceLine(piece, words)));
        if (listed.size() > MOST_PIECE_LINES) {
            lines.add(Messages.get("cli.morePieces", listed.size() - MOST_PIECE_LINES));
        }
        return lines;
    }

    /** A numbered piece is found by its sign, which shows its facing too. An anonymous one is found by its cell. */
    private String pieceLine(Piece piece, LayerWords words) {
        Pieces layer = piece.layer();
        String attributes = words.attributes(
                layer.attributes().stream()
                        .filter(attribute -> !attribute.isFacing() || !layer.isNumbered())
                        .toList(),
                piece::get);
        if (CellSigns.isNumbered(layer)) {
            return CellSigns.name(piece) + " " + attributes;
        }
        boolean isTheOnlyOne = layer.isNumbered() && world.nextPiece(layer, world.nextPiece(layer, 0)) == 0;
        String cell = Messages.cell(
                piece.cell() / world.size() + notation.base(), piece.cell() % world.size() + notation.base());
        return isTheOnlyOne ? attributes : cell + " " + attributes;
    }

    private String row(int down, int cellWidth) {
        StringBuilder row = new StringBuilder();
        for (int across = 0; across < window.width(); across++) {
            String token = align(tokens.get(down * window.width() + across), cellWidth);
            boolean isMarked = marked.get((window.row() + down) * world.size() + window.col() + across);
            row.append(isMarked ? style.bad("[") + token + style.bad("]") : " " + token + " ");
        }
        return row.toString();
    }

    private String label(int rowOrColumn) {
        return Integer.toString(rowOrColumn + notation.base());
    }

    /** Amounts are flush right, so that their digits line up. */
    private String align(String text, int width) {
        for (Layer layer : schema.layers()) {
            if (layer.look().form() == Look.Form.AMOUNT) {
                return " ".repeat(width - Style.width(text)) + text;
            }
        }
        return centre(text, width);
    }

    private static String centre(String text, int width) {
        return Style.pad(" ".repeat((width - Style.width(text)) / 2) + text, width);
    }

    private static int widest(List<String> lines) {
        return lines.stream().mapToInt(Style::width).max().orElse(0);
    }
}
