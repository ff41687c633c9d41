// input: [1,5]
class Solution {
    int[][] grid = new int[2][4];

    public int total(int[] numbers) {
        for (int j = 0; j < numbers.length; j++)
            grid[j][0] = grid[j][numbers[j]]; // watched: exception | reads `grid[j][5]`, but `grid[j]` has 4 elements, 0 to 3 (here `j = 1`) | 只有 4 个元素
        return 0;
    }
}
