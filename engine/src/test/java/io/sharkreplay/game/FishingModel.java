package io.sharkreplay.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fishing King as its rules tell it, from the text of the input and with none of the engine's code: step by step. */
final class FishingModel {
    private static final String[] FACINGS = {"UP", "DOWN", "RIGHT", "LEFT"};
    private static final int[] ROW_STEP = {-1, 1, 0, 0};
    private static final int[] COL_STEP = {0, 0, 1, -1};
    private static final int[] WAY_BACK = {1, 0, 3, 2};

    /** What a test should have met before its agreement means much. */
    enum Sight {
        EMPTY_COLUMN,
        CATCH_ABOVE_ANOTHER,
        STILL_SHARK,
        START_FACING_A_WALL,
        STOP_FACING_A_WALL,
        SEVERAL_LAPS,
        FIRST_ARRIVAL_WINS,
        LATER_ARRIVAL_WINS,
        THREE_ON_A_CELL
    }

    private static final class Shark {
        int row;
        int col;
        int speed;
        int way;
        int size;
        boolean gone;
    }

    /** The state after each turn, from turn 0: the score, and then each shark's row, column and facing. */
    final List<List<String>> turns = new ArrayList<>();

    final Set<Sight> sights = EnumSet.noneOf(Sight.class);
    long score;

    private final int rows;
    private final int columns;
    private final List<Shark> sharks = new ArrayList<>();

    FishingModel(String input) {
        Scanner in = new Scanner(input);
        rows = in.nextInt();
        columns = in.nextInt();
        for (int left = in.nextInt(); left > 0; left--) {
            Shark shark = new Shark();
            shark.row = in.nextInt() - 1;
            shark.col = in.nextInt() - 1;
            shark.speed = in.nextInt();
            shark.way = in.nextInt() - 1;
            shark.size = in.nextInt();
            sharks.add(shark);
        }
        noteState();
        for (int col = 0; col < columns; col++) {
            fish(col);
            living().forEach(this::swim);
            living().collect(Collectors.groupingBy(shark -> List.of(shark.row, shark.col)))
                    .values()
                    .forEach(this::fight);
            noteState();
        }
    }

    private Stream<Shark> living() {
        return sharks.stream().filter(shark -> !shark.gone);
    }

    private void fish(int col) {
        List<Shark> below = living().filter(shark -> shark.col == col)
                .sorted(Comparator.comparingInt(shark -> shark.row))
                .toList();
        see(Sight.EMPTY_COLUMN, below.isEmpty());
        see(Sight.CATCH_ABOVE_ANOTHER, below.size() > 1);
        if (!below.isEmpty()) {
            below.get(0).gone = true;
            score += below.get(0).size;
        }
    }

    private void swim(Shark shark) {
        see(Sight.STILL_SHARK, shark.speed == 0);
        see(Sight.START_FACING_A_WALL, shark.speed > 0 && facesWall(shark));
        int bounces = 0;
        for (int step = 0; step < shark.speed; step++) {
            if (facesWall(shark)) {
                shark.way = WAY_BACK[shark.way];
                bounces++;
            }
            shark.row += ROW_STEP[shark.way];
            shark.col += COL_STEP[shark.way];
        }
        see(Sight.STOP_FACING_A_WALL, shark.speed > 0 && facesWall(shark));
        see(Sight.SEVERAL_LAPS, bounces > 4);
    }

    private boolean facesWall(Shark shark) {
        int row = shark.row + ROW_STEP[shark.way];
        int col = shark.col + COL_STEP[shark.way];
        return row < 0 || row >= rows || col < 0 || col >= columns;
    }

    private void fight(List<Shark> onOneCell) {
        int largest = onOneCell.stream().mapToInt(shark -> shark.size).max().orElseThrow();
        onOneCell.forEach(shark -> shark.gone = shark.size < largest);
        see(Sight.FIRST_ARRIVAL_WINS, onOneCell.size() > 1 && !onOneCell.get(0).gone);
        see(Sight.LATER_ARRIVAL_WINS, onOneCell.get(0).gone);
        see(Sight.THREE_ON_A_CELL, onOneCell.size() > 2);
    }

    private void see(Sight sight, boolean happened) {
        if (happened) {
            sights.add(sight);
        }
    }

    private void noteState() {
        List<String> state = new ArrayList<>(List.of("score " + score));
        for (Shark shark : sharks) {
            state.add(shark.gone ? "gone" : shark.row + " " + shark.col + " " + FACINGS[shark.way]);
        }
        turns.add(state);
    }
}
