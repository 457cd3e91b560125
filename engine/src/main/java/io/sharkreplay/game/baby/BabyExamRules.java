package io.sharkreplay.game.baby;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells which rule a program's meals break first. Up to there they are right, so the correct run knows the board. */
final class BabyExamRules {
    private BabyExamRules() {}

    static BrokenRule firstBroken(Scenario scenario, List<ObservedStep> meals) {
        Simulation right = BabyExamSurvey.correctRun(scenario);
        right.advance();
        for (ObservedStep meal : meals) {
            BabyPlainPlay rules = new BabyPlainPlay(right.world());
            Optional<String> broken = brokenByChoice(meal, rules);
            if (broken.isPresent()) {
                return rule(broken.get(), Aspect.SIZES);
            }
            while (right.world().turn() < meal.turn()) {
                right.advance();
            }
            if (meal.sizes().length > 0 && meal.sizes()[0] != rules.size()) {
                return rule("growth");
            }
        }
        return right.advance() ? rule(BrokenRule.END, Aspect.SIZES) : rule(BrokenRule.ANSWER);
    }

    /** The rule that one meal breaks, given the worlds before it and after it. */
    static Optional<String> brokenInStep(WorldView before, WorldView own) {
        BabyPlainPlay rules = new BabyPlainPlay(before);
        int meals = before.sharkEaten(BabyShark.SHARK) + 1;
        boolean grows = meals >= rules.size();
        boolean growsRightly = own.sharkSize(BabyShark.SHARK) == rules.size() + (grows ? 1 : 0)
                && own.sharkEaten(BabyShark.SHARK) == (grows ? 0 : meals);
        return brokenByChoice(new ObservedStep(own.turn(), own.sharkCell(BabyShark.SHARK)), rules)
                .or(() -> growsRightly ? Optional.empty() : Optional.of("growth"));
    }

    private static Optional<String> brokenByChoice(ObservedStep meal, BabyPlainPlay rules) {
        int fish = meal.cells()[0];
        PlainSearch search = rules.reachFrom(rules.position());
        if (!rules.isPrey(fish)) {
            return Optional.of("edible");
        }
        if (!search.contains(fish)) {
            return Optional.of("reachable");
        }
        int due = rules.nextHunt().orElseThrow().fish();
        if (fish != due) {
            return Optional.of(search.distance(fish) > search.distance(due) ? "nearest" : "tie");
        }
        return meal.turn() == rules.world.turn() + search.distance(fish) ? Optional.empty() : Optional.of("distance");
    }

    static BrokenRule rule(String id, Aspect... restsOn) {
        return new BrokenRule(id, Messages.get("babyExam.broken." + id), Set.of(restsOn));
    }
}
