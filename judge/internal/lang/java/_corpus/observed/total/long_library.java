class Solution {
    int total(int[] numbers) {
        return (int) LongStream.range(0, Long.MAX_VALUE - 1).map(Long::reverse).sum(); // spins
    }
}
