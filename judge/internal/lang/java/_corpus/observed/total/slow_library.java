class Solution {
    int total(int[] numbers) {
        List<Integer> all = new ArrayList<>(Collections.nCopies(50_000, 1));
        int found = 0;
        for (int i = 0; i < 1e9; i++) {
            boolean has = all.contains(-i); // spins
            found += has ? 1 : 0;
        }
        return found;
    }
}
