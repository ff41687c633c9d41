// expect: got null where int[] was expected
class Solution {
    public void negateGrid(int[][] grid) { grid[0] = null; }
}
