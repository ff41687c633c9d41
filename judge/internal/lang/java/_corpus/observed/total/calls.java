// input: [2,1]
class Solution {
    static class Base {
        final int size;
        Base(int size) { this.size = size; } // step 1: @function = Base; size = 2; @depth = 2
    }
    static class Box extends Base {
        Box(int[] numbers) {
            super(new StringBuilder(numbers.length > 0 ? "ab" : "").length());
            check(size); // step 1: @function = Box; this.size = 2
        }
    }

    static void check(int size) {
        throw new IllegalStateException(); // step 1: @depth = 3; @caller = 10
    }

    int total(int[] numbers) {
        int sign = 1;
        try {
            new Box(numbers);
            return -1; // not covered
        } catch (IllegalStateException expected) {
            numbers[0] += 0; // step 1: @depth = 1; @function = total // covered
        } finally {
            numbers[1] += 0; // covered
        }
        Integer[] boxed = {numbers[0], numbers[1]};
        Arrays.sort(boxed, (a, b) -> {
            return sign * (a - b); // step 1: @function = lambda; @depth = 2; @caller = 29; sign = 1; a = 1; b = 2
        });
        Object first = boxed[0];
        if (first instanceof Integer n && n > 0) {
            return numbers[n + 1]; // step 1: n = 1; boxed = [1,2]; @depth = 1 // covered // returns
        }
        return 0; // not covered
    }
}
