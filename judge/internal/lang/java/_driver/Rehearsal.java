import duipai.nodes.*;
import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import javafx.util.*;

/** Uses what solutions commonly do, so that the classes needed to compile and to run it are archived. */
class Rehearsal {
    private static final int[][] STEPS = {{0, 1}, {1, 0}};

    private enum Colour { RED, BLACK }

    private record Cell(int row, int column) {}

    private class Item implements Comparable<Item> {
        long weight;

        @Override
        public int compareTo(Item other) {
            return Long.compare(weight, other.weight);
        }
    }

    public List<List<Integer>> rehearse(int[] numbers, List<String> words, ListNode head, TreeNode root, long[] longs) {
        List<List<Integer>> rows = new ArrayList<>();
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] + numbers.length - b[0]);
        PriorityQueue<int[]> byKey = new PriorityQueue<>(Comparator.comparingInt(a -> a[1]));
        Map<Integer, List<Integer>> groups = new HashMap<>();
        TreeMap<Long, Integer> counts = new TreeMap<>(Collections.reverseOrder());
        Deque<Cell> queue = new ArrayDeque<>();
        Set<Object> seen = new LinkedHashSet<>(new TreeSet<>(new LinkedList<Item>(new Stack<>())));
        for (int[] step : STEPS) {
            heap.offer(step.clone());
            byKey.add(new int[] {step[0], step[1]});
            groups.computeIfAbsent(step[0], key -> new ArrayList<>()).add(step[1]);
            counts.merge((long) step[0] << 20 | step[1], 1, Integer::sum);
            queue.addLast(new Cell(step[0], step[1]));
            seen.add(new Pair<>(step[0], queue.peekLast()));
        }
        while (!heap.isEmpty()) {
            var top = heap.poll();
            rows.add(top[0] > 0 ? Arrays.asList(top[0], top[1]) : List.of(top[1]));
        }
        rows.sort(new Comparator<List<Integer>>() {
            @Override
            public int compare(List<Integer> a, List<Integer> b) {
                return a.size() - b.size();
            }
        });
        Arrays.sort(numbers);
        rows.add(IntStream.range(0, 3).filter(i -> i % 2 == 0).map(i -> i * i).boxed().sorted().collect(Collectors.toList()));
        rows.add(Stream.of(Arrays.stream(numbers).max().orElse(0), Arrays.stream(numbers).sum(), new Random().nextInt(2)).toList());
        System.out.println(describe(words.toString(), Colour.RED) + String.format("%d", (int) Math.random()));
        return rows;
    }

    private static String describe(String text, Colour colour) {
        StringBuilder out = new StringBuilder(new BigInteger("12").add(BigInteger.ONE).toString());
        BiFunction<Character, Integer, Boolean> isAfter = (letter, limit) -> letter - '0' > limit;
        for (int i = 0; i < text.length(); i++) {
            switch (colour) {
                case RED:
                    out.append(isAfter.apply(text.charAt(i), 1));
                    break;
                default:
                    continue;
            }
        }
        try {
            return out + " " + Long.parseLong(text.substring(1));
        } catch (NumberFormatException notANumber) {
            return out.reverse().toString().replaceAll("[a-z]+", "");
        }
    }
}
