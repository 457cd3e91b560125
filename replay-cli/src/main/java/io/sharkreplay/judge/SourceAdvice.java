package io.sharkreplay.judge;

import io.sharkreplay.internal.text.TextFiles;
import io.sharkreplay.judge.CheckReport.Warning;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.search.TrialResult;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Names the cause of a failure where the source makes it plain: a habit of another compiler, or a bad paste. */
final class SourceAdvice {
    private static final Pattern VISUAL_STUDIO =
            Pattern.compile("\\b(?:(?:[fs]?scanf|f?printf|f(?:re)?open)_s|(?:stdafx|pch)\\.h)\\b");
    private static final Pattern COMPLAINT = Pattern.compile("(?m)^.*(?:error|undefined|referenced).*$");
    private static final Pattern VOID_MAIN = Pattern.compile("(?m)^[ \\t]*void\\s+main\\s*\\(");
    private static final Pattern CPP_ONLY =
            Pattern.compile("(?m)^[ \\t]*(?:#\\s*include\\s*<(?:\\w+|bits/stdc\\+\\+\\.h)>|using\\s+namespace\\b)");

    /** Before any quote or comment, where such a character may stand. */
    private static final Pattern ODD_SPACE = Pattern.compile("#?[^\"'#/]*?[\\p{Zs}\\p{Cf}&&[^ ]]");

    private SourceAdvice() {}

    static List<Warning> on(Solution solution, SolutionFailure failure) throws IOException {
        boolean refused = failure.kind() == TrialResult.COMPILE_ERROR;
        if (solution.command().isPresent() || !(refused || failure.kind() == TrialResult.CRASH)) {
            return List.of();
        }
        String code = TextFiles.decode(Files.readAllBytes(solution.file().orElseThrow()));
        String language = solution.language();
        boolean isC = language.equals("c");
        boolean isNative = isC || language.equals("cpp");
        List<Warning> advice = new ArrayList<>();
        // C lets it pass, and the exit code is then whatever was left in a register.
        if (isNative && (refused ? !isC : isC) && VOID_MAIN.matcher(code).find()) {
            advice.add(Warning.of("VOID_MAIN"));
        }
        if (refused && isNative) {
            visualStudioName(failure.got()).ifPresent(name -> advice.add(Warning.of("VISUAL_STUDIO", name)));
        }
        if (refused && isC && CPP_ONLY.matcher(code).find()) {
            advice.add(Warning.of("CPP_AS_C"));
        }
        // JavaScript takes any space for a space.
        if (refused && !language.equals("js")) {
            lineWithOddSpace(code, failure.got()).ifPresent(line -> advice.add(Warning.of("ODD_SPACE", line)));
        }
        return advice;
    }

    private static Optional<String> visualStudioName(String message) {
        return COMPLAINT
                .matcher(message)
                .results()
                .flatMap(line -> VISUAL_STUDIO.matcher(line.group()).results())
                .map(MatchResult::group)
                .findFirst();
    }

    /** The first such line that the compiler names. */
    private static Optional<Integer> lineWithOddSpace(String code, String message) {
        List<String> lines = code.lines().toList();
        for (int line = 1; line <= lines.size(); line++) {
            if (ODD_SPACE.matcher(lines.get(line - 1)).lookingAt()
                    && Pattern.compile("(?:\\.[\\w+]+:|, line )" + line + "\\b")
                            .matcher(message)
                            .find()) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }
}
