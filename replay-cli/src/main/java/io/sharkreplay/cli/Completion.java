package io.sharkreplay.cli;

import io.sharkreplay.cli.command.Commands;
import picocli.AutoComplete;

/** Prints the completion script for bash and zsh. The build puts it in the archive. */
public final class Completion {
    private Completion() {}

    public static void main(String[] args) {
        System.out.print(AutoComplete.bash("shark", Commands.forRunning()));
    }
}
