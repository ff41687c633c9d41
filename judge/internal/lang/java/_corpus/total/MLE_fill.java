class Solution {
    public int total(int[] numbers) {
        List<long[]> kept = new ArrayList<>();
        for (int i = 0; i < 800; i++) kept.add(new long[1 << 17]);
        return kept.size();
    }
}
