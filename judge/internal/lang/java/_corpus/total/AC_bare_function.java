import java.util.concurrent.atomic.LongAdder;

private final LongAdder sum = new LongAdder();

public int total(int[] numbers) {
    for (int number : numbers) sum.add(number);
    return sum.intValue();
} // The last line is a comment.
