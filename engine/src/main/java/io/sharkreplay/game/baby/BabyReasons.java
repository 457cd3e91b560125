package io.sharkreplay.game.baby;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/** Says which fish the rules choose next, and why. */
final class BabyReasons {
    private static final int MOST_LISTED = 6;

    private final WorldView world;
    private final BabyPlainPlay rules;
    private final PlainSearch reach;

    BabyReasons(WorldView world) {
        this.world = world;
        rules = new BabyPlainPlay(world);
        reach = rules.reachFrom(rules.position());
    }

    List<String> explain() {
        List<Integer> inReach = reach.cells().stream()
                .filter(rules::isPrey)
                .sorted(Comparator.comparingInt(reach::distance).thenComparing(rules.tieBreak()))
                .toList();
        List<Integer> walledOff =
                rules.edibleFish().filter(fish -> !reach.contains(fish)).toList();
        List<String> lines = new ArrayList<>();
        lines.add(Messages.get("baby.why.shark", name(rules.position()), rules.size()));
        if (!inReach.isEmpty()) {
            lines.add(Messages.get(
                    "baby.why.inReach",
                    list(inReach, fish -> Messages.get("baby.why.fish", name(fish), reach.distance(fish)))));
        }
        if (!walledOff.isEmpty()) {
            lines.add(Messages.get("baby.why.walledOff", list(walledOff, this::name)));
        }
        if (inReach.isEmpty()) {
            lines.add(Messages.get("baby.why.nothing", Math.max(world.turn(), 0)));
        } else {
            lines.add(choice(inReach));
            lines.add(meal(inReach.get(0)));
        }
        return lines;
    }

    private String choice(List<Integer> inReach) {
        int chosen = inReach.get(0);
        List<Integer> tied = inReach.stream()
                .filter(fish -> reach.distance(fish) == reach.distance(chosen))
                .toList();
        if (tied.size() == 1) {
            return Messages.get("baby.why.nearest", name(chosen));
        }
        boolean sameRow = tied.get(1) / world.size() == chosen / world.size();
        return Messages.get(sameRow ? "baby.why.leftmost" : "baby.why.topmost", name(chosen), tied.size());
    }

    private String meal(int fish) {
        int meals = world.sharkEaten(BabyShark.SHARK) + 1;
        return Messages.get(
                meals == rules.size() ? "baby.why.grows" : "baby.why.eats",
                Math.max(world.turn(), 0) + reach.distance(fish),
                meals,
                rules.size(),
                rules.size() + 1);
    }

    private static String list(List<Integer> cells, IntFunction<String> describe) {
        String shown = String.join(
                ", ", cells.stream().limit(MOST_LISTED).map(describe::apply).toList());
        return cells.size() > MOST_LISTED ? Messages.get("baby.why.andMore", shown, cells.size() - MOST_LISTED) : shown;
    }

    private String name(int cell) {
        return Messages.cell(cell / world.size(), cell % world.size());
    }
}
