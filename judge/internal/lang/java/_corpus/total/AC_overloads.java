class Solution {
    public int total(List<Integer> numbers) { return -1; }
    public int total(long[] numbers) { return -1; }
    public int total(String numbers) { return -1; }
    private int total(int[] numbers, int from) { return Arrays.stream(numbers).skip(from).sum(); }
    int total(int[] numbers) { return total(numbers, 0); }
}
