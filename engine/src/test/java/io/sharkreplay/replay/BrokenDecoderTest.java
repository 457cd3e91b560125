package io.sharkreplay.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.adult.AdultShark;
import io.sharkreplay.game.baby.BabyShark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sound file must fail verification if the decoder is wrong. A class loader makes it so, by swapping one name in its class file. */
class BrokenDecoderTest {
    @ParameterizedTest
    @CsvSource({
        "adult/six-sharks, SharkDecoder, sharkCell, sharkCell, VERIFIED",
        "adult/six-sharks, SharkDecoder, sharkCell, sharkSize, FAILED",
        // Only the events show these two: the world comes out right.
        "baby/tie, SharkDecoder, fishAt, smellOwner, FAILED",
        "pond, LayerDecoder, facings, changes, FAILED",
        "pond, LayerDecoder, facings, facings, VERIFIED"
    })
    void verifyReallyDecodes(
            String sample, String decoder, String name, String replacement, String verdict, @TempDir Path folder)
            throws Exception {
        Path file =
                Runs.record(sample.equals("pond") ? Pond.run(1, 30) : Runs.reference(sample), folder.resolve("run"));
        Class<?> verify = new Saboteur(decoder, name, replacement).loadClass(Verify.class.getName());

        assertThat(verify.getMethod("verdict", Path.class).invoke(null, file)).isEqualTo(verdict);
    }

    public static final class Verify {
        private Verify() {}

        public static String verdict(Path file) throws IOException {
            try (Replay replay = Replay.open(file)) {
                Verifier verifier = new Verifier(replay);
                if (replay.header().scenario().game().equals("pond")) {
                    return verifier.verify(Pond.GAME, Pond.solver(), true)
                            .verdict()
                            .name();
                }
                Game game = replay.header().scenario().game().equals("baby") ? new BabyShark() : new AdultShark();
                return verifier.verify(game, game.solvers().get(0)).verdict().name();
            }
        }
    }

    /** Loads the engine afresh. */
    private static final class Saboteur extends ClassLoader {
        private final String victim;
        private final String constant;
        private final String replacement;

        Saboteur(String victim, String name, String replacement) {
            super(BrokenDecoderTest.class.getClassLoader());
            this.victim = victim;
            constant = constantFor(name);
            this.replacement = constantFor(replacement);
        }

        /** A name as an entry of the constant pool: its tag, its length and its letters. */
        private static String constantFor(String name) {
            return "\1\0" + (char) name.length() + name;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("io.sharkreplay.") || name.contains(".proto.") || name.contains(".log.")) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : define(name);
        }

        private Class<?> define(String name) throws ClassNotFoundException {
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (in == null) {
                    throw new ClassNotFoundException(name);
                }
                String code = new String(in.readAllBytes(), ISO_8859_1);
                byte[] bytes =
                        (name.endsWith("." + victim) ? code.replace(constant, replacement) : code).getBytes(ISO_8859_1);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
