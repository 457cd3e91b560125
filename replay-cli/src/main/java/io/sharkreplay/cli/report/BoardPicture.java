package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Draws part of a world, in ASCII only: arrows and box lines are twice as wide on a Korean console. */
public final class BoardPicture {
    /** By {@link Heading#code()}. */
    private static final List<String> ARROWS = List.of("", "^", "v", "<", ">", "^<", "^>", "v<", "v>");

    private static final String ANGLER = "J";
    private static final int MOST_SHARK_LINES = 16;
    private static final String BETWEEN_BOARDS = "    ";

    private final WorldView world;
    private final Window window;
    private final BitSet marked;
    private final Style style;
    private final Notation notation;
    private final RunHeader run;
    private final Map<Integer, List<Integer>> sharksByCell = new HashMap<>();
    private final Map<Integer, List<Integer>> fishByCell = new HashMap<>();
    private final List<String> tokens = new ArrayList<>();

    private final Set<Sign> legend = EnumSet.noneOf(Sign.class);

    /** What a picture may hold, in the order of the legend. */
    private enum Sign {
        ONLY_SHARK,
        NUMBERED_SHARK,
        SMELLING_SHARK,
        FISH,
        NUMBERED_FISH,
        SMELL,
        ANGLER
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
            if (window.contains(world.sharkCell(shark), world.board())) {
                sharksByCell
                        .computeIfAbsent(world.sharkCell(shark), cell -> new ArrayList<>())
                        .add(shark);
            }
        }
        for (int fish = 1; fish <= world.board().fishCount(); fish++) {
            fishByCell
                    .computeIfAbsent(world.fishCell(fish), cell -> new ArrayList<>())
                    .add(fish);
        }
        if (showsAngler()) {
            legend.add(Sign.ANGLER);
        }
        for (int cell : window.cells(world.board())) {
            tokens.add(token(cell));
        }
    }

    /** The board, its score, and a line for each shark in it that has a size or a speed. */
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
        for (int fish : fishByCell.getOrDefault(cell, List.of())) {
            legend.add(Sign.NUMBERED_FISH);
            parts.add(fish + ARROWS.get(world.fishHeading(fish).code()));
        }
        if (!smellShown) {
            legend.add(Sign.SMELL);
            parts.add(style.smell(owner, owner + ":" + world.smellTurnsLeft(cell)));
        }
        return parts.isEmpty() ? style.dim(".") : String.join("/", parts);
    }

    private String sharkToken(int shark, boolean onOwnSmell) {
        boolean numbered = !notation.facts().hasOneShark();
        Sign withNumber = notation.facts().hasSmells() && run.decisive().contains(EventType.SMELL_LAID)
                ? Sign.SMELLING_SHARK
                : Sign.NUMBERED_SHARK;
        legend.add(numbered ? withNumber : Sign.ONLY_SHARK);
        String arrow =
                run.shows(Aspect.FACINGS) ? ARROWS.get(world.sharkHeading(shark).code()) : "";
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
        if (run.decisive().contains(EventType.ANGLER_MOVED)) {
            // Also where there is none, so that two pictures stay level.
            lines.add(
                    0,
                    showsAngler()
                            ? (margin
                                            + " ".repeat(1 + (world.anglerColumn() - window.col()) * (cellWidth + 2))
                                            + centre(ANGLER, cellWidth + 2))
                                    .stripTrailing()
                            : "");
        }
        for (int down = 0; down < window.height(); down++) {
            String label = label(window.row() + down);
            lines.add(style.dim(" ".repeat(labelWidth - label.length()) + label + " |")
                    + row(down, cellWidth)
                    + style.dim("|"));
        }
        lines.add(border);
        if (run.hasScore()) {
            lines.add(margin + Messages.get("cli.score", world.score()));
        }
        sharkLines().forEach(line -> lines.add(margin + line));
        return lines;
    }

    private boolean showsAngler() {
        return world.anglerColumn() >= window.col() && world.anglerColumn() < window.col() + window.width();
    }

    /** Those on marked cells come first, since only so many are listed. */
    private List<String> sharkLines() {
        List<String> all = sharksByCell.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing((Integer shark) -> !marked.get(world.sharkCell(shark)))
                        .thenComparingInt(shark -> shark))
                .flatMap(shark -> sharkLine(shark).stream())
                .toList();
        List<String> lines = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_SHARK_LINES)));
        if (all.size() > MOST_SHARK_LINES) {
            lines.add(Messages.get("cli.moreSharks", all.size() - MOST_SHARK_LINES));
        }
        return lines;
    }

    private Optional<String> sharkLine(int shark) {
        List<String> parts = new ArrayList<>();
        if (world.sharkSize(shark) != 0 && run.showsSizes()) {
            parts.add(Messages.get(
                    run.shows(Aspect.EVENTS) && run.countsMeals() ? "cli.sharkSize" : "cli.sharkSizeAlone",
                    world.sharkSize(shark),
                    world.sharkEaten(shark)));
        }
        if (world.board().hasSpeeds()) {
            parts.add(Messages.get("cli.sharkSpeed", world.board().sharkSpeed(shark)));
        }
        String whose = world.board().sharkCount() == 1 && !world.board().hasSpeeds() ? "" : "@" + shark + " ";
        return parts.isEmpty() ? Optional.empty() : Optional.of(whose + String.join(", ", parts));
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
