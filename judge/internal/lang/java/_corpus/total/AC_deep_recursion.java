class Solution {
    public int total(int[] numbers) { return from(numbers, 0); }

    private int from(int[] numbers, int i) { return i == numbers.length ? 0 : numbers[i] + from(numbers, i + 1); }
}
