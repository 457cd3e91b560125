package io.sharkreplay.replay;

/** The kinds in chunk labels. A file is a header, then blocks with snapshots between them, then an end. */
final class ChunkKind {
    static final int HEADER = 1;
    static final int BLOCK = 2;
    static final int SNAPSHOT = 3;
    static final int END = 4;

    private ChunkKind() {}
}
