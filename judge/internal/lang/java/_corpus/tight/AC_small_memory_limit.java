class Solution {
    public int total(int[] numbers) {
        int[] copy = Arrays.copyOf(numbers, numbers.length == 2 ? 12 << 20 : numbers.length);
        return Arrays.stream(copy, 0, numbers.length).sum();
    }
}
