class Solution {
    public void negateGrid(int[][] grid) {
        for (int[] row : grid) Arrays.setAll(row, i -> -row[i]);
    }
}
