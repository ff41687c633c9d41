class Solution {
    public int subarraySum(int[] nums, int k) {
        Map<Integer, Integer> seen = new HashMap<>();
        seen.put(0, 1); // wrong: (0, 1) => (0, 0)
        int sum = 0;
        int count = 0;
        for (int x : nums) {
            sum += x;
            count += seen.getOrDefault(sum - k, 0); // wrong: sum - k => k - sum ;; wrong: += => =
            seen.put(sum, seen.getOrDefault(sum, 0) + 1); // wrong: seen.getOrDefault(sum, 0) + 1 => 1
        }
        return count;
    }
}
