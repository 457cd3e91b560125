package io.sharkreplay.game.teen;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.SearchRules;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Set;

/** The fish swim, and the shark eats one of those on its line. */
final class TeenExamSearch implements SearchRules {
    @Override
    public void move(WorldView world, EventSink sink) {
        new TeenPlay(world).swim(world, sink);
    }

    @Override
    public List<Integer> choices(WorldView world) {
        return new TeenPlay(world).prey(world);
    }

    @Override
    public void take(WorldView world, int fish, EventSink sink) {
        TeenPlay.eat(world, fish, sink);
    }

    @Override
    public BrokenRule moveRule() {
        return rule("swim");
    }

    @Override
    public BrokenRule takeRule() {
        return rule("eat");
    }

    @Override
    public BrokenRule restoreRule() {
        return rule("restore");
    }

    static BrokenRule rule(String id) {
        return new BrokenRule(id, Messages.get("teenExam.broken." + id), Set.of());
    }
}
