package io.sharkreplay.rules;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The numbers of one input, as they are written. A scenario holds the grids and pieces as layers, and the first line followed by
 * the orders as its rule numbers.
 *
 * @param sections the rows of each of the format's sections. Inputs share rows, so none is changed once it is here
 */
record Input(InputFormat format, FirstLine first, List<List<int[]>> sections) {
    /** The input of a scenario. It is valid only if the scenario is. */
    static Input of(InputFormat format, Scenario scenario) {
        return of(format, scenario, scenario.board().layers());
    }

    /** The input of a scenario, with other values in its layers. */
    static Input of(InputFormat format, Scenario scenario, int[][] layers) {
        int[] rules = scenario.rules();
        int width = format.firstLine.size();
        Board board = scenario.board();
        List<List<int[]>> sections = new ArrayList<>();
        for (Section section : format.sections) {
            if (section instanceof Section.Cells cells) {
                List<int[]> rows = cut(layers[board.schema().indexOf(cells.grid())], 0, board.columns());
                for (int[] row : rows) {
                    for (int col = 0; col < row.length; col++) {
                        row[col] = cells.field().written(row[col]);
                    }
                }
                sections.add(rows);
            } else if (section instanceof Section.PieceList list) {
                sections.add(pieceRows(list, layers[board.schema().indexOf(list.layer())], board.columns()));
            } else {
                sections.add(cut(rules, width, format.orderFields().size()));
            }
        }
        return new Input(format, new FirstLine(format.firstLine, Arrays.copyOf(rules, width)), sections);
    }

    /** The scenario of a valid input. */
    Scenario toScenario(String game, Schema schema) {
        int[][] layers = new int[schema.layers().size()][];
        for (int index = 0; index < layers.length; index++) {
            Layer layer = schema.layers().get(index);
            layers[index] =
                    new int[layer instanceof Grid ? first.rows() * first.columns() : layer instanceof Counter ? 1 : 0];
        }
        int[] rules = first.numbers();
        for (int index = 0; index < sections.size(); index++) {
            Section section = format.sections.get(index);
            List<int[]> rows = sections.get(index);
            if (section instanceof Section.Cells cells) {
                int[] values = layers[schema.indexOf(cells.grid())];
                int cell = 0;
                for (int[] row : rows) {
                    for (int number : row) {
                        values[cell++] = cells.field().stored(number);
                    }
                }
            } else if (section instanceof Section.PieceList list) {
                layers[schema.indexOf(list.layer())] = pieceTable(list, rows);
            } else {
                int start = rules.length;
                int width = section.width(first);
                rules = Arrays.copyOf(rules, start + rows.size() * width);
                for (int turn = 0; turn < rows.size(); turn++) {
                    System.arraycopy(rows.get(turn), 0, rules, start + turn * width, width);
                }
            }
        }
        return new Scenario(game, Board.layered(first.rows(), first.columns(), schema, layers), rules);
    }

    /** This input, with other rows in one section. */
    Input withRows(int section, List<int[]> rows) {
        List<List<int[]>> changed = new ArrayList<>(sections);
        changed.set(section, rows);
        return new Input(format, first, changed);
    }

    /** Whether it keeps to the contest's limits, or to the engine's. */
    boolean isValid(boolean inContest) {
        boolean valid = first.fault(inContest) == null;
        for (int index = 0; valid && index < sections.size(); index++) {
            Section section = format.sections.get(index);
            RowChecker checker = new RowChecker(format, first, section, inContest);
            valid = sections.get(index).size() == section.rowCount(first);
            for (int[] row : sections.get(index)) {
                valid = valid && row.length == section.width(first) && checker.nextFault(row) == null;
            }
        }
        return valid;
    }

    /** The numbers from a position on, in rows of a width. */
    static List<int[]> cut(int[] numbers, int from, int width) {
        List<int[]> rows = new ArrayList<>();
        for (int start = from; start < numbers.length; start += width) {
            rows.add(Arrays.copyOfRange(numbers, start, start + width));
        }
        return rows;
    }

    private static List<int[]> pieceRows(Section.PieceList list, int[] table, int columns) {
        List<int[]> rows = new ArrayList<>();
        for (int[] piece : cut(table, 0, 1 + list.attributes().size())) {
            if (piece[0] != 0) {
                int[] row = new int[piece.length + 1];
                row[0] = (piece[0] - 1) / columns + 1;
                row[1] = (piece[0] - 1) % columns + 1;
                for (int i = 1; i < piece.length; i++) {
                    row[i + 1] = list.attributes().get(i - 1).written(piece[i]);
                }
                rows.add(row);
            }
        }
        return rows;
    }

    private int[] pieceTable(Section.PieceList list, List<int[]> rows) {
        int[] table = new int[rows.size() * (1 + list.attributes().size())];
        int at = 0;
        for (int[] row : rows) {
            table[at++] = (row[0] - 1) * first.columns() + row[1];
            for (int i = 2; i < row.length; i++) {
                table[at++] = list.attributes().get(i - 2).stored(row[i]);
            }
        }
        return table;
    }
}
