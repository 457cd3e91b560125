package io.sharkreplay.cli.options;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The language of reports. It is chosen before parsing, so that usage errors and help are in it too. */
public enum Language {
    EN(Locale.ENGLISH),
    KO(Locale.KOREAN);

    public static final String OPTION = "--lang";

    @SuppressWarnings("ImmutableEnumChecker") // Locale is immutable.
    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** The JVM ignores a locale that is named but not installed, as Korean often is in containers and WSL. */
    public static Optional<Language> fromEnvironment(Map<String, String> environment) {
        for (String variable : List.of("SHARK_LANG", "LC_ALL", "LC_MESSAGES", "LANG")) {
            String value = environment.getOrDefault(variable, "");
            if (!value.isEmpty()) {
                return named(value);
            }
        }
        return Optional.empty();
    }

    public static Optional<Language> fromArguments(List<String> args) {
        for (int i = 0; i < args.size(); i++) {
            if (args.get(i).startsWith(OPTION + "=")) {
                return named(args.get(i).substring(OPTION.length() + 1));
            }
            if (args.get(i).equals(OPTION) && i + 1 < args.size()) {
                return named(args.get(i + 1));
            }
        }
        return Optional.empty();
    }

    private static Optional<Language> named(String name) {
        for (Language language : values()) {
            if (name.regionMatches(true, 0, language.name(), 0, 2)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    public void use() {
        Locale.setDefault(Locale.Category.DISPLAY, locale);
    }
}
