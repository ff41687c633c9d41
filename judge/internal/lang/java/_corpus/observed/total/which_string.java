class Solution {
    public int total(int[] numbers) {
        String a = "abc", b = "xyz";
        int i = 1;
        for (int j = 0; j <= 3; j++) {
            if (a.charAt(i) == b.charAt(j)) return 1; // watched: exception | calls `b.charAt(3)` | 只有 3 个元素
        }
        return 0;
    }
}
