package io.sharkreplay.internal.log;

/** The three numbers in a chunk's label that are its writer's own. The log stores them, and gives them no meaning. */
public record ChunkTag(int kind, int first, int last) {}
