package io.sharkreplay.game.baby;

import static io.sharkreplay.exam.RandomChoices.between;
import static io.sharkreplay.exam.RandomChoices.oneOf;
import static io.sharkreplay.exam.RandomChoices.shuffled;
import static io.sharkreplay.game.baby.BabyShark.LARGEST_FISH;
import static io.sharkreplay.game.baby.BabyShark.SHARK_MARKER;
import static io.sharkreplay.game.baby.BabyShark.START_SIZE;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Boards on which mistakes show. On a uniformly random board the shark starves at once, or never has far to go. */
final class BabyExamBoards {
    /** The contest's largest N. */
    static final int LARGEST = 20;

    static final List<BoardFamily> ALL = List.of(
            new BoardFamily("tiny", 6, random -> mixed(between(random, 2, 3), random)),
            new BoardFamily("small", 6, random -> fed(between(random, 4, 5), random)),
            new BoardFamily("starving", 1, BabyExamBoards::starving),
            new BoardFamily("near ties", 4, random -> ties(between(random, 4, 7), random)),
            new BoardFamily("walls", 5, random -> walls(between(random, 4, 9), random)),
            new BoardFamily("size thresholds", 5, random -> threshold(between(random, 3, LARGEST_FISH + 2), random)),
            new BoardFamily(
                    "growth past 9", 2, random -> threshold(SHARK_MARKER + oneOf(random, 0, 1, 1, 1, 2), random)),
            new BoardFamily("distant ties", 12, random -> ties(oftenLargest(8, random), random)),
            new BoardFamily("medium", 2, random -> fed(between(random, 6, LARGEST - 1), random)),
            new BoardFamily("wide walls", 2, random -> walls(between(random, 10, LARGEST), random)),
            new BoardFamily("mazes", 2, random -> maze(oneOf(random, 5, 7, 10, 15, 19, LARGEST), random)),
            new BoardFamily("corridor", 4, random -> corridor(oftenLargest(7, random), random)),
            new BoardFamily("largest", 1, BabyExamBoards::largest));

    private static final int TRIES = 50;
    private static final byte WALL = LARGEST_FISH;

    private BabyExamBoards() {}

    static int mealsToReach(int sharkSize) {
        return IntStream.range(START_SIZE, sharkSize).sum();
    }

    static int straightDistance(int from, int to, int size) {
        return Math.abs(from / size - to / size) + Math.abs(from % size - to % size);
    }

    /** A limit that is too low, or a key that is too short, shows best on the largest board. */
    private static int oftenLargest(int least, RandomGenerator random) {
        return random.nextBoolean() ? LARGEST : between(random, least, LARGEST - 1);
    }

    /** Any density, with small fish more common than large ones. */
    static Scenario mixed(int size, RandomGenerator random) {
        return scattered(size, random.nextDouble(0.2, 1.1), between(random, 1, LARGEST_FISH), random);
    }

    private static Scenario scattered(int size, double density, int largestFish, RandomGenerator random) {
        byte[] fish = new byte[size * size];
        for (int cell = 0; cell < fish.length; cell++) {
            if (random.nextDouble() < density) {
                fish[cell] = (byte) between(random, 1, random.nextBoolean() ? largestFish : (largestFish + 1) / 2);
            }
        }
        return withShark(size, fish, random.nextInt(fish.length));
    }

    private static Scenario fed(int size, RandomGenerator random) {
        return BoardFamily.firstWanted(TRIES, () -> mixed(size, random), board -> BabyExamSurvey.meals(board) >= size);
    }

    /** No fish at all, none that is small enough, or none in reach. */
    private static Scenario starving(RandomGenerator random) {
        int size = oneOf(random, 2, 3, 4, 6, LARGEST);
        double density = oneOf(random, 0, 3, 9, 10) / 10.0;
        return BoardFamily.firstWanted(
                TRIES, () -> scattered(size, density, LARGEST_FISH, random), board -> BabyExamSurvey.meals(board) == 0);
    }

    /** Fish at one distance from the shark, and a few others so that the choice changes the answer. */
    private static Scenario ties(int size, RandomGenerator random) {
        byte[] fish = new byte[size * size];
        // Walls upset the order in which a search finds the fish.
        double walled = oneOf(random, 0, 0, 1, 2) / 10.0;
        for (int cell = 0; cell < fish.length; cell++) {
            fish[cell] = random.nextDouble() < walled ? WALL : 0;
        }
        int start = nearMiddle(size, random) * size + nearMiddle(size, random);
        PlainSearch reach = new PlainSearch(size, start, cell -> fish[cell] == 0);
        int radius = between(random, Math.max(2, size / 3), size / 2 + 1);
        List<Integer> ring = new ArrayList<>(reach.cells());
        ring.removeIf(cell -> reach.distance(cell) != radius);
        if (random.nextInt(3) == 0) {
            // As a search finds it that looks up last.
            Collections.reverse(ring);
        }
        if (!ring.isEmpty()) {
            tied(ring, random).forEach(cell -> fish[cell] = 1);
        }
        // One step too far, but first in any tie: it tempts a solution that weighs the place against the distance.
        IntStream.range(0, fish.length)
                .filter(cell -> reach.distance(cell) == radius + 1)
                .limit(1)
                .forEach(cell -> fish[cell] = 1);
        for (int others = between(random, 1, 4); others > 0; others--) {
            int cell = random.nextInt(fish.length);
            if (fish[cell] == 0) {
                fish[cell] = (byte) (reach.distance(cell) <= radius ? 2 : between(random, 1, 2));
            }
        }
        return withShark(size, fish, start);
    }

    /**
     * Cells of a ring, which is given in the order in which a search finds it. Of cells picked blindly the winner is
     * nearly always the first found. So the winner is picked first, for having decoys, and the closest of them join it.
     */
    private static IntStream tied(List<Integer> ring, RandomGenerator random) {
        int[][] decoys = IntStream.range(0, ring.size())
                .mapToObj(place -> decoys(ring, place))
                .toArray(int[][]::new);
        int most = Arrays.stream(decoys).mapToInt(cells -> cells.length).max().orElseThrow();
        int wanted = Math.min(oneOf(random, 0, 1, 2, 4, 8, 16, 32), most);
        int place = oneOf(
                random,
                IntStream.range(0, ring.size())
                        .filter(other -> decoys[other].length >= wanted)
                        .toArray());
        int winner = ring.get(place);
        IntStream foundLater = IntStream.range(place + 1, ring.size())
                .map(ring::get)
                .filter(cell -> cell > winner)
                .limit(oneOf(random, 0, 0, 1, 3));
        return Stream.of(IntStream.of(winner), Arrays.stream(decoys[place], 0, wanted), foundLater)
                .flatMapToInt(cells -> cells);
    }

    /** The cells that are found before this one but lose to it, the narrowest loser first. */
    private static int[] decoys(List<Integer> ring, int place) {
        return ring.subList(0, place).stream()
                .mapToInt(Integer::intValue)
                .filter(cell -> cell > ring.get(place))
                .sorted()
                .toArray();
    }

    private static int nearMiddle(int size, RandomGenerator random) {
        return (random.nextInt(size) + random.nextInt(size) + random.nextInt(2)) / 2;
    }

    /** Walls of a size that the shark may grow to pass, and then to eat. */
    private static Scenario walls(int size, RandomGenerator random) {
        int wall = between(random, 3, LARGEST_FISH);
        double walled = random.nextDouble(0.2, 0.45);
        Supplier<Scenario> boards = () -> {
            byte[] fish = new byte[size * size];
            for (int cell = 0; cell < fish.length; cell++) {
                fish[cell] = random.nextDouble() < walled ? (byte) between(random, wall, LARGEST_FISH) : 0;
            }
            return stocked(size, fish, between(random, 2, 2 * size), random);
        };
        return BoardFamily.firstWanted(
                TRIES, boards, board -> BabyExamSurvey.situationsIn(board).contains(BabyExamSituation.DETOUR));
    }

    /** Food that takes the shark to one meal short of this size, just to it or a little past, among fish near it. */
    private static Scenario threshold(int sharkSize, RandomGenerator random) {
        int meals = mealsToReach(sharkSize) + oneOf(random, -1, -1, 0, 0, 1, 3);
        int bystanders = sharkSize > LARGEST_FISH + 1 ? 0 : between(random, 1, 5);
        int size = (int) Math.ceil(Math.sqrt(meals + bystanders + 1.0)) + oneOf(random, 0, 0, 1, 3);
        Supplier<Scenario> boards = () -> {
            byte[] fish = new byte[size * size];
            for (int i = 0; i < bystanders; i++) {
                fish[random.nextInt(fish.length)] = (byte) Math.min(sharkSize + between(random, -1, 1), LARGEST_FISH);
            }
            return stocked(size, fish, meals, random);
        };
        return BoardFamily.firstWanted(TRIES, boards, board -> BabyExamSurvey.meals(board) >= meals);
    }

    private static Scenario maze(int size, RandomGenerator random) {
        byte[] fish = new byte[size * size];
        Arrays.fill(fish, WALL);
        dig(fish, size, 0, random);
        for (int gaps = oneOf(random, 0, 0, size); gaps > 0; gaps--) {
            fish[random.nextInt(fish.length)] = 0;
        }
        return stocked(size, fish, between(random, 1, mealsToReach(WALL) + 1), random);
    }

    private static void dig(byte[] fish, int size, int cell, RandomGenerator random) {
        fish[cell] = 0;
        for (int code : shuffled(random, IntStream.rangeClosed(1, 4))) {
            Direction way = Direction.ofCode(code);
            int wall = way.neighbour(cell, size);
            int beyond = wall == WorldView.NO_CELL ? wall : way.neighbour(wall, size);
            if (beyond != WorldView.NO_CELL && fish[beyond] == WALL) {
                fish[wall] = 0;
                dig(fish, size, beyond, random);
            }
        }
    }

    /** One winding way, with each size of food at the other end of it: the longest routes, and the largest answers. */
    private static Scenario corridor(int size, RandomGenerator random) {
        byte[] fish = new byte[size * size];
        boolean upright = random.nextBoolean();
        boolean mirrored = random.nextBoolean();
        Deque<Integer> way = new ArrayDeque<>();
        for (int line = 0; line < size; line++) {
            for (int step = 0; step < size; step++) {
                int along = (line % 4 < 2) != mirrored ? step : size - 1 - step;
                int cell = upright ? along * size + line : line * size + along;
                if (line % 2 == 0 || step == size - 1) {
                    way.add(cell);
                } else {
                    fish[cell] = WALL;
                }
            }
        }
        // After the largest food the shark is big enough to eat the walls.
        int largestFood = random.nextInt(5) < 2 ? WALL - 1 : between(random, 1, WALL - 2);
        // The larger food lies behind the smaller, or it would bar the way.
        for (int food = largestFood; food >= 1; food--) {
            for (int i = 0; i <= food; i++) {
                fish[food % 2 == 1 ? way.removeLast() : way.removeFirst()] = (byte) food;
            }
        }
        return withShark(size, fish, way.getFirst());
    }

    private static Scenario largest(RandomGenerator random) {
        double density = oneOf(random, 3, 8, 10, 10) / 10.0;
        return BoardFamily.firstWanted(
                TRIES,
                () -> scattered(LARGEST, density, oneOf(random, 1, 3, LARGEST_FISH, LARGEST_FISH), random),
                board -> BabyExamSurvey.meals(board) > LARGEST);
    }

    /** Puts the shark and its food on free cells. Each fish is edible for a shark that has eaten those before it. */
    private static Scenario stocked(int size, byte[] fish, int meals, RandomGenerator random) {
        fish[random.nextInt(fish.length)] = 0;
        int[] free = shuffled(random, IntStream.range(0, fish.length).filter(cell -> fish[cell] == 0));
        int sharkSize = START_SIZE;
        for (int meal = 1; meal <= meals && meal < free.length; meal++) {
            int largest = Math.min(sharkSize - 1, LARGEST_FISH);
            fish[free[meal]] = (byte) (random.nextBoolean() ? largest : between(random, 1, largest));
            if (meal == mealsToReach(sharkSize + 1)) {
                sharkSize++;
            }
        }
        return withShark(size, fish, free[0]);
    }

    private static Scenario withShark(int size, byte[] fish, int start) {
        fish[start] = 0;
        return BabyShark.scenario(size, fish, start);
    }
}
