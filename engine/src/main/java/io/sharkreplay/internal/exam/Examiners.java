package io.sharkreplay.internal.exam;

import io.sharkreplay.exam.Examiner;
import io.sharkreplay.game.Game;
import io.sharkreplay.rules.LayeredGame;
import java.util.ServiceLoader;

/** Finds what a game tells the judge, so that the judge names no game. */
public final class Examiners {
    private Examiners() {}

    /** The game's own examiner or, if it has none, one that knows only {@link Game#generate}. */
    public static Examiner of(Game game) {
        for (Examiner examiner :
                ServiceLoader.load(Examiner.class, game.getClass().getClassLoader())) {
            if (examiner.game().equals(game.id())) {
                return examiner;
            }
        }
        return game instanceof LayeredGame layered ? layered.examiner() : new GenericExaminer(game);
    }
}
