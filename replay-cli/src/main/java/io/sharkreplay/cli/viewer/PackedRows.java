package io.sharkreplay.cli.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedOutputStream;
import io.sharkreplay.cli.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;

/**
 * The {@link Row}s of one run, packed for rows.js: the shapes as text, and columns of zigzag varints, each deflated and in Base64.
 *
 * <p>The columns are the count of rows in each turn, the shape of each row, and then one for each number of each shape. An id
 * is stored as its distance from the last id before it. A row's cell is stored as its distance from where its piece last
 * moved to, or else from the cell of the row before; any other cell as its distance from the row's. Most columns are then constant.
 */
final class PackedRows {
    private final Column counts = new Column();
    private final Column codes = new Column();
    private final Map<String, Shape> shapes = new LinkedHashMap<>();
    private final Map<Long, Long> lastCells = new HashMap<>();
    private long lastId;
    private long lastCell;
    private int rowsOfTurn;

    private record Shape(int code, List<Column> columns) {}

    private static final class Column {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        final CodedOutputStream out = CodedOutputStream.newInstance(bytes, 64);
    }

    void add(Row.Kind kind, Row row) throws IOException {
        Shape shape = shapes.computeIfAbsent(
                row.shape(kind),
                key -> new Shape(
                        shapes.size(),
                        Stream.generate(Column::new).limit(row.width()).toList()));
        long id = row.get(0);
        long cell = row.get(1);
        codes.out.writeSInt64NoTag(shape.code());
        for (int position = 0; position < row.width(); position++) {
            long expected = switch (position) {
                case 0 -> id == 0 ? 0 : lastId;
                case 1 -> lastCells.getOrDefault(id, lastCell);
                default -> row.isCell(position) ? cell : 0;
            };
            shape.columns().get(position).out.writeSInt64NoTag(row.get(position) - expected);
        }
        if (id != 0 && (row.isMove() || !lastCells.containsKey(id))) {
            lastCells.put(id, cell);
        }
        lastId = id == 0 ? lastId : id;
        lastCell = cell;
        rowsOfTurn++;
    }

    /** Ends the rows of the starting state, or those of a turn. */
    void endTurn() throws IOException {
        counts.out.writeSInt64NoTag(rowsOfTurn);
        rowsOfTurn = 0;
    }

    /** Writes the fields. */
    void write(Json out) throws IOException {
        List<Column> columns = new ArrayList<>(List.of(counts, codes));
        shapes.values().forEach(shape -> columns.addAll(shape.columns()));
        ByteArrayOutputStream numbers = new ByteArrayOutputStream();
        for (Column column : columns) {
            column.out.flush();
            column.bytes.writeTo(numbers);
        }
        out.put("shapes", pack(String.join("\n", shapes.keySet()).getBytes(UTF_8)));
        out.put("numbers", pack(numbers.toByteArray()));
    }

    /** Deflates bytes, and gives them in Base64. */
    static String pack(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(packed)) {
            deflated.write(bytes);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
