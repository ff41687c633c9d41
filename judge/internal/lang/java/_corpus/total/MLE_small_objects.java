class Solution {
    static List<int[]> kept = new ArrayList<>();
    public int total(int[] numbers) {
        while (true) kept.add(new int[16]);
    }
}
