package io.sharkreplay.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Compares JSON with what a release printed. An object may gain fields, and a listing (an array at the top) may gain
 * entries. Everything else must be equal.
 *
 * @param varying fields, such as a file's size, of which only the types are promised
 */
record ReleasedJson(Set<String> varying) {
    /** The broken promises, each with its path. */
    List<String> faults(JsonNode released, JsonNode now) {
        List<String> faults = new ArrayList<>();
        if (released.isArray() && now.isArray()) {
            for (JsonNode entry : released) {
                if (now.valueStream()
                        .noneMatch(candidate -> faults(entry, candidate).isEmpty())) {
                    faults.add(entry + " is no longer listed");
                }
            }
        } else {
            compare("", released, now, false, faults);
        }
        return faults;
    }

    private void compare(String path, JsonNode released, JsonNode now, boolean typesOnly, List<String> faults) {
        if (released.getNodeType() != now.getNodeType() || !hasSameContent(released, now, typesOnly)) {
            faults.add(path + " was " + released + ", and is " + (now.isMissingNode() ? "missing" : now));
        } else if (released.isObject()) {
            released.forEachEntry((name, value) ->
                    compare(path + "/" + name, value, now.path(name), typesOnly || varying.contains(name), faults));
        } else {
            for (int i = 0; i < Math.min(released.size(), now.size()); i++) {
                compare(path + "/" + i, released.get(i), now.get(i), typesOnly, faults);
            }
        }
    }

    private static boolean hasSameContent(JsonNode released, JsonNode now, boolean typesOnly) {
        if (released.isArray()) {
            return typesOnly ? released.isEmpty() || !now.isEmpty() : released.size() == now.size();
        }
        return typesOnly || released.isObject() || released.equals(now);
    }
}
