// Prints one input. The arguments are SEED and SIZE, and the same two must give the same input.
// Here: one line of SIZE integers.
import java.util.*;

public class Generator {
    public static void main(String[] args) {
        Random random = new Random(Long.parseUnsignedLong(args[0]));
        int size = Integer.parseInt(args[1]);
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < size; i++) line.add("" + random.nextInt(-1_000_000_000, 1_000_000_001));
        System.out.println(line);
    }
}
