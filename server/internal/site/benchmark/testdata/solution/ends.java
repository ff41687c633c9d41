class Solution {
    public int ends(int[] numbers) {
        return numbers[0] + numbers[numbers.length - 1];
    }
}
