package io.sharkreplay.cli.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModuleLinkerTest {
    private static final Map<String, String> MODULES =
            Map.of("main.js", """
            import "./parts/hello.js";
            import {
              twice as double,
              Box,
              POEM,
            } from "./parts/tools.js";

            /** Both modules have a `name`. */
            const name = "main";
            /** @type {Box} */ (new Box()).show(name, double(4), POEM);
            """, "parts/hello.js", """
            import { twice } from "./tools.js";

            console.log(twice(1));
            """, "parts/tools.js", """
            // A lone ` in a comment opens nothing.
            const name = "tools";
            console.log("loaded once");

            export const POEM = `one
              // two

            /* three`;

            /**
             * Doubles a number.
             */
            export function twice(number) {
              return (
                number
                * 2
              );
            }

            export class Box {
              show(...parts) {
                console.log(name, ...parts);
              }
            }
            """);

    @Test
    void theScriptDoesWhatNodeDoesWithTheModules(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("parts"));
        Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");
        for (var module : MODULES.entrySet()) {
            Files.writeString(folder.resolve(module.getKey()), module.getValue());
        }
        String script = ModuleLinker.link("main.js", MODULES::get);

        assertThat(script).doesNotContain("Doubles", "lone", "  return");
        assertThat(node(Files.writeString(folder.resolve("linked.js"), script)))
                .startsWith("loaded once\n2\ntools main 8 one")
                .isEqualTo(node(folder.resolve("main.js")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export let count = 0;",
                "export default 1;",
                "export { a };",
                "import * as all from \"./b.js\";",
                "import { a } from \"library\";"
            })
    void otherFormsAreRefused(String line) {
        assertThatThrownBy(() -> ModuleLinker.link("a.js", path -> line)).hasMessage("a.js: cannot link " + line);
    }

    @Test
    void aCycleIsRefused() {
        Map<String, String> cycle = Map.of("a.js", "import \"./b.js\";", "b.js", "import \"./a.js\";");

        assertThatThrownBy(() -> ModuleLinker.link("a.js", cycle::get)).hasMessage("import cycle: a.js > b.js > a.js");
    }

    private static String node(Path script) throws IOException {
        Process node = new ProcessBuilder(Tools.require("node").toString(), script.toString())
                .redirectErrorStream(true)
                .start();
        return new String(node.getInputStream().readAllBytes(), UTF_8);
    }
}
