package io.sharkreplay.cli;

import io.sharkreplay.cli.command.Commands;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** What the command line takes and needs, one fact to a line. Its main method prints the fixture of a release. */
final class Flags {
    static final String NEEDS = " needs ";

    private static final int MOST_ARGUMENTS = 4;

    private Flags() {}

    public static void main(String[] args) {
        facts().forEach(System.out::println);
    }

    static SortedSet<String> facts() {
        SortedSet<String> facts = new TreeSet<>();
        CommandSpec root = Commands.described().getCommandSpec();
        add(root, facts);
        root.subcommands().values().forEach(command -> add(command.getCommandSpec(), facts));
        return facts;
    }

    private static void add(CommandSpec command, SortedSet<String> facts) {
        for (OptionSpec option : command.options()) {
            for (String name : option.names()) {
                addOption(option, command.name() + " takes " + name, facts);
            }
            if (option.required()) {
                facts.add(command.name() + NEEDS + option.longestName());
            }
        }
        long least = 0;
        long most = 0;
        for (PositionalParamSpec parameter : command.positionalParameters()) {
            least += parameter.arity().min();
            most += parameter.isMultiValue()
                    ? MOST_ARGUMENTS
                    : parameter.arity().max();
        }
        for (long count = least; count <= Math.min(most, MOST_ARGUMENTS); count++) {
            facts.add(command.name() + " takes arguments: " + count);
        }
    }

    private static void addOption(OptionSpec option, String prefix, SortedSet<String> facts) {
        if (option.arity().contains(0)) {
            facts.add(prefix);
        }
        if (option.arity().contains(1)) {
            facts.add(prefix + " VALUE");
        }
        if (option.isMultiValue()) {
            facts.add(prefix + " repeated");
        }
        Iterable<String> values = option.completionCandidates();
        for (String value : values == null ? List.<String>of() : values) {
            facts.add(prefix + " " + value.toLowerCase(Locale.ROOT));
        }
    }
}
