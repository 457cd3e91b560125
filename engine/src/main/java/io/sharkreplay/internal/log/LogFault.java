package io.sharkreplay.internal.log;

/** What can go wrong with the container itself. */
public enum LogFault implements Fault {
    NOT_A_FILE(false),
    NOT_A_LOG(false),
    /** With the file's version, and the newest that this build reads. */
    NEWER_VERSION(false),
    BAD_CHECKSUM(true),
    BAD_LENGTH(true),
    BAD_FRAME(true),
    BYTES_AFTER_END(true),
    LOCKED(false),
    /** With the tag's last number, and the limit in MiB. */
    CHUNK_TOO_LARGE(false),
    /** With the system's reason. The old file is as it was. */
    NO_ROOM(false),
    /** Another file has taken the place of the one being read, or has been written over it. */
    REPLACED(false),
    /** With the system's reason, and the bytes written before. */
    WRITE_FAILED(false);

    private final boolean isDamage;

    LogFault(boolean isDamage) {
        this.isDamage = isDamage;
    }

    @Override
    public boolean isDamage() {
        return isDamage;
    }
}
