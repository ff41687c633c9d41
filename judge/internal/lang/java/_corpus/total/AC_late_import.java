class Helper {}

import java.awt.Point;

class SumOfNumbers {
    int total(ArrayList<Integer> numbers) { return new Point(numbers.stream().mapToInt(n -> n).sum(), 0).x; }
}
