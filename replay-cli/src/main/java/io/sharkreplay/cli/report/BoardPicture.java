package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws part of a world, in ASCII only: arrows and box lines are twice as wide on a Korean console. */
public final class BoardPicture {
    private static final String ARROWS = " ^v<>";
    private static final String BETWEEN_BOARDS = "    ";

    private final WorldView world;
    private final Window window;
    private final BitSet marked;
    private final Style style;
    private final Notation notation;
    private final RunHeader run;
    private final Map<Integer, List<Integer>> sharksByCell = new HashMap<>();
    private final List<String> tokens = new ArrayList<>();

    private final Set<Sign> legend = EnumSet.noneOf(Sign.class);

    /** What a picture may hold, in the order of the legend. */
    private enum Sign {
        ONLY_SHARK,
        NUMBERED_SHARK,
        FISH,
        SMELL
    }

    /** A picture in which the {@code marked} cells stand in brackets. It has only what the run shows. */
    public BoardPicture(RunHeader run, WorldView world, Window window, BitSet marked, Notation notation) {
        this.run = run;
        this.notation = notation;
        this.world = world;
        this.window = window;
        this.marked = marked;
        style = notation.style();
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            if (window.contains(world.sharkCell(shark), world.size())) {
                sharksByCell
                        .computeIfAbsent(world.sharkCell(shark), cell -> new ArrayList<>())
                        .add(shark);
            }
        }
        for (int cell : window.cells(world.size())) {
            tokens.add(token(cell));
        }
    }

    /** The board, and a line for each shark in it that has a size. */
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

    /** What the signs in these pictures mean and, if the first is cropped, what it shows. */
    public static List<String> notes(BoardPicture... pictures) {
        Set<Sign> signs = EnumSet.noneOf(Sign.class);
        for (BoardPicture picture : pictures) {
            signs.addAll(picture.legend);
        }
        BoardPicture first = pictures[0];
        List<String> notes = new ArrayList<>();
        signs.forEach(sign -> notes.add(first.style.dim(Messages.get("cli.legend." + sign))));
        Window shown = first.window;
        if (!shown.isWhole(first.world.size())) {
            notes.add(Messages.get(
                    "cli.cropped",
                    first.label(shown.row()),
                    first.label(shown.row() + shown.height() - 1),
                    first.label(shown.col()),
                    first.label(shown.col() + shown.width() - 1),
                    first.world.size()));
        }
        return notes;
    }

    private String token(int cell) {
        List<String> parts = new ArrayList<>();
        int owner = world.smellOwner(cell);
        boolean smellShown = owner == 0;
        for (int shark : sharksByCell.getOrDefault(cell, List.of())) {
            parts.add(style.shark(shark, sharkToken(shark, shark == owner)));
            smellShown |= shark == owner;
        }
        if (world.fishAt(cell) != 0) {
            legend.add(Sign.FISH);
            parts.add(Integer.toString(world.fishAt(cell)));
        }
        if (!smellShown) {
            legend.add(Sign.SMELL);
            parts.add(style.smell(owner, owner + ":" + world.smellTurnsLeft(cell)));
        }
        return parts.isEmpty() ? style.dim(".") : String.join("/", parts);
    }

    private String sharkToken(int shark, boolean onOwnSmell) {
        boolean numbered = !notation.facts().hasOneShark();
        legend.add(numbered ? Sign.NUMBERED_SHARK : Sign.ONLY_SHARK);
        Direction facing = run.shows(Aspect.FACINGS) ? world.sharkFacing(shark) : Direction.NONE;
        String arrow = String.valueOf(ARROWS.charAt(facing.code())).strip();
        String smell = onOwnSmell ? (arrow.isEmpty() ? ":" : "") + world.smellTurnsLeft(world.sharkCell(shark)) : "";
        return "@" + (numbered ? Integer.toString(shark) : "") + arrow + smell;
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
        String border = margin + style.dim("+" + "-".repeat(window.width() * (cellWidth + 2)) + "+");
        StringBuilder ruler = new StringBuilder(margin + " ");
        for (int across = 0; across < window.width(); across++) {
            ruler.append(centre(label(window.col() + across), cellWidth + 2));
        }
        List<String> lines = new ArrayList<>(List.of(style.dim(ruler.toString().stripTrailing()), border));
        for (int down = 0; down < window.height(); down++) {
            String label = label(window.row() + down);
            lines.add(style.dim(" ".repeat(labelWidth - label.length()) + label + " |")
                    + row(down, cellWidth)
                    + style.dim("|"));
        }
        lines.add(border);
        sharksByCell.values().stream()
                .flatMap(List::stream)
                .sorted()
                .filter(shark -> world.sharkSize(shark) != 0 && run.shows(Aspect.SIZES))
                .forEach(shark -> lines.add(margin
                        + Messages.get(
                                run.shows(Aspect.EVENTS) ? "cli.sharkSize" : "cli.sharkSizeAlone",
                                world.sharkSize(shark),
                                world.sharkEaten(shark))));
        return lines;
    }

    private String row(int down, int cellWidth) {
        StringBuilder row = new StringBuilder();
        for (int across = 0; across < window.width(); across++) {
            String token = centre(tokens.get(down * window.width() + across), cellWidth);
            boolean isMarked = marked.get((window.row() + down) * world.size() + window.col() + across);
            row.append(isMarked ? style.bad("[") + token + style.bad("]") : " " + token + " ");
        }
        return row.toString();
    }

    private String label(int rowOrColumn) {
        return Integer.toString(rowOrColumn + notation.base());
    }

    private static String centre(String text, int width) {
        return Style.pad(" ".repeat((width - Style.width(text)) / 2) + text, width);
    }

    private static int widest(List<String> lines) {
        return lines.stream().mapToInt(Style::width).max().orElse(0);
    }
}
