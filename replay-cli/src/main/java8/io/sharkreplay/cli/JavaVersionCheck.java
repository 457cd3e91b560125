package io.sharkreplay.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * The jar's entry point. It is compiled for Java 8, so that an old Java prints advice instead of an
 * UnsupportedClassVersionError. It cannot use the text bundles or any other class of the jar before the check.
 */
public final class JavaVersionCheck {
    private static final int JAVA_17_CLASS_VERSION = 61;
    private static final int BAD_INPUT = 2;

    // The launchers have the same sentences, and LauncherIT compares them.
    private static final String ENGLISH = "shark: found Java %s, but JDK 17 or later is needed:"
            + " install one from https://adoptium.net and set JAVA_HOME to it.%n";
    private static final String KOREAN =
            "shark: 찾은 Java 버전은 %s이지만 JDK 17 이상이 필요하니," + " https://adoptium.net 에서 설치하고 JAVA_HOME에 그 폴더를 지정하세요.%n";

    private JavaVersionCheck() {}

    public static void main(String[] args) throws IOException {
        String classVersion = System.getProperty("java.class.version");
        if (Integer.parseInt(classVersion.substring(0, classVersion.indexOf('.'))) >= JAVA_17_CLASS_VERSION) {
            Main.main(args);
            return;
        }
        String message = String.format(isKorean(args) ? KOREAN : ENGLISH, System.getProperty("java.version"));
        if (Charset.defaultCharset().newEncoder().canEncode(message)) {
            System.err.print(message);
        } else {
            System.err.write(message.getBytes(StandardCharsets.UTF_8));
        }
        System.err.flush();
        System.exit(BAD_INPUT);
    }

    /** Looks at the option, the environment and the system, in the same order as the rest of the program. */
    private static boolean isKorean(String[] args) {
        String line = " " + String.join(" ", args).replace("--lang=", "--lang ");
        if (line.contains(" --lang ")) {
            return line.contains(" --lang ko");
        }
        for (String variable : new String[] {"SHARK_LANG", "LC_ALL", "LC_MESSAGES", "LANG"}) {
            String value = System.getenv(variable);
            if (value != null && !value.isEmpty()) {
                return value.startsWith("ko");
            }
        }
        return Locale.getDefault().getLanguage().equals("ko");
    }
}
