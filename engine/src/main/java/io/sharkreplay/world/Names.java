package io.sharkreplay.world;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks the names of layers, attributes and phases. They are plain enough to need no escaping in JSON, CSV or a page. */
final class Names {
    private static final int MAX_LENGTH = 32;

    private Names() {}

    /** The name, interned: a layer from a file is then found as quickly as the constant of its game. */
    static String checked(String name) {
        boolean valid = !name.isEmpty() && name.length() <= MAX_LENGTH && name.charAt(0) >= 'a';
        for (int i = 0; valid && i < name.length(); i++) {
            valid = name.charAt(i) < 128 && Character.isLetterOrDigit(name.charAt(i));
        }
        if (!valid) {
            throw WorldErrors.about("world.badName", name.replaceAll("\\p{Cc}", "?"), MAX_LENGTH);
        }
        return name.intern();
    }

    /**
     * A copy of the declarations, of which there may be at most {@code limit}. Their names, as {@code toString} gives them,
     * must differ from each other and from the reserved ones.
     */
    static <T> List<T> distinct(List<T> declarations, int limit, String tooManyKey, String... reserved) {
        if (declarations.size() > limit) {
            throw WorldErrors.about(tooManyKey, declarations.size(), limit);
        }
        Set<String> taken = new HashSet<>(List.of(reserved));
        for (T declaration : declarations) {
            if (!taken.add(checked(declaration.toString()))) {
                throw WorldErrors.about("world.nameTaken", declaration);
            }
        }
        return List.copyOf(declarations);
    }
}
