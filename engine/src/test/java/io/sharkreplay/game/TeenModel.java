package io.sharkreplay.game;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Stream;

/** Teen Shark as its rules tell it, from the text of the input and with none of the engine's code: every line is tried. */
final class TeenModel {
    private static final int SIDE = 4;
    private static final int FISH = SIDE * SIDE;
    private static final String[] FACINGS = {
        "UP", "UP_LEFT", "LEFT", "DOWN_LEFT", "DOWN", "DOWN_RIGHT", "RIGHT", "UP_RIGHT"
    };
    private static final int[] ROW_STEP = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] COL_STEP = {0, -1, -1, -1, 0, 1, 1, 1};

    /** What a test should have met, on a best line, before its agreement means much. */
    enum Sight {
        END_AT_ONCE,
        LONG_LINE,
        TURN_FROM_THE_SHARK,
        SWAP,
        STEP_ONTO_AN_EMPTY_CELL,
        MEAL_PAST_AN_EMPTY_CELL,
        MEAL_PAST_A_FISH,
        LARGEST_FISH_REFUSED,
        EQUAL_LINES
    }

    /** One turn's state, with what was seen on the way to it. */
    private static final class Sea {
        int[] fishOn = new int[FISH];
        int[] wayOf = new int[FISH + 1];
        int shark;
        int sharkWay;
        int score;
        final Set<Sight> sights = EnumSet.noneOf(Sight.class);

        Sea copy() {
            Sea copy = new Sea();
            copy.fishOn = fishOn.clone();
            copy.wayOf = wayOf.clone();
            copy.shark = shark;
            copy.sharkWay = sharkWay;
            copy.score = score;
            copy.sights.addAll(sights);
            return copy;
        }

        void eat(int cell) {
            shark = cell;
            sharkWay = wayOf[fishOn[cell]];
            score += fishOn[cell];
            fishOn[cell] = 0;
        }

        void moveFish(int fish) {
            int from = cellOf(fish);
            if (from < 0) {
                return;
            }
            int to = step(from, wayOf[fish]);
            while (to < 0 || to == shark) {
                see(Sight.TURN_FROM_THE_SHARK, to == shark);
                wayOf[fish] = (wayOf[fish] + 1) % FACINGS.length;
                to = step(from, wayOf[fish]);
            }
            sights.add(fishOn[to] == 0 ? Sight.STEP_ONTO_AN_EMPTY_CELL : Sight.SWAP);
            fishOn[from] = fishOn[to];
            fishOn[to] = fish;
        }

        int cellOf(int fish) {
            for (int cell = 0; cell < FISH; cell++) {
                if (fishOn[cell] == fish) {
                    return cell;
                }
            }
            return -1;
        }

        void see(Sight sight, boolean happened) {
            if (happened) {
                sights.add(sight);
            }
        }

        List<String> describe() {
            List<String> state = new ArrayList<>(List.of("score " + score, place(shark, sharkWay)));
            for (int fish = 1; fish <= FISH; fish++) {
                state.add(cellOf(fish) < 0 ? "gone" : place(cellOf(fish), wayOf[fish]));
            }
            return state;
        }
    }

    /** The state after each turn of the best line: the score, and then the row, column and facing of the shark and each fish. */
    final List<List<String>> turns;

    final Set<Sight> sights;
    final long score;

    TeenModel(String input) {
        Scanner in = new Scanner(input);
        Sea start = new Sea();
        for (int cell = 0; cell < FISH; cell++) {
            start.fishOn[cell] = in.nextInt();
            start.wayOf[start.fishOn[cell]] = in.nextInt() - 1;
        }
        start.eat(0);
        List<Sea> line = bestLineFrom(start);
        Sea end = last(line);
        end.see(Sight.END_AT_ONCE, line.size() == 2);
        end.see(Sight.LONG_LINE, line.size() > 7);
        turns = line.stream().map(Sea::describe).toList();
        sights = end.sights;
        score = end.score;
    }

    private static List<Sea> bestLineFrom(Sea before) {
        Sea sea = before.copy();
        for (int fish = 1; fish <= FISH; fish++) {
            sea.moveFish(fish);
        }
        // With no meal, the fish's moves are the last turn. Any meal scores more than that.
        List<Sea> best = List.of(sea);
        int largestFish = 0;
        boolean pastEmptyCell = false;
        for (int cell = step(sea.shark, sea.sharkWay); cell >= 0; cell = step(cell, sea.sharkWay)) {
            if (sea.fishOn[cell] == 0) {
                pastEmptyCell = true;
                continue;
            }
            Sea fed = sea.copy();
            fed.eat(cell);
            fed.see(Sight.MEAL_PAST_AN_EMPTY_CELL, pastEmptyCell);
            fed.see(Sight.MEAL_PAST_A_FISH, largestFish > 0);
            largestFish = Math.max(largestFish, sea.fishOn[cell]);
            List<Sea> line = bestLineFrom(fed);
            // Meals come nearest first, so of equal lines the nearer one stays.
            last(best).see(Sight.EQUAL_LINES, last(line).score == last(best).score);
            if (last(line).score > last(best).score) {
                best = line;
            }
        }
        last(best).see(Sight.LARGEST_FISH_REFUSED, best.get(0).score - before.score < largestFish);
        return Stream.concat(Stream.of(before), best.stream()).toList();
    }

    private static Sea last(List<Sea> line) {
        return line.get(line.size() - 1);
    }

    private static int step(int cell, int way) {
        int row = cell / SIDE + ROW_STEP[way];
        int col = cell % SIDE + COL_STEP[way];
        return row < 0 || row >= SIDE || col < 0 || col >= SIDE ? -1 : row * SIDE + col;
    }

    private static String place(int cell, int way) {
        return cell / SIDE + " " + cell % SIDE + " " + FACINGS[way];
    }
}
