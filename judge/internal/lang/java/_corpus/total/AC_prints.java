class Solution {
    public int total(int[] numbers) {
        System.out.printf("%d numbers%n", numbers.length);
        System.err.print("对拍");
        return Arrays.stream(numbers).sum();
    }
}
