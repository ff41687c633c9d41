public class Exercise {
    abstract class Sum {
        int sum;
        int currentSum() { return sum; }
    }

    class Tally extends Sum {
        Tally() {}
        Tally(int start) { sum = start; }
        Tally add(int amount) { sum += amount; return this; }
    }
}
