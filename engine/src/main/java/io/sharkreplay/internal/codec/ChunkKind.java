package io.sharkreplay.internal.codec;

/** The kinds in chunk tags, whose other two numbers are the first and the last turn. A file is a header, then blocks with snapshots between them, then an end. */
public final class ChunkKind {
    public static final int HEADER = 1;
    public static final int BLOCK = 2;
    public static final int SNAPSHOT = 3;
    public static final int END = 4;

    private ChunkKind() {}
}
