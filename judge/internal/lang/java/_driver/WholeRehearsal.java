import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/** Reads and writes as whole programs commonly do, so that the classes needed for it are archived. */
class WholeRehearsal {
    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(new ByteArrayInputStream("1 2 0.5 word\n3 4\n".getBytes()));
        BigDecimal total = BigDecimal.valueOf(scanner.nextInt() + scanner.nextLong() + scanner.nextDouble());
        StringTokenizer words = new StringTokenizer(scanner.next() + scanner.nextLine());
        int[] numbers = Arrays.stream(scanner.nextLine().trim().split("\\s+")).mapToInt(Integer::parseInt).sorted().toArray();
        new StreamTokenizer(new BufferedReader(new InputStreamReader(new DataInputStream(System.in)))).nextToken();

        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] + numbers.length - b[0]);
        heap.addAll(List.of(numbers, numbers));
        Map<Integer, List<Integer>> groups = new TreeMap<>(Comparator.comparingInt(key -> -key));
        groups.computeIfAbsent(new Random().nextInt(2), key -> new LinkedList<>()).addAll(new TreeSet<>(new ArrayDeque<Integer>()));
        Collections.sort(new ArrayList<Integer>(new HashSet<>(new Stack<Integer>())));

        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.println(Stream.of(numbers[0], numbers[1]).map(String::valueOf).collect(Collectors.joining(" ")));
        out.printf("%d %.3f %s%n", total.toBigInteger(), total.doubleValue(), words.nextToken());
        out.println(total.doubleValue());
        out.flush();
    }
}
