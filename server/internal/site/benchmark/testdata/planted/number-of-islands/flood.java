class Solution {
    private static final int[][] MOVES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}; // wrong: {0, -1} => {0, 1}

    public int numIslands(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int count = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) { // wrong: c = 0 => c = 1
                if (grid[r][c] != '1') continue; // wrong: continue => break
                count++;
                Deque<int[]> queue = new ArrayDeque<>();
                queue.add(new int[] {r, c});
                while (!queue.isEmpty()) {
                    int[] cell = queue.poll(); // endless@13: poll => peek
                    for (int[] move : MOVES) {
                        int x = cell[0] + move[0], y = cell[1] + move[1]; // wrong: cell[1] + move[1] => cell[1] + move[0]
                        if (x < 0 || y < 0 || x >= rows || y >= cols || grid[x][y] != '1') continue; // wrong: y < 0 => y <= 0
                        grid[x][y] = '0'; // endless@13: '0' => '1'
                        queue.add(new int[] {x, y});
                    }
                }
            }
        }
        return count;
    }
}
