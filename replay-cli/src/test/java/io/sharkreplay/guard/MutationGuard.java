package io.sharkreplay.guard;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.guard.Style.Mutant;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** Puts small mistakes into a correct program, and tests what {@code check} says of each against its {@link Twin}. */
public final class MutationGuard {
    private static final int BOARDS = 10;
    private static final int LARGEST_SIDE = 8;

    private final Catalog catalog;
    private final Checker checker;
    private final long seed;

    /** Runs {@code shark} with these arguments, and returns its standard output. */
    public interface Checker {
        String run(List<String> arguments) throws IOException, InterruptedException;
    }

    /** Whether a report's turns and rules were true. One false claim makes the report false. */
    public enum Finding {
        NONE,
        TRUE,
        FALSE
    }

    /** The report on one mutant, and how long it took. */
    public record Trial(Mutant mutant, Finding finding, double seconds, String details) {}

    private record Claim(String input, OptionalInt turn, List<String> rules) {}

    public MutationGuard(Catalog catalog, Checker checker, long seed) {
        this.catalog = catalog;
        this.checker = checker;
        this.seed = seed;
    }

    /** Tries the first mutants that answer some small boards rightly and others not, as a learner's program does. */
    public List<Trial> run(Style style, int count) throws IOException, InterruptedException, CompileException {
        Game game = catalog.game(style.game());
        List<TestCase> boards = new CaseGenerator(catalog, game, seed)
                .first(1000).stream()
                        .filter(board -> board.size() <= LARGEST_SIDE)
                        .limit(BOARDS)
                        .toList();
        List<Trial> trials = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            Twin original = new Twin(style, style.lines(), workspace);
            String longest = game.format(Collections.max(boards, Comparator.comparingInt(TestCase::turns))
                    .scenario());
            if (Twin.dumps(original.run(longest)).isEmpty()) {
                throw new IllegalStateException(style + " has no twin comment that prints its state");
            }
            for (Mutant mutant : style.mutants(seed)) {
                try {
                    Twin twin = new Twin(style, mutant.lines(), workspace);
                    if (isSometimesWrong(twin, game, boards)) {
                        trials.add(check(mutant, original, twin, workspace.newFolder()));
                    }
                } catch (CompileException notAProgram) {
                    continue;
                }
                if (trials.size() == count) {
                    break;
                }
            }
        }
        return trials;
    }

    private static boolean isSometimesWrong(Twin twin, Game game, List<TestCase> boards) throws IOException {
        boolean passes = false;
        boolean fails = false;
        int timeouts = 0;
        for (int i = 0; i < boards.size() && !(passes && fails) && timeouts < 2; i++) {
            ProgramRun run = twin.run(game.format(boards.get(i).scenario()));
            boolean isRight = run.answer(game.answerLength())
                    .filter(boards.get(i).answer()::equals)
                    .isPresent();
            passes |= isRight;
            fails |= !isRight;
            timeouts += run.end() == ProgramRun.End.EXITED ? 0 : 1;
        }
        return passes && fails;
    }

    private Trial check(Mutant mutant, Twin original, Twin twin, Path folder) throws IOException, InterruptedException {
        Path file = Files.write(folder.resolve(mutant.style().toString()), mutant.lines());
        long start = System.nanoTime();
        String json = checker.run(List.of(
                "check", mutant.style().game(), file.toString(), "--seed=" + seed, "--out=" + folder, "--json"));
        double seconds = (System.nanoTime() - start) / 1e9;
        Finding finding = Finding.NONE;
        List<String> details = new ArrayList<>();
        for (Claim claim : claims(json)) {
            String board = Files.readString(Path.of(claim.input()));
            Truth truth = new Truth(Twin.dumps(original.run(board)), Twin.dumps(twin.run(board)));
            boolean isTrue = truth.allows(claim.turn(), claim.rules());
            finding = isTrue && finding != Finding.FALSE ? Finding.TRUE : Finding.FALSE;
            details.add("on %s the report has turn %s %s, and %s"
                    .formatted(
                            String.join("/", board.lines().toList()),
                            claim.turn().isPresent() ? claim.turn().getAsInt() : "none",
                            claim.rules(),
                            truth));
        }
        return new Trial(mutant, finding, seconds, String.join("; ", details));
    }

    /** The failures of a report that name a turn or a rule. */
    private static List<Claim> claims(String json) throws IOException {
        List<Claim> claims = new ArrayList<>();
        try (JsonParser in = new JsonFactory().createParser(json)) {
            while (!"failures".equals(in.nextFieldName())) {
                if (in.currentToken() == null) {
                    throw new IOException("not a report: " + json);
                }
            }
            in.nextToken();
            while (in.nextToken() == JsonToken.START_OBJECT) {
                claims.add(claim(in));
            }
        }
        claims.removeIf(claim -> claim.turn().isEmpty() && claim.rules().isEmpty());
        return claims;
    }

    private static Claim claim(JsonParser in) throws IOException {
        String input = "";
        OptionalInt turn = OptionalInt.empty();
        List<String> rules = new ArrayList<>();
        for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
            switch (in.nextToken() == JsonToken.VALUE_NULL ? "" : field) {
                case "input" -> input = in.getText();
                case "firstTurn" -> turn = OptionalInt.of(in.getIntValue());
                case "rule" -> rules.add(in.getText());
                case "rules" -> {
                    while (in.nextToken() == JsonToken.VALUE_STRING) {
                        rules.add(in.getText());
                    }
                }
                default -> in.skipChildren();
            }
        }
        return new Claim(input, turn, rules.stream().distinct().toList());
    }
}
