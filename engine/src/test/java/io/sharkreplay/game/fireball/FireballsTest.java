package io.sharkreplay.game.fireball;

import io.sharkreplay.rules.ModelCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FireballsTest {
    private static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] RIGHT = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final String[] NAMES = {
        "UP", "UP_RIGHT", "RIGHT", "DOWN_RIGHT", "DOWN", "DOWN_LEFT", "LEFT", "UP_LEFT"
    };

    private record Ball(int row, int col, int mass, int speed, int way) {
        @Override
        public String toString() {
            return row + " " + col + " " + mass + " " + speed + " " + NAMES[way];
        }
    }

    @Test
    void everyTurnIsThatOfAModelThatFliesCellByCell() {
        ModelCheck.assertAgrees(new Fireballs(), FireballsTest::model);
    }

    private static List<String> model(Scanner in) {
        int side = in.nextInt();
        int count = in.nextInt();
        int turns = in.nextInt();
        List<Ball> balls = Stream.generate(
                        () -> new Ball(in.nextInt() - 1, in.nextInt() - 1, in.nextInt(), in.nextInt(), in.nextInt()))
                .limit(count)
                .toList();
        List<String> states = new ArrayList<>();
        for (int turn = 0; turn <= turns; turn++) {
            balls = turn == 0 ? balls : play(balls, side);
            states.add(List.of(ModelCheck.sorted(balls.stream().map(Ball::toString)))
                    .toString());
        }
        states.add(String.valueOf(balls.stream().mapToInt(Ball::mass).sum()));
        return states;
    }

    private static List<Ball> play(List<Ball> balls, int side) {
        Map<List<Integer>, List<Ball>> byCell = new HashMap<>();
        for (Ball ball : balls) {
            int row = ball.row;
            int col = ball.col;
            for (int step = 0; step < ball.speed; step++) {
                row = (row + DOWN[ball.way] + side) % side;
                col = (col + RIGHT[ball.way] + side) % side;
            }
            byCell.computeIfAbsent(List.of(row, col), cell -> new ArrayList<>())
                    .add(new Ball(row, col, ball.mass, ball.speed, ball.way));
        }
        List<Ball> next = new ArrayList<>();
        for (List<Ball> met : byCell.values()) {
            if (met.size() == 1) {
                next.addAll(met);
                continue;
            }
            int mass = met.stream().mapToInt(Ball::mass).sum() / 5;
            int speed = met.stream().mapToInt(Ball::speed).sum() / met.size();
            boolean alike = met.stream().allMatch(ball -> ball.way % 2 == met.get(0).way % 2);
            for (int way = alike ? 0 : 1; way < 8 && mass > 0; way += 2) {
                next.add(new Ball(met.get(0).row, met.get(0).col, mass, speed, way));
            }
        }
        return next;
    }
}
